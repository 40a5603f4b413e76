// Wrappers for the special instructions of the portable kernels, each marked with the first
// architecture that has it.
#pragma once

#include <cstdint>

#include "kernels/common/launch.cuh"

namespace gemmlib {

__device__ inline std::uint32_t shared_address(const void* pointer) {
    return static_cast<std::uint32_t>(__cvta_generic_to_shared(pointer));
}

__device__ inline void prefetch_to_l2([[maybe_unused]] const void* pointer) {
#ifdef __CUDA_ARCH__
    asm volatile("prefetch.global.L2 [%0];" ::"l"(pointer));
#endif
}

// Hides where a pointer came from, so that the compiler keeps it instead of what it was made of.
__device__ inline void keep_as_one_value([[maybe_unused]] const std::byte*& pointer) {
#ifdef __CUDA_ARCH__
    asm("" : "+l"(pointer));
#endif
}
__device__ inline void keep_as_one_value([[maybe_unused]] int& offset) {
#ifdef __CUDA_ARCH__
    asm("" : "+r"(offset));
#endif
}

// sm_80: starts copying kBytes to shared memory, or zeros if `skip`. Only 16 can bypass L1.
template <int kBytes, bool kBypassesL1 = kBytes == 16>
__device__ void copy_async(void* target, const void* source, bool skip) {
    if constexpr (kBypassesL1) {
        asm volatile(
            "{ .reg .pred p; setp.ne.b32 p, %2, 0;"
            "  cp.async.cg.shared.global.L2::128B [%0], [%1], 16, p; }" ::"r"(
                shared_address(target)),
            "l"(source), "r"(int{skip}));
    } else {
        asm volatile(
            "{ .reg .pred p; setp.ne.b32 p, %2, 0;"
            "  cp.async.ca.shared.global.L2::128B [%0], [%1], %3, p; }" ::"r"(
                shared_address(target)),
            "l"(source), "r"(int{skip}), "n"(kBytes));
    }
}

// sm_80: closes a group of this thread's copies.
__device__ inline void commit_copies() {
    asm volatile("cp.async.commit_group;" ::: "memory");
}

// sm_80: waits until all but this thread's newest kPending groups have arrived.
template <int kPending>
__device__ void wait_for_copies() {
    asm volatile("cp.async.wait_group %0;" ::"n"(kPending) : "memory");
}

// On any card, but only sm_80 goes on meanwhile. It passes through L1, where other blocks find it.
template <class T>
__device__ void copy_to_shared(T* target, const T* source) {
#if __CUDA_ARCH__ >= 800
    copy_async<sizeof(T), false>(target, source, false);
#else
    *target = *source;
#endif
}

// Waits for all of this thread's copies.
__device__ inline void await_copies() {
#if __CUDA_ARCH__ >= 800
    commit_copies();
    wait_for_copies<0>();
#endif
}

// D += A B in FP64 across a warp, 16 x 8 x 8. With g = lane / 4 and t = lane % 4, a lane holds
// A(g + 8 i, t + 4 p) as a[i + 2 p], B(t + 4 p, g) as b[p], and D(g + 8 i, 2 t + j) as d[2 i + j].

// sm_80: as four m8n8k4 instructions.
struct MmaF64Quartered {
    __device__ static void run(double (&d)[4], const double (&a)[4], const double (&b)[2]) {
#pragma unroll
        for (int e = 0; e < 4; ++e) {
            asm volatile(
                "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"
                : "+d"(d[e % 2 * 2]), "+d"(d[e % 2 * 2 + 1])
                : "d"(a[e]), "d"(b[e / 2]));
        }
    }
};

// sm_90: as one m16n8k8 instruction, which has twice that rate there.
struct MmaF64Whole {
    __device__ static void run(double (&d)[4], const double (&a)[4], const double (&b)[2]) {
        asm volatile(
            "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64"
            " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
            : "+d"(d[0]), "+d"(d[1]), "+d"(d[2]), "+d"(d[3])
            : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(b[0]), "d"(b[1]));
    }
};

}  // namespace gemmlib
