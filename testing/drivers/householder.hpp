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

// Each diagonal entry must be as large as every later column's part from that row down.
template <Scalar T>
bool is_pivoted(const Dense<T>& qr) {
    const double slack = 1 + 100 * std::sqrt(kUnitRoundoff<T>);
    for (Index j = 0; j < qr.cols; ++j) {
        double norm = 0;
        for (Index i = std::min(j, qr.rows - 1); i >= 0; --i) {
            norm = std::hypot(norm, modulus(qr(i, j)));
            const double noise =
                static_cast<double>(qr.rows) * kUnitRoundoff<T> * modulus(qr(0, 0));
            if (norm > slack * modulus(qr(i, i)) + noise) return false;
        }
    }
    return true;
}

template <Scalar T>
inline constexpr Typed kLapackGels{
    for_type<T>(LAPACKE_sgels, LAPACKE_dgels, LAPACKE_cgels, LAPACKE_zgels)};

// For a tall A, the residual must be orthogonal to its columns. For a wide one there must be none,
// and X must be a combination of its rows.
template <Scalar T>
double least_squares_error(const Dense<T>& a, const Dense<T>& x, const Dense<T>& b) {
    if (x.empty()) return 0;
    if (a.rows >= a.cols) {
        const Dense<T> r(b);
        const Dense<T> projected(a.cols, b.cols);
        host::gemm(-1, a.view(), x.view(), 1, r.view());
        host::gemm(1, {a.view(), Op::adjoint}, r.view(), 0, projected.view());
        const double norm = one_norm<T>(a.view());
        return scaled<T>(one_norm<T>(projected.view()),
                         norm * (one_norm<T>(b.view()) + norm * one_norm<T>(x.view())), a.rows);
    }
    if (a.rows == 0) return one_norm<T>(x.view()) == 0 ? 0 : kWrong;
    const Dense<T> rows = adjoint_of(a);
    const Dense<T> factored(rows);
    const Dense<T> weights(x);
    kLapackGels<T>(LAPACK_COL_MAJOR, 'N', a.cols, a.rows, x.cols, factored.data, factored.ld,
                   weights.data, weights.ld);
    return worse(solve_residual<T>(a.view(), x, b),
                 solve_residual<T>(rows.view(), weights.row_block({0, a.rows}), x));
}

// The same for gels's arguments, which were scaled by 2 to the exponent.
template <Scalar T>
double checked_least_squares(const Dense<T>& a, magma_trans_t trans, const Dense<T>& x,
                             const Dense<T>& b, magma_int_t info, int exponent) {
    if (info != 0) return difference(x, b);
    const auto unscaled = [&](const auto& given, Index rows, Index cols) {
        return Dense<T>(rows, cols, [&](Index i, Index j) {
            return convert<T>(convert<ComplexDouble>(given(i, j)) * std::ldexp(1.0, -exponent));
        });
    };
    const host::HostOperand<T> op_a(a.view(), trans == MagmaNoTrans ? Op::none : Op::adjoint);
    return least_squares_error(unscaled(op_a, op_a.rows(), op_a.cols()),
                               Dense<T>(x.row_block({0, op_a.cols()})),
                               unscaled(b, op_a.rows(), x.cols));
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
