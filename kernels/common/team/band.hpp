// run(team, work, which team, scratch), for every kind of BandJob. This file has those that take
// one vector through a band's steps.
#pragma once

#include "kernels/common/team/band_factor.hpp"
#include "kernels/common/team/tridiagonal.hpp"

namespace gemmlib::team {

// x = inv(L) x, over some steps of a lower triangular band. An upper one is a lower one, reversed.
template <Scalar T>
struct BandSweep {
    Strided<T> l;
    Index below;
    Strided<T> x;
    Range steps;
    bool conjugates = false;
    const magma_int_t* ipiv = nullptr;  // if there are pivots, they go with a unit diagonal

    [[nodiscard]] constexpr BandSweep from_upper() const {
        return {l.rows_reversed().cols_reversed(), below, x.rows_reversed(), steps, conjugates};
    }

    [[nodiscard]] constexpr Index end_of(Index j) const { return std::min(j + below + 1, l.rows); }

    // The row that step j exchanges with its own, given its pivot. One outside the band is passed
    // over.
    [[nodiscard]] constexpr Index partner_of(Index j, magma_int_t pivot) const {
        return pivot > j && pivot <= end_of(j) ? pivot - 1 : j;
    }

    // x = inv(L^T) x, where L has pivots. Each step is a sum, since the exchanges come between
    // them.
    template <class Team>
    GEMMLIB_TEAM void run_transposed(Team& team) const {
        for (Index j = steps.end - 1; j >= steps.begin; --j) {
            Sums<T, 1> sum;
            for (Index i = j + 1 + team.threads.rank; i < end_of(j); i += team.threads.size)
                sum.at[0] += conj_if(conjugates, l.get(i, j)) * x.get(i, 0);
            sum = team.all_merged(sum);
            if (team.threads.leads()) {
                x(j, 0) -= sum.at[0];
                std::swap(x(j, 0), x(partner_of(j, ipiv[j]), 0));
            }
            team.sync();
        }
    }
};

// A team that has a faster way overloads this.
template <class Team, Scalar T>
GEMMLIB_TEAM void run_sweep(Team& team, const BandSweep<T>& sweep) {
    const auto& [l, below, x, steps, conjugates, ipiv] = sweep;
    for (Index j = steps.begin; j < steps.end; ++j) {
        const Index row = ipiv == nullptr ? j : sweep.partner_of(j, ipiv[j]);
        const T displaced = x.get(j, 0);
        const T found =
            ipiv == nullptr ? displaced / conj_if(conjugates, l.get(j, j)) : x.get(row, 0);
        team.sync();
        if (team.threads.leads()) x.set(j, 0, found);
        for (Index i = j + 1 + team.threads.rank; i < sweep.end_of(j); i += team.threads.size)
            x.set(i, 0,
                  multiply_add(-conj_if(conjugates, l.get(i, j)), found,
                               i == row ? displaced : x.get(i, 0)));
        team.sync();
    }
}

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const UpdateBand<T>& job, Index which, std::byte* /*scratch*/) {
    const Index member = which / job.columns;
    const Index col = job.steps.end + which % job.columns;
    const Strided<T> a = job.a[member];
    const Range steps{std::max(job.steps.begin, col - job.a.reach()), job.steps.end};
    if (job.a.pivots()) {
        const BandSweep<T> sweep{a,     job.a.below, {&a(0, col), a.rows, 1, 1, 0},
                                 steps, false,       job.a.ipiv[member].data};
        return run_sweep(team, sweep);
    }
    if (job.info[member] != 0) return;
    for (Index i = col + team.threads.rank; i < std::min(steps.end + job.a.below, a.rows);
         i += team.threads.size) {
        T entry = a.get(i, col);
        GEMMLIB_MANY_LOADS
        for (Index j = std::max(steps.begin, i - job.a.below); j < steps.end; ++j)
            entry = multiply_add(-a.get(i, j), conj(a.get(col, j)), entry);
        a.set(i, col, entry);
    }
}

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const SolveBand<T>& job, Index which, std::byte* /*scratch*/) {
    const Index member = which / job.b.cols.most;
    const Index col = which % job.b.cols.most;
    const DeviceMatrix<T> b = job.b[member];
    if (b.cols == 0) return;
    const BandBatch<T>& band = job.a;
    const Strided<T> a = band[member];
    // An upper Cholesky factor, transposed, is the lower one of conj(A).
    const bool conjugates = band.kind == BandKind::upper || job.op == Op::adjoint;
    const BandSweep<T> lower{
        a,           band.below, strided(b.col_block({col, col + 1})),
        {0, a.rows}, conjugates, band.pivots() ? band.ipiv[member].data : nullptr};
    const bool is_plain = job.op == Op::none;
    const BandSweep<T> other{band.pivots() && is_plain ? a : a.transposed(), band.reach(), lower.x,
                             lower.steps, band.pivots() ? conjugates : !conjugates};
    GEMMLIB_ROLLED
    for (int turn = is_plain ? 0 : 1; turn < 2; ++turn) {
        const BandSweep<T> sweep = turn == 0 ? lower : is_plain ? other.from_upper() : other;
        run_sweep(team, sweep);
    }
    if (!is_plain) lower.run_transposed(team);
}

}  // namespace gemmlib::team
