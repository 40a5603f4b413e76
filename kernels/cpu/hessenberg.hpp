// LAPACK's lahr2, with the host's BLAS.
#pragma once

#include "kernels/common/team/qr.hpp"
#include "kernels/cpu/on_host.hpp"
#include "src/ops/schur/schur_jobs.hpp"

namespace gemmlib::team {

template <Scalar T>
void run(Solo& solo, const HessenbergPanel<T>& p, Index /*which*/, std::byte* /*scratch*/) {
    const Strided<T> a = strided(p.a).transposed();
    const Strided<T> v = strided(p.v).transposed();
    const Strided<T> y = strided(p.y).transposed();
    // OpenBLAS may read the entry after x.
    std::vector<T> x(a.rows + 1);
    std::vector<T> product(a.rows);
    std::vector<T> dots(v.cols);
    const auto project = [&](Index count) {
        for (Index q = 0; q < count; ++q)
            dots[q] = merged_in_tree({0, a.rows}, [&](Index i) {
                          return Sums<T, 1>{{conj(v(i, q)) * x[i]}};
                      }).at[0];
    };
    const auto combined = [](Strided<T> of, Index i, Index count, auto weight) {
        T sum = 0;
        for (Index q = 0; q < count; ++q) sum += of(i, q) * weight(q);
        return sum;
    };
    const auto dot = [&](Index q) { return dots[q]; };
    ColumnScale<Real<T>> scale;
    for (Index j = 0; j < v.cols; ++j) {
        // x = Q^H (A - Y V^H) e_j
        for (Index i = 0; i < a.rows; ++i)
            x[i] = a(i, j) - combined(y, i, j, [&](Index q) { return conj(v(j - 1, q)); });
        project(j);
        for (Index q = j - 1; q >= 0; --q)
            dots[q] = conj(combined(strided(p.t).transposed(), q, q + 1,
                                    [&](Index r) { return conj(dots[r]); }));
        for (Index i = 0; i < a.rows; ++i) x[i] -= combined(v, i, j, dot);
        const T tau = p.tau[j] =
            make_reflector<Solo, T>(solo, {&x[j], a.rows - j, 1, 1, 0}, 0, scale);
        for (Index i = 0; i < a.rows; ++i) {
            a(i, j) = x[i];
            v(i, j) = x[i] = i > j ? x[i] : T(i == j ? 1 : 0);
        }

        project(j);
        host::gemv<T>(1, {cpu::on_host(p.a.row_block({j + 1, p.a.rows})), Op::transpose},
                      {&x[j], a.rows - j, 1, a.rows}, 0, {product.data(), a.rows, 1, a.rows});
        for (Index i = 0; i < a.rows; ++i) y(i, j) = tau * (product[i] - combined(y, i, j, dot));
        for (Index q = 0; q < v.cols; ++q)
            p.t(q, j) = q < j ? -tau * combined(strided(p.t), q, j, dot) : q == j ? tau : T(0);
    }
}

}  // namespace gemmlib::team
