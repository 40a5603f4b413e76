// Handlers for the _m routines. All but trsm also serve one device, and so are with their families.
#pragma once

#include "src/api/handlers/blas3.hpp"
#include "src/api/handlers/cholesky.hpp"
#include "src/api/handlers/hermitian.hpp"
#include "src/api/handlers/lu.hpp"
#include "src/api/handlers/qr.hpp"
#include "src/lapack/multi_gpu/host_trsm.hpp"

namespace gemmlib::api {

template <Scalar T>
void trsm_m(Int gpus, Arg<magma_side_t> where, Arg<magma_uplo_t> which, Arg<magma_trans_t> trans,
            Arg<magma_diag_t> unit, Int m, Int n, T alpha, Arg<const T*> a, Int lda, Arg<T*> b,
            Int ldb) {
    const Index devices = device_count(gpus);
    const auto [on, triangle, solved] =
        triangular_problem<Memory::host>(where, which, trans, unit, m, n, alpha, a, lda, b, ldb);
    gemmlib::host_trsm(group_led_by(device_for<Memory::host, T>(m.value, n.value), devices), on,
                       alpha, triangle, solved);
}

}  // namespace gemmlib::api
