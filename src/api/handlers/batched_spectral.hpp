// Handlers for the batched eigenvalue problems and SVD. Each run_ function serves a form with
// pointer arrays and a strided one.
#pragma once

#include "src/api/handlers/batched_lapack.hpp"
#include "src/api/handlers/hermitian.hpp"
#include "src/lapack/spectral/batches.hpp"

namespace gemmlib::api {

template <Scalar T>
void run_heev(Arg<magma_vec_t> job, Arg<magma_uplo_t> triangle, Int n, Given<T> a, Given<Real<T>> w,
              Infos info, Int count, Queue& queue) {
    const auto [has_vectors, stored, order, members] =
        std::tuple{wants_vectors(job), uplo(triangle), size(n), size(count)};
    const Batch<T> matrices = a.matrices(order, order, members);
    batched::decompose<T>(queue,
                          {matrices.as_const(),
                           DiagonalBand::triangle(stored),
                           w.matrices(order, 1, members),
                           has_vectors ? matrices : Batch<T>{},
                           {},
                           array(info, members)},
                          members);
}

template <Scalar T>
void heev_batched(Arg<magma_vec_t> job, Arg<magma_uplo_t> triangle, Int n, Pointers<T> a, Int lda,
                  Pointers<Real<T>> w, Infos info, Int count, Queue& queue) {
    run_heev<T>(job, triangle, n, {a, lda}, w, info, count, queue);
}

template <Scalar T>
void heev_strided(Arg<magma_vec_t> job, Arg<magma_uplo_t> triangle, Int n, Arg<T*> a, Int lda,
                  Int stride_a, Arg<Real<T>*> w, Int stride_w, Infos info, Int count,
                  Queue& queue) {
    run_heev<T>(job, triangle, n, {a, lda, stride_a}, {w, {}, stride_w}, info, count, queue);
}

template <Scalar T>
void hegv_strided(Int type, Arg<magma_vec_t> job, Arg<magma_uplo_t> triangle, Int n, Arg<T*> a,
                  Int lda, Int stride_a, Arg<T*> b, Int ldb, Int stride_b, Arg<Real<T>*> w,
                  Int stride_w, Infos info, Int count, Queue& queue) {
    const auto [kind, has_vectors, stored, order, members] =
        std::tuple{pencil(type), wants_vectors(job), uplo(triangle), size(n), size(count)};
    const Batch<T> matrices = Given<T>(a, lda, stride_a).matrices(order, order, members);
    const Batch<T> definite = Given<T>(b, ldb, stride_b).matrices(order, order, members);
    batched::hegv<T>(queue, kind, stored,
                     {matrices.as_const(),
                      DiagonalBand::triangle(stored),
                      Given<Real<T>>(w, {}, stride_w).matrices(order, 1, members),
                      has_vectors ? matrices : Batch<T>{},
                      {},
                      array(info, members)},
                     definite, members);
}

template <Scalar T>
void run_gesvd(Arg<magma_vec_t> job, Int m, Int n, Given<const T> a, Given<Real<T>> s, Given<T> u,
               Given<T> vt, Infos info, Int count, Queue& queue) {
    const bool is_full = job.value == MagmaAllVec;
    const bool has_vectors = is_full || job.value == MagmaVec;
    job.require(has_vectors || job.value == MagmaNoVec, "be MagmaVec, MagmaAllVec or MagmaNoVec");
    const auto [rows, cols, members] = std::array{size(m), size(n), size(count)};
    const Index values = std::min(rows, cols);
    batched::decompose<T>(
        queue,
        {a.matrices(rows, cols, members),
         {},
         s.matrices(values, 1, members),
         has_vectors ? u.matrices(rows, is_full ? rows : values, members) : Batch<T>{},
         has_vectors ? vt.matrices(is_full ? cols : values, cols, members) : Batch<T>{},
         array(info, members)},
        members);
}

template <Scalar T>
void gesvd_batched(Arg<magma_vec_t> job, Int m, Int n, Pointers<const T> a, Int lda,
                   Pointers<Real<T>> s, Pointers<T> u, Int ldu, Pointers<T> vt, Int ldvt,
                   Infos info, Int count, Queue& queue) {
    run_gesvd<T>(job, m, n, {a, lda}, s, {u, ldu}, {vt, ldvt}, info, count, queue);
}

template <Scalar T>
void gesvd_strided(Arg<magma_vec_t> job, Int m, Int n, Arg<const T*> a, Int lda, Int stride_a,
                   Arg<Real<T>*> s, Int stride_s, Arg<T*> u, Int ldu, Int stride_u, Arg<T*> vt,
                   Int ldvt, Int stride_vt, Infos info, Int count, Queue& queue) {
    run_gesvd<T>(job, m, n, {a, lda, stride_a}, {s, {}, stride_s}, {u, ldu, stride_u},
                 {vt, ldvt, stride_vt}, info, count, queue);
}

inline bool wants_thin_vectors(Arg<magma_vec_t> job) {
    job.require(job.value == MagmaNoVec || job.value == MagmaVec || job.value == MagmaSomeVec,
                "be MagmaNoVec, MagmaVec or MagmaSomeVec");
    return job.value != MagmaNoVec;
}

// The vectors go through workspace, since V is transposed, U may be A, and either may be unwanted.
template <Scalar T>
void run_gesvj(Arg<magma_vec_t> of_u, Arg<magma_vec_t> of_v, Int m, Int n, Given<const T> a,
               Given<Real<T>> s, Given<T> u, Given<T> v, Arg<magma_int_t*> info, Int count,
               Queue& queue) {
    const auto [has_u, has_v, rows, cols, members] = std::tuple{
        wants_thin_vectors(of_u), wants_thin_vectors(of_v), size(m), size(n), size(count)};
    const Index steps = std::min(rows, cols);
    const auto [given, values, left, right] =
        std::tuple{a.matrices(rows, cols, members), s.matrices(steps, 1, members),
                   has_u ? u.matrices(rows, steps, members) : Batch<T>{},
                   has_v ? v.matrices(cols, steps, members) : Batch<T>{}};
    array(info, members);
    if (!has_u && !has_v)
        return batched::decompose<T>(queue, {given, {}, values, {}, {}, info.value}, members);
    const batched::WorkBatch<T> work_u(queue, rows, steps, members);
    const batched::WorkBatch<T> work_vt(queue, steps, cols, members);
    batched::decompose<T>(queue, {given, {}, values, work_u.view(), work_vt.view(), info.value},
                          members);
    batched::apply(queue, BatchCopy<T>{left.unless_failed(info.value), work_u.view()}, {members});
    batched::apply(queue,
                   BatchCopy<T>{right.unless_failed(info.value), {work_vt.view(), Op::adjoint}},
                   {members});
}

template <Scalar T>
void gesvj_batched(Arg<magma_vec_t> of_u, Arg<magma_vec_t> of_v, Int m, Int n, Pointers<const T> a,
                   Int lda, Pointers<Real<T>> s, Pointers<T> u, Int ldu, Pointers<T> v, Int ldv,
                   Arg<magma_int_t*> info, Int count, Queue& queue) {
    run_gesvj<T>(of_u, of_v, m, n, {a, lda}, s, {u, ldu}, {v, ldv}, info, count, queue);
}

template <Scalar T>
void gesvj_strided(Arg<magma_vec_t> of_u, Arg<magma_vec_t> of_v, Int m, Int n, Arg<const T*> a,
                   Int lda, Int stride_a, Arg<Real<T>*> s, Int stride_s, Arg<T*> u, Int ldu,
                   Int stride_u, Arg<T*> v, Int ldv, Int stride_v, Arg<magma_int_t*> info,
                   Int count, Queue& queue) {
    run_gesvj<T>(of_u, of_v, m, n, {a, lda, stride_a}, {s, {}, stride_s}, {u, ldu, stride_u},
                 {v, ldv, stride_v}, info, count, queue);
}

}  // namespace gemmlib::api
