#pragma once

#include "src/ops/spectral/one_stage.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib::generic {

// For Hermitian members. It does nothing, and gives false, if one does not fit a block's registers.
template <Scalar T>
bool try_register_reduction(Queue& queue, const OneStage<T>& p);

}  // namespace gemmlib::generic
