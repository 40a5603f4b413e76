// Workspace queries. Callers pass their answers on to related routines, and to LAPACK.
#include "testing/drivers/driver.hpp"
#include "testing/unit/contract.hpp"

namespace gemmlib::test {
namespace {

template <class T>
class Queries : public testing::Test {};
TYPED_TEST_SUITE(Queries, Scalars);

constexpr std::array<std::array<magma_int_t, 2>, 5> kShapes{
    {{1, 1}, {2, 3}, {70, 9}, {9, 70}, {150, 150}}};

// Calls a routine whose complex form has one more argument, rwork, before its last few.
template <Scalar T>
auto with_rwork(auto routine, Real<T>* rwork, auto before, auto after) {
    if constexpr (kIsComplex<T>) {
        return std::apply(routine, std::tuple_cat(before, std::tuple{rwork}, after));
    } else {
        return std::apply(routine, std::tuple_cat(before, after));
    }
}

TYPED_TEST(Queries, PivotedQrTakesTheSizeThatItsExpertFormAsksFor) {
    using T = TypeParam;
    for (const auto [m, n] : kShapes) {
        const DeviceDense<T> a(generate<T>(Kind::uniform, m, n, 1));
        std::vector<magma_int_t> pivots(n);
        const DeviceDense<T> tau(n, 1);
        magma_int_t host_bytes = -1;
        magma_int_t bytes = -1;
        magma_int_t info = 1;
        magma_Xgeqp3_expert_gpu_work<T>(m, n, nullptr, m, nullptr, nullptr, nullptr, &host_bytes,
                                        nullptr, &bytes, &info, nullptr);
        const DeviceDense<T> work(bytes / Index{sizeof(T)}, 1);
        with_rwork<T>(magma_Xgeqp3_gpu<T>, nullptr,
                      std::tuple{m, n, a.data, m, pivots.data(), tau.data, work.data, work.rows},
                      std::tuple{&info});
        EXPECT_EQ(info, 0);
        EXPECT_GE(work.rows, (n + 1) * magma_get_Xgeqp3_nb<T>(m, n) + (kIsComplex<T> ? 0 : 2 * n));
    }
}

// LAPACK refuses a length that is too short, and MAGMA's testers give it ours.
TYPED_TEST(Queries, LapackTakesTheLengthsOfTheEigenproblem) {
    using T = TypeParam;
    constexpr Typed kLapack{for_type<T>(LAPACKE_ssyevd_work, LAPACKE_dsyevd_work,
                                        LAPACKE_cheevd_work, LAPACKE_zheevd_work)};
    constexpr Typed kOurs{for_type<T>(magma_ssyevd, magma_dsyevd, magma_cheevd, magma_zheevd)};
    for (const magma_int_t n : {1, 2, 9, 150}) {
        for (const magma_vec_t job : {MagmaVec, MagmaNoVec}) {
            const Dense<T> a = generate_definite<T>(n, 1);
            std::vector<Real<T>> values(n);
            std::vector<T> work(1);
            std::vector<Real<T>> rwork(1, 1);
            std::vector<magma_int_t> iwork(1);
            const auto arrays = [&](bool is_query) {
                const auto pair = [=](auto& array) {
                    return std::tuple{array.data(), is_query ? -1 : std::ssize(array)};
                };
                if constexpr (kIsComplex<T>) {
                    return std::tuple_cat(pair(work), pair(rwork), pair(iwork));
                } else {
                    return std::tuple_cat(pair(work), pair(iwork));
                }
            };
            magma_int_t info = 1;
            const std::tuple problem{n, a.data, n, values.data()};
            std::apply(kOurs, std::tuple_cat(std::tuple{job, MagmaLower}, problem, arrays(true),
                                             std::tuple{&info}));
            ASSERT_EQ(info, 0);
            work.resize(static_cast<std::size_t>(real(work[0])));
            rwork.resize(static_cast<std::size_t>(rwork[0]));
            iwork.resize(iwork[0]);
            const std::tuple options{LAPACK_COL_MAJOR, job == MagmaVec ? 'V' : 'N', 'L'};
            EXPECT_EQ(std::apply(kLapack, std::tuple_cat(options, problem, arrays(false))), 0) << n;
        }
    }
}

TYPED_TEST(Queries, LapackTakesTheLengthsOfQrLeastSquaresAndTheSvd) {
    using T = TypeParam;
    for (const auto [m, n] : kShapes) {
        const magma_int_t most = std::max(m, n);
        const Dense<T> a = generate<T>(Kind::uniform, m, n, 1);
        const Dense<T> u = generate<T>(Kind::uniform, most, most, 2);
        const Dense<T> v(u);
        std::vector<Real<T>> reals(Index{8} * most * (most + 1));
        std::vector<magma_int_t> integers(Index{8} * most);
        magma_int_t info = 0;
        // Each routine is given its leading arguments, a work array and the length, and the rest.
        const auto expect_enough = [&](auto ours, auto options, auto lapack, auto letters,
                                       auto problem, auto rest) {
            std::vector<T> work(1);
            std::apply(ours, std::tuple_cat(options, problem, std::tuple{work.data(), -1}, rest,
                                            std::tuple{&info}));
            work.resize(static_cast<std::size_t>(real(work[0])));
            EXPECT_EQ(std::apply(Typed{lapack},
                                 std::tuple_cat(std::tuple{LAPACK_COL_MAJOR}, letters, problem,
                                                std::tuple{work.data(), work.size()}, rest)),
                      0)
                << m << " x " << n;
        };
        const std::tuple<> none;
        expect_enough(magma_Xgels<T>, std::tuple{MagmaNoTrans},
                      for_type<T>(LAPACKE_sgels_work, LAPACKE_dgels_work, LAPACKE_cgels_work,
                                  LAPACKE_zgels_work),
                      std::tuple{'N'}, std::tuple{m, n, most, a.data, m, u.data, most}, none);
        expect_enough(magma_Xgeqrf<T>, none,
                      for_type<T>(LAPACKE_sgeqrf_work, LAPACKE_dgeqrf_work, LAPACKE_cgeqrf_work,
                                  LAPACKE_zgeqrf_work),
                      none, std::tuple{m, n, a.data, m, u.data}, none);
        const auto rwork = for_type<T>(none, none, std::tuple{reals.data() + most},
                                       std::tuple{reals.data() + most});
        const std::tuple svd{m, n, a.data, m, reals.data(), u.data, most, v.data, most};
        for (const auto& [job, letter] : {std::pair{MagmaNoVec, 'N'},
                                          {MagmaSomeVec, 'S'},
                                          {MagmaOverwriteVec, 'O'},
                                          {MagmaAllVec, 'A'}}) {
            expect_enough(magma_Xgesdd<T>, std::tuple{job},
                          for_type<T>(LAPACKE_sgesdd_work, LAPACKE_dgesdd_work, LAPACKE_cgesdd_work,
                                      LAPACKE_zgesdd_work),
                          std::tuple{letter}, svd,
                          std::tuple_cat(rwork, std::tuple{integers.data()}));
            expect_enough(magma_Xgesvd<T>, std::tuple{job, MagmaNoVec},
                          for_type<T>(LAPACKE_sgesvd_work, LAPACKE_dgesvd_work, LAPACKE_cgesvd_work,
                                      LAPACKE_zgesvd_work),
                          std::tuple{letter, 'N'}, svd, rwork);
        }
    }
}

TEST(QueryLimits, AnAnswerReadsNoMatrixAndFitsTheIntegerType) {
    constexpr magma_int_t kOrder = 50'000;
    constexpr double kMost = std::numeric_limits<magma_int_t>::max();
    float work = 0;
    magma_int_t iwork = 0;
    EXPECT_EQ(info_of(magma_ssyevd, MagmaVec, MagmaUpper, kOrder, nullptr, kOrder, nullptr, &work,
                      -1, &iwork, 0),
              0);
    EXPECT_GE(work, std::min(1 + 6.0 * kOrder + 2.0 * kOrder * kOrder, kMost - 128));
    EXPECT_LE(work, kMost);
    EXPECT_EQ(iwork, 3 + 5 * kOrder);
}

// Callers size one precision's arrays by another's answer.
TYPED_TEST(Queries, BlockSizesAreThoseOfDouble) {
    using T = TypeParam;
    for (const auto [m, n] : kShapes) {
        EXPECT_EQ(magma_get_Xpotrf_nb<T>(n), 256);
        EXPECT_EQ(magma_get_Xgelqf_nb<T>(m, n), magma_get_dgeqrf_nb(n, m));
        EXPECT_EQ(magma_get_Xgesvd_nb<T>(m, n), magma_get_dgebrd_nb(m, n));
        EXPECT_EQ(magma_get_Xgebrd_nb<T>(m, n), magma_get_dgesvd_nb(m, n));
        EXPECT_EQ(magma_get_Xtrd_nb<T>(n), magma_get_dsytrd_nb(n));
        if constexpr (kIsComplex<T>) {
            EXPECT_EQ(magma_get_Xhetrf_nb<T>(n), 64);
        } else {
            EXPECT_EQ(magma_get_Xsytrf_nb<T>(n), 64);
        }
    }
}

// The lengths that LAPACK documents for syevd and heevd with vectors.
TYPED_TEST(Queries, TheTwoStageWorkSizesServeLapack) {
    using T = TypeParam;
    constexpr magma_int_t kOrder = 150;
    std::array<magma_int_t, 3> lengths{};
    auto& [work, rwork, iwork] = lengths;
    constexpr magma_int_t kRealWork = 1 + 5 * kOrder + 2 * kOrder * kOrder;
    if constexpr (kIsComplex<T>) {
        magma_Xevdx_getworksize<T>(kOrder, 1, 1, &work, &rwork, &iwork);
        EXPECT_GE(work, 2 * kOrder + kOrder * kOrder);
        EXPECT_GE(rwork, kRealWork);
    } else {
        magma_Xevdx_getworksize<T>(kOrder, 1, 1, &work, &iwork);
        EXPECT_GE(work, kRealWork + kOrder);
    }
    EXPECT_GE(iwork, 3 + 5 * kOrder);
}

}  // namespace
}  // namespace gemmlib::test
