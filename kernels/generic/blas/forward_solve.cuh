// Every triangular operation as one with a lower triangle on the left.
#pragma once

#include "kernels/common/pack.cuh"
#include "src/core/float_bits.hpp"

namespace gemmlib::generic {

// Rounded so. An exact root has no more.
template <class R>
__device__ R with_half_the_digits(R x) {
    constexpr BitsOf<R> kLast = BitsOf<R>{1} << std::numeric_limits<R>::digits / 2;
    return std::bit_cast<R>((std::bit_cast<BitsOf<R>>(x) + kLast / 2) & ~(kLast - 1));
}

template <class T>
__device__ bool is_far_from_range_ends(T x) {
    constexpr Real<T> kLeast = 4 * std::numeric_limits<Real<T>>::min();
    return abs1(x) >= kLeast && abs1(x) <= 1 / kLeast;
}

// A division in each step's chain would triple its length, so substitution multiplies by
// reciprocals. This gives 0 where that will not do: near the ends of the range, and for a short
// number, whose quotients may be exact. A blocked Cholesky needs those to find a singular matrix.
template <class T>
__device__ T reciprocal_or_zero(T diagonal) {
    using R = Real<T>;
    constexpr BitsOf<R> kFraction = (BitsOf<R>{1} << (std::numeric_limits<R>::digits - 1)) - 1;
    const bool is_short = diagonal == T(with_half_the_digits(real(diagonal)));
    const bool is_power_of_two = (magnitude_bits(diagonal) & kFraction) == 0;
    return is_far_from_range_ends(diagonal) && (!is_short || is_power_of_two) ? T(1) / diagonal
                                                                              : T(0);
}

// For those cases. They are rare, and would be most of an unrolled step's code.
template <class T>
[[gnu::noinline]] __device__ T quotient(T entry, T diagonal) {
    return entry / diagonal;
}

template <class T>
struct LowerLeft {
    Strided<const T> l;
    bool conjugated;
    bool unit;
    Strided<T> b;

    // X A is (A^T X^T)^T, and an upper triangle read backwards is a lower one.
    constexpr LowerLeft(Side side, Triangle<T> a, Strided<T> given)
        : l(side == Side::left ? strided(a.matrix) : strided(a.matrix).transposed()),
          conjugated(a.matrix.conjugated()),
          unit(a.diag == Diag::unit),
          b(side == Side::left ? given : given.transposed()) {
        if (a.lower() == (side == Side::left)) return;
        l = l.rows_reversed().cols_reversed();
        b = b.rows_reversed();
    }
};

}  // namespace gemmlib::generic
