// A tridiagonal system that fits a team's scratch. Links are joined two at a time, and each pair's
// pivot rows are kept for the way back.
#pragma once

#include "kernels/common/team/team.hpp"
#include "src/ops/band/tridiagonal.hpp"

namespace gemmlib::team {

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const TridiagonalBatch<T>& job, Index system,
                      std::byte* scratch) {
    const LinkLevel<T> level{job};
    const Index length = level.length;
    const Index member = system / level.columns();
    const Index col = system - member * level.columns();
    const LinkTree<T> tree(scratch, length);
    // visit(place) for the pairs between two links of this span.
    const auto for_each_pair = [&](Index span, auto visit) {
        for (const Index i : team.threads.share({0, ceil_div(length - span, 2 * span)}))
            visit((2 * i + 1) * span);
        team.sync();
    };

    const auto rows = level.rows_of(member, col);
    for (const Index i : team.threads.share({0, ceil_div(length, 2)})) {
        Link<T> whole = rows.link(2 * i);
        if (2 * i + 1 < length)
            tree.eliminated[2 * i + 1].join(whole, rows.link(2 * i + 1), 2 * i + 1);
        tree.links[i] = whole;
    }
    team.sync();
    Index span = 2;
    for (; span < length; span *= 2) {
        for_each_pair(span, [&](Index place) {
            tree.eliminated[place].join(tree.links[(place - span) / 2], tree.links[place / 2],
                                        place);
        });
    }
    if (team.threads.leads()) {
        tree.eliminated[0].close(tree.links[0], level.order());
        const auto [first, last] = tree.eliminated[0].between({}, {});
        tree.pairs[0] = {0, first};
        tree.pairs[length] = {last, 0};
        if (col == 0)
            job.info[member] =
                static_cast<magma_int_t>(std::min(tree.links[0].failure, level.order()));
    }
    team.sync();
    if (tree.links[0].failure != 0 || job.b.empty()) return;
    while ((span /= 2) > 0) {
        for_each_pair(span, [&](Index place) {
            tree.pairs[place] = tree.eliminated[place].between(
                tree.pairs[place - span], tree.pairs[std::min(place + span, length)]);
        });
    }
    const Strided<T> x = strided(job.b[member]);
    for (const Index i : team.threads.share({0, x.rows}))
        x.set(i, col, tree.pairs[(i + 1) / 2][(i + 1) % 2]);
}

}  // namespace gemmlib::team
