#include "src/lapack/qr/panel.hpp"

#include "src/blas/entries.hpp"
#include "src/blas/gemm.hpp"
#include "src/blas/trsm.hpp"
#include "src/lapack/factor/recursion.hpp"
#include "src/ops/factor/factor_ops.hpp"

namespace gemmlib {
namespace {

constexpr Index kTeamLeaf = 8;

// The halves lie side by side, so one product gives both L and Y^H A2.
template <Scalar T>
void couple(Queue& queue, const BlockReflector<T>& block, Range first, Range second) {
    const auto& [v, y, l] = block;
    const Range rows{first.begin, v.rows};
    const Range both{first.begin, second.end};
    const DeviceMatrix<T> w = l.block(first, second);
    normwise_gemm(queue, 1, {y.block(rows, first), Op::adjoint}, v.block(rows, both), 0,
                  l.block(first, both));
    trsm(queue, Side::left, {l.block(first, first), Uplo::lower, Diag::unit}, w);
    normwise_gemm(queue, -1, v.block(rows, first), w, 1, v.block(rows, second));
}

}  // namespace

template <Scalar T>
QrLeaves<T> QrLeaves<T>::on_device(Queue& queue, Index rows) {
    const PanelKernels<T>& kernels = queue.kernels<T>().panels;
    if (const Index width = kernels.widest_in_registers(queue.info, rows); width > 0)
        return {width, [&](const QrLeaf<T>& leaf) { kernels.register_qr(queue, leaf); }};
    return {kTeamLeaf, [&](const QrLeaf<T>& leaf) { kernels.run(queue, {leaf, leaf.a.rows}); }};
}

template <Scalar T>
void factor_qr_panel(Queue& queue, Strided<T> panel, bool is_conjugated, T* tau,
                     const BlockReflector<T>& block, const QrLeaves<T>& leaves) {
    const DeviceMatrix<T> v = block.v;
    apply(queue, Combine<T>{strided(v), {panel, 1, is_conjugated}});
    const auto factor_leaf = [&](Range cols) {
        leaves.factor({v.block({cols.begin, v.rows}, cols), tau + cols.begin});
        const Strided<T> mine = strided(v.col_block(cols));
        const Strided<T> packed{&panel(0, cols.begin), v.rows, cols.size(), panel.row_stride,
                                panel.col_stride};
        queue.kernels<T>().panels.apply(
            queue, {ExpandReflectors<T>{mine, false, cols.begin, tau + cols.begin, mine,
                                        strided(block.y.col_block(cols)), packed, is_conjugated}});
    };
    recurse({0, v.cols}, leaves.width, factor_leaf,
            [&](Range first, Range second) { couple(queue, block, first, second); });
}

#define INSTANTIATE(T)                                                                    \
    template struct QrLeaves<T>;                                                          \
    template void factor_qr_panel(Queue&, Strided<T>, bool, T*, const BlockReflector<T>&, \
                                  const QrLeaves<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
