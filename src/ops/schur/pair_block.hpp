// The 2 x 2 blocks on the diagonal of a Hessenberg matrix or a Schur form.
#pragma once

#include "src/core/matrix.hpp"

namespace gemmlib {

template <class Form>
constexpr bool starts_pair(const Form& t, Index j) {
    return j >= 0 && j + 1 < t.rows && abs1(t(j + 1, j)) != 0;
}

// Of a standard block. The roots come first, so that nothing overflows or underflows.
template <Scalar T>
GEMMLIB_HOST_DEVICE Real<T> geometric_mean(T above, T below) {
    return std::sqrt(modulus(above)) * std::sqrt(modulus(below));
}

template <Scalar T>
constexpr Complex<Real<T>> as_complex(T x) {
    return {real(x), imag(x)};
}

// For a number whose sign matters, and which may have underflowed.
template <std::floating_point R>
GEMMLIB_HOST_DEVICE R kept_from_zero(R x) {
    return x == 0 ? std::copysign(std::numeric_limits<R>::denorm_min(), x) : x;
}

// G = [cosine -conj(sine); sine conj(cosine)]
template <Scalar T>
struct PlaneRotation {
    T cosine = 1;
    T sine = 0;

    // (x, y) = (x, y) G, or with `from_left` the column G^H (x, y).
    constexpr void rotate(T& x, T& y, bool from_left) const {
        const T first = x * conj_if(from_left, cosine) + y * conj_if(from_left, sine);
        y = y * conj_if(!from_left, cosine) - x * conj_if(!from_left, sine);
        x = first;
    }
};

// G^H [a b; c d] G in Schur form. A real block with complex eigenvalues takes LAPACK's standard
// form instead: a = d, and b c < 0.
template <Scalar T>
class PairBlock : public PlaneRotation<T> {
public:
    T a;
    T b;
    T c;
    T d;

    // Its lower left entry is not zero.
    template <class Form>
    GEMMLIB_HOST_DEVICE PairBlock(const Form& h, int first)
        : a(h(first, first)),
          b(h(first, first + 1)),
          c(h(first + 1, first)),
          d(h(first + 1, first + 1)) {
        const T gap = (a - d) * R(0.5);
        const R mean = geometric_mean(b, c);
        const R unit = std::max(std::max(abs1(gap), mean), std::numeric_limits<R>::min());
        // (gap^2 + b c) / unit^2
        const T discriminant =
            (gap / unit) * (gap / unit) + phase(b) * phase(c) * ((mean / unit) * (mean / unit));
        if (!kIsComplex<T> && real(discriminant) < 0) {
            equalize(real(gap), real(discriminant), unit);
        } else {
            const T root = square_root(discriminant);
            triangularize(real(conj(gap / unit) * root) < 0 ? gap - root * unit
                                                            : gap + root * unit);
        }
    }

    [[nodiscard]] GEMMLIB_HOST_DEVICE Complex<Real<T>> value(int which) const {
        if (c == T(0)) return as_complex(which == 0 ? a : d);
        return {real(a), which == 0 ? geometric_mean(b, c) : -geometric_mean(b, c)};
    }

    template <class Form>
    constexpr void store(Form& h, int first) const {
        h(first, first) = a;
        h(first, first + 1) = b;
        h(first + 1, first) = c;
        h(first + 1, first + 1) = d;
    }

private:
    using R = Real<T>;
    using PlaneRotation<T>::cosine;
    using PlaneRotation<T>::sine;

    GEMMLIB_HOST_DEVICE static T phase(T x) { return x == T(0) ? x : x / modulus(x); }

    // Either one.
    GEMMLIB_HOST_DEVICE static T square_root(T x) {
        const R larger = std::sqrt((modulus(x) + std::abs(real(x))) / 2);
        const R smaller = larger == 0 ? 0 : imag(x) / (2 * larger);
        return real(x) >= 0 ? make_scalar<T>(larger, smaller) : make_scalar<T>(smaller, larger);
    }

    // d + offset is the eigenvalue that is further from d, and its vector is (offset, c).
    GEMMLIB_HOST_DEVICE void triangularize(T offset) {
        const R norm = std::hypot(modulus(offset), modulus(c));
        cosine = offset / norm;
        sine = c / norm;
        const T above =
            conj(cosine) * (conj(cosine) * b - conj(sine) * (a - d)) - conj(sine) * conj(sine) * c;
        a = d + offset;
        if (offset != T(0)) d -= b / offset * c;
        b = above;
        c = 0;
    }

    // A rotation keeps b - c and the discriminant, which give the new b and c without cancellation.
    GEMMLIB_HOST_DEVICE void equalize(R gap, R discriminant, R unit) {
        a = d = (a + d) * R(0.5);
        if (gap == 0) return;
        const R sum = real(b + c);
        const R new_sum = std::copysign(std::hypot(sum, 2 * gap), sum);
        cosine = std::sqrt((1 + sum / new_sum) / 2);
        sine = -gap / new_sum / real(cosine);
        const R larger = (new_sum + std::copysign(real(b - c), sum)) / 2;
        const R smaller = kept_from_zero(discriminant * (unit / larger) * unit);
        const bool leads = std::signbit(sum) == std::signbit(real(b));
        b = leads ? larger : smaller;
        c = leads ? smaller : larger;
    }
};

}  // namespace gemmlib
