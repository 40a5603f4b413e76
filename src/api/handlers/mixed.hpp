// Handlers for the mixed-precision solvers.
#pragma once

#include "src/api/drivers.hpp"
#include "src/lapack/mixed/mixed.hpp"

namespace gemmlib::api {

template <Scalar T>
MixedSystem<T> mixed_system(DeviceMatrix<T> a, Index columns, Arg<const T*> b, Int ldb, Arg<T*> x,
                            Int ldx, Arg<T*> residuals, Arg<WithReal<T, float>*> singles) {
    return {a, lapack_matrix<Memory::device>(a.rows, columns, b, ldb),
            lapack_matrix<Memory::device>(a.rows, columns, x, ldx),
            array(residuals, a.rows * columns), array(singles, a.rows * columns)};
}

inline void report(MixedResult result, magma_int_t* iterations, magma_int_t& info) {
    *iterations = status(result.iterations);
    info = status(result.info);
}

template <Scalar T>
void mixed_gesv(Arg<magma_trans_t> trans, Int n, Int nrhs, Arg<T*> a, Int lda,
                Arg<magma_int_t*> ipiv, Arg<magma_int_t*> moved_to, Arg<const T*> b, Int ldb,
                Arg<T*> x, Int ldx, Arg<T*> residuals, Arg<WithReal<T, float>*> singles,
                Arg<magma_int_t*> iterations, magma_int_t& info) {
    const Op operation = op(trans);
    const auto [order, columns] = SystemSize(n, nrhs);
    const auto given = square<Memory::device>(n, a, lda);
    array(ipiv, order);
    array(moved_to, order);
    const auto system = mixed_system(given, columns, b, ldb, x, ldx, residuals, singles);
    array(iterations);
    report(gemmlib::mixed_gesv(driver_device(), operation, system, ipiv.value, moved_to.value),
           iterations.value, info);
}

template <Scalar T>
void mixed_posv(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<const T*> b,
                Int ldb, Arg<T*> x, Int ldx, Arg<T*> residuals, Arg<WithReal<T, float>*> singles,
                Arg<magma_int_t*> iterations, magma_int_t& info) {
    const Uplo stored = uplo(triangle);
    const Index columns = SystemSize(n, nrhs).columns;
    const auto system = mixed_system(square<Memory::device>(n, a, lda), columns, b, ldb, x, ldx,
                                     residuals, singles);
    array(iterations);
    report(gemmlib::mixed_posv(driver_device(), stored, system), iterations.value, info);
}

}  // namespace gemmlib::api
