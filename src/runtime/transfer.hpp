// Copies between views, and stand-ins for a matrix that is in the other memory.
#pragma once

#include <optional>
#include <vector>

#include "src/runtime/workspace.hpp"

namespace gemmlib {

// Asynchronous on the queue.
template <class Source, Memory kFrom, class T, Memory kTo>
    requires std::same_as<const Source, const T>
void copy(Queue& queue, Matrix<Source, kFrom> source, Matrix<T, kTo> target) {
    if (source.empty()) return;
    constexpr Index kSize = sizeof(T);
    const Runs runs{source.data,       source.ld * kSize,   target.data,
                    target.ld * kSize, source.rows * kSize, source.cols};
    queue.backend().copy(runs, queue.stream());
}

template <Memory kMemory, class T>
Matrix<T, kMemory> column(T* data, Index size) {
    return {data, size, 1, std::max<Index>(size, 1)};
}

// A host matrix, on the device. On the cpu row it is the matrix itself.
template <class T>
class DeviceMirror {
public:
    DeviceMirror(Queue& queue, HostMatrix<T> original)
        : queue_(queue),
          original_(original),
          view_{original.data, original.rows, original.cols, original.ld} {
        if (queue.backend().device_memory_is_host_memory()) return;
        view_ = storage_.emplace(queue, original.rows, original.cols).view();
        copy(queue, original, view_);
    }

    // Waits for the upload, so that any queue may use the view.
    [[nodiscard]] DeviceMatrix<T> finished_view() const {
        queue_.synchronize();
        return view_;
    }

    void write_back() const {
        if (storage_) copy(queue_, view_, original_);
        queue_.synchronize();
    }

private:
    Queue& queue_;
    HostMatrix<T> original_;
    std::optional<DeviceWorkMatrix<T>> storage_;
    DeviceMatrix<T> view_;
};

// A device matrix, on the host. On the cpu row it is the matrix itself.
template <class T>
class HostMirror {
public:
    HostMirror(Queue& queue, DeviceMatrix<T> original)
        : queue_(queue),
          original_(original),
          view_{original.data, original.rows, original.cols, original.ld} {
        if (queue.backend().device_memory_is_host_memory() || original.empty()) return;
        storage_.resize(original.rows * original.cols);
        const HostMatrix<Value> stored{storage_.data(), original.rows, original.cols,
                                       original.rows};
        copy(queue, original, stored);
        queue.synchronize();
        view_ = stored;
    }

    [[nodiscard]] HostMatrix<T> view() const { return view_; }

    void write_back() const {
        if (!storage_.empty()) copy(queue_, view_, original_);
        queue_.synchronize();
    }

private:
    using Value = std::remove_const_t<T>;

    Queue& queue_;
    DeviceMatrix<T> original_;
    std::vector<Value> storage_;
    HostMatrix<T> view_;
};

}  // namespace gemmlib
