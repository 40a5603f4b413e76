// Every batched kernel loops over its jobs. Where all members take part there is a block for each
// job. A list's length is known only on the device, so it gets a grid that costs little if it is
// empty.
#pragma once

#include "kernels/common/pack.cuh"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {

inline Index batch_blocks(const Queue& queue, const Members& members, Index wanted) {
    const Index most =
        members.list == nullptr ? std::numeric_limits<int>::max() : 32 * queue.info.multiprocessors;
    return std::clamp<Index>(wanted, 1, most);
}

}  // namespace gemmlib
