/* These routines copy vectors and matrices between the host and the device, and within the device.
 * A vector of n elements with the increment inc takes 1 + (n - 1) |inc| places, and a negative
 * increment starts at the far end. A copy overlaps other work only if it is an _async form and the
 * host memory is pinned.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_COPIES_H
#define GEMMLIB_COPIES_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Copies a vector of any type from the host to the device. The plain form waits for the queue,
 * and the _async form does not. Returns nothing; gemmlib_last_error reports a failure.
 *   n         in     elements to copy
 *   elemSize  in     bytes in an element, at least 1
 *   x         in     the source, of n elements
 *   incx      in     the step between elements of x; not 0
 *   y         out    the destination, of n elements (on the device)
 *   incy      in     the step between elements of y; not 0
 *   queue     in     the queue that runs the copy */
void magma_setvector(magma_int_t n, magma_int_t elemSize, const void* x, magma_int_t incx, void* y,
    magma_int_t incy, magma_queue_t queue);
void magma_setvector_internal(magma_int_t n, magma_int_t elemSize, const void* x, magma_int_t incx,
    void* y, magma_int_t incy, magma_queue_t queue, const char* func, const char* file, int line);
void magma_setvector_async(magma_int_t n, magma_int_t elemSize, const void* x, magma_int_t incx,
    void* y, magma_int_t incy, magma_queue_t queue);
void magma_setvector_async_internal(magma_int_t n, magma_int_t elemSize, const void* x,
    magma_int_t incx, void* y, magma_int_t incy, magma_queue_t queue, const char* func,
    const char* file, int line);

/* Copies a vector from the host to the device. The plain form waits for the queue, and the
 * _async form does not. Returns nothing; gemmlib_last_error reports a failure.
 *   n      in     elements to copy
 *   x      in     the source, of n elements
 *   incx   in     the step between elements of x; not 0
 *   y      out    the destination, of n elements (on the device)
 *   incy   in     the step between elements of y; not 0
 *   queue  in     the queue that runs the copy */
void magma_ssetvector(magma_int_t n, const float* x, magma_int_t incx, float* y, magma_int_t incy,
    magma_queue_t queue);
void magma_dsetvector(magma_int_t n, const double* x, magma_int_t incx, double* y, magma_int_t incy,
    magma_queue_t queue);
void magma_csetvector(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx,
    magmaFloatComplex* y, magma_int_t incy, magma_queue_t queue);
void magma_zsetvector(magma_int_t n, const magmaDoubleComplex* x, magma_int_t incx,
    magmaDoubleComplex* y, magma_int_t incy, magma_queue_t queue);
void magma_isetvector(magma_int_t n, const magma_int_t* x, magma_int_t incx, magma_int_t* y,
    magma_int_t incy, magma_queue_t queue);
void magma_index_setvector(magma_int_t n, const magma_index_t* x, magma_int_t incx,
    magma_index_t* y, magma_int_t incy, magma_queue_t queue);
void magma_uindex_setvector(magma_int_t n, const magma_uindex_t* x, magma_int_t incx,
    magma_uindex_t* y, magma_int_t incy, magma_queue_t queue);
void magma_ssetvector_async(magma_int_t n, const float* x, magma_int_t incx, float* y,
    magma_int_t incy, magma_queue_t queue);
void magma_dsetvector_async(magma_int_t n, const double* x, magma_int_t incx, double* y,
    magma_int_t incy, magma_queue_t queue);
void magma_csetvector_async(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx,
    magmaFloatComplex* y, magma_int_t incy, magma_queue_t queue);
void magma_zsetvector_async(magma_int_t n, const magmaDoubleComplex* x, magma_int_t incx,
    magmaDoubleComplex* y, magma_int_t incy, magma_queue_t queue);
void magma_isetvector_async(magma_int_t n, const magma_int_t* x, magma_int_t incx, magma_int_t* y,
    magma_int_t incy, magma_queue_t queue);
void magma_index_setvector_async(magma_int_t n, const magma_index_t* x, magma_int_t incx,
    magma_index_t* y, magma_int_t incy, magma_queue_t queue);
void magma_uindex_setvector_async(magma_int_t n, const magma_uindex_t* x, magma_int_t incx,
    magma_uindex_t* y, magma_int_t incy, magma_queue_t queue);

/* Copies a vector of any type from the device to the host. The plain form waits for the queue,
 * and the _async form does not. Returns nothing; gemmlib_last_error reports a failure.
 *   n         in     elements to copy
 *   elemSize  in     bytes in an element, at least 1
 *   x         in     the source, of n elements (on the device)
 *   incx      in     the step between elements of x; not 0
 *   y         out    the destination, of n elements
 *   incy      in     the step between elements of y; not 0
 *   queue     in     the queue that runs the copy */
