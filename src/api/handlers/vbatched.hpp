// Handlers for batches whose members differ in size. A checked form fetches the sizes, and then is
// the form that is told the largest. A measured form fetches them only to find those.
#pragma once

#include "src/api/batch_arguments.hpp"
#include "src/api/handlers/blas3.hpp"
#include "src/batched/batched.hpp"
#include "src/batched/entries.hpp"

namespace gemmlib::api {

template <Scalar T>
void gemm_unchecked(Arg<magma_trans_t> trans_a, Arg<magma_trans_t> trans_b, IntArray m, IntArray n,
                    IntArray k, T alpha, Pointers<const T> a, IntArray lda, Pointers<const T> b,
                    IntArray ldb, T beta, Pointers<T> c, IntArray ldc, Int count, Int most_m,
                    Int most_n, Int most_k, Queue& queue) {
    const auto [op_a, op_b, members] = std::tuple{op(trans_a), op(trans_b), size(count)};
    const auto [rows, cols, depth] =
        std::array{sizes(m, most_m, members), sizes(n, most_n, members), sizes(k, most_k, members)};
    const Use use = use_unless(alpha == T(0));
    batched::gemm<T>(queue, {alpha,
                             varied_operand(op_a, rows, depth, a, lda, members, use),
                             varied_operand(op_b, depth, cols, b, ldb, members, use),
                             beta,
                             varied(rows, cols, c, ldc, members),
                             {members}});
}

template <Scalar T>
void gemm_checked(Arg<magma_trans_t> trans_a, Arg<magma_trans_t> trans_b, IntArray m, IntArray n,
                  IntArray k, T alpha, Pointers<const T> a, IntArray lda, Pointers<const T> b,
                  IntArray ldb, T beta, Pointers<T> c, IntArray ldc, Int count, Queue& queue) {
    const auto [op_a, op_b] = std::array{op(trans_a), op(trans_b)};
    const FetchedArrays given(queue, count, {m, n, k, lda, ldb, ldc});
    const auto [most_m, most_n, most_k] =
        std::array{given.largest(m), given.largest(n), given.largest(k)};
    given.require_pitch(lda, op_a == Op::none ? m : k);
    given.require_pitch(ldb, op_b == Op::none ? k : n);
    given.require_pitch(ldc, m);
    gemm_unchecked(trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, count, most_m,
                   most_n, most_k, queue);
}

template <Scalar T>
void gemm_checked_with_largest(Arg<magma_trans_t> trans_a, Arg<magma_trans_t> trans_b, IntArray m,
                               IntArray n, IntArray k, T alpha, Pointers<const T> a, IntArray lda,
                               Pointers<const T> b, IntArray ldb, T beta, Pointers<T> c,
                               IntArray ldc, Int count, magma_int_t /*most_m*/,
                               magma_int_t /*most_n*/, magma_int_t /*most_k*/, Queue& queue) {
    gemm_checked(trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, count, queue);
}

template <Scalar T>
void gemm_measured(Arg<magma_trans_t> trans_a, Arg<magma_trans_t> trans_b, IntArray m, IntArray n,
                   IntArray k, T alpha, Pointers<const T> a, IntArray lda, Pointers<const T> b,
                   IntArray ldb, T beta, Pointers<T> c, IntArray ldc, Int count, Queue& queue) {
    const FetchedArrays given(queue, count, {m, n, k});
    const auto [most_m, most_n, most_k] =
        std::array{given.largest(m), given.largest(n), given.largest(k)};
    gemm_unchecked(trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, count, most_m,
                   most_n, most_k, queue);
}

template <Scalar T>
void gemv_unchecked(Arg<magma_trans_t> trans, IntArray m, IntArray n, T alpha, Pointers<const T> a,
                    IntArray lda, Pointers<const T> x, IntArray incx, T beta, Pointers<T> y,
                    IntArray incy, Int count, Int most_m, Int most_n, Queue& queue) {
    const auto [operation, members] = std::tuple{op(trans), size(count)};
    const auto [rows, cols] = std::array{sizes(m, most_m, members), sizes(n, most_n, members)};
    const Use use = use_unless(alpha == T(0));
    const BatchOperand<T> matrix{varied(rows, cols, a, lda, members, use), operation};
    batched::gemv<T>(queue,
                     {alpha, matrix, varied({1}, matrix.cols(), x, incx, members, use), beta,
                      varied({1}, matrix.rows(), y, incy, members)},
                     members);
}

template <Scalar T>
void gemv_checked(Arg<magma_trans_t> trans, IntArray m, IntArray n, T alpha, Pointers<const T> a,
                  IntArray lda, Pointers<const T> x, IntArray incx, T beta, Pointers<T> y,
                  IntArray incy, Int count, Queue& queue) {
    op(trans);
    const FetchedArrays given(queue, count, {m, n, lda, incx, incy});
    const auto [most_m, most_n] = std::array{given.largest(m), given.largest(n)};
    given.require_pitch(lda, m);
    given.require_increment(incx);
    given.require_increment(incy);
    gemv_unchecked(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, count, most_m, most_n,
                   queue);
}

template <Scalar T>
void gemv_measured(Arg<magma_trans_t> trans, IntArray m, IntArray n, T alpha, Pointers<const T> a,
                   IntArray lda, Pointers<const T> x, IntArray incx, T beta, Pointers<T> y,
                   IntArray incy, Int count, Queue& queue) {
    const FetchedArrays given(queue, count, {m, n});
    const auto [most_m, most_n] = std::array{given.largest(m), given.largest(n)};
    gemv_unchecked(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, count, most_m, most_n,
                   queue);
}

template <Triangular kWhich, Scalar T>
void triangular_unchecked(Arg<magma_side_t> which, Arg<magma_uplo_t> triangle,
                          Arg<magma_trans_t> trans, Arg<magma_diag_t> diagonal, Int most_m,
                          Int most_n, IntArray m, IntArray n, T alpha, Pointers<const T> a,
                          IntArray lda, Pointers<T> b, IntArray ldb, Int count, Queue& queue) {
    const auto [on, stored, operation, unit, members] =
        std::tuple{side(which), uplo(triangle), op(trans), diag(diagonal), size(count)};
    const auto [rows, cols] = std::array{sizes(m, most_m, members), sizes(n, most_n, members)};
    const Sizes order = on == Side::left ? rows : cols;
    batched::triangular<T>(
        queue, {on,
                varied_operand(operation, order, order, a, lda, members, use_unless(alpha == T(0))),
                stored,
                unit,
                varied(rows, cols, b, ldb, members),
                {members},
                kWhich == Triangular::solve,
                alpha});
}

template <Triangular kWhich, Scalar T>
void triangular_checked(Arg<magma_side_t> which, Arg<magma_uplo_t> triangle,
                        Arg<magma_trans_t> trans, Arg<magma_diag_t> diagonal, IntArray m,
                        IntArray n, T alpha, Pointers<const T> a, IntArray lda, Pointers<T> b,
                        IntArray ldb, Int count, Queue& queue) {
    const Side on = side(which);
    const FetchedArrays given(queue, count, {m, n, lda, ldb});
    const auto [most_m, most_n] = std::array{given.largest(m), given.largest(n)};
    given.require_pitch(lda, on == Side::left ? m : n);
    given.require_pitch(ldb, m);
    triangular_unchecked<kWhich>(which, triangle, trans, diagonal, most_m, most_n, m, n, alpha, a,
                                 lda, b, ldb, count, queue);
}

template <Scalar T>
void trsm_measured(Arg<magma_side_t> which, Arg<magma_uplo_t> triangle, Arg<magma_trans_t> trans,
                   Arg<magma_diag_t> diagonal, IntArray m, IntArray n, T alpha, Pointers<const T> a,
                   IntArray lda, Pointers<T> b, IntArray ldb, Int count, Queue& queue) {
    const FetchedArrays given(queue, count, {m, n});
    const auto [most_m, most_n] = std::array{given.largest(m), given.largest(n)};
    triangular_unchecked<Triangular::solve>(which, triangle, trans, diagonal, most_m, most_n, m, n,
                                            alpha, a, lda, b, ldb, count, queue);
}

template <Scalar T>
void hemm_checked(Arg<magma_side_t> which, Arg<magma_uplo_t> triangle, IntArray m, IntArray n,
                  T alpha, Pointers<const T> a, IntArray lda, Pointers<const T> b, IntArray ldb,
                  T beta, Pointers<T> c, IntArray ldc, Int count, Queue& queue) {
    const auto [on, stored, members] = std::tuple{side(which), uplo(triangle), size(count)};
    const FetchedArrays given(queue, count, {m, n, lda, ldb, ldc});
    const auto [rows, cols] =
        std::array{sizes(m, given.largest(m), members), sizes(n, given.largest(n), members)};
    given.require_pitch(lda, on == Side::left ? m : n);
    given.require_pitch(ldb, m);
    given.require_pitch(ldc, m);
    const Sizes order = on == Side::left ? rows : cols;
    const Use use = use_unless(alpha == T(0));
    batched::hemm<T>(
        queue,
        {on, alpha, varied(order, order, a, lda, members, use), stored,
         varied(rows, cols, b, ldb, members, use), beta, varied(rows, cols, c, ldc, members)},
        members);
}

// The checked sizes of a rank-k or rank-2k update, and its operands.
template <Scalar T>
class VariedUpdate {
public:
    VariedUpdate(Arg<magma_trans_t> trans, IntArray n, IntArray k, IntArray lda, IntArray ldb,
                 IntArray ldc, Int count, Queue& queue)
        : op_(rank_k_op<Op::adjoint, T>(trans)), members_(size(count)) {
        const FetchedArrays given(queue, count, {n, k, lda, ldb, ldc});
        order_ = sizes(n, given.largest(n), members_);
        depth_ = sizes(k, given.largest(k), members_);
        for (const IntArray& ld : {lda, ldb}) given.require_pitch(ld, op_ == Op::none ? n : k);
        given.require_pitch(ldc, n);
    }

