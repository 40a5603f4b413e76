// Lets one driver serve matrices in either memory.
#pragma once

#include "src/runtime/host_transfer.hpp"

namespace gemmlib {

// A caller's matrix, on the host or the device.
template <class T>
struct HostOrDeviceMatrix {
    template <Memory kMemory>
    HostOrDeviceMatrix(Matrix<T, kMemory> a)
        : rows(a.rows), cols(a.cols), memory(kMemory), data_(a.data), ld_(a.ld) {}

    Index rows;
    Index cols;
    Memory memory;

    [[nodiscard]] bool empty() const { return rows == 0 || cols == 0; }

    // Whether the device's kernels can use it where it is.
    [[nodiscard]] bool is_within_reach(const Device& device) const {
        return memory == Memory::device || device.backend.device_memory_is_host_memory();
    }

    template <Memory kMemory>
    [[nodiscard]] Matrix<T, kMemory> in() const {
        return {data_, rows, cols, ld_};
    }

private:
    T* data_;
    Index ld_;
};

// A caller's matrix as a queue's kernels see it. A host matrix travels in the pieces that the
// driver names, while the queue works on others. For a device matrix those calls do nothing. Only
// the written part ever goes back.
template <class T>
class Staged {
public:
    Staged(Queue& queue, HostOrDeviceMatrix<T> a, DiagonalBand written = {})
        : queue_(queue), original_(a.template in<Memory::host>()) {
        if (a.is_within_reach(queue.device) || a.empty()) {
            view_ = a.template in<Memory::device>();
            return;
        }
        view_ = copy_.emplace(queue, a.rows, a.cols).view();
        transfer_.emplace(queue.device, original_, written).uploads().wait_for(queue);
    }

    [[nodiscard]] DeviceMatrix<T> view() const { return view_; }

    // The queue's later work may use this piece.
    void fetch(Range rows, Range cols) {
        if (!transfer_ || !copy_) return;
        transfer_->upload(original_.block(rows, cols), copy_->view().block(rows, cols));
        queue_.wait_for(transfer_->uploads());
    }
    DeviceMatrix<T> fetch_all() {
        fetch({0, view_.rows}, {0, view_.cols});
        return view_;
    }

    // The queue's work so far finishes this piece. It leaves at the next call, so that the queue
    // has more to do while the host waits for it.
    void deliver(Range rows, Range cols) {
        if (!transfer_) return;
        transfer_->download(view_.block(rows_due_, cols_due_),
                            original_.block(rows_due_, cols_due_));
        transfer_->downloads().wait_for(queue_);
        rows_due_ = rows;
        cols_due_ = cols;
    }
    void deliver_all() { deliver({0, view_.rows}, {0, view_.cols}); }

    // Waits for the queue, and for what was delivered.
    void finish() {
        deliver({}, {});
        if (transfer_) transfer_->downloads().synchronize();
        queue_.synchronize();
    }

private:
    Queue& queue_;
    HostMatrix<T> original_;
    std::optional<DeviceWorkMatrix<std::remove_const_t<T>>> copy_;
    std::optional<HostTransfer> transfer_;
    DeviceMatrix<T> view_;
    Range rows_due_ = {};
    Range cols_due_ = {};
};

}  // namespace gemmlib
