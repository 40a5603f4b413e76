// The capability table: which kernels and block sizes serve which device.
#pragma once

#include <span>
#include <string_view>

#include "src/core/device_info.hpp"
#include "src/ops/row.hpp"

namespace gemmlib {

// The cpu row, then the GPU rows from the most portable to the most special.
std::span<const Row> capability_table();

// Throws, listing the valid values, unless GEMMLIB_TARGET may be `target`.
void require_known_target(std::string_view target);

// The row that `target` names, or else the last one that the device can run. Throws, with the
// cause, if there is none.
const Row& choose_row(std::span<const Row> table, const DeviceInfo& device,
                      std::string_view target);

// The kernels of every row down to `row` that the device can run, later ones on top.
KernelSet kernels_of(const Row& row, const DeviceInfo& device);

}  // namespace gemmlib
