// testing_hgemm, and gemmlib_gemm_ex as testing_gemm_bf16, _fp16_fp32, _tf32 and _int8. The error
// is testing_Xgemm's, in units of the sums' format, after the output's own rounding.
#include "testing/harness/sweep.hpp"
#include "testing/support/formats.hpp"
#include "testing/support/peers.hpp"

namespace gemmlib::test {
namespace {

template <class F>
void test_size(Sweep& sweep, Peer peer, const Dense<double>& given, Index n) {
    const Options& options = sweep.options;
    const GemmShape size{given.rows, n, given.cols};
    const double alpha = static_cast<float>(Half(options.alpha.value_or(F::kAlpha)));
    const double beta = static_cast<float>(Half(options.beta.value_or(F::kBeta)));
    const auto a = stored_as<typename F::In>(given);
    const auto b = stored_as<typename F::In>(sweep.companion<double>(size.k, n, 1));
    const auto c = stored_as<typename F::Out>(sweep.companion<double>(size.m, n, 2));
    const std::array values{input_values(a), input_values(b), exact_values(c)};
    const DeviceDense device_a(a);
    const DeviceDense device_b(b);
    const DeviceDense original_c(c);
    const DeviceDense result(c);

    for (const auto [op_a, op_b] : options.transposes) {
        const auto left = as_operand(device_a.view(), op_a);
        const auto right = as_operand(device_b.view(), op_b);
        const TensorCall call{F::kInput,     F::kOutput,      left.op,       right.op,
                              size,          alpha,           device_a.data, left.stored.ld,
                              device_b.data, right.stored.ld, beta,          result.data,
                              result.ld};
        const Product<double> product =
            F::product(alpha, as_operand(values[0].view(), op_a),
                       as_operand(values[1].view(), op_b), beta, values[2]);
        const magma_queue_t queue = sweep.queue;
        sweep.run({
            .variant = letters_of(op_a, op_b),
            .size = size,
            .work =
                multiply_adds<float>(static_cast<double>(size.m * n) * static_cast<double>(size.k)),
            .reset = [&] { transfer(original_c.view(), result.view()); },
            .ours =
                [&] {
                    if constexpr (std::is_same_v<F, Fp16>) {
                        Typed{magma_hgemm}(trans_of(left.op), trans_of(right.op), size.m, n, size.k,
                                           Half(alpha), device_a.data, call.lda, device_b.data,
                                           call.ldb, Half(beta), result.data, call.ldc, queue);
                    } else {
                        gemmlib_gemm_ex(F::kInput, F::kOutput, layout_of(left.op),
                                        layout_of(right.op), GemmlibColMajor, size.m, n, size.k,
                                        alpha, call.a, call.lda, call.b, call.ldb, beta, call.c,
                                        call.ldc, queue);
                    }
                },
            .peer = peer == Peer::vendor ? cublas_gemm_ex(queue, call) : nullptr,
            .error =
                [&] {
                    const auto columns = [&](Range j) {
                        return exact_values(download(result.col_block(j)));
                    };
                    return (options.check_all ? product_error(product, columns({0, n}))
                                              : sampled_product_error<double>(product, columns)) /
                           std::sqrt(size.k + 2);
                },
            .repeatable = true,
        });
    }
}

template <class F>
void test(Sweep& sweep) {
    const Peer peer = sweep.begin("cuBLAS", {});
    sweep.for_each_matrix<double>(
        [](GemmShape size) { return std::array{size.m, size.k}; },
        [&](GemmShape size, const Dense<double>& a) { test_size<F>(sweep, peer, a, size.n); });
}

const bool added = [] {
    testers().insert({{"testing_hgemm", test<Fp16>},
                      {"testing_gemm_bf16", test<Bf16>},
                      {"testing_gemm_fp16_fp32", test<Fp16ToFp32>},
                      {"testing_gemm_tf32", test<Tf32>},
                      {"testing_gemm_int8", test<Int8>}});
    return true;
}();

}  // namespace
}  // namespace gemmlib::test
