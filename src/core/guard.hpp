// What the guards of both emulation schemes share. They judge C in square tiles.
#pragma once

#include <algorithm>
#include <bit>

#include "src/core/scalar.hpp"

namespace gemmlib {

inline constexpr int kGuardTile = 256;
// The error bound grows with k, and below this leaves no room for the schemes' fixed errors.
inline constexpr int kLeastEmulatedDepth = 128;

// Which tiles of C are left to native arithmetic.
struct Verdicts {
    unsigned char* rejected = nullptr;
    Index ld = 0;

    [[nodiscard]] constexpr unsigned char& at(Index row, Index col) const {
        return rejected[row / kGuardTile + col / kGuardTile * ld];
    }
    [[nodiscard]] constexpr bool accept(Index row, Index col) const {
        return rejected != nullptr && at(row, col) == 0;
    }
};

// The extremes over some rows of an operand.
struct RowRange {
    int least_unit = 0;  // exponents of the rows' units
    int most_unit = 0;
    int lost_bits = 0;  // that the smallest entry loses to the format's range

    constexpr void merge(RowRange other) {
        least_unit = std::min(least_unit, other.least_unit);
        most_unit = std::max(most_unit, other.most_unit);
        lost_bits = std::max(lost_bits, other.lost_bits);
    }
};

constexpr RowRange rejected_row() {
    return {.lost_bits = 1000};
}

// Whether a tile with these rows of A and columns of B may be emulated.
constexpr bool ranges_allow(RowRange a, RowRange b, Index k) {
    const int lost_bits = std::min(a.lost_bits + b.lost_bits, 32);
    return k >> lost_bits >= kLeastEmulatedDepth && a.least_unit + b.least_unit >= -126 &&
           a.most_unit + b.most_unit <= 127;
}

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

}  // namespace gemmlib
