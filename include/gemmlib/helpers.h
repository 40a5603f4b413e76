/* These routines convert MAGMA's constants for LAPACK, classify numbers, and report or set the
 * host's thread counts. None uses the GPU.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_HELPERS_H
#define GEMMLIB_HELPERS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Returns LAPACK's word for a magma_bool_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_bool_const(magma_bool_t magma_const);

/* Returns LAPACK's word for a magma_order_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_order_const(magma_order_t magma_const);

/* Returns LAPACK's word for a magma_trans_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_trans_const(magma_trans_t magma_const);

/* Returns LAPACK's word for a magma_uplo_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_uplo_const(magma_uplo_t magma_const);

/* Returns LAPACK's word for a magma_diag_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_diag_const(magma_diag_t magma_const);

/* Returns LAPACK's word for a magma_side_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_side_const(magma_side_t magma_const);

/* Returns LAPACK's word for a magma_norm_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_norm_const(magma_norm_t magma_const);

/* Returns LAPACK's word for a magma_dist_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_dist_const(magma_dist_t magma_const);

/* Returns LAPACK's word for a magma_sym_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_sym_const(magma_sym_t magma_const);

/* Returns LAPACK's word for a magma_pack_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_pack_const(magma_pack_t magma_const);

/* Returns LAPACK's word for a magma_vec_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_vec_const(magma_vec_t magma_const);

/* Returns LAPACK's word for a magma_range_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_range_const(magma_range_t magma_const);

/* Returns LAPACK's word for a magma_vect_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_vect_const(magma_vect_t magma_const);

/* Returns LAPACK's word for a magma_direct_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_direct_const(magma_direct_t magma_const);

/* Returns LAPACK's word for a magma_storev_t. LAPACK reads only its first letter. On failure the
 * result is null.
 *   magma_const  in     the constant */
const char* lapack_storev_const(magma_storev_t magma_const);

/* Returns LAPACK's word for an option constant of any type. On failure the result is null.
 *   magma_const  in     the constant */
const char* lapack_const_str(int magma_const);

/* Returns a length as the first entry of a work array, rounded up if the type cannot hold it
 * exactly. On failure the result is NaN.
 *   lwork  in     the length */
float magma_smake_lwork(magma_int_t lwork);
double magma_dmake_lwork(magma_int_t lwork);
magmaFloatComplex magma_cmake_lwork(magma_int_t lwork);
magmaDoubleComplex magma_zmake_lwork(magma_int_t lwork);

/* Returns 1 if the real or the imaginary part is NaN, is infinite, or is either of those, and
 * otherwise 0. On failure the result is 0.
 *   x  in     the number */
int magma_s_isnan(float x);
int magma_d_isnan(double x);
int magma_c_isnan(magmaFloatComplex x);
int magma_z_isnan(magmaDoubleComplex x);
int magma_s_isinf(float x);
int magma_d_isinf(double x);
int magma_c_isinf(magmaFloatComplex x);
int magma_z_isinf(magmaDoubleComplex x);
int magma_s_isnan_inf(float x);
int magma_d_isnan_inf(double x);
int magma_c_isnan_inf(magmaFloatComplex x);
int magma_z_isnan_inf(magmaDoubleComplex x);

/* Returns a number of threads: OpenMP's but at most one for each core, OpenMP's, or that of the
 * CPU's BLAS, which the library's own work on the CPU follows too. On failure the result is 0. */
magma_int_t magma_get_parallel_numthreads(void);
magma_int_t magma_get_omp_numthreads(void);
magma_int_t magma_get_lapack_numthreads(void);

/* Sets the number of threads of the calling thread's OpenMP regions, or of the CPU's BLAS in the
 * whole process. Returns nothing; gemmlib_last_error reports a failure.
 *   threads  in     the number; one below 1 changes nothing */
void magma_set_omp_numthreads(magma_int_t threads);
void magma_set_lapack_numthreads(magma_int_t threads);

#ifdef __cplusplus
}
#endif

#endif
