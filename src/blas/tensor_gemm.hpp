// Products of the formats that tensor cores take.
#pragma once

#include "src/ops/gemm/any_matrix.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

// C = alpha A B + beta C, summed in FP32 or, for INT8, in INT32.
void tensor_gemm(Queue& queue, double alpha, AnyMatrix a, AnyMatrix b, double beta, AnyMatrix c);

void convert(Queue& queue, const Conversion& conversion);

}  // namespace gemmlib
