#pragma once

#include <cblas.h>

#include "src/core/scalar.hpp"

namespace gemmlib::host {

// The reference BLAS's rotg. OpenBLAS's squares its arguments, and so overflows early.
template <Scalar T>
void rotg(T& a, T& b, Real<T>& c, T& s) {
    using Wide = WithReal<T, long double>;
    const Wide x = convert<Wide>(a);
    const Wide y = convert<Wide>(b);
    const long double length = std::hypot(modulus(x), modulus(y));
    // r has the phase of a, or for real numbers the sign of the larger.
    const Wide leader = kIsComplex<T> || modulus(x) > modulus(y) ? x : y;
    const Wide phase = leader == Wide(0) ? Wide(1) : leader / modulus(leader);
    const bool is_identity = b == T(0);
    c = is_identity ? 1 : static_cast<Real<T>>(real(x * conj(phase)) / length);
    s = is_identity ? T(0) : convert<T>(phase * conj(y) / length);
    if (!is_identity) a = convert<T>(phase * length);
    // The real routine packs the rotation into b.
    if constexpr (!kIsComplex<T>)
        b = is_identity || modulus(x) > modulus(y) ? s : c != 0 ? 1 / c : 1;
}

}  // namespace gemmlib::host