void magma_getvector(magma_int_t n, magma_int_t elemSize, const void* x, magma_int_t incx, void* y,
    magma_int_t incy, magma_queue_t queue);
void magma_getvector_internal(magma_int_t n, magma_int_t elemSize, const void* x, magma_int_t incx,
    void* y, magma_int_t incy, magma_queue_t queue, const char* func, const char* file, int line);
void magma_getvector_async(magma_int_t n, magma_int_t elemSize, const void* x, magma_int_t incx,
    void* y, magma_int_t incy, magma_queue_t queue);
void magma_getvector_async_internal(magma_int_t n, magma_int_t elemSize, const void* x,
    magma_int_t incx, void* y, magma_int_t incy, magma_queue_t queue, const char* func,
    const char* file, int line);

/* Copies a vector from the device to the host. The plain form waits for the queue, and the
 * _async form does not. Returns nothing; gemmlib_last_error reports a failure.
 *   n      in     elements to copy
 *   x      in     the source, of n elements (on the device)
 *   incx   in     the step between elements of x; not 0
 *   y      out    the destination, of n elements
 *   incy   in     the step between elements of y; not 0
 *   queue  in     the queue that runs the copy */
void magma_sgetvector(magma_int_t n, const float* x, magma_int_t incx, float* y, magma_int_t incy,
    magma_queue_t queue);
void magma_dgetvector(magma_int_t n, const double* x, magma_int_t incx, double* y, magma_int_t incy,
    magma_queue_t queue);
void magma_cgetvector(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx,
    magmaFloatComplex* y, magma_int_t incy, magma_queue_t queue);
void magma_zgetvector(magma_int_t n, const magmaDoubleComplex* x, magma_int_t incx,
    magmaDoubleComplex* y, magma_int_t incy, magma_queue_t queue);
void magma_igetvector(magma_int_t n, const magma_int_t* x, magma_int_t incx, magma_int_t* y,
    magma_int_t incy, magma_queue_t queue);
void magma_index_getvector(magma_int_t n, const magma_index_t* x, magma_int_t incx,
    magma_index_t* y, magma_int_t incy, magma_queue_t queue);
void magma_uindex_getvector(magma_int_t n, const magma_uindex_t* x, magma_int_t incx,
    magma_uindex_t* y, magma_int_t incy, magma_queue_t queue);
void magma_sgetvector_async(magma_int_t n, const float* x, magma_int_t incx, float* y,
    magma_int_t incy, magma_queue_t queue);
void magma_dgetvector_async(magma_int_t n, const double* x, magma_int_t incx, double* y,
    magma_int_t incy, magma_queue_t queue);
void magma_cgetvector_async(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx,
    magmaFloatComplex* y, magma_int_t incy, magma_queue_t queue);
void magma_zgetvector_async(magma_int_t n, const magmaDoubleComplex* x, magma_int_t incx,
    magmaDoubleComplex* y, magma_int_t incy, magma_queue_t queue);
void magma_igetvector_async(magma_int_t n, const magma_int_t* x, magma_int_t incx, magma_int_t* y,
    magma_int_t incy, magma_queue_t queue);
void magma_index_getvector_async(magma_int_t n, const magma_index_t* x, magma_int_t incx,
    magma_index_t* y, magma_int_t incy, magma_queue_t queue);
void magma_uindex_getvector_async(magma_int_t n, const magma_uindex_t* x, magma_int_t incx,
    magma_uindex_t* y, magma_int_t incy, magma_queue_t queue);

/* Copies a vector of any type within the device. The plain form waits for the queue, and the
 * _async form does not. Returns nothing; gemmlib_last_error reports a failure.
 *   n         in     elements to copy
 *   elemSize  in     bytes in an element, at least 1
 *   x         in     the source, of n elements (on the device)
 *   incx      in     the step between elements of x; not 0
 *   y         out    the destination, of n elements (on the device)
 *   incy      in     the step between elements of y; not 0
 *   queue     in     the queue that runs the copy */
void magma_copyvector(magma_int_t n, magma_int_t elemSize, const void* x, magma_int_t incx, void* y,
    magma_int_t incy, magma_queue_t queue);
void magma_copyvector_internal(magma_int_t n, magma_int_t elemSize, const void* x, magma_int_t incx,
    void* y, magma_int_t incy, magma_queue_t queue, const char* func, const char* file, int line);
