// Words that other blocks write while this one runs.
#pragma once

#include "kernels/common/pack.cuh"

namespace gemmlib {

// Past the multiprocessor's cache, in one access. Each word is whole, but a pair need not be.
template <int kCount>
__device__ Pack<std::uint64_t, kCount> load_volatile(const std::uint64_t* source) {
    const volatile std::uint64_t* const words = source;
    if constexpr (kCount == 1) {
        return {{words[0]}};
    } else {
#ifdef __CUDA_ARCH__
        Pack<std::uint64_t, 2> pair;
        asm volatile("ld.relaxed.gpu.global.v2.u64 {%0, %1}, [%2];"
                     : "=l"(pair.at[0]), "=l"(pair.at[1])
                     : "l"(source)
                     : "memory");
        return pair;
#else
        return {{words[0], words[1]}};
#endif
    }
}

template <int kCount>
__device__ void store_volatile(std::uint64_t* target, Pack<std::uint64_t, kCount> pack) {
#ifdef __CUDA_ARCH__
    if constexpr (kCount == 2) {
        asm volatile("st.relaxed.gpu.global.v2.u64 [%0], {%1, %2};" ::"l"(target), "l"(pack.at[0]),
                     "l"(pack.at[1])
                     : "memory");
        return;
    }
#endif
    volatile std::uint64_t* const words = target;
    for (int i = 0; i < kCount; ++i) words[i] = pack.at[i];
}

// What was written before a release may be read after the acquire that sees it. They cost less than
// __threadfence, which also puts all fences in one order.
__device__ inline void store_release(int* flag, int value) {
#ifdef __CUDA_ARCH__
    asm volatile("st.release.gpu.global.s32 [%0], %1;" ::"l"(flag), "r"(value) : "memory");
#else
    *static_cast<volatile int*>(flag) = value;
#endif
}

__device__ inline int load_acquire(const int* flag) {
#ifdef __CUDA_ARCH__
    int value = 0;
    asm volatile("ld.acquire.gpu.global.s32 %0, [%1];" : "=r"(value) : "l"(flag) : "memory");
    return value;
#else
    return *static_cast<const volatile int*>(flag);
#endif
}

}  // namespace gemmlib
