// Jobs that read a result and give a verdict.
#pragma once

#include "kernels/common/team/team.hpp"

namespace gemmlib::team {

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const Inertia<T>& job) {
    Sums<int, 3> counts;
    const auto count = [&](Real<T> x) { counts.merge({{x > 0, x < 0, !(x > 0 || x < 0)}}); };
    for (const Index k : team.threads.share({0, job.a.rows})) {
        const Real<T> first = real(job.a(k, k));
        if (job.ipiv == nullptr || job.ipiv[k] > 0) {
            count(first);
            continue;
        }
        // Neighbouring pairs may have the same pivot.
        Index run_start = k;
        while (run_start > 0 && job.ipiv[run_start - 1] == job.ipiv[k]) --run_start;
        if ((k - run_start) % 2 == 1 || k + 1 == job.a.rows) continue;
        const Real<T> below = modulus(job.a(k + 1, k));
        const Real<T> last = real(job.a(k + 1, k + 1));
        // The signs of the pivots of the pair's own elimination are those of its eigenvalues.
        const bool is_antidiagonal = first == 0 && below != 0;
        count(is_antidiagonal ? 1 : first);
        count(is_antidiagonal ? -1 : below == 0 ? last : last - below / first * below);
    }
    counts = team.all_merged(counts);
    if (!team.threads.leads()) return;
    for (int sign = 0; sign < 3; ++sign) job.counts[sign] = counts.at[sign];
}

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const ResidualTest<T>& job) {
    for (const Index j : team.warps.share({0, job.x.cols})) {
        Largest r;
        Largest x;
        for (const Index i : team.lanes.share({0, job.x.rows})) {
            r.merge({abs1(job.r(i, j))});
            x.merge({abs1(job.x(i, j))});
        }
        const double bound = job.tolerance * team.merged_in_warp(x).size;
        const bool is_small = team.merged_in_warp(r).size <= bound && std::isfinite(bound);
        if (!is_small && team.lanes.leads()) *job.failed = 1;
    }
}

}  // namespace gemmlib::team
