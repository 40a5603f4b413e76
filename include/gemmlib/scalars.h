/* The complex and half-precision types, and MAGMA's macros for arithmetic in C. */
#ifndef GEMMLIB_SCALARS_H
#define GEMMLIB_SCALARS_H

#include <math.h>

#ifdef __CUDACC__
#define GEMMLIB_HOST_DEVICE __host__ __device__
#else
#define GEMMLIB_HOST_DEVICE
#endif
#define GEMMLIB_INLINE GEMMLIB_HOST_DEVICE static inline

/* Where CUDA's headers are on the include path the types are CUDA's own, as in MAGMA, so arrays
   pass to cuBLAS without a cast. Elsewhere they are look-alikes with the same layout. */
#if defined(__has_include) && !defined(GEMMLIB_NO_CUDA_HEADERS)
#if __has_include(<cuComplex.h>)
#define GEMMLIB_CUDA_TYPES
#endif
#endif

#ifdef GEMMLIB_CUDA_TYPES
#include <cuComplex.h>
typedef cuFloatComplex magmaFloatComplex;
typedef cuDoubleComplex magmaDoubleComplex;
#else
typedef struct {
    float x, y;
} magmaFloatComplex;
typedef struct {
    double x, y;
} magmaDoubleComplex;
#endif

#if defined(GEMMLIB_CUDA_TYPES) && defined(__cplusplus)
#include <cuda_fp16.h>
typedef __half magmaHalf;
#else
typedef short magmaHalf; /* the bits of an IEEE binary16 number */
#endif

