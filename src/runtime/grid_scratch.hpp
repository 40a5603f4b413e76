// Device memory in which the blocks of a kernel meet, one kernel at a time. It is workspace, so a
// graph has its own.
#pragma once

#include <utility>

#include "src/runtime/workspace.hpp"

namespace gemmlib {

// Saves a run of kernels from taking and clearing one each. No other thread may use the queue.
class KeptGridScratch {
public:
    static constexpr int kBytes = 264 << 10;

    explicit KeptGridScratch(Queue& queue) : queue_(queue) {
        if (queue.grid_scratch != nullptr) return;
        data_ = memory_.emplace(queue, kBytes).as<std::byte>();
        queue.grid_scratch = this;
    }
    KeptGridScratch(const KeptGridScratch&) = delete;
    KeptGridScratch& operator=(const KeptGridScratch&) = delete;
    ~KeptGridScratch() {
        if (memory_) queue_.grid_scratch = nullptr;
    }

private:
    friend class GridScratch;

    Queue& queue_;
    std::optional<Workspace> memory_;  // unless an outer one serves
    std::byte* data_ = nullptr;
    mutable bool is_used_ = false;
};

// The queue's kept scratch, or else a new one. Either is zero at its first use.
class GridScratch {
public:
    static constexpr int kBytes = KeptGridScratch::kBytes;

    explicit GridScratch(Queue& queue) {
        const KeptGridScratch* const kept = queue.grid_scratch;
        data_ = kept == nullptr ? own_.emplace(queue, kBytes).as<std::byte>() : kept->data_;
        if (kept == nullptr || !std::exchange(kept->is_used_, true))
            queue.backend().fill(data_, 0, kBytes, queue.stream());
    }

    [[nodiscard]] std::byte* data() const { return data_; }

private:
    std::optional<Workspace> own_;
    std::byte* data_;
};

}  // namespace gemmlib
