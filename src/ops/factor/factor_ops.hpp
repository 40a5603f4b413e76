// Operations on the entries of a factorization, in the form of entry_ops.hpp.
#pragma once

#include "src/ops/entries/entry_ops.hpp"
#include "src/ops/factor/pivot_block.hpp"

namespace gemmlib {

// Writes out reflectors that are in LAPACK's format, with their ones and zeros, as V and as
// Y = V diag(tau). The source may be V.
template <Scalar T>
struct ExpandReflectors {
    Strided<const T> source;
    bool conjugates;
    Index diagonal;  // the row of the first column's 1
    const T* tau;
    Strided<T> v;
    Strided<T> y;
    Strided<T> packed = {};  // gets a copy of the source, if it exists
    bool conjugates_packed = false;

    [[nodiscard]] constexpr Extent shape() const { return {v.rows, v.cols}; }
    [[nodiscard]] constexpr T read(Index i, Index j) const { return source.get(i, j); }
    constexpr void write(Index i, Index j, T stored) const {
        const T entry =
            i > diagonal + j ? conj_if(conjugates, stored) : T(i == diagonal + j ? 1 : 0);
        if (packed.data != nullptr) packed.set(i, j, conj_if(conjugates_packed, stored));
        v.set(i, j, entry);
        y.set(i, j, entry * tau[j]);
    }
};

// What a column of an indefinite factorization is in D.
enum PivotKind : magma_int_t { kSinglePivot, kFirstOfPair, kSecondOfPair };

// LAPACK leaves each column of L as it was before later interchanges. This applies those of a
// panel, which makes the panel a plain unit trapezoid. A thread follows one row back through them.
template <Scalar T>
struct StraightenLdlPanel : WritesOnly {
    Strided<const T> a;  // all of it, as a lower triangle
    Range panel;
    const magma_int_t* swaps;  // as RowSwaps takes them
    const magma_int_t* kinds;
    Strided<T> l;  // from the panel's first row

    [[nodiscard]] constexpr Extent shape() const { return {l.rows, 1}; }
    constexpr void write(Index i, Index /*j*/, Nothing) const {
        const Index row = panel.begin + i;
        Index origin = row;
        for (Index j = panel.end - 1; j >= panel.begin; --j) {
            const Index last = kinds[j] == kFirstOfPair ? j + 1 : j;
            l.set(i, j - panel.begin, row > last ? a.get(origin, j) : T(0));
            if (kinds[j] == kSecondOfPair) continue;
            const Index other = swaps[last] - 1;
            origin = origin == last ? other : origin == other ? last : origin;
        }
    }
};

// B = inv(D) B, for the D that a lower triangle holds.
template <Scalar T>
struct SolveWithD : WritesOnly {
    Strided<const T> a;
    bool is_hermitian;
    const magma_int_t* kinds;  // null if D is diagonal
    Strided<T> b;

    [[nodiscard]] constexpr Extent shape() const { return {b.rows, b.cols}; }
    GEMMLIB_HOST_DEVICE void write(Index i, Index j, Nothing) const {
        if (kinds == nullptr || kinds[i] == kSinglePivot) {
            b(i, j) = over_diagonal(b(i, j), a(i, i), is_hermitian);
        } else if (kinds[i] == kFirstOfPair) {
            const auto x =
                PivotPair<T>(a(i, i), a(i + 1, i), a(i + 1, i + 1)).solve(b(i, j), b(i + 1, j));
            b(i, j) = x[0];
            b(i + 1, j) = x[1];
        }
    }
};

template <Scalar T>
struct FactorOp {
    std::variant<ExpandReflectors<T>, StraightenLdlPanel<T>, SolveWithD<T>> op;
};

}  // namespace gemmlib
