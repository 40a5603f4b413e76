// The Hessenberg reduction of a small matrix.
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

}  // namespace gemmlib::team
