#pragma once

#include <limits>

#include "kernels/common/pack.cuh"
#include "src/core/reciprocal.hpp"

namespace gemmlib::generic {

// The hardware's single-precision root is off by two units, which one Newton step mends.
template <class R>
__device__ R inverse_root(R x) {
    const R root = rsqrt(x);
    return sizeof(R) == 8 ? root : root + root * (R(0.5) - x * root * (root / 2));
}

// The root of a Cholesky pivot, and division by it. Both are exact if they can be, so that a
// singular matrix meets an exact zero. A pivot that is not positive gives NaN.
template <class R>
struct PivotRoot {
    R reciprocal;
    R divisor;  // the root, but 0 for an infinite pivot, which LAPACK accepts

    __device__ static PivotRoot of(R pivot) {
        const R reciprocal = rsqrt(pivot);
        const R finite = std::fmin(pivot, std::numeric_limits<R>::max());
        const R rough = finite * reciprocal;
        return {reciprocal, std::fma(std::fma(-rough, rough, finite), reciprocal / 2, rough)};
    }

    [[nodiscard]] __device__ R value() const {
        return reciprocal == 0 ? std::numeric_limits<R>::infinity() : divisor;
    }
    template <class T>
    [[nodiscard]] __device__ T divide(T x) const {
        return refined_quotient(x, divisor, reciprocal);
    }
};

}  // namespace gemmlib::generic
