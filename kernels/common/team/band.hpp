// run(team, work, which team, scratch), for every kind of BandJob. This file has those that take
// one vector through a band's steps.
#pragma once

#include "kernels/common/team/band_factor.hpp"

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

    template <class Team>
    GEMMLIB_TEAM void run(Team& team, BandStride stride, T* scratch) const {
        for (Range rest = steps; rest.size() > 0; rest.begin += stride.steps) {
            const Range now = head(rest, stride.steps);
            BandWindow<T> window(l, now, 0, below);
            const int length = window.end_of(window.cols() - 1);
            const BandView<T> home{&x(now.begin, 0), static_cast<int>(x.row_stride), 0};
            BandView<T> part = home;
            const magma_int_t* pivots = ipiv == nullptr ? nullptr : ipiv + now.begin;
            if (stride.is_staged) {
                auto* const copied = reinterpret_cast<magma_int_t*>(scratch);
                in_turns(team.threads, 0, ipiv == nullptr ? 0 : window.cols(),
                         [&](int j) { copied[j] = pivots[j]; });
                if (ipiv != nullptr) pivots = copied;
                part = {window.stage(team, scratch + 2 * stride.steps), 1, 0};
                in_turns(team.threads, 0, length, [&](int i) { part(i, 0) = home(i, 0); });
            }
            team.sync();
            for (int j = 0; j < window.cols(); ++j) {
                const Index wanted = ipiv == nullptr ? j : pivots[j] - 1 - now.begin;
                step(team, window, part, j,
                     wanted > j && wanted < window.end_of(j) ? static_cast<int>(wanted) : j);
            }
            if (stride.is_staged)
                in_turns(team.threads, 0, length, [&](int i) { home(i, 0) = part(i, 0); });
            team.sync();
        }
    }

    // x = inv(L^T) x, where L has pivots. Each step is a sum, since the exchanges come between
    // them.
    template <class Team>
    GEMMLIB_TEAM void run_transposed(Team& team) const {
        for (Index j = steps.end - 1; j >= steps.begin; --j) {
            const Index end = std::min(j + below + 1, l.rows);
            Sums<T, 1> sum;
            for (Index i = j + 1 + team.threads.rank; i < end; i += team.threads.size)
                sum.at[0] += conj_if(conjugates, l.get(i, j)) * x.get(i, 0);
            sum = team.all_merged(sum);
            if (team.threads.leads()) {
                x(j, 0) -= sum.at[0];
                if (ipiv[j] - 1 > j && ipiv[j] <= end) std::swap(x(j, 0), x(ipiv[j] - 1, 0));
            }
            team.sync();
        }
    }

private:
    template <class Team>
    GEMMLIB_TEAM void step(Team& team, const BandWindow<T>& window, BandView<T> part, int j,
                           int row) const {
        const BandView<T> factor = window.view();
        const T displaced = part(j, 0);
        const T found =
            ipiv == nullptr ? displaced / conj_if(conjugates, factor(j, j)) : part(row, 0);
        team.sync();
        in_turns(team.threads, j, window.end_of(j), [&](int i) {
            part(i, 0) = i == j ? found
                                : multiply_add(-conj_if(conjugates, factor(i, j)), found,
                                               i == row ? displaced : part(i, 0));
        });
        team.sync();
    }
};

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const UpdateBand<T>& job, Index which, std::byte* scratch) {
    const Index member = which / job.columns;
    const Index col = job.steps.end + which % job.columns;
    const Strided<T> a = job.a[member];
    const Range steps{std::max(job.steps.begin, col - job.a.reach()), job.steps.end};
    if (job.a.pivots()) {
        const BandSweep<T> sweep{a,     job.a.below, {&a(0, col), a.rows, 1, 1, 0},
                                 steps, false,       job.a.ipiv[member].data};
        return sweep.run(team, job.stride, reinterpret_cast<T*>(scratch));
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
GEMMLIB_TEAM void run(Team& team, const SolveBand<T>& job, Index which, std::byte* scratch) {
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
        sweep.run(team, job.stride, reinterpret_cast<T*>(scratch));
    }
    if (!is_plain) lower.run_transposed(team);
}

}  // namespace gemmlib::team
