#pragma once

#include "src/ops/kernel_set.hpp"

namespace gemmlib::cpu {

void install_batched(KernelSet& set);

}  // namespace gemmlib::cpu
