// The one way to start a kernel, and the one way to reach its dynamic shared memory.
#pragma once

#include <cuda_runtime.h>

#include <atomic>

#include "src/runtime/cuda/check.hpp"
#include "src/runtime/cuda/kernels.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

// A cooperative grid's blocks all run at once, so they may wait for each other. So do a cluster's.
enum class Blocks { independent, cooperative, one_cluster };

struct Grid {
    Index blocks;
    int threads;
    int shared_bytes = 0;
    Blocks run = Blocks::independent;
    bool starts_early = false;
};

// For a kernel that begins with await_earlier_kernel(), so that its launch may overlap that one's
// end.
constexpr Grid starting_early(Grid grid) {
    grid.starts_early = true;
    return grid;
}

template <auto kKernel>
inline const bool kIsListed = list_kernel(reinterpret_cast<const void*>(kKernel));

// More than 48 KiB must be asked for.
template <class Kernel>
void reserve_shared_memory(Kernel* kernel, const DeviceInfo& device) {
    check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                               device.shared_bytes),
          "reserve shared memory");
}

template <auto kKernel, class... Args>
void launch(Queue& queue, Grid grid, const Args&... args) {
    std::ignore = kIsListed<kKernel>;
    static std::atomic<std::uint64_t> reserved_since = 0;
    if (grid.shared_bytes > 48 * 1024 && reserved_since != queue.device.start_number()) {
        reserve_shared_memory(kKernel, queue.info);
        reserved_since = queue.device.start_number();
    }
    cudaLaunchConfig_t config{};
    config.gridDim = dim3(static_cast<unsigned>(grid.blocks));
    config.blockDim = dim3(grid.threads);
    config.dynamicSmemBytes = grid.shared_bytes;
    config.stream = queue.stream();
    std::array<cudaLaunchAttribute, 2> attributes{};
    config.attrs = attributes.data();
    const auto add = [&](cudaLaunchAttributeID id) -> cudaLaunchAttributeValue& {
        attributes[config.numAttrs].id = id;
        return attributes[config.numAttrs++].val;
    };
    if (grid.run == Blocks::one_cluster)
        add(cudaLaunchAttributeClusterDimension).clusterDim = {config.gridDim.x, 1, 1};
    if (grid.run == Blocks::cooperative) {
        add(cudaLaunchAttributeCooperative).cooperative = 1;
    } else if (grid.starts_early && queue.device.target.has_dependent_launch) {
        add(cudaLaunchAttributeProgrammaticStreamSerialization)
            .programmaticStreamSerializationAllowed = 1;
    }
    check(cudaLaunchKernelEx(&config, kKernel, args...), "launch a kernel");
}

template <int kSet>
__global__ void probe_kernel() {}

// Throws if a kernel set, named by its least capability, has no code that the current device can
// run.
template <int kSet>
void require_code_of(DeviceInfo& device) {
    cudaFuncAttributes attributes{};
    const std::string action = concat("run this build's kernels on ", device.name,
                                      " (it needs GPU_TARGET=sm_", device.capability, ")");
    check(cudaFuncGetAttributes(&attributes, probe_kernel<kSet>), action.c_str());
}

// Returns when the queue's earlier work is finished and visible.
__device__ inline void await_earlier_kernel() {
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

// Once every block has said so or ended, a next kernel that starts early takes its place and waits.
__device__ inline void let_next_kernel_start() {
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.launch_dependents;");
#endif
}

__device__ inline std::byte* shared_memory() {
    extern __shared__ __align__(1024) std::byte dynamic_shared[];
    return dynamic_shared;
}

}  // namespace gemmlib
