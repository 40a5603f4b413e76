// Handlers for the eigenvalue problems of batches of general matrices.
#pragma once

#include "src/api/batch_arguments.hpp"
#include "src/api/spectral.hpp"
#include "src/batched/entries.hpp"
#include "src/lapack/schur/solver.hpp"

namespace gemmlib::api {

template <Scalar T>
SchurProblem<T> with_values(Batch<const T> a, Arg<T*> w, Arg<Real<T>*> wi, Int stride,
                            Index count) {
    const Index order = a.rows.most;
    return {
        a, Given<T>(w, {}, stride).matrices(order, 1, count),
        kIsComplex<T> ? Batch<Real<T>>{} : Given<Real<T>>(wi, {}, stride).matrices(order, 1, count),
        nullptr};
}

template <Scalar T>
void real_geev_strided(Arg<magma_vec_t> of_left, Arg<magma_vec_t> of_right, Int n, Arg<const T*> a,
                       Int lda, Int stride_a, Arg<T*> w, Arg<Real<T>*> wi, Int stride_w, Arg<T*> vl,
                       Int ldvl, Int stride_vl, Arg<T*> vr, Int ldvr, Int stride_vr,
                       Arg<magma_int_t*> info, Int count, Queue& queue) {
    const auto [has_left, has_right, order, members] =
        std::tuple{wants_vectors(of_left), wants_vectors(of_right), size(n), size(count)};
    SchurProblem<T> problem = with_values<T>(
        Given<const T>(a, lda, stride_a).matrices(order, order, members), w, wi, stride_w, members);
    if (has_left) problem.left = Given<T>(vl, ldvl, stride_vl).matrices(order, order, members);
    if (has_right) problem.right = Given<T>(vr, ldvr, stride_vr).matrices(order, order, members);
    problem.info = array(info, members);
    solve_schur_batch(queue, problem, members);
}

template <Scalar T>
void complex_geev_strided(Arg<magma_vec_t> of_left, Arg<magma_vec_t> of_right, Int n,
                          Arg<const T*> a, Int lda, Int stride_a, Arg<T*> w, Int stride_w,
                          Arg<T*> vl, Int ldvl, Int stride_vl, Arg<T*> vr, Int ldvr, Int stride_vr,
                          Arg<magma_int_t*> info, Int count, Queue& queue) {
    real_geev_strided<T>(of_left, of_right, n, a, lda, stride_a, w, {}, stride_w, vl, ldvl,
                         stride_vl, vr, ldvr, stride_vr, info, count, queue);
}

template <Scalar T>
void unpack_geev_strided(Int n, Arg<const Real<T>*> wr, Arg<const Real<T>*> wi, Int stride_wr,
                         Arg<const Real<T>*> v, Int ldv, Int stride_v, Arg<T*> w, Int stride_w,
                         Arg<T*> z, Int ldz, Int stride_z, Int count, Queue& queue) {
    using Packed = Given<const Real<T>>;
    const auto [order, members] = std::array{size(n), size(count)};
    batched::apply(
        queue,
        BatchUnpackEigenpairs<T>{Packed(wr, {}, stride_wr).matrices(order, 1, members),
                                 Packed(wi, {}, stride_wr).matrices(order, 1, members),
                                 Packed(v, ldv, stride_v).matrices(order, order, members),
                                 Given<T>(w, {}, stride_w).matrices(order, 1, members),
                                 Given<T>(z, ldz, stride_z).matrices(order, order, members)},
        {members});
}

template <Scalar T>
void real_gees_strided(Arg<magma_vec_t> job, Int n, Arg<T*> a, Int lda, Int stride_a, Arg<T*> w,
                       Arg<Real<T>*> wi, Int stride_w, Arg<T*> vs, Int ldvs, Int stride_vs,
                       Arg<magma_int_t*> info, Int count, Queue& queue) {
    const auto [has_z, order, members] = std::tuple{wants_vectors(job), size(n), size(count)};
    const Batch<T> matrices = Given<T>(a, lda, stride_a).matrices(order, order, members);
    SchurProblem<T> problem = with_values<T>(matrices.as_const(), w, wi, stride_w, members);
    problem.form = matrices;
    if (has_z) problem.z = Given<T>(vs, ldvs, stride_vs).matrices(order, order, members);
    problem.info = array(info, members);
    solve_schur_batch(queue, problem, members);
}

template <Scalar T>
void complex_gees_strided(Arg<magma_vec_t> job, Int n, Arg<T*> a, Int lda, Int stride_a, Arg<T*> w,
                          Int stride_w, Arg<T*> vs, Int ldvs, Int stride_vs, Arg<magma_int_t*> info,
                          Int count, Queue& queue) {
    real_gees_strided<T>(job, n, a, lda, stride_a, w, {}, stride_w, vs, ldvs, stride_vs, info,
                         count, queue);
}

template <Scalar T>
void trsen_strided(Arg<magma_vec_t> job, Int n, Arg<const magma_int_t*> select, Int stride_select,
                   Arg<T*> t, Int ldt, Int stride_t, Arg<T*> vs, Int ldvs, Int stride_vs,
                   Arg<magma_int_t*> leading, Arg<magma_int_t*> info, Int count, Queue& queue) {
    const auto [has_z, order, members] = std::tuple{wants_vectors(job), size(n), size(count)};
    const ReorderForms<T> work{
        Given(select, {}, stride_select).matrices(order, 1, members),
        Given<T>(t, ldt, stride_t).matrices(order, order, members),
        has_z ? Given<T>(vs, ldvs, stride_vs).matrices(order, order, members) : Batch<T>{},
        array(leading, members), array(info, members)};
    if (members > 0) queue.kernels<T>().schur.run(queue, {work, 0, members, order});
}

}  // namespace gemmlib::api
