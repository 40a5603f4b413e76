// testing_Xgemm. The error is product_error over sqrt(k + 2), the rate at which rounding errors
// grow.
#include "testing/harness/sweep.hpp"
#include "testing/support/peers.hpp"
#include "testing/support/product_error.hpp"

namespace gemmlib::test {
namespace {

template <Scalar T>
void test_size(Sweep& sweep, Peer peer, const Dense<T>& a, Index n) {
    const Options& options = sweep.options;
    const GemmShape size{a.rows, n, a.cols};
    const T alpha =
        options.alpha ? convert<T>(*options.alpha) : convert<T>(ComplexDouble(0.75, -0.5));
    const T beta =
        options.beta ? convert<T>(*options.beta) : convert<T>(ComplexDouble(-0.625, 0.25));
    const Dense<T> b = sweep.companion<T>(size.k, n, 1);
    const Dense<T> c = sweep.companion<T>(size.m, n, 2);
    const DeviceDense<T> device_a(a);
    const DeviceDense<T> device_b(b);
    const DeviceDense<T> original_c(c);
    const DeviceDense<T> result(size.m, n);
    const auto routine = options.version == 1 ? magmablas_Xgemm<T> : magma_Xgemm<T>;

    for (const auto [op_a, op_b] : options.transposes) {
        const Product<T> product{alpha, as_operand(a.view(), op_a), as_operand(b.view(), op_b),
                                 beta, c};
        const Gemm<T> p{alpha, as_operand(device_a.view(), op_a), as_operand(device_b.view(), op_b),
                        beta, result};
        const Action ours = [&] {
            routine(trans_of(p.a.op), trans_of(p.b.op), size.m, n, size.k, alpha, p.a.stored.data,
                    p.a.stored.ld, p.b.stored.data, p.b.stored.ld, beta, result.data, result.ld,
                    magma_queue_t{sweep.queue});
        };
        Action theirs;
        if (peer == Peer::vendor) {
            theirs = cublas_gemm(sweep.queue, p);
        } else if (peer == Peer::cpu) {
            theirs = [&, own_c = c] {
                host::gemm(alpha, product.a, product.b, beta, own_c.view());
            };
        } else if (peer == Peer::native) {
            theirs = [&, math = gemmlib_queue_get_math(sweep.queue)] {
                gemmlib_queue_set_math(sweep.queue, GemmlibMathNative);
                ours();
                gemmlib_queue_set_math(sweep.queue, math);
            };
        }
        sweep.run({
            .variant = letters_of(op_a, op_b),
            .size = size,
            .work = multiply_adds<T>(static_cast<double>(size.m * n) * static_cast<double>(size.k)),
            .reset = [&] { transfer(original_c.view(), result.view()); },
            .ours = ours,
            .peer = theirs,
            .error =
                [&] {
                    const auto columns = [&](Range j) { return download(result.col_block(j)); };
                    const double error = options.check_all
                                             ? product_error(product, columns({0, n}))
                                             : sampled_product_error<T>(product, columns);
                    return error / std::sqrt(size.k + 2);
                },
            .repeatable = true,
        });
    }
}

const bool added = add_testers("gemm", []<class T>(T, Sweep& sweep) {
    const Peer peer = sweep.begin("cuBLAS", {Peer::cpu, Peer::native});
    sweep.for_each_matrix<T>(
        [](GemmShape size) { return std::array{size.m, size.k}; },
        [&](GemmShape size, const Dense<T>& a) { test_size(sweep, peer, a, size.n); });
});

}  // namespace
}  // namespace gemmlib::test
