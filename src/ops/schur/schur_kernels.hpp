// The kernels of the general eigenvalue problem. Their arguments are defined in schur_jobs.hpp and
// schur_ops.hpp.
#pragma once

#include "src/core/scalar.hpp"

struct magma_queue;

namespace gemmlib {

template <Scalar T>
struct SchurJob;
template <Scalar T>
struct SchurOp;

template <Scalar T>
struct SchurKernels {
    void (*run)(magma_queue&, const SchurJob<T>&) = nullptr;
    void (*apply)(magma_queue&, const SchurOp<T>&) = nullptr;
};

}  // namespace gemmlib
