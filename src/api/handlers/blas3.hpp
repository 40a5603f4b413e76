// Handlers for level-3 BLAS but gemm. kMirror tells the symmetric routines from the Hermitian ones.
#pragma once

#include "src/api/call.hpp"
#include "src/blas/entries.hpp"
#include "src/blas/symmetric.hpp"
#include "src/blas/trsm.hpp"

namespace gemmlib::api {

template <Provider kProvider, Op kMirror, Scalar T>
void symm(Arg<magma_side_t> where, Arg<magma_uplo_t> which, Int m, Int n, T alpha, Arg<const T*> a,
          Int lda, Arg<const T*> b, Int ldb, T beta, Arg<T*> c, Int ldc, Queue& queue) {
    const auto [on, stored, rows, cols] = std::tuple{side(where), uplo(which), size(m), size(n)};
    const Index order = on == Side::left ? rows : cols;
    const Use inputs = use_unless(alpha == T(0) || rows * cols == 0);
    const auto [left, right] = std::array{matrix<Memory::device>(order, order, a, lda, inputs),
                                          matrix<Memory::device>(rows, cols, b, ldb, inputs)};
    gemmlib::symm(queue, on, alpha, {left, stored, kMirror}, right, beta,
                  matrix<Memory::device>(rows, cols, c, ldc), kProvider);
}

// A complex routine takes only its own kind of transposition.
template <Op kMirror, Scalar T>
Op rank_k_op(Arg<magma_trans_t> trans) {
    const Op operation = op(trans);
    trans.require(!kIsComplex<T> || operation == Op::none || operation == kMirror,
                  "be MagmaNoTrans or ", kMirror == Op::adjoint ? "MagmaConjTrans" : "MagmaTrans");
    return operation;
}

template <Provider kProvider, Op kMirror, Scalar T>
void syrk(Arg<magma_uplo_t> which, Arg<magma_trans_t> trans, Int n, Int k,
          MirroredScalar<kMirror, T> alpha, Arg<const T*> a, Int lda,
          MirroredScalar<kMirror, T> beta, Arg<T*> c, Int ldc, Queue& queue) {
    const auto [stored, operation, order, depth] =
        std::tuple{uplo(which), rank_k_op<kMirror, T>(trans), size(n), size(k)};
    const Operand<T> factor =
        operand(operation, order, depth, a, lda, use_unless(T(alpha) == T(0)));
    rank_k_update<T>(queue, alpha, factor, std::nullopt, beta,
                     {matrix<Memory::device>(order, order, c, ldc), stored, kMirror}, kProvider);
}

template <Provider kProvider, Op kMirror, Scalar T>
void syr2k(Arg<magma_uplo_t> which, Arg<magma_trans_t> trans, Int n, Int k, T alpha,
           Arg<const T*> a, Int lda, Arg<const T*> b, Int ldb, MirroredScalar<kMirror, T> beta,
           Arg<T*> c, Int ldc, Queue& queue) {
    const auto [stored, operation, order, depth] =
        std::tuple{uplo(which), rank_k_op<kMirror, T>(trans), size(n), size(k)};
    const Use inputs = use_unless(alpha == T(0));
    const auto [first, second] = std::array{operand(operation, order, depth, a, lda, inputs),
                                            operand(operation, order, depth, b, ldb, inputs)};
    rank_k_update<T>(queue, alpha, first, second, beta,
                     {matrix<Memory::device>(order, order, c, ldc), stored, kMirror}, kProvider);
}

enum class Triangular { multiply, solve };

// The side, A and B.
template <Memory kMemory, Scalar T>
auto triangular_problem(Arg<magma_side_t> where, Arg<magma_uplo_t> which, Arg<magma_trans_t> trans,
                        Arg<magma_diag_t> unit, Int m, Int n, T alpha, Arg<const T*> a, Int lda,
                        Arg<T*> b, Int ldb) {
    const auto [on, stored, operation, diagonal, rows, cols] =
        std::tuple{side(where), uplo(which), op(trans), diag(unit), size(m), size(n)};
    const Index order = on == Side::left ? rows : cols;
    const Triangle<T, kMemory> triangle{
        operand<kMemory>(operation, order, order, a, lda,
                         use_unless(alpha == T(0) || rows * cols == 0)),
        stored, diagonal};
    return std::tuple{on, triangle, matrix<kMemory>(rows, cols, b, ldb)};
}

template <Provider kProvider, Triangular kAction, Scalar T>
void triangular(Arg<magma_side_t> where, Arg<magma_uplo_t> which, Arg<magma_trans_t> trans,
                Arg<magma_diag_t> unit, Int m, Int n, T alpha, Arg<const T*> a, Int lda, Arg<T*> b,
                Int ldb, Queue& queue) {
    const auto [on, triangle, overwritten] =
        triangular_problem<Memory::device>(where, which, trans, unit, m, n, alpha, a, lda, b, ldb);
    (kAction == Triangular::solve ? trsm<T> : trmm<T>)(queue, on, triangle, overwritten, alpha,
                                                       kProvider);
}

}  // namespace gemmlib::api
