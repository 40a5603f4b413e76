// The matrix product that every routine of the library stands on.
#pragma once

#include "src/ops/gemm/gemm.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

// Whose kernels a native product may run. The table has one rule for a product that a caller asks
// for, and one for the updates inside other routines.
enum class Provider { own, fastest, fastest_update };

// C = alpha A B + beta C, emulated where the queue's math allows it and it wins.
template <Scalar T>
void gemm(Queue& queue, const Gemm<T>& product, Provider provider = Provider::fastest_update,
          Start start = Start::queued);

template <Scalar T>
void gemm(Queue& queue, Same<T> alpha, Same<Operand<T>> a, Same<Operand<T>> b, Same<T> beta,
          DeviceMatrix<T> c, Provider provider = Provider::fastest_update,
          Start start = Start::queued) {
    gemm<T>(queue, {alpha, a, b, beta, c}, provider, start);
}

// The same with k in as many slices as are cheap. In one long sum the roundings of equal terms
// would add up in step.
template <Scalar T>
void sliced_gemm(Queue& queue, const Gemm<T>& product);

// The same by one tile, however ill it fits, so that no entry's rounding depends on m or n.
template <Scalar T>
void repeatable_gemm(Queue& queue, const Gemm<T>& product);

// The same for a step of a unitary transformation.
template <Scalar T>
void normwise_gemm(Queue& queue, Same<T> alpha, Same<Operand<T>> a, Same<Operand<T>> b,
                   Same<T> beta, DeviceMatrix<T> c) {
    gemm<T>(queue, {alpha, a, b, beta, c, {}, Accuracy::normwise});
}

// How the target's kernels would do a product without emulation.
template <Scalar T>
GemmPlan native_plan(const Queue& queue, const Gemm<T>& product);

// Needs k > 0.
template <Scalar T>
void native_gemm(Queue& queue, const Gemm<T>& product, const GemmPlan& plan);

}  // namespace gemmlib
