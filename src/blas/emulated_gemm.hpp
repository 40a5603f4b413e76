#pragma once

#include "src/ops/gemm/gemm.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

// The product on tensor cores of a lower precision, and natively in the tiles of C that the guard
// rejects. Nothing waits on the host. Needs a target with tensor cores, and k >=
// kLeastEmulatedDepth.
template <Scalar T>
void emulated_gemm(Queue& queue, const Gemm<T>& product);

}  // namespace gemmlib
