// What the eigenvalue and singular value drivers do with bad arguments and bad numbers.
#include "testing/drivers/spectral_checks.hpp"
#include "testing/unit/driver_scenario.hpp"

namespace gemmlib::test {
namespace {

constexpr magma_int_t kOrder = 40;

class SpectralArguments : public testing::Test {
protected:
    Operands operands{Layout::exact};
    const Shared<double> given = WatchedBench(kOrder, kOrder).definite<double>();
    double* const a = operands.output<Memory::host>(*given).data;
    double* const b = operands.output<Memory::host>(*given).data;
    double* const u = operands.output<Memory::host>(*given).data;
    double* const w = operands.output<Memory::host>(Dense<double>(2 * kOrder, 1)).data;
    double work = 0;
    magma_int_t iwork = 0;
    magma_int_t count = -1;
    magma_int_t info = 0;

    magma_int_t sygvdx(magma_int_t type, magma_vec_t job, magma_range_t range, double vu,
                       magma_int_t il, magma_int_t iu, magma_int_t liwork = 1) {
        return magma_dsygvdx(type, job, range, MagmaLower, kOrder, a, kOrder, b, kOrder, 0, vu, il,
                             iu, &count, w, &work, 1, &iwork, liwork, &info);
    }
    magma_int_t gesvd(magma_vec_t of_u, magma_vec_t of_v, magma_int_t ldu, magma_int_t ldvt) {
        return magma_dgesvd(of_u, of_v, kOrder, kOrder, a, kOrder, w, u, ldu, b, ldvt, &work, 1,
                            &info);
    }
    magma_int_t geev(magma_vec_t left, magma_int_t ldvr) {
        return magma_dgeev(left, MagmaVec, kOrder, a, kOrder, w, w + kOrder, u, kOrder, b, ldvr,
                           &work, 1, &info);
    }
    magma_int_t syevd() {
        return magma_dsyevd(MagmaVec, MagmaLower, kOrder, a, kOrder, w, &work, 1, &iwork, 1, &info);
    }

