// Owners of the C API's queues and device memory.
#pragma once

#include <optional>
#include <stdexcept>
#include <string_view>

#include "gemmlib.h"
#include "testing/support/dense.hpp"

namespace gemmlib::test {

// Not on the cpu target, and not in the simulator.
inline bool on_gpu() {
    return gemmlib_get_row() != std::string_view("cpu") &&
           gemmlib_get_device_name() != std::string_view("simulated GPU");
}

inline bool has_tensor_cores() {
    return on_gpu() && gemmlib_get_row() != std::string_view("generic");
}

// Turns a failure that the library has reported into an exception.
inline void throw_if_failed() {
    if (gemmlib_last_error() != MAGMA_SUCCESS)
        throw std::runtime_error(gemmlib_last_error_message());
}

inline magma_trans_t trans_of(Op op) {
    return static_cast<magma_trans_t>(MagmaNoTrans + static_cast<int>(op));
}

class OwnedQueue {
public:
    OwnedQueue() {
        magma_device_t device = 0;
        magma_getdevice(&device);
        magma_queue_t queue = nullptr;
        magma_queue_create(device, &queue);
        queue_.reset(queue);
        throw_if_failed();
    }

    operator magma_queue_t() const { return queue_.get(); }

private:
    std::unique_ptr<magma_queue, decltype(&magma_queue_destroy)> queue_{nullptr,
                                                                        magma_queue_destroy};
};

// gemmlib_set_workspace_limit, while it lives.
class WorkspaceLimit {
public:
    explicit WorkspaceLimit(std::optional<double> bytes) {
        if (bytes) previous_ = gemmlib_set_workspace_limit(static_cast<std::size_t>(*bytes));
    }
    WorkspaceLimit(const WorkspaceLimit&) = delete;
    WorkspaceLimit& operator=(const WorkspaceLimit&) = delete;
    ~WorkspaceLimit() {
        if (previous_) gemmlib_set_workspace_limit(*previous_);
    }

private:
    std::optional<std::size_t> previous_;
};

// Waits for the copy, and for the default stream's work before it.
template <class Source, Memory kFrom, class T, Memory kTo>
void transfer(Matrix<Source, kFrom> from, Matrix<T, kTo> to) {
    const auto narrow = [](Index size) { return static_cast<magma_int_t>(size); };
    const auto copy = kFrom == Memory::host ? magma_setmatrix
                      : kTo == Memory::host ? magma_getmatrix
                                            : magma_copymatrix;
    copy(narrow(from.rows), narrow(from.cols), sizeof(T), static_cast<const void*>(from.data),
         narrow(from.ld), static_cast<void*>(to.data), narrow(to.ld), nullptr);
    throw_if_failed();
}

template <class T>
Dense<std::remove_const_t<T>> download(DeviceMatrix<T> source) {
    Dense<std::remove_const_t<T>> copy(source.rows, source.cols);
    transfer(source, copy.view());
    return copy;
}

// A device matrix in an allocation of exactly its size.
template <class T>
class DeviceDense : public DeviceMatrix<T> {
public:
    DeviceDense(Index rows, Index cols)
        : DeviceMatrix<T>{nullptr, rows, cols, std::max<Index>(rows, 1)} {
        void* memory = nullptr;
        magma_malloc(&memory, rows * cols * sizeof(T));
        storage_.reset(memory);
        throw_if_failed();
        this->data = static_cast<T*>(memory);
    }
    explicit DeviceDense(const Dense<T>& values) : DeviceDense(values.rows, values.cols) {
        transfer(values.view(), view());
    }

    [[nodiscard]] DeviceMatrix<T> view() const { return *this; }

private:
    std::unique_ptr<void, decltype(&magma_free)> storage_{nullptr, magma_free};
};

}  // namespace gemmlib::test
