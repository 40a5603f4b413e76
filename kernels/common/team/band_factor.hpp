// LAPACK's gbtf2 and pbtf2, on a window that slides down the band.
#pragma once

#include "kernels/common/team/band_window.hpp"
#include "src/core/blocks.hpp"

namespace gemmlib::team {

// The caller need not set the diagonals that pivoting fills. These are their entries in the
// columns that the steps are the first to reach.
template <Scalar T>
GEMMLIB_TEAM void clear_fill(const BandBatch<T>& band, Index member, Range steps, ThreadGroup down,
                             ThreadGroup across) {
    const Strided<T> a = band[member];
    const Index first = steps.begin == 0 ? 0 : steps.begin + band.above;
    const auto count = static_cast<int>(std::min(steps.end + band.above, a.cols) - first);
    in_turns(across, 0, count, [&](int col) {
        in_turns(down, 0, static_cast<int>(band.below), [&](int row) {
            const Index i = first + col - band.above + row;
            if (i >= 0 && i < a.rows) a.set(i, first + col, 0);
        });
    });
}

template <class Team, Scalar T>
class BandFactorizer {
public:
    GEMMLIB_TEAM BandFactorizer(Team& team, const FactorBand<T>& job, Index member)
        : team_(team), job_(job), member_(member) {
        int height = 1;
        while (height < job.a.below && height < team.lanes.size) height *= 2;
        down_ = {static_cast<int>(team.threads.rank) % height, height};
        across_ = {static_cast<int>(team.threads.rank) / height,
                   static_cast<int>(team.threads.size) / height};
    }

    GEMMLIB_TEAM void run(T* scratch) {
        const BandBatch<T>& band = job_.a;
        bool goes_on = band.pivots() || job_.info[member_] == 0;
        for (Range rest = job_.steps; goes_on && rest.size() > 0; rest.begin += job_.stride.steps) {
            const Range steps = head(rest, job_.stride.steps);
            if (band.pivots()) clear_fill(band, member_, steps, down_, across_);
            const Index end =
                job_.updates ? std::min(steps.end + band.reach(), band.cols()) : job_.steps.end;
            BandWindow<T> window(band[member_], {steps.begin, end}, band.above, band.below);
            team_.sync();
            if (job_.stride.is_staged) window.stage(team_, scratch);
            team_.sync();
            const FirstFailure failure{job_.info + member_, steps.begin};
            for (int j = 0; goes_on && j < steps.size(); ++j) {
                if (band.pivots()) {
                    eliminate(window, j, failure);
                } else {
                    goes_on = take_root(window, j, failure);
                }
            }
            team_.sync();
            if (job_.stride.is_staged) window.unstage(team_);
        }
    }

private:
    // The first of the largest entries. As in the reference BLAS, NaN wins only in the first place.
    GEMMLIB_TEAM int pivot_row(BandView<T> a, int j, int end) {
        constexpr int kShort = 24;  // so that every thread may as well read it all
        int row = j;
        Real<T> largest = abs1(a(j, j));
        const bool is_short = end - j <= kShort;
        in_turns(is_short ? ThreadGroup{} : team_.threads, j + 1, end, [&](int i) {
            const Real<T> size = abs1(a(i, j));
            row = size > largest ? i : row;
            largest = size > largest ? size : largest;
        });
        if (is_short || std::isnan(largest)) return row;
        return static_cast<int>(team_.all_merged(Best{largest, row}).index);
    }

    GEMMLIB_TEAM void eliminate(const BandWindow<T>& window, int j, FirstFailure failure) {
        const BandView<T> a = window.view();
        const int end = window.end_of(j);
        const int last = std::min(j + static_cast<int>(job_.a.above) + 1, window.cols());
        const int row = pivot_row(a, j, end);
        const PivotDivider<T> divided{a(row, j)};
        const T displaced = a(j, j);
        team_.sync();
        if (team_.threads.leads()) {
            job_.a.ipiv[member_](failure.first + j, 0) =
                static_cast<magma_int_t>(failure.first + row + 1);
            if (divided.pivot == T(0)) failure.note(j);
        }
        if (divided.pivot == T(0)) return;
        in_turns(team_.threads, j, end, [&](int i) {
            a(i, j) = i == j ? divided.pivot : divided(i == row ? displaced : a(i, j));
        });
        in_turns(from_the_end(team_.threads), j + 1, last,
                 [&](int col) { std::swap(a(j, col), a(row, col)); });
        team_.sync();
        in_turns(down_, j + 1, end, [&](int i) {
            const T multiplier = -a(i, j);
            in_turns(across_, j + 1, last,
                     [&](int col) { a(i, col) = multiply_add(multiplier, a(j, col), a(i, col)); });
        });
        team_.sync();
    }

    // False if the pivot is not positive.
    GEMMLIB_TEAM bool take_root(const BandWindow<T>& window, int j, FirstFailure failure) {
        const BandView<T> a = window.view();
        const int end = window.end_of(j);
        const Real<T> pivot = real(a(j, j));
        team_.sync();
        if (!(pivot > 0)) {
            if (team_.threads.leads()) failure.note(j);
            return false;
        }
        const Real<T> root = std::sqrt(pivot);
        in_turns(team_.threads, j, end,
                 [&](int i) { a(i, j) = i == j ? T(root) : a(i, j) / root; });
        team_.sync();
        in_turns(down_, j + 1, end, [&](int i) {
            const T multiplier = -a(i, j);
            in_turns(across_, j + 1, std::min(i + 1, window.cols()), [&](int col) {
                a(i, col) = multiply_add(multiplier, conj(a(col, j)), a(i, col));
            });
        });
        team_.sync();
        return true;
    }

    Team& team_;
    const FactorBand<T>& job_;
    Index member_;
    // The threads as a rectangle, no higher than an update needs.
    ThreadGroup down_;
    ThreadGroup across_;
};

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const FactorBand<T>& job, Index member, std::byte* scratch) {
    BandFactorizer(team, job, member).run(reinterpret_cast<T*>(scratch));
}

}  // namespace gemmlib::team
