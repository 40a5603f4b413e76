// Writes a block's sums to its tile of C.
#pragma once

#include <numeric>

#include "kernels/common/arch/instructions.cuh"
#include "kernels/common/gemm/tiling.cuh"

namespace gemmlib {

// tile = alpha sums + beta tile. The view ends where C does.
template <class T, class Sum = T>
struct TileUpdate {
    DeviceMatrix<T> tile;
    Sum alpha;
    Sum beta;
    TilePart part = {};
    bool has_real_diagonal = false;

    [[nodiscard]] __device__ bool reads_tile() const { return beta != Sum(0); }
    [[nodiscard]] __device__ T operator()(Sum sum, T old) const {
        if constexpr (kIsComplex<T>) {
            return multiply_add(alpha, sum, times(beta, old));
        } else {
            return static_cast<T>(multiply_add(beta, static_cast<Sum>(old), alpha * sum));
        }
    }
    [[nodiscard]] __device__ T at(int row, int col, Sum sum, T old) const {
        const T result = (*this)(sum, old);
        return has_real_diagonal && part.ends_at(row, col) ? T(real(result)) : result;
    }
};

template <class T>
__device__ DeviceMatrix<T> tile_of(DeviceMatrix<T> c, Index row, Index col, int m, int n) {
    return {&c(row, col), std::min<Index>(m, c.rows - row), std::min<Index>(n, c.cols - col), c.ld};
}

// Loads of C cannot pass earlier stores to it, so they are gathered into a few large batches.
template <int kWidth, bool kWhole, class Core, class T, class Sum>
__device__ void update_in_packs(const Core& core, const TileUpdate<T, Sum>& update) {
    constexpr int kRegistersAColumn = Core::kRows / kWidth * ceil_div<int>(kWidth * sizeof(T), 4);
    constexpr int kBatch =
        std::gcd(std::bit_floor(std::max(64U / kRegistersAColumn, 1U)), Core::kCols);
    const int rows = static_cast<int>(update.tile.rows);
    const int cols = static_cast<int>(update.tile.cols);
    const auto for_batch = [&](int first, auto visit) {
#pragma unroll
        for (int j = first; j < first + kBatch; ++j) {
            T* const column = &update.tile(core.row(0), core.col(j));
#pragma unroll
            for (int i = 0; i < Core::kRows; i += kWidth) {
                const bool inside = kWhole || (core.row(i) < rows && core.col(j) < cols &&
                                               update.part.contains(core.row(i), core.col(j)));
                visit(i, j, column + (core.row(i) - core.row(0)), inside);
            }
        }
    };
#pragma unroll
    for (int first = 0; first < Core::kCols; first += kBatch) {
        Pack<T, kWidth> packs[kBatch][Core::kRows / kWidth] = {};
        if (update.reads_tile()) {
            for_batch(first, [&](int i, int j, const T* entry, bool inside) {
                if (inside) packs[j - first][i / kWidth] = load_pack<kWidth>(entry);
            });
        }
        for_batch(first, [&](int i, int j, T* entry, bool inside) {
            Pack<T, kWidth>& pack = packs[j - first][i / kWidth];
#pragma unroll
            for (int e = 0; e < kWidth; ++e) pack.at[e] = update(core.sum(i + e, j), pack.at[e]);
            if constexpr (kIsComplex<T> && !kWhole) {
                if (update.has_real_diagonal && update.part.ends_at(core.row(i), core.col(j)))
                    pack.at[0].im = 0;
            }
            if (inside) store_pack(entry, pack);
        });
    }
}

template <class Shape, class T, class Sum>
__device__ bool is_whole_and_aligned(const TileUpdate<T, Sum>& update) {
    return update.tile.rows == Shape::kM && update.tile.cols == Shape::kN &&
           update.part.covers(Shape::kM, Shape::kN) &&
           has_aligned_columns(update.tile.data, update.tile.ld);
}

// A Core's thread holds sum(i, j) for row(i) and col(j), with rows in runs of kRun.
template <class Core, class T, class Sum>
__device__ void update_tile(const Core& core, const TileUpdate<T, Sum>& update) {
    if constexpr (Core::kRun > 1) {
        if (is_whole_and_aligned<typename Core::Shape>(update))
            return update_in_packs<Core::kRun, true>(core, update);
    }
    update_in_packs<1, false>(core, update);
}

// Brings the tile into the L2 cache, with all the block's computing threads.
template <class Shape, class T, class Sum>
__device__ void prefetch_tile(const TileUpdate<T, Sum>& update) {
    constexpr int kLine = 128 / sizeof(T);
    if (!update.reads_tile()) return;
    for (int entry = thread_index() * kLine; entry < Shape::kM * Shape::kN;
         entry += Shape::kThreads * kLine) {
        const int row = entry % Shape::kM;
        const int col = entry / Shape::kM;
        if (row < update.tile.rows && col < update.tile.cols)
            prefetch_to_l2(&update.tile(row, col));
    }
}

// All blocks reach their epilogues together, and would then wait on memory together. Instead each
// thread brings a piece of C into the L2 cache at its own moment late in the main loop, or
// before a short one.
template <class T, class Shape>
class TilePrefetch {
public:
    __device__ TilePrefetch(const TileUpdate<T>& update, int k_tiles) {
        const int first = thread_index() * kPiece;
        const int row = first % Shape::kM;
        const int col = first / Shape::kM;
        piece_ = &update.tile(row, col);
        const bool wanted =
            update.reads_tile() && row + kPiece <= update.tile.rows && col < update.tile.cols;
        moment_ = wanted && k_tiles > kShort ? 1 + col * std::min(k_tiles, 32) / Shape::kN : 0;
        if (wanted && k_tiles <= kShort) fetch();
    }

    __device__ void operator()(int tiles_left) const {
        if (tiles_left == moment_) fetch();
    }

private:
    __device__ void fetch() const {
#pragma unroll
        for (int i = 0; i < kPiece; i += 128 / sizeof(T)) prefetch_to_l2(piece_ + i);
    }

    static constexpr int kShort = 4;  // stages
    static constexpr int kPiece = Shape::kM * Shape::kN / Shape::kThreads;
    const T* piece_;
    int moment_;
};

}  // namespace gemmlib
