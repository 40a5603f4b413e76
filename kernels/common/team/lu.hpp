// A leaf of LU, of any height. It goes in Crout's order, so a step writes only two columns, and
// finds its pivot in the same pass.
#pragma once

#include "kernels/common/team/team.hpp"

namespace gemmlib::team {

// Entry (i, j), less the terms of the first `steps` steps.
template <Scalar T>
GEMMLIB_TEAM T after_steps(Strided<T> a, Index i, Index j, Index steps) {
    constexpr int kBatch = 8;  // of loads in flight
    T entry = a.get(i, j);
    for (Index first = 0; first < steps; first += kBatch) {
        std::array<T, kBatch> l = {};
        std::array<T, kBatch> u = {};
        for (int k = 0; k < kBatch; ++k) {
            if (first + k >= steps) continue;
            l[k] = a.get(i, first + k);
            u[k] = a.get(first + k, j);
        }
        for (int k = 0; k < kBatch; ++k) entry = multiply_add(-l[k], u[k], entry);
    }
    return entry;
}

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const LuLeaf<T>& leaf) {
    const Strided<T> panel = strided(leaf.panel);
    const Strided<T> a = strided(leaf.panel.col_block(leaf.cols));
    const Index steps = std::min(a.rows, a.cols);
    Best best;
    // As FindExtreme has it, from the diagonal down.
    const auto consider = [&](T entry, Index below) {
        alignas(sizeof(T)) const T aligned = entry;
        if (below == 0 || leaf.pivots)
            best.merge(FindExtreme<T>{{&aligned, 1, 1, 0, 0}, 1}(below, 0));
    };
    for (const Index i : team.threads.share({0, steps > 0 ? a.rows : 0})) consider(a.get(i, 0), i);
    T of_u = 0;  // entry (j - 1, j), which is stored once no thread needs what it was

    for (Index j = 0; j < steps; ++j) {
        const Index pivot_row = j + team.all_merged(best).index;
        if (team.threads.leads() && j > 0) a.set(j - 1, j, of_u);
        for (const Index col : team.threads.share({0, panel.cols}))
            std::swap(panel(j, col), panel(pivot_row, col));
        team.sync();

        const PivotDivider<T> divided{a.get(j, j)};
        const bool has_next = j + 1 < steps;
        if (team.threads.leads()) leaf.record(j, pivot_row, divided.pivot == T(0));
        if (has_next) of_u = after_steps(a, j, j + 1, j);
        best = {};
        for (const Index i : team.threads.share({j + 1, a.rows})) {
            const T multiplier = divided(a.get(i, j));
            if (has_next) {
                const T entry = multiply_add(-multiplier, of_u, after_steps(a, i, j + 1, j));
                a.set(i, j + 1, entry);
                consider(entry, i - j - 1);
            }
            a.set(i, j, multiplier);
        }
        for (const Index col : team.threads.share({has_next ? j + 2 : j + 1, a.cols}))
            a.set(j, col, after_steps(a, j, col, j));
    }
}

}  // namespace gemmlib::team
