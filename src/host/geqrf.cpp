#include "src/host/geqrf.hpp"

#include "src/host/lapacke.hpp"
#include "src/host/system_call.hpp"

namespace gemmlib::host {

template <Scalar T>
void geqrf(HostMatrix<T> a, T* tau, T* work) {
    system_routine<T>(LAPACKE_sgeqrf_work, LAPACKE_dgeqrf_work, LAPACKE_cgeqrf_work,
                      LAPACKE_zgeqrf_work)(LAPACK_COL_MAJOR, narrow(a.rows), narrow(a.cols), a.data,
                                           narrow(a.ld), tau, work, narrow(kQrWork * a.cols));
}

#define INSTANTIATE(T) template void geqrf(HostMatrix<T>, T*, T*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::host
