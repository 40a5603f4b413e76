// A panel of QR with column pivoting. Of the columns to its right only the pivot and the current
// row are kept up to date, which is enough to downdate their norms.
#pragma once

#include "kernels/common/team/qr.hpp"
#include "src/ops/rank/rank_jobs.hpp"

namespace gemmlib::team {

template <class Team, Scalar T>
class PivotedQr {
public:
    using R = Real<T>;

    GEMMLIB_TEAM PivotedQr(Team& team, const PivotedQrPanel<T>& panel)
        : team_(team), p_(panel), a_(strided(panel.a)) {}

    GEMMLIB_TEAM void factor() {
        ColumnScale<R> scale;
        for (Index k = p_.first; k < p_.first + p_.width; ++k) {
            const Index pivot = choose(k, largest_column(k));
            bring_forward(k, pivot);
            const T tau = make_reflector(team_, a_, k, scale);
            record(k, pivot, tau);
            team_.sync();
            multiply_by_reflector(k);
            team_.sync();
            for (const Index j : team_.threads.share({k + 1, a_.cols})) update_column(k, j, tau);
        }
    }

    // A stale norm comes before all others, and NaN after.
    GEMMLIB_TEAM static Best candidate(R norm, Index j) {
        const double size = std::min<double>(norm, std::numeric_limits<double>::max());
        return {size == kStale ? HUGE_VAL : std::isnan(size) ? -1 : size, j};
    }

    [[nodiscard]] GEMMLIB_TEAM Best largest_column(Index k) const {
        Best best;
        for (const Index j : team_.threads.share({k, p_.pivots ? a_.cols : k + 1}))
            best.merge(candidate(p_.norms[j], j));
        return team_.all_merged(best);
    }

    // The pivot, given the best of the candidates.
    [[nodiscard]] GEMMLIB_TEAM Index choose(Index k, Best best) const {
        if (!p_.pivots) return k;
        if (best.score != HUGE_VAL) return best.index;
        refresh_norms(k);
        return largest_column(k).index;
    }

    // A column's norm without this entry.
    GEMMLIB_TEAM static R downdated(R norm, R exact_norm, T entry) {
        if (norm == 0) return 0;
        const R taken = modulus(entry) / norm;
        const R left = std::max((1 + taken) * (1 - taken), R(0));
        const R drift = norm / exact_norm;
        const bool has_cancelled =
            left * drift * drift <= std::sqrt(std::numeric_limits<R>::epsilon() / 2);
        return has_cancelled ? kStale : norm * std::sqrt(left);
    }

private:
    static constexpr R kStale = PivotedQrPanel<T>::kStale;

    [[nodiscard]] GEMMLIB_TEAM T& f(Index j, Index k) const { return p_.f(j, k - p_.first); }

    // For a row that the panel has not finished, and a column after its first k. The sum is rounded
    // first, so that a constant block often cancels exactly.
    [[nodiscard]] GEMMLIB_TEAM T updated(Index i, Index j, Index k) const {
        T sum = 0;
        GEMMLIB_MANY_LOADS
        for (Index q = p_.first; q < k; ++q) sum = multiply_add(a_.get(i, q), conj(f(j, q)), sum);
        return a_.get(i, j) - sum;
    }

    // Such a column also gets its update now, since later sums with its old entries would cancel.
    GEMMLIB_TEAM void refresh_norms(Index k) const {
        for (const Index j : team_.warps.share({k, a_.cols})) {
            if (p_.norms[j] != kStale) continue;
            Squares squares;
            for (const Index i : team_.lanes.share({k, a_.rows})) {
                const T entry = updated(i, j, k);
                a_.set(i, j, entry);
                squares.add(real(entry));
                if (kIsComplex<T>) squares.add(imag(entry));
            }
            const auto norm = static_cast<R>(team_.merged_in_warp(squares).root());
            if (team_.lanes.leads()) p_.norms[j] = p_.exact_norms[j] = norm;
            for (const Index q : team_.lanes.share({p_.first, k})) f(j, q) = 0;
        }
        team_.sync();
    }

    // Exchanges the two columns, and applies the panel's earlier reflectors to the pivot.
    GEMMLIB_TEAM void bring_forward(Index k, Index pivot) const {
        for (const Index i : team_.threads.share({0, a_.rows})) {
            const T entry = i < k ? a_.get(i, pivot) : updated(i, pivot, k);
            a_.set(i, pivot, a_.get(i, k));
            a_.set(i, k, entry);
        }
    }

    GEMMLIB_TEAM void record(Index k, Index pivot, T tau) const {
        for (const Index q : team_.threads.share({p_.first, k})) f(pivot, q) = f(k, q);
        if (!team_.threads.leads()) return;
        p_.tau[k] = tau;
        std::swap(p_.jpvt[k], p_.jpvt[pivot]);
        p_.norms[pivot] = p_.norms[k];
        p_.exact_norms[pivot] = p_.exact_norms[k];
    }

    // The scratch gets A^H v.
    GEMMLIB_TEAM void multiply_by_reflector(Index k) const {
        for (const Index j : team_.warps.share({p_.first, a_.cols})) {
            Sums<T, 1> dot;
            if (team_.lanes.leads()) dot.at[0] = conj(a_.get(k, j));
            // In short sums, since the roundings of equal terms add up in step.
            const Index stretch = 32 * Index{team_.lanes.size};
            for (Index first = k + 1; first < a_.rows; first += stretch) {
                const Index end = std::min(first + stretch, a_.rows);
                T sum = 0;
                GEMMLIB_MANY_LOADS
                for (Index i = first + team_.lanes.rank; i < end; i += team_.lanes.size)
                    sum = multiply_add(conj(a_.get(i, j)), a_.get(i, k), sum);
                dot.at[0] += sum;
            }
            dot = team_.merged_in_warp(dot);
            if (team_.lanes.leads()) p_.scratch[j] = dot.at[0];
        }
    }

    // Extends F, finishes A(k, j), and takes that entry out of the column's norm.
    GEMMLIB_TEAM void update_column(Index k, Index j, T tau) const {
        T dot = p_.scratch[j];
        T entry = a_.get(k, j);
        GEMMLIB_MANY_LOADS
        for (Index q = p_.first; q < k; ++q) {
            dot -= f(j, q) * p_.scratch[q];
            entry -= a_.get(k, q) * conj(f(j, q));
        }
        f(j, k) = tau * dot;
        entry -= conj(tau * dot);
        a_.set(k, j, entry);

        if (p_.pivots) p_.norms[j] = downdated(p_.norms[j], p_.exact_norms[j], entry);
    }

    Team& team_;
    const PivotedQrPanel<T>& p_;
    Strided<T> a_;
};

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const PivotedQrPanel<T>& panel, Index /*which*/,
                      std::byte* /*scratch*/) {
    PivotedQr<Team, T>(team, panel).factor();
}

}  // namespace gemmlib::team
