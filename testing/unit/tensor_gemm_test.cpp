#include <random>

#include "src/ops/gemm/gemm.hpp"
#include "testing/support/formats.hpp"
#include "testing/unit/contract.hpp"

namespace gemmlib::test {
namespace {

template <class T>
Dense<T> transposed_if(bool transpose, const Dense<T>& x) {
    return transpose ? Dense<T>(x.cols, x.rows, [&](Index i, Index j) { return x(j, i); }) : x;
}

// Runs of 32 entries of a row. The unused end of the last run must not matter.
Dense<std::array<std::int8_t, 32>> interleaved(const Dense<std::int8_t>& x) {
    return {x.rows, ceil_div(x.cols, 32), [&](Index i, Index run) {
                std::array<std::int8_t, 32> entries{};
                for (Index e = 0; e < 32; ++e)
                    entries[e] = 32 * run + e < x.cols ? x(i, 32 * run + e) : std::int8_t{-1};
                return entries;
            }};
}

struct Placed {
    const void* data;
    Index ld;
};

template <class T>
Placed place_input(Operands& operands, const Dense<T>& x, gemmlib_layout_t layout) {
    const Dense<T> stored =
        transposed_if(layout == GemmlibRowMajor || layout == GemmlibRowInterleaved, x);
    const auto placed = [&](const auto& dense) {
        const auto matrix = operands.input(dense);
        return Placed{matrix.data, matrix.ld};
    };
    if constexpr (sizeof(T) == 1) {
        if (layout >= GemmlibRowInterleaved) return placed(interleaved(stored));
    }
    return placed(stored);
}

template <class F>
struct TensorGemmCall {
    Dense<typename F::In> a;
    Dense<typename F::In> b;
    Dense<typename F::Out> c;
    std::array<gemmlib_layout_t, 3> layouts;
    double alpha = F::kAlpha;
    double beta = F::kBeta;

    // The bits of `orders` make A, B and C row-major.
    TensorGemmCall(GemmShape shape, int orders)
        : a(stored_as<typename F::In>(generate<double>(Kind::uniform, shape.m, shape.k, 1))),
          b(stored_as<typename F::In>(generate<double>(Kind::uniform, shape.k, shape.n, 2))),
          c(stored_as<typename F::Out>(generate<double>(Kind::uniform, shape.m, shape.n, 3))) {
        for (int i = 0; i < 3; ++i)
            layouts[i] = (orders >> i & 1) == 0 ? GemmlibColMajor : GemmlibRowMajor;
    }

