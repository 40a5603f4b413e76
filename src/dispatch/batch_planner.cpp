#include "src/dispatch/batch_planner.hpp"

#include "src/core/settings.hpp"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {

std::optional<int> plan_batch_gemm(const Row& row, int precision, Index m, Index n) {
    const std::span<const GemmTile> tiles = row.batch_tiles[precision];
    const auto cost = [&](const GemmTile& tile) {
        return static_cast<double>(round_up(m, tile.m) * round_up(n, tile.n)) / tile.speed;
    };
    const auto best = std::ranges::min_element(tiles, {}, cost);
    if (std::max(m, n) <= 16 && (tiles.empty() || best->stages > 0)) return std::nullopt;
    return static_cast<int>(best - tiles.begin());
}

Index fused_limit(Fused which, Index vectors) {
    const Index limit = which == Fused::cholesky                   ? 256
                        : which == Fused::triangle && vectors > 16 ? 32
                                                                   : kFusedRows;
    return std::min(limit, settings().block_size.value_or(limit));
}

}  // namespace gemmlib
