// Scratch memory for one call, from the pools.
#pragma once

#include <algorithm>

#include "src/core/error.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

// The most device workspace that one call may hold at a time. Returns the previous limit.
std::size_t set_workspace_limit(std::size_t bytes);

// How much more this call may take, under that limit and in the device's memory.
Index workspace_room(const Device& device);

// Device memory, allocated and freed in the order of a queue's work.
class Workspace {
public:
    // For a path that has a fallback: the result is false if the memory was refused.
    static Workspace if_granted(Queue& queue, Index bytes) { return {queue, bytes, false}; }
    Workspace(Queue& queue, Index bytes) : Workspace(queue, bytes, true) {}

    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    explicit operator bool() const { return data_ != nullptr; }

    template <class T>
    [[nodiscard]] T* as() const {
        return static_cast<T*>(data_);
    }

private:
    Workspace(Queue& queue, Index bytes, bool is_required);

    Queue& queue_;
    std::size_t bytes_;
    void* data_ = nullptr;
};

// Whether take() got all the device memory that it asked for.
template <class Take>
bool is_granted(Take take) try {
    take();
    return true;
} catch (const Error& error) {
    if (error.code() != MAGMA_ERR_DEVICE_ALLOC) throw;
    return false;
}

// Cuts arrays from a workspace. Without one, it only adds up how large that must be.
class WorkspaceLayout {
public:
    WorkspaceLayout() = default;
    explicit WorkspaceLayout(const Workspace& workspace) : start_(workspace.as<std::byte>()) {}

    template <class T>
    T* take(Index count) {
        T* const array = start_ == nullptr ? nullptr : reinterpret_cast<T*>(start_ + used_);
        used_ += round_up(count * Index{sizeof(T)}, 256);
        return array;
    }

    [[nodiscard]] Index used() const { return used_; }

private:
    std::byte* start_ = nullptr;
    Index used_ = 0;
};

// The size of an array. Throws if it is beyond any memory.
template <class T>
Index bytes_of(Index rows, Index cols = 1) {
    Index bytes = 0;
    if (__builtin_mul_overflow(rows, cols * Index{sizeof(T)}, &bytes)) {
        throw Error(MAGMA_ERR_DEVICE_ALLOC, "a ", rows, " x ", cols, " workspace is too large");
    }
    return bytes;
}

template <class T>
class DeviceWorkMatrix {
public:
    DeviceWorkMatrix(Queue& queue, Index rows, Index cols)
        : memory_(queue, bytes_of<T>(padded_ld<T>(rows), cols)),
          view_{memory_.as<T>(), rows, cols, padded_ld<T>(rows)} {}

    [[nodiscard]] DeviceMatrix<T> view() const { return view_; }

private:
    Workspace memory_;
    DeviceMatrix<T> view_;
};

// Host memory that copies reach at full speed and without waiting.
template <class T>
class PinnedWorkMatrix {
public:
    PinnedWorkMatrix(Device& device, Index rows, Index cols)
        : device_(device),
          bytes_(bytes_of<T>(padded_ld<T>(rows), cols)),
          view_{static_cast<T*>(device.take_pinned(bytes_)), rows, cols, padded_ld<T>(rows)} {}
    PinnedWorkMatrix(const PinnedWorkMatrix&) = delete;
    PinnedWorkMatrix& operator=(const PinnedWorkMatrix&) = delete;
    ~PinnedWorkMatrix() {
        ignoring_errors([&] { device_.return_pinned(view_.data, bytes_); });
    }

    [[nodiscard]] HostMatrix<T> view() const { return view_; }
    // Kernels reach it too, across the link.
    [[nodiscard]] DeviceMatrix<T> from_device() const {
        return {view_.data, view_.rows, view_.cols, view_.ld};
    }

private:
    Device& device_;
    Index bytes_;
    HostMatrix<T> view_;
};

}  // namespace gemmlib