void magma_copyvector_async(magma_int_t n, magma_int_t elemSize, const void* x, magma_int_t incx,
    void* y, magma_int_t incy, magma_queue_t queue);
void magma_copyvector_async_internal(magma_int_t n, magma_int_t elemSize, const void* x,
    magma_int_t incx, void* y, magma_int_t incy, magma_queue_t queue, const char* func,
    const char* file, int line);

/* Copies a vector within the device. The plain form waits for the queue, and the _async form
 * does not. Returns nothing; gemmlib_last_error reports a failure.
 *   n      in     elements to copy
 *   x      in     the source, of n elements (on the device)
 *   incx   in     the step between elements of x; not 0
 *   y      out    the destination, of n elements (on the device)
 *   incy   in     the step between elements of y; not 0
 *   queue  in     the queue that runs the copy */
void magma_scopyvector(magma_int_t n, const float* x, magma_int_t incx, float* y, magma_int_t incy,
    magma_queue_t queue);
void magma_dcopyvector(magma_int_t n, const double* x, magma_int_t incx, double* y,
    magma_int_t incy, magma_queue_t queue);
void magma_ccopyvector(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx,
    magmaFloatComplex* y, magma_int_t incy, magma_queue_t queue);
void magma_zcopyvector(magma_int_t n, const magmaDoubleComplex* x, magma_int_t incx,
    magmaDoubleComplex* y, magma_int_t incy, magma_queue_t queue);
void magma_icopyvector(magma_int_t n, const magma_int_t* x, magma_int_t incx, magma_int_t* y,
    magma_int_t incy, magma_queue_t queue);
void magma_index_copyvector(magma_int_t n, const magma_index_t* x, magma_int_t incx,
    magma_index_t* y, magma_int_t incy, magma_queue_t queue);
void magma_uindex_copyvector(magma_int_t n, const magma_uindex_t* x, magma_int_t incx,
    magma_uindex_t* y, magma_int_t incy, magma_queue_t queue);
void magma_scopyvector_async(magma_int_t n, const float* x, magma_int_t incx, float* y,
    magma_int_t incy, magma_queue_t queue);
void magma_dcopyvector_async(magma_int_t n, const double* x, magma_int_t incx, double* y,
    magma_int_t incy, magma_queue_t queue);
void magma_ccopyvector_async(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx,
    magmaFloatComplex* y, magma_int_t incy, magma_queue_t queue);
void magma_zcopyvector_async(magma_int_t n, const magmaDoubleComplex* x, magma_int_t incx,
    magmaDoubleComplex* y, magma_int_t incy, magma_queue_t queue);
void magma_icopyvector_async(magma_int_t n, const magma_int_t* x, magma_int_t incx, magma_int_t* y,
    magma_int_t incy, magma_queue_t queue);
void magma_index_copyvector_async(magma_int_t n, const magma_index_t* x, magma_int_t incx,
    magma_index_t* y, magma_int_t incy, magma_queue_t queue);
void magma_uindex_copyvector_async(magma_int_t n, const magma_uindex_t* x, magma_int_t incx,
    magma_uindex_t* y, magma_int_t incy, magma_queue_t queue);

/* Copies a matrix of any type from the host to the device. The plain form waits for the queue,
 * and the _async form does not. Returns nothing; gemmlib_last_error reports a failure.
 *   m         in     rows to copy
 *   n         in     columns to copy
 *   elemSize  in     bytes in an element, at least 1
 *   A         in     the m x n source
 *   lda       in     the leading dimension of A: at least m
 *   B         out    the m x n destination (on the device)
 *   ldb       in     the leading dimension of B: at least m
 *   queue     in     the queue that runs the copy */
void magma_setmatrix(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* A,
    magma_int_t lda, void* B, magma_int_t ldb, magma_queue_t queue);
void magma_setmatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* A,
    magma_int_t lda, void* B, magma_int_t ldb, magma_queue_t queue, const char* func,
    const char* file, int line);
void magma_setmatrix_async(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* A,
    magma_int_t lda, void* B, magma_int_t ldb, magma_queue_t queue);
void magma_setmatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize,
    const void* A, magma_int_t lda, void* B, magma_int_t ldb, magma_queue_t queue, const char* func,
    const char* file, int line);

/* Copies a matrix from the host to the device. The plain form waits for the queue, and the
 * _async form does not. Returns nothing; gemmlib_last_error reports a failure.
 *   m      in     rows to copy
 *   n      in     columns to copy
 *   A      in     the m x n source
 *   lda    in     the leading dimension of A: at least m
 *   B      out    the m x n destination (on the device)
 *   ldb    in     the leading dimension of B: at least m
 *   queue  in     the queue that runs the copy */
