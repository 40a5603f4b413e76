#include "testing/support/peers.hpp"

#include "kernels/vendor/cublas_types.hpp"
#include "src/runtime/cuda/check.hpp"
#include "testing/support/device.hpp"

namespace gemmlib::test {

template <Scalar T>
std::function<void()> cublas_gemm(magma_queue_t queue, const Gemm<T>& product) {
    return [blas = magma_queue_get_cublas_handle(queue), product] {
        vendor::run_cublas_gemm(blas, product);
    };
}

std::function<void()> cublas_gemm_ex(magma_queue_t queue, const TensorCall& p) {
    const auto run = [p, blas = magma_queue_get_cublas_handle(queue)] {
        constexpr std::array kTypes{CUDA_R_16F, CUDA_R_16BF, CUDA_R_32F,
                                    CUDA_R_8I,  CUDA_R_32F,  CUDA_R_32I};
        const cudaDataType input = kTypes[p.input - GemmlibFp16];
        const bool integers = p.input == GemmlibInt8;
        const auto scalar = [&](double x) {
            return integers ? static_cast<int>(x) : std::bit_cast<int>(static_cast<float>(x));
        };
        const int alpha = scalar(p.alpha);
        const int beta = scalar(p.beta);
        return cublasGemmEx(blas, vendor::cublas_op(p.op_a), vendor::cublas_op(p.op_b), p.size.m,
                            p.size.n, p.size.k, &alpha, p.a, input, p.lda, p.b, input, p.ldb, &beta,
                            p.c, kTypes[p.output - GemmlibFp16], p.ldc,
                            integers                 ? CUBLAS_COMPUTE_32I
                            : p.input == GemmlibTf32 ? CUBLAS_COMPUTE_32F_FAST_TF32
                                                     : CUBLAS_COMPUTE_32F,
                            CUBLAS_GEMM_DEFAULT);
    };
    if (run() == CUBLAS_STATUS_NOT_SUPPORTED) return nullptr;
    return [run] { gemmlib::check(run(), "run cuBLAS's gemm"); };
}

#define INSTANTIATE(T) template std::function<void()> cublas_gemm(magma_queue_t, const Gemm<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
