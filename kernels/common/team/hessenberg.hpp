// The Hessenberg reduction: all of a small matrix, or one column of a large one's panel.
#pragma once

#include "kernels/common/team/qr.hpp"
#include "src/ops/schur/schur_jobs.hpp"

namespace gemmlib::team {

// H = Q^H H Q and Z = Z Q. Z may have no rows.
template <class Team, Scalar T>
GEMMLIB_TEAM void reduce_to_hessenberg(Team& team, SmallMatrix<T> h, SmallMatrix<T> z,
                                       Range active) {
    const auto end = static_cast<int>(active.end);
    ColumnScale<Real<T>> scale;
    for (auto first = static_cast<int>(active.begin) + 1; first + 1 < end; ++first) {
        const T tau = make_reflector(
            team, strided(h.view().block({first, end}, {first - 1, first})), 0, scale);
        team.sync();
        const T* const v = &h(0, first - 1);
        const auto reflect = [&](T* x, int stride, bool from_left) {
            T sum = x[first * stride];
            for (int p = first + 1; p < end; ++p)
                sum = multiply_add(conj_if(from_left, v[p]), x[p * stride], sum);
            sum = -sum * conj_if(from_left, tau);
            x[first * stride] += sum;
            for (int p = first + 1; p < end; ++p)
                x[p * stride] = multiply_add(conj_if(!from_left, v[p]), sum, x[p * stride]);
        };
        in_turns(team.threads, first, h.rows, [&](int j) { reflect(&h(0, j), 1, true); });
        in_turns(from_the_end(team.threads), 0, z.rows,
                 [&](int i) { reflect(&z(i, 0), z.ld, false); });
        team.sync();
        in_turns(team.threads, 0, end, [&](int i) { reflect(&h(i, 0), h.ld, false); });
        team.sync();
        in_turns(team.threads, first + 1, end, [&](int i) { h(i, first - 1) = 0; });
    }
    team.sync();
}

template <class Team, Scalar T>
class PanelColumn {
public:
    GEMMLIB_TEAM PanelColumn(Team& team, const ReduceColumn<T>& job, std::byte* scratch)
        : team_(team),
          job_(job),
          j_(job.j),
          dots_(reinterpret_cast<T*>(scratch)),
          weights_(dots_ + job.t.cols),
          last_row_(weights_ + job.t.cols) {}

    GEMMLIB_TEAM void run() {
        if (j_ > 0) finish_last_reflector();
        if (j_ == job_.panel.cols) return;
        const DeviceMatrix<T> column = job_.panel.col_block({j_, j_ + 1});
        if (j_ > 0) reflect(column.data);
        ColumnScale<Real<T>> scale;
        const T tau = make_reflector(team_, strided(column.row_block({j_, column.rows})), 0, scale);
        if (team_.threads.leads()) job_.tau[j_] = tau;
        team_.sync();
        for (const Index i : team_.threads.share({0, column.rows}))
            job_.v(i, j_) = i > j_ ? column(i, 0) : T(i == j_ ? 1 : 0);
    }

private:
    // dots = V^H x, for V's first columns.
    GEMMLIB_TEAM void project(const T* x, int count) {
        const Strided<T> v = strided(job_.v);
        for (const Index p : team_.warps.share({0, count})) {
            Sums<T, 1> dot;
            // In short sums, since a team of one would add the roundings of equal entries in step.
            for (Index first = team_.lanes.rank; first < v.rows; first += 16 * team_.lanes.size) {
                T latest = 0;
                GEMMLIB_MANY_LOADS
                for (int turn = 0; turn < 16; ++turn) {
                    const Index i = first + turn * team_.lanes.size;
                    const Index read = std::min(i, v.rows - 1);
                    const T term = conj(v.get(read, p)) * x[read];
                    latest += i == read ? term : T(0);
                }
                dot.at[0] += latest;
            }
            dot = team_.merged_in_warp(dot);
            if (team_.lanes.leads()) dots_[p] = dot.at[0];
        }
        team_.sync();
    }

    // Extends Y and T, and takes Y V^H off this column in the same pass.
    GEMMLIB_TEAM void finish_last_reflector() {
        const int last = j_ - 1;
        const T tau = job_.tau[last];
        in_turns(team_.threads, 0, j_, [&](int p) { last_row_[p] = conj(job_.v(last, p)); });
        project(&job_.v(0, last), last);
        in_turns(from_the_end(team_.threads), 0, static_cast<int>(job_.t.rows), [&](int p) {
            T sum = 0;
            for (int q = p; q < last; ++q) sum += job_.t(p, q) * dots_[q];
            job_.t(p, last) = p == last ? tau : -tau * sum;
        });
        const Strided<T> y = strided(job_.y);
        for (const Index i : team_.threads.share({0, y.rows})) {
            T overlap = 0;
            T update = 0;
            GEMMLIB_MANY_LOADS
            for (int p = 0; p < last; ++p) {
                overlap = multiply_add(y.get(i, p), dots_[p], overlap);
                update = multiply_add(y.get(i, p), last_row_[p], update);
            }
            const T entry = tau * (y.get(i, last) - overlap);
            y.set(i, last, entry);
            if (j_ < job_.panel.cols) job_.panel(i, j_) -= update + entry;
        }
        team_.sync();
    }

    // x = Q^H x
    GEMMLIB_TEAM void reflect(T* x) {
        project(x, j_);
        in_turns(team_.threads, 0, j_, [&](int p) {
            T sum = 0;
            GEMMLIB_MANY_LOADS
            for (int q = 0; q <= p; ++q) sum += conj(job_.t(q, p)) * dots_[q];
            weights_[p] = sum;
        });
        team_.sync();
        const Strided<T> v = strided(job_.v);
        for (const Index i : team_.threads.share({0, v.rows})) {
            T sum = 0;
            GEMMLIB_MANY_LOADS
            for (int p = 0; p < j_; ++p) sum = multiply_add(v.get(i, p), weights_[p], sum);
            x[i] -= sum;
        }
        team_.sync();
    }

    Team& team_;
    const ReduceColumn<T>& job_;
    int j_;
    T* dots_;
    T* weights_;
    T* last_row_;  // of V, conjugated
};

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const ReduceColumn<T>& job, Index /*which*/, std::byte* scratch) {
    PanelColumn(team, job, scratch).run();
}

}  // namespace gemmlib::team
