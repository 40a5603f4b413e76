// Gives the library two small "GPUs" in host memory, on which it picks the generic target.
#include "src/runtime/backend.hpp"

namespace gemmlib {

Backend* cuda_backend() {
    static Backend* const backend =
        make_host_backend({"simulated GPU", 75, 2, 64 << 10, 0.5, std::size_t{8} << 30}, 2);
    return backend;
}

void push_profiler_range(const char* /*name*/) noexcept {}
void pop_profiler_range() noexcept {}

}  // namespace gemmlib
