// A tridiagonal system that fits a team's scratch.
#pragma once

#include "kernels/common/team/cyclic_reduction.hpp"

namespace gemmlib::team {

// Links are joined two at a time, and each pair's pivot rows are kept for the way back.
template <class Team, Scalar T>
GEMMLIB_TEAM void solve_with_pivoting(Team& team, const TridiagonalBatch<T>& job, Index member,
                                      Index col, std::byte* scratch) {
    const LinkLevel<T> level{job};
    const Index length = level.length;
    const LinkTree<T> tree(scratch, length);
    // visit(place) for the pairs between two links of this span.
    const auto for_each_pair = [&](Index span, auto visit) {
        for (const Index i : team.threads.share({0, ceil_div(length - span, 2 * span)}))
            visit((2 * i + 1) * span);
        team.sync();
    };

    const auto rows = level.rows_of(member, col);
    for (const Index i : team.threads.share({0, ceil_div(length, 2)})) {
        auto [whole, next] = rows.template links_from<2>(2 * i);
        if (2 * i + 1 < length) tree.eliminated[2 * i + 1].join(whole, next, 2 * i + 1);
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
        if (col == 0) job.info[member] = tree.links[0].info(level.order());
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

// False, with nothing done, if the system needs pivoting.
template <class Team, Scalar T>
GEMMLIB_TEAM bool try_without_pivoting(Team& team, const TridiagonalBatch<T>& job, Index member,
                                       Index col, std::byte* scratch) {
    const TridiagonalRows<T> rows = LinkLevel<T>{job}.rows_of(member, col);
    CyclicReduction<Team, T> reduction(team, rows.order, scratch);
    if (!reduction.eliminate(rows)) return false;
    if (!job.b.empty()) reduction.substitute(strided(job.b[member].col_block({col, col + 1})));
    if (col == 0 && team.threads.leads()) job.info[member] = 0;
    return true;
}

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const DominantTridiagonals<T>& job, Index system,
                      std::byte* scratch) {
    const auto [member, col] = job.all.place_of(system);
    const bool is_solved = try_without_pivoting(team, job.all, member, col, scratch);
    if (col == 0 && team.threads.leads()) job.all.is_solved[member] = is_solved;
}

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const TridiagonalBatch<T>& job, Index system,
                      std::byte* scratch) {
    const auto [member, col] = job.place_of(system);
    const bool is_solved = job.is_solved != nullptr
                               ? job.is_solved[member]
                               : try_without_pivoting(team, job, member, col, scratch);
    if (!is_solved) solve_with_pivoting(team, job, member, col, scratch);
}

}  // namespace gemmlib::team
