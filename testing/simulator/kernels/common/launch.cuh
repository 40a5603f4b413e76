// Stands in for the launch helper, and for what nvcc provides, so that the portable kernels' own
// source compiles for the host.
#pragma once

#include <atomic>
#include <bit>

#include "src/core/error.hpp"
#include "src/runtime/queue.hpp"
#include "testing/simulator/fibers.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier)
#define __global__
#define __device__
#define __grid_constant__
#define __launch_bounds__(...)
#define __builtin_assume(condition)

namespace gemmlib {

using simulator::blockDim;
using simulator::blockIdx;
using simulator::gridDim;
using simulator::shared_memory;
using simulator::threadIdx;

inline void __syncthreads() {
    simulator::wait_for_block();
}

inline int __popc(unsigned bits) {
    return std::popcount(bits);
}

inline int __clz(unsigned bits) {
    return std::countl_zero(bits);
}

inline unsigned __byte_perm(unsigned low, unsigned high, unsigned choices) {
    const auto bytes = std::bit_cast<std::array<std::uint8_t, 8>>(std::array{low, high});
    return std::bit_cast<unsigned>(std::array{bytes[choices & 7], bytes[choices >> 4 & 7],
                                              bytes[choices >> 8 & 7], bytes[choices >> 12 & 7]});
}

inline void __threadfence() {}
inline void await_earlier_kernel() {}
inline void let_next_kernel_start() {}

inline int __shfl_sync(unsigned /*lanes*/, int value, int source, int width) {
    return simulator::gather_warp(value)[threadIdx.x % 32 / width * width + source % width];
}

inline void __syncwarp() {
    simulator::gather_warp(0);
}

inline unsigned __ballot_sync(unsigned /*lanes*/, bool condition) {
    unsigned lanes = 0;
    for (int lane = 0; const int vote : simulator::gather_warp(condition ? 1 : 0))
        lanes |= unsigned(vote) << lane++;
    return lanes;
}

inline int __all_sync(unsigned /*lanes*/, bool condition) {
    return std::ranges::count(simulator::gather_warp(condition ? 1 : 0), 0) == 0 ? 1 : 0;
}

std::size_t __cvta_generic_to_shared(const void*);
// NOLINTEND(bugprone-reserved-identifier)

// A launch runs on one host thread, so its atomics need no more than this.
template <class T>
T atomicAdd(T* target, std::type_identity_t<T> value) {
    return std::exchange(*target, *target + value);
}

template <class R>
R rsqrt(R x) {
    return 1 / std::sqrt(x);
}

using simulator::Blocks;
using simulator::Grid;

constexpr Grid starting_early(Grid grid) {
    return grid;
}

template <auto kKernel, class... Args>
void launch(Queue& queue, Grid grid, const Args&... args) {
    if (queue.backend().current_device() != queue.device.index)
        throw Error(MAGMA_ERR_UNKNOWN, "the queue's device is not the current one");
    simulator::run_grid(grid, [&] { kKernel(args...); });
}

template <int kSet>
void require_code_of(DeviceInfo& /*device*/) {}

}  // namespace gemmlib
