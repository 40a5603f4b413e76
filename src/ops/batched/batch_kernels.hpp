// The kernels of the batched routines. Their arguments are defined in batch.hpp and batch_ops.hpp.
#pragma once

#include "src/core/scalar.hpp"
#include "src/ops/gemm/tile.hpp"

struct magma_queue;

namespace gemmlib {

template <class T>
struct BatchGemm;
template <Scalar T>
struct BatchTriangle;
template <Scalar T>
struct BatchLu;
template <Scalar T>
struct BatchCholesky;
template <Scalar T>
struct BatchCholeskyLeaf;
template <Scalar T>
struct BatchQr;
template <Scalar T>
struct BatchOp;
template <Scalar T>
struct BatchJob;
struct BatchSupport;

template <Scalar T>
struct BatchKernels {
    TiledKernel<void(magma_queue&, const BatchGemm<T>&, int tile)> gemm;
    void (*apply)(magma_queue&, const BatchOp<T>&) = nullptr;
    void (*run)(magma_queue&, const BatchJob<T>&) = nullptr;
    void (*cholesky_leaf)(magma_queue&, const BatchCholeskyLeaf<T>&) = nullptr;

    // These give a thread to each of at most kSingleKernelRows rows. The cpu target has no LU and
    // no QR.
    void (*triangle)(magma_queue&, const BatchTriangle<T>&) = nullptr;
    void (*cholesky)(magma_queue&, const BatchCholesky<T>&) = nullptr;
    void (*lu)(magma_queue&, const BatchLu<T>&) = nullptr;
    void (*qr)(magma_queue&, const BatchQr<T>&) = nullptr;
};

}  // namespace gemmlib
