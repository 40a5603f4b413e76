// Handlers for level-1 BLAS. As in the reference, a length under 1 is no error and does nothing.
#pragma once

#include "src/api/call.hpp"
#include "src/blas/entries.hpp"
#include "src/host/rotations.hpp"

namespace gemmlib::api {

// An input's increment may be zero, which repeats one entry.
template <class T>
Strided<T> blas1_vector(magma_int_t n, Arg<T*> x, Int inc) {
    if (n <= 0) return {};
    return std::is_const_v<T> && inc.value == 0 ? Strided<T>{array(x), n, 1, 0, 0}
                                                : vector(n, x, inc);
}

// The routines of one vector take a negative increment for an empty vector.
template <class T>
Strided<T> forward_vector(magma_int_t n, Arg<T*> x, Int inc) {
    return blas1_vector(inc.value > 0 ? n : 0, x, inc);
}

template <int kSign, Scalar T>
magma_int_t find_extreme(magma_int_t n, Arg<const T*> x, Int incx, Queue& queue) {
    const Strided<const T> entries = forward_vector(n, x, incx);
    return entries.rows == 0 ? 0
                             : static_cast<magma_int_t>(
                                   reduce<T>(queue, FindExtreme<T>{entries, kSign}).index + 1);
}

template <Scalar T>
Real<T> asum(magma_int_t n, Arg<const T*> x, Int incx, Queue& queue) {
    return static_cast<Real<T>>(reduce<T>(queue, SumOfSizes<T>{forward_vector(n, x, incx)}).sum.re);
}

template <Scalar T>
Real<T> nrm2(magma_int_t n, Arg<const T*> x, Int incx, Queue& queue) {
    return static_cast<Real<T>>(
        reduce<T>(queue, SumOfSquares<T>{{blas1_vector(n, x, incx)}}).root());
}

template <Op kOp, Scalar T>
T dot(magma_int_t n, Arg<const T*> x, Int incx, Arg<const T*> y, Int incy, Queue& queue) {
    return convert<T>(reduce<T>(queue, Dot<T>{blas1_vector(n, x, incx), blas1_vector(n, y, incy),
                                              kOp == Op::adjoint})
                          .sum);
}

template <Scalar T>
void axpy(magma_int_t n, T alpha, Arg<const T*> x, Int incx, Arg<T*> y, Int incy, Queue& queue) {
    if (alpha == T(0)) return;
    const Term<T> added{blas1_vector(n, x, incx), alpha};
    const Strided<T> target = blas1_vector(n, y, incy);
    apply(queue, Combine<T>{target, added, {target}});
}

template <Scalar T>
void copy(magma_int_t n, Arg<const T*> x, Int incx, Arg<T*> y, Int incy, Queue& queue) {
    const Term<T> source{blas1_vector(n, x, incx)};
    apply(queue, Combine<T>{blas1_vector(n, y, incy), source});
}

// Zero multiplies like any other factor, so NaN stays NaN.
template <Scalar T, class Factor = T>
void scal(magma_int_t n, Factor alpha, Arg<T*> x, Int incx, Queue& queue) {
    const Strided<T> target = forward_vector(n, x, incx);
    apply(queue, Combine<T>{target, {target, alpha}});
}

template <Scalar T>
void swap(magma_int_t n, Arg<T*> x, Int incx, Arg<T*> y, Int incy, Queue& queue) {
    apply(queue, Rotate<T>{blas1_vector(n, x, incx), blas1_vector(n, y, incy), {}, true});
}

template <Scalar T, class Sine = T>
void rot(magma_int_t n, Arg<T*> x, Int incx, Arg<T*> y, Int incy, Real<T> c, Sine s, Queue& queue) {
    apply(queue,
          Rotate<T>{blas1_vector(n, x, incx), blas1_vector(n, y, incy), {c, s, -conj(s), c}});
}

template <Scalar T>
void rotm(magma_int_t n, Arg<T*> x, Int incx, Arg<T*> y, Int incy, Arg<const T*> param,
          Queue& queue) {
    Rotate<T> rotation{blas1_vector(n, x, incx), blas1_vector(n, y, incy), {}};
    // After the flag come h11, h21, h12 and h22; the flag says which are implied.
    const T* p = array(param);
    if (p[0] == -2) return;
    rotation.h = p[0] < 0    ? std::array{p[1], p[3], p[2], p[4]}
                 : p[0] == 0 ? std::array<T, 4>{1, p[3], p[2], 1}
                             : std::array<T, 4>{p[1], 1, -1, p[4]};
    apply(queue, rotation);
}

template <Scalar T>
void rotg(Arg<T*> a, Arg<T*> b, Arg<Real<T>*> c, Arg<T*> s, Queue& /*queue*/) {
    std::apply(host::rotg<T>,
               std::tuple<T&, T&, Real<T>&, T&>{*array(a), *array(b), *array(c), *array(s)});
}

template <Scalar T>
void rotmg(Arg<T*> d1, Arg<T*> d2, Arg<T*> x1, Arg<const T*> y1, Arg<T*> param, Queue& /*queue*/) {
    std::apply(for_type<T>(cblas_srotmg, cblas_drotmg),
               std::tuple{array(d1), array(d2), array(x1), *array(y1), array(param)});
}

}  // namespace gemmlib::api
