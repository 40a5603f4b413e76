// The QR iteration: all of it for a small matrix, or a window's worth of a large one's sweep.
#pragma once

#include "kernels/common/team/hessenberg.hpp"

namespace gemmlib::team {

struct LastRow {
    int row;

    constexpr void merge(LastRow other) { row = std::max(row, other.row); }
};

// As FindSplit says. The caller syncs before it reads the entry that was zeroed.
template <class Team, Scalar T>
GEMMLIB_TEAM int find_split(Team& team, DeviceMatrix<T> h, Range rows, bool is_lenient) {
    using R = Real<T>;
    const auto begin = static_cast<int>(rows.begin);
    const auto end = static_cast<int>(rows.end);
    R floor = kNegligible<R>;
    if (is_lenient) {
        Largest largest;
        in_turns(team.threads, begin + 1, end,
                 [&](int i) { largest.merge({std::max(abs1(h(i, i)), abs1(h(i, i - 1)))}); });
        const auto size = static_cast<R>(team.all_merged(largest).size);
        floor = std::max(floor, size * std::numeric_limits<R>::epsilon());
    }
    LastRow split{begin};
    in_turns(team.threads, begin + 1, end, [&](int i) {
        if (is_negligible(h, i, floor)) split.row = i;
    });
    const int top = team.all_merged(split).row;
    if (top > begin && team.threads.leads()) h(top, top - 1) = 0;
    return top;
}

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const FindSplit<T>& job, Index /*which*/,
                      std::byte* /*scratch*/) {
    const int top = find_split(team, job.h, job.rows, job.is_lenient);
    if (team.threads.leads()) *job.top = top;
}

// H = Q^H H Q in Schur form, and Z = Z Q. Z may have no rows.
template <class Team, Scalar T>
class Francis {
public:
    GEMMLIB_TEAM Francis(Team& team, SmallMatrix<T> h, SmallMatrix<T> z)
        : team_(team), h_(h), z_(z) {}

    // Returns 0, or the number of leading rows that did not converge.
    GEMMLIB_TEAM int run(Range active) {
        const int patience = 30 * std::max(h_.rows, 10);
        int fruitless = 0;
        for (auto bottom = static_cast<int>(active.end); bottom > active.begin;) {
            // Bulges underflow in a matrix that is graded over the whole range.
            const bool is_lenient = fruitless > 2 * kExceptionalPeriod + 5;
            const int top = find_split(team_, h_.view(), {active.begin, bottom}, is_lenient);
            if (bottom - top > 2) {
                if (++fruitless > patience) return bottom;
                sweep(top, bottom, shifts(top, bottom, fruitless));
                continue;
            }
            if (bottom - top == 2) standardize(top);
            team_.sync();
            bottom = top;
            fruitless = 0;
        }
        return 0;
    }

private:
    static constexpr int kExceptionalPeriod = 10;

    [[nodiscard]] GEMMLIB_TEAM ShiftPair<Real<T>> shifts(int top, int bottom, int fruitless) const {
        if (fruitless % kExceptionalPeriod == 0)
            return exceptional_shifts(
                h_, fruitless / kExceptionalPeriod % 2 == 0 ? top + 2 : bottom - 1);
        const PairBlock<T> last(h_, bottom - 2);
        // Of two real values, the one nearer the corner converges more surely.
        const bool repeats = !kIsComplex<T> && last.c == T(0);
        return {last.value(repeats ? 1 : 0), last.value(1)};
    }

    GEMMLIB_TEAM void sweep(int top, int bottom, const ShiftPair<Real<T>>& shifts) {
        std::array<T, 3> column = new_bulge(h_, top, shifts);
        team_.sync();
        for (int k = top; k + 1 < bottom; ++k) {
            if (k > top) column = BulgeReflector<T>::column_of(h_, k, bottom);
            const BulgeReflector<T> p(column, k, bottom);
            in_turns(team_.threads, k, h_.rows, [&](int j) { p.from_left(h_, j); });
            in_turns(from_the_end(team_.threads), 0, z_.rows, [&](int i) { p.from_right(z_, i); });
            team_.sync();
            if (k > top && team_.threads.leads()) p.clear_column(h_);
            in_turns(team_.threads, 0, std::min(k + 4, bottom),
                     [&](int i) { p.from_right(h_, i); });
            team_.sync();
        }
    }

