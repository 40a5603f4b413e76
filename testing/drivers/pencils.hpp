// The B of a generalized eigenvalue problem, and the ordinary problem that it leads to.
#pragma once

#include "testing/drivers/spectral_checks.hpp"

namespace gemmlib::test {

// Well conditioned, with a norm near 1, so that the residuals' own thresholds hold.
template <Scalar T>
Shared<T> metric(const Bench& bench, Index n, std::optional<Index> zero_column) {
    const Dense<T> r = generate<T>(Kind::uniform, n, n, bench.seed + 2);
    const Real<T> weight = 1 / (5 * std::sqrt(static_cast<Real<T>>(n)));
    return shared(Dense<T>(n, n, [&](Index i, Index j) {
        if (i == zero_column || j == zero_column) return T(0);
        return i == j ? T(1 + static_cast<Real<T>>(i % 3) / 2) : (r(i, j) + conj(r(j, i))) * weight;
    }));
}

// With B = L L^H, L or L^H.
template <Scalar T>
host::HostTriangle<T> factor_as(Op op, const Dense<T>& factor, Uplo uplo) {
    const bool is_as_stored = (op == Op::none) == (uplo == Uplo::lower);
    return {{factor.view(), is_as_stored ? Op::none : Op::adjoint}, uplo, Diag::non_unit};
}

// inv(L) A inv(L^H), or L^H A L
template <Scalar T>
Dense<T> reduced(Dense<T> a, const Dense<T>& factor, Uplo uplo, int type) {
    if (a.empty()) return a;
    const auto with_triangle = type == 1 ? host::trsm<T> : host::trmm<T>;
    with_triangle(Side::left, factor_as(type == 1 ? Op::none : Op::adjoint, factor, uplo), a);
    with_triangle(Side::right, factor_as(type == 1 ? Op::adjoint : Op::none, factor, uplo), a);
    return a;
}

}  // namespace gemmlib::test
