// How the blocks of a cooperative grid wait for each other.
#pragma once

#include <cooperative_groups.h>

namespace gemmlib {

__device__ inline void sync_grid() {
    cooperative_groups::this_grid().sync();
}

// For a whole warp, between two polls. Only the simulator has to do anything.
__device__ inline void let_other_blocks_run() {}

}  // namespace gemmlib
