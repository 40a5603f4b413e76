// Writes a block's sums to C by way of shared memory, so that a warp stores whole lines. It is for
// cores whose threads hold runs of rows, where C's edge or alignment forbids storing a run at once.
#pragma once

#include "kernels/common/gemm/epilogue.cuh"

namespace gemmlib {

// The padding is as in LineLayout.
template <class Core>
inline constexpr int kStagedLine = Core::Shape::kM + Core::kRun;

template <class Core>
inline constexpr int kStagedBytes =
    kStagedLine<Core> * Core::Shape::kN * sizeof(typename Core::Element);

// Shared memory must be free.
template <class Core, class T>
__device__ void update_through_shared(const Core& core, const TileUpdate<T>& update) {
    using Shape = typename Core::Shape;
    constexpr int kAcross = Shape::kThreads / Shape::kM;
    constexpr int kBatch = 8;
    static_assert(Shape::kThreads % Shape::kM == 0 && Shape::kN % (kAcross * kBatch) == 0);
    T* const sums = in_shared<T>(0);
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

    const int row = thread_index() % Shape::kM;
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
            store(entry, update(load(sums + row + col * kStagedLine<Core>), old[j]));
        });
    }
}

}  // namespace gemmlib
