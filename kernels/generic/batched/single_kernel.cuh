// What the kernels of a warp and of a block share.
#pragma once

#include "kernels/generic/batched/substitution.cuh"

namespace gemmlib::generic {

// These do nothing, and give false, for members that do not fit a warp.
template <Scalar T>
bool try_warp_lu(Queue& queue, const BatchLu<T>& p);
template <Scalar T>
bool try_warp_qr(Queue& queue, const BatchQr<T>& p);

template <Scalar T>
void warp_heev(Queue& queue, const BatchSpectrum<T>& p, Index count);

// `position` is where the thread's row went, or -1 without a row. It is kept apart, so that it
// takes no registers from the factorization.
template <class Team, class T>
[[gnu::noinline]] __device__ void solve_after_lu(const BatchLu<T>& p, Index member, int position,
                                                 int info, SolvedRows<T>& shared) {
    const DeviceMatrix<T> a = p.a[member];
    DeviceMatrix<T> b = p.b[member];
    if (position < 0 || info != 0) b.cols = 0;
    for (Index j = 0; j < p.b.cols.most; ++j) {
        const T entry = j < b.cols ? load(&b(Team::rank(), j)) : T(0);
        Team::sync();
        if (j < b.cols) store(&b(position, j), entry);
    }
    solve_with_factors<Team, T>({a, Uplo::lower, Diag::unit}, {a, Uplo::upper, Diag::non_unit}, b,
                                static_cast<int>(a.rows), p.b.cols.most, shared);
}

}  // namespace gemmlib::generic
