// The 1 x 1 and 2 x 2 blocks of an indefinite factorization's D.
#pragma once

#include <array>

#include "src/core/scalar.hpp"

namespace gemmlib {

template <Scalar T>
GEMMLIB_HOST_DEVICE T over_diagonal(T entry, T diagonal, bool is_hermitian) {
    return is_hermitian ? entry / real(diagonal) : entry / diagonal;
}

// The Hermitian block [first, conj(below); below, last]. Pivoting makes `below` its largest entry,
// so dividing by that first keeps the rest in range.
template <Scalar T>
class PivotPair {
public:
    GEMMLIB_HOST_DEVICE PivotPair(T first, T below, T last)
        : below_(below), first_(T(real(first)) / conj(below)), last_(T(real(last)) / below) {}

    // inv(D) x
    [[nodiscard]] GEMMLIB_HOST_DEVICE std::array<T, 2> solve(T x0, T x1) const {
        const Real<T> determinant = real(first_ * last_) - 1;
        x0 = x0 / conj(below_);
        x1 = x1 / below_;
        return {(last_ * x0 - x1) / determinant, (first_ * x1 - x0) / determinant};
    }

private:
    T below_;
    T first_;
    T last_;
};

}  // namespace gemmlib
