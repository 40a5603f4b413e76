// The real matrices of two diagonals that reductions end in.
#pragma once

#include "src/ops/entries/entry_ops.hpp"

namespace gemmlib {

// Symmetric tridiagonal, or upper bidiagonal, with no entry far above 1. The members' columns are
// numbered through, and the arrays are on the device.
struct Condensed {
    bool is_bidiagonal;
    Index order;
    Index count;
    double* diagonal;
    double* off_diagonal;  // each member's ends in zero

    [[nodiscard]] constexpr Index columns() const { return order * count; }
    // The first column of the member that has column j.
    [[nodiscard]] constexpr int start_of(Index j) const {
        return static_cast<int>(j) / static_cast<int>(order) * static_cast<int>(order);
    }
    [[nodiscard]] constexpr Condensed member(Index which) const {
        return {is_bidiagonal, order, 1, diagonal + which * order, off_diagonal + which * order};
    }
};

// From the two rows of a band's storage.
template <Scalar T>
struct ReadDiagonals : WritesOnly {
    DeviceMatrix<const T> rows;
    Condensed target;

    [[nodiscard]] constexpr Extent shape() const { return {target.order, 1}; }
    constexpr void write(Index j, Index /*unused*/, Nothing) const {
        target.diagonal[j] = real(rows(0, j));
        target.off_diagonal[j] = real(rows(1, j));
    }
};

}  // namespace gemmlib
