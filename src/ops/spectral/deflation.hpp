// The start of a merge: it finds the columns that need no secular equation, because their weight is
// negligible or can be rotated into a column with nearly the same value.
#pragma once

#include "src/ops/spectral/level.hpp"

namespace gemmlib {

// The place of column j among those in the range, in rising order of their keys.
template <class Key, class Lanes>
GEMMLIB_HOST_DEVICE int place_among(Range range, Index j, Key key, Lanes lanes) {
    const double own = key(j);
    Sums<int, 1> ahead;
    for (Index i = range.begin + lanes.rank(); i < range.end; i += lanes.kSize)
        ahead.at[0] += key(i) < own || (key(i) == own && i < j) ? 1 : 0;
    return lanes.merged(ahead).at[0];
}

// A column's weight is what the cut at the seam gave up, in the basis of the halves' right vectors.
template <std::floating_point R, int kCount>
struct SortColumns : ByLanes<kCount> {
    Level level;
    DeviceMatrix<const R> vectors;

    [[nodiscard]] constexpr Extent shape() const { return level.each_column(); }

    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index j, Lanes lanes) const {
        const Condensed& matrix = level.matrix;
        const int merge = level.halves.part_of(j) / 2;
        const Range whole = level.halves.merged()[merge];
        const Index seam = level.halves[2 * merge].end;
        const Index holder = matrix.is_bidiagonal ? seam - 1 : -1;
        // The row of the weights comes first, whatever else is zero.
        const int place = place_among(
            whole, j, [&](Index i) { return i == holder ? -1 : level.values[i]; }, lanes);
        if (lanes.rank() != 0) return;

        const double cut = matrix.off_diagonal[seam - 1];
        const double root = std::sqrt(std::abs(cut));
        const double above = matrix.is_bidiagonal ? matrix.diagonal[seam - 1] : root;
        const double below = matrix.is_bidiagonal ? cut : std::copysign(root, cut);
        const double weight =
            j < seam ? above * vectors(seam - 1 - whole.begin, j) : below * vectors(0, j);
        level.sorted[whole.begin + place] = {level.values[j], weight, static_cast<int>(j),
                                             j == holder ? 1 : 0};
        level.columns[j] = {static_cast<int>(whole.begin), static_cast<int>(whole.size())};
    }
};

// Takes a merge's columns in rising order. No step changes the matrix by more than the tolerance.
class Sieve {
public:
    GEMMLIB_HOST_DEVICE Sieve(const Level& level, Index begin, int exponent, double tolerance,
                              bool writes)
        : level_(level),
          begin_(begin),
          summary_{.exponent = exponent},
          tolerance_(tolerance),
          writes_(writes) {}

    // For a column whose weight counts.
    GEMMLIB_HOST_DEVICE void offer(WeightedColumn column) {
        const double gap = column.value - last_.value;
        const double square = column.weight * column.weight + last_.weight * last_.weight;
        if (last_.holds_weights != 0 && column.value <= tolerance_) return rotate(last_, column);
        if (has_last() && last_.holds_weights == 0 &&
            std::abs(gap * last_.weight * column.weight) <= tolerance_ * square) {
            const double shift = gap * last_.weight * last_.weight / square;
            rotate(column, last_);
            column.value -= shift;
            if (writes_)
                level_.values[last_.index] = std::ldexp(last_.value + shift, summary_.exponent);
        } else {
            keep_last();
        }
        last_ = column;
    }

    GEMMLIB_HOST_DEVICE void finish() {
        keep_last();
        if (writes_) level_.summaries[begin_] = summary_;
    }

private:
    [[nodiscard]] constexpr bool has_last() const { return last_.index >= 0; }

    GEMMLIB_HOST_DEVICE void keep_last() {
        if (!has_last()) return;
        if (last_.holds_weights != 0 && std::abs(last_.weight) < tolerance_)
            last_.weight = tolerance_;
        if (writes_) {
            level_.poles[begin_ + summary_.poles] = {last_.value, last_.weight};
            level_.columns[last_.index].pole = summary_.poles;
        }
        ++summary_.poles;
    }

    GEMMLIB_HOST_DEVICE void rotate(WeightedColumn& kept, const WeightedColumn& dropped) {
        const double norm = std::sqrt(kept.weight * kept.weight + dropped.weight * dropped.weight);
        if (writes_)
            level_.rotations[begin_ + summary_.rotations] = {
                kept.index, dropped.index, kept.weight / norm, dropped.weight / norm,
                kept.holds_weights != 0};
        ++summary_.rotations;
        kept.weight = norm;
    }

    const Level& level_;
    Index begin_;
    MergeSummary summary_;
    double tolerance_;
    bool writes_;
    WeightedColumn last_ = {0, 0, -1, 0};
};

// The lanes fetch a merge's columns together, and then all run the same sieve.
struct Deflate : ByLanes<32> {
    Level level;
    double epsilon;

    [[nodiscard]] constexpr Extent shape() const {
        return {level.matrix.count * level.halves.merged().parts, 1};
    }

    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index merge, Lanes lanes) const {
        const Range whole = level.halves.merged()[static_cast<int>(merge)];
        const bool is_singular = level.matrix.is_bidiagonal;
        Squares squares;
        for (Index i = whole.begin + lanes.rank(); i < whole.end; i += lanes.kSize)
            squares.add(level.sorted[i].weight);
        const double norm = lanes.merged(squares).root();
        const double size = std::max({std::abs(level.sorted[whole.begin].value),
                                      std::abs(level.sorted[whole.end - 1].value),
                                      is_singular ? norm : norm * norm});

        // The problem is scaled so that its squares stay in range.
        const int exponent = size == 0 ? 0 : std::ilogb(size) / 2 * 2;
        const int of_weights = is_singular ? exponent : exponent / 2;
        const double reach = is_singular ? 1 : std::ldexp(norm, -of_weights);  // of a unit weight
        const double tolerance = 2 * epsilon * std::ldexp(size, -exponent);
        Sieve sieve(level, whole.begin, exponent, tolerance, lanes.rank() == 0);
        for (Index first = whole.begin; size > 0 && first < whole.end; first += lanes.kSize) {
            WeightedColumn mine = level.sorted[std::min(first + lanes.rank(), whole.end - 1)];
            mine.value = std::ldexp(mine.value, -exponent);
            mine.weight = std::ldexp(mine.weight, -of_weights);
            for (int lane = 0; lane < lanes.kSize && first + lane < whole.end; ++lane) {
                const WeightedColumn column = lanes.of_lane(mine, lane);
                if (column.holds_weights != 0 || std::abs(column.weight) * reach > tolerance)
                    sieve.offer(column);
            }
        }
        sieve.finish();
    }
};

}  // namespace gemmlib
