// CUDA graph capture. It is weak, since a build without CUDA has none and skips its tests.
#pragma once

#include <functional>

#include "gemmlib/types.h"

namespace gemmlib::test {

// Captures what `work` puts on the queue. The result queues it again.
[[gnu::weak]] std::function<void()> capture(magma_queue_t queue, const std::function<void()>& work);

}  // namespace gemmlib::test
