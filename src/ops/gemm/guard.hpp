// What the guards of both emulation schemes share. They judge C in square tiles.
#pragma once

#include <algorithm>

#include "src/core/float_bits.hpp"

namespace gemmlib {

inline constexpr int kGuardTile = 256;
// The error bound grows with k, and below this leaves no room for the schemes' fixed errors.
inline constexpr int kLeastEmulatedDepth = 128;

// A tile may be refused before its operands are encoded, or after.
enum class Verdict : unsigned char { accepted, refused_early, refused_late };

// Which tiles of C are left to native arithmetic. A batch's members lie side by side.
struct Verdicts {
    Verdict* tiles = nullptr;
    Index down = 0;
    Index across = 0;

    [[nodiscard]] constexpr Verdict& at(Index row, Index col, Index member = 0) const {
        return tiles[row / kGuardTile + (col / kGuardTile + member * across) * down];
    }
    [[nodiscard]] constexpr bool accept(Index row, Index col, Index member = 0) const {
        return tiles != nullptr && at(row, col, member) == Verdict::accepted;
    }
};

// What a product's error is measured against. A Householder transformation promises only the
// norm, so the rows of its triangles need not be as exact as short native sums are. If both
// factors are parts of unitary matrices, their tiny entries do not count either.
enum class Accuracy { entrywise, normwise, of_unitary };

// What the guard knows of some rows of an operand, before they are encoded.
struct RowSummary {
    static constexpr int kUnusable = 1000;  // lost bits, for a row that cannot be encoded

    int least_unit = 0;  // exponents of the rows' units
    int most_unit = 0;
    int lost_bits = 0;          // that the smallest part of an entry loses to the format's range
    int lost_bits_in_norm = 0;  // the same for a whole entry, or for the mean of a part
    int fewest_nonzeros = std::numeric_limits<int>::max();  // in a row that has any
    int rows = 0;
    int spiked_rows = 0;  // that end in an entry which outweighs the others
    bool has_integers = false;
    bool has_long_integers = false;  // with more digits than one FP16 number

    constexpr void merge(const RowSummary& other) {
        least_unit = std::min(least_unit, other.least_unit);
        most_unit = std::max(most_unit, other.most_unit);
        lost_bits = std::max(lost_bits, other.lost_bits);
        lost_bits_in_norm = std::max(lost_bits_in_norm, other.lost_bits_in_norm);
        fewest_nonzeros = std::min(fewest_nonzeros, other.fewest_nonzeros);
        rows += other.rows;
        spiked_rows += other.spiked_rows;
        has_integers |= other.has_integers;
        has_long_integers |= other.has_long_integers;
    }
    [[nodiscard]] constexpr bool is_spiked() const { return 8 * spiked_rows > rows; }

    // As if the format's range had no lower end.
    [[nodiscard]] constexpr RowSummary without_losses() const {
        RowSummary rest = *this;
        if (lost_bits < kUnusable) rest.lost_bits = rest.lost_bits_in_norm = 0;
        return rest;
    }
};

constexpr RowSummary rejected_row() {
    return {.lost_bits = RowSummary::kUnusable, .lost_bits_in_norm = RowSummary::kUnusable};
}

// Whether a tile with these rows of A and columns of B may be emulated.
constexpr bool rows_allow(const RowSummary& a, const RowSummary& b, Index k, Accuracy accuracy) {
    constexpr Index kLeastOverlap = 8;  // terms of a sum, if the nonzeros lie at random
    const int lost_bits =
        std::min(accuracy == Accuracy::normwise ? a.lost_bits_in_norm + b.lost_bits_in_norm
                                                : a.lost_bits + b.lost_bits,
                 32);
    const bool is_in_range = k >> lost_bits >= kLeastEmulatedDepth &&
                             a.least_unit + b.least_unit >= -126 &&
                             a.most_unit + b.most_unit <= 127;
    if (accuracy != Accuracy::entrywise) return is_in_range;
    // Native arithmetic is nearly exact on few terms or on a last one that outweighs the rest, and
    // exact on integers.
    const bool has_many_terms =
        Index{std::min(a.fewest_nonzeros, b.fewest_nonzeros)} >> lost_bits >= kLeastEmulatedDepth &&
        Index{a.fewest_nonzeros} * b.fewest_nonzeros >= kLeastOverlap * k;
    const bool may_round_integers =
        a.has_integers && b.has_integers && (a.has_long_integers || b.has_long_integers);
    return is_in_range && has_many_terms && !a.is_spiked() && !b.is_spiked() && !may_round_integers;
}

}  // namespace gemmlib
