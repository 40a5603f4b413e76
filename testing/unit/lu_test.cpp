// What is particular to LU; drivers_test.cpp has the rest.
#include "testing/support/residuals.hpp"
#include "testing/unit/strategies.hpp"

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

template <class T>
Dense<T> random_matrix(Index rows, Index cols) {
    return generate<T>(Kind::uniform, rows, cols, 1);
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

// Tall enough for several threads or blocks to share a panel. Equal candidates must go to the
// first.
TYPED_TEST(LuTest, PivotsAreNetlibs) {
    using T = TypeParam;
    for (const Index rows :
         on_gpu() ? std::vector<Index>{1000, 1100, 5000, 9000, 20'000, 40'000, 131'072, 131'073}
                  : std::vector<Index>{1000, 1100}) {
        const auto given = random_matrix<T>(rows, 24);
        for (const Index i : {300, 301, 900}) given(i, 0) = i == 900 ? -5 : 5;
        std::vector<magma_int_t> expected;
        eliminate(Dense<T>(given), expected);
        with_each_strategy([&] {
            const DeviceDense<T> a(given);
            std::vector<magma_int_t> ipiv(24);
            magma_int_t info = 0;
            magma_Xgetrf_gpu<T>(a.rows, a.cols, a.data, a.ld, ipiv.data(), &info);
            EXPECT_EQ(ipiv[0], 301);
            EXPECT_EQ(ipiv, expected) << rows;
        });
    }
}

// The incidence matrix of a graph keeps its entries 0, 1 and -1. So every step has a tie or no
// pivot at all, and the factors are exact.
TYPED_TEST(LuTest, TiesAndZeroPivotsAreNetlibs) {
    using T = TypeParam;
    for (const auto [rows, cols] : {std::array<Index, 2>{50, 70}, {140, 100}}) {
        const Dense<T> expected(rows, cols, [rows = rows](Index i, Index j) {
            return T(i == (7 * j + 3) % rows ? 1 : i == j * j % rows ? -1 : 0);
        });
        const DeviceDense<T> a(expected);
        std::vector<magma_int_t> pivots;
        const magma_int_t first_zero = eliminate(expected, pivots);
        std::vector<magma_int_t> ipiv(pivots.size());
        magma_int_t info = 0;
        with_strategy(
            true, [&] { magma_Xgetrf_gpu<T>(a.rows, a.cols, a.data, a.ld, ipiv.data(), &info); });
        EXPECT_EQ(info, first_zero);
        EXPECT_EQ(ipiv, pivots);
        const Dense<T> factors = download(a.view());
        EXPECT_TRUE(std::equal(factors.data, factors.data + rows * cols, expected.data));
    }
}

// Its reciprocal would be Inf.
TYPED_TEST(LuTest, ASubnormalPivotIsDividedBy) {
    using T = TypeParam;
    with_each_strategy([] {
        constexpr Real<T> kTiny = 16 * std::numeric_limits<Real<T>>::denorm_min();
        const Dense<T> a(2, 2, [](Index i, Index j) {
            return T(j == 0 ? kTiny / (i == 0 ? 1 : 2) : Real<T>(i));
        });
        const DeviceDense<T> lu(a);
        const DeviceDense<T> x(
            Dense<T>(2, 1, [](Index i, Index) { return T(i == 0 ? 4 * kTiny : 2 * kTiny); }));
        std::array<magma_int_t, 2> ipiv{};
        magma_int_t info = 0;
        EXPECT_EQ(magma_Xgesv_gpu<T>(2, 1, lu.data, 2, ipiv.data(), x.data, 2, &info), 0);
        EXPECT_TRUE(download(lu.view())(1, 0) == T(0.5));
        EXPECT_TRUE(download(x.view())(0, 0) == T(4));
    });
}

TYPED_TEST(LuTest, NaNSpreadsAndPivotsStayInRange) {
    using T = TypeParam;
    with_each_strategy([] {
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
    });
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
            const bool is_update = stage == std::string_view("update");
            EXPECT_STREQ(stage, is_update && on_device == MagmaTrue ? "update" : "panel");
            EXPECT_TRUE(all.earliest <= start && start <= end);
            ++(is_update ? all.updates : all.panels);
        },
        &seen);
    // Too tall for one kernel.
    const DeviceDense<float> a(random_matrix<float>(1600, 600));
    std::vector<magma_int_t> ipiv(600);
    magma_int_t info = 0;
    magma_sgetrf_gpu(1600, 600, a.data, 1600, ipiv.data(), &info);
    gemmlib_set_trace_handler(nullptr, nullptr);
    EXPECT_GE(seen.panels, 2);
    EXPECT_GE(seen.updates, seen.panels);
}

}  // namespace
}  // namespace gemmlib::test
