// The search for a zero on a triangle's diagonal.
#pragma once

#include "src/blas/entries.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {

// As a row.
template <class T, Memory kMemory>
Matrix<T, kMemory> diagonal_of(Matrix<T, kMemory> a) {
    return {a.data, 1, std::min(a.rows, a.cols), a.ld + 1};
}

// Its 1-based place, or 0.
template <class T>
Index first_zero(HostMatrix<T> row) {
    for (Index j = 0; j < row.cols; ++j) {
        if (row(0, j) == T(0)) return j + 1;
    }
    return 0;
}

// It has arrived after the next wait for the queue. A kernel brings scattered entries sooner than a
// copy does.
template <Scalar T>
class FetchedDiagonal {
public:
    FetchedDiagonal(Queue& queue, DeviceMatrix<T> a)
        : entries_(queue.device, diagonal_of(a).cols, 1) {
        apply(queue,
              Combine<T>{strided(entries_.from_device()).transposed(), {strided(diagonal_of(a))}});
    }

    [[nodiscard]] HostMatrix<T> view() const {
        return {entries_.view().data, 1, entries_.view().rows, 1};
    }

private:
    PinnedWorkMatrix<T> entries_;
};

}  // namespace gemmlib
