// The drivers beside LAPACK on matrices with structure, where rounding errors do not cancel.
#include "testing/drivers/batch.hpp"
#include "testing/drivers/factor_checks.hpp"
#include "testing/unit/driver_scenario.hpp"

namespace gemmlib::test {
namespace {

struct Family {
    const char* name;
    std::function<double(Index, Index)> entry;
};

// The same for every order of the arguments.
double scattered(Index i, Index j) {
    return std::sin(static_cast<double>((i + 3) * (j + 3) % 1009 + i + j));
}

double distance(Index i, Index j) {
    return static_cast<double>(std::abs(i - j));
}

std::vector<Family> families(Index order) {
    const auto n = static_cast<double>(order);
    return {
        {"constant", [](Index, Index) { return 1; }},
        {"complete graph", [=](Index i, Index j) { return i == j ? n - 1 : -1; }},
        {"Laplacian", [](Index i, Index j) { return i == j                ? 2
                                                    : distance(i, j) == 1 ? -1
                                                                          : 0; }},
        {"kernel",
         [=](Index i, Index j) { return std::exp(-std::pow(3 * distance(i, j) / n, 2)); }},
        {"repeated rows", [](Index i, Index j) { return scattered(i / 2, j / 2); }},
        {"one huge column",
         [](Index i, Index j) { return scattered(i, j) * (j == 2 ? 0x1p40 : 1); }},
    };
}

enum class By { gemmlib, lapack };

double error_of(By solver, const std::string& name, WatchedBench bench) {
    Operands operands(Layout::exact);
    bench.operands = &operands;
    const DriverCase made = drivers().at(name).make(bench);
    return made.error(solver == By::lapack ? made.lapack() : made.run(OwnedQueue()));
}

// The allowance is in units of n eps.
void beside_lapack(const std::string& name, double allowance) {
    for (const Index n : on_gpu() ? std::vector<Index>{350, 650} : std::vector<Index>{200}) {
        for (const auto& [family, entry] : families(n)) {
            WatchedBench bench(n, n);
            bench.formula = entry;
            const double lapacks = error_of(By::lapack, name, bench);
            with_strategy(true, [&] {
                EXPECT_LE(error_of(By::gemmlib, name, bench),
                          std::min(kThreshold, 2 * lapacks + allowance))
                    << family << " of order " << n << ", where LAPACK has " << lapacks;
            });
        }
    }
}

const bool added = [] {
    const auto add = [](const std::string& name, double allowance) {
        add_test("BesideLapack", name.c_str(), [=] { beside_lapack(name, allowance); });
    };
    for_each_scalar([&]<class T>(T) {
        for (const std::string& name :
             {named<T>("getrf"), named<T>("potrf"), named<T>("geqrf"), named<T>("geqp3"),
              named<T>("orgqr", "ungqr"), named<T>("sytrf", "hetrf")})
            add(name, 0.5);
        // The two-stage reductions pass over each vector several times more than LAPACK.
        for (const std::string& name : {named<T>("syevd", "heevd"), named<T>("gesdd")})
            add(name, 5);
    });
    return true;
}();

template <class T>
class StructuredDrivers : public testing::Test {};
TYPED_TEST_SUITE(StructuredDrivers, Scalars);

// The identity, which ends in the singular block root^2 * [1 1; 1 1].
template <Scalar T>
Dense<T> ending_in_a_square(Index n, int root) {
    return {n, n, [=](Index i, Index j) {
                return convert<T>(std::min(i, j) >= n - 2 ? root * root : i == j ? 1.0 : 0.0);
            }};
}

TYPED_TEST(StructuredDrivers, APivotThatIsAPerfectSquareHasItsExactRootAndQuotients) {
    using T = TypeParam;
    for (const Index n : {2, 12, 33, 129, 193, 300}) {
        for (const int root : {3, 7, 41, 47, 55, 4095}) {
            const auto expect_exact = [&](const DeviceDense<T>& a, magma_int_t info) {
                const Dense<T> factor = download(a.view());
                EXPECT_EQ(info, n) << root;
                EXPECT_TRUE(factor(n - 2, n - 2) == T(root) && factor(n - 1, n - 2) == T(root))
                    << "order " << n << ", root " << root;
            };
            with_strategy(true, [&] {
                const DeviceDense<T> a(ending_in_a_square<T>(n, root));
                expect_exact(a, info_of(magma_Xpotrf_gpu<T>, MagmaLower, n, a.data, a.ld));
            });
            const DeviceDense<T> a(ending_in_a_square<T>(n, root));
            const DeviceDense<magma_int_t> info(1, 1);
            gemmlib_Xpotrf_batched_strided<T>(MagmaLower, n, a.data, a.ld, 0, info.data, 1,
                                              nullptr);
            expect_exact(a, download(info.view())(0, 0));
        }
    }
}

// A reflector's norm times a later column's would overflow, though the result does not.
TYPED_TEST(StructuredDrivers, QrTakesColumnsNearTheEndOfTheRange) {
    using T = TypeParam;
    const int most = std::numeric_limits<Real<T>>::max_exponent;
    for (const auto [first, second] :
         {std::array{15, most - 14}, {most - 14, 15}, {14 - most, 0}}) {
        for (const Index n : {Index{7}, Index{30}, on_gpu() ? Index{700} : Index{90}}) {
            WatchedBench bench(n, n);
            bench.batch = 2;
            bench.formula = [=, first = first, second = second](Index i, Index j) {
                const double unit = scattered(i, j) / std::sqrt(static_cast<double>(n));
                return std::ldexp(unit, j == 0 ? first : j == 1 ? second : 0);
            };
            with_strategy(true, [&] { expect_correct(scenario_of(named<T>("geqrf_gpu"), bench)); });
            const std::string batched = named<T>("geqrf_batched");
            expect_correct(scenario_of(batched_drivers().at(batched), batched, bench));
        }
    }
}

// In units of the roundoff. A reflector is unitary if |tau|^2 |v|^2 = 2 Re tau.
template <Scalar T>
double worst_reflector(const Dense<T>& factors, const std::vector<T>& tau) {
    const auto square = [](T x) { return 1.0L * real(x) * real(x) + 1.0L * imag(x) * imag(x); };
    double worst = 0;
    for (Index j = 0; j < factors.cols; ++j) {
        long double squares = 1;
        for (Index i = j + 1; i < factors.rows; ++i) squares += square(factors(i, j));
        const auto excess = static_cast<double>(square(tau[j]) * squares - 2 * real(tau[j]));
        worst = worse(worst, std::abs(excess) / kUnitRoundoff<T>);
    }
    return worst;
}

// These take one pass with the Gram matrix, two, or none. LAPACK's residuals allow as many
// roundings as there are rows, which would hide the loss that either of the first might have.
TYPED_TEST(StructuredDrivers, TallQrOfNearlyDependentColumnsHasUnitaryReflectors) {
    using T = TypeParam;
    const std::string name = named<T>("geqrf");
    for (int i = 0; const double condition : {2.0, 5.0, 30.0, 150.0, 1e3, 1e5, 1e6, 1e8}) {
        const magma_int_t m = on_gpu() ? std::array{9000, 21'067, 40'000}[i % 3] : 1100;
        const magma_int_t n = std::array{16, 30, 11, 32, 23}[i++ % 5];
        const DeviceDense<T> a(generate<T>(Kind::conditioned, m, n, 3, condition));
        std::vector<T> tau(n);
        WatchedBench bench(m, n);
        bench.kind = Kind::conditioned;
        bench.condition = condition;
        bench.coverage = Coverage::sampled;
        with_strategy(true, [&] {
            ASSERT_EQ(info_of(magma_Xgeqrf2_gpu<T>, m, n, a.data, a.ld, tau.data()), 0);
            EXPECT_LT(worst_reflector(download(a.view()), tau), 40) << condition;
            EXPECT_LT(error_of(By::gemmlib, name, bench),
                      2 * error_of(By::lapack, name, bench) + 20.0 / m)
                << condition;
        });
    }
}

TEST(BatchedLu, AnInfiniteEntrySpoilsOnlyWhatItSpoilsInLapack) {
    for (const magma_int_t n : {4, 8, 16, 24, 32, 40}) {
        Dense<double> a = generate<double>(Kind::uniform, n, n, 3);
        for (Index i = 0; i < n; ++i) a(i, i) += n;
        a(n / 2, n - 1) = HUGE_VAL;
        const DeviceDense<double> lu(a);
        const DeviceDense<magma_int_t> integers(n + 1, 1);
        gemmlib_dgetrf_batched_strided(n, n, lu.data, n, 0, integers.data, 0, integers.data + n, 1,
                                       nullptr);
        const Dense<double> ours = download(lu.view());
        std::vector<magma_int_t> pivots(n);
        kLapackGetrf<double>(LAPACK_COL_MAJOR, n, n, a.data, n, pivots.data());
        for (Index i = 0; i < n / 2; ++i) EXPECT_NEAR(ours(i, n - 1), a(i, n - 1), 1e-13) << n;
    }
}

// With A + ihE and a real b, Im x / h is a derivative, which must not drown in Re x's rounding.
template <Scalar T>
void expect_a_right_complex_step(Index n) {
    using R = Real<T>;
    constexpr auto kStep = static_cast<R>(1e-20);
    Dense<T> a = generate<T>(Kind::normal, n, n, 5);
    for_each_index(n, n, [&](Index i, Index j) {
        a(i, j) = make_scalar<T>(real(a(i, j)), kStep * imag(a(i, j)));
    });
    const DeviceDense<T> lu(a);
    const DeviceDense<T> solution(Dense<T>(n, 1, T(1)));
    std::vector<magma_int_t> pivots(n);
    ASSERT_EQ(info_of(magma_Xgesv_gpu<T>, n, 1, lu.data, n, pivots.data(), solution.data, n), 0);
    const Dense<T> x = download(solution.view());
    const Dense<double> residual(n, 1);
    double size = 0;
    for (Index j = 0; j < n; ++j) {
        for (Index i = 0; i < n; ++i) {
            const double first = double{real(a(i, j))} * imag(x(j, 0));
            const double second = double{imag(a(i, j))} * real(x(j, 0));
            residual(i, 0) += first + second;
            size += std::abs(first) + std::abs(second);
        }
    }
    EXPECT_LT(one_norm<double>(residual.view()), 100 * kUnitRoundoff<T> * size);
}

TEST(ComplexStep, TheImaginaryPartOfASolutionIsRightOnItsOwn) {
    with_strategy(true, [] {
        expect_a_right_complex_step<ComplexFloat>(on_gpu() ? 4096 : 150);
        expect_a_right_complex_step<ComplexDouble>(on_gpu() ? 8192 : 150);
    });
}

// On radial basis functions of length 1/2, at scattered points of the unit square.
template <Scalar T>
void expect_no_more_jitter_than_lapack(Index n) {
    const Dense<double> points = generate<double>(Kind::positive, n, 2, 7);
    const Dense<T> kernel(n, n, [&](Index i, Index j) {
        const double apart = std::hypot(points(i, 0) - points(j, 0), points(i, 1) - points(j, 1));
        return static_cast<T>(std::exp(-2 * apart * apart));
    });
    const auto with = [&](double jitter) {
        Dense<T> a(kernel);
        for (Index i = 0; i < n; ++i) a(i, i) += static_cast<T>(jitter);
        return a;
    };
    double jitter = 32 * kUnitRoundoff<T>;
    while (kLapackPotrf<T>(LAPACK_COL_MAJOR, 'L', n, with(jitter).data, n) != 0) jitter *= 1.2;
    const DeviceDense<T> a(with(1.5 * jitter));
    EXPECT_EQ(info_of(magma_Xpotrf_gpu<T>, MagmaLower, n, a.data, n), 0) << jitter;
}

TEST(KernelMatrices, CholeskyNeedsLittleMoreJitterThanLapack) {
    with_strategy(true, [] {
        expect_no_more_jitter_than_lapack<float>(on_gpu() ? 3000 : 800);
        expect_no_more_jitter_than_lapack<double>(on_gpu() ? 3000 : 800);
    });
}

}  // namespace
}  // namespace gemmlib::test
