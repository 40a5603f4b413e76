/* MAGMA's name for gemmlib/types.h. Its programs also count on it for the converters of constants,
 * and for CUDA's declarations. */
#ifndef MAGMA_TYPES_H
#define MAGMA_TYPES_H

#include <assert.h>
#include <stdbool.h>

#include "../gemmlib/helpers.h"
#include "../gemmlib/runtime.h"

#ifdef GEMMLIB_CUDA_TYPES
#ifndef MAGMA_HAVE_CUDA
#define MAGMA_HAVE_CUDA
#endif
#ifndef CUBLAS_H_
#include <cublas_v2.h>
#include <cuda.h>
#endif
#include <cusparse_v2.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Both parts of a complex one are NaN, or infinite. */
extern const float MAGMA_S_NAN, MAGMA_S_INF;
extern const double MAGMA_D_NAN, MAGMA_D_INF;
extern const magmaFloatComplex MAGMA_C_NAN, MAGMA_C_INF;
extern const magmaDoubleComplex MAGMA_Z_NAN, MAGMA_Z_INF;

#ifdef GEMMLIB_CUDA_TYPES
/* cuBLAS's constant for an option. A bad one is reported, and gives 0. */
cublasOperation_t cublas_trans_const(magma_trans_t trans);
cublasFillMode_t cublas_uplo_const(magma_uplo_t uplo);
cublasDiagType_t cublas_diag_const(magma_diag_t diag);
cublasSideMode_t cublas_side_const(magma_side_t side);
#define magma_backend_trans_const cublas_trans_const
#define magma_backend_uplo_const cublas_uplo_const
#define magma_backend_diag_const cublas_diag_const
#define magma_backend_side_const cublas_side_const
#endif

#ifdef __cplusplus
}
#endif

/* LAPACK's letter for an option. A bad one is reported, and gives 0. */
static inline char lapacke_const(int magma_const) {
    const char* word = lapack_const_str(magma_const);
    return word ? *word : (char)0;
}
#define lapacke_bool_const lapacke_const
#define lapacke_order_const lapacke_const
#define lapacke_trans_const lapacke_const
#define lapacke_uplo_const lapacke_const
#define lapacke_diag_const lapacke_const
#define lapacke_side_const lapacke_const
#define lapacke_norm_const lapacke_const
#define lapacke_dist_const lapacke_const
#define lapacke_sym_const lapacke_const
#define lapacke_pack_const lapacke_const
#define lapacke_vec_const lapacke_const
#define lapacke_range_const lapacke_const
#define lapacke_vect_const lapacke_const
#define lapacke_direct_const lapacke_const
#define lapacke_storev_const lapacke_const

#endif
