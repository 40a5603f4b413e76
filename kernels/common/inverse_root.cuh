#pragma once

#include <limits>

#include "kernels/common/arch/roots.cuh"
#include "src/core/reciprocal.hpp"

namespace gemmlib {

// The hardware's single-precision root is off by two units, which one Newton step mends.
template <class R>
__device__ R inverse_root(R x) {
    const R root = rsqrt(x);
    return sizeof(R) == 8 ? root : root + root * (R(0.5) - x * root * (root / 2));
}

// The same without a branch, for a finite and normal x.
template <class R>
__device__ R quick_inverse_root(R x) {
    const R root = rough_inverse_root(x);
    const R error = std::fma(-x * root, root, R(1));
    return std::fma(root * error, sizeof(R) == 8 ? std::fma(error, R(0.375), R(0.5)) : R(0.5),
                    root);
}

// The root of a Cholesky pivot, and division by it. Both are exact if they can be, so that a
// singular matrix meets an exact zero. A pivot that is not positive gives NaN.
template <class R>
struct alignas(2 * sizeof(R)) PivotRoot {
    R reciprocal;
    R divisor;  // the root, but 0 for an infinite pivot, which LAPACK accepts

    // Only for an ordinary pivot.
    __device__ static PivotRoot quickly(R pivot) { return from(pivot, quick_inverse_root(pivot)); }
    __device__ static bool is_ordinary(R pivot) {
        return pivot >= std::numeric_limits<R>::min() && pivot <= std::numeric_limits<R>::max();
    }

    __device__ static PivotRoot of(R pivot) {
        return from(std::fmin(pivot, std::numeric_limits<R>::max()), rsqrt(pivot));
    }

    __device__ static PivotRoot from(R finite, R reciprocal) {
        const R rough = finite * reciprocal;
        return {reciprocal, std::fma(std::fma(-rough, rough, finite), reciprocal / 2, rough)};
    }

    __device__ static PivotRoot from_value(R root) {
        const bool is_infinite = root > std::numeric_limits<R>::max();
        return {is_infinite ? 0 : quick_reciprocal(root), is_infinite ? 0 : root};
    }

    template <class T>
    [[nodiscard]] __device__ T divide(T x) const {
        return refined_quotient(x, divisor, reciprocal);
    }
};

}  // namespace gemmlib
