#pragma once

#include <limits>

#include "kernels/common/pack.cuh"

namespace gemmlib::generic {

// The hardware's single-precision root is off by two units, which one Newton step mends.
template <class R>
__device__ R inverse_root(R x) {
    const R root = rsqrt(x);
    return sizeof(R) == 8 ? root : root + root * (R(0.5) - x * root * (root / 2));
}

// What Cholesky multiplies a pivot's column by. LAPACK accepts an infinite pivot, which a factor of
// zero would turn into NaN.
template <class R>
__device__ R cholesky_scale(R pivot) {
    using Limits = std::numeric_limits<R>;
    const R scale = inverse_root(pivot);
    return pivot > Limits::max() ? Limits::min() : scale;
}

}  // namespace gemmlib::generic
