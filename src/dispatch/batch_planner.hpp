// Which kernel a batch takes.
#pragma once

#include <optional>

#include "src/ops/target.hpp"

namespace gemmlib {

// One of the tiles, or nothing for a product that is too small to stage.
std::optional<int> plan_batch_gemm(std::span<const GemmTile> tiles, Index m, Index n);

enum class SingleKernel { lu_or_qr, cholesky, triangle };

// The most rows that go to a single kernel. Beyond that the work is blocked, on batched GEMM.
// A triangle's limit depends on the number of vectors that it is applied to.
Index single_kernel_limit(SingleKernel which, Index vectors = 0);

}  // namespace gemmlib