void magma_ssetmatrix(magma_int_t m, magma_int_t n, const float* A, magma_int_t lda, float* B,
    magma_int_t ldb, magma_queue_t queue);
void magma_dsetmatrix(magma_int_t m, magma_int_t n, const double* A, magma_int_t lda, double* B,
    magma_int_t ldb, magma_queue_t queue);
void magma_csetmatrix(magma_int_t m, magma_int_t n, const magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* B, magma_int_t ldb, magma_queue_t queue);
void magma_zsetmatrix(magma_int_t m, magma_int_t n, const magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* B, magma_int_t ldb, magma_queue_t queue);
void magma_isetmatrix(magma_int_t m, magma_int_t n, const magma_int_t* A, magma_int_t lda,
    magma_int_t* B, magma_int_t ldb, magma_queue_t queue);
void magma_index_setmatrix(magma_int_t m, magma_int_t n, const magma_index_t* A, magma_int_t lda,
    magma_index_t* B, magma_int_t ldb, magma_queue_t queue);
void magma_ssetmatrix_async(magma_int_t m, magma_int_t n, const float* A, magma_int_t lda, float* B,
    magma_int_t ldb, magma_queue_t queue);
void magma_dsetmatrix_async(magma_int_t m, magma_int_t n, const double* A, magma_int_t lda,
    double* B, magma_int_t ldb, magma_queue_t queue);
void magma_csetmatrix_async(magma_int_t m, magma_int_t n, const magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb, magma_queue_t queue);
void magma_zsetmatrix_async(magma_int_t m, magma_int_t n, const magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb, magma_queue_t queue);
void magma_isetmatrix_async(magma_int_t m, magma_int_t n, const magma_int_t* A, magma_int_t lda,
    magma_int_t* B, magma_int_t ldb, magma_queue_t queue);
void magma_index_setmatrix_async(magma_int_t m, magma_int_t n, const magma_index_t* A,
    magma_int_t lda, magma_index_t* B, magma_int_t ldb, magma_queue_t queue);

/* Copies a matrix of any type from the device to the host. The plain form waits for the queue,
 * and the _async form does not. Returns nothing; gemmlib_last_error reports a failure.
 *   m         in     rows to copy
 *   n         in     columns to copy
 *   elemSize  in     bytes in an element, at least 1
 *   A         in     the m x n source (on the device)
 *   lda       in     the leading dimension of A: at least m
 *   B         out    the m x n destination
 *   ldb       in     the leading dimension of B: at least m
 *   queue     in     the queue that runs the copy */
void magma_getmatrix(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* A,
    magma_int_t lda, void* B, magma_int_t ldb, magma_queue_t queue);
void magma_getmatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* A,
    magma_int_t lda, void* B, magma_int_t ldb, magma_queue_t queue, const char* func,
    const char* file, int line);
void magma_getmatrix_async(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* A,
    magma_int_t lda, void* B, magma_int_t ldb, magma_queue_t queue);
void magma_getmatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize,
    const void* A, magma_int_t lda, void* B, magma_int_t ldb, magma_queue_t queue, const char* func,
    const char* file, int line);

/* Copies a matrix from the device to the host. The plain form waits for the queue, and the
 * _async form does not. Returns nothing; gemmlib_last_error reports a failure.
 *   m      in     rows to copy
 *   n      in     columns to copy
 *   A      in     the m x n source (on the device)
 *   lda    in     the leading dimension of A: at least m
 *   B      out    the m x n destination
 *   ldb    in     the leading dimension of B: at least m
 *   queue  in     the queue that runs the copy */
void magma_sgetmatrix(magma_int_t m, magma_int_t n, const float* A, magma_int_t lda, float* B,
    magma_int_t ldb, magma_queue_t queue);
void magma_dgetmatrix(magma_int_t m, magma_int_t n, const double* A, magma_int_t lda, double* B,
    magma_int_t ldb, magma_queue_t queue);
void magma_cgetmatrix(magma_int_t m, magma_int_t n, const magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* B, magma_int_t ldb, magma_queue_t queue);
void magma_zgetmatrix(magma_int_t m, magma_int_t n, const magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* B, magma_int_t ldb, magma_queue_t queue);
void magma_igetmatrix(magma_int_t m, magma_int_t n, const magma_int_t* A, magma_int_t lda,
    magma_int_t* B, magma_int_t ldb, magma_queue_t queue);
void magma_index_getmatrix(magma_int_t m, magma_int_t n, const magma_index_t* A, magma_int_t lda,
    magma_index_t* B, magma_int_t ldb, magma_queue_t queue);