GEMMLIB_INLINE magmaDoubleComplex gemmlib_zmake(double re, double im) {
    magmaDoubleComplex z = {re, im};
    return z;
}
GEMMLIB_INLINE magmaDoubleComplex gemmlib_zadd(magmaDoubleComplex a, magmaDoubleComplex b) {
    return gemmlib_zmake(a.x + b.x, a.y + b.y);
}
GEMMLIB_INLINE magmaDoubleComplex gemmlib_zmul(magmaDoubleComplex a, magmaDoubleComplex b) {
    return gemmlib_zmake(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
GEMMLIB_INLINE magmaDoubleComplex gemmlib_zflip(magmaDoubleComplex a, double re, double im) {
    return gemmlib_zmake(a.x * re, a.y * im);
}
GEMMLIB_INLINE double gemmlib_zabs(magmaDoubleComplex a) {
    return hypot(a.x, a.y);
}
/* Dividing by |b| twice keeps |b|^2 from overflowing. */
GEMMLIB_INLINE magmaDoubleComplex gemmlib_zdiv(magmaDoubleComplex a, magmaDoubleComplex b) {
    const double size = gemmlib_zabs(b);
    const magmaDoubleComplex turned = gemmlib_zmul(a, gemmlib_zmake(b.x / size, -b.y / size));
    return gemmlib_zmake(turned.x / size, turned.y / size);
}

GEMMLIB_INLINE magmaFloatComplex gemmlib_cmake(float re, float im) {
    magmaFloatComplex c = {re, im};
    return c;
}
GEMMLIB_INLINE magmaFloatComplex gemmlib_cadd(magmaFloatComplex a, magmaFloatComplex b) {
    return gemmlib_cmake(a.x + b.x, a.y + b.y);
}
GEMMLIB_INLINE magmaFloatComplex gemmlib_cmul(magmaFloatComplex a, magmaFloatComplex b) {
    return gemmlib_cmake(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
GEMMLIB_INLINE magmaFloatComplex gemmlib_cflip(magmaFloatComplex a, float re, float im) {
    return gemmlib_cmake(a.x * re, a.y * im);
}
GEMMLIB_INLINE float gemmlib_cabs(magmaFloatComplex a) {
    return hypotf(a.x, a.y);
}
GEMMLIB_INLINE magmaFloatComplex gemmlib_cdiv(magmaFloatComplex a, magmaFloatComplex b) {
    const float size = gemmlib_cabs(b);
    const magmaFloatComplex turned = gemmlib_cmul(a, gemmlib_cmake(b.x / size, -b.y / size));
    return gemmlib_cmake(turned.x / size, turned.y / size);
}

#define MAGMA_Z_MAKE(r, i) gemmlib_zmake(r, i)
#define MAGMA_Z_REAL(a) ((a).x)
#define MAGMA_Z_IMAG(a) ((a).y)
#define MAGMA_Z_ADD(a, b) gemmlib_zadd(a, b)
#define MAGMA_Z_SUB(a, b) gemmlib_zadd(a, MAGMA_Z_NEGATE(b))
#define MAGMA_Z_MUL(a, b) gemmlib_zmul(a, b)
#define MAGMA_Z_DIV(a, b) gemmlib_zdiv(a, b)
#define MAGMA_Z_ABS(a) gemmlib_zabs(a)
#define MAGMA_Z_ABS1(a) (fabs((a).x) + fabs((a).y))
#define MAGMA_Z_CONJ(a) gemmlib_zflip(a, 1, -1)
#define MAGMA_Z_NEGATE(a) gemmlib_zflip(a, -1, -1)
#define MAGMA_Z_EQUAL(a, b) ((a).x == (b).x && (a).y == (b).y)
#define MAGMA_Z_ZERO MAGMA_Z_MAKE(0, 0)
#define MAGMA_Z_ONE MAGMA_Z_MAKE(1, 0)
#define MAGMA_Z_HALF MAGMA_Z_MAKE(0.5, 0)
#define MAGMA_Z_NEG_ONE MAGMA_Z_MAKE(-1, 0)
#define MAGMA_Z_NEG_HALF MAGMA_Z_MAKE(-0.5, 0)
#define magmaCfma(a, b, c) gemmlib_zadd(gemmlib_zmul(a, b), c)

#define MAGMA_C_MAKE(r, i) gemmlib_cmake(r, i)
#define MAGMA_C_REAL(a) ((a).x)
#define MAGMA_C_IMAG(a) ((a).y)
#define MAGMA_C_ADD(a, b) gemmlib_cadd(a, b)
#define MAGMA_C_SUB(a, b) gemmlib_cadd(a, MAGMA_C_NEGATE(b))
#define MAGMA_C_MUL(a, b) gemmlib_cmul(a, b)
#define MAGMA_C_DIV(a, b) gemmlib_cdiv(a, b)
#define MAGMA_C_ABS(a) gemmlib_cabs(a)
#define MAGMA_C_ABS1(a) (fabsf((a).x) + fabsf((a).y))
#define MAGMA_C_CONJ(a) gemmlib_cflip(a, 1, -1)
#define MAGMA_C_NEGATE(a) gemmlib_cflip(a, -1, -1)
#define MAGMA_C_EQUAL(a, b) MAGMA_Z_EQUAL(a, b)
#define MAGMA_C_ZERO MAGMA_C_MAKE(0, 0)
#define MAGMA_C_ONE MAGMA_C_MAKE(1, 0)
#define MAGMA_C_HALF MAGMA_C_MAKE(0.5F, 0)
#define MAGMA_C_NEG_ONE MAGMA_C_MAKE(-1, 0)
#define MAGMA_C_NEG_HALF MAGMA_C_MAKE(-0.5F, 0)
#define magmaCfmaf(a, b, c) gemmlib_cadd(gemmlib_cmul(a, b), c)

#define MAGMA_D_MAKE(r, i) (r)
#define MAGMA_D_REAL(a) (a)
#define MAGMA_D_IMAG(a) (0.0)
#define MAGMA_D_ADD(a, b) ((a) + (b))
#define MAGMA_D_SUB(a, b) ((a) - (b))
#define MAGMA_D_MUL(a, b) ((a) * (b))
#define MAGMA_D_DIV(a, b) ((a) / (b))
#define MAGMA_D_ABS(a) fabs(a)
#define MAGMA_D_ABS1(a) fabs(a)
#define MAGMA_D_CONJ(a) (a)
#define MAGMA_D_NEGATE(a) (-(a))
#define MAGMA_D_EQUAL(a, b) ((a) == (b))
#define MAGMA_D_ZERO (0.0)
#define MAGMA_D_ONE (1.0)
#define MAGMA_D_HALF (0.5)
#define MAGMA_D_NEG_ONE (-1.0)
#define MAGMA_D_NEG_HALF (-0.5)

#define MAGMA_S_MAKE MAGMA_D_MAKE
#define MAGMA_S_REAL MAGMA_D_REAL
#define MAGMA_S_IMAG(a) (0.0F)
#define MAGMA_S_ADD MAGMA_D_ADD
#define MAGMA_S_SUB MAGMA_D_SUB
#define MAGMA_S_MUL MAGMA_D_MUL
#define MAGMA_S_DIV MAGMA_D_DIV
#define MAGMA_S_ABS(a) fabsf(a)
#define MAGMA_S_ABS1(a) fabsf(a)
#define MAGMA_S_CONJ MAGMA_D_CONJ
#define MAGMA_S_NEGATE MAGMA_D_NEGATE
#define MAGMA_S_EQUAL MAGMA_D_EQUAL
#define MAGMA_S_ZERO (0.0F)
#define MAGMA_S_ONE (1.0F)
#define MAGMA_S_HALF (0.5F)
#define MAGMA_S_NEG_ONE (-1.0F)
#define MAGMA_S_NEG_HALF (-0.5F)

#ifndef CBLAS_SADDR
#define CBLAS_SADDR(a) (&(a))
#endif

GEMMLIB_INLINE float magma_ssqrt(float x) {
    return sqrtf(x);
}
GEMMLIB_INLINE double magma_dsqrt(double x) {
    return sqrt(x);
}

#endif
