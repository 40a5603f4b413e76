// Handlers for the _m routines, most of which are a one-device handler with a device group.
#pragma once

#include "src/api/handlers/blas3.hpp"
#include "src/api/handlers/cholesky.hpp"
#include "src/api/handlers/hermitian.hpp"
#include "src/api/handlers/lu.hpp"
#include "src/api/handlers/qr.hpp"
#include "src/lapack/multi_gpu/host_trsm.hpp"

namespace gemmlib::api {

template <auto kHandler>
struct OnSeveral;

template <class... Parameters, void (*kHandler)(Parameters...)>
struct OnSeveral<kHandler> {
    static void run(Int gpus, Parameters... parameters) {
        const CrewSize size(gpus);
        kHandler(parameters...);
    }
};

template <Scalar T>
void host_trsm(Arg<magma_side_t> where, Arg<magma_uplo_t> which, Arg<magma_trans_t> trans,
               Arg<magma_diag_t> unit, Int m, Int n, T alpha, Arg<const T*> a, Int lda, Arg<T*> b,
               Int ldb) {
    const auto [on, triangle, solved] =
        triangular_problem<Memory::host>(where, which, trans, unit, m, n, alpha, a, lda, b, ldb);
    gemmlib::host_trsm(group_led_by(device_for<Memory::host, T>(m.value, n.value)), on, alpha,
                       triangle, solved);
}

}  // namespace gemmlib::api
