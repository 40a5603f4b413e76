// The one way to start a kernel, and the one way to reach its dynamic shared memory.
#pragma once

#include <cuda_runtime.h>

#include <atomic>

#include "src/runtime/cuda_check.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

struct Grid {
    Index blocks;
    int threads;
    int shared_bytes = 0;
};

template <auto kKernel, class... Args>
void launch(Queue& queue, Grid grid, const Args&... args) {
    // More than 48 KiB must be asked for, once for each kernel on each device. Such a kernel always
    // takes the same amount.
    static std::atomic<std::uint64_t> devices_asked = 0;
    const std::uint64_t device = std::uint64_t{1} << queue.device.index;
    if (grid.shared_bytes > 48 * 1024 && (devices_asked & device) == 0) {
        check(cudaFuncSetAttribute(kKernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                   grid.shared_bytes),
              "reserve shared memory");
        devices_asked |= device;
    }
    cudaLaunchConfig_t config{};
    config.gridDim = dim3(static_cast<unsigned>(grid.blocks));
    config.blockDim = dim3(grid.threads);
    config.dynamicSmemBytes = grid.shared_bytes;
    config.stream = queue.stream();
    check(cudaLaunchKernelEx(&config, kKernel, args...), "launch a kernel");
}

template <int kSet>
__global__ void probe_kernel() {}

// Throws if a kernel set, named by its least capability, has no code that the current device can
// run.
template <int kSet>
void require_code_of(const DeviceInfo& device) {
    cudaFuncAttributes attributes{};
    const std::string action = concat("run this build's kernels on ", device.name,
                                      " (it needs GPU_TARGET=sm_", device.capability, ")");
    check(cudaFuncGetAttributes(&attributes, probe_kernel<kSet>), action.c_str());
}

__device__ inline std::byte* shared_memory() {
    extern __shared__ __align__(1024) std::byte dynamic_shared[];
    return dynamic_shared;
}

}  // namespace gemmlib
