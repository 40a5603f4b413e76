#include "src/host/blas.hpp"

#include <cblas.h>

#include <algorithm>
#include <array>

#include "src/core/error.hpp"
#include "src/host/system_call.hpp"
#include "src/host/threads.hpp"

namespace gemmlib::host {
namespace {

// CBLAS takes real scalars by value and complex ones by address.
template <Scalar T>
auto by_convention(const T& scalar) {
    if constexpr (kIsComplex<T>) {
        return &scalar;
    } else {
        return scalar;
    }
}

CBLAS_TRANSPOSE cblas_op(Op op) {
    constexpr std::array kOps{CblasNoTrans, CblasTrans, CblasConjTrans};
    return kOps[static_cast<int>(op)];
}

blasint narrow(Index size) {
    return static_cast<blasint>(size);
}

// OpenBLAS multiplies by the reciprocals of the diagonal, which may overflow or lose digits.
template <Scalar T>
bool has_safe_reciprocals(const HostTriangle<T>& a) {
    constexpr Real<T> kLeast = std::numeric_limits<Real<T>>::min();
    if (a.diag == Diag::unit) return true;
    for (Index i = 0; i < a.order(); ++i) {
        const Real<T> size = abs1(a.matrix(i, i));
        if (!(size >= 4 * kLeast && size <= 1 / (4 * kLeast))) return false;
    }
    return true;
}

// X A = B is A^T X^T = B^T, so both sides come down to this.
template <Scalar T>
void substitute(Side side, const HostTriangle<T>& a, HostMatrix<T> b) {
    const bool left = side == Side::left;
    const Strided<T> x = left ? strided(b) : strided(b).transposed();
    const auto entry = [&](Index i, Index j) { return left ? a.matrix(i, j) : a.matrix(j, i); };
    const Index n = a.order();
    const bool forward = a.lower() == left;
    for (Index j = 0; j < x.cols; ++j) {
        for (Index step = 0; step < n; ++step) {
            const Index p = forward ? step : n - 1 - step;
            x(p, j) = x(p, j) / entry(p, p);
            const Range unsolved = forward ? Range{p + 1, n} : Range{0, p};
            for (Index i = unsolved.begin; i < unsolved.end; ++i) x(i, j) -= entry(i, p) * x(p, j);
        }
    }
}

template <class Routine, Scalar T>
void call_triangular(Routine routine, Side side, const HostTriangle<T>& a, HostMatrix<T> b) {
    const T one = 1;
    routine(CblasColMajor, side == Side::left ? CblasLeft : CblasRight,
            a.stored_uplo == Uplo::lower ? CblasLower : CblasUpper, cblas_op(a.matrix.op),
            a.diag == Diag::unit ? CblasUnit : CblasNonUnit, narrow(b.rows), narrow(b.cols),
            by_convention(one), a.matrix.stored.data, narrow(a.matrix.stored.ld), b.data,
            narrow(b.ld));
}

}  // namespace

std::string blas_description() {
    return concat(openblas_get_config(), ", ", blas_threads(), " threads");
}

int blas_threads() {
    return openblas_get_num_threads();
}

template <Scalar T>
void gemm(Same<T> alpha, Same<HostOperand<T>> a, Same<HostOperand<T>> b, Same<T> beta,
          HostMatrix<T> c) {
    if (c.empty()) return;
    system_routine<T>(cblas_sgemm, cblas_dgemm, cblas_cgemm, cblas_zgemm)(
        CblasColMajor, cblas_op(a.op), cblas_op(b.op), narrow(c.rows), narrow(c.cols),
        narrow(a.cols()), by_convention(alpha), a.stored.data, narrow(a.stored.ld), b.stored.data,
        narrow(b.stored.ld), by_convention(beta), c.data, narrow(c.ld));
}

template <Scalar T>
void gemv(Same<T> alpha, Same<HostOperand<T>> a, Same<HostMatrix<const T>> x, Same<T> beta,
          HostMatrix<T> y) {
    system_routine<T>(cblas_sgemv, cblas_dgemv, cblas_cgemv, cblas_zgemv)(
        CblasColMajor, cblas_op(a.op), narrow(a.stored.rows), narrow(a.stored.cols),
        by_convention(alpha), a.stored.data, narrow(a.stored.ld), x.data, 1, by_convention(beta),
        y.data, 1);
}

template <Scalar T>
void subtract_square(Same<HostMatrix<const T>> a, HostMatrix<T> c) {
    system_routine<T>(cblas_ssyrk, cblas_dsyrk, cblas_cherk, cblas_zherk)(
        CblasColMajor, CblasLower, CblasNoTrans, narrow(a.rows), narrow(a.cols), Real<T>(-1),
        a.data, narrow(a.ld), Real<T>(1), c.data, narrow(c.ld));
}

template <Scalar T>
void trsm(Side side, Same<HostTriangle<T>> a, HostMatrix<T> b) {
    if (b.empty()) return;
    if (!has_safe_reciprocals(a)) return substitute(side, a, b);
    call_triangular(system_routine<T>(cblas_strsm, cblas_dtrsm, cblas_ctrsm, cblas_ztrsm), side, a,
                    b);
}

template <Scalar T>
void trmm(Side side, Same<HostTriangle<T>> a, HostMatrix<T> b) {
    call_triangular(system_routine<T>(cblas_strmm, cblas_dtrmm, cblas_ctrmm, cblas_ztrmm), side, a,
                    b);
}

template <Scalar T>
void swap_rows(RowSwaps swaps, HostMatrix<T> a) {
    const bool is_large = a.cols > 1 && a.cols * swaps.rows.size() > 500'000;
#pragma omp parallel for if (host::in_parallel_if(is_large)) num_threads(blas_threads())
    for (Index j = 0; j < a.cols; ++j) {
        for (Index step = 0; step < swaps.rows.size(); ++step) {
            const Index i = swaps.row_at(step);
            std::swap(a(i, j), a(swaps.partner_of(i, a.rows), j));
        }
    }
}

#define INSTANTIATE(T)                                                               \
    template void gemm<T>(T, HostOperand<T>, HostOperand<T>, T, HostMatrix<T>);      \
    template void gemv<T>(T, HostOperand<T>, HostMatrix<const T>, T, HostMatrix<T>); \
    template void subtract_square<T>(HostMatrix<const T>, HostMatrix<T>);            \
    template void trmm<T>(Side, HostTriangle<T>, HostMatrix<T>);                     \
    template void trsm<T>(Side, HostTriangle<T>, HostMatrix<T>);                     \
    template void swap_rows<T>(RowSwaps, HostMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::host
