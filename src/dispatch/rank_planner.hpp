// How a pivoted QR finds its pivots.
#pragma once

#include "src/core/device_info.hpp"
#include "src/core/scalar.hpp"

namespace gemmlib {

// Whether a plain QR comes first, since its R has the same pivots and far fewer rows to read.
bool pivots_on_triangle(Index rows, Index cols);

// The width of the blocks whose pivots come from a sketch, or 0 if classical pivots are as fast.
Index sketch_width(Index rows, Index cols);

// The threads of the block that factors a member's panel, or 0 if members have the card in turn.
Index threads_for_pivots(const DeviceInfo& device, Index rows, Index cols, Index count);

}  // namespace gemmlib
