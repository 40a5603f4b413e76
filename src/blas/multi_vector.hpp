// Operations on sets of vectors of any count, cut into the tiles that a kernel takes.
#pragma once

#include <span>

#include "src/ops/vectors/fused_ops.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib::fused {

using Set = std::span<const StoredVector>;

// FP64 numbers on the host or the device, complex if the vectors are.
template <class Double>
struct Numbers {
    Double* data;
    Index ld;
    bool on_device;
};

// target = source + X times a column of numbers.
struct Output {
    StoredVector source;
    StoredVector target;
    Numbers<const double> column;
};

// It waits only for sums that go to the host.
void run(Queue& queue, Call call, Numbers<double> sums);

void multi_axpy(Queue& queue, Vectors space, Set x, std::span<const Output> outputs);
void multi_shift(Queue& queue, Vectors space, StoredVector z,
                 std::span<const MultiShift::Shift> shifts);
void multi_dot(Queue& queue, Vectors space, Set x, Set y, Numbers<double> sums);

}  // namespace gemmlib::fused
