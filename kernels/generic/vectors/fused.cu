// Picks a fused operation's kernel by its working precision and storage.
#include "kernels/generic/vectors/fused.cuh"

#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib {
namespace {

constexpr int kAddingThreads = 512;

__global__ void __launch_bounds__(kAddingThreads)
    add_partial_sums_kernel(const ComplexDouble* partials, Index count, Strided<double> result,
                            bool is_complex) {
    Sums<ComplexDouble, 1> sum;
#pragma unroll 4
    for (Index i = threadIdx.x; i < count; i += kAddingThreads)
        sum.at[0] += load(partials + blockIdx.x * count + i);
    sum = merged_across_block(sum);
    if (threadIdx.x == 0)
        fused::deliver(sum.at[0], result.data,
                       blockIdx.x % result.rows + blockIdx.x / result.rows * result.col_stride,
                       is_complex);
}

void run(Queue& queue, const fused::Call& call) {
    log_kernel("generic_fused");
    const bool is_all_fixed = std::ranges::all_of(call.vectors, [](StoredVector v) {
        return v.data == nullptr || v.storage == Storage::fixed16;
    });
    if (call.space.in_fp64) return generic::run_fused<double, false>(queue, call);
    is_all_fixed ? generic::run_fused<float, true>(queue, call)
                 : generic::run_fused<float, false>(queue, call);
}

}  // namespace

void add_partial_sums(Queue& queue, const ComplexDouble* partials, Index count,
                      Strided<double> result, bool is_complex) {
    launch<add_partial_sums_kernel>(queue,
                                    {result.rows * result.cols, kAddingThreads,
                                     kAddingThreads / 32 * sizeof(Sums<ComplexDouble, 1>)},
                                    partials, count, result, is_complex);
}

void generic::install_fused(KernelSet& set) {
    set.fused = run;
}

}  // namespace gemmlib
