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
    const bool is_left = side == Side::left;
    const Index n = a_.cols;
    const DeviceMatrix<T> z = vectors.block({0, n}, {0, std::min(vectors.cols, n)});
    Transformation& back = is_left ? left_ : right_;
    const auto chased = column<Memory::device>(back.chased->template as<std::byte>(),
                                               bytes_of<ChaseReflector<T>>(sweeps_.all_steps()));
    split_across_devices(queue_, group_, z.cols, [&](PeerCopies& copies, Range cols) {
        undo_chase(copies.queue, reinterpret_cast<ChaseReflector<T>*>(copies.read(chased).data),
                   copies.change(z.col_block(cols)));
    });
    back.chased.reset();

    const Range rows = is_left ? Range{0, a_.rows} : Range{std::min(plan_.band, n), n};
    const ColumnBlock<const T> packed{a_, !is_left && !problem_.is_hermitian};
    const DeviceMatrix<T> tau = back.tau.view();
    apply_q<T>(queue_, group_, {packed.block(rows, {0, tau.rows}), packed.is_transposed}, tau,
               vectors.row_block(rows));
}

#define INSTANTIATE(T) template class TwoStage<T>;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
