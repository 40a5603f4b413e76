/* Arithmetic on device pointers, which Fortran lacks. Rows and columns count from 1.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_POINTERS_H
#define GEMMLIB_POINTERS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The address of a vector's entry.
 *   ptr  in     the vector
 *   inc  in     its increment
 *   i    in     the entry */
void* magma_soffset_1d(void* ptr, magma_int_t inc, magma_int_t i);
void* magma_doffset_1d(void* ptr, magma_int_t inc, magma_int_t i);
void* magma_coffset_1d(void* ptr, magma_int_t inc, magma_int_t i);
void* magma_zoffset_1d(void* ptr, magma_int_t inc, magma_int_t i);
void* magma_ioffset_1d(void* ptr, magma_int_t inc, magma_int_t i);

/* The address of a matrix's entry.
 *   ptr  in     the matrix
 *   lda  in     its leading dimension
 *   i    in     the row
 *   j    in     the column */
void* magma_soffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j);
void* magma_doffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j);
void* magma_coffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j);
void* magma_zoffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j);
void* magma_ioffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j);

/* Copies an array of pointers from the host to the device, as a batched routine needs.
 *   n      in     pointers
 *   x      in     the source
 *   incx   in     its increment, not 0
 *   y      out    the target, on the device
 *   incy   in     its increment, not 0
 *   queue  in     where it runs */
void magma_psetvector(magma_int_t n, void* const* x, magma_int_t incx, void** y, magma_int_t incy,
    magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
