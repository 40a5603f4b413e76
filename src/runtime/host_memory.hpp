#pragma once

#include <cstdlib>

namespace gemmlib {

// Aligned to a cache line, released by std::free, and null when memory runs out.
inline void* allocate_host(std::size_t bytes) {
    void* pointer = nullptr;
    return posix_memalign(&pointer, 64, bytes) == 0 ? pointer : nullptr;
}

}  // namespace gemmlib
