/* These routines allocate, free and fill memory on the device and on the host.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_MEMORY_H
#define GEMMLIB_MEMORY_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Allocates bytes, aligned to at least 64. The plain form gives memory on the current device,
 * the _cpu form host memory, and the _pinned form page-locked host memory, which asynchronous
 * copies need. Returns 0 on success, -i if argument i is bad, or an error code.
 *   ptr    out    the memory, which is not null even for 0 bytes; null on failure
 *   bytes  in     the size in bytes */
magma_int_t magma_malloc(void** ptr, size_t bytes);
magma_int_t magma_malloc_cpu(void** ptr, size_t bytes);
magma_int_t magma_malloc_pinned(void** ptr, size_t bytes);

/* Allocates an array, aligned to at least 64 bytes. The plain form gives memory on the current
 * device, the _cpu form host memory, and the _pinned form page-locked host memory, which
 * asynchronous copies need. Returns 0 on success, -i if argument i is bad, or an error code.
 *   ptr  out    the array, which is not null even for 0 elements; null on failure
 *   n    in     elements in the array */
magma_int_t magma_smalloc(float** ptr, size_t n);
magma_int_t magma_dmalloc(double** ptr, size_t n);
magma_int_t magma_cmalloc(magmaFloatComplex** ptr, size_t n);
magma_int_t magma_zmalloc(magmaDoubleComplex** ptr, size_t n);
magma_int_t magma_imalloc(magma_int_t** ptr, size_t n);
magma_int_t magma_index_malloc(magma_index_t** ptr, size_t n);
magma_int_t magma_uindex_malloc(magma_uindex_t** ptr, size_t n);
magma_int_t magma_smalloc_cpu(float** ptr, size_t n);
magma_int_t magma_dmalloc_cpu(double** ptr, size_t n);
magma_int_t magma_cmalloc_cpu(magmaFloatComplex** ptr, size_t n);
magma_int_t magma_zmalloc_cpu(magmaDoubleComplex** ptr, size_t n);
magma_int_t magma_imalloc_cpu(magma_int_t** ptr, size_t n);
magma_int_t magma_index_malloc_cpu(magma_index_t** ptr, size_t n);
magma_int_t magma_uindex_malloc_cpu(magma_uindex_t** ptr, size_t n);
magma_int_t magma_smalloc_pinned(float** ptr, size_t n);
magma_int_t magma_dmalloc_pinned(double** ptr, size_t n);
magma_int_t magma_cmalloc_pinned(magmaFloatComplex** ptr, size_t n);
magma_int_t magma_zmalloc_pinned(magmaDoubleComplex** ptr, size_t n);
magma_int_t magma_imalloc_pinned(magma_int_t** ptr, size_t n);
magma_int_t magma_index_malloc_pinned(magma_index_t** ptr, size_t n);

/* Frees memory that came from the form of magma_malloc with the same suffix. Returns 0 on
 * success, -i if argument i is bad, or an error code.
 *   ptr  in     the memory; null is ignored */
magma_int_t magma_free(void* ptr);
magma_int_t magma_free_internal(void* ptr, const char* func, const char* file, int line);
magma_int_t magma_free_cpu(void* ptr);
magma_int_t magma_free_pinned(void* ptr);
magma_int_t magma_free_pinned_internal(void* ptr, const char* func, const char* file, int line);

/* Allocates device memory from the library's pool, for use in the order of a queue's work. It
 * does not wait, and can be captured in a CUDA graph. Returns 0 on success, -i if argument i is
 * bad, or an error code.
 *   ptr    out    the memory, which is not null even for 0 bytes; null on failure
 *   bytes  in     the size in bytes
 *   queue  in     the queue; the call does not wait for it */
magma_int_t gemmlib_malloc_async(void** ptr, size_t bytes, magma_queue_t queue);

/* Gives memory from gemmlib_malloc_async back to the pool, once the queue's present work has
 * finished. Returns 0 on success, -i if argument i is bad, or an error code.
 *   ptr    in     the memory; null is ignored
 *   bytes  in     the size that was asked for
 *   queue  in     a queue on the same device; the call does not wait for it */
magma_int_t gemmlib_free_async(void* ptr, size_t bytes, magma_queue_t queue);

/* Fills device memory with one byte value, on the default stream, and waits. Returns 0 on
 * success, -i if argument i is bad, or an error code.
 *   ptr    out    count bytes (on the device)
 *   value  in     the value of each byte
 *   count  in     bytes to fill */
magma_int_t magma_memset(void* ptr, int value, size_t count);

/* Fills device memory with one byte value, without waiting. Returns 0 on success, -i if argument
 * i is bad, or an error code.
 *   ptr    out    count bytes (on the device)
 *   value  in     the value of each byte
 *   count  in     bytes to fill
 *   queue  in     the queue; the call does not wait for it */
magma_int_t magma_memset_async(void* ptr, int value, size_t count, magma_queue_t queue);

/* Returns the free bytes of a queue's device, after giving idle workspace back. On failure the
 * result is 0.
 *   queue  in     any queue on that device */
size_t magma_mem_size(magma_queue_t queue);

/* Reports how much memory the current device has. Returns 0 on success, -i if argument i is bad,
 * or an error code.
 *   free_bytes   out    the bytes that are free
 *   total_bytes  out    the bytes in all */
magma_int_t magma_mem_info(size_t* free_bytes, size_t* total_bytes);

/* Returns 1 for a pointer into device memory, and 0 for any other. On failure the result is 0.
 *   ptr  in     the pointer */
magma_int_t magma_is_devptr(const void* ptr);

#ifdef __cplusplus
}
#endif

#endif
