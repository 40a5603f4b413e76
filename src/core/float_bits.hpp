// Floating-point numbers, seen as their bits.
#pragma once

#include <algorithm>
#include <bit>

#include "src/core/scalar.hpp"

namespace gemmlib {

template <class R>
using BitsOf = std::conditional_t<sizeof(R) == 4, std::uint32_t, std::uint64_t>;

// The bits of max(|re|, |im|).
template <class T>
constexpr BitsOf<Real<T>> magnitude_bits(T x) {
    using Bits = BitsOf<Real<T>>;
    constexpr Bits kSize = ~Bits{} >> 1;
    return std::max<Bits>(std::bit_cast<Bits>(real(x)) & kSize,
                          std::bit_cast<Bits>(imag(x)) & kSize);
}

// For an exponent in the normal range.
template <class R>
constexpr R power_of_two(int exponent) {
    using Limits = std::numeric_limits<R>;
    return std::bit_cast<R>(static_cast<BitsOf<R>>(exponent + Limits::max_exponent - 1)
                            << (Limits::digits - 1));
}

// The power of two that brings a finite size near 1.
template <class R>
GEMMLIB_HOST_DEVICE R scale_to_one(R size) {
    return std::ldexp(R(1), -std::ilogb(std::max(size, std::numeric_limits<R>::min())));
}

}  // namespace gemmlib