    [[nodiscard]] BatchOperand<T> factor(T alpha, Pointers<const T> a, IntArray ld) const {
        return varied_operand(op_, order_, depth_, a, ld, members_, use_unless(alpha == T(0)));
    }
    [[nodiscard]] Batch<T> updated(Pointers<T> c, IntArray ld) const {
        return varied(order_, order_, c, ld, members_);
    }

private:
    Op op_;
    Index members_;
    Sizes order_ = {};
    Sizes depth_ = {};
};

template <Scalar T>
void herk_checked(Arg<magma_uplo_t> triangle, Arg<magma_trans_t> trans, IntArray n, IntArray k,
                  Real<T> alpha, Pointers<const T> a, IntArray lda, Real<T> beta, Pointers<T> c,
                  IntArray ldc, Int count, Queue& queue) {
    const Uplo stored = uplo(triangle);
    const VariedUpdate<T> update(trans, n, k, lda, lda, ldc, count, queue);
    const BatchOperand<T> factor = update.factor(alpha, a, lda);
    batched::rank_k_update<T>(queue, stored, Op::adjoint, alpha, factor, beta,
                              update.updated(c, ldc), count.value);
}

template <Scalar T>
void her2k_checked(Arg<magma_uplo_t> triangle, Arg<magma_trans_t> trans, IntArray n, IntArray k,
                   T alpha, Pointers<const T> a, IntArray lda, Pointers<const T> b, IntArray ldb,
                   Real<T> beta, Pointers<T> c, IntArray ldc, Int count, Queue& queue) {
    const Uplo stored = uplo(triangle);
    const VariedUpdate<T> update(trans, n, k, lda, ldb, ldc, count, queue);
    const auto [first, second] =
        std::array{update.factor(alpha, a, lda), update.factor(alpha, b, ldb)};
    batched::her2k<T>(queue, stored, alpha, first, second, beta, update.updated(c, ldc),
                      count.value);
}

template <Scalar T>
void run_getrf_varied(IntArray m, IntArray n, Int most_m, Int most_n, Pointers<T> a, IntArray lda,
                      Pointers<magma_int_t> ipiv, Arg<magma_int_t*> info, Int count, Queue& queue) {
    const Index members = size(count);
    const auto [rows, cols] = std::array{sizes(m, most_m, members), sizes(n, most_n, members)};
    batched::getrf<T>(queue, {varied(rows, cols, a, lda, members),
                              Given(ipiv).matrices(std::min(rows.most, cols.most), 1, members),
                              array(info, members),
                              {members}});
}

template <Scalar T>
void getrf_unchecked(IntArray m, IntArray n, Int most_m, Int most_n, magma_int_t /*most_steps*/,
                     magma_int_t /*most_entries*/, Pointers<T> a, IntArray lda,
                     Pointers<magma_int_t> ipiv, Arg<magma_int_t*> info, void* /*work*/,
                     Arg<magma_int_t*> bytes, Int count, Queue& queue) {
    if (*array(bytes) < 0) return void(*bytes.value = 0);
    run_getrf_varied(m, n, most_m, most_n, a, lda, ipiv, info, count, queue);
}

template <Scalar T>
void getrf_checked(IntArray m, IntArray n, Pointers<T> a, IntArray lda, Pointers<magma_int_t> ipiv,
                   Arg<magma_int_t*> info, Int count, Queue& queue) {
    const FetchedArrays given(queue, count, {m, n, lda});
    const auto [most_m, most_n] = std::array{given.largest(m), given.largest(n)};
    given.require_pitch(lda, m);
    run_getrf_varied(m, n, most_m, most_n, a, lda, ipiv, info, count, queue);
}

template <Scalar T>
void potrf_checked(Arg<magma_uplo_t> triangle, IntArray n, Pointers<T> a, IntArray lda,
                   Arg<magma_int_t*> info, Int count, Queue& queue) {
    const Uplo stored = uplo(triangle);
    const FetchedArrays given(queue, count, {n, lda});
    const Sizes order = sizes(n, given.largest(n), count.value);
    given.require_pitch(lda, n);
    batched::potrf<T>(queue, {stored,
                              varied(order, order, a, lda, count.value),
                              array(info, count.value),
                              {count.value}});
}

template <Scalar T>
void getrf_nopiv_expert(IntArray m, IntArray n, Pointers<T> a, IntArray lda,
                        const Real<T>* tolerances, Real<T> tolerance, Arg<magma_int_t*> info,
                        Int count, Queue& queue) {
    const FetchedArrays given(queue, count, {m, n, lda});
    const auto [rows, cols] = std::array{sizes(m, given.largest(m), count.value),
                                         sizes(n, given.largest(n), count.value)};
    given.require_pitch(lda, m);
    const BatchLu<T> problem{
        varied(rows, cols, a, lda, count.value), {}, array(info, count.value), {count.value}};
    if (tolerances == nullptr && tolerance == 0) return batched::getrf(queue, problem);
    batched::getrf_with_floor(queue, problem, {tolerances, tolerance});
}

template <Scalar T>
void getrf_nopiv_checked(IntArray m, IntArray n, Pointers<T> a, IntArray lda,
                         Arg<magma_int_t*> info, Int count, Queue& queue) {
    getrf_nopiv_expert(m, n, a, lda, nullptr, 0, info, count, queue);
}

}  // namespace gemmlib::api
