// Products on tensor cores of a lower precision, and natively in the tiles of C that the guard
// rejects. Nothing waits on the host.
#pragma once

#include "src/ops/gemm/gemm.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

// Whether the queue's math and the planner choose it, over a native plan for all the members.
template <Scalar T>
bool takes_emulation(const Queue& queue, GemmShape shape, const GemmPlan& native, Start start,
                     Index members = 1);

template <Scalar T>
void emulated_gemm(Queue& queue, const Gemm<T>& product);

// All the members share each launch. It does nothing, and gives false, unless they are in single
// precision, and chosen as above.
template <Scalar T>
bool try_emulated_batch(Queue& queue, const Gemm<T>& all, const GemmPlan& native);

}  // namespace gemmlib
