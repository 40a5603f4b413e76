// Hard numbers and bad arguments for the BLAS, auxiliary and vector routines.
#include "testing/unit/contract.hpp"

namespace gemmlib::test {
namespace {

constexpr double kInf = std::numeric_limits<double>::infinity();

template <class T>
DeviceDense<T> on_device(const std::vector<T>& entries) {
    return DeviceDense<T>(
        Dense<T>(std::ssize(entries), 1, [&](Index i, Index) { return entries[i]; }));
}

template <class T>
std::vector<T> entries_of(const DeviceDense<T>& x) {
    const Dense<T> copy = download(x.view());
    return {copy.data, copy.data + x.rows * x.cols};
}

using Reals = std::vector<double>;

TEST(BlasEdges, NormsNeitherOverflowNorUnderflowAndPassNaNOn) {
    for (const double scale : {0x1p1020, 0x1p-1070}) {
        const auto x = on_device<double>({3 * scale, 0, -4 * scale});
        EXPECT_EQ(magma_dnrm2(3, x.data, 1, nullptr), 5 * scale);
        EXPECT_EQ(magmablas_dlange(MagmaFrobeniusNorm, 1, 3, x.data, 1, nullptr, 0, nullptr),
                  5 * scale);
    }
    EXPECT_EQ(magma_snrm2(2, on_device<float>({0x3p125F, 0x4p125F}).data, 1, nullptr), 0x5p125F);
    EXPECT_EQ(magma_dnrm2(2, on_device<double>({1, -kInf}).data, 1, nullptr), kInf);
    const auto spoilt = on_device<double>({kInf, kNaN<double>, 0, 1});
    EXPECT_TRUE(std::isnan(magma_dnrm2(4, spoilt.data, 1, nullptr)));
    for (const auto norm : {MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm, MagmaMaxNorm}) {
        EXPECT_TRUE(std::isnan(magmablas_dlange(norm, 2, 2, spoilt.data, 2, nullptr, 0, nullptr)));
        EXPECT_TRUE(
            std::isnan(magmablas_dlansy(norm, MagmaLower, 2, spoilt.data, 2, nullptr, 0, nullptr)));
    }
}

// In one serial sum, the roundings of equal terms would all go the same way.
TEST(BlasEdges, LongSumsAreTrees) {
    constexpr int kLength = 1'000'000;
    const DeviceDense<double> x = on_device(Reals(kLength, 0.3));
    EXPECT_NEAR(magma_dnrm2(kLength, x.data, 1, nullptr) / 300, 1, 1e-14);
    EXPECT_NEAR(magma_dasum(kLength, x.data, 1, nullptr) / 3e5, 1, 1e-14);
    EXPECT_NEAR(magma_ddot(kLength, x.data, 1, x.data, 1, nullptr) / 9e4, 1, 1e-14);
}

TEST(BlasEdges, Level1FollowsTheReference) {
    const auto x = on_device<double>({kNaN<double>, 2, -7, kNaN<double>, 7, 2});
    EXPECT_EQ(magma_idamax(5, x.data + 1, 1, nullptr), 2);
    EXPECT_EQ(magma_idamin(5, x.data + 1, 1, nullptr), 1);
    EXPECT_EQ(magma_idamax(6, x.data, 1, nullptr), 1);
    EXPECT_EQ(magma_idamax(6, x.data, -1, nullptr), 0);
    EXPECT_EQ(magma_ddot(2, x.data + 1, 0, x.data + 4, 1, nullptr), 18);
    EXPECT_EQ(magma_dasum(-1, nullptr, 1, nullptr), 0);
    magma_dscal(2, 0, x.data, 1, nullptr);
    EXPECT_TRUE(std::isnan(entries_of(x)[0]) && entries_of(x)[1] == 0);

    const auto z = on_device<ComplexDouble>({{kInf, 1}, {3, 4}, {1, 0}});
    Typed{magma_zdscal}(1, 2, z.data, 1, nullptr);
    Typed{magma_zdrot}(1, z.data + 1, 1, z.data + 2, 1, 0.5, 2, nullptr);
    EXPECT_TRUE(entries_of(z) == (std::vector<ComplexDouble>{{kInf, 2}, {3.5, 2}, {-5.5, -8}}));
    EXPECT_EQ(gemmlib_last_error(), MAGMA_SUCCESS);
}

TEST(BlasEdges, GivensRotations) {
    std::array<double, 4> r{0x3p1000, -0x4p1000};
    magma_drotg(r.data(), &r[1], &r[2], &r[3], nullptr);
    EXPECT_EQ(r, (std::array{-0x5p1000, 1 / -0.6, -0.6, 0.8}));
    std::array<ComplexFloat, 3> z{{{0, 3}, {4, 0}}};
    float cosine = 0;
    magma_Xrotg<ComplexFloat>(z.data(), &z[1], &cosine, &z[2], nullptr);
    EXPECT_TRUE(z[0] == ComplexFloat(0, 5) && cosine == 0.6F && z[2] == ComplexFloat(0, 0.8F));

    for (const double y1 : {0.0, 1.0, 8.0}) {
        std::array<double, 3> given{2, 3, 4};
        std::array<double, 5> param{};
        magma_drotmg(given.data(), &given[1], &given[2], &y1, param.data(), nullptr);
        const auto v = on_device<double>({4, y1});
        magma_drotm(1, v.data, 1, v.data + 1, 1, param.data(), nullptr);
        EXPECT_NEAR(entries_of(v)[0], given[2], 1e-14);
        EXPECT_NEAR(entries_of(v)[1], 0, 1e-14);
    }
}

TEST(BlasEdges, ZeroFactorsKeepTheirOperandsUnread) {
    const auto nan = on_device(Reals(4, kNaN<double>));
    const auto expect = [&](const Reals& before, const Reals& after,
                            const std::function<void(double*)>& call) {
        const auto y = on_device(before);
        call(y.data);
        EXPECT_EQ(entries_of(y), after);
    };
    const auto ones = on_device(Reals(4, 1));
    expect({kInf, kInf}, {2, 2}, [&](double* y) {
        magma_dgemv(MagmaTrans, 2, 2, 1, ones.data, 2, ones.data, 1, 0, y, 1, nullptr);
    });
    expect({1, 2}, {3, 6}, [&](double* y) {
        magma_dsymv(MagmaUpper, 2, 0, nan.data, 2, nan.data, 1, 3, y, 1, nullptr);
    });
    expect({kInf, 5, kInf, kInf}, {1, 5, 1, 1}, [&](double* c) {
        magma_dsyrk(MagmaUpper, MagmaNoTrans, 2, 1, 1, ones.data, 2, 0, c, 2, nullptr);
    });
    expect({kInf, 1}, {0, 0}, [&](double* b) {
        magma_dtrsm(MagmaLeft, MagmaLower, MagmaNoTrans, MagmaUnit, 2, 1, 0, nan.data, 2, b, 2,
                    nullptr);
    });
    expect({kInf, kInf}, {2, 2},
           [&](double* b) { magmablas_dgeadd2(2, 1, 2, ones.data, 2, 0, b, 2, nullptr); });
    // Inf in x reaches only the rows whose part of the triangle meets it.
    expect({1, kInf}, {1, kInf}, [&](double* x) {
        magma_dtrmv(MagmaLower, MagmaNoTrans, MagmaNonUnit, 2, ones.data, 2, x, 1, nullptr);
    });
}

TEST(BlasEdges, SubnormalDiagonalsAreDividedByAndNaNNeverHangs) {
    constexpr int kOrder = 150;
    const DeviceDense<double> a(
        Dense<double>(kOrder, kOrder, [](Index i, Index j) { return i == j ? 0x1p-1070 : 0; }));
    const auto x = on_device(Reals(kOrder, 0x3p-1070));
    magma_dtrsv(MagmaUpper, MagmaNoTrans, MagmaNonUnit, kOrder, a.data, kOrder, x.data, 1, nullptr);
    EXPECT_EQ(entries_of(x), Reals(kOrder, 3));
    magma_memset(x.data, 0xFF, kOrder * sizeof(double));
    magma_dtrsv(MagmaLower, MagmaNoTrans, MagmaUnit, kOrder, a.data, kOrder, x.data, 1, nullptr);
    EXPECT_TRUE(std::isnan(entries_of(x).back()));
}

TEST(BlasEdges, ALargeSymmetricMatrixTimesTwoVectors) {
    constexpr int kOrder = 4099;
    const auto entry = [](Index i, Index j) { return static_cast<double>((i * j + i + j) % 7); };
    const auto of_vector = [](Index i, Index v) { return static_cast<double>(i % (3 + v)); };
    for (const bool is_left : {false, true}) {
        const DeviceDense<double> a(Dense<double>(kOrder, kOrder, [&](Index i, Index j) {
            return (is_left ? i >= j : i <= j) ? entry(i, j) : kInf;
        }));
        const int m = is_left ? kOrder : 2;
        const int n = is_left ? 2 : kOrder;
        const auto filled = [&](auto at) {
            return Dense<double>(m, n,
                                 [&](Index i, Index j) { return is_left ? at(i, j) : at(j, i); });
        };
        const DeviceDense<double> b(filled(of_vector));
        const DeviceDense<double> c(filled(entry));
        magma_dsymm(is_left ? MagmaLeft : MagmaRight, is_left ? MagmaLower : MagmaUpper, m, n, 2,
                    a.data, a.ld, b.data, b.ld, 3, c.data, c.ld, nullptr);
        const Dense<double> expected = filled([&](Index i, Index v) {
            double sum = 3 * entry(i, v);
            for (Index k = 0; k < kOrder; ++k) sum += 2 * entry(i, k) * of_vector(k, v);
            return sum;
        });
        EXPECT_EQ(entries_of(c), Reals(expected.data, expected.data + Index{2} * kOrder));
    }
}

// The zeros of the other triangle are never multiplied, in any leaf or tile.
TEST(BlasEdges, InfInATriangularProductReachesOnlyItsOwnSums) {
    if (gemmlib_get_row() == std::string_view("cpu"))
        GTEST_SKIP() << "needs our kernels, since a CPU BLAS may multiply those zeros";
    constexpr int kOrder = 200;
    constexpr int kSpoilt = 100;
    const DeviceDense<double> a(Dense<double>(kOrder, kOrder, 1));
    for (const bool is_left : {false, true}) {
        for (const bool is_lower : {false, true}) {
            Reals given(kOrder, 1);
            given[kSpoilt] = kInf;
            const auto b = on_device(given);
            magmablas_dtrmm(is_left ? MagmaLeft : MagmaRight, is_lower ? MagmaLower : MagmaUpper,
                            MagmaNoTrans, MagmaNonUnit, is_left ? kOrder : 1, is_left ? 1 : kOrder,
                            1, a.data, a.ld, b.data, is_left ? kOrder : 1, nullptr);
            Reals expected(kOrder);
            for (int i = 0; i < kOrder; ++i)
                expected[i] = is_left == is_lower ? (i < kSpoilt ? i + 1 : kInf)
                                                  : (i > kSpoilt ? kOrder - i : kInf);
            EXPECT_EQ(entries_of(b), expected);
        }
    }
}

TEST(BlasEdges, ScalingAndNarrowingAtTheEndsOfTheRange) {
    const auto x = on_device<double>({0x1p-1000, 0});
    magma_int_t info = -1;
    magmablas_dlascl(MagmaFull, 0, 0, 0x1p-1000, 0x1p1000, 2, 1, x.data, 2, nullptr, &info);
    EXPECT_EQ(entries_of(x), (Reals{0x1p1000, 0}));
    const DeviceDense<float> narrow(2, 1);
    magmablas_dlag2s(2, 1, x.data, 2, narrow.data, 2, nullptr, &info);
    EXPECT_EQ(info, 1);
    magmablas_dlag2s(1, 1, x.data + 1, 2, narrow.data, 2, nullptr, &info);
    EXPECT_EQ(info, 0);
}

TEST(BlasEdges, FixedPointKeepsEachBlocksOwnScaleAndNeverHidesNaN) {
    Reals values(192, 0);
    std::tie(values[0], values[1], values[64], values[130]) = std::tuple(1e20, -5e19, 1e-20, kInf);
    const auto x = on_device(values);
    const DeviceDense<char> fixed(gemmlib_dvector_bytes(192, GemmlibStoreFixed16), 1);
    gemmlib_dcopy(192, {x.data, GemmlibStoreFp64}, {fixed.data, GemmlibStoreFixed16}, nullptr);
    gemmlib_dcopy(192, {fixed.data, GemmlibStoreFixed16}, {x.data, GemmlibStoreFp64}, nullptr);
    const Reals kept = entries_of(x);
    EXPECT_NEAR(kept[1], -5e19, 1e20 * 0x1p-15);
    EXPECT_NEAR(kept[64], 1e-20, 1e-26);
    EXPECT_TRUE(std::isnan(kept[130]));
}

TEST(BlasEdges, BadArguments) {
    Operands operands(Layout::padded);
    double* const x = operands.output(Dense<double>(8, 8, 1.0)).data;
    auto* const z = reinterpret_cast<magmaDoubleComplex*>(x);
    const gemmlib_vector_t v{x, GemmlibStoreFp64};
    magma_int_t info = 0;
    const auto expect = [&](int position, const char* name, auto routine, auto... arguments) {
        expect_bad_argument(position, name, [&] { Typed{routine}(arguments...); }, operands);
    };
    expect(6, "incy", magma_daxpy, 2, 1, x, 1, x, 0, nullptr);
    expect(6, "ldda", magma_dgemv, MagmaTrans, 3, 2, 1, x, 2, x, 1, 0, x, 1, nullptr);
    expect(1, "uplo", magmablas_dsymv, MagmaFull, 2, 1, x, 2, x, 1, 0, x, 1, nullptr);
    expect(8, "incx", magma_dtrsv, MagmaLower, MagmaTrans, MagmaUnit, 2, x, 2, x, 0, nullptr);
    expect(2, "trans", magma_zherk, MagmaLower, MagmaTrans, 2, 2, 1, z, 2, 0, z, 2, nullptr);
    expect(9, "ldda", magma_dtrsm, MagmaRight, MagmaLower, MagmaTrans, MagmaUnit, 2, 3, 2, x, 2, x,
           2, nullptr);
    expect(1, "side", magma_dsymm, MagmaBothSides, MagmaLower, 2, 2, 1, x, 2, x, 2, 0, x, 2,
           nullptr);
    expect(11, "dC", magmablas_dgeam, MagmaTrans, MagmaNoTrans, 2, 2, 1, x, 2, 0, x, 2, x, 2,
           nullptr);
    expect(4, "cfrom", magmablas_dlascl, MagmaFull, 0, 0, 0, 1, 2, 2, x, 2, nullptr, &info);
    expect(1, "norm", magmablas_dlange, MagmaTwoNorm, 2, 2, x, 2, x, 2, nullptr);
    expect(6, "ipiv", magmablas_dlaswp, 2, x, 2, 1, 1, &info, 1, nullptr);
    expect(3, "x", gemmlib_sax, 4, gemmlib_constant(2), v, nullptr);
    expect(2, "a", gemmlib_dax, 4, gemmlib_coefficient_t{1, 1, nullptr, nullptr}, v, nullptr);
    expect(2, "x", gemmlib_dcopy, 4, gemmlib_vector_t{x + 1, GemmlibStoreFixed16}, v, nullptr);
    expect(4, "site", gemmlib_zheavy_quark_norm2, 10, v, v, 5, x, nullptr);
    for (const int group : {0, -8, 3, 16})
        expect(5, "group", gemmlib_zheavy_quark_norm2_interleaved, 24, v, v, 3, group, x, nullptr);
    expect(6, "lda", gemmlib_dmulti_axpy, 4, 1, &v, 1, x, 0, &v, nullptr);
}

}  // namespace
}  // namespace gemmlib::test
