// A leaf of LU, of any height.
#pragma once

#include "kernels/common/team/team.hpp"

namespace gemmlib::team {

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const LuLeaf<T>& leaf) {
    const Strided<T> panel = strided(leaf.panel);
    const Strided<T> a = strided(leaf.panel.col_block(leaf.cols));
    for (Index j = 0; j < std::min(a.rows, a.cols); ++j) {
        const FindExtreme<T> size_of{{&a(j, j), a.rows - j, 1, 1, 0}, 1};
        Best best;
        for (const Index i : team.threads.share({j, leaf.pivots ? a.rows : j + 1}))
            best.merge(size_of(i - j, 0));
        const Index pivot_row = j + team.all_merged(best).index;
        for (const Index col : team.threads.share({0, panel.cols}))
            std::swap(panel(j, col), panel(pivot_row, col));
        team.sync();

        const PivotDivider<T> divided{a.get(j, j)};
        if (team.threads.leads()) leaf.record(j, pivot_row, divided.pivot == T(0));
        for (const Index i : team.threads.share({j + 1, a.rows})) {
            const T multiplier = divided(a.get(i, j));
            a.set(i, j, multiplier);
            // Loads cannot pass stores, so they go in batches.
            constexpr int kBatch = 8;
            for (Index first = j + 1; first < a.cols; first += kBatch) {
                std::array<T, kBatch> row = {};
                for (int c = 0; c < kBatch; ++c) {
                    if (first + c < a.cols)
                        row[c] =
                            multiply_add(-multiplier, a.get(j, first + c), a.get(i, first + c));
                }
                for (int c = 0; c < kBatch; ++c) {
                    if (first + c < a.cols) a.set(i, first + c, row[c]);
                }
            }
        }
    }
}

}  // namespace gemmlib::team