void magma_sgetmatrix_async(magma_int_t m, magma_int_t n, const float* A, magma_int_t lda, float* B,
    magma_int_t ldb, magma_queue_t queue);
void magma_dgetmatrix_async(magma_int_t m, magma_int_t n, const double* A, magma_int_t lda,
    double* B, magma_int_t ldb, magma_queue_t queue);
void magma_cgetmatrix_async(magma_int_t m, magma_int_t n, const magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb, magma_queue_t queue);
void magma_zgetmatrix_async(magma_int_t m, magma_int_t n, const magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb, magma_queue_t queue);
void magma_igetmatrix_async(magma_int_t m, magma_int_t n, const magma_int_t* A, magma_int_t lda,
    magma_int_t* B, magma_int_t ldb, magma_queue_t queue);
void magma_index_getmatrix_async(magma_int_t m, magma_int_t n, const magma_index_t* A,
    magma_int_t lda, magma_index_t* B, magma_int_t ldb, magma_queue_t queue);

/* Copies a matrix of any type within the device. The plain form waits for the queue, and the
 * _async form does not. Returns nothing; gemmlib_last_error reports a failure.
 *   m         in     rows to copy
 *   n         in     columns to copy
 *   elemSize  in     bytes in an element, at least 1
 *   A         in     the m x n source (on the device)
 *   lda       in     the leading dimension of A: at least m
 *   B         out    the m x n destination (on the device)
 *   ldb       in     the leading dimension of B: at least m
 *   queue     in     the queue that runs the copy */
void magma_copymatrix(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* A,
    magma_int_t lda, void* B, magma_int_t ldb, magma_queue_t queue);
void magma_copymatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* A,
    magma_int_t lda, void* B, magma_int_t ldb, magma_queue_t queue, const char* func,
    const char* file, int line);
void magma_copymatrix_async(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* A,
    magma_int_t lda, void* B, magma_int_t ldb, magma_queue_t queue);
void magma_copymatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize,
    const void* A, magma_int_t lda, void* B, magma_int_t ldb, magma_queue_t queue, const char* func,
    const char* file, int line);

/* Copies a matrix within the device. The plain form waits for the queue, and the _async form
 * does not. Returns nothing; gemmlib_last_error reports a failure.
 *   m      in     rows to copy
 *   n      in     columns to copy
 *   A      in     the m x n source (on the device)
 *   lda    in     the leading dimension of A: at least m
 *   B      out    the m x n destination (on the device)
 *   ldb    in     the leading dimension of B: at least m
 *   queue  in     the queue that runs the copy */
void magma_scopymatrix(magma_int_t m, magma_int_t n, const float* A, magma_int_t lda, float* B,
    magma_int_t ldb, magma_queue_t queue);
void magma_dcopymatrix(magma_int_t m, magma_int_t n, const double* A, magma_int_t lda, double* B,
    magma_int_t ldb, magma_queue_t queue);
void magma_ccopymatrix(magma_int_t m, magma_int_t n, const magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* B, magma_int_t ldb, magma_queue_t queue);
void magma_zcopymatrix(magma_int_t m, magma_int_t n, const magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* B, magma_int_t ldb, magma_queue_t queue);
void magma_icopymatrix(magma_int_t m, magma_int_t n, const magma_int_t* A, magma_int_t lda,
    magma_int_t* B, magma_int_t ldb, magma_queue_t queue);
void magma_index_copymatrix(magma_int_t m, magma_int_t n, const magma_index_t* A, magma_int_t lda,
    magma_index_t* B, magma_int_t ldb, magma_queue_t queue);
void magma_scopymatrix_async(magma_int_t m, magma_int_t n, const float* A, magma_int_t lda,
    float* B, magma_int_t ldb, magma_queue_t queue);
void magma_dcopymatrix_async(magma_int_t m, magma_int_t n, const double* A, magma_int_t lda,
    double* B, magma_int_t ldb, magma_queue_t queue);
void magma_ccopymatrix_async(magma_int_t m, magma_int_t n, const magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb, magma_queue_t queue);
void magma_zcopymatrix_async(magma_int_t m, magma_int_t n, const magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb, magma_queue_t queue);
void magma_icopymatrix_async(magma_int_t m, magma_int_t n, const magma_int_t* A, magma_int_t lda,
    magma_int_t* B, magma_int_t ldb, magma_queue_t queue);
void magma_index_copymatrix_async(magma_int_t m, magma_int_t n, const magma_index_t* A,
    magma_int_t lda, magma_index_t* B, magma_int_t ldb, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
