#include "src/api/handlers/queues.hpp"

#include "src/api/handlers/runtime.hpp"
#include "src/dispatch/machine.hpp"

namespace gemmlib::api {
namespace {

void give_queue(Int index, std::optional<Queue::Lent> lent, Arg<magma_queue_t*> result) {
    *array(result) = nullptr;
    Device& device = device_at(index);
    device.backend.set_device(device.index);  // and it stays current, as in MAGMA
    std::unique_ptr<Queue> queue = device.take_queue();
    if (lent) queue->adopt(*lent);
    // Now, so that no product pays for it. Without it they run on our own kernels.
    ignoring_errors([&] { std::ignore = queue->blas(); });
    *result.value = queue.release();
}

}  // namespace

void create_queue(Int device, Arg<magma_queue_t*> queue) {
    give_queue(device, std::nullopt, queue);
}

void create_queue_from_cuda(Int device, Stream stream, BlasHandle blas, cusparseContext* sparse,
                            Arg<magma_queue_t*> queue) {
    give_queue(device, Queue::Lent{stream, blas, sparse}, queue);
}

void destroy_queue(magma_queue_t queue) {
    if (queue == nullptr) return;
    const DeviceScope scope(queue->device);
    queue->device.return_queue(std::unique_ptr<Queue>(queue));
}

void sync_queue(Queue& queue) {
    queue.synchronize();
}

magma_int_t queue_device(Queue& queue) {
    return queue.device.index;
}

Stream queue_stream(Queue& queue) {
    return queue.stream();
}

BlasHandle queue_blas(Queue& queue) {
    return queue.lent().blas != nullptr ? queue.lent().blas : queue.shared_blas();
}

cusparseContext* queue_sparse(Queue& queue) {
    return queue.lent().sparse;
}

void wait_for_event(Queue& queue, Arg<magma_event_t> event) {
    queue.backend().wait(queue.stream(), array(event));
}

void create_event(Arg<magma_event_t*> event) {
    magma_event_t& result = *array(event);
    result = current_device().backend.create_event(true);
}

void create_untimed_event(Arg<magma_event_t*> event) {
    magma_event_t& result = *array(event);
    result = current_device().backend.create_event(false);
}

void destroy_event(magma_event_t event) {
    if (event != nullptr) Machine::get().backend.destroy_event(event);
}

void record_event(Arg<magma_event_t> event, Queue& queue) {
    queue.backend().record(array(event), queue.stream());
}

void query_event(Arg<magma_event_t> event) {
    current_device().backend.has_happened(array(event));
}

void sync_event(Arg<magma_event_t> event) {
    current_device().backend.synchronize(array(event));
}

}  // namespace gemmlib::api
