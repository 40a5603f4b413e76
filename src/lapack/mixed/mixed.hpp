// Solvers that factor in single precision and refine to double precision's backward error. If that
// fails they factor A itself, in place. They return finished.
#pragma once

#include "src/runtime/queue.hpp"

namespace gemmlib {

template <Scalar T>
struct MixedSystem {
    using Single = WithReal<T, float>;

    DeviceMatrix<T> a;
    DeviceMatrix<const T> b;
    DeviceMatrix<T> x;
    T* residuals;     // room for B
    Single* singles;  // room for A and B
};

struct MixedResult {
    // LAPACK's codes for a fall back to double precision.
    static constexpr Index kOverflowed = -2;
    static constexpr Index kNotFactored = -3;
    static constexpr Index kNotConverged = -31;

    Index iterations;
    Index info;
};

// op(A) X = B. Row i of A becomes row moved_to[i] of the factors, from 1; that array is on the
// device.
template <Scalar T>
MixedResult mixed_gesv(Device& device, Op op, const MixedSystem<T>& system, magma_int_t* ipiv,
                       magma_int_t* moved_to);

template <Scalar T>
MixedResult mixed_posv(Device& device, Uplo uplo, const MixedSystem<T>& system);

}  // namespace gemmlib
