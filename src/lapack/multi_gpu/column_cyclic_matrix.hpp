// A Hermitian matrix whose columns are dealt out in turn to a group of devices. Every
// trailing block is then shared evenly, and a rank's columns are a view with a wider ld.
#pragma once

#include <deque>

#include "src/runtime/device_group.hpp"

namespace gemmlib {

template <Scalar T>
class ColumnCyclicMatrix {
public:
    // A has both triangles. Its lead's columns stay in place, and the others go stale there. No
    // later operand has more than `depth` columns.
    ColumnCyclicMatrix(Queue& home, const DeviceGroup& group, Index ranks, DeviceMatrix<T> a,
                       Index depth);

    // X = A(rows, cols) Y
    void multiply(Range rows, Range cols, DeviceMatrix<const T> y, DeviceMatrix<T> x);
    // A(rest, rest) -= left right^H
    void subtract(Range rest, DeviceMatrix<const T> left, DeviceMatrix<const T> right);
    // Brings a block up to date at home.
    void fetch(Range rows, Range cols);

private:
    struct Helper {
        Helper(Device& device, Index rank, Index order, Index count, Index depth)
            : rank(rank),
              queue(device),
              columns(*queue, order, count),
              tall(*queue, order, depth),
              wide(*queue, depth, count) {}

        Index rank;
        BorrowedQueue queue;
        DeviceWorkMatrix<T> columns;
        DeviceWorkMatrix<T> tall;
        DeviceWorkMatrix<T> wide;
    };

    [[nodiscard]] Range owned(Index rank, Range cols) const;
    [[nodiscard]] DeviceMatrix<T> hand_of(Index rank, DeviceMatrix<T> a) const;
    void start_helpers(const std::function<void(Helper&)>& work);
    void await_helpers();
    void bring(Helper& helper, DeviceMatrix<const T> source, DeviceMatrix<T> target) const;
    void send(Helper& helper, DeviceMatrix<const T> source, DeviceMatrix<T> target) const;

    Queue& home_;
    Index ranks_;
    DeviceMatrix<T> a_;
    DeviceWorkMatrix<T> wide_;
    std::deque<Helper> helpers_;
};

}  // namespace gemmlib
