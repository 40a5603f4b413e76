// The small problems at the bottom of divide and conquer, which LAPACK solves in FP64.
#pragma once

#include "src/lapack/spectral/condensed.hpp"

namespace gemmlib {

// Cuts the matrix at both ends of the leaf, and solves that. A tridiagonal matrix gives up a
// rank-one term at each cut. A bidiagonal one gives up the row before it, and the last column of a
// leaf that is so cut has the value zero and that row's unit vector on the left.
//
// The vectors start as zero, and `values` is the leaf's own. Returns LAPACK's info.
Index solve_leaf(const Condensed& matrix, Range leaf, double* values, HostMatrix<double> left,
                 HostMatrix<double> right);

}  // namespace gemmlib
