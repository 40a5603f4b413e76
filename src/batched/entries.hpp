// Starts the operations of batch_ops.hpp.
#pragma once

#include "src/ops/batched/batch_ops.hpp"
#include "src/runtime/infos.hpp"

namespace gemmlib::batched {

template <Scalar T>
void apply(Queue& queue, const BatchOp<T>& any) {
    if (any.members.most > 0 && std::visit([](const auto& op) { return op.parts() > 0; }, any.op))
        queue.kernels<T>().batched.apply(queue, any);
}

template <template <class> class Op, Scalar T>
void apply(Queue& queue, const Op<T>& op, const Members& members) {
    apply<T>(queue, {op, members});
}

// For evenly spaced members.
template <Scalar T>
void copy(Queue& queue, const BatchCopy<T>& what, Index count);

template <Scalar T>
void find_zero_on_diagonal(Queue& queue, Batch<const T> a, magma_int_t* info, Members members) {
    clear(queue, info, members.most);
    apply(queue, BatchFindZero<T>{a, info}, members);
}

}  // namespace gemmlib::batched
