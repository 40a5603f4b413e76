// A leaf of Cholesky in one launch, for one matrix or a batch. Blocks draw its tiles in order.
// A tile waits only for earlier ones, which running blocks have, so any share of the card
// will do.
#pragma once

#include <optional>

#include "kernels/common/batch_grid.cuh"
#include "kernels/common/cholesky_tile.cuh"
#include "src/core/log.hpp"

namespace gemmlib {

// The order in which a leaf's tiles are drawn: column by column, and each tile for all members. The
// top square goes some columns ahead, so the tiles below it seldom wait for a diagonal one.
class LeafOrder {
public:
    struct Place {
        int slot;  // among the members
        int row;
        int col;
    };

    __device__ LeafOrder(int down, int across, int members)
        : down_(down), across_(across), members_(members) {}

    // Tickets must rise. There is no place for those past the last tile.
    __device__ std::optional<Place> place_of(int ticket) {
        for (; run_ < 2 * (across_ + kLead); ++run_) {
            const bool is_in_top = run_ % 2 == 0;
            const int col = run_ / 2 - (is_in_top ? 0 : kLead);
            const int first = is_in_top ? col : across_;
            const int rows = col < 0 ? 0 : std::max((is_in_top ? across_ : down_) - first, 0);
            const int within = ticket - before_;
            if (within < rows * members_)
                return Place{within % members_, first + within / members_, col};
            before_ += rows * members_;
        }
        return std::nullopt;
    }

private:
    static constexpr int kLead = 2;

    int down_;
    int across_;
    int members_;
    int run_ = 0;     // a column's tiles in the top square, or those below it, in turns
    int before_ = 0;  // tickets in the earlier runs
};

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
        LeafOrder order(down, across, together);
        for (int turn = 0;; ++turn) {
            const auto place = order.place_of(is_alone ? turn : draw());
            if (!place) break;
            const auto [slot, row, col] = *place;
            const Index member = p.members[first + slot];
            int* const counters =
                is_alone ? &shared.failed_column : p.counters + 1 + slot * (down + 1);
            Tile(p.a[member], p.uplo, row, col, {counters, is_alone ? nullptr : counters + 1})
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
