// Copies between views, and a stand-in on the host for a device matrix.
#pragma once

#include <vector>

#include "src/runtime/workspace.hpp"

namespace gemmlib {

template <class Source, Memory kFrom, class T, Memory kTo>
    requires std::same_as<const Source, const T>
Copy2D copy_between(Matrix<Source, kFrom> source, Matrix<T, kTo> target) {
    constexpr Index kSize = sizeof(T);
    return {source.data,       source.ld * kSize,   target.data,
            target.ld * kSize, source.rows * kSize, source.cols};
}

// Asynchronous on the queue.
template <class Source, Memory kFrom, class T, Memory kTo>
void copy(Queue& queue, Matrix<Source, kFrom> source, Matrix<T, kTo> target) {
    if (!source.empty()) queue.backend().copy(copy_between(source, target), queue.stream());
}

template <Memory kMemory, class T>
Matrix<T, kMemory> column(T* data, Index size) {
    return {data, size, 1, std::max<Index>(size, 1)};
}

// A device matrix, on the host. On the cpu target it is the matrix itself.
template <class T>
class HostMirror {
public:
    HostMirror(Queue& queue, DeviceMatrix<T> original)
        : view_{original.data, original.rows, original.cols, original.ld} {
        if (queue.backend().device_memory_is_host_memory() || original.empty()) return;
        storage_.resize(original.rows * original.cols);
        const HostMatrix<Value> stored{storage_.data(), original.rows, original.cols,
                                       original.rows};
        copy(queue, original, stored);
        queue.synchronize();
        view_ = stored;
    }

    [[nodiscard]] HostMatrix<T> view() const { return view_; }

private:
    using Value = std::remove_const_t<T>;

    std::vector<Value> storage_;
    HostMatrix<T> view_;
};

}  // namespace gemmlib
