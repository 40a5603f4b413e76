#include "src/runtime/cuda/kernels.hpp"

#include <mutex>
#include <vector>

#include "src/runtime/cuda/check.hpp"

namespace gemmlib {
namespace {

constexpr std::size_t kRoomForKernels = 24 << 20;

std::mutex mutex;

std::vector<const void*>& kernels() {
    static auto* const all = new std::vector<const void*>;
    return *all;
}

}  // namespace

bool list_kernel(const void* kernel) {
    const std::scoped_lock lock(mutex);
    kernels().push_back(kernel);
    return true;
}

void load_kernels() {
    std::size_t free = 0;
    std::size_t total = 0;
    check(cudaMemGetInfo(&free, &total), "query the GPU's memory");
    if (free < kRoomForKernels) check(cudaErrorMemoryAllocation, "load the kernels");
    const std::scoped_lock lock(mutex);
    for (const void* kernel : kernels()) {
        cudaFuncAttributes attributes{};
        const cudaError_t status = cudaFuncGetAttributes(&attributes, kernel);
        if (status == cudaErrorMemoryAllocation) check(status, "load the kernels");
        if (status != cudaSuccess) cudaGetLastError();
    }
}

}  // namespace gemmlib
