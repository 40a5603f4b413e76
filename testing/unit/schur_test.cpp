// The general eigenvalue problem on matrices that break a careless QR iteration.
#include <map>
#include <numbers>

#include "src/core/settings.hpp"
#include "testing/drivers/batch.hpp"
#include "testing/drivers/spectral_checks.hpp"
#include "testing/unit/driver_scenario.hpp"

namespace gemmlib::test {
namespace {

using Formula = std::function<double(double i, double j)>;

double noise(double i, double j) {
    return std::cos(i * i + 3 * j * i + j);
}

std::map<std::string, Formula> hard_matrices(double n, bool is_single) {
    const double least = is_single ? 1e-44 : 1e-320;
    const auto rest = [](double i, double divisor) { return std::fmod(i, divisor); };
    return {
        {"upper Jordan block", [](double i, double j) { return j == i ? 2 : j == i + 1; }},
        {"lower Jordan block", [](double i, double j) { return j == i ? 2 : i == j + 1; }},
        {"nearly a Jordan block",
         [=](double i, double j) { return i == j + 1       ? 1
                                          : j - i == n - 1 ? 1e-3
                                                           : 0; }},
        {"cyclic", [=](double i, double j) { return i == rest(j + 1, n); }},
        {"several cycles", [=](double i, double j) { return i == rest(j + 5, n); }},
        {"companion", [](double i, double j) { return i == 0 ? noise(j, 1) : i == j + 1; }},
        {"skew", [](double i, double j) { return std::abs(i - j) == 1 ? i - j : 0; }},
        {"Grcar", [](double i, double j) { return i == j + 1 ? -1 : j >= i && j <= i + 3; }},
        {"Frank", [=](double i, double j) { return i > j + 1 ? 0 : n - std::max(i, j); }},
        {"ones", [](double, double) { return 1; }},
        // Every pair is the same, so each step of the substitution divides by nearly zero.
        {"defective pair",
         [=](double i, double j) {
             return i - rest(i, 2) == j - rest(j, 2) ? (j - i) * (i < j ? 4 : 1) : j > i;
         }},
        // Weakly linked exchanges, on which the ordinary shifts stall.
        {"linked pairs",
         [=](double i, double j) {
             const bool is_pair = i != j && i - rest(i, 2) == j - rest(j, 2);
             return is_pair ? 1 : i == rest(j + 1, n) ? 1e-5 : 0;
         }},
        {"graded down",
         [=](double i, double j) { return noise(i, j) * std::pow(least, (i + j) / n / 2); }},
        {"graded up",
         [=](double i, double j) { return noise(i, j) * std::pow(least, 1 - (i + j) / n / 2); }},
        // Balancing spoils its vectors, in LAPACK too.
        {"graded Hessenberg",
         [=](double i, double j) {
             return i > j + 1 ? 0 : noise(i, j) * std::pow(least, 1 - (i + j) / n / 2);
         }},
        // Some eigenvalues are isolated by a permutation, and the rest need scaling.
        {"unbalanced",
         [=](double i, double j) {
             const bool is_isolated = i != j && (rest(j, 9) == 4 || rest(i, 11) == 7);
             return is_isolated ? 0 : noise(i, j) * std::exp2(rest(i, 4) - rest(j, 4));
         }},
    };
}

WatchedBench bench_of(Index n, const Formula& formula) {
    WatchedBench bench(n, n);
    bench.formula = [=](Index i, Index j) {
        return formula(static_cast<double>(i), static_cast<double>(j));
    };
    return bench;
}

template <class T>
class SchurTest : public testing::Test {
protected:
    static constexpr bool kIsSingle = sizeof(Real<T>) == 4;

    static void expect_batch_solved(const WatchedBench& bench) {
        for (const char* routine :
             {"geev_batched_strided", "gees_batched_strided", "trsen_batched_strided"}) {
            const std::string name = named<T>(routine);
            expect_correct(scenario_of(batched_drivers().at(name), name, bench));
        }
    }

    static void expect_solved(const WatchedBench& bench) {
        with_strategy(true, [&] { expect_correct(scenario_of(named<T>("geev"), bench)); });
    }

