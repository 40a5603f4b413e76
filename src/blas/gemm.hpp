// The matrix product that every routine of the library stands on.
#pragma once

#include "src/runtime/queue.hpp"

namespace gemmlib {

enum class Provider { own, fastest };

// C = alpha A B + beta C, emulated where the queue's math allows it and it wins. Otherwise
// Provider::fastest takes cuBLAS where the capability table prefers it.
template <Scalar T>
void gemm(Queue& queue, const Gemm<T>& product, Provider provider = Provider::own);

template <Scalar T>
void gemm(Queue& queue, Same<T> alpha, Same<Operand<T>> a, Same<Operand<T>> b, Same<T> beta,
          DeviceMatrix<T> c, Provider provider = Provider::own) {
    gemm<T>(queue, {alpha, a, b, beta, c}, provider);
}

// How the row's kernel would do a product in native arithmetic.
template <Scalar T>
GemmPlan native_plan(const Queue& queue, const Gemm<T>& product);

}  // namespace gemmlib
