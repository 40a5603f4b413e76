// Reciprocals and quotients without the branch of a division, for x well inside the range.
#pragma once

#include "src/core/scalar.hpp"
#include "src/core/scalar_instructions.hpp"

namespace gemmlib {

#ifdef __CUDA_ARCH__
__device__ inline double quick_reciprocal(double x) {
    double r = arch::rough_reciprocal(x);
    const double error = fma(-x, r, 1.0);
    r = fma(r, fma(error, error, error), r);
    return fma(r, fma(-x, r, 1.0), r);
}

__device__ inline float quick_reciprocal(float x) {
    const float r = arch::rough_reciprocal(x);
    return fmaf(r, fmaf(-x, r, 1.0F), r);
}
#else
template <class R>
constexpr R quick_reciprocal(R x) {
    return 1 / x;
}
#endif

// A real x gets the reciprocal that LAPACK gives it, so that the same pivots cancel exactly.
template <class R>
GEMMLIB_HOST_DEVICE Complex<R> quick_reciprocal(Complex<R> x) {
    const bool is_real = x.im == 0;
    return Complex<R>(is_real ? 1 : x.re, -x.im) *
           quick_reciprocal(is_real ? x.re : squared_modulus(x));
}

// x / divisor, from a reciprocal that may be a few units off. The quotient is exact if it can be.
// One that is not finite becomes NaN.
template <Scalar T>
GEMMLIB_HOST_DEVICE T refined_quotient(T x, Real<T> divisor, Real<T> reciprocal) {
    const auto divided = [&](Real<T> part) {
        const Real<T> rough = part * reciprocal;
        return std::fma(std::fma(-rough, divisor, part), reciprocal, rough);
    };
    return make_scalar<T>(divided(real(x)), divided(imag(x)));
}

}  // namespace gemmlib
