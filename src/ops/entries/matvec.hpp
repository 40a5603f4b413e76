// The one matrix-vector product behind gemv, symv, hemv and trmv.
#pragma once

#include "src/core/matrix.hpp"

namespace gemmlib {

// y = alpha (P x + op(Q) x) + beta y, where P and Q are parts of A, and either may be
// DiagonalBand::none(). A symmetric product has both, so each stored entry is read once. y may be
// x.
template <Scalar T>
struct MatVec {
    T alpha;
    DeviceMatrix<const T> a;
    DiagonalBand plain;
    DiagonalBand transposed;
    bool conjugates;  // op is ^H. With both parts A is then Hermitian, and its diagonal real.
    Strided<const T> x;
    T beta;
    Strided<T> y;

    [[nodiscard]] constexpr bool has_real_diagonal() const {
        return conjugates && !plain.is_none();
    }
    [[nodiscard]] constexpr T old(Index i) const { return beta == T(0) ? T(0) : y(i, 0); }
    constexpr void finish(Index i, T sum, T old_entry) const {
        y(i, 0) = beta == T(0) ? times(alpha, sum) : times(alpha, sum) + times(beta, old_entry);
    }
    constexpr void finish(Index i, T sum) const { finish(i, sum, old(i)); }
};

}  // namespace gemmlib
