// QR of a panel too tall for a cluster, in a few passes over it in place of one for each column.
#pragma once

#include "src/runtime/workspace.hpp"

namespace gemmlib {

template <Scalar T>
class TallPanel {
public:
    static constexpr Index kLeastRows = 32'769;
    static constexpr Index kLeastCols = 9;  // fewer do not pay for its waits
    static constexpr Index kWidest = 128;

    TallPanel(Queue& queue, Index width)
        : queue_(queue), square_(queue, width, width), on_host_(queue.device, width, 4 * width) {}

    // Leaves LAPACK's format, with tau on the device.
    void factor(DeviceMatrix<T> a, T* tau) const;

private:
    [[nodiscard]] HostMatrix<T> host_square(int which, Index order) const;
    void fetch(DeviceMatrix<T> source, HostMatrix<T> target) const;
    void divide(DeviceMatrix<T> a, HostMatrix<T> triangle) const;
    void reconstruct(DeviceMatrix<T> a, HostMatrix<T> last, HostMatrix<T> r, T* tau) const;
    void finish_column_by_column(DeviceMatrix<T> a, HostMatrix<T> r, T* tau) const;

    Queue& queue_;
    DeviceWorkMatrix<T> square_;
    PinnedWorkMatrix<T> on_host_;
};

}  // namespace gemmlib
