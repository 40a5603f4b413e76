// Solves with members of at most 32 rows, with a lane for each vector.
#pragma once

#include "src/ops/batched/batch_work.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib::generic {

// These do nothing, and give false, for a batch that other kernels are done with sooner.
template <Scalar T>
bool try_lane_trsm(Queue& queue, const BatchTriangle<T>& p);
template <Scalar T>
bool try_lane_getri(Queue& queue, const BatchInverse<T>& p);

}  // namespace gemmlib::generic
