// The tables of one level of divide and conquer, which serve all its merges in all the members.
//
// A merge joins the columns before its seam with those from it on. For eigenvalues the whole is
// diag(values) + weights weights^T. For singular values it is diag(values) with the weights in the
// row before the seam, whose value is zero. No column moves: a root takes the place of its pole.
#pragma once

#include "src/ops/spectral/partition.hpp"
#include "src/ops/spectral/secular.hpp"

namespace gemmlib {

struct MergedColumn {
    static constexpr int kDeflated = -1;

    int begin;  // of its merge
    int size;
    int pole = kDeflated;  // counted from the merge's first
};

struct WeightedColumn {
    double value;
    double weight;
    int index;
    int holds_weights;  // the column before the seam, for singular values
};

// Moves one column's weight into another's.
struct WeightRotation {
    int kept;
    int dropped;
    double cosine;
    double sine;
    bool spares_left;  // singular vectors
};

struct MergeSummary {
    int poles = 0;
    int rotations = 0;
    int exponent = 0;  // the poles are the values over 2 to this power
};

struct Level {
    Condensed matrix;
    Partition halves;
    double* values;
    MergedColumn* columns;
    // These have room for each column. A merge fills its part of one from the front.
    WeightedColumn* sorted;
    MergeSummary* summaries;
    WeightRotation* rotations;
    Pole* poles;
    Root* roots;
    double* exact_weights;
    double* inverse_norms;

    [[nodiscard]] constexpr Extent each_column() const { return {matrix.columns(), 1}; }
    [[nodiscard]] constexpr Secular secular_at(int begin) const {
        return {poles + begin, summaries[begin].poles, matrix.is_bidiagonal};
    }

    // An entry of a root's vector, before it is normalized.
    [[nodiscard]] GEMMLIB_HOST_DEVICE double entry(Side side, int begin, int pole, int root) const {
        const double right =
            exact_weights[begin + pole] *
            quick_reciprocal(secular_at(begin).distance(pole, roots[begin + root]));
        return side == Side::right ? right : pole == 0 ? -1 : right * poles[begin + pole].at;
    }
};

}  // namespace gemmlib
