// Wrappers for the instructions of sm_90a: barriers in shared memory, the tensor copy engine (TMA)
// and the register budget. Shared memory is named by shared_address().
#pragma once

#include <cuda.h>

#include "kernels/common/arch/instructions.cuh"

namespace gemmlib {

__device__ inline void init_barrier(std::uint32_t barrier, int arrivals) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(barrier), "r"(arrivals));
}

// Makes new barriers visible to the copy engine and to the cluster.
__device__ inline void publish_barriers() {
    asm volatile("fence.mbarrier_init.release.cluster;" ::: "memory");
}

__device__ inline void arrive(std::uint32_t barrier) {
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(barrier) : "memory");
}

// Arrives at the barrier with this address in one block of the cluster.
__device__ inline void arrive_in_block(std::uint32_t barrier, int rank) {
    asm volatile(
        "{ .reg .b32 remote; mapa.shared::cluster.u32 remote, %0, %1;"
        "  mbarrier.arrive.shared::cluster.b64 _, [remote]; }" ::"r"(barrier),
        "r"(rank)
        : "memory");
}

__device__ inline void sync_cluster() {
    asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
}

// Stores 16 bytes at this address in one block of the cluster, and counts them as delivered at that
// block's barrier.
__device__ inline void send_to_block(std::uint32_t target, uint4 words, std::uint32_t barrier,
                                     int rank) {
    asm volatile(
        "{ .reg .b32 to, at; mapa.shared::cluster.u32 to, %0, %2;"
        "  mapa.shared::cluster.u32 at, %1, %2;"
        "  st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32"
        "    [to], {%3, %4, %5, %6}, [at]; }" ::"r"(target),
        "r"(barrier), "r"(rank), "r"(words.x), "r"(words.y), "r"(words.z), "r"(words.w)
        : "memory");
}

// Arrives, and holds the phase open until copies have delivered `bytes`.
__device__ inline void arrive_expecting(std::uint32_t barrier, int bytes) {
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(barrier), "r"(bytes)
                 : "memory");
}

// Waits for the end of the phase with this parity.
__device__ inline void wait_for_phase(std::uint32_t barrier, int parity) {
    asm volatile(
        "{ .reg .pred done;\n"
        "retry: mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1;\n"
        "  @!done bra retry; }" ::"r"(barrier),
        "r"(parity)
        : "memory");
}

// For so many threads of a block, in whole warps. Barrier 0 is that of __syncthreads.
__device__ inline void sync_threads(int barrier, int threads) {
    asm volatile("bar.sync %0, %1;" ::"r"(barrier), "r"(threads) : "memory");
}

// Copies a multiple of 16 bytes, between addresses that are such multiples too.
__device__ inline void copy_bytes(std::uint32_t target, const void* source, int bytes,
                                  std::uint32_t barrier) {
    asm volatile(
        "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];" ::
            "r"(target),
        "l"(source), "r"(bytes), "r"(barrier)
        : "memory");
}

// Copies the box at (x, y, z) of a tensor. What lies outside the tensor arrives as zeros.
__device__ inline void copy_box(std::uint32_t target, const CUtensorMap& map, int x, int y, int z,
                                std::uint32_t barrier) {
    asm volatile(
        "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes"
        " [%0], [%1, {%2, %3, %4}], [%5];" ::"r"(target),
        "l"(&map), "r"(x), "r"(y), "r"(z), "r"(barrier)
        : "memory");
}

// The same, to the same place and barrier in both blocks of a cluster.
__device__ inline void copy_box_to_pair(std::uint32_t target, const CUtensorMap& map, int x, int y,
                                        int z, std::uint32_t barrier) {
    asm volatile(
        "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes"
        ".multicast::cluster [%0], [%1, {%2, %3, %4}], [%5], %6;" ::"r"(target),
        "l"(&map), "r"(x), "r"(y), "r"(z), "r"(barrier), "h"(std::uint16_t{0b11})
        : "memory");
}

// A warpgroup gives up registers, or takes those given up.
template <int kRegisters>
__device__ void shrink_registers() {
    asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(kRegisters));
}

template <int kRegisters>
__device__ void grow_registers() {
    asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(kRegisters));
}

// These go to the L2 cache, and move each half of the vector whole.
__device__ inline void store_volatile(uint4* target, uint4 words) {
    asm volatile("st.volatile.global.v4.u32 [%0], {%1, %2, %3, %4};" ::"l"(target), "r"(words.x),
                 "r"(words.y), "r"(words.z), "r"(words.w)
                 : "memory");
}

__device__ inline uint4 load_volatile(const uint4* source) {
    uint4 words;
    asm volatile("ld.volatile.global.v4.u32 {%0, %1, %2, %3}, [%4];"
                 : "=r"(words.x), "=r"(words.y), "=r"(words.z), "=r"(words.w)
                 : "l"(source)
                 : "memory");
    return words;
}

}  // namespace gemmlib
