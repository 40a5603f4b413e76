#include "src/lapack/qr/panel.hpp"

#include "src/blas/entries.hpp"
#include "src/blas/gemm.hpp"
#include "src/blas/trsm.hpp"
#include "src/lapack/factor/recursion.hpp"
#include "src/ops/factor/factor_ops.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib {
namespace {

constexpr Index kTeamLeaf = 8;
constexpr Index kLeastGram = 8;  // fewer columns are done sooner in registers

// The halves lie side by side, so one product gives both L and Y^H A2.
template <Scalar T>
void couple(Queue& queue, const BlockReflector<T>& block, Range first, Range second,
            bool is_sliced) {
    const auto& [v, y, l] = block;
    const Range rows{first.begin, v.rows};
    const Range both{first.begin, second.end};
    const DeviceMatrix<T> w = l.block(first, second);
    const Gemm<T> sums{1,
                       {y.block(rows, first), Op::adjoint},
                       v.block(rows, both),
                       0,
                       l.block(first, both),
                       {},
                       Accuracy::normwise};
    is_sliced ? sliced_gemm(queue, sums) : gemm(queue, sums);
    trsm(queue, Side::left, {l.block(first, first), Uplo::lower, Diag::unit}, w);
    normwise_gemm(queue, -1, v.block(rows, first), w, 1, v.block(rows, second));
}

}  // namespace

template <Scalar T>
DeviceLeaves<T>::DeviceLeaves(Queue& queue, Index most_rows)
    : queue_(queue),
      scratch_(Workspace::if_granted(queue, bytes_of<T>(1 + GramLeaf<T>::scratch_for(most_rows)))) {
}

template <Scalar T>
bool DeviceLeaves<T>::has_gram() const {
    return queue_.kernels<T>().panels.gram_qr != nullptr && scratch_;
}

// The scratch starts with the verdict.
template <Scalar T>
void DeviceLeaves<T>::start_gram(const QrLeaf<T>& leaf, bool may_pass_twice) const {
    queue_.kernels<T>().panels.gram_qr(queue_, {leaf.a, leaf.tau, scratch_.as<GramVerdict>(),
                                                scratch_.as<T>() + 1, may_pass_twice});
}

// Householder steps follow each try with the Gram matrix, and return at once if it succeeded.
template <Scalar T>
QrLeaves<T> DeviceLeaves<T>::for_height(Index rows, std::optional<Index> all_cols) const {
    const PanelKernels<T>& kernels = queue_.kernels<T>().panels;
    const Index widest = kernels.register_qr.widest(queue_.info, rows);
    // A matrix that is one leaf saves all the products that would join several.
    const bool is_one_leaf = has_gram() && all_cols && *all_cols > widest &&
                             *all_cols <= GramLeaf<T>::kWidth && rows >= 1024;
    const Index spread = kernels.spread_qr.widest(queue_.info, rows);
    // Spread leaves take half of the card, which the updates of a tall matrix can spare.
    const bool is_tall = all_cols && 8 * *all_cols <= rows;
    const bool is_too_narrow = has_gram() && widest < std::max(is_tall ? spread : 0, kLeastGram);
    const Index in_registers = is_one_leaf || is_too_narrow ? 0 : widest;
    const Index width = is_one_leaf        ? *all_cols
                        : in_registers > 0 ? in_registers
                        : spread > 0       ? spread
                        : has_gram()       ? 2 * kTeamLeaf
                                           : kTeamLeaf;
    const auto factor = [&, in_registers, spread](QrLeaf<T> leaf) {
        // Short columns are seldom far from dependent.
        if (has_gram() && leaf.a.rows >= 3 * leaf.a.cols &&
            leaf.a.cols >= (in_registers > 0 ? kLeastGram : 2)) {
            // Steps in the registers of a few blocks are not worth a launch to avoid.
            start_gram(leaf, in_registers == 0);
            leaf.verdict = scratch_.as<GramVerdict>();
        }
        if (in_registers > 0) return kernels.register_qr.run(queue_, leaf);
        if (spread > 0) return kernels.spread_qr.run(queue_, leaf);
        kernels.run(queue_, {leaf, leaf.a.rows});
    };
    return {has_gram() ? std::min<Index>(width, GramLeaf<T>::kWidth) : width, factor,
            in_registers == 0};
}

template <Scalar T>
bool DeviceLeaves<T>::try_gram_matrix(const QrLeaf<T>& leaf) const {
    if (!has_gram()) return false;
    start_gram(leaf, true);
    const HostMirror<GramVerdict> verdict(queue_,
                                          column<Memory::device>(scratch_.as<GramVerdict>(), 1));
    return verdict.view()(0, 0) != GramVerdict::refused;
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
    recurse({0, v.cols}, leaves.width, factor_leaf, [&](Range first, Range second) {
        couple(queue, block, first, second, leaves.are_sums_sliced);
    });
}

#define INSTANTIATE(T)                                                                    \
    template class DeviceLeaves<T>;                                                       \
    template void factor_qr_panel(Queue&, Strided<T>, bool, T*, const BlockReflector<T>&, \
                                  const QrLeaves<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
