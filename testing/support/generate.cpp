#include "testing/support/generate.hpp"

#include <array>
#include <numbers>
#include <stdexcept>
#include <vector>

#include "src/host/blas.hpp"
#include "testing/support/lapacke.hpp"

namespace gemmlib::test {
namespace {

// Numbers that are a hash of an entry's place, so that any thread can make any entry.
class Draws {
public:
    Draws(std::uint64_t seed, Index i, Index j) : state_(mix(seed) + (j << 35) + (i << 3)) {}

    double positive() { return (static_cast<double>(mix(state_++) >> 11) + 0.5) * 0x1p-53; }
    double uniform() { return 2 * positive() - 1; }
    double normal() {
        const double radius = std::sqrt(-2 * std::log(positive()));
        return radius * std::cos(std::numbers::pi * uniform());
    }

private:
    // The SplitMix64 finalizer.
    static std::uint64_t mix(std::uint64_t x) {
        x *= 0x9e3779b97f4a7c15;
        x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
        x = (x ^ x >> 27) * 0x94d049bb133111eb;
        return x ^ x >> 31;
    }

    std::uint64_t state_;
};

// Each part of entry (i, j) is part(draws, i, j).
template <Scalar T, class PartAt>
Dense<T> from_parts(Index rows, Index cols, std::uint64_t seed, PartAt part) {
    return {rows, cols, [=](Index i, Index j) {
                Draws draws(seed, i, j);
                const double re = part(draws, i, j);
                return convert<T>(ComplexDouble(re, kIsComplex<T> ? part(draws, i, j) : 0));
            }};
}

template <Scalar T>
double or_default(double condition) {
    return condition == 0 ? 1 / std::sqrt(kUnitRoundoff<T>) : condition;
}

std::vector<double> falling(Index count, double condition) {
    std::vector<double> scales(count);
    for (Index i = 0; i < count; ++i) {
        scales[i] = std::pow(condition, -static_cast<double>(i) /
                                            static_cast<double>(std::max<Index>(count - 1, 1)));
    }
    return scales;
}

template <Scalar T>
Dense<T> graded(Index rows, Index cols, std::uint64_t seed, double down, double across) {
    const std::vector<double> row_scales = falling(rows, down);
    const std::vector<double> col_scales = falling(cols, across);
    return from_parts<T>(rows, cols, seed, [&](Draws& draws, Index i, Index j) {
        return draws.uniform() * row_scales[i] * col_scales[j];
    });
}

template <Scalar T>
Dense<T> conditioned(Index rows, Index cols, std::uint64_t seed, double condition,
                     char symmetry = 'N') {
    constexpr int kGeometric = 3;
    Dense<T> a(rows, cols);
    if (a.empty()) return a;
    std::array<lapack_int, 4> state{1, 2, static_cast<lapack_int>(seed % 4096), 5};
    std::vector<Real<T>> values(std::min(rows, cols));
    const lapack_int info =
        Typed{for_type<T>(LAPACKE_slatms, LAPACKE_dlatms, LAPACKE_clatms, LAPACKE_zlatms)}(
            LAPACK_COL_MAJOR, rows, cols, 'S', state.data(), symmetry, values.data(), kGeometric,
            condition, 1, rows - 1, cols - 1, 'N', a.data, a.ld);
    if (info != 0) throw std::runtime_error("latms failed with info " + std::to_string(info));
    return a;
}

template <Scalar T>
Dense<T> rank_deficient(Index rows, Index cols, std::uint64_t seed) {
    const Index rank = std::min(rows, cols) / 2;
    Dense<T> a(rows, cols);
    host::gemm(1, generate<T>(Kind::uniform, rows, rank, seed).view(),
               generate<T>(Kind::uniform, rank, cols, ~seed).view(), 0, a.view());
    return a;
}

// The sum of a row is that of its expected terms.
template <Scalar T>
Dense<T> softmax(Index rows, Index cols, std::uint64_t seed) {
    constexpr double kDeviation = 4;
    const double total = static_cast<double>(cols) * std::exp(kDeviation * kDeviation / 2);
    return from_parts<T>(rows, cols, seed, [=](Draws& draws, Index, Index) {
        return std::exp(kDeviation * draws.normal()) / total;
    });
}

template <Scalar T>
Dense<T> rbf(Index rows, Index cols, std::uint64_t seed) {
    constexpr double kWidth = 0.12;
    return from_parts<T>(rows, cols, seed, [=](Draws& /*draws*/, Index i, Index j) {
        Draws first(seed, i, 0);
        Draws second(seed, j, 0);
        const double x = first.positive() - second.positive();
        const double y = first.positive() - second.positive();
        return std::exp(-(x * x + y * y) / (2 * kWidth * kWidth));
    });
}

template <Scalar T>
Dense<T> activations(Index rows, Index cols, std::uint64_t seed, double (*function)(double)) {
    return from_parts<T>(rows, cols, seed, [=](Draws& draws, Index, Index j) {
        return function(draws.normal() * (j % 200 == 7 ? 30 : 1));
    });
}

}  // namespace

const std::map<std::string, Kind>& kinds_by_name() {
    static const std::map<std::string, Kind> kinds{
        {"random", Kind::uniform},
        {"rands", Kind::uniform},
        {"rand", Kind::positive},
        {"randn", Kind::normal},
        {"lognormal", Kind::log_normal},
        {"row_graded", Kind::row_graded},
        {"column_graded", Kind::column_graded},
        {"graded", Kind::graded},
        {"unbalanced", Kind::unbalanced},
        {"sparse", Kind::sparse},
        {"integer", Kind::integer},
        {"conditioned", Kind::conditioned},
        {"svd", Kind::conditioned},
        {"rank_deficient", Kind::rank_deficient},
        {"softmax", Kind::softmax},
        {"rbf", Kind::rbf},
        {"gelu", Kind::gelu},
        {"silu", Kind::silu},
        {"few_tiny", Kind::few_tiny},
        {"identity", Kind::identity},
        {"zero", Kind::zero},
    };
    return kinds;
}

template <Scalar T>
Dense<T> generate(Kind kind, Index rows, Index cols, std::uint64_t seed, double condition) {
    condition = or_default<T>(condition);
    const auto each = [&](auto part) {
        return from_parts<T>(rows, cols, seed,
                             [=](Draws& draws, Index, Index) { return part(draws); });
    };
    switch (kind) {
        case Kind::uniform:
            return each([](Draws& d) { return d.uniform(); });
        case Kind::positive:
            return each([](Draws& d) { return d.positive(); });
        case Kind::normal:
            return each([](Draws& d) { return d.normal(); });
        case Kind::log_normal:
            return each([](Draws& d) { return std::exp(d.normal()); });
        case Kind::sparse:
            return each([](Draws& d) { return d.positive() < 0.1 ? d.uniform() : 0; });
        case Kind::integer:
            return each([](Draws& d) { return std::round(8 * d.uniform()); });
        case Kind::row_graded:
            return graded<T>(rows, cols, seed, condition, 1);
        case Kind::column_graded:
            return graded<T>(rows, cols, seed, 1, condition);
        case Kind::graded:
            return graded<T>(rows, cols, seed, std::sqrt(condition), std::sqrt(condition));
        case Kind::unbalanced:
            return graded<T>(rows, cols, seed, 1 / condition, condition);
        case Kind::conditioned:
            return conditioned<T>(rows, cols, seed, condition);
        case Kind::rank_deficient:
            return rank_deficient<T>(rows, cols, seed);
        case Kind::softmax:
            return softmax<T>(rows, cols, seed);
        case Kind::rbf:
            return rbf<T>(rows, cols, seed);
        case Kind::gelu:
            return activations<T>(rows, cols, seed, [](double x) {
                return x * std::erfc(-x / std::numbers::sqrt2) / 2;
            });
        case Kind::silu:
            return activations<T>(rows, cols, seed,
                                  [](double x) { return x / (1 + std::exp(-x)); });
        case Kind::few_tiny:
            return each([](Draws& d) { return d.normal() * (d.positive() < 2e-5 ? 1e-12 : 1); });
        case Kind::identity:
            return {rows, cols, [](Index i, Index j) { return T(i == j ? 1 : 0); }};
        case Kind::zero:
            break;
    }
    return {rows, cols};
}

template <Scalar T>
Dense<T> generate_definite(Index n, std::uint64_t seed, double condition) {
    return conditioned<T>(n, n, seed, or_default<T>(condition), 'P');
}

#define INSTANTIATE(T)                                                        \
    template Dense<T> generate<T>(Kind, Index, Index, std::uint64_t, double); \
    template Dense<T> generate_definite<T>(Index, std::uint64_t, double);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
