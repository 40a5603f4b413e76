// Each checker passes a right result and fails a wrong one.
#include <gtest/gtest-spi.h>

#include "testing/support/residuals.hpp"
#include "testing/unit/gemm_scenario.hpp"

namespace gemmlib::test {
namespace {

template <class T>
class Checkers : public testing::Test {};
TYPED_TEST_SUITE(Checkers, Scalars);

// A relative error that the precision resolves well.
template <class T>
constexpr Real<T> kNudge = 1 + 16384 * std::numeric_limits<Real<T>>::epsilon();

TYPED_TEST(Checkers, ProductError) {
    using T = TypeParam;
    // The second is large enough for the CPU BLAS to be the reference.
    for (const Index n : {20, 520}) {
        const auto call = GemmCall<T>::random({n, n, n}, Op::adjoint, Op::none, Kind::positive);
        const Product<T> product = call.product();
        const Dense<T> result(call.c.as_const());
        host::gemm(product.alpha, product.a, product.b, product.beta, result.view());
        const auto errors = [&] {
            return std::array{product_error(product, result),
                              sampled_product_error<T>(
                                  product, [&](Range j) { return Dense<T>(result.col_block(j)); })};
        };
        const double limit = kThreshold * std::sqrt(n + 2);
        for (const double error : errors()) EXPECT_LT(error, limit);
        result(n - 1, 0) = result(n - 1, 0) * kNudge<T>;
        for (const double error : errors()) EXPECT_GT(error, limit);
        result(0, 0) = kNaN<T>;
        for (const double error : errors()) EXPECT_TRUE(std::isnan(error));
    }
}

TYPED_TEST(Checkers, LuAndSolveResiduals) {
    using T = TypeParam;
    constexpr int kOrder = 6;
    const Dense<T> a = generate<T>(Kind::uniform, kOrder, kOrder, 1);
    const Dense<T> b = generate<T>(Kind::uniform, kOrder, 1, 2);
    const Dense<T> lu(a.as_const());
    const Dense<T> x(b.as_const());
    std::array<magma_int_t, kOrder> ipiv{};
    magma_int_t info = 0;
    magma_Xgesv<T>(kOrder, 1, lu.data, kOrder, ipiv.data(), x.data, kOrder, &info);
    const auto passes = [&] {
        return std::array{lu_residual<T>(a, lu, ipiv.data()) < kThreshold,
                          lu_residual<T>(a, lu, ipiv.data(), Coverage::sampled) < kThreshold,
                          solve_residual<T>(a.view(), x, b) < kThreshold};
    };
    EXPECT_EQ(passes(), (std::array{true, true, true}));
    const magma_int_t pivot = ipiv[1];
    for (const magma_int_t wrong : {0, pivot == 2 ? 3 : 2, kOrder + 1}) {
        ipiv[1] = wrong;
        EXPECT_EQ(passes(), (std::array{false, false, true}));
    }
    ipiv[1] = pivot;
    for (const T factor : {T(kNudge<T>), kNaN<T>}) {
        lu(0, 0) *= factor;
        for (int i = 0; i < kOrder; ++i) x(i, 0) *= i % 2 == 0 ? factor : T(1);
        EXPECT_EQ(passes(), (std::array{false, false, false}));
    }
}

TEST(ContractHelpers, SeeAWriteOutsideTheOutput) {
    for (const Index stray : {-1, 3}) {
        const Scenario scenario = [=](Operands& operands) {
            const auto out = operands.output(Dense<float>(3, 2));
            return Invocation{
                [=](magma_queue_t queue) { magma_memset_async(out.data + stray, 0, 4, queue); },
                [] {}};
        };
        EXPECT_NONFATAL_FAILURE(expect_correct(scenario), "only_outputs_changed");
    }
}

}  // namespace
}  // namespace gemmlib::test
