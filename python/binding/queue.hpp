// The library's queue for one call, and the memory that the call takes in its order.
#pragma once

#include <optional>
#include <vector>

#include "python/binding/library.hpp"

namespace gemmlib::python {

// The current device's target. The first call starts the library.
const char* target_name();

class Queue {
public:
    // On a framework's stream; or for host arrays, a queue of our own on the current device.
    Queue(std::optional<int> device, std::uintptr_t stream);
    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;
    ~Queue();

    [[nodiscard]] magma_queue_t handle() const { return handle_; }

    // It lasts as long as the queue.
    std::byte* allocate(Index bytes);
    // Between any two memories.
    void copy(const std::byte* source, std::byte* target, Index bytes) const;
    void synchronize() const;

private:
    magma_queue_t handle_ = nullptr;
    std::vector<std::pair<void*, std::size_t>> blocks_;
};

}  // namespace gemmlib::python
