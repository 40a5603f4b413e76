/* These routines do the arithmetic on device pointers that Fortran lacks, and copy arrays of
 * pointers.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_POINTERS_H
#define GEMMLIB_POINTERS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the address of a vector's entry i, which is (i - 1) inc elements after ptr. It reads
 * no memory. On failure the result is null.
 *   ptr  in     the vector's first entry
 *   inc  in     the step between its entries
 *   i    in     the entry, counted from 1 */
void* magma_soffset_1d(void* ptr, magma_int_t inc, magma_int_t i);
void* magma_doffset_1d(void* ptr, magma_int_t inc, magma_int_t i);
void* magma_coffset_1d(void* ptr, magma_int_t inc, magma_int_t i);
void* magma_zoffset_1d(void* ptr, magma_int_t inc, magma_int_t i);
void* magma_ioffset_1d(void* ptr, magma_int_t inc, magma_int_t i);

/* Returns the address of a matrix's entry (i, j), which is (i - 1) + (j - 1) lda elements after
 * ptr. It reads no memory. On failure the result is null.
 *   ptr  in     the matrix's first entry
 *   lda  in     the leading dimension of ptr: at least the matrix's rows; it is not checked
 *   i    in     the row, counted from 1
 *   j    in     the column, counted from 1 */
void* magma_soffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j);
void* magma_doffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j);
void* magma_coffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j);
void* magma_zoffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j);
void* magma_ioffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j);

/* Copies an array of pointers from the host to the device, as a batched routine needs. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   n      in     pointers to copy
 *   x      in     the source, of n elements
 *   incx   in     the step between elements of x; not 0
 *   y      out    the destination, of n elements (on the device)
 *   incy   in     the step between elements of y; not 0
 *   queue  in     the queue; the call waits for it */
void magma_psetvector(magma_int_t n, void* const* x, magma_int_t incx, void** y, magma_int_t incy,
    magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
