#pragma once

#include "src/core/kernel_set.hpp"

namespace gemmlib::cpu {

void install_batched(KernelSet& set);

}  // namespace gemmlib::cpu
