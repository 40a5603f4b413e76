// Checks that the single and the batched factorizations share.
#pragma once

#include "testing/drivers/driver.hpp"

namespace gemmlib::test {

template <Scalar T>
inline constexpr Typed kLapackGetrf{for_type<T>(LAPACKE_sgetrf_work, LAPACKE_dgetrf_work,
                                                LAPACKE_cgetrf_work, LAPACKE_zgetrf_work)};

// From 1; or 0.
template <Scalar T>
Index first_zero_on_diagonal(const Dense<T>& a) {
    for (Index j = 0; j < std::min(a.rows, a.cols); ++j) {
        if (a(j, j) == T(0)) return j + 1;
    }
    return 0;
}

template <Scalar T>
double checked_factors(const Dense<T>& a, const Dense<T>& lu, const magma_int_t* ipiv,
                       magma_int_t info, Coverage coverage) {
    return info == first_zero_on_diagonal(lu) ? lu_residual<T>(a, lu, ipiv, coverage) : kWrong;
}

template <Scalar T>
inline constexpr Typed kLapackPotrf{for_type<T>(LAPACKE_spotrf_work, LAPACKE_dpotrf_work,
                                                LAPACKE_cpotrf_work, LAPACKE_zpotrf_work)};

// After a failure, the factor of the minor before it must be right.
template <Scalar T>
double checked_factor(const Dense<T>& a, const Dense<T>& factor, Uplo uplo, magma_int_t info,
                      Coverage coverage) {
    if (info < 0 || !is_nan_outside(DiagonalBand::triangle(uplo), factor)) return kWrong;
    const Range done{0, info == 0 ? a.rows : info - 1};
    const bool is_lower = uplo == Uplo::lower;
    return product_residual<T>(a.block(done, done), done.size(), coverage, [&](Dense<T> x) {
        for (const bool is_adjoint : {is_lower, !is_lower})
            host::trmm(Side::left,
                       {{factor.block(done, done), is_adjoint ? Op::adjoint : Op::none},
                        uplo,
                        Diag::non_unit},
                       x.view());
        return x;
    });
}

// The whole of a triangle, or of the Hermitian matrix that it stands for.
template <Scalar T>
Dense<T> completed(const Dense<T>& stored, Uplo uplo, std::optional<Diag> triangular) {
    return {stored.rows, stored.cols, [&](Index i, Index j) {
                if (i == j && triangular == Diag::unit) return T(1);
                if (DiagonalBand::triangle(uplo).contains(i, j)) return stored(i, j);
                return triangular ? T(0) : conj(stored(j, i));
            }};
}

// After a failure B must be as it was.
template <Scalar T>
double checked_solution(host::HostOperand<T> a, const Dense<T>& x, const Dense<T>& b,
                        magma_int_t info) {
    return info == 0 ? solve_residual<T>(a, x, b) : difference(x, b);
}

// The eigenvalues, rising, or the singular values, falling.
template <Scalar T>
Dense<Real<T>> lapack_values(Dense<T> a, bool is_hermitian) {
    Dense<Real<T>> values(std::min(a.rows, a.cols), 1);
    if (a.empty()) return values;
    if (is_hermitian) {
        Typed{for_type<T>(LAPACKE_ssyev, LAPACKE_dsyev, LAPACKE_cheev, LAPACKE_zheev)}(
            LAPACK_COL_MAJOR, 'N', 'L', a.rows, a.data, a.ld, values.data);
    } else {
        Typed{for_type<T>(LAPACKE_sgesdd, LAPACKE_dgesdd, LAPACKE_cgesdd, LAPACKE_zgesdd)}(
            LAPACK_COL_MAJOR, 'N', a.rows, a.cols, a.data, a.ld, values.data, nullptr, 1, nullptr,
            1);
    }
    return values;
}

}  // namespace gemmlib::test
