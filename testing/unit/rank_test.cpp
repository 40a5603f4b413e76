// Pivoted QR and least squares on matrices whose rank is hard to see.
#include <map>

#include "src/core/settings.hpp"
#include "testing/drivers/batch.hpp"
#include "testing/drivers/householder.hpp"
#include "testing/unit/driver_scenario.hpp"

namespace gemmlib::test {
namespace {

using Formula = std::function<double(Index, Index)>;

double wide(Index i) {
    return static_cast<double>(i);
}

double noise(Index i, Index j) {
    return std::cos(wide(i * i + 3 * j * i + 7 * j * j));
}

std::map<std::string, Formula> designs(Index rows) {
    return {
        // An intercept, and factors of five levels each, whose columns add up to it.
        {"one-hot",
         [](Index i, Index j) {
             return j == 0 || std::lround(50 + 50 * noise(i, (j - 1) / 5)) % 5 == (j - 1) % 5;
         }},
        {"zero and duplicate columns",
         [](Index i, Index j) { return j % 7 == 3 ? 0 : noise(i, j / 2); }},
        {"Vandermonde", [=](Index i, Index j) { return std::pow(wide(i) / wide(rows), j); }},
        {"constant", [](Index, Index) { return 0.3; }},
    };
}

template <class T>
class RankTest : public testing::Test {
protected:
    // The sizes of R's diagonal entries, by geqrr and by LAPACK's geqp3.
    static std::array<std::vector<double>, 2> diagonals(const Dense<T>& a) {
        const DeviceDense<T> ours(a);
        const DeviceDense<T> tau(a.cols, 1);
        const DeviceDense<magma_int_t> integers(a.cols + 1, 1);
        EXPECT_EQ(gemmlib_Xgeqrr_batched_strided<T>(a.rows, a.cols, ours.data, ours.ld, 0,
                                                    integers.data + 1, 0, tau.data, 0,
                                                    integers.data, 1, nullptr),
                  0);
        const Dense<T> lapacks(a.rows, a.cols + 1,
                               [&](Index i, Index j) { return j < a.cols ? a(i, j) : T(0); });
        Typed{for_type<T>(LAPACKE_sgeqp3, LAPACKE_dgeqp3, LAPACKE_cgeqp3, LAPACKE_zgeqp3)}(
            LAPACK_COL_MAJOR, a.rows, a.cols, lapacks.data, lapacks.ld,
            Dense<magma_int_t>(a.cols, 1).data, Dense<T>(a.cols, 1).data);
        const auto sizes = [&](const Dense<T>& r) {
            std::vector<double> found(a.cols);
            for (Index i = 0; i < a.cols; ++i) found[i] = modulus(r(i, i));
            return found;
        };
        return {sizes(download(ours.view())), sizes(lapacks)};
    }
};
TYPED_TEST_SUITE(RankTest, Scalars);

TYPED_TEST(RankTest, DesignMatrices) {
    for (const auto [m, n] : {std::array<Index, 2>{600, 31}, {50, 46}, {20, 61}}) {
        for (const auto& [kind, formula] : designs(m)) {
            SCOPED_TRACE(kind);
            WatchedBench bench(m, n);
            bench.formula = formula;
            for (const char* routine : {"gelsy", "gelsd", "geqp3", "geqrr"}) {
                const std::string name = named<TypeParam>(routine) + "_batched_strided";
                expect_correct(scenario_of(batched_drivers().at(name), name, bench));
            }
        }
    }
}

TYPED_TEST(RankTest, TheSketchedDiagonalFollowsLapacks) {
    using T = TypeParam;
    const Index n = settings().block_size ? 90 : 300;
    const auto from = [&](const Formula& formula) {
        return Dense<T>(n, n,
                        [&](Index i, Index j) { return T(static_cast<Real<T>>(formula(i, j))); });
    };
    const Dense<T> gap = generate<T>(Kind::rank_deficient, n, n, 3);
    for_each_index(
        n, n, [&](Index i, Index j) { gap(i, j) += static_cast<Real<T>>(1e-3 * noise(i, j)); });
    const std::map<std::string, Dense<T>> matrices{
        {"fast decay", generate<T>(Kind::conditioned, n, n, 1, 1e15)},
        {"slow decay", generate<T>(Kind::conditioned, n, n, 2, 100)},
        {"graded columns", from([&](Index i, Index j) {
             return noise(i, j) * std::pow(1e-4, wide(j * 37 % n) / wide(n));
         })},
        {"gap", gap},
        {"repeated columns", from([](Index i, Index j) { return noise(i, j % 40); })},
        {"Kahan", from([](Index i, Index j) {
             return i > j ? 0 : std::pow(0.99995, i) * (i == j ? 1 : -0.01);
         })}};
    for (const auto& [kind, a] : matrices) {
        SCOPED_TRACE(kind);
        const auto [ours, lapacks] = this->diagonals(a);
        const double floor = wide(n) * kUnitRoundoff<T> * lapacks[0];
        double worst = 0;
        for (Index i = 0; i < n; ++i)
            worst = worse(worst, std::abs(std::log((ours[i] + floor) / (lapacks[i] + floor))));
        EXPECT_LT(std::exp(worst), 10);
    }
}

}  // namespace
}  // namespace gemmlib::test
