// C = alpha A B + beta C, for an A that is stored as a triangle. It needs no workspace.
#pragma once

#include "src/ops/entries/entry_ops.hpp"

namespace gemmlib {

template <Scalar T>
struct MirroredTriangle {
    Strided<const T> entries;
    DiagonalBand stored;
    bool is_hermitian;

    // Of the whole matrix.
    [[nodiscard]] constexpr T operator()(Index i, Index j) const {
        const bool is_stored = stored.contains(i, j);
        const T value = entries.get(is_stored ? i : j, is_stored ? j : i);
        return is_hermitian && i == j ? T(real(value)) : conj_if(is_hermitian && !is_stored, value);
    }
};

template <Scalar T>
struct SymmetricProduct : WritesOnly {
    T alpha;
    MirroredTriangle<T> a;
    Strided<const T> b;
    T beta;
    Strided<T> c;

    constexpr void finish(Index i, Index j, T sum) const {
        c.set(i, j,
              beta == T(0) ? times(alpha, sum) : times(alpha, sum) + times(beta, c.get(i, j)));
    }

    // As an operation of entry_ops.hpp.
    [[nodiscard]] constexpr Extent shape() const { return {c.rows, c.cols}; }
    constexpr void write(Index i, Index j, Nothing) const {
        T sum = 0;
        for (Index p = 0; p < b.rows; ++p) sum = multiply_add(a(i, p), b(p, j), sum);
        finish(i, j, sum);
    }
};

}  // namespace gemmlib
