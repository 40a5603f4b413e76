// Every triangular operation as one with a lower triangle on the left.
#pragma once

#include "kernels/common/pack.cuh"

namespace gemmlib::generic {

// A division in each step's chain would triple its length, so substitution multiplies by
// reciprocals. Near the ends of the range that is not safe, and this gives 0.
template <class T>
__device__ T reciprocal_or_zero(T diagonal) {
    constexpr Real<T> kLeast = 4 * std::numeric_limits<Real<T>>::min();
    return abs1(diagonal) >= kLeast && abs1(diagonal) <= 1 / kLeast ? T(1) / diagonal : T(0);
}

template <class T>
struct LowerLeft {
    Strided<const T> l;
    bool conjugated;
    bool unit;
    Strided<T> b;

    // X A is (A^T X^T)^T, and an upper triangle read backwards is a lower one.
    constexpr LowerLeft(Side side, Triangle<T> a, Strided<T> given)
        : l(side == Side::left ? strided(a.matrix) : strided(a.matrix).transposed()),
          conjugated(a.matrix.conjugated()),
          unit(a.diag == Diag::unit),
          b(side == Side::left ? given : given.transposed()) {
        if (a.lower() == (side == Side::left)) return;
        l = l.rows_reversed().cols_reversed();
        b = b.rows_reversed();
    }

    // Copies the diagonal block from `first` on to the start of shared memory, with zeros around
    // it.
    template <int kThreads>
    [[nodiscard]] __device__ DeviceMatrix<T> stage_diagonal_block(Index first) const {
        constexpr int kOrder = kTriangleLeaf<T>;
        const DeviceMatrix<T> block{in_shared<T>(0), kOrder, kOrder, kOrder};
#pragma unroll
        for (int turn = 0; turn < kOrder * kOrder / kThreads; ++turn) {
            const int i = thread_index() % kOrder;
            const int j = (turn * kThreads + thread_index()) / kOrder;
            const bool stored = first + i < l.rows && (j < i || (j == i && !unit));
            store(&block(i, j), stored ? conj_if(conjugated, l.get(first + i, first + j)) : T(0));
        }
        __syncthreads();
        return block;
    }
};

template <class T>
inline constexpr int kDiagonalBlockBytes = kTriangleLeaf<T> * kTriangleLeaf<T> * sizeof(T);

}  // namespace gemmlib::generic
