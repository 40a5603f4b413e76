#include <random>

#include "src/dispatch/gemm_planner.hpp"
#include "testing/unit/cards.hpp"
#include "testing/unit/gemm_scenario.hpp"
#include "testing/unit/target_tiles.hpp"

namespace gemmlib::test {
namespace {

template <class T>
class GemmTest : public testing::Test {};
TYPED_TEST_SUITE(GemmTest, Scalars);

const bool added =
    add_contracts("gemm", Timing::asynchronous,
                  []<class T>(T) { return GemmCall<T>::random({131, 77, 45}, Op::adjoint); }) &&
    add_contracts("gemm_long_k", Timing::asynchronous,
                  []<class T>(T) { return GemmCall<T>::random({40, 33, 3001}); }) &&
    add_contracts("gemm_fastest", Timing::asynchronous, []<class T>(T) {
        auto call = GemmCall<T>::random({90, 3, 50}, Op::none, Op::adjoint);
        call.routine = magma_Xgemm<T>;
        return call;
    });

// Only the pipelined tiles take so large a k.
constexpr Index kDeep = 131;

TYPED_TEST(GemmTest, EveryTransposePairInEveryLayout) {
    for (const Op op_a : kOps) {
        for (const Op op_b : kOps) {
            for (const Layout layout : kLayouts)
                expect_correct(GemmCall<TypeParam>::random({67, 34, kDeep}, op_a, op_b), layout);
        }
    }
}

// Large and thin outputs, which take the large tiles, whole and at their edges.
TYPED_TEST(GemmTest, LargeTilesAndTheirEdges) {
    if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    for (int pair = 0; pair < 4; ++pair) {
        const GemmShape shape =
            pair % 3 == 0 ? GemmShape{2045, 2043, 259} : GemmShape{1021, 1022, 307};
        expect_correct(GemmCall<TypeParam>::random(shape, kOps[pair / 2 * 2], kOps[pair % 2 * 2]),
                       pair < 2 ? Layout::padded : Layout::unaligned);
    }
}

// A long side with a shallow k, and a long k with a small output.
TYPED_TEST(GemmTest, ThinShapes) {
    const Index length = on_gpu() ? 5003 : 703;
    for (int turn = 0;
         const GemmShape shape :
         {GemmShape{length, 3, 5}, {16, length, 32}, {13, 11, length}, {40, 17, length}}) {
        for (const Layout layout : {Layout::exact, Layout::unaligned}) {
            expect_correct(GemmCall<TypeParam>::random(shape, kOps[turn % 3], kOps[turn / 3]),
                           layout);
            ++turn;
        }
    }
}

// Each tile is forced, with enough blocks that they compete for the multiprocessors.
TYPED_TEST(GemmTest, EveryTileOnABusyCard) {
    if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    for_each_forced_tile([](char letter) {
        if (letter != kLetter<TypeParam>) return;
        for (const Layout layout : {Layout::padded, Layout::unaligned})
            expect_correct(GemmCall<TypeParam>::random({1150, 1100, 300}), layout);
    });
}

template <Scalar T>
void every_widened_tile() {
    const TargetTiles& tiles = tiles_of("sm90");
    for (int tile = 0; tile < std::ssize(tiles.widened[kPrecision<T>]); ++tile) {
        const auto shape = least_shape_where([&](GemmShape size) {
            const auto plan = [&](const auto& among) {
                return plan_gemm(among[kPrecision<T>], kArithmetic<T>, size, card(90));
            };
            const GemmPlan widened = plan(tiles.widened);
            return size.k >= kDeep && widened.tile == tile &&
                   widened.nanoseconds < plan(tiles.gemm).nanoseconds;
        });
        if (!shape) FAIL() << "no shape takes tile " << tile;
        for (int i = 0; i < (on_gpu() ? 6 : 0); ++i) {
            expect_correct(GemmCall<T>::random(*shape, kOps[i % 3], kOps[i / 2]),
                           i % 2 == 0 ? Layout::padded : Layout::unaligned);
        }
    }
}

TEST(GemmSize, EveryWidenedTile) {
    every_widened_tile<float>();
    every_widened_tile<ComplexFloat>();
}

// With a stride of zero for A, and the members of B and C side by side, a batch is one wide
// product.
TYPED_TEST(GemmTest, MembersShareAnOperand) {
    using T = TypeParam;
    constexpr int kSide = 256;
    const int members = on_gpu() ? 33 : 2;
    const auto call = GemmCall<T>::random({kSide, Index{kSide} * members, 120});
    const DeviceDense<T> a(call.a);
    const DeviceDense<T> b(call.b);
    const DeviceDense<T> c(call.c);
    magmablas_Xgemm_batched_strided<T>(MagmaNoTrans, MagmaNoTrans, kSide, kSide, 120, call.alpha,
                                       a.data, a.ld, 0, b.data, b.ld, b.ld * kSide, call.beta,
                                       c.data, c.ld, c.ld * kSide, members, nullptr);
    EXPECT_LE(product_error(call.product(), download(c.view())), product_error_bound<T>(120));
}

TYPED_TEST(GemmTest, RandomShapes) {
    std::mt19937 random(7);
    const auto size = [&] { return static_cast<Index>(random() % (2U << random() % 8)); };
    for (int trial = 0; trial < 60; ++trial) {
        const GemmShape shape{size(), size(), size()};
        expect_correct(GemmCall<TypeParam>::random(shape, kOps[trial % 3], kOps[trial / 3 % 3]),
                       kLayouts[trial / 9 % 3]);
    }
}

TYPED_TEST(GemmTest, ZeroBetaNeverReadsC) {
    for (const Index k : {0, 20, 2000}) {
        auto call = GemmCall<TypeParam>::random({35, 20, k});
        call.beta = 0;
        call.c = Dense<TypeParam>(35, 20, kNaN<TypeParam>);
        expect_correct(call);
    }
}

TYPED_TEST(GemmTest, ZeroAlphaNeverReadsAOrB) {
    using T = TypeParam;
    for (const auto routine : {magmablas_Xgemm<T>, magma_Xgemm<T>}) {
        GemmCall<T> call{{9, 4, kNaN<T>}, {4, 7, kNaN<T>}, generate<T>(Kind::uniform, 9, 7, 1)};
        call.alpha = 0;
        call.routine = routine;
        expect_correct(call);
        const DeviceDense<T> c(call.c);
        routine(MagmaNoTrans, MagmaNoTrans, 9, 7, 4, 0, nullptr, 9, nullptr, 4, 2, c.data, 9,
                nullptr);
        EXPECT_TRUE(download(c.view())(8, 6) == T(2) * call.c(8, 6));
    }
}

TYPED_TEST(GemmTest, InfAndNaNSpoilOnlyTheirRowAndColumn) {
    for (const Index k : {Index{7}, Index{30}, kDeep}) {
        auto call = GemmCall<TypeParam>::random({50, 40, k});
        call.a(49, k - 1) = std::numeric_limits<Real<TypeParam>>::infinity();
        call.b(0, 7) = kNaN<TypeParam>;
        expect_correct(call);
    }
}

TYPED_TEST(GemmTest, SubnormalsAreNotFlushed) {
    using T = TypeParam;
    constexpr Real<T> kTiny = std::numeric_limits<Real<T>>::denorm_min();
    for (const int k : {5, int{kDeep}}) {
        const DeviceDense<T> a(Dense<T>(3, k, T(kTiny)));
        const DeviceDense<T> b(Dense<T>(k, 2, T(2)));
        const DeviceDense<T> c(3, 2);
        magmablas_Xgemm<T>(MagmaNoTrans, MagmaNoTrans, 3, 2, k, 1, a.data, 3, b.data, k, 0, c.data,
                           3, nullptr);
        EXPECT_TRUE(download(c.view())(2, 1) == T(static_cast<Real<T>>(2 * k) * kTiny));
    }
}

TYPED_TEST(GemmTest, BadArguments) {
    using T = TypeParam;
    Operands operands(Layout::padded);
    T* const x = operands.output(generate<T>(Kind::uniform, 8, 8, 1)).data;
    T* const null = nullptr;
    const auto expect = [&](int position, const char* name, int ta, int tb, int m, int n, int k,
                            T* a, int lda, T* b, int ldb, T* c, int ldc) {
        const auto trans = [](int value) { return static_cast<magma_trans_t>(value); };
        expect_bad_argument(
            position, name,
            [&] {
                magmablas_Xgemm<T>(trans(ta), trans(tb), m, n, k, 1, a, lda, b, ldb, 0, c, ldc,
                                   nullptr);
            },
            operands);
    };
    constexpr int kN = MagmaNoTrans;
    constexpr int kT = MagmaTrans;
    expect(1, "transA", 'N', 0, -1, 3, 4, x, 8, x, 8, x, 8);
    expect(2, "transB", kN, 114, 2, 3, 4, x, 8, x, 8, x, 8);
    expect(3, "m", kN, kN, -1, -1, 4, x, 8, x, 8, x, 8);
    expect(4, "n", kN, kN, 2, -1, 4, x, 8, x, 8, x, 8);
    expect(5, "k", kN, kN, 2, 3, -1, x, 8, x, 8, x, 8);
    expect(7, "dA", kN, kN, 2, 3, 4, null, 8, x, 8, x, 8);
    expect(8, "ldda", kT, kN, 2, 3, 4, x, 3, x, 8, x, 8);
    expect(9, "dB", kN, kN, 2, 3, 4, x, 8, null, 8, x, 8);
    expect(10, "lddb", kN, kT, 2, 3, 4, x, 8, x, 2, x, 8);
    expect(12, "dC", kN, kN, 2, 3, 4, x, 8, x, 8, null, 8);
    expect(13, "lddc", kN, kN, 2, 3, 4, x, 8, x, 8, x, 1);
}

// Tall, wide and square, in each pair of transpositions, with and without C.
TYPED_TEST(GemmTest, ShallowProducts) {
    const Index length = on_gpu() ? 50'021 : 701;
    const Index side = on_gpu() ? 901 : 131;
    for (int i = 0; i < 36; ++i) {
        const Index narrow = std::array{17, 24, 2, 32, 5, 11, 65}[i % 7];
        const Index k = std::array{1, 2, 7, 16, 27}[i % 5];
        const GemmShape shape = std::array<GemmShape, 4>{{{length + i, narrow, k},
                                                          {narrow, length + i, k},
                                                          {side + i, side - i, k},
                                                          {narrow, i + 1, k}}}[i % 4];
        auto call = GemmCall<TypeParam>::random(shape, kOps[i % 3], kOps[i / 3 % 3]);
        if (i % 8 < 4) {
            call.beta = 0;
            std::fill_n(call.c.data, shape.m * shape.n, kNaN<TypeParam>);
        }
        expect_correct(call, kLayouts[i / 4 % 3]);
    }
}

// With a leading dimension of 2^30, the last columns lie beyond element 2^31.
TEST(GemmSize, OffsetsPastTwoToThe31) {
    constexpr Index kLd = Index{1} << 30;
    const DeviceDense<float> memory(2 * kLd + 768, 1);
    for (const auto& [op, m, k] : {std::tuple<Op, int, int>{Op::none, 40, 3},
                                   {Op::transpose, 3, 3},
                                   {Op::transpose, 3, kDeep}}) {
        const auto call = GemmCall<float>::random({m, 3, k}, op);
        const DeviceMatrix<float> a{memory.data, call.a.rows, 3, kLd};
        const DeviceMatrix<float> b{memory.data + 256, k, 3, kLd};
        const DeviceMatrix<float> c{memory.data + 512, m, 3, kLd};
        transfer(call.a.view(), a);
        transfer(call.b.view(), b);
        transfer(call.c.view(), c);
        magmablas_sgemm(trans_of(op), MagmaNoTrans, m, 3, k, call.alpha, a.data, kLd, b.data, kLd,
                        call.beta, c.data, kLd, nullptr);
        EXPECT_LE(product_error(call.product(), download(c)), product_error_bound<float>(k));
    }
}

}  // namespace
}  // namespace gemmlib::test
