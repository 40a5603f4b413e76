// Where the sums of a tensor-core tile lie in a warp's registers; mma and wgmma agree on it.
#pragma once

#include "kernels/common/gemm/tiling.cuh"
#include "src/ops/gemm/any_matrix.hpp"
#include "src/ops/gemm/split_scheme.hpp"

namespace gemmlib {

template <Format kFormat>
using SumOf = std::conditional_t<kFormat == Format::int8, std::uint32_t, float>;

// An instruction's 16 rows are columns of C, and its 8 columns are rows of C. So the two
// neighbouring sums that a lane holds are neighbours in memory, or one complex number.
template <class TileShape, class Sum>
struct TensorSums {
    using Shape = TileShape;
    static constexpr int kRun = 2;
    static constexpr int kRows = Shape::kWarpM / 4;
    static constexpr int kCols = Shape::kWarpN / 8;

    using Array = Sum[kCols / 2][kRows / 2][4];
    Array sums = {};

    [[nodiscard]] __device__ int row(int i) const {
        return Shape::warp_row() + lane_index() % 4 * 2 + i / 2 * 8 + i % 2;
    }
    [[nodiscard]] __device__ int col(int j) const {
        return Shape::warp_col() + lane_index() / 4 + 8 * j;
    }
    [[nodiscard]] __device__ Sum sum(int i, int j) const { return entry(sums, i, j); }

    __device__ static Sum entry(const Array& array, int i, int j) {
        return array[j / 2][i / 2][j % 2 * 2 + i % 2];
    }
};

// The split's sums. Tensor cores truncate as they add, so the hi products join `sums` through
// ordinary additions. The cross products are 2^11 times smaller, and may stay inside.
template <class TileShape>
struct SplitSums : TensorSums<TileShape, float> {
    using Base = TensorSums<TileShape, float>;
    typename Base::Array cross = {};

    __device__ void flush(const typename Base::Array& partial) {
#pragma unroll
        for (int j = 0; j < Base::kCols / 2; ++j) {
#pragma unroll
            for (int e = 0; e < 2 * Base::kRows; ++e)
                this->sums[j][e / 4][e % 4] += partial[j][e / 4][e % 4];
        }
    }

    [[nodiscard]] __device__ float sum(int i, int j, float shrinkage) const {
        return split::joined(Base::sum(i, j), Base::entry(cross, i, j), shrinkage);
    }
};

}  // namespace gemmlib
