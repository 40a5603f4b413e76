// The inner loop of a one-stage reduction.
#pragma once

#include "kernels/common/pack.cuh"

namespace gemmlib::generic {

// A thread takes one pack of columns through every `stride`th row. It adds two outer products to
// them, and multiplies the result with a third vector.
template <Scalar T>
struct ColumnPass {
    static constexpr int kInFlight = 4;
    using Entries = Pack<T, kWidest<T>>;

    std::array<const T*, 2> down;
    std::array<Entries, 2> across;
    const T* factor;
    int stride;
    int pitch;
    Entries sums = {};

    // From row i, which is at `at`. It leaves i at the next row to do.
    __device__ void run(Entries* at, int& i, int end) {
#pragma unroll 1
        for (; i + (kInFlight - 1) * stride < end; i += kInFlight * stride) {
            rows<kInFlight>(at, i);
            at += kInFlight * stride * pitch;
        }
#pragma unroll 1
        for (; i < end; i += stride, at += stride * pitch) rows<1>(at, i);
    }

private:
    template <int kRows>
    __device__ void rows(Entries* at, int first) {
        Entries a[kRows];
#pragma unroll
        for (int r = 0; r < kRows; ++r) {
            const int i = first + r * stride;
            a[r] = at[r * stride * pitch];
            const T x = load(down[0] + i);
            const T y = load(down[1] + i);
            const T z = load(factor + i);
#pragma unroll
            for (int c = 0; c < kWidest<T>; ++c) {
                T& entry = a[r].at[c];
                entry = multiply_add(y, across[1].at[c], multiply_add(x, across[0].at[c], entry));
                sums.at[c] = multiply_add(conj(entry), z, sums.at[c]);
            }
        }
#pragma unroll
        for (int r = 0; r < kRows; ++r) at[r * stride * pitch] = a[r];
    }
};

}  // namespace gemmlib::generic
