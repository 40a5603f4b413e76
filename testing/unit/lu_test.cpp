// run_tests repeats these with the CPU crossover at zero and small blocks, so that they reach the
// hybrid algorithm too.
#include <random>

#include "testing/support/residuals.hpp"
#include "testing/unit/contract.hpp"

namespace gemmlib::test {
namespace {

template <class T>
class LuTest : public testing::Test {};
TYPED_TEST_SUITE(LuTest, Scalars);

// The textbook elimination, with Netlib's pivot rule. Returns info.
template <Scalar T>
magma_int_t eliminate(const Dense<T>& a, std::vector<magma_int_t>& ipiv) {
    magma_int_t info = 0;
    for (Index j = 0; j < std::min(a.rows, a.cols); ++j) {
        Index pivot = j;
        for (Index i = j; i < a.rows; ++i) pivot = abs1(a(i, j)) > abs1(a(pivot, j)) ? i : pivot;
        ipiv.push_back(static_cast<magma_int_t>(pivot + 1));
        for (Index p = 0; p < a.cols; ++p) std::swap(a(j, p), a(pivot, p));
        if (a(j, j) == T(0) && info == 0) info = static_cast<magma_int_t>(j + 1);
        for (Index i = j + 1; i < a.rows && a(j, j) != T(0); ++i) {
            a(i, j) = a(i, j) / a(j, j);
            for (Index p = j + 1; p < a.cols; ++p) a(i, p) -= a(i, j) * a(j, p);
        }
    }
    return info;
}

template <Memory kMemory, Scalar T>
Scenario factoring(const Dense<T>& a, magma_int_t expected_info = 0) {
    return [=](Operands& operands) {
        const auto lu = operands.output<kMemory>(a);
        const auto ipiv =
            operands.output<Memory::host>(Dense<magma_int_t>(std::min(a.rows, a.cols), 1));
        const auto info = std::make_shared<magma_int_t>(99);
        const auto getrf = kMemory == Memory::host ? magma_Xgetrf<T> : magma_Xgetrf_gpu<T>;
        return Invocation{
            [=](magma_queue_t) { getrf(lu.rows, lu.cols, lu.data, lu.ld, ipiv.data, info.get()); },
            [=] {
                EXPECT_EQ(*info, expected_info);
                EXPECT_LT(lu_residual<T>(a, values_of(lu), ipiv.data), kThreshold)
                    << a.rows << " x " << a.cols;
            }};
    };
}

template <Memory kMemory, Scalar T>
Scenario solving(const Dense<T>& a, Index nrhs, Real<T> scale = 1) {
    const Dense<T> b = generate<T>(Kind::uniform, a.rows, nrhs, 2);
    for_each_index(b.rows, nrhs, [&](Index i, Index j) { b(i, j) = b(i, j) * scale; });
    return [=](Operands& operands) {
        const auto lu = operands.output<kMemory>(a);
        const auto x = operands.output<kMemory>(b);
        const auto ipiv = operands.output<Memory::host>(Dense<magma_int_t>(a.rows, 1));
        const auto info = std::make_shared<magma_int_t>(99);
        const auto gesv = kMemory == Memory::host ? magma_Xgesv<T> : magma_Xgesv_gpu<T>;
        return Invocation{[=](magma_queue_t) {
                              gesv(lu.rows, nrhs, lu.data, lu.ld, ipiv.data, x.data, x.ld,
                                   info.get());
                          },
                          [=] {
                              EXPECT_EQ(*info, 0);
                              EXPECT_LT(lu_residual<T>(a, values_of(lu), ipiv.data), kThreshold);
                              EXPECT_LT(solve_residual<T>(a.view(), values_of(x), b), kThreshold);
                          }};
    };
}

template <Scalar T>
Scenario solving_with_factors(Op op, Index n, Index nrhs) {
    return [=](Operands& operands) {
        const Dense<T> a = generate<T>(Kind::uniform, n, n, 1);
        const Dense<T> b = generate<T>(Kind::uniform, n, nrhs, 2);
        const Dense<T> factors(a.as_const());
        std::vector<magma_int_t> pivots;
        eliminate(factors, pivots);
        const auto lu = operands.input(factors);
        const auto ipiv = operands.input<Memory::host>(
            Dense<magma_int_t>(n, 1, [&](Index i, Index) { return pivots[i]; }));
        const auto x = operands.output(b);
        return Invocation{
            [=](magma_queue_t) {
                magma_int_t info = 0;
                magma_Xgetrs_gpu<T>(trans_of(op), n, nrhs, lu.data, lu.ld, ipiv.data, x.data, x.ld,
                                    &info);
            },
            [=] { EXPECT_LT(solve_residual<T>({a.view(), op}, download(x), b), kThreshold) << n; }};
    };
}

template <class T>
Dense<T> random_matrix(Index rows, Index cols) {
    return generate<T>(Kind::uniform, rows, cols, 1);
}

const bool added =
    add_contracts("getrf", Timing::waits,
                  []<class T>(T) { return factoring<Memory::host>(random_matrix<T>(90, 131)); }) &&
    add_contracts(
        "getrf_gpu", Timing::waits,
        []<class T>(T) { return factoring<Memory::device>(random_matrix<T>(600, 70)); }) &&
    add_contracts(
        "gesv", Timing::waits,
        []<class T>(T) { return solving<Memory::host>(random_matrix<T>(140, 140), 3); }) &&
    add_contracts(
        "gesv_gpu", Timing::waits,
        []<class T>(T) { return solving<Memory::device>(random_matrix<T>(140, 140), 35); }) &&
    add_contracts("getrs_gpu", Timing::waits,
                  []<class T>(T) { return solving_with_factors<T>(Op::adjoint, 70, 5); });

TYPED_TEST(LuTest, RandomShapes) {
    std::mt19937 random(11);
    const auto size = [&] { return static_cast<Index>(random() % (2U << random() % 8)); };
    for (int trial = 0; trial < 30; ++trial) {
        const Index rows = size();
        const auto a = random_matrix<TypeParam>(rows, size());
        expect_correct(trial % 2 == 0 ? factoring<Memory::host>(a) : factoring<Memory::device>(a),
                       kLayouts[trial % 3]);
    }
}

TYPED_TEST(LuTest, SolvesWithEveryTranspose) {
    for (const Op op : kOps) {
        for (const Index n : {0, 1, 33, 64, 65, 300})
            expect_correct(solving_with_factors<TypeParam>(op, n, n % 7 * 8 + 1));
    }
}

TYPED_TEST(LuTest, ManyRightHandSidesAndNone) {
    for (const Index nrhs : {0, 70'000}) {
        expect_correct(solving<Memory::host>(random_matrix<TypeParam>(3, 3), nrhs));
        expect_correct(solving<Memory::device>(random_matrix<TypeParam>(3, 3), nrhs));
    }
}

TYPED_TEST(LuTest, InfoIsTheFirstZeroPivot) {
    for (const magma_int_t column : {0, 41, 99}) {
        const auto a = random_matrix<TypeParam>(100, 100);
        for (Index i = 0; i < 100; ++i) a(i, column) = a(i, 99) = 0;
        expect_correct(factoring<Memory::host>(a, column + 1));
        expect_correct(factoring<Memory::device>(a, column + 1));
    }
}

TYPED_TEST(LuTest, ASingularSystemLeavesBAlone) {
    using T = TypeParam;
    const Dense<T> a(50, 50, T(1));
    const Dense<T> b(50, 1, T(7));
    std::vector<magma_int_t> ipiv(50);
    magma_int_t info = 0;
    EXPECT_EQ(magma_Xgesv<T>(50, 1, a.data, 50, ipiv.data(), b.data, 50, &info), 2);
    EXPECT_EQ(info, 2);
    EXPECT_TRUE(std::all_of(b.data, b.data + 50, [](T x) { return x == T(7); }));
}

// Tall enough for several threads to share a panel. Equal candidates must go to the first.
TYPED_TEST(LuTest, PivotsAreNetlibs) {
    using T = TypeParam;
    const auto expected = random_matrix<T>(1100, 24);
    for (const Index i : {300, 301, 900}) expected(i, 0) = i == 900 ? -5 : 5;
    const DeviceDense<T> a(expected);
    std::vector<magma_int_t> expected_pivots;
    eliminate(expected, expected_pivots);
    std::vector<magma_int_t> ipiv(24);
    magma_int_t info = 0;
    magma_Xgetrf_gpu<T>(a.rows, a.cols, a.data, a.ld, ipiv.data(), &info);
    EXPECT_EQ(ipiv[0], 301);
    EXPECT_EQ(ipiv, expected_pivots);
}

TYPED_TEST(LuTest, ScaledNearUnderflowAndOverflow) {
    using Limits = std::numeric_limits<Real<TypeParam>>;
    for (const Real<TypeParam> scale :
         {Limits::min() / Limits::epsilon(), Limits::max() * Limits::epsilon() / 64}) {
        const auto a = random_matrix<TypeParam>(80, 80);
        for_each_index(80, 80, [&](Index i, Index j) { a(i, j) = a(i, j) * scale; });
        expect_correct(solving<Memory::host>(a, 2, scale));
        expect_correct(solving<Memory::device>(a, 2, scale));
    }
}

// Its reciprocal would be Inf.
TYPED_TEST(LuTest, ASubnormalPivotIsDividedBy) {
    using T = TypeParam;
    constexpr Real<T> kTiny = 16 * std::numeric_limits<Real<T>>::denorm_min();
    const Dense<T> a(
        2, 2, [](Index i, Index j) { return T(j == 0 ? kTiny / (i == 0 ? 1 : 2) : Real<T>(i)); });
    const DeviceDense<T> lu(a);
    const DeviceDense<T> x(
        Dense<T>(2, 1, [](Index i, Index) { return T(i == 0 ? 4 * kTiny : 2 * kTiny); }));
    std::array<magma_int_t, 2> ipiv{};
    magma_int_t info = 0;
    EXPECT_EQ(magma_Xgesv_gpu<T>(2, 1, lu.data, 2, ipiv.data(), x.data, 2, &info), 0);
    EXPECT_TRUE(download(lu.view())(1, 0) == T(0.5));
    EXPECT_TRUE(download(x.view())(0, 0) == T(4));
}

TYPED_TEST(LuTest, NaNSpreadsAndPivotsStayInRange) {
    using T = TypeParam;
    for (const Index rows_spoilt : {1, 70}) {
        const auto a = random_matrix<T>(70, 70);
        std::fill_n(&a(70 - rows_spoilt, 5), rows_spoilt, kNaN<T>);
        const auto x = random_matrix<T>(70, 1);
        std::vector<magma_int_t> ipiv(70);
        magma_int_t info = 0;
        magma_Xgesv<T>(70, 1, a.data, 70, ipiv.data(), x.data, 70, &info);
        EXPECT_TRUE(std::isnan(one_norm<T>(x.view())));
        for (int i = 0; i < 70; ++i) EXPECT_TRUE(ipiv[i] > i && ipiv[i] <= 70);
    }
}

TYPED_TEST(LuTest, BadArguments) {
    using T = TypeParam;
    Operands operands(Layout::padded);
    T* const a = operands.output(random_matrix<T>(4, 4)).data;
    magma_int_t* const ipiv = operands.output<Memory::host>(Dense<magma_int_t>(4, 1, 4)).data;
    magma_int_t info = 0;
    const auto expect = [&](int position, const char* name, auto routine, auto... arguments) {
        expect_bad_argument(
            position, name, [&] { EXPECT_EQ(routine(arguments..., &info), -position); }, operands);
        EXPECT_EQ(info, -position);
    };
    expect(1, "m", magma_Xgetrf_gpu<T>, -1, 4, a, 4, ipiv);
    expect(2, "n", magma_Xgetrf<T>, 4, -1, a, 4, ipiv);
    expect(4, "ldda", magma_Xgetrf_gpu<T>, 0, 4, a, 0, ipiv);
    expect(5, "ipiv", magma_Xgetrf_gpu<T>, 4, 4, a, 4, nullptr);
    expect(2, "nrhs", magma_Xgesv<T>, 4, -1, a, 4, ipiv, a, 4);
    expect(7, "lddb", magma_Xgesv_gpu<T>, 4, 1, a, 4, ipiv, a, 3);
    expect(1, "trans", magma_Xgetrs_gpu<T>, static_cast<magma_trans_t>(0), 4, 1, a, 4, ipiv, a, 4);
    expect(6, "ipiv", magma_Xgetrs_gpu<T>, MagmaNoTrans, 3, 1, a, 4, ipiv, a, 4);
    expect_bad_argument(
        6, "info", [&] { magma_Xgetrf_gpu<T>(4, 4, a, 4, ipiv, nullptr); }, operands);
}

TEST(LuTrace, ReportsPanelsAndUpdatesInOrder) {
    struct Seen {
        int panels = 0;
        int updates = 0;
        double earliest = magma_wtime() - 1e-3;
    } seen;
    gemmlib_set_trace_handler(
        [](const char* stage, magma_bool_t on_device, double start, double end, void* context) {
            Seen& all = *static_cast<Seen*>(context);
            EXPECT_STREQ(stage, on_device == MagmaTrue ? "update" : "panel");
            EXPECT_TRUE(all.earliest <= start && start <= end);
            ++(on_device == MagmaTrue ? all.updates : all.panels);
        },
        &seen);
    expect_correct(factoring<Memory::device>(random_matrix<float>(600, 600)));
    gemmlib_set_trace_handler(nullptr, nullptr);
    EXPECT_GE(seen.panels, 2);
    EXPECT_GE(seen.updates, seen.panels);
}

}  // namespace
}  // namespace gemmlib::test
