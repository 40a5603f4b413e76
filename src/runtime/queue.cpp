#include "src/runtime/queue.hpp"

#include <utility>

#include "src/core/error.hpp"

magma_queue::magma_queue(gemmlib::Device& device, gemmlib::Role role)
    : device(device), role(role), info(device.info) {
    using namespace gemmlib;
    // A small slice of a card has none to spare.
    const int spared = device.target.panel_multiprocessors;
    if (role == Role::update && spared > 0 && info.multiprocessors >= 3 * spared) {
        const auto confined = backend().create_stream_sparing(spared);
        own_stream_ = confined.stream;
        info.multiprocessors = confined.multiprocessors;
        return;
    }
    own_stream_ = backend().create_stream(role == Role::ordinary ? StreamKind::blocking
                                          : role == Role::panel  ? StreamKind::priority
                                                                 : StreamKind::non_blocking);
}

magma_queue::~magma_queue() {
    for (gemmlib::BlasHandle handle : {blas_, shared_blas_}) {
        if (handle != nullptr) backend().destroy_blas(handle);
    }
    backend().destroy_stream(own_stream_);
}

gemmlib::BlasHandle magma_queue::blas() {
    return created(blas_);
}

gemmlib::BlasHandle magma_queue::shared_blas() {
    return created(shared_blas_);
}

gemmlib::BlasHandle magma_queue::created(gemmlib::BlasHandle& handle) {
    const std::scoped_lock lock(handles_mutex_);
    may_have_work_ = true;
    if (handle == nullptr) {
        handle = backend().create_blas();
        backend().bind_blas(handle, stream());
    }
    return handle;
}

void magma_queue::add_to_backlog() {
    if (backend().device_memory_is_host_memory()) return;
    if (lent_) return device.backlog.mark(lent_->stream);
    const std::thread::id caller = std::this_thread::get_id();
    if (last_caller_.exchange(caller) != caller) device.backlog.open(own_stream_);
}

void magma_queue::wait_for(const gemmlib::Event& event) {
    backend().wait(stream(), event.handle());
}

void magma_queue::wait_for(magma_queue& other) {
    if (&other == this) return;
    const gemmlib::Event reached(other);
    reached.record();
    wait_for(reached);
}

void magma_queue::adopt(Lent lent) {
    if (lent.blas != nullptr) backend().bind_blas(lent.blas, lent.stream);
    lent_ = lent;
    bind_blas();
}

void magma_queue::reset() {
    math = gemmlib::settings().math;
    path_counters = nullptr;
    lent_.reset();
    if (last_caller_.exchange({}) != std::thread::id{})
        gemmlib::ignoring_errors([&] { device.backlog.close(own_stream_); });
    // Destroying it would wait for the whole device.
    if (shared_blas_ != nullptr) backend().reset_blas(shared_blas_);
    bind_blas();
}

void magma_queue::bind_blas() {
    for (gemmlib::BlasHandle handle : {blas_, shared_blas_}) {
        if (handle != nullptr) backend().bind_blas(handle, stream());
    }
}

namespace gemmlib {

BorrowedQueue::~BorrowedQueue() {
    ignoring_errors([&] {
        Device& device = queue_->device;
        queue_->synchronize_if_used();
        device.return_arena(std::exchange(queue_->arena, {}));
        device.return_queue(std::move(queue_));
    });
}

ForkedQueue::ForkedQueue(Queue& parent, Role role)
    : parent_(parent), queue_(parent.device.take_fork(parent, role)) {
    queue_->math = parent.math;
    queue_->wait_for(parent);
}

ForkedQueue::~ForkedQueue() {
    ignoring_errors([&] {
        parent_.wait_for(*queue_);
        parent_.device.return_queue(std::move(queue_));
    });
}

}  // namespace gemmlib
