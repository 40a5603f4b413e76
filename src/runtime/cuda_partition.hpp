// Keeps a stream's kernels off some multiprocessors, with a green context. A cluster needs its
// multiprocessors side by side, so launching fewer blocks would not leave it room.
#pragma once

#include <optional>

#include "src/runtime/backend.hpp"

namespace gemmlib {

// Nothing if the driver is older than CUDA 12.5, or cannot divide this device.
std::optional<ConfinedStream> create_confined_stream(int device, int spared);

}  // namespace gemmlib
