#pragma once

#include "kernels/common/pack.cuh"

namespace gemmlib::generic {

// The hardware's single-precision root is off by two units, which one Newton step mends.
template <class R>
__device__ R inverse_root(R x) {
    const R root = rsqrt(x);
    return sizeof(R) == 8 ? root : root + root * (R(0.5) - x * root * (root / 2));
}

}  // namespace gemmlib::generic
