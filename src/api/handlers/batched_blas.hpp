// Handlers for batched BLAS and auxiliary routines, with members of one size.
#pragma once

#include "src/api/batch_arguments.hpp"
#include "src/api/handlers/auxiliary.hpp"
#include "src/api/handlers/blas3.hpp"
#include "src/batched/batched.hpp"
#include "src/batched/entries.hpp"
#include "src/ops/batched/batch_support.hpp"

namespace gemmlib::api {

template <class T>
void point_into(Arg<T**> pointers, Batch<std::byte> starts, Index offset, Index count,
                Queue& queue) {
    const SetPointers op{reinterpret_cast<std::byte**>(array(pointers, count)), starts,
                         offset * Index{sizeof(T)}};
    if (count > 0) queue.device.kernels.batch_support(queue, {op, {count}});
}

template <class T>
void set_pointer(Arg<T**> pointers, T* first, magma_int_t ld, magma_int_t row, magma_int_t col,
                 magma_int_t stride, Int count, Queue& queue) {
    point_into(pointers, {nullptr, reinterpret_cast<std::byte*>(first), stride * Index{sizeof(T)}},
               row + Index{col} * ld, size(count), queue);
}

template <Scalar T>
void displace_pointers(Arg<T**> pointers, Pointers<T> given, magma_int_t ld, magma_int_t row,
                       magma_int_t col, Int count, Queue& queue) {
    point_into(pointers, {reinterpret_cast<std::byte* const*>(array(given, size(count)))},
               row + Index{col} * ld, count.value, queue);
}

template <class T>
void run_gemm(Arg<magma_trans_t> trans_a, Arg<magma_trans_t> trans_b, Int m, Int n, Int k,
              typename BatchGemm<T>::Sum alpha, Given<const T> a, Given<const T> b,
              typename BatchGemm<T>::Sum beta, Given<T> c, Int count, Queue& queue) {
    const auto [op_a, op_b, rows, cols, depth, members] =
        std::tuple{op(trans_a), op(trans_b), size(m), size(n), size(k), size(count)};
    const Use use = use_unless(alpha == decltype(alpha)(0) || rows * cols == 0);
    const BatchGemm<T> product{alpha,
                               a.operand(op_a, rows, depth, members, use),
                               b.operand(op_b, depth, cols, members, use),
                               beta,
                               c.matrices(rows, cols, members),
                               {members}};
    if constexpr (Scalar<T>) {
        batched::gemm(queue, product);
    } else {
        batched::hgemm(queue, product);
    }
}

template <class T>
void gemm_batched(Arg<magma_trans_t> trans_a, Arg<magma_trans_t> trans_b, Int m, Int n, Int k,
                  T alpha, Pointers<const T> a, Int lda, Pointers<const T> b, Int ldb, T beta,
                  Pointers<T> c, Int ldc, Int count, Queue& queue) {
    using Sum = typename BatchGemm<T>::Sum;
    run_gemm<T>(trans_a, trans_b, m, n, k, Sum(alpha), {a, lda}, {b, ldb}, Sum(beta), {c, ldc},
                count, queue);
}

template <Scalar T>
void gemm_strided(Arg<magma_trans_t> trans_a, Arg<magma_trans_t> trans_b, Int m, Int n, Int k,
                  T alpha, Arg<const T*> a, Int lda, Int stride_a, Arg<const T*> b, Int ldb,
                  Int stride_b, T beta, Arg<T*> c, Int ldc, Int stride_c, Int count, Queue& queue) {
    run_gemm<T>(trans_a, trans_b, m, n, k, alpha, {a, lda, stride_a}, {b, ldb, stride_b}, beta,
                {c, ldc, stride_c}, count, queue);
}

template <Scalar T>
void run_gemv(Arg<magma_trans_t> trans, Int m, Int n, T alpha, Given<const T> a, Given<const T> x,
              T beta, Given<T> y, Int count, Queue& queue) {
    const auto [operation, rows, cols, members] =
        std::tuple{op(trans), size(m), size(n), size(count)};
    const Use use = use_unless(alpha == T(0) || rows * cols == 0);
    const BatchOperand<T> matrix{a.matrices(rows, cols, members, use), operation};
    batched::gemv<T>(queue,
                     {alpha, matrix, x.vectors(matrix.cols().most, members, use), beta,
                      y.vectors(matrix.rows().most, members, use_unless(rows * cols == 0))},
                     members);
}

template <Scalar T>
void gemv_batched(Arg<magma_trans_t> trans, Int m, Int n, T alpha, Pointers<const T> a, Int lda,
                  Pointers<const T> x, Int incx, T beta, Pointers<T> y, Int incy, Int count,
                  Queue& queue) {
    run_gemv<T>(trans, m, n, alpha, {a, lda}, {x, incx}, beta, {y, incy}, count, queue);
}

template <Scalar T>
void gemv_strided(Arg<magma_trans_t> trans, Int m, Int n, T alpha, Arg<const T*> a, Int lda,
                  Int stride_a, Arg<const T*> x, Int incx, Int stride_x, T beta, Arg<T*> y,
                  Int incy, Int stride_y, Int count, Queue& queue) {
    run_gemv<T>(trans, m, n, alpha, {a, lda, stride_a}, {x, incx, stride_x}, beta,
                {y, incy, stride_y}, count, queue);
}

template <Scalar T>
BatchTriangle<T> triangular_problem(Arg<magma_side_t> which, Arg<magma_uplo_t> triangle,
                                    Arg<magma_trans_t> trans, Arg<magma_diag_t> diagonal, Int m,
                                    Int n, T alpha, Given<const T> a, Given<T> b, Int count) {
    const auto [on, stored, operation, unit, rows, cols, members] = std::tuple{
        side(which), uplo(triangle), op(trans), diag(diagonal), size(m), size(n), size(count)};
    const Index order = on == Side::left ? rows : cols;
    return {
        on,
        a.operand(operation, order, order, members, use_unless(alpha == T(0) || rows * cols == 0)),
        stored,
        unit,
        b.matrices(rows, cols, members),
        {members},
        true,
        alpha};
}

template <Triangular kWhich, Scalar T>
void triangular_batched(Arg<magma_side_t> which, Arg<magma_uplo_t> triangle,
                        Arg<magma_trans_t> trans, Arg<magma_diag_t> diagonal, Int m, Int n, T alpha,
                        Pointers<const T> a, Int lda, Pointers<T> b, Int ldb, Int count,
                        Queue& queue) {
    BatchTriangle<T> problem = triangular_problem<T>(which, triangle, trans, diagonal, m, n, alpha,
                                                     {a, lda}, {b, ldb}, count);
    problem.solves = kWhich == Triangular::solve;
    batched::triangular(queue, problem);
}

template <Scalar T>
void trsm_strided(Arg<magma_side_t> which, Arg<magma_uplo_t> triangle, Arg<magma_trans_t> trans,
                  Arg<magma_diag_t> diagonal, Int m, Int n, T alpha, Arg<const T*> a, Int lda,
                  Int stride_a, Arg<T*> b, Int ldb, Int stride_b, Int count, Queue& queue) {
    batched::trsm(queue, triangular_problem<T>(which, triangle, trans, diagonal, m, n, alpha,
                                               {a, lda, stride_a}, {b, ldb, stride_b}, count));
}

template <Op kMirror, Scalar T>
void syrk_batched(Arg<magma_uplo_t> triangle, Arg<magma_trans_t> trans, Int n, Int k,
                  MirroredScalar<kMirror, T> alpha, Pointers<const T> a, Int lda,
                  MirroredScalar<kMirror, T> beta, Pointers<T> c, Int ldc, Int count,
                  Queue& queue) {
    const auto [stored, operation, order, depth, members] =
        std::tuple{uplo(triangle), rank_k_op<kMirror, T>(trans), size(n), size(k), size(count)};
    const auto factor =
        Given(a, lda).operand(operation, order, depth, members, use_unless(T(alpha) == T(0)));
    batched::rank_k_update<T>(queue, stored, kMirror, alpha, factor, beta,
                              Given(c, ldc).matrices(order, order, members), members);
}

template <Scalar T>
void lacpy_batched(Arg<magma_uplo_t> which, Int m, Int n, Pointers<const T> a, Int lda,
                   Pointers<T> b, Int ldb, Int count, Queue& queue) {
    const auto [copied, rows, cols, members] =
        std::tuple{part(which), size(m), size(n), size(count)};
    const auto source = Given(a, lda).matrices(rows, cols, members);
    batched::apply(queue,
                   BatchCopy<T>{Given(b, ldb).matrices(rows, cols, members), source, 1, copied},
                   {members});
}

template <Scalar T>
void lacpy_strided(Arg<magma_uplo_t> which, Arg<magma_trans_t> trans, Int m, Int n, Arg<const T*> a,
                   Int lda, Int stride_a, Arg<T*> b, Int ldb, Int stride_b, Int count,
                   Queue& queue) {
    const auto [copied, operation, rows, cols, members] =
        std::tuple{part(which), op(trans), size(m), size(n), size(count)};
    const auto source = Given<const T>(a, lda, stride_a).operand(operation, rows, cols, members);
    batched::copy<T>(queue,
                     {Given<T>(b, ldb, stride_b).matrices(rows, cols, members), source, 1, copied},
                     members);
}

template <Scalar T>
void run_laset(Arg<magma_uplo_t> which, Int m, Int n, T off_diagonal, T diagonal, Given<T> a,
               Int count, Queue& queue) {
    const auto [filled, rows, cols, members] =
        std::tuple{part(which), size(m), size(n), size(count)};
    batched::apply(queue,
                   BatchFill<T>{a.matrices(rows, cols, members), filled, off_diagonal, diagonal},
                   {members});
}

template <Scalar T>
void laset_batched(Arg<magma_uplo_t> which, Int m, Int n, T off_diagonal, T diagonal, Pointers<T> a,
                   Int lda, Int count, Queue& queue) {
    run_laset<T>(which, m, n, off_diagonal, diagonal, {a, lda}, count, queue);
}

template <Scalar T>
void laset_strided(Arg<magma_uplo_t> which, Int m, Int n, T off_diagonal, T diagonal, Arg<T*> a,
                   Int lda, Int stride_a, Int count, Queue& queue) {
    run_laset<T>(which, m, n, off_diagonal, diagonal, {a, lda, stride_a}, count, queue);
}

template <Scalar T>
void transpose_batched(Int m, Int n, Pointers<const T> a, Int lda, Pointers<T> at, Int ldat,
                       Int count, Queue& queue) {
    const auto [cols, rows, members] = std::array{size(m), size(n), size(count)};
    const auto source = Given(a, lda).operand(Op::transpose, rows, cols, members);
    batched::apply(queue, BatchCopy<T>{Given(at, ldat).matrices(rows, cols, members), source},
                   {members});
}

template <Scalar T>
void hemm_batched(Arg<magma_side_t> which, Arg<magma_uplo_t> triangle, Int m, Int n, T alpha,
                  Pointers<const T> a, Int lda, Pointers<const T> b, Int ldb, T beta, Pointers<T> c,
                  Int ldc, Int count, Queue& queue) {
    const auto [on, stored, rows, cols, members] =
        std::tuple{side(which), uplo(triangle), size(m), size(n), size(count)};
    const Index order = on == Side::left ? rows : cols;
    const Use use = use_unless(alpha == T(0) || rows * cols == 0);
    batched::hemm<T>(queue,
                     {on, alpha, Given(a, lda).matrices(order, order, members, use), stored,
                      Given(b, ldb).matrices(rows, cols, members, use), beta,
                      Given(c, ldc).matrices(rows, cols, members)},
                     members);
}

template <Scalar T>
void her2k_batched(Arg<magma_uplo_t> triangle, Arg<magma_trans_t> trans, Int n, Int k, T alpha,
                   Pointers<const T> a, Int lda, Pointers<const T> b, Int ldb, Real<T> beta,
                   Pointers<T> c, Int ldc, Int count, Queue& queue) {
    const auto [stored, operation, order, depth, members] =
        std::tuple{uplo(triangle), rank_k_op<Op::adjoint, T>(trans), size(n), size(k), size(count)};
    const Use use = use_unless(alpha == T(0));
    const auto [first, second] =
        std::array{Given(a, lda).operand(operation, order, depth, members, use),
                   Given(b, ldb).operand(operation, order, depth, members, use)};
    batched::her2k<T>(queue, stored, alpha, first, second, beta,
                      Given(c, ldc).matrices(order, order, members), members);
}

template <Scalar T>
void hemv_batched(Arg<magma_uplo_t> triangle, Int n, T alpha, Pointers<const T> a, Int lda,
                  Pointers<const T> x, Int incx, T beta, Pointers<T> y, Int incy, Int count,
                  Queue& queue) {
    const auto [stored, order, members] = std::tuple{uplo(triangle), size(n), size(count)};
    const Use use = use_unless(alpha == T(0));
    batched::hemm<T>(queue,
                     {.side = Side::left,
                      .alpha = alpha,
                      .a = Given(a, lda).matrices(order, order, members, use),
                      .uplo = stored,
                      .b = Given(x, incx).vectors(order, members, use),
                      .beta = beta,
                      .c = Given(y, incy).vectors(order, members),
                      .has_vectors = true},
                     members);
}

template <Scalar T>
void trsv_batched(Arg<magma_uplo_t> triangle, Arg<magma_trans_t> trans, Arg<magma_diag_t> diagonal,
                  Int n, Pointers<const T> a, Int lda, Pointers<T> x, Int incx, Int count,
                  Queue& queue) {
    const auto [stored, operation, unit, order, members] =
        std::tuple{uplo(triangle), op(trans), diag(diagonal), size(n), size(count)};
    const auto matrices = Given(a, lda).operand(operation, order, order, members);
    batched::trsv(queue, matrices, stored, unit, Given(x, incx).vectors(order, members), {members});
}

template <Scalar T>
void geadd_batched(Int m, Int n, T alpha, Pointers<const T> a, Int lda, Pointers<T> b, Int ldb,
                   Int count, Queue& queue) {
    const auto [rows, cols, members] = std::array{size(m), size(n), size(count)};
    const auto source = Given(a, lda).matrices(rows, cols, members, use_unless(alpha == T(0)));
    const BatchAdd<T> sum{Given(b, ldb).matrices(rows, cols, members), source, alpha};
    if (alpha != T(0)) batched::apply(queue, sum, {members});
}

}  // namespace gemmlib::api
