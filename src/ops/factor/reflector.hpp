// Householder reflectors, as LAPACK's larfg makes them.
#pragma once

#include <algorithm>

#include "src/core/scalar.hpp"

namespace gemmlib {

// A power of two that brings a column's norm near 1, so that its squares neither overflow nor
// underflow. It carries over from column to column, and so seldom has to change.
template <class R>
struct ColumnScale {
    R factor = 1;

    // Given the scaled column's squared norm. If it returns true, measure the column again. A tight
    // scale leaves a norm from 1/8 to 1.
    GEMMLIB_HOST_DEVICE bool adjust(R squared_norm, bool is_tight = false) {
        constexpr bool kIsSingle = sizeof(R) == 4;
        constexpr R kLeap = static_cast<R>(kIsSingle ? 0x1p64 : 0x1p512);
        constexpr R kLeast = std::numeric_limits<R>::min();
        const R lowest = is_tight ? R(0x1p-6) : R(0x1p-32);
        const R highest = is_tight ? 1 : R(0x1p32);
        if (!(squared_norm < lowest || squared_norm > highest)) return false;
        const R step = squared_norm < kLeast ? kLeap
                       : std::isinf(squared_norm)
                           ? 1 / kLeap
                           : std::ldexp(R(1), -(std::ilogb(squared_norm) + 3) / 2);
        const R before = factor;
        // A huge column needs a subnormal factor to get under 1.
        factor = std::clamp(factor * step, kLeast / 16, 1 / kLeast);
        return factor != before;
    }
};

// Whether the product of a scaled column with another one may have overflowed or lost digits. It
// is then taken again with a tight scale, which is as safe as LAPACK's product with v.
template <Scalar T>
GEMMLIB_HOST_DEVICE bool is_near_range_end(T product) {
    using Limits = std::numeric_limits<Real<T>>;
    const Real<T> size = abs1(product);
    const bool has_overflowed = !(size <= Limits::max());
    return has_overflowed | ((size != 0) & (size < Limits::min() / Limits::epsilon()));
}

// (I - tau v v^H)^H takes a column to beta times the first unit vector. v starts with 1.
template <Scalar T>
struct Reflector {
    T tau = 0;
    Real<T> beta;
    T to_vector = 0;  // v is this times the scaled column

    // From the scaled column's first entry, and the sum of the others' squares.
    GEMMLIB_HOST_DEVICE Reflector(T first, Real<T> squares, ColumnScale<Real<T>> scale)
        : beta(real(first)) {
        if (squares != 0 || imag(first) != 0) {
            beta = -std::copysign(std::sqrt(squared_modulus(first) + squares), real(first));
            const T lead = first - T(beta);
            tau = -lead / beta;
            to_vector = kIsComplex<T> ? conj(lead) / squared_modulus(lead) : T(1 / real(lead));
        }
        if (scale.factor != 1) beta /= scale.factor;
    }
};

}  // namespace gemmlib
