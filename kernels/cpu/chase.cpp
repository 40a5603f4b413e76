// Chases bulges, one sweep after another.
#include "kernels/cpu/chase.hpp"

#include "kernels/common/team/qr.hpp"
#include "kernels/cpu/on_host.hpp"
#include "src/core/blocks.hpp"
#include "src/core/log.hpp"
#include "src/ops/spectral/chase.hpp"

namespace gemmlib::cpu {
namespace {

template <Scalar T>
struct Householder {
    ChaseReflector<T> packed = {};
    T beta = 0;

    // For the first column of x, or for its conjugate.
    static Householder of(Strided<T> x, bool conjugates) {
        Householder h;
        for (Index i = 0; i < x.rows; ++i) h.packed.at[i] = conj_if(conjugates, x(i, 0));
        team::Solo solo;
        ColumnScale<Real<T>> scale;
        const T tau = team::make_reflector<team::Solo, T>(
            solo, {h.packed.at.data(), x.rows, 1, 1, 0}, 0, scale);
        h.beta = std::exchange(h.packed.at[0], tau);
        return h;
    }

    // A = H^H A; or, for a transposed A, A = A H.
    void reflect(Strided<T> a, bool is_transposed) const {
        const auto v = [&](Index i) {
            return i == 0 ? T(1) : conj_if(is_transposed, packed.at[i]);
        };
        for (Index j = 0; j < a.cols; ++j) {
            T dot = 0;
            for (Index i = 0; i < a.rows; ++i) dot += conj(v(i)) * a(i, j);
            dot *= conj_if(!is_transposed, packed.at[0]);
            for (Index i = 0; i < a.rows; ++i) a(i, j) -= v(i) * dot;
        }
    }

    // What it leaves of the column that it was made for.
    void clear(Strided<T> x) const {
        for (Index i = 0; i < x.rows; ++i) x(i, 0) = i == 0 ? beta : T(0);
    }
};

// `h` comes from the sweep's step before, and goes to its next.
template <Scalar T>
void take_step(const BulgeChase<T>& p, Index sweep, Index step, Householder<T>& h) {
    const Range rows = p.sweeps.rows_of(sweep, step);
    const Strided<T> bulge = strided(p.a.block(rows, p.sweeps.cols_of(sweep, step)));
    const Strided<T> diagonal = strided(p.a.block(rows, rows));
    for (Index j = rows.begin; p.is_hermitian && j < rows.end; ++j) {
        for (Index i = rows.begin; i <= j; ++i) p.a(i, j) = p.entry(i, j);
    }

    h.reflect(bulge.transposed(), true);
    const auto g = Householder<T>::of(bulge, false);
    g.reflect(bulge, false);
    g.reflect(diagonal, false);
    g.clear(bulge);

    h = p.is_hermitian ? g : Householder<T>::of(diagonal.transposed(), true);
    h.reflect(diagonal.transposed(), true);
    if (!p.is_hermitian) h.clear(diagonal.transposed());
    if (p.g != nullptr) p.g[p.sweeps.number_of(sweep, step)] = g.packed;
    if (p.h != nullptr) p.h[p.sweeps.number_of(sweep, step)] = h.packed;
}

template <Scalar T>
void chase(Queue& /*queue*/, const BulgeChase<T>& p) {
    log_kernel("host_chase");
    for (Index sweep = 0; sweep < p.sweeps.count(); ++sweep) {
        Householder<T> h;
        for (Index step = 0; step < p.sweeps.steps_of(sweep); ++step) take_step(p, sweep, step, h);
    }
}

// Multiplies out one step of many sweeps at a time. A sweep's steps commute, and each comes after
// the next step of the sweeps before.
template <Scalar T>
void multiply_by_chase(Queue& /*queue*/, const ChaseProduct<T>& p) {
    log_kernel("host_chase_product");
    constexpr Index kSide = Index{2} * kWidestBand;
    std::vector<T> memory(kSide * (kSide + p.q.rows));
    for (const Range sweeps : blocks_of({0, p.sweeps.count()}, kWidestBand)) {
        for (Index step = p.sweeps.steps_of(sweeps.begin) - 1; step >= 0; --step) {
            const Range cols = head({p.sweeps.rows_of(sweeps.begin, step).begin, p.q.cols}, kSide);
            const HostMatrix<T> u{memory.data(), cols.size(), cols.size(), kSide};
            std::fill_n(u.data, kSide * kSide, T(0));
            for (Index i = 0; i < u.rows; ++i) u(i, i) = 1;
            for (Index sweep = sweeps.begin;
                 sweep < std::min(sweeps.end, p.sweeps.first_without(step)); ++sweep) {
                const Range mixed = p.sweeps.rows_of(sweep, step).moved(-cols.begin);
                Householder<T>{p.reflectors[p.sweeps.number_of(sweep, step)]}.reflect(
                    strided(u.block({0, mixed.end}, mixed)).transposed(), true);
            }
            const HostMatrix<T> q = on_host(p.q.col_block(cols));
            const HostMatrix<T> before{u.data + kSide * kSide, q.rows, q.cols, q.rows};
            for (Index j = 0; j < q.cols; ++j) std::copy_n(&q(0, j), q.rows, &before(0, j));
            host::gemm<T>(1, before, u, 0, q);
        }
    }
}

}  // namespace

void install_chase(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>().spectral.chase = chase<T>;
        set.of<T>().spectral.multiply_by_chase = multiply_by_chase<T>;
    });
}

}  // namespace gemmlib::cpu
