// Level 3 with a symmetric or Hermitian matrix. `mirror` is the operation that leaves it unchanged.
#pragma once

#include <optional>

#include "src/blas/gemm.hpp"

namespace gemmlib {

template <class T>
struct Symmetric {
    DeviceMatrix<T> stored;
    Uplo uplo;
    Op mirror;
};

// C = alpha A B + beta C, or alpha B A + beta C.
template <Scalar T>
void symm(Queue& queue, Side side, Same<T> alpha, Same<Symmetric<const T>> a,
          Same<DeviceMatrix<const T>> b, Same<T> beta, DeviceMatrix<T> c,
          Provider provider = Provider::fastest_update);

// C = alpha A mirror(A) + beta C; or, with B, alpha A mirror(B) + its own mirror image + beta C.
template <Scalar T>
void rank_k_update(Queue& queue, Same<T> alpha, Same<Operand<T>> a,
                   Same<std::optional<Operand<T>>> b, Same<T> beta, Symmetric<T> c,
                   Provider provider = Provider::fastest_update);

}  // namespace gemmlib
