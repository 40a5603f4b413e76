#include "src/dispatch/shallow_planner.hpp"

#include <algorithm>

namespace gemmlib {
namespace {

constexpr int kDeepest = 64;
constexpr int kMostSharedBytes = 48 << 10;  // which any card gives unasked
constexpr double kSpeed = 0.42;             // of the FMA units' peak
constexpr double kFetchOfEntry = 0.135;
constexpr double kWaveLatency = 1280;

constexpr int kWarpsInBlock = 4;
constexpr double kStepLatency = 130;  // for each k, since a warp fetches little ahead
// Over the time to write its tile. It reads C a column at a time.
constexpr double kWritingC = 1.1;
constexpr double kUpdatingC = 3.2;

// The least that cuts `all` into as few parts as `most` does.
int even_share(Index all, Index most) {
    return static_cast<int>(ceil_div(all, ceil_div(all, most)));
}

// A warp runs down C, in whole half warps unless one block takes all the rows.
ShallowTile fitted_tile(GemmShape shape, Arithmetic arithmetic) {
    constexpr int kThreads = ShallowTile::kMostThreads;
    const int thread_cols = ShallowTile::cols_of_thread(arithmetic.complex);
    const Index down = ceil_div(shape.m, ShallowTile::kThreadRows);
    const Index across = ceil_div(shape.n, thread_cols);
    const int most_down = kThreads / even_share(across, kThreads / 32) / 16 * 16;
    const int threads_down = down <= std::min(2 * most_down, kThreads)
                                 ? static_cast<int>(down)
                                 : round_up(even_share(down, most_down), 16);
    return {thread_cols, threads_down, even_share(across, kThreads / threads_down)};
}

// Of the busiest multiprocessor.
Index tiles_of_each(GemmShape shape, int rows, int cols, const DeviceInfo& device) {
    return ceil_div(ceil_div(shape.m, rows) * ceil_div(shape.n, cols), device.multiprocessors);
}

}  // namespace

ShallowPlan plan_shallow_gemm(Arithmetic arithmetic, GemmShape shape, const DeviceInfo& device,
                              bool reads_c) {
    if (device.capability == 0 || shape.k > kDeepest || !shape.part.is_whole()) return {};
    const auto k = static_cast<int>(shape.k);
    const ShallowTile tile = fitted_tile(shape, arithmetic);
    const int shared_bytes = tile.shared_bytes(k, arithmetic.element_bytes);
    if (shared_bytes > kMostSharedBytes) return {};
    const Index each = tiles_of_each(shape, tile.rows(), tile.cols(), device);
    const int resident = std::min(ShallowTile::resident(arithmetic.fp64, reads_c),
                                  device.shared_bytes / shared_bytes);
    const int fmas =
        tile.threads() * ShallowTile::kThreadRows * tile.thread_cols * (arithmetic.complex ? 4 : 1);
    const double step_time =
        fmas / (kFmasANanosecond * kSpeed * (arithmetic.fp64 ? device.fp64_rate : 1)) +
        kFetchOfEntry * (tile.rows() + tile.cols());
    return {tile, static_cast<double>(each * k) * step_time +
                      static_cast<double>(ceil_div(each, resident)) * kWaveLatency};
}

GemmPlan plan_warp_gemm(std::span<const GemmTile> batch_tiles, Arithmetic arithmetic,
                        GemmShape shape, const DeviceInfo& device, bool reads_c) {
    if (batch_tiles.empty() || batch_tiles.back().stages > 0 || shape.k >= kLeastEmulatedDepth)
        return {.nanoseconds = std::numeric_limits<double>::infinity()};
    const GemmTile& tile = batch_tiles.back();
    const Index each = tiles_of_each(shape, tile.m, tile.n, device);
    const Index bytes = std::min<Index>(tile.m, shape.m) * std::min<Index>(tile.n, shape.n) *
                        arithmetic.element_bytes;
    const Index waves = ceil_div(each, tile.resident * kWarpsInBlock);
    return {.tile = static_cast<int>(batch_tiles.size()) - 1,
            .nanoseconds = static_cast<double>(each * bytes) * (reads_c ? kUpdatingC : kWritingC) /
                               kBytesANanosecond +
                           static_cast<double>(waves * round_up(shape.k, tile.k)) * kStepLatency};
}

}  // namespace gemmlib
