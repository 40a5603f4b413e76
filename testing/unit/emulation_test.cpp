// s, d, c and z products on the tensor cores of lower precisions, and the guard that decides.
#include "testing/support/path_counters.hpp"
#include "testing/support/peers.hpp"
#include "testing/unit/hard_products.hpp"
#include "testing/unit/structured_products.hpp"

namespace gemmlib::test {
namespace {

template <class T>
class EmulationTest : public testing::Test {
protected:
    void SetUp() override {
        if (!has_tensor_cores()) GTEST_SKIP() << "needs tensor cores";
    }
};
TYPED_TEST_SUITE(EmulationTest, Scalars);

// Holds the call to the contract's bound, and returns the paths that its tiles took.
template <Scalar T>
Paths paths_of(const GemmCall<T>& call, gemmlib_math_t math = GemmlibMathEmulated,
               Layout layout = Layout::padded) {
    Paths paths{};
    expect_correct(
        [&](Operands& operands) {
            const Invocation invocation = call(operands);
            return Invocation{[&, run = invocation.run](magma_queue_t queue) {
                                  gemmlib_queue_set_math(queue, math);
                                  paths = count_paths(queue, [&] { run(queue); });
                              },
                              invocation.check};
        },
        layout);
    return paths;
}

const bool added = add_contracts("gemm_emulated", Timing::asynchronous, []<class T>(T) {
    auto call = GemmCall<T>::random({270, 70, 140}, Op::none, Op::adjoint);
    call.a(269, 0) = kNaN<T>;  // so that both paths run
    call.math = GemmlibMathEmulated;
    return call;
});

TYPED_TEST(EmulationTest, EveryTransposePair) {
    for (int pair = 0; pair < 9; ++pair) {
        const auto call =
            GemmCall<TypeParam>::random({pair % 2 == 0 ? 259 : 33, 131 + pair * 17, 128 + pair * 9},
                                        kOps[pair / 3], kOps[pair % 3]);
        const Paths paths = paths_of(call, GemmlibMathEmulated, kLayouts[pair % 3]);
        EXPECT_TRUE(paths.emulated > 0 && paths.rejected == 0);
    }
}

TYPED_TEST(EmulationTest, HardDataKeepsTheBoundAndOrdinaryDataTheFastPath) {
    for (const Index k : {128, 1100}) {
        for (const auto& [name, expected, call] : hard_products<TypeParam>({70, 50, k})) {
            SCOPED_TRACE(name);
            const Paths paths = paths_of(call);
            EXPECT_EQ(paths.emulated + paths.rejected, 1U);
            EXPECT_TRUE(expected == Expected::either ||
                        paths.rejected == (expected == Expected::all_rejected ? 1 : 0))
                << k;
        }
    }
}

template <Scalar T>
Dense<T> product_of(const Dense<T>& a, const Dense<T>& b, gemmlib_math_t math) {
    const OwnedQueue queue;
    gemmlib_queue_set_math(queue, math);
    const DeviceDense<T> da(a);
    const DeviceDense<T> db(b);
    const DeviceDense<T> c(a.rows, b.cols);
    magmablas_Xgemm<T>(MagmaNoTrans, MagmaNoTrans, c.rows, c.cols, a.cols, 1, da.data, da.ld,
                       db.data, db.ld, 0, c.data, c.ld, magma_queue_t{queue});
    return download(c.view());
}

// C has enough tiles that the native kernel does not split k, which would make it more accurate
// than it is at the sizes that are emulated.
TYPED_TEST(EmulationTest, StructuredDataIsAsAccurateAsInNativeArithmetic) {
    using T = TypeParam;
    for (const Index k : {1536, 8192}) {
        for_each_structured_product<T>(1536, k, [](const StructuredProduct<T>& p) {
            expect_as_accurate(p, product_of(p.a, p.b, GemmlibMathEmulated),
                               product_of(p.a, p.b, GemmlibMathNative));
        });
    }
}

// The share of itself by which a product is too small on average, in units of u.
TYPED_TEST(EmulationTest, GaussianProductsDoNotShrink) {
    using T = TypeParam;
    if (magma_getdevice_arch() != 900) GTEST_SKIP() << "needs Hopper, where the share was measured";
    const Dense<T> a = generate<T>(Kind::normal, 256, 512, 1);
    const Dense<T> b = generate<T>(Kind::normal, 512, 256, 2);
    const Dense<T> emulated = product_of(a, b, GemmlibMathEmulated);
    const Dense<T> native = product_of(a, b, GemmlibMathNative);
    double lost = 0;
    double squares = 0;
    for (Index e = 0; e < native.rows * native.cols; ++e) {
        lost += real(conj(native.data[e]) * (native.data[e] - emulated.data[e]));
        squares += real(conj(native.data[e]) * native.data[e]);
    }
    EXPECT_NEAR(lost / squares / kUnitRoundoff<T>, 0, 0.1);
}

// The update of a blocked LU: multipliers times rows of U.
TYPED_TEST(EmulationTest, TheFactorsOfLuKeepTheFastPath) {
    using T = TypeParam;
    const Dense<T> lu = generate<T>(Kind::normal, 512, 512, 1);
    std::vector<magma_int_t> ipiv(512);
    magma_int_t info = 0;
    magma_Xgetrf<T>(512, 512, lu.data, 512, ipiv.data(), &info);
    const GemmCall<T> call{Dense<T>(lu.block({256, 512}, {0, 256})),
                           Dense<T>(lu.block({0, 256}, {256, 512})),
                           {256, 256}};
    EXPECT_EQ(paths_of(call), (Paths{1, 0}));
}

TYPED_TEST(EmulationTest, ErrsAtMostTwiceAsMuchAsCublas) {
    using T = TypeParam;
    const Index order = sizeof(Real<T>) == 4 ? 1024 : 256;  // FP64's reference is slow
    const OwnedQueue queue;
    gemmlib_queue_set_math(queue, GemmlibMathEmulated);
    for (const Kind kind : {Kind::uniform, Kind::positive, Kind::log_normal}) {
        for (const Index k : {Index{160}, 2 * order}) {
            const auto call = GemmCall<T>::random({order, order, k}, Op::none, Op::none, kind);
            const Product<T> product{1, call.a.view(), call.b.view(), 0, call.c};
            const DeviceDense<T> a(call.a);
            const DeviceDense<T> b(call.b);
            const DeviceDense<T> c(order, order);
            cublas_gemm<T>(queue, {1, a.view(), b.view(), 0, c})();
            const double theirs = product_error(product, download(c.view()));
            const Paths paths = count_paths(queue, [&] {
                magmablas_Xgemm<T>(MagmaNoTrans, MagmaNoTrans, order, order, k, 1, a.data, order,
                                   b.data, k, 0, c.data, order, magma_queue_t{queue});
            });
            const bool may_reject = std::is_same_v<T, ComplexDouble> && kind == Kind::log_normal;
            EXPECT_TRUE(paths.emulated > paths.rejected || may_reject);
            EXPECT_LE(product_error(product, download(c.view())), 2 * theirs)
                << "kind " << static_cast<int>(kind) << ", k " << k;
        }
    }
}

TYPED_TEST(EmulationTest, SmallIntegersAreExact) {
    using T = TypeParam;
    auto call = GemmCall<T>::random({100, 90, 300}, Op::none, Op::none, Kind::integer);
    for (Index i = 0; i < 100; ++i) call.a(i, i) = i % 2 == 0 ? 2048 : -2047;
    for (Index j = 0; j < 90; ++j) call.b(j + j % 2, j) = 2047 - j;
    call.alpha = 1;
    call.beta = 0;
    call.most_error = 0;
    EXPECT_EQ(paths_of(call), (Paths{1, 0}));
}

TYPED_TEST(EmulationTest, InfAndNaNSpoilOnlyWhatTheySpoilNatively) {
    auto call = GemmCall<TypeParam>::random({520, 260, 130});
    call.a(300, 129) = std::numeric_limits<Real<TypeParam>>::infinity();
    call.b(0, 259) = kNaN<TypeParam>;
    EXPECT_EQ(paths_of(call), (Paths{2, 4}));
}

// Strided and behind pointers. The members lie side by side, and the second has NaN in one row.
TYPED_TEST(EmulationTest, ABatchSharesItsLaunches) {
    using T = TypeParam;
    if (sizeof(Real<T>) == 8) GTEST_SKIP() << "needs single precision";
    constexpr Index kCount = 3;
    constexpr GemmShape kShape{290, 130, 520};
    const auto [m, n, k, part] = kShape;
    const Dense<T> a = generate<T>(Kind::gelu, m, kCount * k, 1);
    const Dense<T> b = generate<T>(Kind::normal, k, kCount * n, 2);
    const Dense<T> c = generate<T>(Kind::normal, m, kCount * n, 3);
    a(m - 1, k) = kNaN<T>;
    const OwnedQueue owned;
    const magma_queue_t queue = owned;
    gemmlib_queue_set_math(queue, GemmlibMathEmulated);
    const DeviceDense<T> da(a);
    const DeviceDense<T> db(b);
    for (const bool is_strided : {true, false}) {
        const DeviceDense<T> dc(c);
        const std::array firsts{da.data, db.data, dc.data};
        const std::array strides{k * da.ld, n * db.ld, n * dc.ld};
        const DeviceDense<T*> pointers(
            Dense<T*>(kCount, 3, [&](Index i, Index j) { return firsts[j] + i * strides[j]; }));
        const Paths paths = count_paths(queue, [&] {
            if (is_strided)
                return magmablas_Xgemm_batched_strided<T>(
                    MagmaNoTrans, MagmaNoTrans, kShape.m, kShape.n, kShape.k, 2, da.data, da.ld,
                    strides[0], db.data, db.ld, strides[1], -1, dc.data, dc.ld, strides[2], kCount,
                    queue);
            magmablas_Xgemm_batched<T>(MagmaNoTrans, MagmaNoTrans, kShape.m, kShape.n, kShape.k, 2,
                                       &pointers(0, 0), da.ld, &pointers(0, 1), db.ld, -1,
                                       &pointers(0, 2), dc.ld, kCount, queue);
        });
        EXPECT_EQ(paths, (Paths{5, 1}));
        const Dense<T> result = download(dc.view());
        for (Index member = 0; member < kCount; ++member) {
            const Range cols = Range{0, n}.moved(member * n);
            const Dense<T> before(c.col_block(cols));
            EXPECT_LE(product_error<T>({2, a.col_block(Range{0, k}.moved(member * k)),
                                        b.col_block(cols), -1, before},
                                       Dense<T>(result.col_block(cols))),
                      product_error_bound<T>(k));
        }
    }
}

TYPED_TEST(EmulationTest, ALongKGoesInSlabs) {
    EXPECT_EQ(paths_of(GemmCall<TypeParam>::random({9, 11, 70'001}, Op::transpose)), (Paths{3, 0}));
}

TYPED_TEST(EmulationTest, NativeMathAShortKAndRefusedWorkspaceTurnItOff) {
    const auto call = GemmCall<TypeParam>::random({40, 40, 128});
    EXPECT_EQ(paths_of(call, GemmlibMathNative), Paths{});
    EXPECT_EQ(paths_of(call, GemmlibMathAuto), Paths{});
    EXPECT_EQ(paths_of(GemmCall<TypeParam>::random({40, 40, 127})), Paths{});
    const std::size_t previous = gemmlib_set_workspace_limit(1000);
    EXPECT_EQ(paths_of(call), Paths{});
    gemmlib_set_workspace_limit(previous);
}

TEST(QueueMath, ANewQueueForgetsTheSettingOfAnOldOne) {
    {
        const OwnedQueue queue;
        gemmlib_queue_set_math(queue, GemmlibMathNative);
        EXPECT_EQ(gemmlib_queue_get_math(queue), GemmlibMathNative);
    }
    EXPECT_EQ(gemmlib_queue_get_math(OwnedQueue()), GemmlibMathAuto);
}

}  // namespace
}  // namespace gemmlib::test
