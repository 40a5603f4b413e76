// FP32 products from three FP16 products. Each row is scaled by a power of two, and each entry is
// written as hi + lo / 2^11. docs/accuracy.md derives the error bound and the guard.
#pragma once

#include "src/core/guard.hpp"
#include "src/core/short_floats.hpp"

namespace gemmlib::split {

inline constexpr float kLoScale = 0x1p11F;
inline constexpr int kTopExponent = 14;      // of a scaled row's largest entry; FP16 ends at 15
inline constexpr int kBottomExponent = -14;  // below this FP16 loses bits
// A line alternates the hi and the lo parts of this many entries: the k of one instruction.
inline constexpr int kGroup = 16;

struct Parts {
    Half hi;
    Half lo;
};

GEMMLIB_HOST_DEVICE inline Parts parts_of(float scaled) {
    const Half hi(scaled);
    return {hi, Half((scaled - static_cast<float>(hi)) * kLoScale)};
}

constexpr float joined(float hi_sum, float cross_sum) {
    return hi_sum + cross_sum * (1 / kLoScale);
}

struct RowScale {
    float unit = 1;  // what a scaled 1 stands for
};

struct RowStats {
    using Scale = RowScale;

    // Magnitudes as bits, which order NaN above Inf.
    std::uint32_t largest = 0;
    std::uint32_t least_nonzero = ~0U;

    template <class T>
    constexpr void add(T entry, Index /*k*/) {
        const std::uint32_t size = magnitude_bits(entry);
        merge({size, size == 0 ? ~0U : size});
    }

    constexpr void merge(RowStats other) {
        largest = std::max(largest, other.largest);
        least_nonzero = std::min(least_nonzero, other.least_nonzero);
    }

    // Sets the row's scale, and returns what the guard must know of it.
    constexpr RowRange choose(RowScale& scale) const {
        if (largest == 0) return {};
        const int top = static_cast<int>(largest >> 23) - 127;
        const int bottom = static_cast<int>(least_nonzero >> 23) - 127;
        const int unit = top - kTopExponent;
        const bool is_usable = top <= 127 && bottom >= -126 && unit >= -126;  // finite and normal
        if (!is_usable) return rejected_row();
        scale.unit = power_of_two<float>(unit);
        return {unit, unit, std::max(0, kBottomExponent - (bottom - unit))};
    }
};

}  // namespace gemmlib::split
