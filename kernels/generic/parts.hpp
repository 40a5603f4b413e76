// The parts of the generic set, one for each source file.
#pragma once

#include "src/core/kernel_set.hpp"

namespace gemmlib::generic {

void install_gemm(KernelSet& set);
void install_elementwise(KernelSet& set);
void install_swap_rows(KernelSet& set);
void install_trsm(KernelSet& set);

}  // namespace gemmlib::generic
