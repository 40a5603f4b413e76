// Handlers for level-2 BLAS. kMirror tells the symmetric routines from the Hermitian ones.
#pragma once

#include "src/api/call.hpp"
#include "src/blas/entries.hpp"
#include "src/ops/entries/matvec.hpp"

namespace gemmlib::api {

template <Scalar T>
void run_matvec(Queue& queue, const MatVec<T>& product) {
    if (product.a.empty()) return;
    if (product.alpha == T(0)) return scale(queue, product.beta, product.y);
    queue.kernels<T>().matvec(queue, product);
}

template <Scalar T>
void gemv(Arg<magma_trans_t> trans, Int m, Int n, T alpha, Arg<const T*> a, Int lda,
          Arg<const T*> x, Int incx, T beta, Arg<T*> y, Int incy, Queue& queue) {
    const Op operation = op(trans);
    const auto [rows, cols] = std::array{size(m), size(n)};
    const bool is_plain = operation == Op::none;
    const Use inputs = use_unless(alpha == T(0) || rows * cols == 0);
    run_matvec<T>(queue,
                  {alpha, matrix<Memory::device>(rows, cols, a, lda, inputs),
                   is_plain ? DiagonalBand{} : DiagonalBand::none(),
                   is_plain ? DiagonalBand::none() : DiagonalBand{}, operation == Op::adjoint,
                   vector(is_plain ? cols : rows, x, incx, inputs), beta,
                   vector(is_plain ? rows : cols, y, incy, use_unless(rows * cols == 0))});
}

template <Op kMirror, Scalar T>
void symv(Arg<magma_uplo_t> which, Int n, T alpha, Arg<const T*> a, Int lda, Arg<const T*> x,
          Int incx, T beta, Arg<T*> y, Int incy, Queue& queue) {
    const Uplo stored = uplo(which);
    const Index order = size(n);
    const Use inputs = use_unless(alpha == T(0));
    run_matvec<T>(queue, {alpha, matrix<Memory::device>(order, order, a, lda, inputs),
                          DiagonalBand::triangle(stored),
                          DiagonalBand::triangle(stored, Diag::unit), kMirror == Op::adjoint,
                          vector(order, x, incx, inputs), beta, vector(order, y, incy)});
}

template <Scalar T>
void trmv(Arg<magma_uplo_t> which, Arg<magma_trans_t> trans, Arg<magma_diag_t> unit, Int n,
          Arg<const T*> a, Int lda, Arg<T*> x, Int incx, Queue& queue) {
    const auto [stored, operation, diagonal, order] =
        std::tuple{uplo(which), op(trans), diag(unit), size(n)};
    const auto triangle = matrix<Memory::device>(order, order, a, lda);
    const Strided<T> entries = vector(order, x, incx);
    const DiagonalBand part = DiagonalBand::triangle(stored, diagonal);
    const bool is_plain = operation == Op::none;
    run_matvec<T>(queue, {1, triangle, is_plain ? part : DiagonalBand::none(),
                          is_plain ? DiagonalBand::none() : part, operation == Op::adjoint, entries,
                          T(diagonal == Diag::unit ? 1 : 0), entries});
}

template <Scalar T>
void trsv(Arg<magma_uplo_t> which, Arg<magma_trans_t> trans, Arg<magma_diag_t> unit, Int n,
          Arg<const T*> a, Int lda, Arg<T*> x, Int incx, Queue& queue) {
    const auto [stored, operation, diagonal, order] =
        std::tuple{uplo(which), op(trans), diag(unit), size(n)};
    const Triangle<T> triangle{operand(operation, order, order, a, lda), stored, diagonal};
    const Strided<T> entries = vector(order, x, incx);
    if (order > 0) queue.kernels<T>().trsv(queue, triangle, entries);
}

template <Scalar T>
void add_outer_product(Queue& queue, Extent shape, DiagonalBand part, T alpha, Arg<const T*> x,
                       Int incx, Arg<const T*> y, Int incy, Arg<T*> a, Int lda, Op mirror,
                       bool is_rank_2) {
    const Use inputs = use_unless(alpha == T(0) || shape.rows * shape.cols == 0);
    const auto [left, right] =
        std::array{vector(shape.rows, x, incx, inputs), vector(shape.cols, y, incy, inputs)};
    const Strided<T> updated = strided(matrix<Memory::device>(shape.rows, shape.cols, a, lda));
    if (alpha != T(0))
        apply(queue, AddOuterProduct<T>{updated, part, alpha, left, right, mirror == Op::adjoint,
                                        is_rank_2});
}

template <Op kMirror, Scalar T>
void ger(Int m, Int n, T alpha, Arg<const T*> x, Int incx, Arg<const T*> y, Int incy, Arg<T*> a,
         Int lda, Queue& queue) {
    add_outer_product(queue, {size(m), size(n)}, {}, alpha, x, incx, y, incy, a, lda, kMirror,
                      false);
}

template <Op kMirror, Scalar T>
void syr(Arg<magma_uplo_t> which, Int n, MirroredScalar<kMirror, T> alpha, Arg<const T*> x,
         Int incx, Arg<T*> a, Int lda, Queue& queue) {
    const DiagonalBand part = DiagonalBand::triangle(uplo(which));
    add_outer_product<T>(queue, {size(n), size(n)}, part, alpha, x, incx, x, incx, a, lda, kMirror,
                         false);
}

template <Op kMirror, Scalar T>
void syr2(Arg<magma_uplo_t> which, Int n, T alpha, Arg<const T*> x, Int incx, Arg<const T*> y,
          Int incy, Arg<T*> a, Int lda, Queue& queue) {
    const DiagonalBand part = DiagonalBand::triangle(uplo(which));
    add_outer_product(queue, {size(n), size(n)}, part, alpha, x, incx, y, incy, a, lda, kMirror,
                      true);
}

}  // namespace gemmlib::api
