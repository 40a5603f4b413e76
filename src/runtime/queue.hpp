// A queue: a stream on a device, with the handles that go with it.
#pragma once

#include <optional>

#include "src/runtime/device.hpp"

// Global, since it is the type behind the public magma_queue_t.
struct magma_queue {
public:
    // What a caller of magma_queue_create_from_cuda lends. Any of them may be null.
    struct Lent {
        gemmlib::Stream stream = nullptr;
        gemmlib::BlasHandle blas = nullptr;
        cusparseContext* sparse = nullptr;
    };

    explicit magma_queue(gemmlib::Device& device);
    magma_queue(const magma_queue&) = delete;
    magma_queue& operator=(const magma_queue&) = delete;
    ~magma_queue();

    gemmlib::Device& device;

    [[nodiscard]] gemmlib::Backend& backend() const { return device.backend; }
    [[nodiscard]] gemmlib::Stream stream() const { return lent_ ? lent_->stream : own_stream_; }
    [[nodiscard]] Lent lent() const { return lent_.value_or(Lent{}); }

    template <gemmlib::Scalar T>
    [[nodiscard]] const gemmlib::Kernels<T>& kernels() const {
        return device.kernels.of<T>();
    }

    // The library's own handle. It never computes with a lent one, whose math or pointer mode the
    // caller may have changed.
    [[nodiscard]] gemmlib::BlasHandle blas();

    void adopt(Lent lent);
    // Back to how a new queue is.
    void reset();

    void synchronize() const { backend().synchronize(stream()); }
    // Later work on this queue starts after the work that `other` has now.
    void wait_for(const magma_queue& other) const;

private:
    void bind_blas();

    gemmlib::Stream own_stream_;
    magma_event_t marker_;
    std::optional<Lent> lent_;
    std::once_flag blas_created_;
    gemmlib::BlasHandle blas_ = nullptr;
};

namespace gemmlib {

// A queue that a driver borrows for one call. Its work is finished when the scope ends, so declare
// it after the host memory that the work uses.
class BorrowedQueue {
public:
    explicit BorrowedQueue(Device& device) : queue_(device.take_queue()) {}
    BorrowedQueue(const BorrowedQueue&) = delete;
    BorrowedQueue& operator=(const BorrowedQueue&) = delete;
    ~BorrowedQueue();

    Queue& operator*() const { return *queue_; }
    Queue* operator->() const { return queue_.get(); }

private:
    std::unique_ptr<Queue> queue_;
};

}  // namespace gemmlib
