// The floating-point formats that tensor cores read. Conversions round to nearest, ties to even.
#pragma once

#include <algorithm>
#include <bit>

#include "src/core/scalar.hpp"
#include "src/core/scalar_instructions.hpp"

namespace gemmlib {

// x with its last kDropped bits rounded away.
template <int kDropped>
GEMMLIB_HOST_DEVICE float shortened(float x) {
    constexpr std::uint32_t kDroppedBits = (1U << kDropped) - 1;
    const auto bits = std::bit_cast<std::uint32_t>(x);
    const std::uint32_t rounded = bits + kDroppedBits / 2 + (bits >> kDropped & 1);
    return std::bit_cast<float>((std::isnan(x) ? 0x7FFFFFFFU : rounded) & ~kDroppedBits);
}

GEMMLIB_HOST_DEVICE inline float rounded_to_tf32(float x) {
    return shortened<13>(x);
}

struct BFloat16 {
    std::uint16_t bits;

    BFloat16() = default;
    GEMMLIB_HOST_DEVICE explicit BFloat16(float x) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
        bits = arch::to_bf16(x);
#else
        bits = std::bit_cast<std::uint32_t>(shortened<16>(x)) >> 16;
#endif
    }
    GEMMLIB_HOST_DEVICE explicit operator float() const {
        return std::bit_cast<float>(std::uint32_t{bits} << 16);
    }
};

// IEEE binary16.
struct Half {
    std::uint16_t bits;

    Half() = default;

    GEMMLIB_HOST_DEVICE explicit Half(float x) {
#ifdef __CUDA_ARCH__
        bits = arch::to_fp16(x);
#else
        const float size = std::abs(x);
        bits = std::signbit(x) ? 0x8000 : 0;
        if (size < 65520) {
            // The leading bit of the significand adds the exponent's last 1.
            const int exponent = std::ilogb(std::max(size, 0x1p-14F));
            bits |= ((exponent + 14) << 10) +
                    static_cast<int>(std::nearbyint(std::ldexp(size, 10 - exponent)));
        } else {
            bits |= std::isnan(x) ? 0x7FFF : 0x7C00;
        }
#endif
    }

    GEMMLIB_HOST_DEVICE explicit operator float() const {
#ifdef __CUDA_ARCH__
        return arch::from_fp16(bits);
#else
        const std::uint32_t shifted = (bits & 0x7FFFU) << 13;
        const float size = (bits & 0x7C00) == 0x7C00 ? std::bit_cast<float>(shifted | 0x7F800000U)
                                                     : std::bit_cast<float>(shifted) * 0x1p112F;
        return bits >= 0x8000 ? -size : size;
#endif
    }
};

}  // namespace gemmlib
