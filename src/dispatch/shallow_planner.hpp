// Plans for the kernels without a pipeline, which suit a product whose k is small. Their times
// compare with those of plan_gemm, and are infinite for a product that the kernel cannot take.
#pragma once

#include <limits>

#include "src/dispatch/gemm_planner.hpp"
#include "src/ops/gemm/shallow_tile.hpp"

namespace gemmlib {

struct ShallowPlan {
    ShallowTile tile = {};
    double nanoseconds = std::numeric_limits<double>::infinity();
};

ShallowPlan plan_shallow_gemm(Arithmetic arithmetic, GemmShape shape, const DeviceInfo& device,
                              bool reads_c);

// With a batch's smallest tile, if that is one warp's.
GemmPlan plan_warp_gemm(std::span<const GemmTile> batch_tiles, Arithmetic arithmetic,
                        GemmShape shape, const DeviceInfo& device, bool reads_c);

}  // namespace gemmlib
