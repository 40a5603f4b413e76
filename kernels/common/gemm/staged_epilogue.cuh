// Writes a block's sums to C by way of shared memory, so that a warp stores whole lines. It is for
// cores whose threads hold runs of rows, where C's edge or alignment forbids storing a run at once,
// and for tiles with several layers of warps.
#pragma once

#include "kernels/common/gemm/epilogue.cuh"

namespace gemmlib {

// The padding is as in LineLayout.
template <class Core>
inline constexpr int kStagedLine = Core::Shape::kM + Core::kRun;

template <class Core>
inline constexpr int kStagedBytes =
    kStagedLine<Core> * Core::Shape::kN * sizeof(typename Core::Element);

inline constexpr int kStagedBatch = 8;  // of a thread's loads from C

template <class Core, class Shape = typename Core::Shape>
inline constexpr bool kCanStage =
    Core::kRun > 1 && (Shape::kThreads % Shape::kM == 0 || Shape::kM % Shape::kThreads == 0) &&
    Shape::kM* Shape::kN % (Shape::kThreads * kStagedBatch) == 0;

// Shared memory must be free. Each layer gets its own part.
template <class Core, class T = typename Core::Element>
__device__ const T* stage_sums(const Core& core) {
    T* const sums = in_shared<T>(Core::Shape::layer() * kStagedBytes<Core>);
#pragma unroll
    for (int j = 0; j < Core::kCols; ++j) {
#pragma unroll
        for (int i = 0; i < Core::kRows; i += Core::kRun) {
            Pack<T, Core::kRun> run;
#pragma unroll
            for (int e = 0; e < Core::kRun; ++e) run.at[e] = core.sum(i + e, j);
            store_pack(sums + core.row(i) + core.col(j) * kStagedLine<Core>, run);
        }
    }
    __syncthreads();
    return in_shared<T>(0);
}

// This thread's share of a row.
template <class Core, class T>
__device__ void update_staged_row(const T* sums, int row, const TileUpdate<T>& update) {
    using Shape = typename Core::Shape;
    constexpr int kAcross = ceil_div(+Shape::kThreads, +Shape::kM);
    constexpr int kBatch = kStagedBatch;
    if (row >= update.tile.rows) return;
    const int begin = row - update.part.most;
    const int end = std::min(row - update.part.least + 1, static_cast<int>(update.tile.cols));
#pragma unroll 1
    for (int first = thread_index() / Shape::kM; first < end; first += kAcross * kBatch) {
        const auto for_batch = [&](auto visit) {
            T* entry = &update.tile(row, first);
#pragma unroll
            for (int j = 0; j < kBatch; ++j, entry += kAcross * update.tile.ld) {
                const int col = first + j * kAcross;
                if (begin <= col && col < end) visit(j, col, entry);
            }
        };
        T old[kBatch] = {};
        if (update.reads_tile()) for_batch([&](int j, int, T* entry) { old[j] = load(entry); });
        for_batch([&](int j, int col, T* entry) {
            store(entry, update.at(row, col, load(sums + row + col * kStagedLine<Core>), old[j]));
        });
    }
}

template <class Core, class T>
__device__ void update_through_shared(const Core& core, const TileUpdate<T>& update) {
    using Shape = typename Core::Shape;
    static_assert(kCanStage<Core>);
    const T* const sums = stage_sums(core);
#pragma unroll
    for (int first = 0; first < Shape::kM; first += Shape::kThreads)
        update_staged_row<Core>(sums, first + thread_index() % Shape::kM, update);
}

// Adds the layers in their order. A thread has so few entries that it loads them all at once.
template <class Core, class T>
__device__ void update_from_layers(const Core& core, const TileUpdate<T>& update) {
    using Shape = typename Core::Shape;
    constexpr int kAcross = Shape::kThreads / Shape::kM;
    constexpr int kEach = Shape::kN / kAcross;
    static_assert(kEach * Shape::kThreads == Shape::kM * Shape::kN);
    const int row = thread_index() % Shape::kM;
    const auto for_each_entry = [&](auto visit) {
#pragma unroll
        for (int j = 0; j < kEach; ++j) {
            const int col = thread_index() / Shape::kM + j * kAcross;
            if (row < update.tile.rows && col < update.tile.cols && update.part.contains(row, col))
                visit(j, col);
        }
    };
    T old[kEach] = {};
    if (update.reads_tile())
        for_each_entry([&](int j, int col) { old[j] = load(&update.tile(row, col)); });
    const T* const sums = stage_sums(core) + row;
    for_each_entry([&](int j, int col) {
        T sum = load(sums + col * kStagedLine<Core>);
#pragma unroll
        for (int layer = 1; layer < Shape::kLayers; ++layer)
            sum += load(sums + (layer * Shape::kN + col) * kStagedLine<Core>);
        store(&update.tile(row, col), update.at(row, col, sum, old[j]));
    });
}

}  // namespace gemmlib
