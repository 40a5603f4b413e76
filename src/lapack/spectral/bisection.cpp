#include "src/lapack/spectral/condensed.hpp"
#include "src/lapack/spectral/steps.hpp"

namespace gemmlib {

// Singular values are the upper half of the eigenvalues of the tridiagonal matrix that has a zero
// diagonal, and beside it both of the bidiagonal's, interleaved (Golub and Kahan).
template <std::floating_point R>
std::vector<R> values_by_bisection(Queue& queue, const Condensed& matrix) {
    const TraceScope stage("bisection", queue);
    const Index n = matrix.order();
    const Index order = matrix.is_bidiagonal ? 2 * n : n;
    const auto square = [](double x) { return static_cast<R>(x * x); };
    MirroredArray<SturmRow<R>> rows(queue, order);
    for (Index i = 0; i < n; ++i) {
        const R coupling = i == 0 ? 0 : square(matrix.off_diagonal[i - 1]);
        if (matrix.is_bidiagonal) {
            rows.on_host[2 * i] = {0, coupling};
            rows.on_host[2 * i + 1] = {0, square(matrix.diagonal[i])};
        } else {
            // The sum makes a zero positive, which a count would otherwise take as below zero.
            rows.on_host[i] = {static_cast<R>(matrix.diagonal[i]) + 0, coupling};
        }
    }
    rows.upload();
    MirroredArray<R> values(queue, n);
    apply_spectral<R>(
        queue, Bisect<R>{{}, rows.on_device(), order, {order - n, order}, values.on_device()});
    values.download();
    if (matrix.is_bidiagonal) std::ranges::reverse(values.on_host);
    return std::move(values.on_host);
}

template std::vector<float> values_by_bisection(Queue&, const Condensed&);
template std::vector<double> values_by_bisection(Queue&, const Condensed&);

}  // namespace gemmlib
