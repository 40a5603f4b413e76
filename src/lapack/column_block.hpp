// Lets an algorithm that is written for columns, or for a lower triangle, serve rows and upper
// triangles too.
#pragma once

#include "src/blas/gemm.hpp"
#include "src/blas/trsm.hpp"

namespace gemmlib {

// Some columns of a matrix, addressed by their places in the whole. They may be stored transposed.
template <class T, Memory kMemory = Memory::device>
struct ColumnBlock {
    Matrix<T, kMemory> stored;
    bool is_transposed = false;
    Index first_col = 0;

    [[nodiscard]] Index rows() const { return is_transposed ? stored.cols : stored.rows; }

    // As it is stored.
    [[nodiscard]] Matrix<T, kMemory> block(Range i, Range j) const {
        j = j.moved(-first_col);
        return is_transposed ? stored.block(j, i) : stored.block(i, j);
    }
    [[nodiscard]] Strided<T> entries(Range i, Range j) const {
        return is_transposed ? strided(block(i, j)).transposed() : strided(block(i, j));
    }

    // What a side or a triangle is called in storage.
    [[nodiscard]] Side side(Side side) const {
        return (side == Side::left) != is_transposed ? Side::left : Side::right;
    }
    [[nodiscard]] Uplo uplo(Uplo uplo) const {
        return (uplo == Uplo::lower) != is_transposed ? Uplo::lower : Uplo::upper;
    }

    // This slab's (i, j) += alpha A B, for A and B that are stored as it is.
    void add_product(Queue& queue, Range i, Range j, T alpha, Operand<T> a, Operand<T> b,
                     DiagonalBand part = {}) const {
        if (is_transposed) return gemm<T>(queue, {alpha, b, a, 1, block(i, j), part.transposed()});
        gemm<T>(queue, {alpha, a, b, 1, block(i, j), part});
    }
};

}  // namespace gemmlib
