/* These routines make and order queues, on which the library's asynchronous work runs, and events,
 * which mark points in that work. A queue is a blocking CUDA stream, and a null queue is the
 * default stream. docs/streams.md says which routines wait.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_QUEUES_H
#define GEMMLIB_QUEUES_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Creates a queue on a device. Queues are pooled, so this is cheap after the first time. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   device  in     the device's number, from 0; it becomes the current device
 *   queue   out    the new queue; null on failure */
void magma_queue_create(magma_device_t device, magma_queue_t* queue);
void magma_queue_create_internal(magma_device_t device, magma_queue_t* queue, const char* func,
    const char* file, int line);

/* Creates a queue on the caller's CUDA stream. The stream and the handles remain the caller's.
 * Returns nothing; gemmlib_last_error reports a failure.
 *   device    in     the number of the stream's device; it becomes the current device
 *   stream    in     a cudaStream_t
 *   cublas    in     a cublasHandle_t, which is bound to the stream, or null
 *   cusparse  in     a cusparseHandle_t, or null
 *   queue     out    the new queue; null on failure */
void magma_queue_create_from_cuda(magma_device_t device, struct CUstream_st* stream,
    struct cublasContext* cublas, struct cusparseContext* cusparse, magma_queue_t* queue);
void magma_queue_create_from_cuda_internal(magma_device_t device, struct CUstream_st* stream,
    struct cublasContext* cublas, struct cusparseContext* cusparse, magma_queue_t* queue,
    const char* func, const char* file, int line);

/* Destroys a queue without waiting. Its work still finishes. Returns nothing; gemmlib_last_error
 * reports a failure.
 *   queue  in     the queue; null is ignored */
void magma_queue_destroy(magma_queue_t queue);
void magma_queue_destroy_internal(magma_queue_t queue, const char* func, const char* file,
    int line);

/* Waits until all of a queue's work has finished. Returns nothing; gemmlib_last_error reports a
 * failure.
 *   queue  in     the queue */
void magma_queue_sync(magma_queue_t queue);
void magma_queue_sync_internal(magma_queue_t queue, const char* func, const char* file, int line);

/* Returns one part of a queue: its device's number, its CUDA stream, its cuBLAS handle or its
 * cuSPARSE handle. The cuSPARSE handle is the one that the caller supplied, or else null. The
 * cpu target has no streams or handles of its own. For magma_queue_get_device: on failure the
 * result is 0. For magma_queue_get_cuda_stream, magma_queue_get_cublas_handle,
 * magma_queue_get_cusparse_handle: on failure the result is null.
 *   queue  in     the queue */
magma_int_t magma_queue_get_device(magma_queue_t queue);
struct CUstream_st* magma_queue_get_cuda_stream(magma_queue_t queue);
struct cublasContext* magma_queue_get_cublas_handle(magma_queue_t queue);
struct cusparseContext* magma_queue_get_cusparse_handle(magma_queue_t queue);

/* Holds a queue's later work until an event has happened. The host does not wait. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   queue  in     the queue
 *   event  in     the event */
void magma_queue_wait_event(magma_queue_t queue, magma_event_t event);

/* Creates an event on the current device. The _untimed form's is cheaper, and cannot be used to
 * measure time. Returns nothing; gemmlib_last_error reports a failure.
 *   event  out    the new event, which is a cudaEvent_t */
void magma_event_create(magma_event_t* event);
void magma_event_create_untimed(magma_event_t* event);

/* Sets an event to happen when the queue's present work has finished. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   event  in     the event
 *   queue  in     the queue */
void magma_event_record(magma_event_t event, magma_queue_t queue);

/* magma_event_sync waits until an event has happened. magma_event_query polls it without
 * waiting, and reports only a failure. magma_event_destroy frees it. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   event  in     the event; only magma_event_destroy accepts null */
void magma_event_sync(magma_event_t event);
void magma_event_query(magma_event_t event);
void magma_event_destroy(magma_event_t event);

#ifdef __cplusplus
}
#endif

#endif
