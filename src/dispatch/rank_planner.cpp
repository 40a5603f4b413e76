#include "src/dispatch/rank_planner.hpp"

#include <algorithm>

#include "src/core/settings.hpp"

namespace gemmlib {

// Small blocks bring each choice down to sizes that tests can afford.

bool pivots_on_triangle(Index rows, Index cols) {
    return rows >= 4 * cols && rows > settings().block_size.value_or(512);
}

Index sketch_width(Index rows, Index cols) {
    const Index steps = std::min(rows, cols);
    if (const auto block = settings().block_size) return steps > *block ? ceil_div(*block, 2) : 0;
    return steps <= 256 ? 0 : steps < 2048 ? 64 : steps < 8192 ? 128 : 256;
}

Index threads_for_pivots(const DeviceInfo& device, Index rows, Index cols, Index count) {
    // A block reads this many entries in the time that the whole card waits for in a step.
    const Index each = settings().block_size ? 500 : 60'000;
    if (rows * cols > each * count) return 0;
    return count > 2 * device.multiprocessors ? std::max(rows, cols) : 32 * cols;
}

}  // namespace gemmlib
