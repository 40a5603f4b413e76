// LAPACK's scaled residuals, in the 1-norm. A right answer gives less than kThreshold.
#pragma once

#include "src/host/blas.hpp"
#include "testing/support/dense.hpp"

namespace gemmlib::test {

inline constexpr double kThreshold = 30;

// NaN if any entry is.
template <Scalar T>
double one_norm(host::HostOperand<T> a);

enum class Coverage { whole, sampled };

// |P L U - A| / (n |A| eps); or, sampled, the same for a few random combinations of the columns.
// Pivots that are out of range, or multipliers that partial pivoting cannot give, make it infinite.
template <Scalar T>
double lu_residual(HostMatrix<const T> a, HostMatrix<const T> lu, const magma_int_t* ipiv,
                   Coverage coverage = Coverage::whole);

// The largest |b - A x| / (n |A| |x| eps) over the columns.
template <Scalar T>
double solve_residual(host::HostOperand<T> a, HostMatrix<const T> x, HostMatrix<const T> b);

}  // namespace gemmlib::test
