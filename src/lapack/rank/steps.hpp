// What pivoted QR and the least-squares solvers share.
#pragma once

#include "src/batched/batched.hpp"
#include "src/batched/entries.hpp"
#include "src/lapack/rank/rank.hpp"
#include "src/ops/rank/rank_ops.hpp"

namespace gemmlib {

template <Scalar T, class Step>
void in_each_member(Queue& queue, const Step& step, Index count) {
    const InEachMember<Step> op{{}, step, count};
    if (op.shape().rows > 0 && op.shape().cols > 0) queue.kernels<T>().rank.apply(queue, {op});
}

template <Scalar T>
void copy_members(Queue& queue, Batch<T> target, Same<BatchOperand<T>> source, Index count) {
    batched::apply(queue, BatchCopy<T>{target, source}, {count});
}

// Leaves the R of a QR that is not wide.
template <Scalar T>
Batch<T> cut_to_triangle(Queue& queue, Batch<T> qr, Index count) {
    const Batch<T> r = qr.row_block({0, qr.cols.most});
    batched::apply(queue, BatchFill<T>{r, {.least = 1}, 0, 0}, {count});
    return r;
}

}  // namespace gemmlib
