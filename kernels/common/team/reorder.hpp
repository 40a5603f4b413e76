// Moves the selected blocks of a Schur form to its top, one exchange at a time.
#pragma once

#include "kernels/common/team/team.hpp"
#include "src/ops/schur/block_exchange.hpp"
#include "src/ops/schur/schur_jobs.hpp"

namespace gemmlib::team {

// Of the two blocks in these rows, the first of which has this order. False if they must stay.
template <class Team, Scalar T>
GEMMLIB_TEAM bool exchange_blocks(Team& team, DeviceMatrix<T> t, DeviceMatrix<T> z, Range both,
                                  int upper) {
    const DeviceMatrix<T> blocks = t.block(both, both);
    const BlockExchange<T> made(blocks, upper);
    if (!made.is_stable) return false;
    team.sync();
    for (Index p = team.threads.rank; p < t.rows; p += team.threads.size) {
        if (p < both.begin) made.apply(&t(p, both.begin), t.ld, false);
        if (p >= both.end) made.apply(&t(both.begin, p), 1, true);
        if (p < z.rows) made.apply(&z(p, both.begin), z.ld, false);
    }
    if (team.threads.leads())
        made.for_each_entry([&](int i, int j) { blocks(i, j) = made.entry(i, j); });
    team.sync();
    return true;
}

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const ReorderForms<T>& job, Index member,
                      std::byte* /*scratch*/) {
    const DeviceMatrix<T> t = job.form[member];
    const DeviceMatrix<const magma_int_t> select = job.select[member];
    const auto size_at = [&](Index first) {
        return !kIsComplex<T> && starts_pair(t, first) ? 2 : 1;
    };
    Index placed = 0;
    bool is_stable = true;
    for (Range block{0, 0}; is_stable && block.end < t.rows;) {
        block = {block.end, block.end + size_at(block.end)};
        if (select(block.begin, 0) == 0 && select(block.end - 1, 0) == 0) continue;
        for (Range here = block; is_stable && here.begin > placed;) {
            const int upper = here.begin - placed > 1 ? size_at(here.begin - 2) : 1;
            is_stable =
                exchange_blocks(team, t, job.z[member], {here.begin - upper, here.end}, upper);
            here = here.moved(-upper);
        }
        if (is_stable) placed += block.size();
    }
    if (!team.threads.leads()) return;
    job.leading[member] = static_cast<magma_int_t>(placed);
    job.info[member] = is_stable ? 0 : 1;
}

}  // namespace gemmlib::team
