// The info of each member of a batch, on the device.
#pragma once

#include "src/runtime/queue.hpp"

namespace gemmlib {

inline void clear(Queue& queue, magma_int_t* info, Index count) {
    if (count > 0) queue.backend().fill(info, 0, count * sizeof(magma_int_t), queue.stream());
}

}  // namespace gemmlib
