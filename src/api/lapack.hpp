// Handlers for the LAPACK drivers.
#pragma once

#include "src/api/call.hpp"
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

template <Memory kMemory, Scalar T>
void getrf(Int m, Int n, Arg<T*> a, Int lda, Arg<magma_int_t*> ipiv, magma_int_t& info) {
    const auto [rows, cols] = std::array{size(m), size(n)};
    const auto factored = lapack_matrix<kMemory>(rows, cols, a, lda);
    array(ipiv, std::min(rows, cols));
    info = static_cast<magma_int_t>(gemmlib::getrf(current_device(), factored, ipiv.value));
}

template <Scalar T>
void getrs(Arg<magma_trans_t> trans, Int n, Int nrhs, Arg<const T*> a, Int lda,
           Arg<const magma_int_t*> ipiv, Arg<T*> b, Int ldb, magma_int_t& /*info*/) {
    const Op operation = op(trans);
    const auto [order, columns] = std::array{size(n), size(nrhs)};
    const auto lu = lapack_matrix<Memory::device>(order, order, a, lda);
    pivots(ipiv, columns == 0 ? 0 : order);
    const auto solved = lapack_matrix<Memory::device>(order, columns, b, ldb);
    gemmlib::getrs(current_device(), operation, lu, ipiv.value, solved);
}

template <Memory kMemory, Scalar T>
void gesv(Int n, Int nrhs, Arg<T*> a, Int lda, Arg<magma_int_t*> ipiv, Arg<T*> b, Int ldb,
          magma_int_t& info) {
    const auto [order, columns] = std::array{size(n), size(nrhs)};
    const auto factored = lapack_matrix<kMemory>(order, order, a, lda);
    array(ipiv, order);
    const auto solved = lapack_matrix<kMemory>(order, columns, b, ldb);
    info = static_cast<magma_int_t>(gemmlib::gesv(current_device(), factored, ipiv.value, solved));
}

// Callers size their arrays by it, so it is the same for every precision, card and tuning.
inline magma_int_t public_getrf_block(magma_int_t /*m*/, magma_int_t /*n*/) {
    return 128;
}

}  // namespace gemmlib::api
