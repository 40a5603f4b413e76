#include "src/host/lapack.hpp"

#include "src/host/lapacke.hpp"
#include "src/host/system_call.hpp"

namespace gemmlib::host {

template <Scalar T>
Index potrf(Uplo uplo, HostMatrix<T> a) {
    const Index info = system_routine<T>(LAPACKE_spotrf_work, LAPACKE_dpotrf_work,
                                         LAPACKE_cpotrf_work, LAPACKE_zpotrf_work)(
        LAPACK_COL_MAJOR, uplo == Uplo::lower ? 'L' : 'U', narrow(a.rows), a.data, narrow(a.ld));
    // OpenBLAS goes on past NaN, which always reaches the diagonal.
    for (Index j = 0; j < (info == 0 ? a.rows : info); ++j) {
        if (std::isnan(real(a(j, j)))) return j + 1;
    }
    return info;
}

template <Scalar T>
void geqrf(HostMatrix<T> a, T* tau, T* work) {
    system_routine<T>(LAPACKE_sgeqrf_work, LAPACKE_dgeqrf_work, LAPACKE_cgeqrf_work,
                      LAPACKE_zgeqrf_work)(LAPACK_COL_MAJOR, narrow(a.rows), narrow(a.cols), a.data,
                                           narrow(a.ld), tau, work, narrow(kQrWork * a.cols));
}

#define INSTANTIATE(T)                         \
    template Index potrf(Uplo, HostMatrix<T>); \
    template void geqrf(HostMatrix<T>, T*, T*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::host
