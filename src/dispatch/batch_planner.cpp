#include "src/dispatch/batch_planner.hpp"

#include "src/core/settings.hpp"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {

std::optional<int> plan_batch_gemm(std::span<const GemmTile> tiles, Index m, Index n) {
    const auto cost = [&](const GemmTile& tile) {
        return static_cast<double>(round_up(m, tile.m) * round_up(n, tile.n)) / tile.speed;
    };
    const auto best = std::ranges::min_element(tiles, {}, cost);
    if (std::max(m, n) <= 16 && (tiles.empty() || best->stages > 0)) return std::nullopt;
    return static_cast<int>(best - tiles.begin());
}

Index single_kernel_limit(SingleKernel which, Index vectors) {
    const Index limit = which == SingleKernel::cholesky                   ? 256
                        : which == SingleKernel::triangle && vectors > 16 ? 32
                                                                          : kSingleKernelRows;
    return std::min(limit, settings().block_size.value_or(limit));
}

}  // namespace gemmlib
