// One call of gemm, held to the contract's error bound in every entry.
#pragma once

#include "src/ops/gemm/gemm.hpp"
#include "testing/support/product_error.hpp"
#include "testing/unit/contract.hpp"

namespace gemmlib::test {

template <Scalar T>
struct GemmCall {
    Dense<T> a;  // as stored
    Dense<T> b;
    Dense<T> c;
    Op op_a = Op::none;
    Op op_b = Op::none;
    T alpha = convert<T>(ComplexDouble(1.5, -0.25));
    T beta = convert<T>(ComplexDouble(-0.75, 0.5));
    std::remove_const_t<decltype(magmablas_Xgemm<T>)> routine = magmablas_Xgemm<T>;
    std::optional<gemmlib_math_t> math = {};
    std::optional<double> most_error = {};  // in place of the bound

    static GemmCall random(GemmShape shape, Op op_a = Op::none, Op op_b = Op::none,
                           Kind kind = Kind::uniform) {
        const auto stored = [&](Op op, Index rows, Index cols, int seed) {
            return op == Op::none ? generate<T>(kind, rows, cols, seed)
                                  : generate<T>(kind, cols, rows, seed);
        };
        return {stored(op_a, shape.m, shape.k, 1), stored(op_b, shape.k, shape.n, 2),
                generate<T>(kind, shape.m, shape.n, 3), op_a, op_b};
    }

    [[nodiscard]] Product<T> product() const {
        return {alpha, {a.view(), op_a}, {b.view(), op_b}, beta, c};
    }

    Invocation operator()(Operands& operands) const {
        const DeviceMatrix<T> da = operands.input(a);
        const DeviceMatrix<T> db = operands.input(b);
        const DeviceMatrix<T> dc = operands.output(c);
        const Index k = product().a.cols();
        return {[=, this](magma_queue_t queue) {
                    if (math) gemmlib_queue_set_math(queue, *math);
                    routine(trans_of(op_a), trans_of(op_b), c.rows, c.cols, k, alpha, da.data,
                            da.ld, db.data, db.ld, beta, dc.data, dc.ld, queue);
                },
                [=, this] {
                    EXPECT_LE(product_error(product(), download(dc)),
                              most_error.value_or(product_error_bound<T>(k)))
                        << c.rows << " x " << c.cols << " x " << k << ", ops "
                        << static_cast<int>(op_a) << static_cast<int>(op_b);
                }};
    }
};

}  // namespace gemmlib::test
