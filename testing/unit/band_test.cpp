// Band and tridiagonal systems that are singular, wide, long or far from dominant.
#include "src/core/settings.hpp"
#include "testing/drivers/batch.hpp"
#include "testing/unit/driver_scenario.hpp"

namespace gemmlib::test {
namespace {

template <class T>
class BandTest : public testing::Test {
protected:
    static void expect_solved(const char* routine, const WatchedBench& bench) {
        const std::string name = named<T>(routine);
        expect_correct(scenario_of(batched_drivers().at(name), name, bench), Layout::exact);
    }
};
TYPED_TEST_SUITE(BandTest, Scalars);

TYPED_TEST(BandTest, OneMemberIsSingularAndOneHasNaN) {
    for (int i = 0; const Index width : {1, 3, 30}) {
        WatchedBench bench(75, 75, 2);
        bench.bandwidths = {width, width};
        bench.batch = 3;
        bench.nan_member = 0;
        bench.zero_column = std::array{0, 74, 40}[i];
        bench.variant.uplo = static_cast<Uplo>(i++ % 2);
        for (const char* routine : {"gbsv_batched", "gbsv_native", "pbsv_batched_strided"})
            this->expect_solved(routine, bench);
    }
}

// Too wide for one block's shared memory, and with small blocks even for a panel's.
TYPED_TEST(BandTest, WideBands) {
    const Index width = settings().block_size ? 190 : 300;
    for (const Op op : {Op::none, Op::adjoint}) {
        WatchedBench bench(width + 45, width + 40, 1);
        bench.bandwidths = {width, op == Op::none ? width : 7};
        bench.coverage = Coverage::sampled;
        bench.variant.op = op;
        bench.variant.uplo = op == Op::none ? Uplo::lower : Uplo::upper;
        for (const char* routine : {"gbtrf_native", "gbtrs_batched", "pbsv_batched_strided"})
            this->expect_solved(routine, bench);
    }
}

TYPED_TEST(BandTest, AtTheEdgesOfTheRange) {
    using Limits = std::numeric_limits<Real<TypeParam>>;
    for (const int exponent : {Limits::min_exponent + 10, Limits::max_exponent - 20}) {
        WatchedBench bench(40, 40);
        bench.bandwidths = {3, 2};
        bench.exponent = exponent;
        for (const char* routine : {"gbsv_batched", "pbsv_batched_strided", "gtsv_batched_strided"})
            this->expect_solved(routine, bench);
    }
}

// Any partition of the first two has singular diagonal blocks.
TYPED_TEST(BandTest, TridiagonalsThatNeedPivoting) {
    const std::array<std::function<double(Index, Index)>, 5> formulas{
        [](Index i, Index j) { return i == j ? 0 : 1; },
        [](Index i, Index j) { return i == j                    ? 0
                                      : std::min(i, j) % 2 == 0 ? 1
                                                                : 1e-3; },
        [](Index i, Index j) { return i == j ? 1e-20 : static_cast<double>(j - i); },
        [](Index i, Index j) { return i == j ? 1.3 : -1; }, nullptr};
    for (const auto& formula : formulas) {
        for (const Index n : {2, 8, 10, 34, 258, 512, 70'002}) {
            WatchedBench bench(n, n, 2);
            bench.formula = formula;
            this->expect_solved("gtsv_batched_strided", bench);
        }
    }
}

// Strictly and weakly dominant, with scaled rows, and dominant but for one row or the first level.
TYPED_TEST(BandTest, TridiagonalsThatMayDoWithoutPivoting) {
    const auto poisson = [](Index i, Index j) { return i == j ? 2.0 : -1.0; };
    const std::array<std::function<double(Index, Index)>, 5> formulas{
        nullptr, poisson,
        [=](Index i, Index j) { return std::ldexp(poisson(i, j), static_cast<int>(i * 7 % 20)); },
        [](Index i, Index j) { return i != j   ? 1
                                      : i == 5 ? 1e-9
                                               : 3; },
        [](Index i, Index j) { return i != j ? 1 : 1.5; }};
    for (int i = 0; const auto& formula : formulas) {
        for (const Index n : {1, 2, 3, 7, 8, 33, 64, 513, 1500, 3001, 6000}) {
            WatchedBench bench(n, n, 1 + i++ % 2);
            bench.version = 2;
            bench.formula = formula;
            if (n == 33) bench.batch = 25 * magma_getdevice_multiprocessor_count();
            this->expect_solved("gtsv_batched_strided", bench);
        }
    }
}

// Its neighbours need no pivoting, whether a team or the levels take it.
TYPED_TEST(BandTest, OneTridiagonalIsSingularAndOneHasNaN) {
    for (const Index n : {40, 3001, 6000}) {
        WatchedBench bench(n, n, 2);
        bench.version = 2;
        bench.batch = 4;
        bench.nan_member = 0;
        bench.zero_column = n / 2 + 1;
        this->expect_solved("gtsv_batched_strided", bench);
    }
}

// Diffusion with these rates between neighbours, and a loss at one place. Returns info, and whether
// B was left alone.
template <Scalar T>
std::pair<magma_int_t, bool> solve_diffusion(magma_int_t n, const std::function<int(Index)>& forth,
                                             const std::function<int(Index)>& back,
                                             bool is_transposed, Index loses_at) {
    const auto rates = [&](const auto& rate) {
        return Dense<T>(n, 1, [&](Index i, Index) { return T(static_cast<Real<T>>(-rate(i))); });
    };
    const DeviceDense<T> below(rates(is_transposed ? forth : back));
    const DeviceDense<T> above(rates(is_transposed ? back : forth));
    const DeviceDense<T> diagonal(rates([&](Index i) {
        return -(i > 0 ? back(i - 1) : 0) - (i < n - 1 ? forth(i) : 0) - (i == loses_at ? 1 : 0);
    }));
    const DeviceDense<T> b(Dense<T>(n, 1, T(1)));
    const DeviceDense<magma_int_t> info(1, 1);
    gemmlib_Xgtsv_batched_strided<T>(n, 1, below.data, 0, diagonal.data, 0, above.data, 0, b.data,
                                     n, 0, info.data, 1, nullptr);
    return {download(info.view())(0, 0), download(b.view())(n - 1, 0) == T(1)};
}

// Without a loss the matrix is singular, and so is a part that is cut off from the loss.
TYPED_TEST(BandTest, ALaplacianWithoutALossIsSingular) {
    using T = TypeParam;
    const auto even = [](Index) { return 1; };
    const auto uneven = [](Index i) { return static_cast<int>(1 + i * i % 11); };
    for (const magma_int_t n : {2, 3, 4, 9, 17, 100, 1025, 5000, 70'001}) {
        SCOPED_TRACE(n);
        const auto cut = [=](Index i) { return i == n / 3 ? 0 : uneven(i); };
        const auto drift = [](Index i) { return static_cast<int>(i % 2 * 2 + 1); };
        const auto other_drift = [=](Index i) { return drift(i + 1); };
        EXPECT_GT(solve_diffusion<T>(n, even, even, false, -1).first, 0);
        EXPECT_EQ(solve_diffusion<T>(n, uneven, uneven, false, -1), std::pair(n, true));
        for (const bool is_transposed : {false, true}) {
            EXPECT_GT(solve_diffusion<T>(n, drift, other_drift, is_transposed, -1).first, 0);
            EXPECT_GT(solve_diffusion<T>(n, cut, cut, false, is_transposed ? 0 : n - 1).first, 0);
        }
        if (n > 1025) continue;
        for (const Index loses_at : std::array<Index, 3>{0, n / 3, n - 1})
            EXPECT_EQ(solve_diffusion<T>(n, uneven, uneven, false, loses_at).first, 0);
    }
}

TYPED_TEST(BandTest, TridiagonalInfoNamesEachZeroColumn) {
    for (Index column = 0; column < 19; ++column) {
        WatchedBench bench(19, 19, column % 2);
        bench.zero_column = column;
        // So many take a kernel for each level.
        if (column % 3 == 0) bench.batch = 25 * magma_getdevice_multiprocessor_count();
        this->expect_solved("gtsv_batched_strided", bench);
    }
}

TEST(BandArguments, BadOnesAreNamed) {
    Operands operands(Layout::padded);
    double* const a = operands.output(Dense<double>(100, 1)).data;
    magma_int_t* const ints = operands.output(Dense<magma_int_t>(10, 1)).data;
    const auto gbsv = [&](magma_int_t kl, magma_int_t ldab, magma_int_t ldb) {
        magma_int_t info = 0;
        magma_dgbsv_native(5, kl, 1, 1, a, ldab, ints, a + 50, ldb, &info);
    };
    expect_bad_argument(2, "kl", [&] { gbsv(-1, 6, 5); }, operands);
    expect_bad_argument(6, "ldda", [&] { gbsv(2, 5, 5); }, operands);
    expect_bad_argument(9, "lddb", [&] { gbsv(2, 6, 4); }, operands);
    expect_bad_argument(
        6, "lddab",
        [&] {
            gemmlib_dpbsv_batched_strided(MagmaLower, 5, 2, 1, a, 2, 0, a + 50, 5, 0, ints, 1,
                                          nullptr);
        },
        operands);
}

}  // namespace
}  // namespace gemmlib::test
