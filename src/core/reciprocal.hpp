// 1 / x without the branch of a division, for x well inside the range.
#pragma once

#include "src/core/reflector.hpp"

namespace gemmlib {

#ifdef __CUDA_ARCH__
__device__ inline double quick_reciprocal(double x) {
    double r = 0;
    asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(r) : "d"(x));
    const double error = fma(-x, r, 1.0);
    r = fma(r, fma(error, error, error), r);
    return fma(r, fma(-x, r, 1.0), r);
}

__device__ inline float quick_reciprocal(float x) {
    float r = 0;
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(r) : "f"(x));
    return fmaf(r, fmaf(-x, r, 1.0F), r);
}
#else
template <class R>
constexpr R quick_reciprocal(R x) {
    return 1 / x;
}
#endif

template <class R>
GEMMLIB_HOST_DEVICE Complex<R> quick_reciprocal(Complex<R> x) {
    return conj(x) * quick_reciprocal(squared_modulus(x));
}

}  // namespace gemmlib
