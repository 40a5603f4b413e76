// The parts of the sm80 set that have their own source files.
#pragma once

#include "src/ops/kernel_set.hpp"

namespace gemmlib::sm80 {

void install_tensor(KernelSet& set);
void install_batch_gemm(KernelSet& set);
void install_cholesky(KernelSet& set);

}  // namespace gemmlib::sm80
