// The skeleton of a kernel that does one thing to each entry of a matrix.
#pragma once

#include <algorithm>
#include <bit>

#include "kernels/common/pack.cuh"

namespace gemmlib {

inline constexpr int kEntryThreads = 256;
inline constexpr int kEntriesAThread = 4;

// A block takes a patch 2^height_log rows high, so that short columns still fill its threads.
template <class Action>
__global__ void __launch_bounds__(kEntryThreads)
    each_entry_kernel(Index rows, Index cols, int height_log, Index patches_down, Action action) {
    const Index first_row = blockIdx.x % patches_down << height_log;
    const Index first_col =
        blockIdx.x / patches_down * (kEntryThreads * kEntriesAThread >> height_log);
#pragma unroll
    for (int turn = 0; turn < kEntriesAThread; ++turn) {
        const int entry = turn * kEntryThreads + thread_index();
        const Index i = first_row + (entry & ((1 << height_log) - 1));
        const Index j = first_col + (entry >> height_log);
        if (i < rows && j < cols) action(i, j);
    }
}

// Calls action(i, j) on the device.
template <class Action>
void for_each_entry(Queue& queue, Index rows, Index cols, Action action) {
    constexpr Index kPatch = Index{kEntryThreads} * kEntriesAThread;
    const int height_log = std::bit_width<std::uint64_t>(std::min(rows, kPatch) - 1);
    const Index patches_down = ceil_div(rows, Index{1} << height_log);
    launch<each_entry_kernel<Action>>(
        queue, {patches_down * ceil_div(cols, kPatch >> height_log), kEntryThreads}, rows, cols,
        height_log, patches_down, action);
}

}  // namespace gemmlib
