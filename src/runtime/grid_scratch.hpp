// Device memory in which the blocks of a kernel meet, one kernel at a time. It is workspace, so a
// graph has its own.
#pragma once

#include <utility>

#include "src/runtime/workspace.hpp"

namespace gemmlib {

// The queue's kept scratch, or else a new one, which is zero.
class GridScratch {
public:
    static constexpr int kBytes = 128 << 10;

    explicit GridScratch(Queue& queue) : data_(queue.grid_scratch) {
        if (data_ != nullptr) return;
        data_ = own_.emplace(queue, kBytes).as<std::byte>();
        queue.backend().fill(data_, 0, kBytes, queue.stream());
    }

    [[nodiscard]] std::byte* data() const { return data_; }

private:
    std::optional<Workspace> own_;
    std::byte* data_;
};

// Saves a run of kernels from taking and clearing one each. No other thread may use the queue.
class KeptGridScratch {
public:
    explicit KeptGridScratch(Queue& queue)
        : queue_(queue),
          scratch_(queue),
          outer_(std::exchange(queue.grid_scratch, scratch_.data())) {}
    KeptGridScratch(const KeptGridScratch&) = delete;
    KeptGridScratch& operator=(const KeptGridScratch&) = delete;
    ~KeptGridScratch() { queue_.grid_scratch = outer_; }

private:
    Queue& queue_;
    GridScratch scratch_;
    std::byte* outer_;
};

}  // namespace gemmlib
