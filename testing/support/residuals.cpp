#include "testing/support/residuals.hpp"

#include <atomic>

#include "testing/support/generate.hpp"

namespace gemmlib::test {
namespace {

constexpr Index kSampledColumns = 8;
constexpr Index kBlock = 512;

double larger(double a, double b) {
    return b > a || std::isnan(b) ? b : a;
}

// A residual of a few subnormal steps is as small as one can be.
template <Scalar T>
double scaled(double residual, double norm, Index n) {
    const double floor = std::numeric_limits<Real<T>>::min() * static_cast<double>(n);
    return residual == 0 ? 0
                         : residual / (norm + floor) / (static_cast<double>(n) * kUnitRoundoff<T>);
}

// Y = L U X, a block of L's columns and U's rows at a time, so that neither is copied whole.
template <Scalar T>
Dense<T> multiply_factors(HostMatrix<const T> lu, HostMatrix<const T> x) {
    const Index steps = std::min(lu.rows, lu.cols);
    Dense<T> y(lu.rows, x.cols);
    for (Index first = 0; first < steps; first += kBlock) {
        const Range block{first, std::min(first + kBlock, steps)};
        const Range right{block.end, lu.cols};
        const Range below{block.end, lu.rows};
        const auto diagonal = lu.block(block, block);
        const Index size = block.size();
        const Dense<T> l(size, size, [&](Index i, Index j) {
            return i > j ? diagonal(i, j) : T(i == j ? 1 : 0);
        });
        const Dense<T> u(size, size,
                         [&](Index i, Index j) { return i <= j ? diagonal(i, j) : T(0); });
        const Dense<T> ux(size, x.cols);
        host::gemm(1, u.view(), x.row_block(block), 0, ux.view());
        host::gemm(1, lu.block(block, right), x.row_block(right), 1, ux.view());
        host::gemm(1, l.view(), ux.view(), 1, y.row_block(block));
        host::gemm(1, lu.block(below, block), ux.view(), 1, y.row_block(below));
    }
    return y;
}

// Complex pivots are picked by |re| + |im|, which lets a multiplier's modulus reach sqrt(2).
template <Scalar T>
bool is_partially_pivoted(HostMatrix<const T> lu, const magma_int_t* ipiv) {
    constexpr double kLargest = kIsComplex<T> ? 2.01 : 1.001;
    std::atomic<bool> holds = true;
    for_each_index(lu.rows, std::min(lu.rows, lu.cols), [&](Index i, Index j) {
        const bool wrong_pivot = i == j && (ipiv[j] <= j || ipiv[j] > lu.rows);
        if (wrong_pivot || (i > j && real(lu(i, j) * conj(lu(i, j))) > kLargest)) holds = false;
    });
    return holds;
}

}  // namespace

template <Scalar T>
double one_norm(host::HostOperand<T> a) {
    const Dense<double> sums(1, a.cols());
    for_each_index(a.rows(), a.cols(), [&](Index i, Index j) { sums(0, j) += modulus(a(i, j)); });
    double norm = 0;
    for (Index j = 0; j < a.cols(); ++j) norm = larger(norm, sums(0, j));
    return norm;
}

template <Scalar T>
double lu_residual(HostMatrix<const T> a, HostMatrix<const T> lu, const magma_int_t* ipiv,
                   Coverage coverage) {
    if (a.empty()) return 0;
    if (!is_partially_pivoted(lu, ipiv)) return std::numeric_limits<double>::infinity();
    const bool whole = coverage == Coverage::whole;
    const Dense<T> x = generate<T>(whole ? Kind::identity : Kind::uniform, a.cols,
                                   whole ? a.cols : kSampledColumns, 1);
    const Dense<T> residual = multiply_factors<T>(lu, x);
    host::swap_rows({ipiv, {0, std::min(a.rows, a.cols)}, true}, residual.view());
    host::gemm(-1, a, x.view(), 1, residual.view());
    // A column of the residual, times random signs, grows as the root of the columns' number.
    const double growth = whole ? 1 : std::sqrt(static_cast<double>(a.cols));
    return scaled<T>(one_norm<T>(residual.view()) / growth, one_norm<T>(a), a.cols);
}

template <Scalar T>
double solve_residual(host::HostOperand<T> a, HostMatrix<const T> x, HostMatrix<const T> b) {
    const Dense<T> residual(b);
    host::gemm(-1, a, x, 1, residual.view());
    const double norm = one_norm(a);
    double worst = 0;
    for (Index j = 0; j < x.cols; ++j) {
        worst = larger(worst, scaled<T>(one_norm<T>(residual.col_block({j, j + 1})),
                                        norm * one_norm<T>(x.col_block({j, j + 1})), x.rows));
    }
    return worst;
}

#define INSTANTIATE(T)                                                                        \
    template double one_norm(host::HostOperand<T>);                                           \
    template double lu_residual(HostMatrix<const T>, HostMatrix<const T>, const magma_int_t*, \
                                Coverage);                                                    \
    template double solve_residual(host::HostOperand<T>, HostMatrix<const T>, HostMatrix<const T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
