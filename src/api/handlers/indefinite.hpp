// Handlers for symmetric and Hermitian indefinite systems.
#pragma once

#include "src/api/drivers.hpp"
#include "src/lapack/ldl/ldl.hpp"

namespace gemmlib::api {

// Anything else would send the solve outside the matrix.
inline const magma_int_t* paired_pivots(Arg<const magma_int_t*> ipiv, Uplo stored, Index n) {
    array(ipiv, n);
    for (Index k = 0; k < n; ++k) {
        const Index pivot = ipiv.value[k];
        const bool is_paired = pivot > 0 || (k + 1 < n && ipiv.value[++k] == pivot);
        const Index row = std::abs(pivot) - 1;
        const Index own = stored == Uplo::upper && pivot < 0 ? k - 1 : k;
        const Range allowed = stored == Uplo::lower ? Range{own, n} : Range{0, own + 1};
        ipiv.require(is_paired && allowed.contains(row), "hold hetrf's pivots, but entry ", k + 1,
                     " is ", ipiv.value[k]);
    }
    return ipiv.value;
}

template <Memory kMemory, Scalar T>
void hetrf(Arg<magma_uplo_t> triangle, Int n, Arg<T*> a, Int lda, Arg<magma_int_t*> ipiv,
           magma_int_t& info) {
    const auto [stored, factored] = std::tuple{uplo(triangle), square<kMemory>(n, a, lda)};
    array(ipiv, n.value);
    info =
        status(gemmlib::hetrf<T>(device_for<kMemory, T>(n.value, 0), stored, factored, ipiv.value));
}

template <Scalar T>
void hetrs(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Arg<const T*> a, Int lda,
           Arg<const magma_int_t*> ipiv, Arg<T*> b, Int ldb, magma_int_t& /*info*/, Queue& queue) {
    const auto [stored, factors, solved] =
        symmetric_system<Memory::device>(triangle, n, nrhs, a, lda, b, ldb);
    gemmlib::hetrs(queue, stored, factors,
                   paired_pivots(ipiv, stored, solved.empty() ? 0 : n.value), solved);
}

template <Scalar T>
void hesv(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<magma_int_t*> ipiv,
          Arg<T*> b, Int ldb, magma_int_t& info) {
    const auto [stored, factored, solved] =
        symmetric_system<Memory::host>(triangle, n, nrhs, a, lda, b, ldb);
    array(ipiv, n.value);
    info = status(gemmlib::hesv<T>(device_for<Memory::host, T>(n.value, nrhs.value), stored,
                                   factored, ipiv.value, solved));
}

template <Op kMirror, Scalar T>
void hetrf_nopiv(Arg<magma_uplo_t> triangle, Int n, Arg<T*> a, Int lda, magma_int_t& info) {
    const auto [stored, factored] = std::tuple{uplo(triangle), square<Memory::device>(n, a, lda)};
    info = status(gemmlib::hetrf_nopiv(driver_device(), stored, kMirror, factored));
}

template <Op kMirror, Scalar T>
void hetrs_nopiv(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Arg<const T*> a, Int lda, Arg<T*> b,
                 Int ldb, magma_int_t& /*info*/) {
    run_and_wait([&](Queue& queue) {
        const auto [stored, factors, solved] =
            symmetric_system<Memory::device>(triangle, n, nrhs, a, lda, b, ldb);
        gemmlib::hetrs_nopiv(queue, stored, kMirror, factors, solved);
    });
}

template <Scalar T>
void heinertia(Arg<magma_uplo_t> triangle, Int n, Arg<const T*> a, Int lda,
               Arg<const magma_int_t*> ipiv, Arg<int*> counts, Queue& queue) {
    const auto [stored, factors, rows] =
        std::tuple{uplo(triangle), square<Memory::device>(n, a, lda), array(ipiv, n.value)};
    inertia(queue, stored, factors, rows, array(counts));
}

template <Scalar T>
void diinertia(Int n, Arg<const T*> a, Int lda, Arg<int*> counts, Queue& queue) {
    const auto factors = square<Memory::device>(n, a, lda);
    inertia(queue, Uplo::lower, factors, nullptr, array(counts));
}

}  // namespace gemmlib::api
