// FP64 products from INT8 products: Ozaki, Uchino and Imamura's scheme II. Each row is scaled by a
// power of two and rounded to integers, whose product is exact. So that rounding is the only error,
// and the guard bounds it. docs/accuracy.md has the derivation.
#pragma once

#include "src/core/residues.hpp"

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

// The entries that lose more to rounding than their own share of the error bound.
struct SmallEntries {
    int count = 0;
    Span span;

    constexpr void merge(SmallEntries other) {
        count += other.count;
        span.merge(other.span);
    }
};

// Sizes are those after scaling.
struct RowScale {
    int exponent = 0;
    float largest = 0;
    float quantum = 1;  // the step of the row's 7-bit magnitudes
    SmallEntries small = {};
    Span nonzero = {};
};

template <class T>
struct RowStats {
    using Scale = RowScale;

    double squares = 0;
    double sizes = 0;
    std::uint64_t largest = 0;  // as bits, which order NaN above Inf
    int nonzeros = 0;
    Span nonzero = {};

    constexpr void add(T entry, Index k) {
        const std::uint64_t size = magnitude_bits(entry);
        const Span here{static_cast<int>(k), static_cast<int>(k)};
        if (size != 0)
            merge({real(entry * conj(entry)), std::bit_cast<double>(size), size, 1, here});
    }

    constexpr void merge(const RowStats& other) {
        squares += other.squares;
        sizes += other.sizes;
        largest = std::max(largest, other.largest);
        nonzeros += other.nonzeros;
        nonzero.merge(other.nonzero);
    }

    // Sets the row's scale, and returns what the guard must know of it.
    GEMMLIB_HOST_DEVICE RowRange choose(RowScale& scale) const {
        const auto most = std::bit_cast<double>(largest);
        if (largest == 0) return {};
        const bool is_usable = most <= kLargestEntry && most >= 1 / kLargestEntry;  // not for NaN
        if (!is_usable) return rejected_row();
        const int exponent = std::ilogb(kLargestNorm<T> / std::sqrt(squares));
        const auto factor = power_of_two<double>(exponent);
        // From the mean, which a few huge entries do not drag along as they do the norm.
        const double quantum = sizes * factor / nonzeros / 24;
        scale = {
            exponent, static_cast<float>(most * factor), static_cast<float>(quantum), {}, nonzero};
        return {};
    }
};

template <class T>
struct Rounded {
    std::array<std::uint64_t, kParts<T>> biased;
    int magnitude;  // in quanta, rounded down, and at most 127
    bool is_small;
};

template <class T>
GEMMLIB_HOST_DEVICE Rounded<T> rounded(T entry, const RowScale& row, Index k) {
    Rounded<T> result{};
    bool is_exact = true;
    float size = 0;
    for (int part = 0; part < kParts<T>; ++part) {
        const double given = part == 0 ? real(entry) : imag(entry);
        const double scaled = given * power_of_two<double>(row.exponent);
        const std::int64_t integer = std::llrint(scaled);
        result.biased[part] = static_cast<std::uint64_t>(integer) + kBias;
        // The second test is for an entry that underflows as it is scaled.
        is_exact =
            is_exact && static_cast<double>(integer) == scaled && (integer != 0 || given == 0);
        size = std::max(size, std::abs(static_cast<float>(scaled)));
    }
    result.magnitude = static_cast<int>(std::min(127.0F, size * (1 / row.quantum)));
    // Any larger entry has a relative error of at most k u / 4.
    result.is_small = !is_exact && size * static_cast<float>(k) < 0x1p54F;
    return result;
}

// Whether an entry of C keeps the contract's bound. `magnitudes` is the product of its row's and
// its column's magnitudes, which bounds |A| |B| from below.
constexpr bool certifies(const RowScale& a, const RowScale& b, int magnitudes, Index k) {
    const auto twice_the_error = [](const RowScale& rounded_row, const RowScale& other) {
        return rounded_row.small.span.meets(other.nonzero)
                   ? static_cast<float>(rounded_row.small.count) * other.largest
                   : 0;
    };
    const float allowed = 0.8F * 0x1p-53F * static_cast<float>(k) * a.quantum * b.quantum *
                          static_cast<float>(magnitudes);
    return twice_the_error(a, b) + twice_the_error(b, a) <= allowed;
}

template <class T>
constexpr T unscaled(T product, const RowScale& a, const RowScale& b) {
    return product * power_of_two<double>(-a.exponent) * power_of_two<double>(-b.exponent);
}

}  // namespace gemmlib::ozaki