    GEMMLIB_TEAM void standardize(int first) {
        const int second = first + 1;
        const PairBlock<T> block(h_, first);
        team_.sync();
        in_turns(team_.threads, 0, h_.rows, [&](int p) {
            if (p < first) block.rotate(h_(p, first), h_(p, second), false);
            if (p > second) block.rotate(h_(first, p), h_(second, p), true);
            if (p < z_.rows) block.rotate(z_(p, first), z_(p, second), false);
        });
        if (team_.threads.leads()) block.store(h_, first);
    }

    Team& team_;
    SmallMatrix<T> h_;
    SmallMatrix<T> z_;
};

// A warp takes a bulge. Those of a chain touch different rows from the left, and different columns
// from the right (Braman, Byers and Mathias, 2002).
template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const ChaseChains<T>& job, Index which, std::byte* scratch) {
    const auto& window = job.windows[which];
    const auto size = static_cast<int>(window.rows.size());
    const SmallMatrix<T> h(reinterpret_cast<T*>(scratch), size, size | 1);
    const SmallMatrix<T> u(h.data + h.ld * size, size, h.ld);
    auto* const reflectors = reinterpret_cast<BulgeReflector<T>*>(u.data + u.ld * size);
    static_assert(sizeof(BulgeReflector<T>) <= 7 * sizeof(T));
    const DeviceMatrix<T> home = job.h.block(window.rows, window.rows);
    const auto for_each_entry = [&](auto visit) {
        in_turns(team.warps, 0, size,
                 [&](int j) { in_turns(team.lanes, 0, size, [&](int i) { visit(i, j); }); });
    };
    for_each_entry([&](int i, int j) {
        h(i, j) = home(i, j);
        u(i, j) = i == j ? 1 : 0;
    });
    team.sync();

    // Counted from the window's corner.
    const auto top = static_cast<int>(job.block.begin - window.rows.begin);
    const auto bottom = static_cast<int>(job.block.end - window.rows.begin);
    const auto steps = static_cast<int>(window.steps.size());
    // visit(a bulge's row, its reflector, its number). Two sets of reflectors alternate.
    const auto for_each_bulge = [&](ThreadGroup group, int step, auto visit) {
        in_turns(group, 0, window.bulges, [&](int bulge) {
            const int k = top + static_cast<int>(window.steps.begin) + step - 3 * bulge;
            if (k >= top && k + 1 < bottom) visit(k, reflectors[2 * bulge + step % 2], bulge);
        });
    };
    // U fills from where the bulge came in, and by two rows for each bulge before it.
    const auto accumulate = [&](int step) {
        for_each_bulge(team.warps, step, [&](int k, BulgeReflector<T> p, int bulge) {
            in_turns(team.lanes, std::max(k - step, 0), std::min(k + 3 + 2 * bulge, size),
                     [&](int i) { p.from_right(u, i); });
        });
    };
    for (int step = 0; step < steps; ++step) {
        // The last warp makes all the reflectors, while the others bring U up to date.
        for_each_bulge(
            from_the_end(team.threads), step, [&](int k, BulgeReflector<T>& saved, int bulge) {
                const BulgeReflector<T> p(k == top ? new_bulge(h, top, window.shifts[bulge])
                                                   : BulgeReflector<T>::column_of(h, k, bottom),
                                          k, bottom);
                if (k > top) p.clear_column(h);
                saved = p;
            });
        if (step > 0) accumulate(step - 1);
        team.sync();
        for_each_bulge(team.warps, step, [&](int k, BulgeReflector<T> p, int /*bulge*/) {
            in_turns(team.lanes, k, size, [&](int j) { p.from_left(h, j); });
        });
        team.sync();
        for_each_bulge(team.warps, step, [&](int k, BulgeReflector<T> p, int /*bulge*/) {
            in_turns(team.lanes, 0, std::min(k + 4, size), [&](int i) { p.from_right(h, i); });
        });
        team.sync();
    }
    accumulate(steps - 1);
    team.sync();
    for_each_entry([&](int i, int j) {
        home(i, j) = h(i, j);
        window.u(i, j) = u(i, j);
    });
}

}  // namespace gemmlib::team
