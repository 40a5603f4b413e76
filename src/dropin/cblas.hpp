// CBLAS's handlers. A row-major problem is the column-major one of the transposes.
#pragma once

#include "src/dropin/blas.hpp"

namespace gemmlib::dropin {

using Layout = Arg<magma_order_t>;

inline bool is_row_major(Layout layout) {
    layout.require(layout.value == MagmaRowMajor || layout.value == MagmaColMajor,
                   "be CblasRowMajor or CblasColMajor");
    return layout.value == MagmaRowMajor;
}

inline UploArg opposite(UploArg half) {
    return {api::uplo(half) == Uplo::lower ? MagmaUpper : MagmaLower, half.position};
}

inline SideArg opposite(SideArg where) {
    return {api::side(where) == Side::left ? MagmaRight : MagmaLeft, where.position};
}

template <Op kMirror, Scalar T>
Trans opposite(Trans trans) {
    const magma_trans_t mirror = kMirror == Op::adjoint ? MagmaConjTrans : MagmaTrans;
    return {api::rank_k_op<kMirror, T>(trans) == Op::none ? mirror : MagmaNoTrans, trans.position};
}

template <Scalar T>
void c_gemm(Layout layout, Trans trans_a, Trans trans_b, Int m, Int n, Int k, T alpha,
            Arg<const T*> a, Int lda, Arg<const T*> b, Int ldb, T beta, Arg<T*> c, Int ldc) {
    if (is_row_major(layout)) {
        std::swap(trans_a, trans_b);
        std::swap(m, n);
        std::swap(a, b);
        std::swap(lda, ldb);
    }
    gemm(trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <Op kMirror, Scalar T>
void c_symm(Layout layout, SideArg where, UploArg half, Int m, Int n, T alpha, Arg<const T*> a,
            Int lda, Arg<const T*> b, Int ldb, T beta, Arg<T*> c, Int ldc) {
    if (is_row_major(layout))
        std::tie(where, half, m, n) = std::tuple{opposite(where), opposite(half), n, m};
    symm<kMirror>(where, half, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <Op kMirror, Scalar T>
void c_syrk(Layout layout, UploArg half, Trans trans, Int n, Int k,
            api::MirroredScalar<kMirror, T> alpha, Arg<const T*> a, Int lda,
            api::MirroredScalar<kMirror, T> beta, Arg<T*> c, Int ldc) {
    if (is_row_major(layout))
        std::tie(half, trans) = std::tuple{opposite(half), opposite<kMirror, T>(trans)};
    syrk<kMirror, T>(half, trans, n, k, alpha, a, lda, beta, c, ldc);
}

template <Op kMirror, Scalar T>
void c_syr2k(Layout layout, UploArg half, Trans trans, Int n, Int k, T alpha, Arg<const T*> a,
             Int lda, Arg<const T*> b, Int ldb, api::MirroredScalar<kMirror, T> beta, Arg<T*> c,
             Int ldc) {
    if (is_row_major(layout)) {
        std::tie(half, trans) = std::tuple{opposite(half), opposite<kMirror, T>(trans)};
        alpha = conj_if(kMirror == Op::adjoint, alpha);
    }
    syr2k<kMirror, T>(half, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <api::Triangular kAction, Scalar T>
void c_triangular(Layout layout, SideArg where, UploArg half, Trans trans, Arg<magma_diag_t> unit,
                  Int m, Int n, T alpha, Arg<const T*> a, Int lda, Arg<T*> b, Int ldb) {
    if (is_row_major(layout))
        std::tie(where, half, m, n) = std::tuple{opposite(where), opposite(half), n, m};
    triangular<kAction>(where, half, trans, unit, m, n, alpha, a, lda, b, ldb);
}

}  // namespace gemmlib::dropin
