// Handlers for matrix products.
#pragma once

#include "src/api/call.hpp"
#include "src/blas/gemm.hpp"

namespace gemmlib::api {

template <Provider kProvider, Scalar T>
void gemm(Arg<magma_trans_t> trans_a, Arg<magma_trans_t> trans_b, Int m, Int n, Int k, T alpha,
          Arg<const T*> a, Int lda, Arg<const T*> b, Int ldb, T beta, Arg<T*> c, Int ldc,
          Queue& queue) {
    const auto [op_a, op_b] = std::array{op(trans_a), op(trans_b)};
    const auto [rows, cols, depth] = std::array{size(m), size(n), size(k)};
    const Use inputs = use_unless(alpha == T(0) || rows * cols == 0);
    const Operand<T> left = operand(op_a, rows, depth, a, lda, inputs);
    const Operand<T> right = operand(op_b, depth, cols, b, ldb, inputs);
    gemmlib::gemm(queue, alpha, left, right, beta, matrix<Memory::device>(rows, cols, c, ldc),
                  kProvider, Start::alone);
}

}  // namespace gemmlib::api
