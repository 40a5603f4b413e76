#include "testing/support/residuals.hpp"

#include <atomic>

#include "testing/support/generate.hpp"

namespace gemmlib::test {
namespace {

constexpr Index kSampledColumns = 8;
constexpr Index kBlock = 512;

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
    for (Index j = 0; j < a.cols(); ++j) norm = worse(norm, sums(0, j));
    return norm;
}

template <Scalar T>
double product_residual(HostMatrix<const T> a, Index n, Coverage coverage,
                        const std::function<Dense<T>(Dense<T>)>& multiply) {
    if (a.empty()) return 0;
    const bool whole = coverage == Coverage::whole;
    const Dense<T> x = generate<T>(whole ? Kind::identity : Kind::uniform, a.cols,
                                   whole ? a.cols : kSampledColumns, 1);
    const Dense<T> residual = multiply(x);
    host::gemm(-1, a, x.view(), 1, residual.view());
    // A column of the residual, times random signs, grows as the root of the columns' number.
    const double growth = whole ? 1 : std::sqrt(static_cast<double>(a.cols));
    return scaled<T>(one_norm<T>(residual.view()) / growth, one_norm<T>(a), n);
}

template <Scalar T>
double inverse_residual(HostMatrix<const T> a, HostMatrix<const T> b, Coverage coverage) {
    if (a.empty()) return 0;
    const Dense<T> identity = generate<T>(Kind::identity, a.rows, a.rows, 0);
    return product_residual<T>(identity, a.rows, coverage,
                               [&](Dense<T> x) {
                                   const Dense<T> half(x.rows, x.cols);
                                   host::gemm(1, b, x.view(), 0, half.view());
                                   host::gemm(1, a, half.view(), 0, x.view());
                                   return x;
                               }) /
           (one_norm<T>(a) * one_norm<T>(b));
}

template <Scalar T>
double lu_residual(HostMatrix<const T> a, HostMatrix<const T> lu, const magma_int_t* ipiv,
                   Coverage coverage) {
    if (a.empty()) return 0;
    if (ipiv != nullptr && !is_partially_pivoted(lu, ipiv))
        return std::numeric_limits<double>::infinity();
    return product_residual<T>(a, a.cols, coverage, [&](Dense<T> x) {
        Dense<T> product = multiply_factors<T>(lu, x);
        if (ipiv != nullptr)
            host::swap_rows({ipiv, {0, std::min(a.rows, a.cols)}, true}, product.view());
        return product;
    });
}

template <Scalar T>
double solve_residual(host::HostOperand<T> a, HostMatrix<const T> x, HostMatrix<const T> b) {
    const Dense<T> residual(b);
    host::gemm(-1, a, x, 1, residual.view());
    const double norm = one_norm(a);
    double worst = 0;
    for (Index j = 0; j < x.cols; ++j) {
        worst = worse(worst, scaled<T>(one_norm<T>(residual.col_block({j, j + 1})),
                                       norm * one_norm<T>(x.col_block({j, j + 1})), x.rows));
    }
    return worst;
}

#define INSTANTIATE(T)                                                                        \
    template double one_norm(host::HostOperand<T>);                                           \
    template double product_residual(HostMatrix<const T>, Index, Coverage,                    \
                                     const std::function<Dense<T>(Dense<T>)>&);               \
    template double inverse_residual(HostMatrix<const T>, HostMatrix<const T>, Coverage);     \
    template double lu_residual(HostMatrix<const T>, HostMatrix<const T>, const magma_int_t*, \
                                Coverage);                                                    \
    template double solve_residual(host::HostOperand<T>, HostMatrix<const T>, HostMatrix<const T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
