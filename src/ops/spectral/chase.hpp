// The second stage of a reduction: from a lower band to two diagonals.
//
// Sweep s clears column s below its subdiagonal. That raises a bulge further down the band, whose
// first column the sweep's next step clears, and so on to the end. The rest of each bulge is left
// for the next sweep, whose blocks lie one row and one column further on.
#pragma once

#include "src/core/unroll.hpp"
#include "src/ops/entries/entry_ops.hpp"

namespace gemmlib {

inline constexpr int kWidestBand = 32;  // a row of a block for each lane of a warp

struct Sweeps {
    Index order;
    Index band;

    [[nodiscard]] constexpr Index count() const { return order - 1; }
    [[nodiscard]] constexpr Index steps_of(Index sweep) const {
        return ceil_div(count() - sweep, band);
    }
    // The sweeps before this one are long enough to have the step.
    [[nodiscard]] constexpr Index first_without(Index step) const { return count() - step * band; }

    // A step works on the bulge at these rows and columns, and on the diagonal block beside it.
    [[nodiscard]] constexpr Range rows_of(Index sweep, Index step) const {
        const Index first = sweep + 1 + step * band;
        return {first, std::min(first + band, order)};
    }
    [[nodiscard]] constexpr Range cols_of(Index sweep, Index step) const {
        return step == 0 ? Range{sweep, sweep + 1} : rows_of(sweep, step - 1);
    }

    // Numbers all the steps. Those at one place in their sweeps are neighbours.
    [[nodiscard]] constexpr Index number_of(Index sweep, Index step) const {
        return step * count() - band * (step * (step - 1) / 2) + sweep;
    }
    [[nodiscard]] constexpr Index all_steps() const { return number_of(0, steps_of(0)); }
};

// tau, in the place of the vector's leading 1, and then the vector, padded with zeros.
template <Scalar T>
struct alignas(16) ChaseReflector {
    std::array<T, kWidestBand> at;
};

// A = G^H A H, which makes a Hermitian band tridiagonal with H = G, and any other bidiagonal. Both
// diagonals end up real, if the first entry is.
template <Scalar T>
struct BulgeChase {
    Sweeps sweeps;
    bool is_hermitian;
    DeviceMatrix<T> a;     // has memory for -band < i - j < 2 band only
    ChaseReflector<T>* g;  // one for each step; null if they are not wanted
    ChaseReflector<T>* h;  // likewise

    [[nodiscard]] constexpr bool stores(Index i, Index j) const { return i >= j || !is_hermitian; }
    [[nodiscard]] constexpr T entry(Index i, Index j) const {
        const T stored = stores(i, j) ? strided(a).get(i, j) : conj(strided(a).get(j, i));
        return is_hermitian && i == j ? T(real(stored)) : stored;
    }
};

// Q = Q G, for a chase of the widest band.
template <Scalar T>
struct ChaseProduct {
    Sweeps sweeps;
    const ChaseReflector<T>* reflectors;
    DeviceMatrix<T> q;
};

// Multiplies out the reflectors of `side` sweeps, a tile at a time. A tile has the steps that start
// in `side` rows of the first sweep, so its product mixes twice as many rows, and costs twice the
// reflectors' flops to apply, but at gemm's rate.
//
// A thread makes one column of one product, which it stores as a row.
template <Scalar T>
struct FormChaseTiles : WritesOnly {
    Sweeps sweeps;
    const ChaseReflector<T>* reflectors;
    Range groups;         // of `side` sweeps
    Index side;           // a multiple of the band
    Strided<T> products;  // transposed, and side by side

    // Each group has room for as many tiles as the first.
    [[nodiscard]] constexpr Index room() const {
        return ceil_div(sweeps.order, side) - groups.begin;
    }
    [[nodiscard]] constexpr Index place_of(Index group, Index tile) const {
        return (group - groups.begin) * room() + tile;
    }
    [[nodiscard]] constexpr Extent shape() const { return {2 * side, groups.size() * room()}; }

    constexpr void write(Index col, Index place, Nothing) const {
        const Index first_sweep = (groups.begin + place / room()) * side;
        const Index tile = place % room();
        if (first_sweep + tile * side >= sweeps.order) return;
        const Strided<T> x{&products(col, 2 * side * place), 2 * side, 1, products.col_stride, 0};
        for (Index i = 0; i < x.rows; ++i) x.set(i, 0, T(i == col ? 1 : 0));
        for (Index row = 0; row < side; row += sweeps.band) {
            const Index step = (tile * side + row) / sweeps.band;
            const Index count = std::min(side, sweeps.first_without(step) - first_sweep);
            if (count > 0) slide(x, row, reflectors + sweeps.number_of(first_sweep, step), count);
        }
    }

private:
    // Applies one step of each sweep, from the last. Each starts a row above the one before, so a
    // window of registers slides up the column, and stops at `row`.
    static constexpr void slide(Strided<T> x, Index row, const ChaseReflector<T>* first,
                                Index count) {
        constexpr int kLast = kWidestBand - 1;
        std::array<T, kWidestBand> window{};
        GEMMLIB_UNROLL
        for (int i = 0; i <= kLast; ++i) {
            if (row + count + i < x.rows) window[i] = x.get(row + count + i, 0);
        }
        for (Index top = row + count; top > row; --top) {
            const std::array<T, kWidestBand>& v = first[top - row - 1].at;
            const T entering = x.get(top - 1, 0);
            std::array<T, 4> sums{window[0], 0, 0, 0};
            GEMMLIB_UNROLL
            for (int i = 1; i <= kLast; ++i)
                sums[i % 4] = multiply_add(conj(v[i]), window[i], sums[i % 4]);
            const T factor = -v[0] * ((sums[0] + sums[1]) + (sums[2] + sums[3]));
            if (top + kLast < x.rows)
                x.set(top + kLast, 0, multiply_add(v[kLast], factor, window[kLast]));
            GEMMLIB_UNROLL
            for (int i = kLast; i > 1; --i)
                window[i] = multiply_add(v[i - 1], factor, window[i - 1]);
            window[1] = window[0] + factor;
            window[0] = entering;
        }
        GEMMLIB_UNROLL
        for (int i = 0; i <= kLast; ++i) {
            if (row + i < x.rows) x.set(row + i, 0, window[i]);
        }
    }
};

}  // namespace gemmlib
