// Least squares of any rank. The singular values decide the rank. If it is full, a QR gives the
// solution; only otherwise are the singular vectors needed.
#pragma once

#include "src/blas/norms.hpp"
#include "src/dropin/svd.hpp"
#include "src/lapack/qr/qr.hpp"
#include "src/ops/batched/batch_work.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib::dropin {

// The values fall. As in LAPACK's code, an rcond outside (0, 1) means the unit roundoff.
template <class R>
Index numerical_rank(const std::vector<R>& values, R rcond) {
    const R ratio = rcond > R(0) && rcond < R(1) ? rcond : std::numeric_limits<R>::epsilon() / 2;
    return std::ranges::count_if(values, [&](R value) { return value > ratio * values.front(); });
}

// X = V inv(S) U^H B, over the first `rank` singular triplets. X overwrites B.
template <Scalar T>
void solve_with_vectors(Queue& queue, DeviceMatrix<T> a, Index rank, DeviceMatrix<T> b) {
    const Index count = std::min(a.rows, a.cols);
    const DeviceWorkMatrix<T> u(queue, a.rows, count);
    const DeviceWorkMatrix<T> v_adjoint(queue, count, a.cols);
    const DeviceWorkMatrix<T> c(queue, rank, b.cols);
    std::vector<Real<T>> values(count);
    queue.synchronize();
    decline_if(gemmlib::gesvd<T>(queue.device, a, values.data(), u.view(), v_adjoint.view()) != 0,
               "the SVD did not converge");
    gemmlib::gemm<T>(queue, 1, {u.view().col_block({0, rank}), Op::adjoint},
                     b.row_block({0, a.rows}), 0, c.view());
    for (Index i = 0; i < rank; ++i)
        scale(queue, 1 / values[i], strided(c.view().row_block({i, i + 1})));
    gemmlib::gemm<T>(queue, 1, {v_adjoint.view().row_block({0, rank}), Op::adjoint}, c.view(), 0,
                     b.row_block({0, a.cols}));
}

template <Scalar T, class... RealWork>
struct LeastNormHandlers {
    using R = Real<T>;

    // The least workspace depends on the system's block sizes, so only what it asks for will do.
    static void gelsd(Int m, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<T*> b, Int ldb, R* s, R rcond,
                      Integers found_rank, T* /*work*/, Int lwork, RealWork... /*rwork*/,
                      void* /*iwork*/, magma_int_t& /*info*/) {
        require_length(lwork, kPlenty);
        decline_if(nrhs.value == 0, "there is no right-hand side");
        const auto [least, most] = std::minmax<Index>({m.value, n.value});
        const auto given = api::lapack_matrix<Memory::host>(m.value, n.value, a, lda);
        const auto solved = api::lapack_matrix<Memory::host>(most, nrhs.value, b, ldb);
        const BorrowedQueue queue(api::current_device());
        const DeviceWorkMatrix<T> matrix(*queue, given.rows, given.cols);
        const DeviceWorkMatrix<T> x(*queue, most, solved.cols);
        const DeviceMatrix<T> right_side = x.view().row_block({0, given.rows});
        load<T>(*queue, solved.row_block({0, given.rows}), right_side);
        require_ordinary(norm<T>(*queue, Norm::largest, {strided(right_side)}));
        load<T>(*queue, given, matrix.view());

        std::vector<R> values(least);
        gemmlib::gesvd<T>(queue->device, matrix.view(), values.data(), HostMatrix<T>{},
                          HostMatrix<T>{});
        require_ordinary(values.front());
        const Index rank = numerical_rank(values, rcond);
        // Such a value may be an exact zero to LAPACK, and dividing by it would swamp the solution.
        const R rounding = std::sqrt(R(most)) * std::numeric_limits<R>::epsilon() * values.front();
        decline_if(rank > 0 && values[rank - 1] <= rounding,
                   "rcond keeps a singular value that may be rounding error");

        if (rank < least) {
            solve_with_vectors(*queue, matrix.view(), rank, x.view());
        } else {
            decline_if(gemmlib::gels<T>(queue->device, Op::none, matrix.view(), x.view()) != 0,
                       "the rank is in doubt");
        }
        store<T>(*queue, x.view(), solved);
        std::ranges::copy(values, s);
        found_rank.set(rank);
    }

private:
    static void require_ordinary(double size) {
        decline_if(!std::isfinite(size) || scale_into_range<R>(size) != 1,
                   "the data is not finite, or is near an end of the range");
    }
};

template <Scalar T>
using LeastNorm = api::WithComplex<LeastNormHandlers, T, void*>;

}  // namespace gemmlib::dropin
