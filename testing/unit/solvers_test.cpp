// What is particular to Cholesky, QR, the indefinite solvers and the mixed-precision ones;
// drivers_test.cpp has the rest.
#include "testing/drivers/householder.hpp"
#include "testing/unit/driver_scenario.hpp"

namespace gemmlib::test {
namespace {

template <class T>
class CholeskyTest : public testing::Test {};
template <class T>
class QrTest : public testing::Test {};
template <class T>
class IndefiniteTest : public testing::Test {};
TYPED_TEST_SUITE(CholeskyTest, Scalars);
TYPED_TEST_SUITE(QrTest, Scalars);
TYPED_TEST_SUITE(IndefiniteTest, Scalars);

TYPED_TEST(CholeskyTest, InfoIsTheFirstMinorThatIsNegativeOrNaN) {
    using T = TypeParam;
    with_each_strategy([] {
        for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
            for (const auto [row, col] : {std::array<Index, 2>{0, 0}, {70, 70}, {83, 5}}) {
                const Shared<T> a = WatchedBench(0, 90).definite<T>();
                (*a)(row, col) = (*a)(col, row) = row == 70 ? T(-1) : kNaN<T>;
                (*a)(89, 89) = -1;
                const DeviceDense<T> factor(*a);
                EXPECT_EQ(info_of(magma_Xpotrf_gpu<T>, uplo, 90, factor.data, 90), row + 1);
            }
        }
    });
}

TYPED_TEST(CholeskyTest, AHybridOneNeverDividesByItsZeroPivot) {
    using T = TypeParam;
    constexpr Index kOrder = 600;
    const Dense<T> a(kOrder, kOrder, [](Index i, Index j) { return T(i == j && i != 3 ? 1 : 0); });
    with_strategy(false, [&] {
        for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
            const DeviceDense<T> factor(a);
            EXPECT_EQ(info_of(magma_Xpotrf_gpu<T>, uplo, kOrder, factor.data, kOrder), 4);
            EXPECT_EQ(download(factor.view())(kOrder - 1, kOrder - 1), T(1));
        }
    });
}

TYPED_TEST(CholeskyTest, AnInfinitePivotIsPositive) {
    using T = TypeParam;
    constexpr auto kInfinity = std::numeric_limits<Real<T>>::infinity();
    const Shared<T> a = WatchedBench(0, 90).definite<T>();
    (*a)(70, 70) = kInfinity;
    with_each_strategy([&] {
        const DeviceDense<T> factor(*a);
        EXPECT_EQ(info_of(magma_Xpotrf_gpu<T>, MagmaLower, 90, factor.data, 90), 0);
        EXPECT_EQ(real(download(factor.view())(70, 70)), kInfinity);
    });
}

// Their squares underflow or overflow, and the columns differ too much for one scale.
TYPED_TEST(QrTest, ColumnsAtBothEndsOfTheRange) {
    using T = TypeParam;
    using Limits = std::numeric_limits<Real<T>>;
    const std::array<Real<T>, 4> scales{Limits::max() / 256, Limits::min() * 256, 1,
                                        Limits::min() * 4};
    const Dense<T> a = generate<T>(Kind::uniform, 150, 12, 1);
    const Dense<T> scaled_a(150, 12, [&](Index i, Index j) { return a(i, j) * scales[j % 4]; });
    with_each_strategy([&] {
        const DeviceDense<T> qr(scaled_a);
        std::vector<T> tau(12);
        EXPECT_EQ(info_of(magma_Xgeqrf2_gpu<T>, 150, 12, qr.data, 150, tau.data()), 0);
        const Dense<T> factors = download(qr.view());
        for_each_index(12, 12, [&](Index i, Index j) {
            factors(i, j) = factors(i, j) / (i <= j ? scales[j % 4] : 1);
        });
        EXPECT_LT(qr_residual(a, factors, tau.data(), Coverage::whole), kThreshold);
    });
}

TYPED_TEST(QrTest, NaNReachesR) {
    using T = TypeParam;
    with_each_strategy([] {
        const Dense<T> a = generate<T>(Kind::uniform, 60, 40, 1);
        a(50, 3) = kNaN<T>;
        std::vector<T> tau(40);
        std::vector<magma_int_t> jpvt(40);
        const DeviceDense<T> qr(a);
        info_of(magma_Xgeqrf2_gpu<T>, 60, 40, qr.data, 60, tau.data());
        EXPECT_TRUE(std::isnan(real(download(qr.view())(3, 3))));
        const DeviceDense<T> pivoted(a);
        const DeviceDense<T> device_tau(40, 1);
        with_expert_work([&](magma_int_t* host_bytes, magma_int_t* device_bytes) {
            magma_int_t info = 0;
            return magma_Xgeqp3_expert_gpu_work<T>(60, 40, pivoted.data, 60, jpvt.data(),
                                                   device_tau.data, nullptr, host_bytes, nullptr,
                                                   device_bytes, &info, nullptr);
        });
        EXPECT_TRUE(std::isnan(real(download(pivoted.view())(39, 39))));
    });
}

