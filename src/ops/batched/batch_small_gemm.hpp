// The product of tiny members, as an operation in the form of batch_ops.hpp.
#pragma once

#include "src/core/unroll.hpp"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {

// A product straight from memory, 2 x 4 entries to a thread, for matrices too small to stage.
template <class T>
struct BatchSmallGemm {
    using Sum = typename BatchGemm<T>::Sum;
    static constexpr int kRows = 2;
    static constexpr int kCols = 4;

    BatchGemm<T> p;

    [[nodiscard]] constexpr Index down() const { return ceil_div(p.c.rows.most, kRows); }
    [[nodiscard]] constexpr Index parts() const { return down() * ceil_div(p.c.cols.most, kCols); }

    GEMMLIB_HOST_DEVICE void operator()(Index member, Index part) const {
        const Strided<T> c = strided(p.c[member]);
        const Index first_col = part / down() * kCols;
        const Index first_row = part % down();
        if (first_row >= c.rows || first_col >= c.cols) return;
        const auto for_my_entries = [&](auto visit) {
            for (int col = 0; col < kCols; ++col) {
                for (int row = 0; row < kRows; ++row) {
                    const Index i = first_row + row * down();
                    const Index j = first_col + col;
                    if (i < c.rows && j < c.cols && p.part.contains(i, j)) visit(row, col, i, j);
                }
            }
        };
        std::array<std::array<T, kCols>, kRows> old = {};
        if (p.beta != Sum(0))
            for_my_entries(
                [&](int row, int col, Index i, Index j) { old[row][col] = c.get(i, j); });
        std::array<std::array<Sum, kCols>, kRows> sums = {};
        if (p.alpha != Sum(0)) accumulate(member, first_row, first_col, sums);
        for_my_entries([&](int row, int col, Index i, Index j) {
            const Sum product = p.alpha * sums[row][col];
            c.set(i, j,
                  T(p.beta == Sum(0) ? product : product + times(p.beta, Sum(old[row][col]))));
        });
    }

private:
    // Places beyond C's edge repeat its last row or column.
    GEMMLIB_HOST_DEVICE void accumulate(Index member, Index first_row, Index first_col,
                                        std::array<std::array<Sum, kCols>, kRows>& sums) const {
        const Strided<const T> a = strided(p.a[member]);
        const Strided<const T> b = strided(p.b[member]);
        std::array<const T*, kRows> rows;
        std::array<const T*, kCols> cols;
        for (int row = 0; row < kRows; ++row)
            rows[row] = &a(std::min(first_row + row * down(), a.rows - 1), 0);
        for (int col = 0; col < kCols; ++col)
            cols[col] = &b(0, std::min(first_col + col, b.cols - 1));
        const auto entry = [](const T* at, Op op) {
            return conj_if(op == Op::adjoint, Sum(*Strided<const T>::aligned(at)));
        };
#ifdef __CUDA_ARCH__
#pragma unroll 4
#endif
        for (Index k = 0; k < a.cols; ++k) {
            for (int col = 0; col < kCols; ++col) {
                const Sum factor = entry(cols[col] + k * b.row_stride, p.b.op);
                for (int row = 0; row < kRows; ++row)
                    sums[row][col] = multiply_add(entry(rows[row] + k * a.col_stride, p.a.op),
                                                  factor, sums[row][col]);
            }
        }
    }
};

}  // namespace gemmlib
