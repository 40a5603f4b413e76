#include "testing/unit/structured_products.hpp"

#include <gtest/gtest.h>

#include "testing/support/residuals.hpp"

namespace gemmlib::test {
namespace {

// An entry of a row of A, or of a column of B, from its line, its k and a Gaussian draw.
using Formula = std::function<ComplexDouble(Index line, Index p, ComplexDouble draw)>;

struct Family {
    const char* name;
    Formula of_a;
    Formula of_b;
    bool is_exact = false;
};

Formula weighted(const std::function<double(Index line, Index p)>& weight) {
    return [=](Index line, Index p, ComplexDouble x) { return x * weight(line, p); };
}

Formula with_parts(double re, double im) {
    return [=](Index, Index, ComplexDouble x) { return ComplexDouble(x.re * re, x.im * im); };
}

// `size` gives each entry's standard deviation.
Formula integers(const std::function<double(Index line, Index p)>& size) {
    return [=](Index line, Index p, ComplexDouble x) {
        return ComplexDouble(std::rint(x.re * size(line, p)), std::rint(x.im * size(line, p)));
    };
}

Index scattered(Index line, Index p) {
    return static_cast<Index>(
        static_cast<std::uint64_t>(line * 7919 + p + 1) * 0x9e3779b97f4a7c15 >> 40);
}

std::vector<Family> families(Index k, int digits, bool is_complex) {
    const Formula normal = with_parts(1, 1);
    const Formula positive = [](Index, Index, ComplexDouble x) {
        return ComplexDouble(1 + 999 * std::abs(std::erf(x.re)),
                             1 + 999 * std::abs(std::erf(x.im)));
    };
    const Formula identity = [](Index line, Index p, ComplexDouble) { return line == p ? 1 : 0; };
    const Formula reversal = [=](Index line, Index p, ComplexDouble) {
        return line + p == k - 1 ? 1 : 0;
    };
    const Formula stencil = [](Index line, Index p, ComplexDouble) {
        return line == p ? 2 : std::abs(line - p) == 1 ? -1 : 0;
    };
    const auto sparse = [=](Index each) {
        return weighted([=](Index line, Index p) { return scattered(line, p) % k < each; });
    };
    const auto feature = [](Index which, double size) {
        return weighted([=](Index, Index p) { return p == which ? size : 1; });
    };
    const auto near_identity = [](double size) -> Formula {
        return [=](Index line, Index p, ComplexDouble x) { return x * size + (line == p ? 1 : 0); };
    };
    const auto graded = [=](double bits) {
        return weighted([=](Index, Index p) { return std::exp2(bits * double(p) / double(k)); });
    };
    const auto softmax = [](double deviation) -> Formula {
        return [=](Index, Index, ComplexDouble x) {
            return ComplexDouble(std::exp(deviation * (x.re - 3.6)),
                                 std::exp(deviation * (x.im - 3.6)));
        };
    };
    const auto kernel = [](double width) {
        return weighted([=](Index line, Index p) {
            return 1e-30 + std::exp(-std::pow(double(line - p) / width, 2));
        });
    };
    const auto half_tiny = [](Index which) {
        return weighted([=](Index, Index p) { return p % 2 == which ? 0x1p-35 : 1; });
    };
    const Formula lower = weighted([](Index line, Index p) { return p <= line; });
    const Formula upper = weighted([](Index line, Index p) { return p >= line; });
    const Formula band = weighted([](Index line, Index p) { return std::abs(line - p) < 100; });
    const Formula timestamps = [=](Index, Index p, ComplexDouble x) {
        return p == k - 1 ? x * 50.0 + ComplexDouble(700, 700) : x;
    };
    const Formula factor =
        weighted([=](Index line, Index p) { return p == line ? 4 * k : p < line; });
    const auto long_at = [=](Index which, int bits) -> Formula {
        return [=](Index, Index p, ComplexDouble x) {
            return p == which ? std::exp2(bits) + 1 + 2 * std::rint(std::abs(x.re) * 99)
                   : x.re < 0 ? -1
                              : 1;
        };
    };
    const Formula signs = [](Index, Index, ComplexDouble x) { return x.re < 0 ? -1 : 1; };

    std::vector<Family> all{
        {"Gaussian", normal, normal},
        {"positive", positive, positive},
        {"Gaussian by the identity", normal, identity, true},
        {"positive by the identity", positive, identity, true},
        {"a permutation by Gaussian", reversal, normal, true},
        {"a gather of integers", reversal,
         integers([=](Index, Index) { return std::exp2(digits - 3); }), true},
        {"small integers", integers([](Index, Index) { return 9; }),
         integers([](Index, Index) { return 9; }), true},
        {"a long integer by signs", long_at(5, digits - 1), signs, true},
        {"two long integers that meet", long_at(5, digits / 2 - 1), long_at(5, digits / 2 - 1),
         true},
        {"a stencil", stencil, normal},
        {"8 nonzeros a row", sparse(8), normal},
        {"200 nonzeros in each", sparse(200), sparse(200)},
        {"lower by upper", lower, lower},
        {"lower by lower", lower, upper},
        {"banded", band, band},
        {"a Cholesky factor by its adjoint", factor, factor},
        {"a huge feature", feature(k / 2, 0x1p16), normal},
        {"a huge feature in both", feature(k / 2, 0x1p16), feature(k / 2, 0x1p16)},
        {"a large first feature", feature(0, 0x1p8), feature(0, 0x1p8)},
        {"a large last feature", timestamps, timestamps},
        {"near the identity", near_identity(0x1p-16), near_identity(0x1p-16)},
        {"Gaussian by near the identity", normal, near_identity(0x1p-9)},
        {"all but the identity", near_identity(0x1p-40), normal},
        {"a factor under tiny noise", weighted([=](Index line, Index p) {
             return p == line ? 4.0 * double(k) : p < line ? 1 : 1e-25;
         }),
         normal},
        {"softmax", softmax(4), normal},
        {"sharp softmax", softmax(12), normal},
        {"very sharp softmax", softmax(30), positive},
        {"softmax by softmax", softmax(4), softmax(4)},
        {"a narrow kernel", kernel(12), normal},
        {"a very narrow kernel", kernel(0.4), normal},
        {"a narrow kernel by itself", kernel(40), kernel(40)},
        {"tiny entries that meet large ones", half_tiny(0), half_tiny(1)},
        {"tiny entries that meet each other", half_tiny(0), half_tiny(0)},
        {"rising", graded(12), graded(12)},
        {"rising by falling", graded(10), graded(-10)},
    };
    if (!is_complex) return all;
    const Formula alternating = [](Index line, Index p, ComplexDouble x) {
        return (line + p) % 2 == 0 ? ComplexDouble(x.re, 1e-7 * x.im)
                                   : ComplexDouble(1e-7 * x.re, x.im);
    };
    const Formula some_rows = [](Index line, Index, ComplexDouble x) {
        return ComplexDouble(x.re, line % 5 == 0 ? 1e-6 * x.im : x.im);
    };
    const Formula shifted = [](Index line, Index p, ComplexDouble x) {
        return ComplexDouble(x.re, line == p ? 0.1 : 0);
    };
    all.insert(all.end(), {{"nearly real", with_parts(1, 1e-20), with_parts(1, 1e-20)},
                           {"mostly real", with_parts(1, 1e-4), with_parts(1, 1e-4)},
                           {"nearly imaginary", with_parts(1e-20, 1), with_parts(1e-20, 1)},
                           {"nearly real by imaginary", with_parts(1, 1e-9), with_parts(0, 1)},
                           {"real by complex", with_parts(1, 0), normal},
                           {"alternately real and imaginary", alternating, alternating},
                           {"some lines nearly real", some_rows, some_rows},
                           {"an imaginary shift by real", shifted, with_parts(1, 0)}});
    return all;
}

// Each part's error is in units of u times the sum of its own terms' sizes.
struct Errors {
    double real = 0;
    double imaginary = 0;
    double share_of_bound = 0;
};

template <Scalar T>
std::array<Errors, 2> largest_errors(const StructuredProduct<T>& product,
                                     std::array<const Dense<T>*, 2> results) {
    constexpr Index kSampled = 64;
    using Wide = WithReal<T, std::conditional_t<sizeof(Real<T>) == 4, double, long double>>;
    const auto& [name, a, b, is_exact] = product;
    const Dense<T> rows(a.cols, a.rows, [&](Index p, Index i) { return product.a(i, p); });
    std::array<Errors, 2> largest;
    const Index step = ceil_div(a.rows, kSampled);
    for (Index j = 0; j < b.cols; j += step) {
        for (Index i = 0; i < a.rows; i += step) {
            Wide sum = 0;
            ComplexDouble sizes = 0;
            std::array<int, 2> nonzeros{};
            for (Index p = 0; p < a.cols; ++p) {
                const auto x = convert<Wide>(rows(p, i));
                const auto y = convert<Wide>(b(p, j));
                sum += x * y;
                sizes.re += std::abs(real(x) * real(y)) + std::abs(imag(x) * imag(y));
                sizes.im += std::abs(real(x) * imag(y)) + std::abs(imag(x) * real(y));
                nonzeros = {nonzeros[0] + (x != Wide(0)), nonzeros[1] + (y != Wide(0))};
            }
            for (const int which : {0, 1}) {
                const auto error =
                    convert<ComplexDouble>(convert<Wide>((*results[which])(i, j)) - sum);
                const auto in_units = [](double part, double size) {
                    return part == 0 ? 0 : std::abs(part) / size / kUnitRoundoff<T>;
                };
                const double re = in_units(error.re, sizes.re);
                const double im = in_units(error.im, sizes.im);
                const int bound = (std::ranges::min(nonzeros) + 4) * kParts<T>;
                Errors& so_far = largest[which];
                so_far = {worse(so_far.real, re), worse(so_far.imaginary, im),
                          worse(so_far.share_of_bound, worse(re, im) / bound)};
            }
        }
    }
    return largest;
}

}  // namespace

template <Scalar T>
void for_each_structured_product(Index order, Index k,
                                 const std::function<void(const StructuredProduct<T>&)>& visit) {
    const auto for_a = generate<ComplexDouble>(Kind::normal, order, k, 1);
    const auto for_b = generate<ComplexDouble>(Kind::normal, k, order, 2);
    const auto line = [&](Index i) { return i * (k - 1) / (order - 1); };
    for (const Family& family : families(k, std::numeric_limits<Real<T>>::digits, kIsComplex<T>)) {
        SCOPED_TRACE(testing::Message() << family.name << ", k = " << k);
        visit({family.name,
               {order, k,
                [&](Index i, Index p) { return convert<T>(family.of_a(line(i), p, for_a(i, p))); }},
               {k, order,
                [&](Index p, Index j) { return convert<T>(family.of_b(line(j), p, for_b(p, j))); }},
               family.is_exact});
    }
}

template <Scalar T>
void expect_as_accurate(const StructuredProduct<T>& product, const Dense<T>& result,
                        const Dense<T>& native) {
    const auto [ours, theirs] = largest_errors(product, {&result, &native});
    EXPECT_LE(ours.share_of_bound, product.is_exact ? 0 : 1);
    EXPECT_LE(ours.real, 4 * theirs.real);
    EXPECT_LE(ours.imaginary, 4 * theirs.imaginary);
}

#define INSTANTIATE(T)                                                          \
    template void for_each_structured_product<T>(                               \
        Index, Index, const std::function<void(const StructuredProduct<T>&)>&); \
    template void expect_as_accurate(const StructuredProduct<T>&, const Dense<T>&, const Dense<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
