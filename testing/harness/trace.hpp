#pragma once

#include <functional>

#include "gemmlib/types.h"

namespace gemmlib::test {

// Prints what the guard did with a call's emulated products, and how much of a driver's GPU time
// had a CPU stage running beside it.
void print_trace(magma_queue_t queue, const std::function<void()>& call);

}  // namespace gemmlib::test
