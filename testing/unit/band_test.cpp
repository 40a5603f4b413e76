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
