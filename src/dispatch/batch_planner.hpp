// Which kernel a batch takes.
#pragma once

#include <optional>

#include "src/ops/row.hpp"

namespace gemmlib {

// One of the row's batch_tiles, or nothing for a product that is too small to stage.
std::optional<int> plan_batch_gemm(const Row& row, int precision, Index m, Index n);

enum class Fused { lu_or_qr, cholesky, triangle };

// The most rows that go to one fused kernel. Beyond that the work is blocked, on batched GEMM.
// A triangle's limit depends on the number of vectors that it is applied to.
Index fused_limit(Fused which, Index vectors = 0);

}  // namespace gemmlib
