#include "src/runtime/queue.hpp"

#include "src/core/error.hpp"

magma_queue::magma_queue(gemmlib::Device& device)
    : device(device),
      own_stream_(device.backend.create_stream()),
      marker_(device.backend.create_event(false)) {}

magma_queue::~magma_queue() {
    if (blas_ != nullptr) backend().destroy_blas(blas_);
    backend().destroy_event(marker_);
    backend().destroy_stream(own_stream_);
}

gemmlib::BlasHandle magma_queue::blas() {
    std::call_once(blas_created_, [&] {
        blas_ = backend().create_blas();
        bind_blas();
    });
    return blas_;
}

void magma_queue::adopt(Lent lent) {
    if (lent.blas != nullptr) backend().bind_blas(lent.blas, lent.stream);
    lent_ = lent;
    bind_blas();
}

void magma_queue::reset() {
    lent_.reset();
    bind_blas();
}

void magma_queue::wait_for(const magma_queue& other) const {
    backend().record(other.marker_, other.stream());
    backend().wait(stream(), other.marker_);
}

void magma_queue::bind_blas() {
    if (blas_ != nullptr) backend().bind_blas(blas_, stream());
}

namespace gemmlib {

BorrowedQueue::~BorrowedQueue() {
    ignoring_errors([&] {
        Device& device = queue_->device;
        queue_->synchronize();
        device.return_queue(std::move(queue_));
    });
}

}  // namespace gemmlib
