// A leaf of QR, of any height. Each thread keeps to its own rows.
#pragma once

#include "kernels/common/team/team.hpp"
#include "src/ops/factor/reflector.hpp"

namespace gemmlib::team {

// Turns column j, from its diagonal down, into beta and v. Returns tau.
template <class Team, Scalar T>
GEMMLIB_TEAM T make_reflector(Team& team, Strided<T> a, Index j, ColumnScale<Real<T>>& scale) {
    Sums<T, 2> measured;  // the first entry, and the others' squares
    do {
        measured = {};
        // In short sums, since a team of one would add the roundings of equal entries in step.
        Sums<T, 2> latest;
        int count = 0;
        for (const Index i : team.threads.share({j, a.rows})) {
            const T entry = a.get(i, j) * scale.factor;
            latest.merge(i == j ? Sums<T, 2>{entry, 0} : Sums<T, 2>{0, squared_modulus(entry)});
            if (++count % 16 != 0) continue;
            measured.merge(latest);
            latest = {};
        }
        measured.merge(latest);
        measured = team.all_merged(measured);
    } while (scale.adjust(squared_modulus(measured.at[0]) + real(measured.at[1])));

    const Reflector<T> h(measured.at[0], real(measured.at[1]), scale);
    for (const Index i : team.threads.share({j, a.rows}))
        a.set(i, j, i == j ? T(h.beta) : a.get(i, j) * scale.factor * h.to_vector);
    return h.tau;
}

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const QrLeaf<T>& leaf) {
    constexpr int kBatch = 8;
    if (!leaf.is_needed()) return;
    const Strided<T> a = strided(leaf.a);
    ColumnScale<Real<T>> scale;
    for (Index j = 0; j < a.cols; ++j) {
        const T tau = make_reflector(team, a, j, scale);
        if (team.threads.leads()) leaf.tau[j] = tau;
        // A -= v conj(tau) (v^H A)
        for (Index first = j + 1; first < a.cols; first += kBatch) {
            const auto for_my_rows = [&](auto visit) {
                for (const Index i : team.threads.share({j, a.rows})) {
                    const T v = i == j ? T(1) : a.get(i, j);
                    std::array<T, kBatch> row;
                    for (int c = 0; c < kBatch; ++c)
                        row[c] = first + c < a.cols ? a.get(i, first + c) : T(0);
                    for (int c = 0; c < kBatch; ++c) visit(i, c, v, row[c]);
                }
            };
            Sums<T, kBatch> dots;
            for_my_rows([&](Index, int c, T v, T entry) { dots.at[c] += conj(v) * entry; });
            dots = team.all_merged(dots);
            for_my_rows([&](Index i, int c, T v, T entry) {
                if (first + c < a.cols) a.set(i, first + c, entry - v * conj(tau) * dots.at[c]);
            });
        }
    }
}

}  // namespace gemmlib::team
