#include "testing/support/peers.hpp"

#include <cusolverDn.h>

#include <vector>

#include "kernels/vendor/cublas_types.hpp"
#include "src/runtime/cuda_check.hpp"
#include "testing/support/device.hpp"

namespace gemmlib::test {
namespace {

void check(cusolverStatus_t status) {
    if (status != CUSOLVER_STATUS_SUCCESS)
        throw std::runtime_error(concat("cuSOLVER failed with status ", status));
}

cusolverDnHandle_t solver_on(magma_queue_t queue) {
    static cusolverDnHandle_t handle = nullptr;
    if (handle == nullptr) check(cusolverDnCreate(&handle));
    check(cusolverDnSetStream(handle, magma_queue_get_cuda_stream(queue)));
    return handle;
}

template <Scalar T>
constexpr cudaDataType kDataType = for_type<T>(CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F);

}  // namespace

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

template <Scalar T>
std::function<void()> cusolver_gesv(magma_queue_t queue, DeviceMatrix<T> a, magma_int_t* ipiv,
                                    DeviceMatrix<T> b) {
    constexpr cudaDataType kType = kDataType<T>;
    const Index steps = std::min(a.rows, a.cols);
    cusolverDnHandle_t solver = solver_on(queue);
    std::size_t device_bytes = 0;
    std::size_t host_bytes = 0;
    check(cusolverDnXgetrf_bufferSize(solver, nullptr, a.rows, a.cols, kType, a.data, a.ld, kType,
                                      &device_bytes, &host_bytes));
    const auto work = std::make_shared<DeviceDense<char>>(device_bytes, 1);
    const auto pivots = std::make_shared<DeviceDense<Index>>(steps, 1);
    const auto info = std::make_shared<DeviceDense<int>>(1, 1);
    return [=, host_work = std::vector<char>(host_bytes)]() mutable {
        check(cusolverDnXgetrf(solver, nullptr, a.rows, a.cols, kType, a.data, a.ld, pivots->data,
                               kType, work->data, device_bytes, host_work.data(), host_bytes,
                               info->data));
        if (!b.empty()) {
            check(cusolverDnXgetrs(solver, nullptr, CUBLAS_OP_N, b.rows, b.cols, kType, a.data,
                                   a.ld, pivots->data, kType, b.data, b.ld, info->data));
        }
        std::copy_n(download(pivots->view()).data, steps, ipiv);
    };
}

#define INSTANTIATE(T)                                                                         \
    template std::function<void()> cublas_gemm(magma_queue_t, const Gemm<T>&);                 \
    template std::function<void()> cusolver_gesv(magma_queue_t, DeviceMatrix<T>, magma_int_t*, \
                                                 DeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
