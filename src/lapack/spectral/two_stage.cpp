#include "src/lapack/spectral/two_stage.hpp"

#include "src/core/log.hpp"
#include "src/lapack/spectral/band.hpp"
#include "src/lapack/spectral/steps.hpp"

namespace gemmlib {

template <Scalar T>
TwoStage<T>::TwoStage(Queue& queue, const DeviceGroup& group, DeviceMatrix<T> a,
                      SpectralProblem problem, const Condensed& result)
    : queue_(queue),
      group_(group),
      a_(a),
      problem_(problem),
      plan_(plan_spectral(a.cols)),
      sweeps_{a.cols, plan_.band},
      left_{{queue, problem.is_hermitian ? 0 : a.cols, 1}},
      right_{{queue, std::max<Index>(a.cols - plan_.band, 0), 1}} {
    log_kernel("two_stage_", plan_.band);
    if (problem.is_hermitian) {
        reduce_to_hermitian_band(queue, group, plan_, a, right_.tau.view().data);
    } else {
        reduce_to_upper_band(queue, plan_, a, left_.tau.view().data, right_.tau.view().data);
    }
    chase(result);
    if (queue.kernels<T>().spectral.multiply_by_chase == nullptr || plan_.band != kWidestBand ||
        problem.wants_few || devices_for(group, a.cols) > 1 ||
        (queue.math != Math::native && emulates_chase_tiles(kPrecision<T>, a.cols)))
        return;
    if (problem.wants_right) fuse(Side::right);
    if (problem.wants_left && a.rows == a.cols) fuse(Side::left);
}

// Those that the first stage's reflectors act on.
template <Scalar T>
Range TwoStage<T>::mixed_rows(Side side) const {
    return {side == Side::left ? 0 : std::min(plan_.band, a_.cols),
            side == Side::left ? a_.rows : a_.cols};
}

template <Scalar T>
ColumnBlock<const T> TwoStage<T>::first_reflectors(Side side) {
    const ColumnBlock<const T> packed{a_, side == Side::right && !problem_.is_hermitian};
    return {packed.block(mixed_rows(side), {0, of(side).tau.view().rows}), packed.is_transposed};
}

// Forming Q1 takes 2/3 of the flops of applying it. What is then left is one large product, which
// emulation suits, and whose other factor is real.
template <Scalar T>
void TwoStage<T>::fuse(Side side) {
    Transformation& back = of(side);
    back.fused = owned_matrix<T>(queue_, a_.cols, a_.cols);
    const DeviceMatrix<T> q = back.fused->view();
    apply(queue_, Fill<T>{{}, strided(q), {}, 0, 1});
    if (const DeviceMatrix<T> tau = back.tau.view(); !tau.empty()) {
        const TraceScope stage("vectors: reflectors", queue_);
        const Range rows = mixed_rows(side);
        QApplier<T> first(queue_, Side::left, rows.size(), tau.rows, rows.size());
        first.template set_tau<Memory::device>(tau.data);
        first.apply_to_identity(first_reflectors(side), q.block(rows, rows));
    }
    const TraceScope stage("vectors: chase", queue_);
    queue_.kernels<T>().spectral.multiply_by_chase(
        queue_, {sweeps_, back.chased->template as<ChaseReflector<T>>(), q});
    back.chased.reset();
}

template <Scalar T>
void TwoStage<T>::undo_fused(DeviceMatrix<T> q, DeviceMatrix<T> z) const {
    using R = Real<T>;
    const TraceScope stage("vectors: product", queue_);
    const auto by_parts = [](DeviceMatrix<T> a) {
        return DeviceMatrix<R>{reinterpret_cast<R*>(a.data), kParts<T> * a.rows, a.cols,
                               kParts<T> * a.ld};
    };
    const DeviceWorkMatrix<R> condensed(queue_, z.rows, z.cols);
    const Strided<R> real_parts{by_parts(z).data, z.rows, z.cols, kParts<T>, by_parts(z).ld};
    apply(queue_, Combine<R>{strided(condensed.view()), {real_parts}});
    unitary_product<R>(queue_, by_parts(q), condensed.view(), by_parts(z));
}

// An upper band is chased as its adjoint, so G belongs to the right vectors in both cases.
template <Scalar T>
void TwoStage<T>::chase(const Condensed& result) {
    const TraceScope stage("chase", queue_);
    const auto [n, band] = sweeps_;
    const auto room_if = [&](bool is_wanted, Transformation& side) -> ChaseReflector<T>* {
        if (!is_wanted) return nullptr;
        side.chased =
            std::make_unique<Workspace>(queue_, bytes_of<ChaseReflector<T>>(sweeps_.all_steps()));
        return side.chased->template as<ChaseReflector<T>>();
    };

    // Each column's diagonal entry is `band` rows down, so a shorter ld gives the usual indices.
    const Workspace memory(queue_, bytes_of<T>(3 * band, n));
    const DeviceMatrix<T> stored{memory.as<T>(), 3 * band, n, 3 * band};
    const DeviceMatrix<T> banded{&stored(band, 0), n, n, stored.ld - 1};
    const Strided<T> square = strided(a_.row_block({0, n}));
    const Term<T> lower =
        problem_.is_hermitian ? Term<T>{square} : Term<T>{square.transposed(), 1, true};
    scale(queue_, 0, strided(stored));
    apply(queue_, Combine<T>{strided(banded), lower, {}, {0, band}});
    queue_.kernels<T>().spectral.chase(
        queue_, {sweeps_, problem_.is_hermitian, banded, room_if(problem_.wants_right, right_),
                 room_if(problem_.wants_left, left_)});
    apply_spectral<T>(queue_, ReadDiagonals<T>{{}, stored.row_block({band, band + 2}), result});
}

// A tile mixes two neighbouring blocks of rows. It reads them from one of two matrices and writes
// the other, by the parity of its first block, which is where the tiles before it have left them:
// the one above in its own sweeps, and the one below in the later sweeps.
template <Scalar T>
void TwoStage<T>::undo_chase(Queue& queue, const ChaseReflector<T>* reflectors,
                             DeviceMatrix<T> z) const {
    const TraceScope stage("vectors: chase", queue);
    const Index side = plan_.tile;
    const std::vector<Range> blocks = blocks_of({0, z.rows}, side);
    const Index count = std::ssize(blocks);
    const DeviceWorkMatrix<T> products(queue, 2 * side, 2 * side * plan_.formed * count);
    const DeviceWorkMatrix<T> spare(queue, z.rows, z.cols);
    const std::array<DeviceMatrix<T>, 2> turns{z, spare.view()};
    copy(queue, z, spare.view());
    for (Range groups{count, count}; groups.begin > 0;) {
        groups = {std::max<Index>(groups.begin - plan_.formed, 0), groups.begin};
        const FormChaseTiles<T> tiles{{},     sweeps_, reflectors,
                                      groups, side,    strided(products.view())};
        apply_spectral<T>(queue, tiles);
        for (Index group = groups.end - 1; group >= groups.begin; --group) {
            for (Index block = group; block < count; ++block) {
                const Range rows = head({blocks[block].begin, z.rows}, 2 * side);
                const Range all{0, rows.size()};
                const Range cols = all.moved(2 * side * tiles.place_of(group, block - group));
                unitary_product(queue, {products.view().block(all, cols), Op::transpose},
                                turns[block % 2].row_block(rows),
                                turns[1 - block % 2].row_block(rows));
            }
        }
    }
    for (Index block = 0; block < count; block += 2)
        copy(queue, spare.view().row_block(blocks[block]), z.row_block(blocks[block]));
}

template <Scalar T>
void TwoStage<T>::undo(Side side, DeviceMatrix<T> vectors) {
    const Index n = a_.cols;
    const DeviceMatrix<T> z = vectors.block({0, n}, {0, std::min(vectors.cols, n)});
    Transformation& back = of(side);
    if (const OwnedMatrix<T> fused = std::move(back.fused)) return undo_fused(fused->view(), z);
    const auto chased = column<Memory::device>(back.chased->template as<std::byte>(),
                                               bytes_of<ChaseReflector<T>>(sweeps_.all_steps()));
    split_across_devices(queue_, group_, z.cols, [&](PeerCopies& copies, Range cols) {
        undo_chase(copies.queue, reinterpret_cast<ChaseReflector<T>*>(copies.read(chased).data),
                   copies.change(z.col_block(cols)));
    });
    back.chased.reset();

    apply_q<T>(queue_, group_, first_reflectors(side), back.tau.view(),
               vectors.row_block(mixed_rows(side)));
}

#define INSTANTIATE(T) template class TwoStage<T>;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
