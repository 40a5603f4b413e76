// A matrix product, the tiles that compute one, and a plan that joins them.
#pragma once

#include "src/core/matrix.hpp"

namespace gemmlib {

// C = alpha A B + beta C, with A of m x k and B of k x n.
template <class T>
struct Gemm {
    T alpha;
    Operand<T> a;
    Operand<T> b;
    T beta;
    DeviceMatrix<T> c;
};

struct GemmShape {
    Index m;
    Index n;
    Index k;
};

template <class T>
constexpr GemmShape shape_of(const Gemm<T>& gemm) {
    return {gemm.c.rows, gemm.c.cols, gemm.a.cols()};
}

// Which units do the arithmetic.
enum class Unit { fma, mma };

// The part of C that one block computes, and how.
struct GemmTile {
    Unit unit;
    int m;
    int n;
    int k;  // depth of one pipeline stage
    int warps_m;
    int warps_n;
    int stages;
    int resident;  // blocks that share a multiprocessor
    double speed;  // measured on long products; 1 is an H100's best dgemm

    [[nodiscard]] constexpr int threads() const { return 32 * warps_m * warps_n; }

    // FMA tiles pad each shared line by 16 bytes against bank conflicts; MMA tiles swizzle.
    [[nodiscard]] constexpr int shared_bytes(int element_bytes) const {
        return stages * k * ((m + n) * element_bytes + (unit == Unit::fma ? 2 * 16 : 0));
    }
    [[nodiscard]] constexpr Index count(GemmShape shape) const {
        return ceil_div(shape.m, m) * ceil_div(shape.n, n);
    }
};

// Tiles that would leave most of the card idle, those of the last wave or all those of a small
// output, are cut along k into slices that a second kernel adds in order.
struct GemmPlan {
    int tile = 0;  // index into the row's tiles
    int split_tiles = 0;
    int slices = 1;
    double nanoseconds = 0;  // as the planner expects
};

}  // namespace gemmlib
