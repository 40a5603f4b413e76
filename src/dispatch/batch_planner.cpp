#include "src/dispatch/batch_planner.hpp"

#include "src/core/batch_work.hpp"
#include "src/core/settings.hpp"

namespace gemmlib {

std::optional<int> plan_batch_gemm(const Row& row, int precision, Index m, Index n) {
    if (const char* t = getenv("X_TILE"); t && *t)
        return atoi(t) < 0 ? std::nullopt : std::optional(atoi(t));
    if (std::max(m, n) <= 16) return std::nullopt;
    const std::span<const GemmTile> tiles = row.batch_tiles[precision];
    const auto cost = [&](const GemmTile& tile) {
        return static_cast<double>(round_up(m, tile.m) * round_up(n, tile.n)) / tile.speed;
    };
    return static_cast<int>(std::ranges::min_element(tiles, {}, cost) - tiles.begin());
}

Index fused_limit(Fused which, Index vectors) {
    const Index limit = which == Fused::cholesky                   ? 256
                        : which == Fused::triangle && vectors > 16 ? 32
                                                                   : kFusedRows;
    return std::min(limit, settings().block_size.value_or(limit));
}

}  // namespace gemmlib
