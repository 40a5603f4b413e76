// Solves with indefinite factors, at level 3 and without changing them.
#include "src/blas/entries.hpp"
#include "src/blas/gemm.hpp"
#include "src/blas/trsm.hpp"
#include "src/core/blocks.hpp"
#include "src/lapack/ldl/ldl.hpp"
#include "src/ops/factor/factor_ops.hpp"

namespace gemmlib {
namespace {

constexpr Index kPanelWidth = 128;

}  // namespace

template <Scalar T>
LdlSolver<T>::LdlSolver(Queue& queue, Index order, Index columns)
    : queue_(queue),
      panel_(queue, order, std::min(order, settings().block_size.value_or(kPanelWidth)) + 1),
      x_(queue, order, columns),
      pivots_(queue, order, 2),
      host_pivots_(2 * order) {}

// Returns panels that split no pair.
template <Scalar T>
std::vector<Range> LdlSolver<T>::read_pivots(bool is_reversed, const magma_int_t* ipiv) {
    const Index n = x_.view().rows;
    const HostMatrix<magma_int_t> read{host_pivots_.data(), n, 2, n};
    for (Index k = 0; k < n; ++k) {
        const magma_int_t pivot = ipiv[is_reversed ? n - 1 - k : k];
        const PivotKind kind = pivot > 0                                 ? kSinglePivot
                               : k > 0 && read(k - 1, 1) == kFirstOfPair ? kSecondOfPair
                                                                         : kFirstOfPair;
        const Index other = is_reversed ? n + 1 - std::abs(pivot) : std::abs(pivot);
        read(k, 0) = static_cast<magma_int_t>(kind == kFirstOfPair ? k + 1 : other);
        read(k, 1) = kind;
    }
    copy(queue_, read, pivots_.view());
    std::vector<Range> panels;
    for (Index first = 0; first < n; first = panels.back().end) {
        Range& panel = panels.emplace_back(head({first, n}, panel_.view().cols - 1));
        if (read(panel.end - 1, 1) == kFirstOfPair) ++panel.end;
    }
    return panels;
}

template <Scalar T>
void LdlSolver<T>::solve(Uplo uplo, DeviceMatrix<const T> factors, const magma_int_t* ipiv,
                         DeviceMatrix<T> b) {
    if (b.empty()) return;
    const Kernels<T>& kernels = queue_.kernels<T>();
    const bool is_reversed = uplo == Uplo::upper;
    const Index n = b.rows;
    std::vector<Range> panels = read_pivots(is_reversed, ipiv);
    const magma_int_t* const swaps = &pivots_.view()(0, 0);
    const magma_int_t* const kinds = &pivots_.view()(0, 1);
    const Strided<const T> a = reversed_if(is_reversed, strided(factors));
    const Strided<T> given = is_reversed ? strided(b).rows_reversed() : strided(b);
    const DeviceMatrix<T> x = x_.view();
    const auto straightened = [&](Range panel) {
        const DeviceMatrix<T> l = panel_.view().col_block({0, panel.size()});
        kernels.panels.apply(
            queue_, {StraightenLdlPanel<T>{
                        {}, a, panel, swaps, kinds, strided(l.row_block({panel.begin, n}))}});
        return l;
    };

    apply(queue_, Combine<T>{strided(x), {given}});
    for (const Range panel : panels) {
        const Range below{panel.end, n};
        const DeviceMatrix<T> l = straightened(panel);
        kernels.swap_rows(queue_, {swaps, panel}, x);
        trsm(queue_, Side::left, {l.row_block(panel), Uplo::lower, Diag::unit}, x.row_block(panel));
        gemm(queue_, -1, l.row_block(below), x.row_block(panel), 1, x.row_block(below));
    }
    kernels.panels.apply(queue_, {SolveWithD<T>{{}, a, true, kinds, strided(x)}});
    std::ranges::reverse(panels);
    for (const Range panel : panels) {
        const Range below{panel.end, n};
        const DeviceMatrix<T> l = straightened(panel);
        gemm(queue_, -1, {l.row_block(below), Op::adjoint}, x.row_block(below), 1,
             x.row_block(panel));
        trsm(queue_, Side::left, {{l.row_block(panel), Op::adjoint}, Uplo::lower, Diag::unit},
             x.row_block(panel));
        kernels.swap_rows(queue_, {swaps, panel, true}, x);
    }
    apply(queue_, Combine<T>{given, {strided(x)}});
}

template <Scalar T>
void hetrs(Queue& queue, Uplo uplo, DeviceMatrix<const T> factors, const magma_int_t* ipiv,
           DeviceMatrix<T> b) {
    if (b.empty()) return;
    LdlSolver<T> solver(queue, b.rows, b.cols);
    solver.solve(uplo, factors, ipiv, b);
    queue.synchronize();
}

template <Scalar T>
void hetrs_nopiv(Queue& queue, Uplo uplo, Op mirror, DeviceMatrix<const T> factors,
                 DeviceMatrix<T> b) {
    if (b.empty()) return;
    const bool is_lower = uplo == Uplo::lower;
    trsm(queue, Side::left, {{factors, is_lower ? Op::none : mirror}, uplo, Diag::unit}, b);
    queue.kernels<T>().panels.apply(
        queue, {SolveWithD<T>{{}, strided(factors), mirror == Op::adjoint, nullptr, strided(b)}});
    trsm(queue, Side::left, {{factors, is_lower ? mirror : Op::none}, uplo, Diag::unit}, b);
}

#define INSTANTIATE(T)                                                                             \
    template class LdlSolver<T>;                                                                   \
    template void hetrs(Queue&, Uplo, DeviceMatrix<const T>, const magma_int_t*, DeviceMatrix<T>); \
    template void hetrs_nopiv(Queue&, Uplo, Op, DeviceMatrix<const T>, DeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
