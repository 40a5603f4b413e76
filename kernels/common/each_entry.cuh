// Skeletons of kernels that do one thing to each entry of a matrix, or reduce over its entries.
#pragma once

#include "kernels/common/reduce.cuh"
#include "src/ops/entries/entry_ops.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib {

inline constexpr int kEntryThreads = 256;

// Cuts a matrix into patches of kTurns entries for each thread of a block. A patch is no higher
// than it needs to be, so that short columns still fill the block.
template <int kTurns>
class EntryPatches {
public:
    explicit EntryPatches(Extent shape)
        : shape_(shape),
          height_log_(std::bit_width<std::uint64_t>(std::min(shape.rows, +kSize) - 1)),
          down_(ceil_div(shape.rows, Index{1} << height_log_)) {}

    [[nodiscard]] constexpr Index count() const {
        return down_ * ceil_div(shape_.cols, kSize >> height_log_);
    }

    // Calls visit(turn, i, j) for this thread's entries of a patch.
    template <class Visit>
    __device__ void visit(unsigned patch, Visit visit) const {
        const Index first_row = Index{patch % unsigned(down_)} << height_log_;
        const Index first_col = patch / unsigned(down_) * (kSize >> height_log_);
#pragma unroll
        for (int turn = 0; turn < kTurns; ++turn) {
            const int entry = turn * kEntryThreads + thread_index();
            const Index i = first_row + (entry & ((1 << height_log_) - 1));
            const Index j = first_col + (entry >> height_log_);
            if (i < shape_.rows && j < shape_.cols) visit(turn, i, j);
        }
    }

private:
    static constexpr Index kSize = Index{kEntryThreads} * kTurns;

    Extent shape_;
    int height_log_;
    Index down_;
};

// Enough reads in flight to cover the memory's latency.
template <class Op>
inline constexpr int kEntryTurns =
    std::is_base_of_v<WritesOnly, Op>
        ? 1
        : std::clamp<int>(64 / sizeof(std::declval<Op>().read(0, 0)), 2, 8);

template <class Op>
__global__ void __launch_bounds__(kEntryThreads)
    each_entry_kernel(const EntryPatches<kEntryTurns<Op>> patches, const __grid_constant__ Op op) {
    await_earlier_kernel();
    let_next_kernel_start();
    decltype(op.read(0, 0)) entries[kEntryTurns<Op>] = {};
    patches.visit(blockIdx.x, [&](int turn, Index i, Index j) { entries[turn] = op.read(i, j); });
    patches.visit(blockIdx.x, [&](int turn, Index i, Index j) { op.write(i, j, entries[turn]); });
}

// For an operation as in entry_ops.hpp.
template <class Op>
void for_each_entry(Queue& queue, const Op& op) {
    const EntryPatches<kEntryTurns<Op>> patches(op.shape());
    launch<each_entry_kernel<Op>>(queue, starting_early({patches.count(), kEntryThreads}), patches,
                                  op);
}

template <int kCount>
struct WarpLanes {
    static constexpr int kSize = kCount;

    __device__ static int rank() { return thread_index() % kSize; }
    template <class Value>
    __device__ static Value merged(Value value) {
        return merged_across_lanes(value, kSize);
    }
    template <class Value>
    __device__ static Value of_lane(Value value, int lane) {
        return shuffle(value, lane, kSize);
    }
};

// Lanes that are left over repeat the last result.
template <class Op>
__global__ void __launch_bounds__(kEntryThreads) by_lanes_kernel(const __grid_constant__ Op op) {
    const Index i = (Index{blockIdx.x} * kEntryThreads + threadIdx.x) / Op::kLanes;
    const Index count = op.shape().rows;
    await_earlier_kernel();
    let_next_kernel_start();
    if (i - lane_index() / Op::kLanes < count)
        op.write(std::min(i, count - 1), WarpLanes<Op::kLanes>{});
}

// For an operation as in lanes.hpp.
template <class Op>
    requires(Op::kLanes > 0)
void for_each_entry(Queue& queue, const Op& op) {
    launch<by_lanes_kernel<Op>>(
        queue,
        starting_early({ceil_div(op.shape().rows * Op::kLanes, kEntryThreads), kEntryThreads}), op);
}

using ReducedPatches = EntryPatches<4>;

template <class Op>
__global__ void __launch_bounds__(kEntryThreads)
    reduce_entries_kernel(const ReducedPatches patches, const Op op,
                          typename Op::Value* of_blocks) {
    typename Op::Value value;
    for (unsigned patch = blockIdx.x; patch < patches.count(); patch += gridDim.x) {
        patches.visit(patch, [&](int /*turn*/, Index i, Index j) { value.merge(op(i, j)); });
    }
    value = merged_across_block(value);
    if (threadIdx.x == 0) of_blocks[blockIdx.x] = value;
}

// For a reduction as in reductions.hpp. The caller waits anyway, so the blocks leave their values
// with the host, which merges them.
template <class Op, class Value = typename Op::Value>
Value reduce_entries(Queue& queue, const Op& op) {
    const ReducedPatches patches(op.shape());
    const Index blocks = std::min(patches.count(), queue.device.reduction_blocks());
    const PinnedWorkMatrix<Value> of_blocks(queue.device, blocks, 1);
    launch<reduce_entries_kernel<Op>>(queue,
                                      {blocks, kEntryThreads, kEntryThreads / 32 * sizeof(Value)},
                                      patches, op, of_blocks.view().data);
    queue.synchronize();
    return merged_in_tree({0, blocks}, [&](Index block) { return of_blocks.view()(block, 0); });
}

}  // namespace gemmlib
