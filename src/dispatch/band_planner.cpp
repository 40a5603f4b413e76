#include "src/dispatch/band_planner.hpp"

#include <optional>

#include "src/core/settings.hpp"

namespace gemmlib {
namespace {

// A thread can keep a row of such a panel in its registers.
int most_steps(const BandShape& shape) {
    return shape.entry_bytes < 16 ? 32 : 16;
}

// Small blocks bring the other paths down to sizes that tests can afford.
Index room(const DeviceInfo& device) {
    return settings().block_size ? 3000 : team_scratch_bytes(device);
}

// The longest stride whose bytes fit, down to `least` steps.
template <class Bytes>
std::optional<BandPlan> staged(const DeviceInfo& device, int most, int least, Index threads,
                               Bytes bytes) {
    for (int steps = most; steps >= least; steps /= 2) {
        if (bytes(steps) <= room(device)) return BandPlan{{steps, true}, bytes(steps), threads};
    }
    return std::nullopt;
}

}  // namespace

BandPlan plan_band_factor(const DeviceInfo& device, const BandShape& shape) {
    const Index column = BandStride::pitch(shape.above + shape.below + 1) * shape.entry_bytes;
    // If the members fill the card, fewer threads each repeat less of the search for a pivot.
    const Index entries_each = shape.count > 4 * device.multiprocessors ? 8 : 2;
    const int most = most_steps(shape);
    // A few wide members gain by sharing their updates among the multiprocessors.
    const bool shares_updates = shape.reach > most && 8 * shape.count < device.multiprocessors;
    if (auto whole = staged(device, most, 8, shape.below * shape.reach / entries_each,
                            [&](int steps) { return (steps + shape.reach) * column; });
        whole && !shares_updates) {
        whole->updates = true;
        return *whole;
    }
    const Index threads = shape.below * most / 2 / entries_each;
    return staged(device, most, 4, threads,
                  [&](int steps) {
                      return steps * BandStride::pitch(steps + shape.below) * shape.entry_bytes;
                  })
        .value_or(BandPlan{{most, false}, 0, threads});
}

// A team leaves most of its threads idle on a short system, which matters only if there are many.
TridiagonalPlan plan_tridiagonals(const DeviceInfo& device, Index order, Index systems, Index bytes,
                                  Index dominant_bytes) {
    const bool has_teams =
        bytes <= room(device) && (order > 256 || systems <= 24 * device.multiprocessors);
    const bool is_one_wave = has_teams &&
                             systems * bytes <= room(device) * device.multiprocessors &&
                             systems <= 16 * device.multiprocessors;
    return {has_teams, !is_one_wave && dominant_bytes <= room(device) && order > 32};
}

}  // namespace gemmlib
