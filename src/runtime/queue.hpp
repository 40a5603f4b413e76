// A queue: a stream on a device, with the handles that go with it.
#pragma once

#include <optional>

#include "src/core/settings.hpp"
#include "src/runtime/device.hpp"

namespace gemmlib {
class Event;
class KeptGridScratch;
}  // namespace gemmlib

// Global, since it is the type behind the public magma_queue_t.
struct magma_queue {
public:
    // What a caller of magma_queue_create_from_cuda lends. Any of them may be null.
    struct Lent {
        gemmlib::Stream stream = nullptr;
        gemmlib::BlasHandle blas = nullptr;
        cusparseContext* sparse = nullptr;
    };

    // Where a queue was last forked from. Each thread's default stream has the same handle.
    using Origin = std::pair<gemmlib::Stream, std::thread::id>;

    explicit magma_queue(gemmlib::Device& device, gemmlib::Role role = gemmlib::Role::ordinary);
    magma_queue(const magma_queue&) = delete;
    magma_queue& operator=(const magma_queue&) = delete;
    ~magma_queue();

    gemmlib::Device& device;
    const gemmlib::Role role;
    gemmlib::DeviceInfo info;  // of the share of the device that runs its kernels
    gemmlib::Math math = gemmlib::settings().math;
    std::size_t* path_counters = nullptr;  // on the device: tiles emulated, and tiles rejected
    gemmlib::KeptGridScratch* grid_scratch = nullptr;
    gemmlib::Arena arena;  // while a driver has borrowed it
    Origin origin;

    [[nodiscard]] gemmlib::Backend& backend() const { return device.backend; }
    [[nodiscard]] gemmlib::Stream stream() const {
        may_have_work_.store(true, std::memory_order_relaxed);
        return lent_ ? lent_->stream : own_stream_;
    }
    [[nodiscard]] Lent lent() const { return lent_.value_or(Lent{}); }

    template <gemmlib::Scalar T>
    [[nodiscard]] const gemmlib::Kernels<T>& kernels() const {
        return device.kernels.of<T>();
    }

    // The library never computes with a handle that the caller has seen, since the caller may have
    // changed its math or pointer mode. Both throw if cuBLAS cannot start.
    [[nodiscard]] gemmlib::BlasHandle blas();
    [[nodiscard]] gemmlib::BlasHandle shared_blas();

    // The calling thread's next driver starts after this queue's work.
    void add_to_backlog();

    void adopt(Lent lent);
    // Back to how a new queue is.
    void reset();

    // This queue's later work waits for the event, or for the other queue's work so far.
    void wait_for(const gemmlib::Event& event);
    void wait_for(magma_queue& other);

    void synchronize() const {
        backend().synchronize(stream());
        may_have_work_.store(false, std::memory_order_relaxed);
    }
    // Even an idle stream takes 2 us to wait for. This is only for a queue that no caller has seen.
    void synchronize_if_used() const {
        if (may_have_work_) synchronize();
    }

private:
    gemmlib::BlasHandle created(gemmlib::BlasHandle& handle);
    void bind_blas();

    gemmlib::Stream own_stream_ = nullptr;
    std::optional<Lent> lent_;
    std::atomic<std::thread::id> last_caller_;
    mutable std::atomic<bool> may_have_work_ = false;
    std::mutex handles_mutex_;
    gemmlib::BlasHandle blas_ = nullptr;
    gemmlib::BlasHandle shared_blas_ = nullptr;
};

namespace gemmlib {

// A queue that a driver borrows for one call. Its work is finished when the scope ends, so declare
// it after the host memory that the work uses.
class BorrowedQueue {
public:
    explicit BorrowedQueue(Device& device) : queue_(device.take_queue()) {
        queue_->arena = device.take_arena();
    }
    BorrowedQueue(const BorrowedQueue&) = delete;
    BorrowedQueue& operator=(const BorrowedQueue&) = delete;
    ~BorrowedQueue();

    Queue& operator*() const { return *queue_; }
    Queue* operator->() const { return queue_.get(); }

private:
    std::unique_ptr<Queue> queue_;
};

// A queue that works beside its parent. It starts after the parent's work so far, and when the
// scope ends the parent waits for it. The host never does, so a graph can capture all of it.
class ForkedQueue {
public:
    ForkedQueue(Queue& parent, Role role);
    ForkedQueue(const ForkedQueue&) = delete;
    ForkedQueue& operator=(const ForkedQueue&) = delete;
    ~ForkedQueue();

    Queue& operator*() const { return *queue_; }
    Queue* operator->() const { return queue_.get(); }

private:
    Queue& parent_;
    std::unique_ptr<Queue> queue_;
};

// A point in a queue's work that the host or another queue can wait for. Until it is recorded,
// neither waits.
class Event {
public:
    explicit Event(Queue& queue) : queue_(queue) {
        const DeviceScope scope(queue.device);
        event_ = queue.backend().create_event(false);
    }
    Event(const Event&) = delete;
    Event& operator=(const Event&) = delete;
    ~Event() { queue_.backend().destroy_event(event_); }

    void record() const { queue_.backend().record(event_, queue_.stream()); }
    void synchronize() const { queue_.backend().synchronize(event_); }
    [[nodiscard]] magma_event_t handle() const { return event_; }

private:
    Queue& queue_;
    magma_event_t event_;
};

}  // namespace gemmlib
