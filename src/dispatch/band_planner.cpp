#include "src/dispatch/band_planner.hpp"

#include <optional>

#include "src/core/settings.hpp"

namespace gemmlib {
namespace {

constexpr int kMostSteps = 32;

// The longest stride whose bytes fit, down to `least` steps.
template <class Bytes>
std::optional<BandPlan> staged(const DeviceInfo& device, int least, Index threads, Bytes bytes) {
    // Small blocks bring the other paths down to sizes that tests can afford.
    const Index room = settings().block_size ? 3000 : team_scratch_bytes(device);
    for (int steps = kMostSteps; steps >= least; steps /= 2) {
        if (bytes(steps) <= room) return BandPlan{{steps, true}, bytes(steps), threads};
    }
    return std::nullopt;
}

}  // namespace

BandPlan plan_band_factor(const DeviceInfo& device, const BandShape& shape) {
    const Index column = BandStride::pitch(shape.above + shape.below + 1) * shape.entry_bytes;
    // If the members fill the card, fewer threads each repeat less of the search for a pivot.
    const Index entries_each = shape.count > 4 * device.multiprocessors ? 8 : 2;
    if (auto whole = staged(device, 8, shape.below * shape.reach / entries_each,
                            [&](int steps) { return (steps + shape.reach) * column; })) {
        whole->updates = true;
        return *whole;
    }
    const Index threads = shape.below * kMostSteps / 2 / entries_each;
    return staged(device, 4, threads,
                  [&](int steps) {
                      return steps * BandStride::pitch(steps + shape.below) * shape.entry_bytes;
                  })
        .value_or(BandPlan{{kMostSteps, false}, 0, threads});
}

BandPlan plan_band_sweep(const DeviceInfo& device, Index entry_bytes, Index diagonals) {
    // The pivots, the triangle's columns and the vector.
    const auto bytes = [&](int steps) {
        return (steps * (BandStride::pitch(diagonals + 1) + 3) + diagonals) * entry_bytes;
    };
    return staged(device, 4, diagonals + 1, bytes)
        .value_or(BandPlan{{kMostSteps, false}, 0, diagonals + 1});
}

}  // namespace gemmlib
