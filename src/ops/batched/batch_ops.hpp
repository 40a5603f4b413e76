// Batched operations whose parts are independent. Each has so many parts() for its largest member,
// and does one of them for one member, on the host or the device.
#pragma once

#include "src/core/unroll.hpp"
#include "src/ops/batched/batch_blas_ops.hpp"
#include "src/ops/batched/batch_result_ops.hpp"
#include "src/ops/batched/batch_small_gemm.hpp"
#include "src/ops/factor/factor_ops.hpp"

namespace gemmlib {

// Some neighbours in a row of a member, which share the work of finding it.
template <class T>
struct RowPiece {
    static constexpr int kLength = 8;

    Strided<T> a;
    Index row;
    Index first_col;

    static constexpr Index count(const Batch<T>& batch) {
        return batch.rows.most * ceil_div(batch.cols.most, kLength);
    }
    constexpr RowPiece(const Batch<T>& batch, Index member, Index piece)
        : a(strided(batch[member])),
          row(piece % batch.rows.most),
          first_col(piece / batch.rows.most * kLength) {}

    // visit(its place in the piece, column), for each entry that exists and is in the part.
    template <class Visit>
    GEMMLIB_HOST_DEVICE void for_each(DiagonalBand part, Visit visit) const {
        const Range cols = part.transposed().rows_of({row, row + 1}, row < a.rows ? a.cols : 0);
        GEMMLIB_UNROLL
        for (int e = 0; e < kLength; ++e) {
            if (first_col + e >= cols.begin && first_col + e < cols.end) visit(e, first_col + e);
        }
    }
};

// target = factor op(source); zero never reads it.
template <Scalar T>
struct BatchCopy {
    Batch<T> target;
    BatchOperand<T> source;
    T factor = 1;
    DiagonalBand part = {};

    [[nodiscard]] constexpr Index parts() const { return RowPiece<T>::count(target); }
    GEMMLIB_HOST_DEVICE void operator()(Index member, Index which) const {
        const RowPiece<T> piece(target, member, which);
        std::array<T, RowPiece<T>::kLength> entries = {};
        if (factor != T(0)) {
            const Strided<const T> from = strided(source[member]);
            piece.for_each(part, [&](int e, Index j) { entries[e] = from.get(piece.row, j); });
        }
        piece.for_each(part, [&](int e, Index j) {
            piece.a.set(piece.row, j,
                        factor == T(0)
                            ? T(0)
                            : times(factor, conj_if(source.op == Op::adjoint, entries[e])));
        });
    }
};

template <Scalar T>
struct BatchFill {
    Batch<T> target;
    DiagonalBand part;
    T off_diagonal;
    T diagonal;

    [[nodiscard]] constexpr Index parts() const { return RowPiece<T>::count(target); }
    GEMMLIB_HOST_DEVICE void operator()(Index member, Index which) const {
        const RowPiece<T> piece(target, member, which);
        piece.for_each(part, [&](int, Index j) {
            piece.a.set(piece.row, j, j == piece.row ? diagonal : off_diagonal);
        });
    }
};

template <Scalar T>
struct BatchRealDiagonal {
    Batch<T> target;

    [[nodiscard]] constexpr Index parts() const { return target.rows.most; }
    constexpr void operator()(Index member, Index i) const {
        const DeviceMatrix<T> a = target[member];
        if (i < a.rows) a(i, i) = real(a(i, i));
    }
};

template <Scalar T>
struct BatchExpandReflectors {
    BatchReflectors<T> factors;
    Batch<T> v;
    Batch<T> y;

    [[nodiscard]] constexpr Index parts() const { return v.rows.most * v.cols.most; }
    constexpr void operator()(Index member, Index entry) const {
        at_entry(v, member, entry, [&](Strided<T> target, Index i, Index j) {
            const ExpandReflectors<T> op{strided(factors.a[member]), false,  0,
                                         factors.tau[member].data,   target, strided(y[member])};
            op.write(i, j, op.read(i, j));
        });
    }
};

template <Scalar T>
struct BatchSwapRows {
    Batch<T> b;
    Batch<const magma_int_t> ipiv;
    bool reversed;

    [[nodiscard]] constexpr Index parts() const { return b.cols.most; }
    constexpr void operator()(Index member, Index j) const {
        const DeviceMatrix<T> x = b[member];
        const RowSwaps swaps{ipiv[member].data, {0, x.rows}, reversed};
        for (Index step = 0; j < x.cols && step < x.rows; ++step) {
            const Index i = swaps.row_at(step);
            std::swap(x(i, j), x(swaps.partner_of(i, x.rows), j));
        }
    }
};

// info = the 1-based place of the first zero on the diagonal. It starts as 0.
template <Scalar T>
struct BatchFindZero {
    Batch<const T> a;
    magma_int_t* info;

    [[nodiscard]] constexpr Index parts() const { return std::min(a.rows.most, a.cols.most); }
    constexpr void operator()(Index member, Index j) const {
        const DeviceMatrix<const T> factor = a[member];
        if (factor(j, j) != T(0)) return;
        for (Index earlier = j - 1; earlier >= 0; --earlier) {
            if (factor(earlier, earlier) == T(0)) return;
        }
        info[member] = static_cast<magma_int_t>(j + 1);
    }
};

// y = alpha A x + beta y. A vector is one row, whose pitch is its increment.
template <Scalar T>
struct BatchGemv {
    T alpha;
    BatchOperand<T> a;
    Batch<const T> x;
    T beta;
    Batch<T> y;

    [[nodiscard]] constexpr Index parts() const { return y.cols.most; }

    GEMMLIB_HOST_DEVICE void operator()(Index member, Index i) const {
        const Index depth = a.cols()[member];
        if (i >= y.cols[member] || depth == 0) return;
        T sum = 0;
        if (alpha != T(0)) {
            const Strided<const T> matrix = strided(a[member]);
            const Strided<const T> vector = in_order(x[member]);
#ifdef __CUDA_ARCH__
#pragma unroll 8
#endif
            for (Index k = 0; k < depth; ++k)
                sum = multiply_add(conj_if(a.op == Op::adjoint, matrix.get(i, k)), vector.get(0, k),
                                   sum);
        }
        T& result = in_order(y[member])(0, i);
        result = beta == T(0) ? times(alpha, sum) : times(alpha, sum) + times(beta, result);
    }

private:
    template <class Entry>
    static constexpr Strided<Entry> in_order(DeviceMatrix<Entry> row) {
        return {row.data + (row.ld < 0 ? (1 - row.cols) * row.ld : 0), 1, row.cols, 0, row.ld};
    }
};

template <Scalar T>
struct BatchOp {
    std::variant<BatchCopy<T>, BatchFill<T>, BatchRealDiagonal<T>, BatchExpandReflectors<T>,
                 BatchSwapRows<T>, BatchFindZero<T>, BatchSmallGemm<T>, BatchGemv<T>, BatchAdd<T>,
                 BatchTurnRow<T>, BatchHermitianProduct<T>, BatchFlooredPanel<T>,
                 BatchLogDeterminant<T>, BatchUnpackEigenpairs<T>>
        op;
    Members members;
};

}  // namespace gemmlib
