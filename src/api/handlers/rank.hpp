// Handlers for pivoted QR and least squares of any rank, on evenly spaced batches.
#pragma once

#include "src/api/batch_arguments.hpp"
#include "src/lapack/rank/rank.hpp"
#include "src/runtime/infos.hpp"

namespace gemmlib::api {

template <Pivoting kPivoting, Scalar T>
void pivoted_qr_strided(Int m, Int n, Arg<T*> a, Int lda, Int stride_a, Arg<magma_int_t*> jpvt,
                        Int stride_p, Arg<T*> tau, Int stride_tau, Arg<magma_int_t*> info,
                        Int count, Queue& queue) {
    const auto [rows, cols, members] = std::array{size(m), size(n), size(count)};
    const PivotedQrBatch<T> problem{
        Given<T>(a, lda, stride_a).matrices(rows, cols, members),
        Given(jpvt, {}, stride_p).matrices(cols, 1, members),
        Given<T>(tau, {}, stride_tau).matrices(std::min(rows, cols), 1, members), members};
    array(info, members);
    factor_with_pivots(queue, kPivoting, problem);
    clear(queue, info.value, members);
}

template <Scalar T>
LeastNormBatch<T> least_norm_problem(Int m, Int n, Int nrhs, Given<const T> a, Given<T> b,
                                     Real<T> rcond, Arg<magma_int_t*> rank, Arg<magma_int_t*> info,
                                     Int count) {
    const auto [rows, cols, columns, members] =
        std::array{size(m), size(n), size(nrhs), size(count)};
    return {a.matrices(rows, cols, members),
            b.matrices(std::max(rows, cols), columns, members),
            rcond,
            array(rank, members),
            array(info, members),
            members};
}

template <Scalar T>
void gelsy_strided(Int m, Int n, Int nrhs, Arg<const T*> a, Int lda, Int stride_a, Arg<T*> b,
                   Int ldb, Int stride_b, Real<T> rcond, Arg<magma_int_t*> rank,
                   Arg<magma_int_t*> info, Int count, Queue& queue) {
    gelsy(queue, least_norm_problem<T>(m, n, nrhs, {a, lda, stride_a}, {b, ldb, stride_b}, rcond,
                                       rank, info, count));
}

template <Scalar T>
void gelsd_strided(Int m, Int n, Int nrhs, Arg<const T*> a, Int lda, Int stride_a, Arg<T*> b,
                   Int ldb, Int stride_b, Arg<Real<T>*> s, Int stride_s, Real<T> rcond,
                   Arg<magma_int_t*> rank, Arg<magma_int_t*> info, Int count, Queue& queue) {
    LeastNormBatch<T> problem = least_norm_problem<T>(m, n, nrhs, {a, lda, stride_a},
                                                      {b, ldb, stride_b}, rcond, rank, info, count);
    problem.values = Given(s, {}, stride_s).matrices(std::min(m.value, n.value), 1, problem.count);
    gelsd(queue, problem);
}

template <Scalar T>
void pinv_strided(Int m, Int n, Arg<const T*> a, Int lda, Int stride_a, Arg<T*> x, Int ldx,
                  Int stride_x, Arg<Real<T>> rcond, Arg<const Real<T>*> own_rcond, Int stride_rcond,
                  Arg<magma_int_t*> rank, Arg<magma_int_t*> info, Int count, Queue& queue) {
    const auto [rows, cols, members] = std::array{size(m), size(n), size(count)};
    const auto given = Given<const T>(a, lda, stride_a).matrices(rows, cols, members);
    const auto inverses = Given<T>(x, ldx, stride_x).matrices(cols, rows, members);
    rcond.require(rcond.value >= 0, "not be negative or NaN");
    const Cutoffs<Real<T>> cutoffs{rcond.value, own_rcond.value, stride_rcond.value};
    pseudoinverse<T>(
        queue, {given, inverses, cutoffs, array(rank, members), array(info, members), members});
}

}  // namespace gemmlib::api
