// A barrier for all the threads of a cooperative grid.
#pragma once

#include <cooperative_groups.h>

namespace gemmlib {

__device__ inline void sync_grid() {
    cooperative_groups::this_grid().sync();
}

}  // namespace gemmlib
