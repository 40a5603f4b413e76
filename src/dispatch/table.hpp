// The capability table: which kernels and block sizes serve which device.
#pragma once

#include <span>
#include <string_view>

#include "src/core/device_info.hpp"
#include "src/ops/target.hpp"

namespace gemmlib {

// The cpu target, then the GPU targets from the most portable to the most special.
std::span<const Target> capability_table();

// Throws, listing the valid values, unless GEMMLIB_TARGET may be `wanted`.
void require_known_target(std::string_view wanted);

// The target that `wanted` names, or else the last one that the device can run. Throws, with the
// cause, if there is none.
const Target& choose_target(std::span<const Target> table, const DeviceInfo& device,
                            std::string_view wanted);

// The kernels of every target down to `target` that the device can run, later ones on top.
KernelSet kernels_of(const Target& target, const DeviceInfo& device);

}  // namespace gemmlib
