// Stands in for cuda_backend.cpp in a build with GPU_TARGET=none.
#include "src/runtime/backend.hpp"

namespace gemmlib {

Backend* cuda_backend() {
    return nullptr;
}

void push_profiler_range(const char* /*name*/) noexcept {}
void pop_profiler_range() noexcept {}

}  // namespace gemmlib
