/* Memory: allocation and filling. Unless said otherwise, these return a status code.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_MEMORY_H
#define GEMMLIB_MEMORY_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Allocates device, host or pinned host memory, aligned to at least 64 bytes.
 *   ptr    out    the memory, even for 0 bytes; null on failure
 *   bytes  in     its size */
magma_int_t magma_malloc(void** ptr, size_t bytes);
magma_int_t magma_malloc_cpu(void** ptr, size_t bytes);
magma_int_t magma_malloc_pinned(void** ptr, size_t bytes);

/* The same, for an array.
 *   ptr  out    the memory; null on failure
 *   n    in     its elements */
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

/* Frees memory from the allocator of the same suffix.
 *   ptr  in     the memory; null is ignored */
magma_int_t magma_free(void* ptr);
magma_int_t magma_free_internal(void* ptr, const char* func, const char* file, int line);
magma_int_t magma_free_cpu(void* ptr);
magma_int_t magma_free_pinned(void* ptr);
magma_int_t magma_free_pinned_internal(void* ptr, const char* func, const char* file, int line);

/* Fills device memory with a byte, and waits.
 *   ptr    out    the memory, on the device
 *   value  in     the byte
 *   count  in     how many */
magma_int_t magma_memset(void* ptr, int value, size_t count);

/* Fills device memory with a byte.
 *   ptr    out    the memory, on the device
 *   value  in     the byte
 *   count  in     how many
 *   queue  in     where it runs */
magma_int_t magma_memset_async(void* ptr, int value, size_t count, magma_queue_t queue);

/* Returns the free bytes of a queue's device, after giving idle workspace back.
 *   queue  in     the queue */
size_t magma_mem_size(magma_queue_t queue);

/* The current device's memory.
 *   free_bytes   out    what is free
 *   total_bytes  out    all of it */
magma_int_t magma_mem_info(size_t* free_bytes, size_t* total_bytes);

/* Returns 1 for a pointer into device memory, and 0 for any other.
 *   ptr  in     the pointer */
magma_int_t magma_is_devptr(const void* ptr);

#ifdef __cplusplus
}
#endif

#endif
