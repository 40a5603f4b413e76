// Row interchanges. A run of swaps is first composed into one permutation, so that every entry
// moves once and all of a column's entries move together.
#include <algorithm>

#include "kernels/common/pack.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kRun = 256;  // swaps composed at a time; a thread takes one of each swap's two rows
constexpr int kThreads = 2 * kRun;
constexpr int kBatch = 8;  // columns whose loads are in flight together

struct Swap {
    magma_int_t row;
    magma_int_t other;
};

// The row whose entries the swaps bring to `row`.
__device__ magma_int_t origin_of(magma_int_t row, const Swap* swaps, int count) {
#pragma unroll 8
    for (int i = count - 1; i >= 0; --i) {
        const Swap swap = load(swaps + i);
        row = row == swap.row ? swap.other : row == swap.other ? swap.row : row;
    }
    return row;
}

template <class T>
__global__ void __launch_bounds__(kThreads)
    swap_rows_kernel(RowSwaps swaps, DeviceMatrix<T> a, Index width) {
    Swap* const run = in_shared<Swap>(0);
    const Range columns{blockIdx.x * width, std::min((blockIdx.x + 1) * width, a.cols)};
    const int thread = thread_index();
    await_earlier_kernel();
    let_next_kernel_start();
    for (Index done = 0; done < swaps.rows.size(); done += kRun) {
        const int count = static_cast<int>(std::min<Index>(kRun, swaps.rows.size() - done));
        if (thread < count) {
            const Index row = swaps.row_at(done + thread);
            run[thread] = {static_cast<magma_int_t>(row),
                           static_cast<magma_int_t>(swaps.partner_of(row, a.rows))};
        }
        __syncthreads();
        magma_int_t target = 0;
        magma_int_t source = 0;
        if (thread % kRun < count) {
            target = thread < kRun ? run[thread].row : run[thread - kRun].other;
            source = origin_of(target, run, count);
        }
        for (Index first = columns.begin; first < columns.end; first += kBatch) {
            const Index moving = source == target ? 0 : columns.end - first;
            T entries[kBatch];
#pragma unroll
            for (int j = 0; j < kBatch; ++j) {
                if (j < moving) entries[j] = load(&a(source, first + j));
            }
            __syncthreads();
#pragma unroll
            for (int j = 0; j < kBatch; ++j) {
                if (j < moving) store(&a(target, first + j), entries[j]);
            }
        }
    }
}

template <Scalar T>
void swap_rows(Queue& queue, RowSwaps swaps, DeviceMatrix<T> a) {
    log_kernel("generic_swap_rows");
    // Every block composes the swaps again, so there are no more of them than fill the card.
    const Index width = round_up(ceil_div(a.cols, 2 * Index{queue.info.multiprocessors}), kBatch);
    launch<swap_rows_kernel<T>>(
        queue, starting_early({ceil_div(a.cols, width), kThreads, kRun * sizeof(Swap)}), swaps, a,
        width);
}

}  // namespace

void install_swap_rows(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().swap_rows = swap_rows<T>; });
}

}  // namespace gemmlib::generic
