#pragma once

#include <functional>

namespace gemmlib::test {

// Traces a driver, and prints how much of its GPU time had a CPU stage running beside it.
void print_overlap(const std::function<void()>& call);

}  // namespace gemmlib::test
