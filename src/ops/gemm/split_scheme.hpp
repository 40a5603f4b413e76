// FP32 products from three FP16 products. Each row is scaled by a power of two, and each entry is
// written as hi + lo / 2^11. docs/accuracy.md derives the error bound and the guard.
#pragma once

#include <array>

#include "src/core/short_floats.hpp"
#include "src/ops/gemm/guard.hpp"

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

// Tensor cores truncate, which shrinks the hi sum by a small share on average. That share goes back
// in with the cross sum, whose random last bits let it survive the rounding.
constexpr float joined(float hi_sum, float cross_sum, float shrinkage) {
    return hi_sum + (cross_sum * (1 / kLoScale) + hi_sum * shrinkage);
}

struct RowScale {
    float unit = 1;       // what a scaled 1 stands for
    float truncates = 0;  // 1 if it has entries that fill hi; sums of shorter ones may be exact
};

// By a magnitude with these bits, in a row with this unit.
constexpr int bits_lost(std::uint32_t size, int unit) {
    const int exponent = size >> 23 == 0 ? -149 : static_cast<int>(size >> 23) - 127;
    return std::max(0, kBottomExponent - (exponent - unit));
}

// An entry that loses bits is tiny: its error is small beside the row's largest entry, but not
// beside itself. This is what the guard must know of a scaled row to weigh such errors.
struct alignas(16) RowTerms {
    float norm = 0;   // the sum of the sizes
    float least = 0;  // size of any part of any entry
    float share = 0;  // see least_harmless_sum; negative if the row has no tiny entry
    int peak = 0;     // the k of the largest entry
};

// The tiny entries of one row err by at most 2^-31 of the other's norm in all, and typically by far
// less. A sum |a||b| of this size hides that.
GEMMLIB_HOST_DEVICE inline float least_harmless_sum(const RowTerms& a, const RowTerms& b) {
    return std::max(std::abs(a.share), std::abs(b.share)) *
           ((a.share > 0 ? b.norm : 0) + (b.share > 0 ? a.norm : 0));
}

// Of the real or the imaginary parts of a row. Each is judged alone, so that a small one keeps its
// own digits. Magnitudes are bits, which order NaN above Inf.
struct PartStats {
    static constexpr std::uint32_t kPlaceBits = (1 << 15) - 1;  // k is no longer in a slab
    static constexpr std::uint32_t kBeyondHi = (1 << 13) - 1;

    std::uint32_t peak = 0;  // the largest magnitude, with its k in place of its last bits
    std::uint32_t least_nonzero = ~0U;
    std::uint32_t any_bits = 0;
    int nonzeros = 0;
    int last_nonzero = 0;
    float sizes = 0;
    float fractions = 0;

    GEMMLIB_HOST_DEVICE void add(float entry, int k) {
        const std::uint32_t size = magnitude_bits(entry);
        if (size != 0)
            merge({(size & ~kPlaceBits) | k, size, size, 1, k, std::abs(entry),
                   std::abs(entry - std::rint(entry))});
    }

    constexpr void merge(const PartStats& other) {
        peak = std::max(peak, other.peak);
        least_nonzero = std::min(least_nonzero, other.least_nonzero);
        any_bits |= other.any_bits;
        nonzeros += other.nonzeros;
        last_nonzero = std::max(last_nonzero, other.last_nonzero);
        sizes += other.sizes;
        fractions += other.fractions;
    }

    [[nodiscard]] constexpr bool is_long() const { return (any_bits & kBeyondHi) != 0; }

    // `parts` doubles a complex row's terms, as it does the error bound.
    [[nodiscard]] GEMMLIB_HOST_DEVICE RowSummary summary(int unit, int parts) const {
        if (nonzeros == 0) return {};
        const int bottom = static_cast<int>(least_nonzero >> 23) - 127;
        const bool is_integral = fractions == 0 && bottom < std::numeric_limits<float>::digits;
        const bool is_spiked =
            last_nonzero - static_cast<int>(peak & kPlaceBits) < 2 * kGroup &&
            std::bit_cast<float>(peak) * std::sqrt(static_cast<float>(nonzeros)) > sizes;
        return {.least_unit = unit,
                .most_unit = unit,
                .lost_bits = bits_lost(least_nonzero, unit),
                .lost_bits_in_norm =
                    bits_lost(magnitude_bits(sizes / static_cast<float>(nonzeros)), unit),
                .fewest_nonzeros = nonzeros * parts,
                .rows = 1,
                .spiked_rows = is_spiked ? 1 : 0,
                .has_integers = is_integral,
                .has_long_integers = is_integral && is_long()};
    }
};

template <class T>
struct RowStats {
    using Scale = RowScale;

    std::array<PartStats, kParts<T>> parts = {};
    std::uint32_t under_least =
        ~0U;  // one less than the least magnitude, so that zero wraps around

    GEMMLIB_HOST_DEVICE void add(T entry, Index k) {
        under_least = std::min(under_least, magnitude_bits(entry) - 1);
        for (int p = 0; p < kParts<T>; ++p)
            parts[p].add(p == 0 ? real(entry) : imag(entry), static_cast<int>(k));
    }

    constexpr void merge(const RowStats& other) {
        for (int p = 0; p < kParts<T>; ++p) parts[p].merge(other.parts[p]);
        under_least = std::min(under_least, other.under_least);
    }

    // Sets the row's scale, and returns what the guard must know of it.
    GEMMLIB_HOST_DEVICE RowSummary choose(RowScale& scale) const {
        const PartStats all = of_all_parts();
        if (all.nonzeros == 0) return {};
        const int top = static_cast<int>(all.peak >> 23) - 127;
        const int unit = top - kTopExponent;
        if (top > 127 || unit < -126 || std::isinf(all.sizes)) return rejected_row();
        scale = {power_of_two<float>(unit), all.is_long() ? 1.0F : 0.0F};
        RowSummary summary{.lost_bits_in_norm = bits_lost(under_least + 1, unit)};
        for (const PartStats& part : parts) summary.merge(part.summary(unit, kParts<T>));
        return summary;
    }

    [[nodiscard]] constexpr int peak() const {
        return static_cast<int>(std::max(parts.front().peak, parts.back().peak) &
                                PartStats::kPlaceBits);
    }

    [[nodiscard]] GEMMLIB_HOST_DEVICE RowTerms terms(RowScale scale, Index k) const {
        const PartStats all = of_all_parts();
        if (all.nonzeros == 0) return {};
        const float least = std::bit_cast<float>(all.least_nonzero) / scale.unit;
        const int nonzeros = std::max(parts.front().nonzeros, parts.back().nonzeros);
        const float share = std::max(0x1p-17F, 0x1p-5F / static_cast<float>(nonzeros));
        return {all.sizes / scale.unit, all.nonzeros == k * kParts<T> ? least : 0,
                least < power_of_two<float>(kBottomExponent) ? share : -share, peak()};
    }

private:
    [[nodiscard]] constexpr PartStats of_all_parts() const {
        PartStats all;
        for (const PartStats& part : parts) all.merge(part);
        return all;
    }
};

}  // namespace gemmlib::split
