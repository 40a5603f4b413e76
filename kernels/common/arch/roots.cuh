// The hardware's inverse square roots, which have about 22 bits and take a subnormal for zero.
#pragma once

#include "kernels/common/launch.cuh"

namespace gemmlib {

template <class R>
__device__ R rough_inverse_root(R x) {
#ifdef __CUDA_ARCH__
    R root;
    if constexpr (sizeof(R) == 8) {
        asm("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(root) : "d"(x));
    } else {
        asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(root) : "f"(x));
    }
    return root;
#else
    return rsqrt(x);
#endif
}

}  // namespace gemmlib
