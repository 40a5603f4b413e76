#include "src/lapack/spectral/condensed.hpp"
#include "src/lapack/spectral/steps.hpp"

namespace gemmlib {

template <std::floating_point R>
void values_by_bisection(Queue& queue, const Condensed& matrix, R* values) {
    const TraceScope stage("bisection", queue);
    const Workspace memory(queue,
                           bytes_of<SturmRow<R>>(matrix.columns(), matrix.is_bidiagonal ? 2 : 1));
    auto* const rows = memory.as<SturmRow<R>>();
    apply_spectral<R>(queue, WriteSturmRows<R>{{}, matrix, rows});
    // Lanes divide the rounds here, and not the rows, so the order does not matter.
    constexpr Index kAsLongAs = 40;
    apply_to_sums<R, Bisect<R, 1>, Bisect<R, 8>>(queue, kAsLongAs, matrix, rows, values);
}

template void values_by_bisection(Queue&, const Condensed&, float*);
template void values_by_bisection(Queue&, const Condensed&, double*);

}  // namespace gemmlib
