// C = C U for a small U. A block has read all of its rows before it writes one.
#include "kernels/sm90/parts.hpp"
#include "kernels/sm90/row_tile.cuh"
#include "src/core/log.hpp"
#include "src/ops/schur/schur_jobs.hpp"

namespace gemmlib::sm90 {
namespace {

// Two warps have the same rows, and take turns at the columns of the product.
constexpr int kWarps = 8;

template <Scalar T>
constexpr int kRowsOfBlock = kWarps / 2 * RowTile<T>::kRows;

// Of U in shared memory, so that the pairs that a warp reads lie in different banks.
template <Scalar T, int kTiles>
constexpr int kPitch = sizeof(T) == 16 ? 8 * kTiles + 1 : 8 * (kTiles | 1);

template <Scalar T, int kTiles>
__global__ void __launch_bounds__(32 * kWarps)
    in_place_kernel(const __grid_constant__ InPlaceProducts<T> all) {
    using Tile = RowTile<T>;
    int which = 0;
    Index row = Index{block_index()} * kRowsOfBlock<T>;
    for (; row >= all.products[which].c.rows; ++which)
        row -= round_up(all.products[which].c.rows, kRowsOfBlock<T>);
    row += warp_index() / 2 * Tile::kRows;
    const auto [c, u, conjugates] = all.products[which];
    const auto order = static_cast<int>(u.rows);
    T* const staged = in_shared<T>(0);
    await_earlier_kernel();
    let_next_kernel_start();

    for (int j = warp_index(); j < round_up(order, 16); j += kWarps) {
        const T* const column = &u(0, std::min(j, order - 1));
#pragma unroll
        for (int first = 0; first < 8 * kTiles; first += 32) {
            const int i = first + lane_index();
            if (i < 8 * kTiles)
                copy_async<sizeof(T)>(staged + i + j * kPitch<T, kTiles>,
                                      column + std::min(i, order - 1), i >= order);
        }
    }
    commit_copies();
    std::array<Tile, kTiles> given;
#pragma unroll
    for (int k = 0; k < kTiles; ++k) given[k] = Tile(Tile::read(c, row, 8 * k));
    wait_for_copies<0>();
    __syncthreads();

    // Two sums at a time, so that neither waits for its own last product.
#pragma unroll 1
    for (int col = warp_index() % 2 * 16; col < order; col += 32) {
        std::array<Tile, 2> sums;
#pragma unroll
        for (int turn = 0; turn < 2 * kTiles; ++turn) {
            const int i = turn / 2 * 8 + lane_index() % 4 * 2;
            const int j = col + turn % 2 * 8 + lane_index() / 4;
            const Pack<T, 2> pair = load_pack<2>(staged + i + j * kPitch<T, kTiles>);
            const auto factor = [&](int e) {
                return convert<typename Tile::Wide>(conj_if(conjugates, pair.at[e]));
            };
            sums[turn % 2].add_product(given[turn / 2], factor(0), factor(1));
        }
        sums[0].write(c, row, col);
        sums[1].write(c, row, col + 8);
    }
}

template <Scalar T, int kTiles, int... kLarger>
void start(Queue& queue, const InPlaceProducts<T>& all, Index blocks, Index order) {
    if constexpr (sizeof...(kLarger) > 0) {
        if (order > 8 * kTiles) return start<T, kLarger...>(queue, all, blocks, order);
    }
    const auto bytes = static_cast<int>(round_up(order, 16) * kPitch<T, kTiles> * sizeof(T));
    launch<in_place_kernel<T, kTiles>>(queue, starting_early({blocks, 32 * kWarps, bytes}), all);
}

template <Scalar T>
void multiply_in_place(Queue& queue, const InPlaceProducts<T>& all) {
    log_kernel("sm90_in_place");
    Index blocks = 0;
    Index order = 0;
    for (int i = 0; i < all.count; ++i) {
        blocks += ceil_div(all.products[i].c.rows, kRowsOfBlock<T>);
        order = std::max(order, all.products[i].u.rows);
    }
    start<T, 7, 10, InPlaceProducts<T>::kLargestOrder / 8>(queue, all, blocks, order);
}

}  // namespace

void install_in_place_products(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().multiply_in_place = multiply_in_place<T>; });
}

}  // namespace gemmlib::sm90
