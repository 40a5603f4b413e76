// The kernels of the batched routines. Their arguments are defined in batch_work.hpp, batch_ops.hpp
// and batch_support.hpp.
#pragma once

#include "src/core/matrix.hpp"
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
struct BatchSolve;
template <Scalar T>
struct BatchSwapRows;
template <Scalar T>
struct BatchInverse;
template <Scalar T>
struct BatchLeastSquares;
template <Scalar T>
struct BatchApplyQ;
template <Scalar T>
struct BatchSpectrum;
template <Scalar T>
struct BatchOp;
template <Scalar T>
struct BatchJob;
struct BatchSupport;
struct Members;

template <Scalar T>
struct BatchKernels {
    TiledKernel<void(magma_queue&, const BatchGemm<T>&, int tile)> gemm;
    void (*apply)(magma_queue&, const BatchOp<T>&) = nullptr;
    void (*run)(magma_queue&, const BatchJob<T>&) = nullptr;
    void (*cholesky_leaf)(magma_queue&, const BatchCholeskyLeaf<T>&) = nullptr;
    // For Hermitian members of at most 32 rows.
    void (*heev)(magma_queue&, const BatchSpectrum<T>&, Index count) = nullptr;

    // These take at most kSingleKernelRows rows.
    void (*triangle)(magma_queue&, const BatchTriangle<T>&) = nullptr;
    void (*cholesky)(magma_queue&, const BatchCholesky<T>&) = nullptr;
    // So do these, which the cpu target lacks.
    void (*lu)(magma_queue&, const BatchLu<T>&) = nullptr;
    void (*qr)(magma_queue&, const BatchQr<T>&) = nullptr;
    void (*solve)(magma_queue&, const BatchSolve<T>&) = nullptr;
    void (*swap_rows)(magma_queue&, const BatchSwapRows<T>&, const Members&) = nullptr;

    // It lacks these too. They do nothing, and give false, for members too large to keep on chip.
    bool (*try_invert)(magma_queue&, const BatchInverse<T>&) = nullptr;
    bool (*try_least_squares)(magma_queue&, const BatchLeastSquares<T>&) = nullptr;
    bool (*try_apply_q)(magma_queue&, const BatchApplyQ<T>&) = nullptr;

    // And these, for members of one size with at most wavefront_rows(). They give false if their
    // workspace is refused. The LU pivots, and may be of what is left of a matrix after so many
    // steps. The QR only applies Q^H to its B.
    bool (*try_wavefront_lu)(magma_queue&, const BatchLu<T>&, Index earlier_steps) = nullptr;
    bool (*try_wavefront_qr)(magma_queue&, const BatchLeastSquares<T>&) = nullptr;
};

}  // namespace gemmlib
