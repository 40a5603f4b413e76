// The eigenvalue and singular value drivers on matrices that break careless ones; drivers_test.cpp
// has the rest.
#include <map>
#include <numbers>

#include "testing/drivers/batch.hpp"
#include "testing/drivers/spectral_checks.hpp"
#include "testing/unit/driver_scenario.hpp"

namespace gemmlib::test {
namespace {

using Formula = std::function<double(Index i, Index j)>;

double wide(Index i) {
    return static_cast<double>(i);
}

// Reductions leave it as it is, so divide and conquer meets exactly this.
Formula two_diagonals(const std::function<double(Index)>& diagonal,
                      const std::function<double(Index)>& off_diagonal, bool is_symmetric) {
    return [=](Index i, Index j) {
        const bool is_beside = j == i + 1 || (is_symmetric && i == j + 1);
        return i == j ? diagonal(i) : is_beside ? off_diagonal(std::min(i, j)) : 0;
    };
}

// H diag(values) H, for a reflector H with no zero entry.
Formula with_spectrum(Index n, const std::function<double(Index)>& value) {
    const auto v = [](Index i) { return std::sin(wide(i * i) + 0.5); };
    double norm = 0;
    double middle = 0;
    for (Index i = 0; i < n; ++i) {
        norm += v(i) * v(i);
        middle += v(i) * value(i) * v(i);
    }
    return [=](Index i, Index j) {
        return (i == j ? value(i) : 0) +
               2 * v(i) * v(j) / norm * (2 * middle / norm - value(i) - value(j));
    };
}

std::map<std::string, Formula> hard_spectra(Index n, double eps, bool is_symmetric) {
    const auto banded = [=](auto diagonal, auto off_diagonal) {
        return two_diagonals(diagonal, off_diagonal, is_symmetric);
    };
    const auto constant = [](double value) { return [=](Index) { return value; }; };
    const auto falling = [=](double to) {
        return [=](Index i) { return std::pow(to, wide(i) / wide(n)); };
    };
    const auto glued = [=](double glue) {
        return banded([](Index i) { return std::abs(wide(i % 21 - 10)); },
                      [=](Index i) { return i % 21 == 20 ? glue : 1; });
    };
    const double least = eps < 1e-10 ? 1e-320 : 1e-44;
    return {
        {"zero", [](Index, Index) { return 0; }},
        {"identity", banded(constant(1), constant(0))},
        {"diagonal", banded([](Index i) { return wide(i * 7 % 11 - 5); }, constant(0))},
        {"rank one", [](Index i, Index j) { return wide((i % 5 + 1) * (j % 5 + 1)); }},
        {"Toeplitz", banded(constant(2), constant(-1))},
        {"zero diagonal",
         banded(constant(0), [=](Index i) { return std::sqrt(wide((i + 1) * (n - 1 - i))); })},
        {"some zeros",
         banded([](Index i) { return wide(i % 4); }, [](Index i) { return wide(i % 7); })},
        {"Wilkinson", banded([=](Index i) { return std::abs(wide(i - n / 2)); }, constant(1))},
        {"glued loosely", glued(std::sqrt(eps))},
        {"glued barely", glued(30 * eps)},
        {"weakly coupled", banded(constant(1), constant(5 * eps))},
        {"graded", banded(falling(eps * eps), falling(eps * eps))},
        {"graded to nothing", banded(falling(least), falling(least))},
        {"graded upwards",
         [=](Index i, Index j) {
             return std::cos(wide(i * j)) * falling(eps)(n - i) * falling(eps)(n - j);
         }},
        {"one large", with_spectrum(n, [=](Index i) { return i == 3 ? 1 : eps; })},
        {"one small", with_spectrum(n, [=](Index i) { return i == 3 ? eps : 1; })},
        {"arithmetic", with_spectrum(n, [=](Index i) { return wide(i) / wide(n); })},
        {"geometric", with_spectrum(n, falling(eps))},
        {"repeated", with_spectrum(n, [](Index i) { return wide(i % 3 - 1); })},
        {"tight clusters",
         with_spectrum(n, [=](Index i) { return wide(i % 4) + 3 * eps * wide(i); })},
    };
}

void expect_solved(const std::string& name, const WatchedBench& bench) {
    with_strategy(true, [&] { expect_correct(scenario_of(name, bench)); });
}

template <class T>
class SpectraTest : public testing::Test {
protected:
    static constexpr double kEps = std::numeric_limits<Real<T>>::epsilon();

