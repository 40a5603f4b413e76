// The host's part of a merge: it finds the columns that need no secular equation, because their
// weight is negligible or can be rotated into a column with nearly the same value.
#pragma once

#include <span>

#include "src/ops/spectral/merge_ops.hpp"

namespace gemmlib {

// Joins the columns before the seam with those from it on. For eigenvalues the whole is
// diag(values) + weights weights^T. For singular values it is diag(values) with the weights in the
// row before the seam, whose value is zero.
struct Merge {
    Range whole;
    Index seam;

    // What deflate() finds. Of the kept columns, these have entries above the seam and below it.
    Range above = {};
    Range below = {};
    int exponent = 0;  // the poles are the values over 2 to this power
};

// Arrays over all of a level's columns.
struct MergeTables {
    std::span<double> values;  // of the deflated columns, in their new places
    std::span<double> weights;
    std::span<Slot> slots;
    std::span<Pole> poles;
    std::span<WeightRotation> rotations;
};

// The deflated columns keep their order, so a last column of value zero stays last.
void deflate(Merge& merge, const MergeTables& tables, bool is_singular, double epsilon);

}  // namespace gemmlib
