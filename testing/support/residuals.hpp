// LAPACK's scaled residuals, in the 1-norm. A right answer gives less than kThreshold.
#pragma once

#include <cstring>
#include <functional>

#include "src/host/blas.hpp"
#include "testing/support/dense.hpp"

namespace gemmlib::test {

inline constexpr double kThreshold = 30;

// NaN if any entry is.
template <Scalar T>
double one_norm(host::HostOperand<T> a);

// The larger, or NaN.
inline double worse(double a, double b) {
    return b > a || std::isnan(b) ? b : a;
}

// residual / (n norm eps). A residual of a few subnormal steps is as small as one can be.
template <Scalar T>
double scaled(double residual, double norm, Index n) {
    const auto count = static_cast<double>(std::max<Index>(n, 1));
    const double floor = std::numeric_limits<Real<T>>::min() * count;
    return residual == 0 ? 0 : residual / (norm + floor) / (count * kUnitRoundoff<T>);
}

// 0 if they have the same bits, and infinity if not.
template <class T>
double difference(const Dense<T>& a, const Dense<T>& b) {
    return a.empty() || std::memcmp(a.data, b.data, a.rows * a.cols * sizeof(T)) == 0 ? 0
                                                                                      : HUGE_VAL;
}

// |actual - expected| / (n |expected| eps)
template <Scalar T>
double relative_difference(const Dense<T>& actual, const Dense<T>& expected, Index n) {
    const Dense<T> error(actual.rows, actual.cols,
                         [&](Index i, Index j) { return actual(i, j) - expected(i, j); });
    return scaled<T>(one_norm<T>(error.view()), one_norm<T>(expected.view()), n);
}

// The whole of a residual, or a few random combinations of its columns.
enum class Coverage { whole, sampled };

// |F - A| / (n |A| eps), where multiply(X) gives F X.
template <Scalar T>
double product_residual(HostMatrix<const T> a, Index n, Coverage coverage,
                        const std::function<Dense<T>(Dense<T>)>& multiply);

// |A B - I| / (n |A| |B| eps)
template <Scalar T>
double inverse_residual(HostMatrix<const T> a, HostMatrix<const T> b, Coverage coverage);

// |P L U - A| / (n |A| eps). Null pivots mean no pivoting.
// Pivots that are out of range, or multipliers that partial pivoting cannot give, make it infinite.
template <Scalar T>
double lu_residual(HostMatrix<const T> a, HostMatrix<const T> lu, const magma_int_t* ipiv,
                   Coverage coverage = Coverage::whole);

// The largest |b - A x| / (n |A| |x| eps) over the columns.
template <Scalar T>
double solve_residual(host::HostOperand<T> a, HostMatrix<const T> x, HostMatrix<const T> b);

}  // namespace gemmlib::test
