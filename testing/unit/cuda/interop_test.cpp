// The library inside a program that uses CUDA itself.
#include <gtest/gtest.h>

#include "src/runtime/cuda/check.hpp"
#include "src/runtime/cuda/cublas_check.hpp"
#include "testing/support/device.hpp"
#include "testing/support/graph.hpp"

namespace gemmlib::test {
namespace {

class Interop : public testing::Test {
protected:
    void SetUp() override {
        if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    }
};

// 2 x 3 by magma_dgemm, which gives so small a product to cuBLAS.
double multiply_on(magma_queue_t queue) {
    const DeviceDense<double> a(Dense<double>(1, 1, 2.0));
    const DeviceDense<double> b(Dense<double>(1, 1, 3.0));
    const DeviceDense<double> c(1, 1);
    magma_dgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, 1, a.data, 1, b.data, 1, 0, c.data, 1, queue);
    magma_queue_sync(queue);
    return download(c.view())(0, 0);
}

TEST_F(Interop, AQueueUsesTheCallersStreamAndLeavesItAlive) {
    cudaStream_t stream = nullptr;
    cublasHandle_t blas = nullptr;
    check(cudaStreamCreate(&stream), "create a stream");
    check(cublasCreate(&blas), "start cuBLAS");
    check(cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_DEVICE), "set the pointer mode");
    magma_queue_t queue = nullptr;
    magma_queue_create_from_cuda(0, stream, blas, nullptr, &queue);
    EXPECT_EQ(magma_queue_get_cuda_stream(queue), stream);
    EXPECT_EQ(magma_queue_get_cublas_handle(queue), blas);
    EXPECT_EQ(magma_queue_get_cusparse_handle(queue), nullptr);
    EXPECT_EQ(multiply_on(queue), 6);
    magma_queue_destroy(queue);

    EXPECT_NE(magma_queue_get_cuda_stream(OwnedQueue()), stream);
    EXPECT_EQ(cublasDestroy(blas), CUBLAS_STATUS_SUCCESS);
    EXPECT_EQ(cudaStreamDestroy(stream), cudaSuccess);
}

TEST_F(Interop, ChangingAQueuesCublasHandleDoesNotChangeTheLibrary) {
    const OwnedQueue queue;
    check(cublasSetPointerMode(magma_queue_get_cublas_handle(queue), CUBLAS_POINTER_MODE_DEVICE),
          "set the pointer mode");
    EXPECT_EQ(multiply_on(queue), 6);
}

TEST_F(Interop, AQueueCanBeMadeInsideACapture) {
    const DeviceDense<double> x(Dense<double>(1, 1));
    const OwnedQueue captured;
    cublasHandle_t blas = magma_queue_get_cublas_handle(captured);
    const auto replay = capture(captured, [&] {
        magma_queue_t queue = nullptr;
        magma_queue_create_from_cuda(0, magma_queue_get_cuda_stream(captured), blas, nullptr,
                                     &queue);
        magmablas_dlaset(MagmaFull, 1, 1, 0, 5, x.data, 1, queue);
        magma_queue_destroy(queue);
    });
    EXPECT_EQ(download(x.view())(0, 0), 0);
    replay();
    magma_queue_sync(captured);
    EXPECT_EQ(download(x.view())(0, 0), 5);
}

TEST_F(Interop, QueuesAreBlockingStreams) {
    unsigned flags = cudaStreamNonBlocking;
    const OwnedQueue queue;
    check(cudaStreamGetFlags(magma_queue_get_cuda_stream(queue), &flags), "read the flags");
    EXPECT_EQ(flags, unsigned{cudaStreamDefault});
}

}  // namespace
}  // namespace gemmlib::test
