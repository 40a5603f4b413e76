// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/queues.h"

#include "src/api/handlers/queues.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

void magma_queue_create(magma_device_t device, magma_queue_t* queue) {
    call<void>(api::create_queue, {__func__, "device queue"}, device, queue);
}

void magma_queue_create_internal(magma_device_t device, magma_queue_t* queue, const char* func,
    const char* file, int line) {
    call<void>(api::create_queue, {__func__, "device queue", func, file, line}, device, queue);
}

void magma_queue_create_from_cuda(magma_device_t device, struct CUstream_st* stream,
    struct cublasContext* cublas, struct cusparseContext* cusparse, magma_queue_t* queue) {
    call<void>(api::create_queue_from_cuda, {__func__, "device stream cublas cusparse queue"},
        device, stream, cublas, cusparse, queue);
}

void magma_queue_create_from_cuda_internal(magma_device_t device, struct CUstream_st* stream,
    struct cublasContext* cublas, struct cusparseContext* cusparse, magma_queue_t* queue,
    const char* func, const char* file, int line) {
    call<void>(api::create_queue_from_cuda,
        {__func__, "device stream cublas cusparse queue", func, file, line}, device, stream, cublas,
        cusparse, queue);
}

void magma_queue_destroy(magma_queue_t queue) {
    call<void>(api::destroy_queue, {__func__, "queue"}, queue);
}

void magma_queue_destroy_internal(magma_queue_t queue, const char* func, const char* file,
    int line) {
    call<void>(api::destroy_queue, {__func__, "queue", func, file, line}, queue);
}

void magma_queue_sync(magma_queue_t queue) {
    call<void>(api::sync_queue, {__func__, "queue"}, queue);
}

void magma_queue_sync_internal(magma_queue_t queue, const char* func, const char* file, int line) {
    call<void>(api::sync_queue, {__func__, "queue", func, file, line}, queue);
}

magma_int_t magma_queue_get_device(magma_queue_t queue) {
    return call<magma_int_t>(api::queue_device, {__func__, "queue"}, queue);
}

struct CUstream_st* magma_queue_get_cuda_stream(magma_queue_t queue) {
    return call<struct CUstream_st*>(api::queue_stream, {__func__, "queue"}, queue);
}

struct cublasContext* magma_queue_get_cublas_handle(magma_queue_t queue) {
    return call<struct cublasContext*>(api::queue_blas, {__func__, "queue"}, queue);
}

struct cusparseContext* magma_queue_get_cusparse_handle(magma_queue_t queue) {
    return call<struct cusparseContext*>(api::queue_sparse, {__func__, "queue"}, queue);
}

void magma_queue_wait_event(magma_queue_t queue, magma_event_t event) {
    call<void>(api::wait_for_event, {__func__, "queue event"}, queue, event);
}

void magma_event_create(magma_event_t* event) {
    call<void>(api::create_event, {__func__, "event"}, event);
}

void magma_event_create_untimed(magma_event_t* event) {
    call<void>(api::create_untimed_event, {__func__, "event"}, event);
}

void magma_event_record(magma_event_t event, magma_queue_t queue) {
    call<void>(api::record_event, {__func__, "event queue"}, event, queue);
}

void magma_event_sync(magma_event_t event) {
    call<void>(api::sync_event, {__func__, "event"}, event);
}

void magma_event_query(magma_event_t event) {
    call<void>(api::query_event, {__func__, "event"}, event);
}

void magma_event_destroy(magma_event_t event) {
    call<void>(api::destroy_event, {__func__, "event"}, event);
}
