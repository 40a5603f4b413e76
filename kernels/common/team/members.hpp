// run(team, work, member, scratch), for every kind of BatchJob.
#pragma once

#include "kernels/common/team/jacobi.hpp"
#include "kernels/common/team/lu.hpp"
#include "kernels/common/team/qr.hpp"

namespace gemmlib::team {

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const BatchLuLeaf<T>& leaf, Index member,
                      std::byte* /*scratch*/) {
    const BatchLu<T>& p = leaf.whole;
    const DeviceMatrix<T> a = p.a[member];
    const Range cols{leaf.cols.begin, std::min(leaf.cols.end, a.cols)};
    if (cols.size() <= 0 || cols.begin >= a.rows) return;
    run(team, LuLeaf<T>{a.row_block({cols.begin, a.rows}),
                        cols,
                        p.ipiv.exists(),
                        p.ipiv.exists() ? p.ipiv[member].data : nullptr,
                        {p.info + member, cols.begin}});
}

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const BatchQr<T>& leaf, Index member, std::byte* /*scratch*/) {
    run(team, QrLeaf<T>{leaf.a[member], leaf.tau[member].data});
}

// A warp takes a column of C through all the reflectors.
template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const BatchApplyQ<T>& job, Index member, std::byte* /*scratch*/) {
    const Strided<const T> a = strided(job.factors.a[member]);
    const T* const tau = job.factors.tau[member].data;
    const Strided<T> c = strided(job.c[member]);
    const bool is_adjoint = job.op != Op::none;
    for (const Index j : team.warps.share({0, c.cols})) {
        for (Index step = 0; step < a.cols; ++step) {
            const Index k = is_adjoint ? step : a.cols - 1 - step;
            const auto v = [&](Index i) { return i == k ? T(1) : a.get(i, k); };
            Sums<T, 1> dot;
            for (const Index i : team.lanes.share({k, a.rows}))
                dot.at[0] += conj(v(i)) * c.get(i, j);
            const T factor = conj_if(is_adjoint, tau[k]) * team.merged_in_warp(dot).at[0];
            for (const Index i : team.lanes.share({k, a.rows}))
                c.set(i, j, c.get(i, j) - v(i) * factor);
        }
    }
}

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const BatchSpectrum<T>& job, Index member, std::byte* scratch) {
    Jacobi<Team, T>(team, job, member, scratch).run();
}

}  // namespace gemmlib::team
