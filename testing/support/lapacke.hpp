// LAPACKE, with complex types that Typed can pass.
#pragma once

#include "testing/support/typed.hpp"

#define lapack_complex_float magmaFloatComplex
#define lapack_complex_double magmaDoubleComplex
#define lapack_int magma_int_t
#include <lapacke.h>

#include <vector>

namespace gemmlib::test {

// Calls the _work form of hetrf or hesv. OpenBLAS's zgemv reads one stride past its vector, which
// there is a row of the work array, so the array gets a spare column.
template <Scalar T, class Routine, class... Arguments>
lapack_int with_spare_column(Routine routine, char uplo, Index n, Arguments... arguments) {
    constexpr Index kBlock = 64;
    std::vector<T> work((kBlock + 1) * n + 1);
    return routine(LAPACK_COL_MAJOR, uplo, n, arguments..., work.data(), kBlock * n + 1);
}

template <Scalar T>
lapack_int lapack_hetrf(char uplo, Index n, T* a, Index lda, lapack_int* ipiv) {
    return with_spare_column<T>(Typed{for_type<T>(LAPACKE_ssytrf_work, LAPACKE_dsytrf_work,
                                                  LAPACKE_chetrf_work, LAPACKE_zhetrf_work)},
                                uplo, n, a, lda, ipiv);
}

}  // namespace gemmlib::test