// One such leaf or several, which Householder steps take over if the columns are near dependent.
TYPED_TEST(QrTest, TallLeavesWiderThanTheRegisters) {
    using T = TypeParam;
    const Index width = sizeof(T) < 16 ? 32 : 16;
    for (const auto& [kind, rows, cols] :
         {std::tuple<Kind, Index, Index>{Kind::uniform, 20'000, width - 3},
          {Kind::log_normal, 20'000, width - 3},
          {Kind::rank_deficient, 20'000, width - 3},
          {Kind::rank_deficient, 32'768, width},
          {Kind::rank_deficient, 8193, width},
          {Kind::rank_deficient, 16'401, 2 * width + 1}}) {
        const Dense<T> a = generate<T>(kind, rows, cols, 1);
        const DeviceDense<T> qr(a);
        std::vector<T> tau(cols);
        EXPECT_EQ(info_of(magma_Xgeqrf2_gpu<T>, rows, cols, qr.data, rows, tau.data()), 0);
        EXPECT_LT(qr_residual(a, download(qr.view()), tau.data(), Coverage::whole) *
                      static_cast<double>(rows) / static_cast<double>(cols),
                  kThreshold);
    }
}

// The residuals are scaled by the 20 columns, not by the rows, which would hide a loss.
TYPED_TEST(QrTest, TallPanelsAreStableAtAnyCondition) {
    using T = TypeParam;
    constexpr Index kRows = 33'000;
    const Dense<T> random = generate<T>(Kind::uniform, kRows, 20, 1);
    for (const double condition : {1.0, 1e3, 1e6, 1e12, 1e20, HUGE_VAL}) {
        const Dense<T> a(kRows, 20);
        if (std::isfinite(condition)) {
            host::gemm(1, random.view(),
                       generate<T>(Kind::conditioned, 20, 20, 1, condition).view(), 0, a.view());
        } else {
            for_each_index(kRows, 20,
                           [&](Index i, Index j) { a(i, j) = j == 7 ? T(0) : random(i, j % 3); });
        }
        with_strategy(true, [&] {
            const DeviceDense<T> qr(a);
            std::vector<T> tau(20);
            EXPECT_EQ(info_of(magma_Xgeqrf2_gpu<T>, kRows, 20, qr.data, kRows, tau.data()), 0);
            EXPECT_LT(qr_residual(a, download(qr.view()), tau.data(), Coverage::whole) * kRows / 20,
                      kThreshold)
                << condition;
        });
    }
}

TYPED_TEST(QrTest, FixedColumnsGoFirstAndTheRestAreLapacks) {
    using T = TypeParam;
    const Dense<T> a = generate<T>(Kind::conditioned, 60, 50, 1, 1e4);
    std::vector<magma_int_t> expected(50);
    expected[7] = expected[31] = 1;
    std::vector<magma_int_t> jpvt = expected;
    std::vector<T> tau(50);
    const Dense<T> theirs(a);
    Typed{for_type<T>(LAPACKE_sgeqp3, LAPACKE_dgeqp3, LAPACKE_cgeqp3, LAPACKE_zgeqp3)}(
        LAPACK_COL_MAJOR, 60, 50, theirs.data, 60, expected.data(), tau.data());
    const DeviceDense<T> qr(a);
    const DeviceDense<T> device_tau(50, 1);
    magma_int_t none = 0;
    magma_int_t info = 0;
    magma_Xgeqp3_expert_gpu_work<T>(60, 50, qr.data, 60, jpvt.data(), device_tau.data, nullptr,
                                    &none, nullptr, &none, &info, nullptr);
    EXPECT_EQ(jpvt, expected);
    EXPECT_LT(relative_difference(download(qr.view()), theirs, 60), 1e4);
}

// Only B is near an end of the range, where its sums would overflow or lose their digits.
TYPED_TEST(QrTest, LeastSquaresScalesAnExtremeB) {
    using T = TypeParam;
    using Limits = std::numeric_limits<Real<T>>;
    for (const Index rows : {300, 3000, 40'000}) {
        for (const Real<T> size : {Limits::max() / 8, Limits::min()}) {
            const auto entry = [](Index i, Index j) { return T(j == 0 || i % 2 == 0 ? 1 : -1); };
            const DeviceDense<T> a(Dense<T>(rows, 2, entry));
            const DeviceDense<T> b(
                Dense<T>(rows, 1, [&](Index i, Index) { return (T(3) + entry(i, 1)) * size; }));
            std::vector<T> work(rows * 256);
            EXPECT_EQ(info_of(magma_Xgels_gpu<T>, MagmaNoTrans, rows, 2, 1, a.data, a.ld, b.data,
                              b.ld, work.data(), std::ssize(work)),
                      0);
            const Dense<T> x = download(b.row_block({0, 2}));
            EXPECT_LT(modulus(x(0, 0) * (1 / size) - T(3)) + modulus(x(1, 0) * (1 / size) - T(1)),
                      kThreshold * std::sqrt(rows) * Limits::epsilon())
                << rows << " rows of " << size;
        }
    }
}

TYPED_TEST(QrTest, AQueryRoundsUpAndAShortArrayIsRefused) {
    using T = TypeParam;
    constexpr magma_int_t kColumns = (1 << 24) + 1;
    T work = 0;
    EXPECT_EQ(info_of(magma_Xgeqrf<T>, 5, kColumns, nullptr, 5, nullptr, &work, -1), 0);
    EXPECT_GE(static_cast<Index>(real(work)), kColumns);
    std::array<T, 16> a{};
    expect_bad_argument(7, "lwork",
                        [&] { info_of(magma_Xgeqrf<T>, 4, 4, a.data(), 4, a.data(), &work, 3); });
    expect_bad_argument(8, "ldb", [&] {
        info_of(magma_Xgels<T>, MagmaNoTrans, 2, 4, 1, a.data(), 2, a.data(), 2, &work, 1);
    });
    expect_bad_argument(3, "k", [&] {
        info_of(either<kIsComplex<T>>(magma_Xorgqr2<T>, magma_Xungqr2<T>), 4, 2, 3, a.data(), 4,
                a.data());
    });
}

// A = [H C^H; C 0] with a definite H has as many negative eigenvalues as C has rows. Whole numbers
// give equal candidates.
TYPED_TEST(IndefiniteTest, PivotsAreLapacksAndTheInertiaIsRight) {
    using T = TypeParam;
    constexpr Index kOrder = 300;
    constexpr int kConstraints = 110;
    const Shared<T> a = WatchedBench(0, kOrder).symmetric<T>(true);
    const auto is_constraint = [](Index i) { return i % 2 == 0 && i < 2 * kConstraints; };
    for_each_index(kOrder, kOrder, [&](Index i, Index j) {
        if (is_constraint(i) == is_constraint(j))
            (*a)(i, j) = i == j && !is_constraint(i) ? T(0.25) : T(0);
    });
    (*a)(5, 0) = (*a)(0, 5) = (*a)(9, 0) = (*a)(0, 9) = 3;
    (*a)(kOrder - 1, 4) = (*a)(4, kOrder - 1) = (*a)(kOrder - 1, 8) = (*a)(8, kOrder - 1) = 3;
    for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
        const Dense<T> theirs(*a);
        const Dense<magma_int_t> expected(kOrder, 1);
        lapack_hetrf<T>(uplo == MagmaLower ? 'L' : 'U', kOrder, theirs.data, kOrder, expected.data);
        const DeviceDense<T> factors(*a);
        const Dense<magma_int_t> ipiv(kOrder, 1);
        EXPECT_EQ(info_of(either<kIsComplex<T>>(magma_Xsytrf_gpu<T>, magma_Xhetrf_gpu<T>), uplo,
                          kOrder, factors.data, kOrder, ipiv.data),
                  0);
        // In single precision, rounding may turn a close call later on.
        const Range compared = sizeof(Real<T>) == 8 ? Range{0, kOrder}
                               : uplo == MagmaLower ? Range{0, 40}
                                                    : Range{kOrder - 40, kOrder};
        EXPECT_TRUE(std::equal(ipiv.data + compared.begin, ipiv.data + compared.end,
                               expected.data + compared.begin));

        const DeviceDense<magma_int_t> pivots(ipiv);
        const DeviceDense<int> counts(3, 1);
        either<kIsComplex<T>>(magmablas_Xsiinertia<T>, magmablas_Xheinertia<T>)(
            uplo, kOrder, factors.data, kOrder, pivots.data, counts.data, nullptr);
        const Dense<int> found = download(counts.view());
        EXPECT_EQ((std::array{found(0, 0), found(1, 0), found(2, 0)}),
                  (std::array<int, 3>{kOrder - kConstraints, kConstraints, 0}));
    }
}

template <Scalar T>
Scenario counting_signs(Index n) {
    return [=](Operands& operands) {
        const auto a = operands.input(Dense<T>(n, n, [](Index i, Index j) {
            return i == j ? T(static_cast<Real<T>>(i % 4 - 1)) : kNaN<T>;
        }));
        const auto counts = operands.output(Dense<int>(3, 1, 9));
        return Invocation{[=](magma_queue_t queue) {
                              magmablas_Xdiinertia<T>(n, a.data, a.ld, counts.data, queue);
                          },
                          [=] {
                              const Dense<int> found = download(counts);
                              EXPECT_EQ(
                                  (std::array<Index, 3>{found(0, 0), found(1, 0), found(2, 0)}),
                                  (std::array{n / 2, n / 4, n / 4}));
                          }};
    };
}

const bool added = add_contracts("diinertia", Timing::asynchronous,
                                 []<class T>(T) { return counting_signs<T>(300); });

TYPED_TEST(IndefiniteTest, EmptyNaNAndBadPivots) {
    using T = TypeParam;
    expect_correct(counting_signs<T>(0));
    const Shared<T> a = WatchedBench(0, 40).symmetric<T>(true);
    (*a)(30, 3) = kNaN<T>;
    const DeviceDense<T> factors(*a);
    std::vector<magma_int_t> ipiv(40);
    EXPECT_GT(info_of(either<kIsComplex<T>>(magma_Xsytrf_gpu<T>, magma_Xhetrf_gpu<T>), MagmaLower,
                      40, factors.data, 40, ipiv.data()),
              0);
    for (const auto& bad : {std::array{1, 0, 3}, {1, 2, -3}, {-2, -3, 3}, {4, 2, 3}, {1, 1, 3}}) {
        magma_int_t info = 0;
        std::ranges::copy(bad, ipiv.begin());
        expect_bad_argument(6, "ipiv", [&] {
            either<kIsComplex<T>>(magma_Xsytrs_gpu<T>, magma_Xhetrs_gpu<T>)(
                MagmaLower, 3, 1, factors.data, 40, ipiv.data(), factors.data + 120, 40, &info,
                nullptr);
        });
    }
}

// Returns iter, having checked X and dipiv.
magma_int_t refinement_steps(const Dense<double>& a, bool is_definite) {
    const Index n = a.rows;
    const Dense<double> b = generate<double>(Kind::uniform, n, 2, 2);
    const DeviceDense<double> da(a);
    const DeviceDense<double> db(b);
    const DeviceDense<double> x(n, 2);
    const DeviceDense<double> residuals(n, 2);
    const DeviceDense<float> singles(n, n + 2);
    const DeviceDense<magma_int_t> moved_to(n, 1);
    std::vector<magma_int_t> ipiv(n);
    magma_int_t steps = 99;
    EXPECT_EQ(is_definite ? info_of(Typed{magma_dsposv_gpu}, MagmaUpper, n, 2, da.data, n, db.data,
                                    n, x.data, n, residuals.data, singles.data, &steps)
                          : info_of(Typed{magma_dsgesv_gpu}, MagmaNoTrans, n, 2, da.data, n,
                                    ipiv.data(), moved_to.data, db.data, n, x.data, n,
                                    residuals.data, singles.data, &steps),
              0);
    EXPECT_LT(solve_residual<double>(a.view(), download(x.view()), b), 1);
    if (is_definite) return steps;
    const Dense<magma_int_t> rows = download(moved_to.view());
    const Dense<double> numbers(n, 1, [](Index i, Index) { return static_cast<double>(i); });
    host::swap_rows({ipiv.data(), {0, n}}, numbers.view());
    for (Index i = 0; i < n; ++i) EXPECT_EQ(numbers(rows(i, 0) - 1, 0), i);
    return steps;
}

TEST(MixedTest, IterSaysHowItEnded) {
    for (const bool is_definite : {false, true}) {
        const auto conditioned = [&](double condition) {
            return is_definite ? generate_definite<double>(60, 1, condition)
                               : generate<double>(Kind::conditioned, 60, 60, 1, condition);
        };
        const magma_int_t steps = refinement_steps(conditioned(100), is_definite);
        EXPECT_TRUE(steps >= 1 && steps <= 4) << steps;
        const Dense<double> huge = conditioned(100);
        huge(9, 9) = 1e39;
        EXPECT_EQ(refinement_steps(huge, is_definite), -2);
        const Dense<double> singular_in_single(
            2, 2, [](Index i, Index j) { return i + j == 2 ? 1 + 1e-10 : 1; });
        EXPECT_EQ(refinement_steps(singular_in_single, is_definite), -3);
    }
    EXPECT_EQ(refinement_steps(generate<double>(Kind::conditioned, 60, 60, 1, 1e9), false), -31);
}

// LAPACK's bound has no slack for another rounding of the residual.
TEST(MixedTest, ATinySystemMeetsItsBoundAsGemmMeasuresIt) {
    constexpr Index kOrder = 2;
    const auto largest_row = [](const Dense<double>& m) {
        std::array<double, kOrder> sums{};
        for (Index i = 0; i < kOrder * m.cols; ++i)
            sums[i % kOrder] += std::abs(m(i % kOrder, i / kOrder));
        return std::ranges::max(sums);
    };
    for (int seed = 0; seed < 300; ++seed) {
        const Dense<double> a = generate<double>(Kind::conditioned, kOrder, kOrder, seed, 2);
        const DeviceDense<double> da(a);
        const DeviceDense<double> b(generate<double>(Kind::uniform, kOrder, 1, seed));
        const DeviceDense<double> x(kOrder, 1);
        const DeviceDense<double> residuals(kOrder, 1);
        const DeviceDense<float> singles(kOrder, kOrder + 1);
        const DeviceDense<magma_int_t> moved_to(kOrder, 1);
        std::array<magma_int_t, kOrder> ipiv{};
        magma_int_t steps = 0;
        ASSERT_EQ(info_of(Typed{magma_dsgesv_gpu}, MagmaNoTrans, kOrder, 1, da.data, kOrder,
                          ipiv.data(), moved_to.data, b.data, kOrder, x.data, kOrder,
                          residuals.data, singles.data, &steps),
                  0);
        if (steps < 0) continue;
        magmablas_dgemm(MagmaNoTrans, MagmaNoTrans, kOrder, 1, kOrder, -1, da.data, kOrder, x.data,
                        kOrder, 1, b.data, kOrder, nullptr);
        EXPECT_LE(largest_row(download(b.view())),
                  largest_row(a) * std::sqrt(kOrder) * 0x1p-53 * largest_row(download(x.view())))
            << seed;
    }
}

// A = U U^T + shift P, where P is the identity or its mirror image, is made and solved on the
// device.
TEST(HugeDrivers, PastTwoToThe31Entries) {
    if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    constexpr magma_int_t kOrder = 46'400;
    constexpr float kShift = 20'000;
    const Dense<float> u = generate<float>(Kind::uniform, kOrder, 8, 1);
    const Dense<float> b = generate<float>(Kind::uniform, kOrder, 1, 2);
    const DeviceDense<float> du(u);
    const DeviceDense<float> ones(Dense<float>(kOrder, 1, 1.0F));
    const DeviceDense<float> a(kOrder, kOrder);
    for (const bool is_lu : {true, false}) {
        magmablas_sgemm(MagmaNoTrans, MagmaTrans, kOrder, kOrder, 8, 1, du.data, kOrder, du.data,
                        kOrder, 0, a.data, kOrder, nullptr);
        magma_saxpy(kOrder, kShift, ones.data, 1, a.data + (is_lu ? kOrder - 1 : 0),
                    is_lu ? kOrder - 1 : kOrder + 1, nullptr);
        const DeviceDense<float> dx(b);
        std::vector<magma_int_t> ipiv(kOrder);
        EXPECT_EQ(
            is_lu
                ? info_of(magma_sgesv_gpu, kOrder, 1, a.data, kOrder, ipiv.data(), dx.data, kOrder)
                : info_of(magma_sposv_gpu, MagmaLower, kOrder, 1, a.data, kOrder, dx.data, kOrder),
            0);
        const Dense<float> x = download(dx.view());
        const Dense<float> product(
            kOrder, 1, [&](Index i, Index) { return kShift * x(is_lu ? kOrder - 1 - i : i, 0); });
        const Dense<float> half(8, 1);
        host::gemm(1, {u.view(), Op::transpose}, x.view(), 0, half.view());
        host::gemm(1, u.view(), half.view(), 1, product.view());
        // A is well conditioned, so the root of its order is scale enough.
        EXPECT_LT(relative_difference(product, b, 215), kThreshold) << is_lu;
    }
}

}  // namespace
}  // namespace gemmlib::test
