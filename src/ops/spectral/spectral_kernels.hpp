// The kernels of the eigenvalue and singular value drivers. Their arguments are defined in
// chase.hpp, one_stage.hpp and spectral_ops.hpp.
#pragma once

#include "src/core/scalar.hpp"

struct magma_queue;

namespace gemmlib {

template <Scalar T>
struct BulgeChase;
template <Scalar T>
struct ChaseProduct;
template <Scalar T>
struct OneStage;
template <Scalar T>
struct SpectralOp;

template <Scalar T>
struct SpectralKernels {
    void (*chase)(magma_queue&, const BulgeChase<T>&) = nullptr;
    void (*apply)(magma_queue&, const SpectralOp<T>&) = nullptr;
    void (*one_stage)(magma_queue&, const OneStage<T>&) = nullptr;  // the cpu target lacks it
    // Null on a target that does it by gemm.
    void (*multiply_by_chase)(magma_queue&, const ChaseProduct<T>&) = nullptr;
};

}  // namespace gemmlib
