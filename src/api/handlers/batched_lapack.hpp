// Handlers for the batched factorizations and solvers, with members of one size. Each run_ function
// serves a form with pointer arrays and a strided one.
#pragma once

#include "src/api/batch_arguments.hpp"
#include "src/api/handlers/qr.hpp"
#include "src/batched/batched.hpp"
#include "src/batched/entries.hpp"

namespace gemmlib::api {

using Infos = Arg<magma_int_t*>;
using GivenPivots = std::optional<Given<magma_int_t>>;

inline Batch<magma_int_t> pivots_of(const GivenPivots& ipiv, Index steps, Index count) {
    return ipiv ? ipiv->matrices(steps, 1, count) : Batch<magma_int_t>{};
}

template <Scalar T>
void run_getrf(Int m, Int n, Given<T> a, const GivenPivots& ipiv, Infos info, Int count,
               Queue& queue) {
    const auto [rows, cols, members] = std::array{size(m), size(n), size(count)};
    batched::getrf<T>(queue, {a.matrices(rows, cols, members),
                              pivots_of(ipiv, std::min(rows, cols), members),
                              array(info, members),
                              {members}});
}

template <Scalar T>
void getrf_batched(Int m, Int n, Pointers<T> a, Int lda, Pointers<magma_int_t> ipiv, Infos info,
                   Int count, Queue& queue) {
    run_getrf<T>(m, n, {a, lda}, ipiv, info, count, queue);
}

template <Scalar T>
void getrf_nopiv_batched(Int m, Int n, Pointers<T> a, Int lda, Infos info, Int count,
                         Queue& queue) {
    run_getrf<T>(m, n, {a, lda}, std::nullopt, info, count, queue);
}

template <Scalar T>
void getrf_strided(Int m, Int n, Arg<T*> a, Int lda, Int stride_a, Arg<magma_int_t*> ipiv,
                   Int stride_p, Infos info, Int count, Queue& queue) {
    run_getrf<T>(m, n, {a, lda, stride_a}, Given(ipiv, {}, stride_p), info, count, queue);
}

template <Scalar T>
void run_getrs(Arg<magma_trans_t> trans, Int n, Int nrhs, Given<const T> a,
               const std::optional<Given<const magma_int_t>>& ipiv, Given<T> b, Int count,
               Queue& queue) {
    const auto [operation, order, columns, members] =
        std::tuple{op(trans), size(n), size(nrhs), size(count)};
    const auto lu = a.matrices(order, order, members);
    const auto rows = ipiv ? ipiv->matrices(order, 1, members) : Batch<const magma_int_t>{};
    batched::getrs(queue, operation, lu, rows, b.matrices(order, columns, members), {members});
}

template <Scalar T>
void getrs_batched(Arg<magma_trans_t> trans, Int n, Int nrhs, Pointers<const T> a, Int lda,
                   Pointers<const magma_int_t> ipiv, Pointers<T> b, Int ldb, Int count,
                   Queue& queue) {
    run_getrs<T>(trans, n, nrhs, {a, lda}, ipiv, {b, ldb}, count, queue);
}

template <Scalar T>
void getrs_nopiv_batched(Arg<magma_trans_t> trans, Int n, Int nrhs, Pointers<const T> a, Int lda,
                         Pointers<T> b, Int ldb, magma_int_t* /*info*/, Int count, Queue& queue) {
    run_getrs<T>(trans, n, nrhs, {a, lda}, std::nullopt, {b, ldb}, count, queue);
}

template <Scalar T>
void getrs_strided(Arg<magma_trans_t> trans, Int n, Int nrhs, Arg<const T*> a, Int lda,
                   Int stride_a, Arg<const magma_int_t*> ipiv, Int stride_p, Arg<T*> b, Int ldb,
                   Int stride_b, Int count, Queue& queue) {
    run_getrs<T>(trans, n, nrhs, {a, lda, stride_a}, Given(ipiv, {}, stride_p), {b, ldb, stride_b},
                 count, queue);
}

template <Scalar T>
void run_gesv(Int n, Int nrhs, Given<T> a, Given<magma_int_t> ipiv, Given<T> b, Infos info,
              Int count, Queue& queue) {
    const auto [order, columns, members] = std::array{size(n), size(nrhs), size(count)};
    batched::getrf<T>(queue, {a.matrices(order, order, members),
                              ipiv.matrices(order, 1, members),
                              array(info, members),
                              {members},
                              b.matrices(order, columns, members)});
}

template <Scalar T>
void gesv_batched(Int n, Int nrhs, Pointers<T> a, Int lda, Pointers<magma_int_t> ipiv,
                  Pointers<T> b, Int ldb, Infos info, Int count, Queue& queue) {
    run_gesv<T>(n, nrhs, {a, lda}, ipiv, {b, ldb}, info, count, queue);
}

template <Scalar T>
void gesv_strided(Int n, Int nrhs, Arg<T*> a, Int lda, Int stride_a, Arg<magma_int_t*> ipiv,
                  Int stride_p, Arg<T*> b, Int ldb, Int stride_b, Infos info, Int count,
                  Queue& queue) {
    run_gesv<T>(n, nrhs, {a, lda, stride_a}, {ipiv, {}, stride_p}, {b, ldb, stride_b}, info, count,
                queue);
}

template <Scalar T>
void run_getri(Int n, Given<const T> a, Given<const magma_int_t> ipiv, Given<T> inverse, Infos info,
               Int count, Queue& queue) {
    const auto [order, members] = std::array{size(n), size(count)};
    const auto [lu, rows, result] =
        std::tuple{a.matrices(order, order, members), ipiv.matrices(order, 1, members),
                   inverse.matrices(order, order, members)};
    batched::getri(queue, lu, rows, result, array(info, members), {members});
}

template <Scalar T>
void getri_batched(Int n, Pointers<const T> a, Int lda, Pointers<const magma_int_t> ipiv,
                   Pointers<T> inverse, Int ldi, Infos info, Int count, Queue& queue) {
    run_getri<T>(n, {a, lda}, ipiv, {inverse, ldi}, info, count, queue);
}

template <Scalar T>
void getri_strided(Int n, Arg<const T*> a, Int lda, Int stride_a, Arg<const magma_int_t*> ipiv,
                   Int stride_p, Arg<T*> inverse, Int ldi, Int stride_i, Infos info, Int count,
                   Queue& queue) {
    run_getri<T>(n, {a, lda, stride_a}, {ipiv, {}, stride_p}, {inverse, ldi, stride_i}, info, count,
                 queue);
}

// B is there if nrhs is.
template <Scalar T>
void run_posv(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Given<T> a,
              const std::optional<Given<T>>& b, Infos info, Int count, Queue& queue) {
    const auto [stored, order, columns, members] =
        std::tuple{uplo(triangle), size(n), size(nrhs), size(count)};
    batched::potrf<T>(queue, {stored,
                              a.matrices(order, order, members),
                              array(info, members),
                              {members},
                              b ? b->matrices(order, columns, members) : Batch<T>{}});
}

template <Scalar T>
void potrf_batched(Arg<magma_uplo_t> triangle, Int n, Pointers<T> a, Int lda, Infos info, Int count,
                   Queue& queue) {
    run_posv<T>(triangle, n, {}, {a, lda}, std::nullopt, info, count, queue);
}

template <Scalar T>
void potrf_strided(Arg<magma_uplo_t> triangle, Int n, Arg<T*> a, Int lda, Int stride_a, Infos info,
                   Int count, Queue& queue) {
    run_posv<T>(triangle, n, {}, {a, lda, stride_a}, std::nullopt, info, count, queue);
}

template <Scalar T>
void posv_batched(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Pointers<T> a, Int lda,
                  Pointers<T> b, Int ldb, Infos info, Int count, Queue& queue) {
    run_posv<T>(triangle, n, nrhs, {a, lda}, Given(b, ldb), info, count, queue);
}

template <Scalar T>
void posv_strided(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Arg<T*> a, Int lda, Int stride_a,
                  Arg<T*> b, Int ldb, Int stride_b, Infos info, Int count, Queue& queue) {
    run_posv<T>(triangle, n, nrhs, {a, lda, stride_a}, Given(b, ldb, stride_b), info, count, queue);
}

template <Scalar T>
void run_potrs(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Given<const T> a, Given<T> b, Int count,
               Queue& queue) {
    const auto [stored, order, columns, members] =
        std::tuple{uplo(triangle), size(n), size(nrhs), size(count)};
    const auto factor = a.matrices(order, order, members);
    batched::potrs(queue, stored, factor, b.matrices(order, columns, members), {members});
}

template <Scalar T>
void potrs_batched(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Pointers<const T> a, Int lda,
                   Pointers<T> b, Int ldb, Int count, Queue& queue) {
    run_potrs<T>(triangle, n, nrhs, {a, lda}, {b, ldb}, count, queue);
}

template <Scalar T>
void potrs_strided(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Arg<const T*> a, Int lda,
                   Int stride_a, Arg<T*> b, Int ldb, Int stride_b, Int count, Queue& queue) {
    run_potrs<T>(triangle, n, nrhs, {a, lda, stride_a}, {b, ldb, stride_b}, count, queue);
}

template <Scalar T>
void run_geqrf(Int m, Int n, Given<T> a, Given<T> tau, Infos info, Int count, Queue& queue) {
    const auto [rows, cols, members] = std::array{size(m), size(n), size(count)};
    const BatchQr<T> problem{a.matrices(rows, cols, members),
                             tau.matrices(std::min(rows, cols), 1, members),
                             {members},
                             info.value};
    array(info, members);
    batched::geqrf(queue, problem);
}

template <Scalar T>
void geqrf_batched(Int m, Int n, Pointers<T> a, Int lda, Pointers<T> tau, Infos info, Int count,
                   Queue& queue) {
    run_geqrf<T>(m, n, {a, lda}, tau, info, count, queue);
}

template <Scalar T>
void geqrf_strided(Int m, Int n, Arg<T*> a, Int lda, Int stride_a, Arg<T*> tau, Int stride_t,
                   Infos info, Int count, Queue& queue) {
    run_geqrf<T>(m, n, {a, lda, stride_a}, {tau, {}, stride_t}, info, count, queue);
}

template <Scalar T>
void ungqr_strided(Int m, Int n, Int k, Arg<T*> a, Int lda, Int stride_a, Arg<const T*> tau,
                   Int stride_t, Int count, Queue& queue) {
    const auto [rows, cols, reflectors, members] =
        std::array{size(m), size(n), size(k), size(count)};
    n.require(cols <= rows, "be at most ", rows);
    k.require(reflectors <= cols, "be at most ", cols);
    const auto formed = Given<T>(a, lda, stride_a).matrices(rows, cols, members);
    batched::ungqr<T>(queue, formed,
                      Given<const T>(tau, {}, stride_t).matrices(reflectors, 1, members),
                      {members});
}

template <Scalar T>
void run_unmqr(Arg<magma_side_t> which, Arg<magma_trans_t> trans, Int m, Int n, Int k,
               Given<const T> a, Given<const T> tau, Given<T> c, Int count, Queue& queue) {
    const auto [on, operation] = std::tuple{side(which), unitary_op<T>(trans)};
    const auto [rows, cols, reflectors, members] =
        std::array{size(m), size(n), size(k), size(count)};
    const Index order = on == Side::left ? rows : cols;
    k.require(reflectors <= order, "be at most ", order);
    batched::unmqr<T>(
        queue, on,
        {{a.matrices(order, reflectors, members), tau.matrices(reflectors, 1, members), {members}},
         operation,
         c.matrices(rows, cols, members)});
}

template <Scalar T>
void unmqr_strided(Arg<magma_side_t> which, Arg<magma_trans_t> trans, Int m, Int n, Int k,
                   Arg<const T*> a, Int lda, Int stride_a, Arg<const T*> tau, Int stride_t,
                   Arg<T*> c, Int ldc, Int stride_c, Int count, Queue& queue) {
    run_unmqr<T>(which, trans, m, n, k, {a, lda, stride_a}, {tau, {}, stride_t}, {c, ldc, stride_c},
                 count, queue);
}

template <Scalar T>
void run_gels(Arg<magma_trans_t> trans, Int m, Int n, Int nrhs, Given<T> a, Given<T> b, Infos info,
              Int count, Queue& queue) {
    const auto [operation, rows, cols, columns, members] =
        std::tuple{unitary_op<T>(trans), size(m), size(n), size(nrhs), size(count)};
    const auto [factored, solved] = std::tuple{a.matrices(rows, cols, members),
                                               b.matrices(std::max(rows, cols), columns, members)};
    batched::gels(queue, operation, factored, solved, array(info, members), {members});
}

template <Scalar T>
void gels_batched(Arg<magma_trans_t> trans, Int m, Int n, Int nrhs, Pointers<T> a, Int lda,
                  Pointers<T> b, Int ldb, Arg<T*> work, magma_int_t lwork, Infos info, Int count,
                  Queue& queue) {
    if (lwork == -1) return void(*array(work) = 1);
    run_gels<T>(trans, m, n, nrhs, {a, lda}, {b, ldb}, info, count, queue);
}

template <Scalar T>
void gels_strided(Arg<magma_trans_t> trans, Int m, Int n, Int nrhs, Arg<T*> a, Int lda,
                  Int stride_a, Arg<T*> b, Int ldb, Int stride_b, Infos info, Int count,
                  Queue& queue) {
    run_gels<T>(trans, m, n, nrhs, {a, lda, stride_a}, {b, ldb, stride_b}, info, count, queue);
}

template <Scalar T>
void logdet_strided(Int n, Arg<const T*> a, Int lda, Int stride_a, Arg<const magma_int_t*> ipiv,
                    Int stride_p, Arg<T*> signs, Arg<Real<T>*> logarithms, Int count,
                    Queue& queue) {
    const auto [order, members] = std::array{size(n), size(count)};
    batched::apply(
        queue,
        BatchLogDeterminant<T>{Given<const T>(a, lda, stride_a).matrices(order, order, members),
                               Given(ipiv, {}, stride_p).matrices(order, 1, members),
                               array(signs, members), array(logarithms, members)},
        {members});
}

template <Scalar T>
void trtrs_strided(Arg<magma_uplo_t> triangle, Arg<magma_trans_t> trans, Arg<magma_diag_t> diagonal,
                   Int n, Int nrhs, Arg<const T*> a, Int lda, Int stride_a, Arg<T*> b, Int ldb,
                   Int stride_b, Infos info, Int count, Queue& queue) {
    const auto [stored, operation, unit, order, columns, members] =
        std::tuple{uplo(triangle), op(trans), diag(diagonal), size(n), size(nrhs), size(count)};
    const BatchTriangle<T> problem{
        Side::left,
        Given<const T>(a, lda, stride_a).operand(operation, order, order, members),
        stored,
        unit,
        Given<T>(b, ldb, stride_b).matrices(order, columns, members),
        {members}};
    batched::trtrs(queue, problem, array(info, members));
}

template <Scalar T>
void gesv_nopiv_batched(Int n, Int nrhs, Pointers<T> a, Int lda, Pointers<T> b, Int ldb,
                        Arg<magma_int_t*> info, Int count, Queue& queue) {
    const auto [order, columns, members] = std::array{size(n), size(nrhs), size(count)};
    const auto [lu, solved] = std::array{Given(a, lda).matrices(order, order, members),
                                         Given(b, ldb).matrices(order, columns, members)};
    batched::getrf<T>(queue, {lu, {}, array(info, members), {members}, solved});
}

template <Scalar T>
void unmqr_batched(Arg<magma_side_t> which, Arg<magma_trans_t> trans, Int m, Int n, Int k,
                   Pointers<const T> a, Int lda, Pointers<const T> tau, Pointers<T> c, Int ldc,
                   void* /*work*/, Arg<std::int64_t*> bytes, Arg<magma_int_t*> info, Int count,
                   Queue& queue) {
    if (*array(bytes) < 0) return void(*bytes.value = 0);
    array(info, size(count));
    run_unmqr<T>(which, trans, m, n, k, {a, lda}, tau, {c, ldc}, count, queue);
    clear(queue, info.value, count.value);
}

}  // namespace gemmlib::api
