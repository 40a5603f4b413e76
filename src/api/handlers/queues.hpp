// Handlers for queues and events.
#pragma once

#include "src/api/call.hpp"

namespace gemmlib::api {

void create_queue(Int device, Arg<magma_queue_t*> queue);
void create_queue_from_cuda(Int device, Stream stream, BlasHandle blas, cusparseContext* sparse,
                            Arg<magma_queue_t*> queue);
void destroy_queue(magma_queue_t queue);
void sync_queue(Queue& queue);
magma_int_t queue_device(Queue& queue);
Stream queue_stream(Queue& queue);
BlasHandle queue_blas(Queue& queue);
cusparseContext* queue_sparse(Queue& queue);
void wait_for_event(Queue& queue, Arg<magma_event_t> event);

void create_event(Arg<magma_event_t*> event);
void create_untimed_event(Arg<magma_event_t*> event);
void destroy_event(magma_event_t event);
void record_event(Arg<magma_event_t> event, Queue& queue);
void query_event(Arg<magma_event_t> event);
void sync_event(Arg<magma_event_t> event);

}  // namespace gemmlib::api
