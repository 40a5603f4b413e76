// The one way to start a kernel, and the one way to reach its dynamic shared memory.
#pragma once

#include <cuda_runtime.h>

#include <atomic>

#include "src/runtime/cuda_check.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

// A cooperative grid's blocks all run at once, so they may wait for each other. So do a cluster's.
enum class Blocks { independent, cooperative, one_cluster };

struct Grid {
    Index blocks;
    int threads;
    int shared_bytes = 0;
    Blocks run = Blocks::independent;
};

template <auto kKernel, class... Args>
void launch(Queue& queue, Grid grid, const Args&... args) {
    // More than 48 KiB, or than 8 blocks in a cluster, must be asked for, once for each kernel on
    // each device.
    static std::atomic<std::uint64_t> devices_asked = 0;
    const std::uint64_t device = std::uint64_t{1} << queue.device.index;
    const bool is_cluster = grid.run == Blocks::one_cluster;
    if ((grid.shared_bytes > 48 * 1024 || is_cluster) && (devices_asked & device) == 0) {
        if (is_cluster) {
            check(cudaFuncSetAttribute(kKernel, cudaFuncAttributeNonPortableClusterSizeAllowed, 1),
                  "allow large clusters");
        }
        check(cudaFuncSetAttribute(kKernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                   queue.info.shared_bytes),
              "reserve shared memory");
        devices_asked |= device;
    }
    cudaLaunchConfig_t config{};
    config.gridDim = dim3(static_cast<unsigned>(grid.blocks));
    config.blockDim = dim3(grid.threads);
    config.dynamicSmemBytes = grid.shared_bytes;
    config.stream = queue.stream();
    cudaLaunchAttribute attribute{};
    if (is_cluster) {
        attribute.id = cudaLaunchAttributeClusterDimension;
        attribute.val.clusterDim = {config.gridDim.x, 1, 1};
    } else {
        attribute.id = cudaLaunchAttributeCooperative;
        attribute.val.cooperative = 1;
    }
    config.attrs = &attribute;
    config.numAttrs = grid.run == Blocks::independent ? 0 : 1;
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
