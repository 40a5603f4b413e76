/* C++ operators on the complex types. Opt-in, since a program may define its own. */
#ifndef GEMMLIB_OPERATORS_H
#define GEMMLIB_OPERATORS_H

#include "scalars.h"

#ifdef __cplusplus
#include <type_traits>

namespace gemmlib_operators {

// Complex is the type of `A op B`, where one side is complex and the other is the same or real.
template <class A, class B, class = void>
struct Result {};
template <class Z>
using IfComplex = typename std::enable_if<std::is_same<Z, magmaFloatComplex>::value ||
                                          std::is_same<Z, magmaDoubleComplex>::value>::type;
template <class R, class Z>
using IfMixed = typename std::enable_if<std::is_arithmetic<R>::value, IfComplex<Z>>::type;
template <class Z>
struct Result<Z, Z, IfComplex<Z>> {
    typedef Z Complex;
};
template <class Z, class R>
struct Result<Z, R, IfMixed<R, Z>> {
    typedef Z Complex;
};
template <class R, class Z>
struct Result<R, Z, IfMixed<R, Z>> {
    typedef Z Complex;
};

template <class Z>
GEMMLIB_INLINE Z promote(Z a) {
    return a;
}
template <class Z, class R, class = IfMixed<R, Z>>
GEMMLIB_INLINE Z promote(R a) {
    Z z = {static_cast<decltype(z.x)>(a), 0};
    return z;
}

GEMMLIB_INLINE magmaFloatComplex divide(magmaFloatComplex a, magmaFloatComplex b) {
    return MAGMA_C_DIV(a, b);
}
GEMMLIB_INLINE magmaDoubleComplex divide(magmaDoubleComplex a, magmaDoubleComplex b) {
    return MAGMA_Z_DIV(a, b);
}

}  // namespace gemmlib_operators

template <class Z, class = gemmlib_operators::IfComplex<Z>>
GEMMLIB_INLINE Z operator-(Z a) {
    return Z{-a.x, -a.y};
}
template <class A, class B, class Z = typename gemmlib_operators::Result<A, B>::Complex>
GEMMLIB_INLINE Z operator+(A a, B b) {
    const Z p = gemmlib_operators::promote<Z>(a);
    const Z q = gemmlib_operators::promote<Z>(b);
    return Z{p.x + q.x, p.y + q.y};
}
template <class A, class B, class Z = typename gemmlib_operators::Result<A, B>::Complex>
GEMMLIB_INLINE Z operator-(A a, B b) {
    return a + -gemmlib_operators::promote<Z>(b);
}
template <class A, class B, class Z = typename gemmlib_operators::Result<A, B>::Complex>
GEMMLIB_INLINE Z operator*(A a, B b) {
    const Z p = gemmlib_operators::promote<Z>(a);
    const Z q = gemmlib_operators::promote<Z>(b);
    return Z{p.x * q.x - p.y * q.y, p.x * q.y + p.y * q.x};
}
template <class A, class B, class Z = typename gemmlib_operators::Result<A, B>::Complex>
GEMMLIB_INLINE Z operator/(A a, B b) {
    using gemmlib_operators::promote;
    return gemmlib_operators::divide(promote<Z>(a), promote<Z>(b));
}
template <class A, class B, class Z = typename gemmlib_operators::Result<A, B>::Complex>
GEMMLIB_INLINE bool operator==(A a, B b) {
    using gemmlib_operators::promote;
    return MAGMA_Z_EQUAL(promote<Z>(a), promote<Z>(b));
}
template <class A, class B, class Z = typename gemmlib_operators::Result<A, B>::Complex>
GEMMLIB_INLINE bool operator!=(A a, B b) {
    return !(a == b);
}
template <class Z, class B, class = typename gemmlib_operators::Result<Z, B>::Complex>
GEMMLIB_INLINE Z& operator+=(Z& a, B b) {
    return a = a + b;
}
template <class Z, class B, class = typename gemmlib_operators::Result<Z, B>::Complex>
GEMMLIB_INLINE Z& operator-=(Z& a, B b) {
    return a = a - b;
}
template <class Z, class B, class = typename gemmlib_operators::Result<Z, B>::Complex>
GEMMLIB_INLINE Z& operator*=(Z& a, B b) {
    return a = a * b;
}
template <class Z, class B, class = typename gemmlib_operators::Result<Z, B>::Complex>
GEMMLIB_INLINE Z& operator/=(Z& a, B b) {
    return a = a / b;
}

// clang-format off
GEMMLIB_INLINE float real(float a) { return a; }
GEMMLIB_INLINE double real(double a) { return a; }
GEMMLIB_INLINE float real(magmaFloatComplex a) { return a.x; }
GEMMLIB_INLINE double real(magmaDoubleComplex a) { return a.x; }
GEMMLIB_INLINE float imag(float) { return 0; }
GEMMLIB_INLINE double imag(double) { return 0; }
GEMMLIB_INLINE float imag(magmaFloatComplex a) { return a.y; }
GEMMLIB_INLINE double imag(magmaDoubleComplex a) { return a.y; }
GEMMLIB_INLINE float conj(float a) { return a; }
GEMMLIB_INLINE double conj(double a) { return a; }
GEMMLIB_INLINE magmaFloatComplex conj(magmaFloatComplex a) { return MAGMA_C_CONJ(a); }
GEMMLIB_INLINE magmaDoubleComplex conj(magmaDoubleComplex a) { return MAGMA_Z_CONJ(a); }
GEMMLIB_INLINE float abs1(float a) { return fabsf(a); }
GEMMLIB_INLINE double abs1(double a) { return fabs(a); }
GEMMLIB_INLINE float abs1(magmaFloatComplex a) { return MAGMA_C_ABS1(a); }
GEMMLIB_INLINE double abs1(magmaDoubleComplex a) { return MAGMA_Z_ABS1(a); }
GEMMLIB_INLINE float fabs(magmaFloatComplex a) { return MAGMA_C_ABS(a); }
GEMMLIB_INLINE double fabs(magmaDoubleComplex a) { return MAGMA_Z_ABS(a); }
// clang-format on

#endif
#endif
