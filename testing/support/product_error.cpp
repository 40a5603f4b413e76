#include "testing/support/product_error.hpp"

#include <span>
#include <vector>

namespace gemmlib::test {
namespace {

constexpr Index kMostExtendedWork = Index{1} << 27;
constexpr Index kSamples = 48;
constexpr double kLeastNormalHalf = 0x1p-14;

template <class T>
bool is_finite(T x) {
    return std::isfinite(real(x)) && std::isfinite(imag(x));
}

// `sum` and `gauge` are an entry of A B and of |A| |B|.
template <Scalar T, class Wide>
double entry_error(const Product<T>& p, Index i, Index j, Wide sum, Real<Wide> gauge, T computed) {
    if (!p.part.contains(i, j)) return computed == p.c(i, j) ? 0 : kNaN<double>;
    const Wide old = p.beta == T(0) ? Wide(0) : convert<Wide>(p.c(i, j));
    const Wide exact = convert<Wide>(p.alpha) * sum + convert<Wide>(p.beta) * old;
    if (!is_finite(convert<T>(exact)) || !is_finite(computed)) {
        return is_finite(convert<T>(exact)) == is_finite(computed) ? 0 : kNaN<double>;
    }
    // Each rounding may also lose a subnormal step.
    const Real<Wide> underflow = std::numeric_limits<Real<T>>::min() * (1 + modulus(p.alpha));
    const Real<Wide> scale = modulus(p.alpha) * gauge + modulus(p.beta) * modulus(old) + underflow;
    const Real<Wide> excused = p.output_roundoff * (modulus(exact) + kLeastNormalHalf);
    const Real<Wide> error =
        std::max<Real<Wide>>(modulus(convert<Wide>(computed) - exact) - excused, 0);
    return static_cast<double>(error / scale) / p.roundoff;
}

double largest(const Dense<double>& errors) {
    double worst = 0;
    for (const double error : std::span(errors.data, errors.rows * errors.cols)) {
        if (error > worst || std::isnan(error)) worst = error;
    }
    return worst;
}

template <Scalar T>
double error_in_extended(const Product<T>& p, HostMatrix<const T> result) {
    using Wide = WithReal<T, long double>;
    const Index k = p.alpha == T(0) ? 0 : p.a.cols();
    const Dense<T> a(k, result.rows, [&](Index l, Index i) { return p.a(i, l); });
    const Dense<T> b(k, result.cols, p.b);
    const Dense<double> size_a(
        k, a.cols, [&](Index l, Index i) { return modulus(convert<ComplexDouble>(a(l, i))); });
    const Dense<double> size_b(
        k, b.cols, [&](Index l, Index j) { return modulus(convert<ComplexDouble>(b(l, j))); });
    const Dense<double> errors(result.rows, result.cols);
#pragma omp parallel for collapse(2) if (k * result.rows * result.cols > 4'000'000)
    for (Index j = 0; j < result.cols; ++j) {
        for (Index i = 0; i < result.rows; ++i) {
            Wide sum = 0;
            long double gauge = 0;
            for (Index l = 0; l < k; ++l) {
                sum += convert<Wide>(a(l, i)) * convert<Wide>(b(l, j));
                gauge += static_cast<long double>(size_a(l, i)) * size_b(l, j);
            }
            errors(i, j) = entry_error(p, i, j, sum, gauge, result(i, j));
        }
    }
    return largest(errors);
}

// The product of the operands' images under `map`.
template <class Wide, Scalar T, class Map>
Dense<Wide> mapped_product(const Product<T>& p, Map map) {
    const auto image = [&](const host::HostOperand<T>& x) {
        return Dense<Wide>(x.rows(), x.cols(), [&](Index i, Index j) { return map(x(i, j)); });
    };
    Dense<Wide> product(p.a.rows(), p.b.cols());
    host::gemm(1, image(p.a).view(), image(p.b).view(), 0, product.view());
    return product;
}

template <Scalar T>
double error_by_blas(const Product<T>& p, HostMatrix<const T> result) {
    using Wide = WithReal<T, double>;
    const auto sums = mapped_product<Wide>(p, convert<Wide, T>);
    const auto gauges = mapped_product<double>(p, [](T x) { return modulus(convert<Wide>(x)); });
    return largest({result.rows, result.cols, [&](Index i, Index j) {
                        return entry_error(p, i, j, sums(i, j), gauges(i, j), result(i, j));
                    }});
}

// The first index, the last, and others spread unevenly, so that they fall all over the tiles.
std::vector<Index> sample_of(Index count) {
    std::vector<Index> picks(std::min(count, kSamples));
    const Index gaps = std::max<Index>(std::ssize(picks) - 1, 1);
    for (Index i = 0; i < std::ssize(picks); ++i) {
        picks[i] = std::min(
            i * (count - 1) / gaps + i * i * 7 % std::max<Index>(count / kSamples, 1), count - 1);
    }
    return picks;
}

}  // namespace

template <Scalar T>
double product_error(const Product<T>& product, Same<HostMatrix<const T>> result) {
    const bool large =
        product.alpha != T(0) && result.rows * result.cols * product.a.cols() > kMostExtendedWork;
    return large ? error_by_blas(product, result) : error_in_extended(product, result);
}

template <Scalar T>
double sampled_product_error(const Product<T>& product,
                             const std::function<Dense<T>(Range)>& columns) {
    const std::vector<Index> rows = sample_of(product.c.rows);
    const std::vector<Index> cols = sample_of(product.c.cols);
    const Index m = std::ssize(rows);
    const Index n = std::ssize(cols);
    const Index k = product.a.cols();
    const Dense<T> computed(m, n);
    for (Index j = 0; j < n; ++j) {
        const Dense<T> column = columns({cols[j], cols[j] + 1});
        for (Index i = 0; i < m; ++i) computed(i, j) = column(rows[i], 0);
    }
    const Dense<T> a(m, k, [&](Index i, Index l) { return product.a(rows[i], l); });
    const Dense<T> b(k, n, [&](Index l, Index j) { return product.b(l, cols[j]); });
    const Dense<T> c(m, n, [&](Index i, Index j) { return product.c(rows[i], cols[j]); });
    // Column by column, since the samples inside a part have no regular shape.
    const Dense<double> errors(m, n);
    for (Index j = 0; j < n; ++j) {
        const auto inside = std::ranges::equal_range(rows, 0, {}, [&](Index row) {
            return row - cols[j] < product.part.least  ? -1
                   : row - cols[j] > product.part.most ? 1
                                                       : 0;
        });
        const DiagonalBand part{inside.begin() - rows.begin(), inside.end() - rows.begin() - 1};
        const Range one{j, j + 1};
        errors(0, j) = error_in_extended<T>(
            {product.alpha, a.view(), b.col_block(one), product.beta, c.col_block(one),
             product.roundoff, product.output_roundoff, part},
            computed.col_block(one));
    }
    return largest(errors);
}

#define INSTANTIATE(T)                                                        \
    template double product_error<T>(const Product<T>&, HostMatrix<const T>); \
    template double sampled_product_error<T>(const Product<T>&,               \
                                             const std::function<Dense<T>(Range)>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
