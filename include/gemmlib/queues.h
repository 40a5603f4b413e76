/* Queues and events. A queue is a blocking CUDA stream; a null queue is the default stream.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_QUEUES_H
#define GEMMLIB_QUEUES_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Creates a queue. Queues are pooled, so this is cheap after the first time.
 *   device  in     where its work runs; it becomes the current device
 *   queue   out    the queue; null on failure */
void magma_queue_create(magma_device_t device, magma_queue_t* queue);
void magma_queue_create_internal(magma_device_t device, magma_queue_t* queue, const char* func,
    const char* file, int line);

/* Creates a queue on the caller's stream. The stream and the handles remain the caller's.
 *   device    in     the stream's device
 *   stream    in     a cudaStream_t
 *   cublas    in     a cublasHandle_t, which is bound to the stream, or null
 *   cusparse  in     a cusparseHandle_t, or null
 *   queue     out    the queue; null on failure */
void magma_queue_create_from_cuda(magma_device_t device, struct CUstream_st* stream,
    struct cublasContext* cublas, struct cusparseContext* cusparse, magma_queue_t* queue);
void magma_queue_create_from_cuda_internal(magma_device_t device, struct CUstream_st* stream,
    struct cublasContext* cublas, struct cusparseContext* cusparse, magma_queue_t* queue,
    const char* func, const char* file, int line);

/* Destroys a queue without waiting. Its work still finishes.
 *   queue  in     the queue; null is ignored */
void magma_queue_destroy(magma_queue_t queue);
void magma_queue_destroy_internal(magma_queue_t queue, const char* func, const char* file,
    int line);

/* Waits for a queue's work.
 *   queue  in     the queue */
void magma_queue_sync(magma_queue_t queue);
void magma_queue_sync_internal(magma_queue_t queue, const char* func, const char* file, int line);

/* What a queue is made of. The cuSPARSE handle is the one that the caller supplied, or null. The
 * cpu row has no streams or handles.
 *   queue  in     the queue */
magma_int_t magma_queue_get_device(magma_queue_t queue);
struct CUstream_st* magma_queue_get_cuda_stream(magma_queue_t queue);
struct cublasContext* magma_queue_get_cublas_handle(magma_queue_t queue);
struct cusparseContext* magma_queue_get_cusparse_handle(magma_queue_t queue);

/* Holds a queue's later work until an event has happened.
 *   queue  in     the queue
 *   event  in     the event */
void magma_queue_wait_event(magma_queue_t queue, magma_event_t event);

/* Creates an event on the current device.
 *   event  out    a cudaEvent_t */
void magma_event_create(magma_event_t* event);
void magma_event_create_untimed(magma_event_t* event);

/* Sets an event to happen when the queue's present work has finished.
 *   event  in     the event
 *   queue  in     the queue */
void magma_event_record(magma_event_t event, magma_queue_t queue);

/* Waits for an event, polls it, or destroys it.
 *   event  in     the event */
void magma_event_sync(magma_event_t event);
void magma_event_query(magma_event_t event);
void magma_event_destroy(magma_event_t event);

#ifdef __cplusplus
}
#endif

#endif
