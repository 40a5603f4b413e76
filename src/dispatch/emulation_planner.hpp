// Decides whether a product is worth emulating, and cuts it into blocks that fit the workspace cap.
#pragma once

#include <optional>

#include "src/dispatch/gemm_planner.hpp"
#include "src/ops/gemm/emulation.hpp"
#include "src/ops/target.hpp"

namespace gemmlib {

// Encoded blocks take at most this, and at most an eighth of the card's memory.
inline constexpr Index kEmulationWorkspaceCap = Index{4} << 30;

// The largest block of the product whose encodings fit the cap together.
GemmShape emulation_block(Encoding encoding, GemmShape shape, const DeviceInfo& device);

// Whether emulation beats a native plan by a safe margin, and would add little to it if the guard
// rejected everything. The plan is for all the members together.
bool emulation_wins(const Target& target, Arithmetic arithmetic, Encoding encoding, GemmShape shape,
                    const GemmPlan& native, const DeviceInfo& device, Start start = Start::alone,
                    Index members = 1);

}  // namespace gemmlib
