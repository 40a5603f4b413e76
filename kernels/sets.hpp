// The kernel sets. Each writes its kernels over those of the sets before it.
#pragma once

#include "src/ops/kernel_set.hpp"

namespace gemmlib {

// They are weak, so one that the build leaves out has a null address.
// clang-format off
namespace cpu     { [[gnu::weak]] void install(KernelSet&); }
namespace vendor  { [[gnu::weak]] void install(KernelSet&); }
namespace generic { [[gnu::weak]] void install(KernelSet&); }
namespace sm75    { [[gnu::weak]] void install(KernelSet&); }
namespace sm80    { [[gnu::weak]] void install(KernelSet&); }
namespace sm90    { [[gnu::weak]] void install(KernelSet&); }
// clang-format on

}  // namespace gemmlib
