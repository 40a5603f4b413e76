#include "src/lapack/spectral/two_stage.hpp"

#include "src/core/log.hpp"
#include "src/lapack/spectral/band.hpp"
#include "src/lapack/spectral/steps.hpp"

namespace gemmlib {

template <Scalar T>
TwoStage<T>::TwoStage(Queue& queue, DeviceGroup group, DeviceMatrix<T> a, Problem problem)
    : queue_(queue),
      group_(std::move(group)),
      a_(a),
      problem_(problem),
      plan_(plan_spectral(a.cols)),
      sweeps_{a.cols, plan_.band},
      condensed_{!problem.is_hermitian, {}, {}} {
    log_kernel("two_stage_", plan_.band);
    reduce_to_band();
    chase();
}

template <Scalar T>
void TwoStage<T>::reduce_to_band() {
    MirroredArray<T> left(queue_, problem_.is_hermitian ? 0 : a_.cols);
    MirroredArray<T> right(queue_, std::max<Index>(a_.cols - plan_.band, 0));
    if (problem_.is_hermitian) {
        reduce_to_hermitian_band(queue_, group_, plan_, a_, right.on_device());
    } else {
        reduce_to_upper_band(queue_, plan_, a_, left.on_device(), right.on_device());
    }
    left.download();
    right.download();
    left_.tau = std::move(left.on_host);
    right_.tau = std::move(right.on_host);
}

// An upper band is chased as its adjoint, so G belongs to the right vectors in both cases.
template <Scalar T>
void TwoStage<T>::chase() {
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

    const HostMirror<T> diagonals(queue_, stored.row_block({band, band + 2}));
    for (Index j = 0; j < n; ++j) {
        condensed_.diagonal.push_back(real(diagonals.view()(0, j)));
        condensed_.off_diagonal.push_back(real(diagonals.view()(1, j)));
    }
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
                normwise_gemm(queue, 1, {products.view().block(all, cols), Op::transpose},
                              turns[block % 2].row_block(rows), 0,
                              turns[1 - block % 2].row_block(rows));
            }
        }
    }
    for (Index block = 0; block < count; block += 2)
        copy(queue, spare.view().row_block(blocks[block]), z.row_block(blocks[block]));
}

template <Scalar T>
OwnedMatrix<T> TwoStage<T>::vectors(Side side, Decomposition<Real<T>>& decomposition, Range wanted,
                                    Extent shape) {
    const bool is_left = side == Side::left;
    const Index n = a_.cols;
    OwnedMatrix<T> result = owned_matrix<T>(queue_, shape.rows, shape.cols);
    if (wanted.size() == 0) return result;
    const DeviceMatrix<T> all = result->view();
    const DeviceMatrix<T> z = all.block({0, n}, {0, wanted.size()});
    if (all.rows > n) apply(queue_, Fill<T>{{}, strided(all), {}, 0, 1});

    OwnedMatrix<Real<T>>& condensed = is_left ? decomposition.left : decomposition.right;
    MirroredArray<int> columns(queue_, wanted.size());
    std::copy_n(&decomposition.columns[wanted.begin], wanted.size(), columns.on_host.data());
    columns.upload();
    apply_spectral<T>(queue_,
                      PickColumns<T>{strided(condensed->view()), columns.on_device(), strided(z)});
    condensed.reset();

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
    apply_q<T>(queue_, group_,
               {packed.block(rows, {0, std::ssize(back.tau)}), packed.is_transposed}, back.tau,
               all.block(rows, {0, std::min(all.cols, a_.rows)}));
    return result;
}

#define INSTANTIATE(T) template class TwoStage<T>;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
