// C = op(Q) C for short columns. A few lanes keep a column in registers and take it through all the
// reflectors, so no thread waits for another warp.
#include "kernels/common/batch_grid.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 128;

template <class T, int kLanes, int kMine>
__global__ void __launch_bounds__(kThreads)
    apply_q_kernel(const __grid_constant__ BatchApplyQ<T> p) {
    const Members& members = p.factors.members;
    const Index cols = p.c.cols.most;
    const auto rows = static_cast<int>(p.c.rows.most);
    const auto count = static_cast<int>(p.factors.a.cols.most);
    const bool is_adjoint = p.op != Op::none;
    const int rank = lane_index() % kLanes;
    await_earlier_kernel();
    let_next_kernel_start();

    // Lanes that are left over go through the motions with the last column.
    const Index jobs = members.count() * cols;
    for (Index first = Index{blockIdx.x} * (kThreads / kLanes); first < jobs;
         first += Index{gridDim.x} * (kThreads / kLanes)) {
        const Index job = first + thread_index() / kLanes;
        const Index member = members[std::min(job, jobs - 1) / cols];
        const DeviceMatrix<const T> a = p.factors.a[member];
        const DeviceMatrix<T> c = p.c[member];
        const T* const tau = p.factors.tau[member].data;
        const int height = job < jobs && job % cols < c.cols ? rows : 0;
        T* const column = &c(rank, job % cols);

        T x[kMine];
#pragma unroll
        for (int r = 0; r < kMine; ++r)
            x[r] = rank + r * kLanes < height ? load(column + r * kLanes) : T(0);
        T next[kMine];
        T next_tau;
        const auto fetch = [&](int step) {
            const int k = is_adjoint ? step : count - 1 - step;
            next_tau = load_global_pack<1>(tau + k).at[0];
#pragma unroll
            for (int r = 0; r < kMine; ++r) {
                const int i = rank + r * kLanes;
                next[r] =
                    i > k && i < rows ? load_global_pack<1>(&a(i, k)).at[0] : T(i == k ? 1 : 0);
            }
        };
        fetch(0);
#pragma unroll 2
        for (int step = 0; step < count; ++step) {
            T v[kMine];
            T halves[2] = {};
#pragma unroll
            for (int r = 0; r < kMine; ++r) {
                v[r] = next[r];
                halves[r % 2] = multiply_add(conj(v[r]), x[r], halves[r % 2]);
            }
            const T scale = -conj_if(is_adjoint, next_tau);
            fetch(std::min(step + 1, count - 1));
            const T factor =
                scale * merged_across_lanes(Sums<T, 1>{{halves[0] + halves[1]}}, kLanes).at[0];
#pragma unroll
            for (int r = 0; r < kMine; ++r) x[r] = multiply_add(v[r], factor, x[r]);
        }
#pragma unroll
        for (int r = 0; r < kMine; ++r) {
            if (rank + r * kLanes < height) store(column + r * kLanes, x[r]);
        }
    }
}

template <class T, int kLanes, int kMine>
bool try_shape(Queue& queue, const BatchApplyQ<T>& p) {
    if (p.c.rows.most > kLanes * kMine) return false;
    log_kernel("generic_batch_apply_q");
    const Members& members = p.factors.members;
    const Index blocks = ceil_div(members.most * p.c.cols.most, kThreads / kLanes);
    launch<apply_q_kernel<T, kLanes, kMine>>(
        queue, starting_early({batch_blocks(queue, members, blocks), kThreads}), p);
    return true;
}

template <Scalar T>
bool try_apply_q(Queue& queue, const BatchApplyQ<T>& p) {
    return try_shape<T, 4, 4>(queue, p) || try_shape<T, 8, 4>(queue, p) ||
           try_shape<T, 8, 8>(queue, p) || try_shape<T, 16, 8>(queue, p) ||
           try_shape<T, 32, 8>(queue, p);
}

}  // namespace

void install_batch_apply_q(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().batched.try_apply_q = try_apply_q<T>; });
}

}  // namespace gemmlib::generic
