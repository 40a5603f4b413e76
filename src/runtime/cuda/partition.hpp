// Keeps a stream's kernels off some multiprocessors, with a green context. A cluster needs its
// multiprocessors side by side, so launching fewer blocks would not leave it room.
#pragma once

#include <mutex>
#include <optional>

#include "src/runtime/backend.hpp"

struct CUgreenCtx_st;

namespace gemmlib {

class Partition {
public:
    // Nothing if the toolkit or the driver is older than CUDA 12.5, or cannot divide this device.
    std::optional<ConfinedStream> create_stream(int device, int spared);
    // Until then CUDA refuses to reset the device. The streams must be gone.
    void dissolve();

private:
    std::mutex mutex_;
    CUgreenCtx_st* context_ = nullptr;
    int multiprocessors_ = 0;
};

}  // namespace gemmlib
