// More operations in the form of batch_ops.hpp, for BLAS and LU without pivoting.
#pragma once

#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {

// target += factor source
template <Scalar T>
struct BatchAdd {
    Batch<T> target;
    Batch<const T> source;
    T factor;

    [[nodiscard]] constexpr Index parts() const { return target.rows.most * target.cols.most; }
    constexpr void operator()(Index member, Index entry) const {
        at_entry(target, member, entry, [&](Strided<T> a, Index i, Index j) {
            a.set(i, j, a.get(i, j) + times(factor, strided(source[member]).get(i, j)));
        });
    }
};

// Reverses or conjugates a row, in place.
template <Scalar T>
struct BatchTurnRow {
    Batch<T> row;
    bool reverses;
    bool conjugates;

    [[nodiscard]] constexpr Index parts() const { return row.cols.most; }
    constexpr void operator()(Index member, Index j) const {
        const Strided<T> x = strided(row[member]);
        const Index other = reverses ? x.cols - 1 - j : j;
        if (other < j) return;
        const T first = x.get(0, j);
        x.set(0, j, conj_if(conjugates, x.get(0, other)));
        x.set(0, other, conj_if(conjugates, first));
    }
};

// C = alpha D B + beta C or alpha B D + beta C, where D has the diagonal blocks of a Hermitian A.
template <Scalar T>
struct BatchHermitianProduct {
    Side side;
    T alpha;
    Batch<const T> a;
    Uplo uplo;
    Batch<const T> b;
    T beta;
    Batch<T> c;
    Index block = DiagonalBand::kFar;
    bool has_vectors = false;  // B and C are then rows that stand for columns, with any increment

    [[nodiscard]] constexpr Index parts() const { return c.rows.most * c.cols.most; }

    constexpr void operator()(Index member, Index entry) const {
        at_entry(c, member, entry, [&](Strided<T> target, Index row, Index col) {
            const bool is_turned = side == Side::right || has_vectors;
            const Index i = is_turned ? col : row;
            const Index j = is_turned ? row : col;
            T& result = as_columns(target, is_turned)(i, j);
            const T sum = alpha == T(0)
                              ? T(0)
                              : times(alpha, dot(strided(a[member]), i,
                                                 as_columns(strided(b[member]), is_turned), j));
            result = beta == T(0) ? sum : sum + times(beta, result);
        });
    }

private:
    template <class Entry>
    static constexpr Strided<Entry> as_columns(Strided<Entry> x, bool is_turned) {
        if (x.col_stride < 0) x.data += (1 - x.cols) * x.col_stride;
        return is_turned ? x.transposed() : x;
    }

    // B D is the transpose of conj(D) B^T.
    [[nodiscard]] constexpr T dot(Strided<const T> matrix, Index i, Strided<const T> x,
                                  Index j) const {
        const Index first = i / block * block;
        const Index end = std::min(first + block, x.rows);
        T sum = 0;
        for (Index k = first; k < end; ++k) {
            const bool is_stored = (uplo == Uplo::lower) == (k < i);
            const T entry = is_stored ? matrix.get(i, k) : matrix.get(k, i);
            sum = multiply_add(
                k == i ? T(real(entry)) : conj_if(is_stored == (side == Side::right), entry),
                x.get(k, j), sum);
        }
        return sum;
    }
};

// The least size of each member's pivots.
template <Scalar T>
struct PivotFloor {
    const Real<T>* each;
    Real<T> all;  // without `each`
};

// LU without pivoting of a narrow panel, by rows. First one part does the square at the top, and
// then each row below it is a part.
template <Scalar T>
struct BatchFlooredPanel {
    Batch<T> panel;
    Index first_step;
    PivotFloor<T> floor;
    magma_int_t* info;  // counts the pivots that were replaced, or names the first zero
    bool is_top;

    [[nodiscard]] constexpr Index parts() const { return is_top ? 1 : panel.rows.most; }

    GEMMLIB_HOST_DEVICE void operator()(Index member, Index part) const {
        const Strided<T> a = strided(panel[member]);
        if (!is_top) {
            if (part >= a.cols && part < a.rows) eliminate(a, part);
            return;
        }
        const Real<T> least = floor.each == nullptr ? floor.all : floor.each[member];
        for (Index i = 0; i < std::min(a.rows, a.cols); ++i) {
            eliminate(a, i);
            const T pivot = a.get(i, i);
            if (abs1(pivot) < least) {
                a.set(i, i, real(pivot) < 0 ? -least : least);
                ++info[member];
            } else if (pivot == T(0) && info[member] == 0) {
                info[member] = static_cast<magma_int_t>(first_step + i + 1);
            }
        }
    }

private:
    // As in LAPACK, a zero pivot leaves its column undivided.
    GEMMLIB_HOST_DEVICE static void eliminate(Strided<T> a, Index i) {
        for (Index j = 0; j < a.cols; ++j) {
            T entry = a.get(i, j);
            for (Index k = 0; k < std::min(i, j); ++k)
                entry = multiply_add(-a.get(i, k), a.get(k, j), entry);
            a.set(i, j, j < i && a.get(j, j) != T(0) ? entry / a.get(j, j) : entry);
        }
    }
};

}  // namespace gemmlib
