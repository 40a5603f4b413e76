// The values and vectors of matrices of two diagonals. Nothing here waits for the device.
#pragma once

#include "src/batched/work_batch.hpp"
#include "src/ops/spectral/condensed.hpp"
#include "src/runtime/device_group.hpp"

namespace gemmlib {

// Each member's eigenvalues in rising order, or its singular values in falling order.
template <std::floating_point R>
void values_by_bisection(Queue& queue, const Condensed& matrix, R* values);

template <std::floating_point R>
struct CondensedVectors {
    batched::OwnedBatch<int> columns;  // where each value's vectors are, among all the members'
    batched::OwnedBatch<R> right;
    batched::OwnedBatch<R> left;  // singular vectors, if they are wanted
};

// Likewise. It sets info to 1 for a member that does not converge.
template <std::floating_point R>
CondensedVectors<R> divide_and_conquer(Queue& queue, const DeviceGroup& group,
                                       const Condensed& matrix, bool wants_left, R* values,
                                       magma_int_t* info);

}  // namespace gemmlib
