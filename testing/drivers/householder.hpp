// LAPACK's own QR, against which ours is checked.
#pragma once

#include "testing/drivers/driver.hpp"

namespace gemmlib::test {

template <Scalar T>
inline constexpr Typed kLapackGeqrf{
    for_type<T>(LAPACKE_sgeqrf, LAPACKE_dgeqrf, LAPACKE_cgeqrf, LAPACKE_zgeqrf)};

template <Scalar T>
Dense<T> adjoint_of(const Dense<T>& a) {
    return {a.cols, a.rows, [&](Index i, Index j) { return conj(a(j, i)); }};
}

// C = op(Q) C or C op(Q), from the first `count` reflectors.
template <Scalar T>
void multiply_by_q(const Dense<T>& qr, Index count, const T* tau, Side side, bool is_adjoint,
                   const Dense<T>& c) {
    const Typed unmqr{for_type<T>(LAPACKE_sormqr_work, LAPACKE_dormqr_work, LAPACKE_cunmqr_work,
                                  LAPACKE_zunmqr_work)};
    const char op = !is_adjoint ? 'N' : kIsComplex<T> ? 'C' : 'T';
    with_work<T>([&](T* work, Index lwork) {
        return unmqr(LAPACK_COL_MAJOR, side == Side::left ? 'L' : 'R', op, c.rows, c.cols, count,
                     qr.data, qr.ld, tau, c.data, c.ld, work, lwork);
    });
}

// The larger of |A - Q R| / (m |A| eps) and |I - Q^H Q| / (m eps), over Q's first columns.
template <Scalar T>
double qr_residual(const Dense<T>& a, const Dense<T>& qr, const T* tau, Coverage coverage) {
    if (a.empty()) return 0;
    const Index steps = std::min(a.rows, a.cols);
    const Dense<T> r(steps, a.cols, [&](Index i, Index j) { return i <= j ? qr(i, j) : T(0); });
    const auto padded = [&](const Dense<T>& top) {
        return Dense<T>(a.rows, top.cols,
                        [&](Index i, Index j) { return i < steps ? top(i, j) : T(0); });
    };
    const double residual = product_residual<T>(a, a.rows, coverage, [&](Dense<T> x) {
        const Dense<T> top(steps, x.cols);
        host::gemm(1, r.view(), x.view(), 0, top.view());
        Dense<T> product = padded(top);
        multiply_by_q(qr, steps, tau, Side::left, false, product);
        return product;
    });
    return worse(residual, product_residual<T>(generate<T>(Kind::identity, steps, steps, 0), a.rows,
                                               coverage, [&](Dense<T> x) {
                                                   const Dense<T> product = padded(x);
                                                   for (const bool is_adjoint : {false, true})
                                                       multiply_by_q(qr, steps, tau, Side::left,
                                                                     is_adjoint, product);
                                                   return Dense<T>(product.row_block({0, steps}));
                                               }));
}

template <Scalar T>
double qr_flops(Index m, Index n) {
    const Index steps = std::min(m, n);
    return flops_of<T>(steps, steps, std::max(m, n)) - cubic_flops<T>(steps, 1.0 / 3);
}

template <Scalar T>
magma_trans_t unitary_trans(Op op) {
    return op == Op::transpose && kIsComplex<T> ? MagmaConjTrans : trans_of(op);
}

// The size of geqrf_gpu's dT.
inline Index t_entries(Index m, Index n) {
    const auto narrow = [](Index size) { return static_cast<magma_int_t>(size); };
    return (2 * std::min(m, n) + round_up(n, 32)) * magma_get_dgeqrf_nb(narrow(m), narrow(n));
}

void add_q_drivers(Drivers& all);

}  // namespace gemmlib::test
