#include "kernels/common/batch_grid.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/batched/batch_ops.hpp"
#include "src/ops/batched/batch_support.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 128;

template <class Op>
__global__ void __launch_bounds__(kThreads)
    parts_kernel(const __grid_constant__ Op op, const Members members) {
    const Index parts = op.parts();
    await_earlier_kernel();
    let_next_kernel_start();
    const Index all = members.count() * parts;
    for (Index job = Index{blockIdx.x} * kThreads + threadIdx.x; job < all;
         job += Index{gridDim.x} * kThreads) {
        const Index slot = job / parts;
        op(members[slot], job - slot * parts);
    }
}

template <class AnyOp>
void apply(Queue& queue, const AnyOp& any) {
    log_kernel("generic_batch_parts");
    std::visit(
        [&]<class Op>(const Op& op) {
            const Index blocks = ceil_div(any.members.most * op.parts(), kThreads);
            launch<parts_kernel<Op>>(
                queue, starting_early({batch_blocks(queue, any.members, blocks), kThreads}), op,
                any.members);
        },
        any.op);
}

}  // namespace

void install_batch_ops(KernelSet& set) {
    set.batch_support = apply<BatchSupport>;
    for_each_scalar([&]<class T>(T) { set.of<T>().batched.apply = apply<BatchOp<T>>; });
}

}  // namespace gemmlib::generic