    static void on_hard_spectra(const std::string& name, bool is_symmetric) {
        for (const Index n : {15, 67, 150}) {
            for (const auto& [kind, formula] : hard_spectra(n, kEps, is_symmetric)) {
                SCOPED_TRACE(kind);
                WatchedBench bench(n, n);
                bench.formula = formula;
                expect_solved(name, bench);
                bench.jobs = {};
                expect_solved(name, bench);
            }
        }
    }

    // Of the lower triangle, by heevdx.
    static std::vector<Real<T>> values_of(const Formula& formula, Index n, magma_vec_t job,
                                          std::array<Real<T>, 2> bounds) {
        WatchedBench bench(n, n);
        bench.formula = formula;
        const Shared<T> a = bench.symmetric<T>(true);
        std::vector<Real<T>> values(n);
        magma_int_t count = -1;
        with_strategy(true, [&] {
            EXPECT_EQ(WorkArrays<T>().with_lengths([&](auto... work) {
                return info_of(magma_Xevdx<T>, job, MagmaRangeV, MagmaLower, n, a->data, n,
                               bounds[0], bounds[1], 0, 0, &count, values.data(), work...);
            }),
                      0);
        });
        values.resize(count);
        return values;
    }
};
TYPED_TEST_SUITE(SpectraTest, Scalars);

TYPED_TEST(SpectraTest, HardEigenvalues) {
    this->on_hard_spectra(named<TypeParam>("syevd_gpu", "heevd_gpu"), true);
}

TYPED_TEST(SpectraTest, HardSingularValues) {
    this->on_hard_spectra(named<TypeParam>("gesdd"), false);
}

// One leaf, and a few levels of them, beside a member with NaN.
TYPED_TEST(SpectraTest, HardSpectraInBatches) {
    for (const bool is_hermitian : {true, false}) {
        const std::string name = is_hermitian ? named<TypeParam>("syev_batched", "heev_batched")
                                              : named<TypeParam>("gesvd_batched");
        for (const Index n : {15, 45}) {
            for (const auto& [kind, formula] : hard_spectra(n, this->kEps, is_hermitian)) {
                SCOPED_TRACE(kind);
                WatchedBench bench(n, n);
                bench.formula = formula;
                bench.version = 2;
                bench.batch = 2;
                bench.nan_member = n % 2;
                expect_correct(scenario_of(batched_drivers().at(name), name, bench));
            }
        }
    }
}

// Few members take Jacobi's method, and many the QR iteration.
TYPED_TEST(SpectraTest, HardSmallMembersFewAndMany) {
    const std::string name = named<TypeParam>("syev_batched", "heev_batched");
    const Index processors = magma_getdevice_multiprocessor_count();
    for (const auto [n, each] : {std::array<Index, 2>{2, 17}, {3, 17}, {7, 17}, {18, 4}, {32, 3}}) {
        for (int turn = 0; const auto& [kind, formula] : hard_spectra(n, this->kEps, true)) {
            SCOPED_TRACE(kind);
            for (const Index count : {Index{2}, each * processors}) {
                WatchedBench bench(n, n);
                bench.formula = formula;
                bench.version = ++turn % 5 == 0 ? 4 : 2;
                bench.variant.uplo = turn % 3 == 0 ? Uplo::upper : Uplo::lower;
                bench.batch = count;
                bench.nan_member = 1;
                expect_correct(scenario_of(batched_drivers().at(name), name, bench));
            }
        }
    }
}

// The bidiagonal ones are defective, or nearly.
TYPED_TEST(SpectraTest, HardEigenvectorsOfGeneralMatrices) {
    this->on_hard_spectra(named<TypeParam>("geev"), false);
}

TYPED_TEST(SpectraTest, TheEdgesOfTheRange) {
    using Limits = std::numeric_limits<Real<TypeParam>>;
    for (const std::string& name : {named<TypeParam>("syevd", "heevd"), named<TypeParam>("gesvd"),
                                    named<TypeParam>("geev")}) {
        for (const int exponent : {Limits::min_exponent - 10, Limits::max_exponent - 6}) {
            WatchedBench bench(40, 40);
            bench.exponent = exponent;
            expect_solved(name, bench);
        }
    }
}

TYPED_TEST(SpectraTest, TheSecondDifferenceHasItsKnownValues) {
    constexpr Index kOrder = 90;
    const Formula matrix = two_diagonals([](Index) { return 2; }, [](Index) { return -1; }, true);
    for (const magma_vec_t job : {MagmaVec, MagmaNoVec}) {
        const auto values = this->values_of(matrix, kOrder, job, {0, 4});
        ASSERT_EQ(std::ssize(values), kOrder);
        for (Index i = 0; i < kOrder; ++i)
            EXPECT_NEAR(values[i], 2 - 2 * std::cos(std::numbers::pi * wide(i + 1) / (kOrder + 1)),
                        16 * this->kEps);
    }
}

TYPED_TEST(SpectraTest, ARangeOfValuesIsOpenBelowAndClosedAbove) {
    using Values = std::vector<Real<TypeParam>>;
    const Formula matrix = [](Index i, Index j) { return i == j ? -wide(i * 7 % 40 - 20) : 0; };
    for (const magma_vec_t job : {MagmaVec, MagmaNoVec}) {
        EXPECT_EQ(this->values_of(matrix, 40, job, {-2, 1}), (Values{-1, 0, 1}));
        EXPECT_EQ(this->values_of(matrix, 40, job, {20, 50}), Values{});
    }
}

// Every stage of each driver, at a size that the simulator can afford.
TYPED_TEST(SpectraTest, EveryKernel) {
    for (int i = 0;
         const std::string& name : {named<TypeParam>("syevd_gpu", "heevd_gpu"),
                                    named<TypeParam>("gesdd"), named<TypeParam>("geev")}) {
        WatchedBench bench(43, 39 + i++);
        expect_solved(name, bench);
        bench.jobs = {};
        bench.kind = Kind::rank_deficient;
        expect_solved(name, bench);
        bench.jobs = WatchedBench(0, 0).jobs;
        expect_solved(name, bench);
    }
}

// Members that share a warp converge at different times.
TEST(SpectraSizes, MembersTooManyForABlockEach) {
    for (Index n = 1;
         const char* name : {"ssyev_batched", "dsyev_batched", "cheev_batched", "zheev_batched"}) {
        WatchedBench bench(n, n);
        bench.batch = 17 * magma_getdevice_multiprocessor_count() + 1;
        bench.nan_member = 0;
        expect_correct(scenario_of(batched_drivers().at(name), name, bench));
        n = 2 * n + 1;
    }
}

// With the table's own band, and as many blocks as follow each other down it.
TEST(SpectraSizes, AWholeWidthPipeline) {
    WatchedBench bench(135, 135);
    expect_solved("dsyevd_gpu", bench);
    expect_solved("cgesdd", bench);
}

// Rows in global memory, and columns shared among blocks, on any card.
TEST(SpectraSizes, MembersTooLargeForOneBlock) {
    const Index n = on_gpu() ? 700 : 100;
    for (const Index count : {Index{1}, on_gpu() ? Index{19} : 2}) {
        for (const char* name : {"zheev_batched", "dgesvd_batched"}) {
            WatchedBench bench(n, n);
            bench.batch = count;
            expect_correct(scenario_of(batched_drivers().at(name), name, bench));
        }
    }
}

TEST(SpectraSizes, FarFromSquare) {
    for (const auto [m, n] : {std::array<Index, 2>{700, 70}, {45, 400}, {40'000, 5}}) {
        for (const magma_vec_t job : {MagmaSomeVec, MagmaOverwriteVec, MagmaAllVec}) {
            if (job == MagmaAllVec && m > 1000) continue;
            WatchedBench bench(m, n);
            bench.kind = Kind::rank_deficient;
            bench.jobs.u = job;
            expect_solved(m > n ? "dgesdd" : "cgesdd", bench);
        }
    }
}

TEST(SpectraSizes, ManyTilesAndLevels) {
    if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    for (const char* name : {"ssyevd_gpu", "dsyevd", "zheevd_gpu", "chegvd", "dgesdd", "cgesvd"}) {
        WatchedBench bench(2200, 2101);
        bench.coverage = Coverage::sampled;
        expect_correct(scenario_of(name, bench), Layout::unaligned);
    }
}

}  // namespace
}  // namespace gemmlib::test