    // By the strided routine, and sorted by their real parts.
    static std::vector<ComplexDouble> values_of(Index n, const Formula& formula) {
        Operands operands(Layout::exact);
        const DeviceMatrix<T> a = operands.input(*bench_of(n, formula).square<T>());
        const DeviceMatrix<T> w = operands.output(Dense<T>(n, 2));
        const DeviceMatrix<magma_int_t> info = operands.output(Dense<magma_int_t>(1, 1, 99));
        const auto call = [&](auto... values) {
            return gemmlib_Xgeev_batched_strided<T>(MagmaNoVec, MagmaNoVec, n, a.data, a.ld, 0,
                                                    values..., 0, nullptr, 0, 0, nullptr, 0, 0,
                                                    info.data, 1, nullptr);
        };
        if constexpr (kIsComplex<T>) {
            EXPECT_EQ(call(w.data), 0);
        } else {
            EXPECT_EQ(call(w.data, &w(0, 1)), 0);
        }
        EXPECT_EQ(download(info)(0, 0), 0);
        const Dense<T> found = download(w);
        std::vector<ComplexDouble> values(n);
        for (Index i = 0; i < n; ++i)
            values[i] = {real(found(i, 0)), imag(found(i, 0)) + real(found(i, 1))};
        std::ranges::sort(values, {}, &ComplexDouble::re);
        return values;
    }
};
TYPED_TEST_SUITE(SchurTest, Scalars);

TYPED_TEST(SchurTest, HardMembers) {
    for (const Index n : {2, 3, 4, 11, 40}) {
        for (const auto& [kind, formula] : hard_matrices(static_cast<double>(n), this->kIsSingle)) {
            SCOPED_TRACE(kind);
            WatchedBench bench = bench_of(n, formula);
            bench.batch = 2;
            bench.nan_member = n % 2;
            this->expect_batch_solved(bench);
            expect_correct(scenario_of(named<TypeParam>("geev"), bench));
        }
    }
}

TYPED_TEST(SchurTest, HardLargeMatrices) {
    constexpr Index n = 131;
    for (const auto& [kind, formula] : hard_matrices(static_cast<double>(n), this->kIsSingle)) {
        SCOPED_TRACE(kind);
        this->expect_batch_solved(bench_of(n, formula));
    }
}

// Every reflector is nearly the same exchange. LAPACK's values drift by almost three times the
// threshold.
TEST(SchurTestOfDrift, ManySweepsKeepTheSumOfSquaredValues) {
    constexpr Index n = 301;
    for (const auto& [kind, formula] : hard_matrices(n, false)) {
        if (kind == std::string("linked pairs"))
            with_strategy(true,
                          [&] { expect_correct(scenario_of("dgeev", bench_of(n, formula))); });
    }
}

TYPED_TEST(SchurTest, AtTheEdgesOfTheRange) {
    using Limits = std::numeric_limits<Real<TypeParam>>;
    for (const Index n : {9, 130}) {
        for (const int exponent : {Limits::min_exponent - 10, Limits::max_exponent - 7}) {
            WatchedBench bench(n, n);
            bench.exponent = exponent;
            this->expect_batch_solved(bench);
        }
    }
}

// Without balancing these values would have no correct digit.
TYPED_TEST(SchurTest, AScaledSecondDifferenceKeepsItsValues) {
    for (const Index n : {12, 140}) {
        const auto exponent = [](double i) { return 20 * std::fmod(i, 2); };
        const auto values = this->values_of(n, [&](double i, double j) {
            return i == j ? 2 : std::abs(i - j) == 1 ? -std::exp2(exponent(i) - exponent(j)) : 0;
        });
        const double angle = std::numbers::pi / static_cast<double>(n + 1);
        for (double k = 1; const ComplexDouble value : values)
            EXPECT_LT(scaled<TypeParam>(modulus(value - (2 - 2 * std::cos(angle * k++))), 4, n),
                      kThreshold);
    }
}

TYPED_TEST(SchurTest, APermutedTriangleGivesItsDiagonalExactly) {
    for (const Index n : {10, 150}) {
        const auto place = [=](double i) { return std::fmod(7 * i + 3, static_cast<double>(n)); };
        const auto values = this->values_of(n, [&](double i, double j) {
            return i == j ? place(i) : place(i) < place(j) ? 100 * noise(i, j) : 0;
        });
        for (double k = 0; const ComplexDouble value : values) EXPECT_EQ(value, ComplexDouble(k++));
    }
}

// Members that take the card in turn, and members that are too large for a block's shared memory.
TYPED_TEST(SchurTest, AmongLargeMembersOneHasNaN) {
    for (const Index count : {3, on_gpu() ? 300 : 4}) {
        WatchedBench bench(135, 135);
        bench.batch = count;
        bench.nan_member = 1;
        bench.coverage = Coverage::sampled;
        this->expect_batch_solved(bench);
    }
}

TYPED_TEST(SchurTest, SeveralChainsAtOnce) {
    const Index n = settings().block_size ? 45 : on_gpu() ? 3100 : 200;
    WatchedBench bench(n, n);
    bench.coverage = Coverage::sampled;
    this->expect_solved(bench);
}

}  // namespace
}  // namespace gemmlib::test
