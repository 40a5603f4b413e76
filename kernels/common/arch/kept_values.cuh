// The compiler would work these out again at each use, from slow special registers. That shows in a
// loop that is bound by its latency.
#pragma once

#include "kernels/common/arch/instructions.cuh"
#include "kernels/common/pack.cuh"

namespace gemmlib {

template <class Layout>
__device__ Layout& shared_as() {
#ifdef __CUDA_ARCH__
    std::uint32_t address = shared_address(shared_memory());
    asm volatile("" : "+r"(address));
    __builtin_assume(address % 16 == 0);
    return *static_cast<Layout*>(__cvta_shared_to_generic(address));
#else
    return *in_shared<Layout>(0);
#endif
}

// The whole warp must make it. The shuffles hide where the numbers came from.
struct KeptThread {
    const int lane = shuffle(lane_index(), lane_index());
    const int warp = shuffle(warp_index(), 0);
    const int index = 32 * warp + lane;
};

}  // namespace gemmlib
