// A link, from the numbers that are kept of it.
//
//   18  all entries
//   12  two rows of an SU(3) matrix
//    8  three plane rotations whose product it is: points of two 3-spheres and of a 2-sphere
//   13, 9  as 12 and 8, and a point of the circle that multiplies them
//
// A point is stored as its stereographic projection, from the pole further away. So all numbers lie
// in [-1, 1], no root or angle is taken, and every link is as well conditioned as the unit one.
#pragma once

#include "src/core/reciprocal.hpp"
#include "src/core/unroll.hpp"
#include "src/ops/lattice/records.hpp"

namespace gemmlib::lattice {

template <class R>
using Colours = std::array<Complex<R>, 3>;
template <class R>
using Link = std::array<Colours<R>, 3>;

// The unit vector whose first part is not negative.
template <int kNumbers, class R>
GEMMLIB_HOST_DEVICE std::array<R, kNumbers + 1> on_sphere(const R* projected) {
    R squares = 1;
    GEMMLIB_UNROLL
    for (int i = 0; i < kNumbers; ++i) squares += projected[i] * projected[i];
    const R factor = 2 * quick_reciprocal(squares);
    std::array<R, kNumbers + 1> point{factor - 1};
    GEMMLIB_UNROLL
    for (int i = 0; i < kNumbers; ++i) point[i + 1] = factor * projected[i];
    return point;
}

// [c s; -conj(s) conj(c)] in colours kFirst and kFirst + 1.
template <int kFirst, class Cosine>
struct Rotation {
    using R = Real<Cosine>;

    Cosine c;
    Complex<R> s;

    template <bool kAdjoint>
    [[nodiscard]] constexpr Colours<R> times(Colours<R> v) const {
        const Complex<R> x = v[kFirst];
        const Complex<R> y = v[kFirst + 1];
        const Complex<R> sine = kAdjoint ? -s : s;
        v[kFirst] = multiply_add(sine, y, conj_if(kAdjoint, c) * x);
        v[kFirst + 1] = multiply_add(-conj(sine), x, conj_if(!kAdjoint, c) * y);
        return v;
    }
};

// Applying them in turn costs little more than applying a matrix, so none is formed.
template <class R>
struct Rotations {
    // The last bits of these numbers give the signs of the complex cosines' real parts.
    static constexpr std::array kSignNumbers{0, 4};

    Rotation<0, Complex<R>> right;
    Rotation<1, Complex<R>> middle;
    Rotation<0, R> left;
};

// U v or U^H v
template <bool kAdjoint, class R>
constexpr Colours<R> transported(const Rotations<R>& u, Colours<R> v) {
    v = kAdjoint ? u.left.template times<true>(v) : u.right.template times<false>(v);
    v = u.middle.template times<kAdjoint>(v);
    return kAdjoint ? u.right.template times<true>(v) : u.left.template times<false>(v);
}

template <bool kAdjoint, class R>
constexpr Colours<R> transported(const Link<R>& u, const Colours<R>& v) {
    const auto entry = [&](int i, int j) { return kAdjoint ? conj(u[j][i]) : u[i][j]; };
    const auto row = [&](int i) {
        return multiply_add(entry(i, 2), v[2], multiply_add(entry(i, 1), v[1], entry(i, 0) * v[0]));
    };
    return {row(0), row(1), row(2)};
}

template <class R>
constexpr Colours<R> third_row(const Colours<R>& a, const Colours<R>& b) {
    return {conj(multiply_add(a[1], b[2], -a[2] * b[1])),
            conj(multiply_add(a[2], b[0], -a[0] * b[2])),
            conj(multiply_add(a[0], b[1], -a[1] * b[0]))};
}

template <class R, class Factor>
constexpr Colours<R> scaled(Factor factor, const Colours<R>& v) {
    return {factor * v[0], factor * v[1], factor * v[2]};
}

template <class R, class Special>
struct WithPhase {
    Special special;
    Complex<R> phase;
};

template <bool kAdjoint, class R, class Special>
constexpr Colours<R> transported(const WithPhase<R, Special>& u, const Colours<R>& v) {
    return scaled(conj_if(kAdjoint, u.phase), transported<kAdjoint>(u.special, v));
}

// A Link or Rotations, which an odd count makes WithPhase.
template <class R, class Number, int kNumbers>
GEMMLIB_HOST_DEVICE auto decode_link(const Record<Number, kNumbers>& stored) {
    R x[kNumbers];
    GEMMLIB_UNROLL
    for (int i = 0; i < kNumbers; ++i) x[i] = stored[i];
    std::conditional_t<kNumbers >= 12, Link<R>, Rotations<R>> u;
    if constexpr (kNumbers >= 12) {
        GEMMLIB_UNROLL
        for (int i = 0; i < kNumbers / 2; ++i) u[i / 3][i % 3] = {x[2 * i], x[2 * i + 1]};
        if constexpr (kNumbers < 18) u[2] = third_row(u[0], u[1]);
    } else {
        constexpr auto kSigns = Rotations<R>::kSignNumbers;
        const auto p = on_sphere<3>(x);
        const auto q = on_sphere<3>(x + 3);
        const auto r = on_sphere<2>(x + 6);
        u.right = {{stored.last_bit(kSigns[0]) ? -p[0] : p[0], p[1]}, {p[2], p[3]}};
        u.middle = {{stored.last_bit(kSigns[1]) ? -q[0] : q[0], q[1]}, {q[2], q[3]}};
        u.left = {r[0], {r[1], r[2]}};
    }
    if constexpr (kNumbers % 2 == 1) {
        const auto phase = on_sphere<1>(x + kNumbers - 1);
        return WithPhase<R, decltype(u)>{u, {phase[0], phase[1]}};
    } else {
        return u;
    }
}

}  // namespace gemmlib::lattice
