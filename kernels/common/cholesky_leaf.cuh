// A leaf of Cholesky in one launch, for one matrix or a batch. Blocks draw its tiles column by
// column. A tile waits only for earlier ones, which running blocks have, so any share of the card
// will do.
#pragma once

#include "kernels/common/batch_grid.cuh"
#include "kernels/common/cholesky_tile.cuh"
#include "src/core/log.hpp"

namespace gemmlib {

template <class Core, template <class, class, int> class Mover>
__global__ void __launch_bounds__(Core::Shape::kThreads, Core::Shape::kResident)
    cholesky_kernel(const __grid_constant__ BatchCholeskyLeaf<typename Core::Element> p) {
    using Tile = CholeskyTile<Core, Mover>;
    auto& shared = Tile::shared();
    const auto down = static_cast<int>(ceil_div(p.most_rows(), Tile::kSide));
    const auto across = static_cast<int>(ceil_div(p.most_cols(), Tile::kSide));
    const bool is_alone = p.counters == nullptr;
    const auto draw = [&] {
        if (threadIdx.x == 0) shared.ticket = atomicAdd(p.counters, 1);
        __syncthreads();
        const int ticket = shared.ticket;
        __syncthreads();
        return ticket;
    };
    await_earlier_kernel();

    // The members whose tiles are dealt out together.
    const int together = is_alone ? 1 : static_cast<int>(p.members.count());
    for (Index first = is_alone ? blockIdx.x : 0; first < p.members.count();
         first += is_alone ? block_count() : together) {
        if (threadIdx.x == 0) shared.failed_column = 0;
        for (int turn = 0, col = 0, before = 0;; ++turn) {
            const int ticket = is_alone ? turn : draw();
            for (; col < across && ticket - before >= (down - col) * together; ++col)
                before += (down - col) * together;
            if (col == across) break;
            const int slot = (ticket - before) % together;
            const Index member = p.members[first + slot];
            int* const counters =
                is_alone ? &shared.failed_column : p.counters + 1 + slot * (down + 1);
            Tile(p.a[member], p.uplo, col + (ticket - before) / together, col,
                 {counters, is_alone ? nullptr : counters + 1})
                .run({p.info + member, p.first});
        }
    }
}

template <class Core, template <class, class, int> class Mover>
void start_cholesky(Queue& queue, const BatchCholeskyLeaf<typename Core::Element>& p) {
    log_kernel("tiled_cholesky");
    using Tile = CholeskyTile<Core, Mover>;
    const Index down = ceil_div(p.most_rows(), Tile::kSide);
    const Index across = ceil_div(p.most_cols(), Tile::kSide);
    const Index tiles = p.members.most * (across * down - across * (across - 1) / 2);
    const Index blocks =
        p.counters == nullptr
            ? batch_blocks(queue, p.members, p.members.most)
            : std::min(tiles, Index{Core::Shape::kResident} * queue.info.multiprocessors);
    launch<cholesky_kernel<Core, Mover>>(
        queue, starting_early({blocks, Core::Shape::kThreads, Tile::kSharedBytes}), p);
}

// A leaf with little work takes as long as its chain of diagonal tiles. The first core is for
// those, and the second for the rest.
template <class ChainCore, class WorkCore, template <class, class, int> class Mover>
void cholesky_leaf(Queue& queue, const BatchCholeskyLeaf<typename WorkCore::Element>& p) {
    constexpr Index kChainArea = 350'000;  // for each multiprocessor, as measured on an H200
    const Index area = p.members.most * p.most_rows() * std::max<Index>(p.most_cols(), 1024) *
                       kParts<typename WorkCore::Element>;
    const bool is_chain = p.counters != nullptr && area < kChainArea * queue.info.multiprocessors;
    (is_chain ? start_cholesky<ChainCore, Mover> : start_cholesky<WorkCore, Mover>)(queue, p);
}

}  // namespace gemmlib
