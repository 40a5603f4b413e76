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
                              bool leads)
        : level_(level), begin_(begin), exponent_(exponent), tolerance_(tolerance), leads_(leads) {}

    // Each lane has the next column, and knows whether its weight counts.
    template <class Lanes>
    GEMMLIB_HOST_DEVICE void offer(WeightedColumn mine, bool counts, Lanes lanes) {
        const auto lanes_where = [&](bool condition) {
            return lanes.merged(Sums<unsigned, 1>{{condition ? 1U << lanes.rank() : 0}}).at[0];
        };
        const auto last_among = [&](unsigned some) {
            const WeightedColumn column =
                lanes.of_lane(mine, static_cast<int>(std::bit_width(some | 1U)) - 1);
            return some == 0 ? last_ : column;
        };
        const unsigned all = lanes_where(counts);
        const unsigned before = all & ((1U << lanes.rank()) - 1);
        const WeightedColumn previous = last_among(before);
        if (lanes_where(counts && is_close(previous, mine)) != 0) {
            for (int lane = 0; lane < lanes.kSize; ++lane) {
                if ((all >> lane) % 2 != 0) offer(lanes.of_lane(mine, lane));
            }
            return;
        }
        // With nothing to rotate, each one settles the one before it.
        if (counts) keep(previous, last_pole_ + std::popcount(before));
        last_pole_ += std::popcount(all);
        last_ = last_among(all);
    }

    GEMMLIB_HOST_DEVICE void finish() const {
        if (!leads_) return;
        keep(last_, last_pole_);
        level_.summaries[begin_] = {last_pole_ + 1, rotations_, exponent_};
    }

private:
    [[nodiscard]] GEMMLIB_HOST_DEVICE bool is_close(const WeightedColumn& low,
                                                    const WeightedColumn& high) const {
        if (low.holds_weights != 0) return high.value <= tolerance_;
        return low.index >= 0 &&
               std::abs((high.value - low.value) * low.weight * high.weight) <=
                   tolerance_ * (low.weight * low.weight + high.weight * high.weight);
    }

    // All lanes do the same.
    GEMMLIB_HOST_DEVICE void offer(WeightedColumn column) {
        if (!is_close(last_, column)) {
            if (leads_) keep(last_, last_pole_);
            ++last_pole_;
        } else if (last_.holds_weights != 0) {
            return rotate(last_, column);
        } else {
            rotate(column, last_);
            const double sine = last_.weight / column.weight;
            const double shift = (column.value - last_.value) * sine * sine;
            column.value -= shift;
            if (leads_) level_.values[last_.index] = std::ldexp(last_.value + shift, exponent_);
        }
        last_ = column;
    }

    GEMMLIB_HOST_DEVICE void keep(const WeightedColumn& column, int pole) const {
        if (column.index < 0) return;
        const bool is_too_light = column.holds_weights != 0 && std::abs(column.weight) < tolerance_;
        level_.poles[begin_ + pole] = {column.value, is_too_light ? tolerance_ : column.weight};
        level_.columns[column.index].pole = pole;
    }

    GEMMLIB_HOST_DEVICE void rotate(WeightedColumn& kept, const WeightedColumn& dropped) {
        const double norm = std::sqrt(kept.weight * kept.weight + dropped.weight * dropped.weight);
        if (leads_)
            level_.rotations[begin_ + rotations_] = {kept.index, dropped.index, kept.weight / norm,
                                                     dropped.weight / norm,
                                                     kept.holds_weights != 0};
        ++rotations_;
        kept.weight = norm;
    }

    const Level& level_;
    Index begin_;
    int exponent_;
    double tolerance_;
    bool leads_;
    int rotations_ = 0;
    WeightedColumn last_ = {0, 0, -1, 0};  // which the next column may yet absorb
    int last_pole_ = -1;
};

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
            const bool counts =
                mine.holds_weights != 0 || std::abs(mine.weight) * reach > tolerance;
            sieve.offer(mine, counts && first + lanes.rank() < whole.end, lanes);
        }
        sieve.finish();
    }
};

}  // namespace gemmlib
