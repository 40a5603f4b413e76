// The four scalar types, with arithmetic that compiles for the host and the device.
#pragma once

#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <tuple>
#include <type_traits>

#include "gemmlib/scalars.h"

namespace gemmlib {

using Index = std::int64_t;

template <std::integral I>
constexpr I ceil_div(I x, std::type_identity_t<I> y) {
    return (x + y - 1) / y;
}

template <std::integral I>
constexpr I round_up(I x, std::type_identity_t<I> y) {
    return ceil_div(x, y) * y;
}

// Aligned as its parts are, since Fortran's and C++'s host arrays promise no more.
template <class R>
struct Complex {
    R re;
    R im;

    Complex() = default;
    constexpr Complex(R real, R imaginary = 0) : re(real), im(imaginary) {}

    friend constexpr Complex operator-(Complex a) { return {-a.re, -a.im}; }
    friend constexpr Complex operator+(Complex a, Complex b) { return {a.re + b.re, a.im + b.im}; }
    friend constexpr Complex operator-(Complex a, Complex b) { return {a.re - b.re, a.im - b.im}; }
    friend constexpr Complex operator*(Complex a, R b) { return {a.re * b, a.im * b}; }
    friend constexpr Complex operator*(R a, Complex b) { return b * a; }
    friend constexpr Complex operator/(Complex a, R b) { return {a.re / b, a.im / b}; }
    friend constexpr Complex operator*(Complex a, Complex b) {
        return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
    }

    // Smith's method, which never forms |b|^2. Its sums are at most twice their larger term, so
    // halving both sides keeps them finite.
    friend GEMMLIB_HOST_DEVICE Complex operator/(Complex a, Complex b) {
        constexpr R kHalfMax = std::numeric_limits<R>::max() / 2;
        if (std::abs(b.re) < std::abs(b.im)) {
            a = {a.im, -a.re};
            b = {b.im, -b.re};
        }
        if (std::abs(b.re) > kHalfMax || std::abs(a.re) > kHalfMax || std::abs(a.im) > kHalfMax) {
            a = a * R(0.5);
            b = b * R(0.5);
        }
        const R ratio = b.im / b.re;
        return Complex{a.re + a.im * ratio, a.im - a.re * ratio} / (b.re + b.im * ratio);
    }

    friend constexpr Complex& operator+=(Complex& a, Complex b) { return a = a + b; }
    friend constexpr Complex& operator-=(Complex& a, Complex b) { return a = a - b; }
    friend constexpr Complex& operator*=(Complex& a, Complex b) { return a = a * b; }
    friend constexpr bool operator==(Complex a, Complex b) { return a.re == b.re && a.im == b.im; }
};

using ComplexFloat = Complex<float>;
using ComplexDouble = Complex<double>;

template <class T>
struct ScalarTraits {
    using Real = T;
};
template <class R>
struct ScalarTraits<Complex<R>> {
    using Real = R;
};

template <class T>
using Real = typename ScalarTraits<std::remove_const_t<T>>::Real;

template <class T>
inline constexpr bool kIsComplex = !std::is_same_v<std::remove_const_t<T>, Real<T>>;

template <class T>
inline constexpr int kParts = kIsComplex<T> ? 2 : 1;

template <class T>
concept Scalar = std::floating_point<Real<T>>;

// 0, 1, 2 and 3 for s, d, c and z: the column of a type in the capability table.
template <Scalar T>
inline constexpr int kPrecision = (kIsComplex<T> ? 2 : 0) + (sizeof(Real<T>) == 8 ? 1 : 0);

// Marks a parameter that follows the others' type, so that callers can write `1` for a scalar.
template <class T>
using Same = std::type_identity_t<T>;

// Calls visit(T{}) for s, d, c and z.
template <class Visit>
constexpr void for_each_scalar(Visit visit) {
    visit(float{});
    visit(double{});
    visit(ComplexFloat{});
    visit(ComplexDouble{});
}

// Of a routine's s, d, c and z forms, the one for T.
template <Scalar T, class... Routines>
constexpr auto for_type(Routines... routines) {
    return std::get<kPrecision<T>>(std::tuple{routines...});
}

// For explicit instantiations, which no template can write.
#define GEMMLIB_FOR_SCALARS(EACH) EACH(float) EACH(double) EACH(ComplexFloat) EACH(ComplexDouble)

template <class T>
constexpr Real<T> real(T x) {
    if constexpr (kIsComplex<T>) {
        return x.re;
    } else {
        return x;
    }
}

template <class T>
constexpr Real<T> imag([[maybe_unused]] T x) {
    if constexpr (kIsComplex<T>) {
        return x.im;
    } else {
        return 0;
    }
}

// re + i im, or just re for a real type.
template <class T>
constexpr T make_scalar(Real<T> re, [[maybe_unused]] Real<T> im) {
    if constexpr (kIsComplex<T>) {
        return {re, im};
    } else {
        return re;
    }
}

template <Scalar T>
constexpr Real<T> squared_modulus(T x) {
    return kIsComplex<T> ? real(x) * real(x) + imag(x) * imag(x) : real(x) * real(x);
}

// T in another precision.
template <class T, class R>
using WithReal = std::conditional_t<kIsComplex<T>, Complex<R>, R>;

template <class To, class From>
constexpr To convert(From x) {
    return make_scalar<To>(static_cast<Real<To>>(real(x)), static_cast<Real<To>>(imag(x)));
}

// a x. A real a scales the parts separately, so that Inf in one does not make NaN of the other.
template <class T>
constexpr T times(T a, T x) {
    return imag(a) == 0 ? x * real(a) : a * x;
}

template <class T>
constexpr T conj(T x) {
    return make_scalar<T>(real(x), -imag(x));
}

template <class T>
constexpr T conj_if(bool conjugate, T x) {
    return conjugate ? conj(x) : x;
}

// |re| + |im|: the size by which LAPACK picks pivots.
template <Scalar T>
GEMMLIB_HOST_DEVICE Real<T> abs1(T x) {
    if constexpr (kIsComplex<T>) {
        return std::abs(x.re) + std::abs(x.im);
    } else {
        return std::abs(x);
    }
}

template <Scalar T>
GEMMLIB_HOST_DEVICE Real<T> modulus(T x) {
    if constexpr (kIsComplex<T>) {
        return std::hypot(x.re, x.im);
    } else {
        return std::abs(x);
    }
}

// a b + c, ordered so that a complex one contracts to four fused operations.
template <class T>
constexpr T multiply_add(T a, T b, T c) {
    if constexpr (kIsComplex<T>) {
        return {(c.re + a.re * b.re) - a.im * b.im, (c.im + a.re * b.im) + a.im * b.re};
    } else {
        return a * b + c;
    }
}

}  // namespace gemmlib
