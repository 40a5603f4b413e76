// A link, from the numbers that are kept of it.
//
//   18  all entries
//   12  two rows of an SU(3) matrix
//    8  the first row as a point of a 5-sphere, and the second as one of the 3-sphere beside it
//   13, 9  as 12 and 8, and a point of the circle that multiplies them
//
// A point is stored as its stereographic projection, from the pole further away. So all numbers lie
// in [-1, 1], no root or angle is taken, and every link is as well conditioned as the unit one.
#pragma once

#include "src/core/lattice/records.hpp"
#include "src/core/reciprocal.hpp"
#include "src/core/unroll.hpp"

namespace gemmlib::lattice {

template <class R>
using Colours = std::array<Complex<R>, 3>;
template <class R>
using Link = std::array<Colours<R>, 3>;

// Where its numbers start. The last bit of a sphere's first number names the pole.
inline constexpr int kSecondSphere = 5;

// The unit vector of kEntries complex numbers, with a first real part that is not negative.
template <int kEntries, class R>
GEMMLIB_HOST_DEVICE std::array<Complex<R>, kEntries> on_sphere(const R* projected) {
    R squares = 1;
    GEMMLIB_UNROLL
    for (int i = 0; i < 2 * kEntries - 1; ++i) squares += projected[i] * projected[i];
    const R factor = 2 * quick_reciprocal(squares);
    std::array<Complex<R>, kEntries> point;
    GEMMLIB_UNROLL
    for (int i = 0; i < kEntries; ++i)
        point[i] = {i == 0 ? factor - 1 : factor * projected[2 * i - 1], factor * projected[2 * i]};
    return point;
}

// The image of (0, p, q) under a unitary map that takes (1, 0, 0) to a, where Re a[0] >= 0.
template <class R>
GEMMLIB_HOST_DEVICE Colours<R> beside(const Colours<R>& a, Complex<R> p, Complex<R> q) {
    const Complex<R> lead = a[0] + R(1);
    const Complex<R> step =
        -multiply_add(p, conj(a[1]), q * conj(a[2])) * quick_reciprocal(conj(lead));
    return {step * lead, multiply_add(step, a[1], p), multiply_add(step, a[2], q)};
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

template <class R, class Number, int kNumbers>
GEMMLIB_HOST_DEVICE Link<R> decode_link(const Record<Number, kNumbers>& stored) {
    R x[kNumbers];
    GEMMLIB_UNROLL
    for (int i = 0; i < kNumbers; ++i) x[i] = stored[i];
    Link<R> u;
    if constexpr (kNumbers >= 12) {
        GEMMLIB_UNROLL
        for (int i = 0; i < (kNumbers == 18 ? 9 : 6); ++i)
            u[i / 3][i % 3] = {x[2 * i], x[2 * i + 1]};
    } else {
        const Colours<R> a = on_sphere<3>(x);
        const auto [p, q] = on_sphere<2>(x + kSecondSphere);
        u[0] = scaled(stored.last_bit(0) ? R(-1) : R(1), a);
        u[1] = scaled(stored.last_bit(kSecondSphere) ? R(-1) : R(1), beside(a, p, q));
    }
    if constexpr (kNumbers < 18) u[2] = third_row(u[0], u[1]);
    if constexpr (kNumbers % 2 == 1) {
        const Complex<R> phase = on_sphere<1>(x + kNumbers - 1)[0];
        u = {scaled(phase, u[0]), scaled(phase, u[1]), scaled(phase, u[2])};
    }
    return u;
}

// U v or U^H v
template <bool kAdjoint, class R>
constexpr Colours<R> transported(const Link<R>& u, const Colours<R>& v) {
    const auto entry = [&](int i, int j) { return kAdjoint ? conj(u[j][i]) : u[i][j]; };
    const auto row = [&](int i) {
        return multiply_add(entry(i, 2), v[2], multiply_add(entry(i, 1), v[1], entry(i, 0) * v[0]));
    };
    return {row(0), row(1), row(2)};
}

}  // namespace gemmlib::lattice
