// FP64 products from INT8 products: Ozaki, Uchino and Imamura's scheme II. Each row is scaled by a
// power of two and rounded to integers, whose product is exact. So that rounding is the only error,
// and the guard bounds it. docs/accuracy.md has the derivation.
#pragma once

#include <numbers>

#include "src/ops/gemm/residues.hpp"

namespace gemmlib::ozaki {

// A scaled row's 2-norm stays under this, so by Cauchy and Schwarz every entry of the product
// stays under 0.49 of the moduli's product.
template <class T>
inline constexpr double kLargestNorm = kIsComplex<T> ? 0x1.0cp58 : 0x1.4cp58;

// Rows beyond 2^480 either way are rejected, which keeps their squares finite and normal.
inline constexpr double kLargestEntry = 0x1p480;

// The least and the greatest k of some entries of a row.
struct Span {
    int first = std::numeric_limits<int>::max();
    int last = -1;

    constexpr void merge(Span other) {
        first = std::min(first, other.first);
        last = std::max(last, other.last);
    }
    [[nodiscard]] constexpr bool meets(Span other) const {
        return std::max(first, other.first) <= std::min(last, other.last);
    }
};

// Sizes are those after scaling.
struct alignas(8) RowScale {
    int exponent = 0;
    float norm = 0;
    float quantum = 1;  // the step of the row's 7-bit magnitudes
    Span nonzero = {};
    bool is_exact = true;        // no entry is rounded
    bool has_two_parts = false;  // the row is neither real nor imaginary
};

// Summed over a row and a column, the products of these are a lower bound on both
// |Re a||Re b| + |Im a||Im b| and |Re a||Im b| + |Im a||Re b|, unless that is zero throughout. So
// each part of C is held to its own size.
template <class T, class R>
constexpr R magnitude_of(R lesser_part, R greater_part, bool has_two_parts) {
    constexpr R kRoot = std::numbers::sqrt2_v<R>;
    return !kIsComplex<T>  ? greater_part
           : has_two_parts ? lesser_part * kRoot
                           : greater_part * (1 / kRoot);
}

template <class T>
struct RowStats {
    using Scale = RowScale;

    double squares = 0;
    double greater_parts = 0;
    double lesser_parts = 0;
    double last_bit = HUGE_VAL;  // of the entry whose digits reach furthest down
    std::uint64_t largest = 0;   // as bits, which order NaN above Inf
    int nonzeros = 0;
    int parts_seen = 0;  // a bit for each
    Span nonzero = {};

    GEMMLIB_HOST_DEVICE void add(T entry, Index k) {
        const std::uint64_t size = magnitude_bits(entry);
        if (size == 0) return;
        const double re = std::abs(real(entry));
        const double im = std::abs(imag(entry));
        merge({real(entry * conj(entry)), std::bit_cast<double>(size), std::min(re, im),
               std::min(last_bit_of(re), last_bit_of(im)), size, 1,
               (re != 0 ? 1 : 0) | (im != 0 ? 2 : 0),
               Span{static_cast<int>(k), static_cast<int>(k)}});
    }

    constexpr void merge(const RowStats& other) {
        squares += other.squares;
        greater_parts += other.greater_parts;
        lesser_parts += other.lesser_parts;
        last_bit = std::min(last_bit, other.last_bit);
        largest = std::max(largest, other.largest);
        nonzeros += other.nonzeros;
        parts_seen |= other.parts_seen;
        nonzero.merge(other.nonzero);
    }

    // Sets the row's scale, and returns what the guard must know of it.
    GEMMLIB_HOST_DEVICE RowSummary choose(RowScale& scale) const {
        const auto most = std::bit_cast<double>(largest);
        if (largest == 0) return {};
        const bool is_usable = most <= kLargestEntry && most >= 1 / kLargestEntry;  // not for NaN
        if (!is_usable) return rejected_row();
        const int exponent = std::ilogb(kLargestNorm<T> / std::sqrt(squares));
        const auto factor = power_of_two<double>(exponent);
        const bool has_two_parts = parts_seen == 3;
        // From the mean, which a few huge entries do not drag along as they do the norm.
        const double mean = magnitude_of<T>(lesser_parts, greater_parts, has_two_parts) / nonzeros;
        scale = {exponent,
                 static_cast<float>(std::sqrt(squares) * factor),
                 static_cast<float>(std::max(mean * factor / 24, 1.0)),
                 nonzero,
                 last_bit * factor >= 1,
                 has_two_parts};
        return {};
    }

private:
    // For a power of two it may give as little as half.
    static constexpr double last_bit_of(double size) {
        const auto bits = std::bit_cast<std::uint64_t>(size);
        return bits == 0 ? HUGE_VAL : size - std::bit_cast<double>(bits & (bits - 1));
    }
};

template <class T>
struct Rounded {
    std::array<std::uint64_t, kParts<T>> biased;
    int magnitude;  // in quanta, rounded down, and at most 127
};

template <class T>
GEMMLIB_HOST_DEVICE Rounded<T> rounded(T entry, const RowScale& row) {
    const T scaled = entry * power_of_two<double>(row.exponent);
    Rounded<T> result{};
    for (int part = 0; part < kParts<T>; ++part) {
        const std::int64_t integer = std::llrint(part == 0 ? real(scaled) : imag(scaled));
        result.biased[part] = static_cast<std::uint64_t>(integer) + kBias;
    }
    const float re = std::abs(static_cast<float>(real(scaled)));
    const float im = std::abs(static_cast<float>(imag(scaled)));
    const float size = magnitude_of<T>(std::min(re, im), std::max(re, im), row.has_two_parts);
    result.magnitude = static_cast<int>(std::min(127.0F, size * (1 / row.quantum)));
    return result;
}

// Whether an entry of C is as accurate as a native one. Rounding a row errs by about 0.3 of the
// other's norm, and never by more than half of that times the root of the number of terms.
// `magnitudes` is the product of the row's and the column's magnitudes.
constexpr bool certifies(const RowScale& a, const RowScale& b, int magnitudes) {
    // Just under 2 u, at which a lone term passes only if it is too large to be rounded.
    constexpr float kAllowed = 1.9F * 0x1p-53F;
    const float exposed = (a.is_exact ? 0 : b.norm) + (b.is_exact ? 0 : a.norm);
    return exposed <= kAllowed * a.quantum * b.quantum * static_cast<float>(magnitudes) ||
           !a.nonzero.meets(b.nonzero);
}

template <class T>
constexpr T unscaled(T product, const RowScale& a, const RowScale& b) {
    return product * power_of_two<double>(-a.exponent) * power_of_two<double>(-b.exponent);
}

}  // namespace gemmlib::ozaki
