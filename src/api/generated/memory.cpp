// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/memory.h"

#include "src/api/handlers/memory.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_malloc(void** ptr, size_t bytes) {
    return call<void>(api::allocate<Heap::device>, {__func__, "ptr bytes"}, ptr, bytes);
}

magma_int_t magma_malloc_cpu(void** ptr, size_t bytes) {
    return call<void>(api::allocate<Heap::host>, {__func__, "ptr bytes"}, ptr, bytes);
}

magma_int_t magma_malloc_pinned(void** ptr, size_t bytes) {
    return call<void>(api::allocate<Heap::pinned>, {__func__, "ptr bytes"}, ptr, bytes);
}

magma_int_t magma_smalloc(float** ptr, size_t n) {
    return call<void>(api::allocate<Heap::device, float>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_dmalloc(double** ptr, size_t n) {
    return call<void>(api::allocate<Heap::device, double>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_cmalloc(magmaFloatComplex** ptr, size_t n) {
    return call<void>(api::allocate<Heap::device, ComplexFloat>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_zmalloc(magmaDoubleComplex** ptr, size_t n) {
    return call<void>(api::allocate<Heap::device, ComplexDouble>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_imalloc(magma_int_t** ptr, size_t n) {
    return call<void>(api::allocate<Heap::device, magma_int_t>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_index_malloc(magma_index_t** ptr, size_t n) {
    return call<void>(api::allocate<Heap::device, magma_index_t>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_uindex_malloc(magma_uindex_t** ptr, size_t n) {
    return call<void>(api::allocate<Heap::device, magma_uindex_t>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_smalloc_cpu(float** ptr, size_t n) {
    return call<void>(api::allocate<Heap::host, float>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_dmalloc_cpu(double** ptr, size_t n) {
    return call<void>(api::allocate<Heap::host, double>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_cmalloc_cpu(magmaFloatComplex** ptr, size_t n) {
    return call<void>(api::allocate<Heap::host, ComplexFloat>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_zmalloc_cpu(magmaDoubleComplex** ptr, size_t n) {
    return call<void>(api::allocate<Heap::host, ComplexDouble>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_imalloc_cpu(magma_int_t** ptr, size_t n) {
    return call<void>(api::allocate<Heap::host, magma_int_t>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_index_malloc_cpu(magma_index_t** ptr, size_t n) {
    return call<void>(api::allocate<Heap::host, magma_index_t>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_uindex_malloc_cpu(magma_uindex_t** ptr, size_t n) {
    return call<void>(api::allocate<Heap::host, magma_uindex_t>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_smalloc_pinned(float** ptr, size_t n) {
    return call<void>(api::allocate<Heap::pinned, float>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_dmalloc_pinned(double** ptr, size_t n) {
    return call<void>(api::allocate<Heap::pinned, double>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_cmalloc_pinned(magmaFloatComplex** ptr, size_t n) {
    return call<void>(api::allocate<Heap::pinned, ComplexFloat>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_zmalloc_pinned(magmaDoubleComplex** ptr, size_t n) {
    return call<void>(api::allocate<Heap::pinned, ComplexDouble>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_imalloc_pinned(magma_int_t** ptr, size_t n) {
    return call<void>(api::allocate<Heap::pinned, magma_int_t>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_index_malloc_pinned(magma_index_t** ptr, size_t n) {
    return call<void>(api::allocate<Heap::pinned, magma_index_t>, {__func__, "ptr n"}, ptr, n);
}

magma_int_t magma_free(void* ptr) {
    return call<void>(api::free_device, {__func__, "ptr"}, ptr);
}

magma_int_t magma_free_internal(void* ptr, const char* func, const char* file, int line) {
    return call<void>(api::free_device, {__func__, "ptr", func, file, line}, ptr);
}

magma_int_t magma_free_cpu(void* ptr) {
    return call<void>(api::free_host, {__func__, "ptr"}, ptr);
}

magma_int_t magma_free_pinned(void* ptr) {
    return call<void>(api::free_pinned, {__func__, "ptr"}, ptr);
}

magma_int_t magma_free_pinned_internal(void* ptr, const char* func, const char* file, int line) {
    return call<void>(api::free_pinned, {__func__, "ptr", func, file, line}, ptr);
}

magma_int_t gemmlib_malloc_async(void** ptr, size_t bytes, magma_queue_t queue) {
    return call<void>(api::allocate_async, {__func__, "ptr bytes queue"}, ptr, bytes, queue);
}

magma_int_t gemmlib_free_async(void* ptr, size_t bytes, magma_queue_t queue) {
    return call<void>(api::free_async, {__func__, "ptr bytes queue"}, ptr, bytes, queue);
}

magma_int_t magma_memset(void* ptr, int value, size_t count) {
    return call<void>(api::fill, {__func__, "ptr value count"}, ptr, value, count);
}

magma_int_t magma_memset_async(void* ptr, int value, size_t count, magma_queue_t queue) {
    return call<void>(api::fill_async, {__func__, "ptr value count queue"}, ptr, value, count,
        queue);
}

size_t magma_mem_size(magma_queue_t queue) {
    return call<size_t>(api::free_memory, {__func__, "queue"}, queue);
}

magma_int_t magma_mem_info(size_t* free_bytes, size_t* total_bytes) {
    return call<void>(api::memory_info, {__func__, "free_bytes total_bytes"}, free_bytes,
        total_bytes);
}

magma_int_t magma_is_devptr(const void* ptr) {
    return call<magma_int_t>(api::is_device_pointer, {__func__, "ptr"}, ptr);
}
