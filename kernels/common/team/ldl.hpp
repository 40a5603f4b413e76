// A panel of the Bunch-Kaufman factorization, with LAPACK's pivots and format. A column is brought
// up to date only when it becomes a candidate.
#pragma once

#include "kernels/common/team/team.hpp"
#include "src/ops/factor/pivot_block.hpp"

namespace gemmlib::team {

template <class Team, Scalar T>
class BunchKaufman {
public:
    GEMMLIB_TEAM BunchKaufman(Team& team, const LdlPanel<T>& panel)
        : team_(team), p_(panel), a_(panel.a), order_(panel.a.rows) {}

    GEMMLIB_TEAM void factor() {
        while (k_ < std::min(p_.width, order_)) {
            const Pivot pivot = choose();
            if (team_.threads.leads()) record(pivot);
            interchange(pivot);
            eliminate(pivot);
            team_.sync();
            k_ = pivot.last + 1;
        }
        if (team_.threads.leads()) *p_.factored = static_cast<magma_int_t>(k_);
    }

private:
    // The block ends at column `last`, which changes places with `other`.
    struct Pivot {
        Index last;
        Index other;
        const T* column;  // the first of the block, before that change
        bool is_singular = false;
    };

    struct Largest {
        double size;
        Index row;
    };

    [[nodiscard]] GEMMLIB_TEAM T mirrored(T entry) const { return conj_if(p_.is_hermitian, entry); }

    // Writes the updated column j, and finds its largest entry off the diagonal. Of equal ones it
    // takes the first in memory.
    GEMMLIB_TEAM Largest update_column(Index j, T* column) const {
        Best best;
        for (const Index i : team_.threads.share({k_, order_})) {
            T entry = i >= j ? a_.get(i, j) : mirrored(a_.get(j, i));
            GEMMLIB_MANY_LOADS
            for (Index q = 0; q < k_; ++q)
                entry = multiply_add(-p_.l.get(i, q), p_.w.get(j, q), entry);
            column[i] = i == j && p_.is_hermitian ? T(real(entry)) : entry;
            if (i != j) best.merge({abs1(entry), p_.is_reversed ? -i : i});
        }
        best = team_.all_merged(best);
        return {std::max(best.score, 0.0), std::abs(best.index)};
    }

    [[nodiscard]] GEMMLIB_TEAM Pivot choose() const {
        constexpr double kAlpha = 0.6403882032022076;  // (1 + sqrt(17)) / 8 bounds growth best
        T* const first = p_.candidates;
        T* const second = first + order_;
        const auto [below, row] = update_column(k_, first);
        const double diagonal = abs1(first[k_]);
        const bool stays = p_.ipiv == nullptr || below == 0 || !(diagonal < kAlpha * below);
        if (stays) return {k_, k_, first, !(diagonal > 0)};

        const double across = update_column(row, second).size;
        if (diagonal >= kAlpha * below * (below / across) && diagonal > 0) return {k_, k_, first};
        if (abs1(second[row]) >= kAlpha * across) return {k_, row, second};
        return {k_ + 1, row, first};
    }

    GEMMLIB_TEAM void record(Pivot pivot) const {
        const auto stored = [&](Index i) {
            return p_.is_reversed ? order_ - 1 - i : p_.failure.first + i;
        };
        if (pivot.is_singular) FirstFailure{p_.failure.info, 0}.note(stored(k_));
        if (p_.ipiv == nullptr) return;
        const auto row = static_cast<magma_int_t>(stored(pivot.other) + 1);
        p_.ipiv[stored(k_)] = p_.ipiv[stored(pivot.last)] = pivot.last == k_ ? row : -row;
    }

    // Only the move away from `last` is needed: the block's own columns are written afresh.
    GEMMLIB_TEAM void interchange(Pivot pivot) const {
        const auto [last, other, column, is_singular] = pivot;
        if (other == last) return;
        for (const Index i : team_.threads.share({last, order_})) {
            const T entry = a_.get(i, last);
            if (i == last) a_.set(other, other, entry);
            if (i > last && i < other) a_.set(other, i, mirrored(entry));
            if (i > other) a_.set(i, other, entry);
        }
        for (const Index q : team_.threads.share({0, k_})) {
            p_.l.set(other, q, p_.l.get(last, q));
            p_.w.set(other, q, p_.w.get(last, q));
        }
    }

    GEMMLIB_TEAM void eliminate(Pivot pivot) const {
        const T* const second = p_.candidates + order_;
        const auto entry = [&](const T* column, Index i) {
            return column[i == pivot.last ? pivot.other : i == pivot.other ? pivot.last : i];
        };
        const auto write = [&](Index i, Index j, T updated, T multiplier) {
            if (i >= j) a_.set(i, j, i > pivot.last ? multiplier : updated);
            p_.l.set(i, j, multiplier);
            p_.w.set(i, j, mirrored(updated));
        };
        const T diagonal = entry(pivot.column, k_);
        for (const Index i : team_.threads.share({k_, order_})) {
            const T x = entry(pivot.column, i);
            if (pivot.last == k_) {
                write(i, k_, x, diagonal == T(0) ? x : over_diagonal(x, diagonal, p_.is_hermitian));
                continue;
            }
            const T y = entry(second, i);
            const PivotPair<T> d(diagonal, entry(pivot.column, k_ + 1), entry(second, k_ + 1));
            const auto multipliers = d.solve(conj(x), conj(y));
            write(i, k_, x, conj(multipliers[0]));
            write(i, k_ + 1, y, conj(multipliers[1]));
        }
    }

    Team& team_;
    const LdlPanel<T>& p_;
    Strided<T> a_;
    Index order_;
    Index k_ = 0;
};

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const LdlPanel<T>& panel) {
    BunchKaufman<Team, T>(team, panel).factor();
}

}  // namespace gemmlib::team
