// Finds a diagonal block of a tridiagonal matrix whose rows, or columns, each sum to exactly zero,
// as in a Laplacian without a fixed boundary. Such a matrix is singular. LAPACK meets an exact zero
// in it, but an elimination in another order would be left with a rounding error for a pivot.
#pragma once

#include <array>
#include <cstdint>

#include "src/core/scalar.hpp"

namespace gemmlib {

// Of some consecutive places on the diagonal. Each field has a bit for rows and one for columns.
struct ZeroSums {
    std::uint8_t all = 0;     // the sums are zero
    std::uint8_t opens = 0;   // a block that may be singular
    std::uint8_t closes = 0;  // one that was open before them
    std::uint8_t is_singular = 0;

    // Each line has its entries before the diagonal, on it, and after it.
    template <Scalar T>
    static constexpr ZeroSums of_place(std::array<T, 3> row, std::array<T, 3> column) {
        const auto where = [&](auto holds) {
            return static_cast<std::uint8_t>((holds(row) ? 1 : 0) | (holds(column) ? 2 : 0));
        };
        // One of the three orders of adding is exact, so no rounding can fake a zero.
        const std::uint8_t is_zero = where([](std::array<T, 3> x) {
            return cancels(x[0] + x[1], x[2]) & cancels(x[1] + x[2], x[0]) &
                   cancels(x[0] + x[2], x[1]);
        });
        ZeroSums own{is_zero, is_zero, is_zero};
        own.opens &= where([](std::array<T, 3> x) { return cancels(x[0], T(0)); });
        own.closes &= where([](std::array<T, 3> x) { return cancels(x[2], T(0)); });
        return own;
    }

    constexpr void append(ZeroSums next) {
        is_singular |= next.is_singular | (opens & next.closes);
        closes |= all & next.closes;
        opens = next.opens | (opens & next.all);
        all &= next.all;
    }

private:
    // Without a branch, which would hold up the loads of the next rows.
    template <Scalar T>
    static constexpr bool cancels(T x, T y) {
        return (real(x) == -real(y)) & (imag(x) == -imag(y));
    }
};

}  // namespace gemmlib
