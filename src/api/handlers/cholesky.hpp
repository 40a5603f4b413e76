// Handlers for Cholesky, its solvers, and the inverses and products of triangles.
#pragma once

#include "src/api/drivers.hpp"
#include "src/lapack/cholesky/cholesky.hpp"
#include "src/lapack/triangular/triangular.hpp"

namespace gemmlib::api {

template <Memory kMemory, Scalar T, PanelSite kSite = PanelSite::by_table>
void potrf_m(Int gpus, Arg<magma_uplo_t> triangle, Int n, Arg<T*> a, Int lda, magma_int_t& info) {
    const Index devices = device_count(gpus);
    const auto [stored, factored] = std::tuple{uplo(triangle), square<kMemory>(n, a, lda)};
    info = status(gemmlib::potrf<T>(group_led_by(device_for<kMemory, T>(n.value, 0), devices),
                                    stored, factored, kSite));
}

template <Memory kMemory, Scalar T, PanelSite kSite = PanelSite::by_table>
constexpr auto potrf = OnOneDevice<potrf_m<kMemory, T, kSite>>::run;

template <Scalar T>
void potrf_expert(Arg<magma_uplo_t> triangle, Int n, Arg<T*> a, Int lda, magma_int_t& info,
                  Arg<magma_mode_t> mode, magma_int_t /*nb*/, magma_int_t /*recnb*/,
                  void* /*host_work*/, Arg<magma_int_t*> host_bytes, void* /*device_work*/,
                  Arg<magma_int_t*> device_bytes, magma_event_t* /*events*/,
                  Arg<magma_queue_t*> queues) {
    if (answers_query(host_bytes, device_bytes)) return;
    const auto [stored, factored, forced] =
        std::tuple{uplo(triangle), square<Memory::device>(n, a, lda), site(mode)};
    info = factor_on<T>(queues, cholesky_factorization<T>(stored, n.value), forced, factored, {});
}

template <Scalar T>
void potrs_on(Queue& queue, Arg<magma_uplo_t> triangle, Int n, Int nrhs, Arg<const T*> a, Int lda,
              Arg<T*> b, Int ldb) {
    const auto [stored, factor, solved] =
        symmetric_system<Memory::device>(triangle, n, nrhs, a, lda, b, ldb);
    gemmlib::potrs(queue, stored, factor, solved);
}

template <Scalar T>
void potrs(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Arg<const T*> a, Int lda, Arg<T*> b,
           Int ldb, magma_int_t& /*info*/) {
    run_and_wait([&](Queue& queue) { potrs_on(queue, triangle, n, nrhs, a, lda, b, ldb); });
}

template <Scalar T>
void potrs_expert(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Arg<const T*> a, Int lda, Arg<T*> b,
                  Int ldb, magma_int_t& /*info*/, void* /*host_work*/, Arg<magma_int_t*> host_bytes,
                  void* /*device_work*/, Arg<magma_int_t*> device_bytes, Queue& queue) {
    if (answers_query(host_bytes, device_bytes)) return;
    potrs_on(queue, triangle, n, nrhs, a, lda, b, ldb);
}

template <Memory kMemory, Scalar T>
void posv(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<T*> b, Int ldb,
          magma_int_t& info) {
    const auto [stored, factored, solved] =
        symmetric_system<kMemory>(triangle, n, nrhs, a, lda, b, ldb);
    info = status(
        gemmlib::posv<T>(device_for<kMemory, T>(n.value, nrhs.value), stored, factored, solved));
}

template <Memory kMemory, Scalar T>
void potri(Arg<magma_uplo_t> triangle, Int n, Arg<T*> a, Int lda, magma_int_t& info) {
    const auto [stored, inverted] = std::tuple{uplo(triangle), square<kMemory>(n, a, lda)};
    info = status(gemmlib::potri<T>(device_for<kMemory, T>(n.value, 0), stored, inverted));
}

template <Memory kMemory, Scalar T>
void trtri(Arg<magma_uplo_t> triangle, Arg<magma_diag_t> diagonal, Int n, Arg<T*> a, Int lda,
           magma_int_t& info) {
    const auto [stored, unit, inverted] =
        std::tuple{uplo(triangle), diag(diagonal), square<kMemory>(n, a, lda)};
    info = status(gemmlib::trtri<T>(device_for<kMemory, T>(n.value, 0), stored, unit, inverted));
}

template <Memory kMemory, Scalar T>
void lauum(Arg<magma_uplo_t> triangle, Int n, Arg<T*> a, Int lda, magma_int_t& /*info*/) {
    const auto [stored, multiplied] = std::tuple{uplo(triangle), square<kMemory>(n, a, lda)};
    gemmlib::lauum<T>(device_for<kMemory, T>(n.value, 0), stored, multiplied);
}

}  // namespace gemmlib::api