    void expect_bad(int position, const char* name, const std::function<void()>& call) {
        expect_bad_argument(position, name, call, operands);
        EXPECT_EQ(info, -position);
    }
};

TEST_F(SpectralArguments, BadOnesAreNamed) {
    expect_bad(1, "itype", [&] { sygvdx(4, MagmaVec, MagmaRangeAll, 0, 0, 0); });
    expect_bad(2, "jobz", [&] { sygvdx(1, MagmaAllVec, MagmaRangeAll, 0, 0, 0); });
    expect_bad(3, "range", [&] { sygvdx(1, MagmaVec, static_cast<magma_range_t>(314), 0, 0, 0); });
    expect_bad(11, "vu", [&] { sygvdx(1, MagmaVec, MagmaRangeV, 0, 0, 0); });
    expect_bad(11, "vu", [&] { sygvdx(1, MagmaVec, MagmaRangeV, kNaN<double>, 0, 0); });
    expect_bad(12, "il", [&] { sygvdx(1, MagmaVec, MagmaRangeI, 0, 0, 5); });
    expect_bad(13, "iu", [&] { sygvdx(1, MagmaVec, MagmaRangeI, 0, 2, kOrder + 1); });
    expect_bad(19, "liwork", [&] { sygvdx(1, MagmaVec, MagmaRangeAll, 0, 0, 0, 0); });
    expect_bad(1, "jobu", [&] { gesvd(MagmaVec, MagmaNoVec, 1, 1); });
    expect_bad(2, "jobvt", [&] { gesvd(MagmaOverwriteVec, MagmaOverwriteVec, 1, 1); });
    expect_bad(9, "ldu", [&] { gesvd(MagmaSomeVec, MagmaNoVec, kOrder - 1, 1); });
    expect_bad(11, "ldvt", [&] { gesvd(MagmaNoVec, MagmaAllVec, 1, kOrder - 1); });
    expect_bad(1, "jobvl", [&] { geev(MagmaAllVec, kOrder); });
    expect_bad(11, "ldvr", [&] { geev(MagmaNoVec, kOrder - 1); });
    expect_bad(3, "ihi",
               [&] { magma_dgehrd(kOrder, 5, 4, a, kOrder, w, &work, 1, nullptr, &info); });
}

TEST_F(SpectralArguments, BadOnesOfTheSchurBatchesAreNamed) {
    double* const d = operands.output(Dense<double>(kOrder, 8)).data;
    magma_int_t* const infos = operands.output(Dense<magma_int_t>(2, 1)).data;
    const auto geev = [&](magma_vec_t job, magma_int_t stride_w, magma_int_t ldvr) {
        info = gemmlib_dgeev_batched_strided(MagmaNoVec, job, 2, d, 2, 0, d + 4, d + 8, stride_w,
                                             nullptr, 0, 0, d + 12, ldvr, 4, infos, 2, nullptr);
    };
    expect_bad(2, "jobvr", [&] { geev(MagmaAllVec, 2, 2); });
    expect_bad(9, "strideW", [&] { geev(MagmaVec, 0, 2); });
    expect_bad(14, "lddvr", [&] { geev(MagmaVec, 2, 1); });
    expect_bad(5, "strideA", [&] {
        info = gemmlib_dgees_batched_strided(MagmaNoVec, 2, d, 2, 0, d + 4, d + 8, 2, nullptr, 0, 0,
                                             infos, 2, nullptr);
    });
}

// MAGMA's formulas give these a least length of zero.
TEST_F(SpectralArguments, AnEmptyProblemNeedsNoWork) {
    EXPECT_EQ(magma_dgehrd(0, 1, 0, a, 1, w, &work, 0, nullptr, &info), 0);
    EXPECT_EQ(magma_dgeev(MagmaVec, MagmaVec, 0, a, 1, w, w, u, 1, b, 1, &work, 0, &info), 0);
    EXPECT_EQ(magma_dgesdd(MagmaAllVec, 0, 0, a, 1, w, u, 1, b, 1, &work, 0, &iwork, &info), 0);
}

TEST_F(SpectralArguments, NaNAndInfGiveInfoAndNaNValues) {
    const std::array<std::function<magma_int_t()>, 4> calls{
        [&] { return syevd(); }, [&] { return sygvdx(2, MagmaVec, MagmaRangeAll, 0, 0, 0); },
        [&] { return gesvd(MagmaOverwriteVec, MagmaAllVec, 1, kOrder); },
        [&] { return geev(MagmaVec, kOrder); }};
    with_each_strategy([&] {
        for (const double bad : {kNaN<double>, -HUGE_VAL}) {
            for (const auto& call : calls) {
                operands.restore();
                a[17] = bad;
                EXPECT_EQ(call(), 1);
                EXPECT_TRUE(std::all_of(w, w + kOrder, [](double x) { return std::isnan(x); }));
                a[17] = given->data[17];
                std::fill_n(w, 2 * kOrder, 0);
                EXPECT_TRUE(operands.nothing_changed());
            }
        }
    });
}

TEST_F(SpectralArguments, ABadMetricGivesInfo) {
    with_each_strategy([&] {
        for (const auto& [entry, expected] :
             {std::pair{-1.0, kOrder + 8}, {kNaN<double>, kOrder + 8}, {HUGE_VAL, 1}}) {
            operands.restore();
            b[7 * (kOrder + 1)] = entry;
            EXPECT_EQ(sygvdx(1, MagmaVec, MagmaRangeI, 0, 1, 2), expected);
            EXPECT_EQ(count, 0);
            EXPECT_TRUE(std::equal(a, a + kOrder * kOrder, given->data));
        }
    });
}

}  // namespace
}  // namespace gemmlib::test
