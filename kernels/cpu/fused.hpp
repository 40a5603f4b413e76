#pragma once

#include <span>

#include "src/ops/kernel_set.hpp"
#include "src/ops/vectors/fused_ops.hpp"

namespace gemmlib::cpu {

void run_fused(Queue& queue, const fused::Call& call);
void run_multi_vector(Queue& queue, const fused::MultiOp& op);

}  // namespace gemmlib::cpu