    Invocation operator()(Operands& operands) const {
        const Placed left = place_input(operands, a, layouts[0]);
        const Placed right = place_input(operands, b, layouts[1]);
        const bool c_by_rows = layouts[2] == GemmlibRowMajor;
        const auto result = operands.output(transposed_if(c_by_rows, c));
        return {[=, this](magma_queue_t queue) {
                    gemmlib_gemm_ex(F::kInput, F::kOutput, layouts[0], layouts[1], layouts[2],
                                    c.rows, c.cols, a.cols, alpha, left.data, left.ld, right.data,
                                    right.ld, beta, result.data, result.ld, queue);
                },
                [=, this] {
                    const std::array values{input_values(a), input_values(b), exact_values(c)};
                    // Tensor cores truncate, which doubles the bound of a sum that rounds.
                    EXPECT_LE(
                        product_error(
                            F::product(alpha, values[0].view(), values[1].view(), beta, values[2]),
                            exact_values(transposed_if(c_by_rows, download(result)))),
                        F::kIntegers ? 0 : 2 * product_error_bound<float>(a.cols))
                        << c.rows << " x " << c.cols << " x " << a.cols << ", layouts "
                        << layouts[0] << " " << layouts[1] << " " << layouts[2];
                }};
    }
};

template <class F>
class TensorGemmTest : public testing::Test {};
using AllFormats = testing::Types<Fp16, Bf16, Fp16ToFp32, Bf16ToFp32, Tf32, Int8>;
TYPED_TEST_SUITE(TensorGemmTest, AllFormats);

const bool added = [] {
    add_contract("gemm_ex_fp16", Timing::asynchronous, TensorGemmCall<Fp16>({300, 150, 90}, 0));
    add_contract("gemm_ex_int8", Timing::asynchronous, TensorGemmCall<Int8>({150, 300, 170}, 4));
    return true;
}();

TYPED_TEST(TensorGemmTest, EveryOrderOfEveryMatrix) {
    for (int orders = 0; orders < 8; ++orders) {
        const TensorGemmCall<TypeParam> call({261, 137, orders % 3 == 0 ? 80 : 83}, orders);
        for (const Layout layout : {Layout::padded, Layout::unaligned})
            expect_correct(call, layout);
    }
}

TYPED_TEST(TensorGemmTest, RandomShapes) {
    std::mt19937 random(13);
    const auto size = [&] { return static_cast<Index>(random() % (2U << random() % 9)); };
    for (int trial = 0; trial < 24; ++trial) {
        expect_correct(TensorGemmCall<TypeParam>({size(), size(), size()}, trial % 8),
                       kLayouts[trial % 3]);
    }
}

// More tiles than the card has multiprocessors, and more stages than a ring holds.
TYPED_TEST(TensorGemmTest, SeveralTilesForEachBlock) {
    if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    expect_correct(TensorGemmCall<TypeParam>({2304, 2100, 656}, 2));
}

TYPED_TEST(TensorGemmTest, AZeroFactorsOperandsAreNotRead) {
    const auto poison = [](const auto& x) {
        std::fill_n(reinterpret_cast<char*>(x.data), x.rows * x.cols * sizeof *x.data, -1);
    };
    TensorGemmCall<TypeParam> call({40, 30, 20}, 0);
    call.beta = 0;
    poison(call.c);
    expect_correct(call);
    call.alpha = 0;
    poison(call.a);
    expect_correct(call);
}

TEST(TensorGemm, InterleavedInt8) {
    for (const Index k : {1, 64, 150}) {
        for (const int orders : {0, 4}) {
            TensorGemmCall<Int8> call({70, 45, k}, orders);
            call.layouts[0] = GemmlibColInterleaved;
            expect_correct(call, Layout::exact);
            call.layouts[1] = GemmlibRowInterleaved;
            expect_correct(call);
        }
    }
}

TEST(TensorGemm, ConvertsToAndFromTheInterleavedLayouts) {
    const auto x = stored_as<std::int8_t>(generate<double>(Kind::uniform, 37, 70, 1));
    for (const gemmlib_layout_t layout : {GemmlibColInterleaved, GemmlibRowInterleaved}) {
        expect_correct([&](Operands& operands) {
            const auto expected = interleaved(transposed_if(layout == GemmlibRowInterleaved, x));
            std::array<std::int8_t, 32> blank{};
            blank.fill(-1);
            const auto plain = operands.input(x);
            const auto runs = operands.output(Dense(expected.rows, expected.cols, blank));
            const auto back = operands.output(Dense<std::int8_t>(70, 37));
            return Invocation{
                [=](magma_queue_t queue) {
                    gemmlib_convert_int8_layout(GemmlibColMajor, layout, 37, 70, plain.data,
                                                plain.ld, runs.data->data(), runs.ld, queue);
                    gemmlib_convert_int8_layout(layout, GemmlibRowMajor, 37, 70, runs.data->data(),
                                                runs.ld, back.data, back.ld, queue);
                },
                [=] {
                    EXPECT_TRUE(std::equal(expected.data,
                                           expected.data + expected.rows * expected.cols,
                                           download(runs).data));
                    EXPECT_TRUE(std::equal(x.data, x.data + 37 * 70,
                                           transposed_if(true, download(back)).data));
                }};
        });
    }
}

TEST(TensorGemm, Int32WrapsAround) {
    constexpr int kDepth = 1 << 17;
    const DeviceDense<std::int8_t> x(Dense<std::int8_t>(kDepth, 1, -128));
    const DeviceDense<std::int32_t> c(Dense<std::int32_t>(1, 1, 5));
    gemmlib_gemm_ex(GemmlibInt8, GemmlibInt32, GemmlibRowMajor, GemmlibColMajor, GemmlibColMajor, 1,
                    1, kDepth, 1, x.data, kDepth, x.data, kDepth, 1, c.data, 1, nullptr);
    EXPECT_EQ(download(c.view())(0, 0), std::numeric_limits<std::int32_t>::min() + 5);
}

TEST(TensorGemm, BadArguments) {
    Operands operands(Layout::padded);
    void* const x = operands.output(Dense<float>(8, 8)).data;
    const auto expect = [&](int position, const char* name, gemmlib_type_t in, gemmlib_type_t out,
                            gemmlib_layout_t layout_b, double alpha, int ldb) {
        expect_bad_argument(
            position, name,
            [&] {
                gemmlib_gemm_ex(in, out, GemmlibColMajor, layout_b, GemmlibColMajor, 2, 5, 3, alpha,
                                x, 2, x, ldb, 0, x, 2, nullptr);
            },
            operands);
    };
    expect(1, "input", GemmlibFp32, GemmlibFp32, GemmlibColMajor, 1, 8);
    expect(2, "output", GemmlibFp16, GemmlibBf16, GemmlibColMajor, 1, 8);
    expect(2, "output", GemmlibInt8, GemmlibFp32, GemmlibColMajor, 1, 8);
    expect(4, "layoutB", GemmlibFp16, GemmlibFp32, GemmlibRowInterleaved, 1, 8);
    expect(4, "layoutB", GemmlibInt8, GemmlibInt32, GemmlibColInterleaved, 1, 8);
    expect(9, "alpha", GemmlibInt8, GemmlibInt32, GemmlibColMajor, 0.5, 8);
    expect(13, "lddb", GemmlibTf32, GemmlibFp32, GemmlibRowMajor, 1, 4);
    expect_bad_argument(5, "k", [] {
        magma_hgemm(MagmaNoTrans, MagmaTrans, 1, 1, -1, 0, nullptr, 1, nullptr, 1, 0, nullptr, 1,
                    nullptr);
    });
    expect_bad_argument(2, "math",
                        [] { gemmlib_queue_set_math(nullptr, static_cast<gemmlib_math_t>(0)); });
}

}  // namespace
}  // namespace gemmlib::test
