// Handlers for LU and its solvers.
#pragma once

#include "src/api/drivers.hpp"
#include "src/lapack/lu/lu.hpp"

namespace gemmlib::api {

// Pivots out of range would send the row swaps outside the matrix.
inline const magma_int_t* pivots(Arg<const magma_int_t*> ipiv, Index n) {
    for (Index i = 0; const magma_int_t row : std::span(array(ipiv, n), n)) {
        ipiv.require(row >= 1 && row <= n, "hold rows from 1 to ", n, ", but entry ", ++i, " is ",
                     row);
    }
    return ipiv.value;
}

template <Memory kMemory, Scalar T, PanelSite kSite = PanelSite::by_table>
void getrf_m(Int gpus, Int m, Int n, Arg<T*> a, Int lda, Arg<magma_int_t*> ipiv,
             magma_int_t& info) {
    const Index devices = device_count(gpus);
    const auto [rows, cols] = std::array{size(m), size(n)};
    const auto factored = lapack_matrix<kMemory>(rows, cols, a, lda);
    array(ipiv, std::min(rows, cols));
    info = status(gemmlib::getrf<T>(group_led_by(device_for<kMemory, T>(rows, cols), devices),
                                    factored, ipiv.value, kSite));
}

template <Memory kMemory, Scalar T, PanelSite kSite = PanelSite::by_table>
constexpr auto getrf = OnOneDevice<getrf_m<kMemory, T, kSite>>::run;

template <Memory kMemory, Scalar T>
void getrf_nopiv(Int m, Int n, Arg<T*> a, Int lda, magma_int_t& info) {
    const auto [rows, cols] = std::array{size(m), size(n)};
    const auto factored = lapack_matrix<kMemory>(rows, cols, a, lda);
    info = status(gemmlib::getrf<T>(device_for<kMemory, T>(rows, cols), factored, nullptr));
}

template <Scalar T>
void getrf_expert(Int m, Int n, Arg<T*> a, Int lda, Arg<magma_int_t*> ipiv, magma_int_t& info,
                  Arg<magma_mode_t> mode, magma_int_t /*nb*/, magma_int_t /*recnb*/,
                  void* /*host_work*/, Arg<magma_int_t*> host_bytes, void* /*device_work*/,
                  Arg<magma_int_t*> device_bytes, magma_event_t* /*events*/,
                  Arg<magma_queue_t*> queues) {
    if (answers_query(host_bytes, device_bytes)) return;
    const auto [rows, cols] = std::array{size(m), size(n)};
    const auto factored = lapack_matrix<Memory::device>(rows, cols, a, lda);
    array(ipiv, std::min(rows, cols));
    info = factor_on<T>(queues, lu_factorization<T>(rows, cols), site(mode), factored,
                        {.ipiv = ipiv.value});
}

template <Scalar T>
void getrs_on(Queue& queue, Arg<magma_trans_t> trans, Int n, Int nrhs, Arg<const T*> a, Int lda,
              std::optional<Arg<const magma_int_t*>> ipiv, Arg<T*> b, Int ldb) {
    const Op operation = op(trans);
    const auto [order, columns] = SystemSize(n, nrhs);
    const auto lu = square<Memory::device>(n, a, lda);
    const magma_int_t* const rows = ipiv ? pivots(*ipiv, columns == 0 ? 0 : order) : nullptr;
    gemmlib::getrs(queue, operation, lu, rows,
                   lapack_matrix<Memory::device>(order, columns, b, ldb));
}

template <Scalar T>
void getrs(Arg<magma_trans_t> trans, Int n, Int nrhs, Arg<const T*> a, Int lda,
           Arg<const magma_int_t*> ipiv, Arg<T*> b, Int ldb, magma_int_t& /*info*/) {
    run_and_wait([&](Queue& queue) { getrs_on(queue, trans, n, nrhs, a, lda, ipiv, b, ldb); });
}

template <Scalar T>
void getrs_nopiv(Arg<magma_trans_t> trans, Int n, Int nrhs, Arg<const T*> a, Int lda, Arg<T*> b,
                 Int ldb, magma_int_t& /*info*/) {
    run_and_wait(
        [&](Queue& queue) { getrs_on(queue, trans, n, nrhs, a, lda, std::nullopt, b, ldb); });
}

template <Scalar T>
void getrs_expert(Arg<magma_trans_t> trans, Int n, Int nrhs, Arg<const T*> a, Int lda,
                  Arg<const magma_int_t*> ipiv, Arg<T*> b, Int ldb, magma_int_t& /*info*/,
                  Arg<magma_mode_t> mode, void* /*host_work*/, Arg<magma_int_t*> host_bytes,
                  void* /*device_work*/, Arg<magma_int_t*> device_bytes, Queue& queue) {
    if (answers_query(host_bytes, device_bytes)) return;
    site(mode);
    getrs_on(queue, trans, n, nrhs, a, lda, ipiv, b, ldb);
}

template <Memory kMemory, Scalar T>
void gesv(Int n, Int nrhs, Arg<T*> a, Int lda, Arg<magma_int_t*> ipiv, Arg<T*> b, Int ldb,
          magma_int_t& info) {
    const auto [order, columns] = SystemSize(n, nrhs);
    const auto factored = square<kMemory>(n, a, lda);
    array(ipiv, order);
    const auto solved = lapack_matrix<kMemory>(order, columns, b, ldb);
    info = status(
        gemmlib::gesv<T>(device_for<kMemory, T>(order, columns), factored, ipiv.value, solved));
}

template <Scalar T>
void gesv_nopiv(Int n, Int nrhs, Arg<T*> a, Int lda, Arg<T*> b, Int ldb, magma_int_t& info) {
    const auto [order, columns] = SystemSize(n, nrhs);
    const auto factored = square<Memory::device>(n, a, lda);
    const auto solved = lapack_matrix<Memory::device>(order, columns, b, ldb);
    info = status(gemmlib::gesv<T>(driver_device(), factored, nullptr, solved));
}

template <Scalar T>
void getri(Int n, Arg<T*> a, Int lda, Arg<const magma_int_t*> ipiv, T* /*work*/, Int lwork,
           magma_int_t& info) {
    const auto inverted = square<Memory::device>(n, a, lda);
    Device& device = driver_device();
    pivots(ipiv, inverted.rows);
    lwork.require(lwork.value >= inverted.rows, "be at least ", inverted.rows);
    info = status(gemmlib::getri(device, inverted, ipiv.value));
}

}  // namespace gemmlib::api
