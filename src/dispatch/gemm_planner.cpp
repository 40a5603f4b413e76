// Times are nanoseconds on an H100. Only their ratios decide, so they serve other cards too.
#include "src/dispatch/gemm_planner.hpp"

#include <algorithm>

#include "src/dispatch/tensor_rates.hpp"

namespace gemmlib {
namespace {

constexpr double kJobLatency = 1500;  // filling the pipeline, before any arithmetic
// Nor is a shallow product long enough to hide the reading of C.
constexpr Index kShallow = 32;
constexpr double kShallowJobLatency = 5000;
constexpr double kSecondKernel = 3000;  // starting the kernel that adds the slices
constexpr double kSplitOnHost = 14000;  // the host's own time to start a split product
constexpr double kSliceLatency = 30;    // of each slice in that kernel's chain of loads
constexpr int kWarpsToFill = 8;         // fewer on a multiprocessor leave its units waiting
constexpr int kLeastSliceStages = 4;

// Of a card's FP64 units, beside those on which the tiles were timed.
double fp64_speed(const GemmTile& tile, const DeviceInfo& device) {
    return 2 * device.fp64_rate *
           (tile.unit == Unit::mma ? tensor_rates(device.capability).fp64 : 1);
}

class TileModel {
public:
    TileModel(const GemmTile& tile, Arithmetic arithmetic, const DeviceInfo& device)
        : tile_(tile),
          processors_(device.multiprocessors),
          resident_(std::clamp(device.shared_bytes / tile.shared_bytes(arithmetic.element_bytes), 1,
                               tile.resident)),
          output_time_(tile.m * tile.n * arithmetic.element_bytes / kBytesANanosecond),
          step_time_(
              tile.m * tile.n * (arithmetic.complex ? 4 : 1) /
              (kFmasANanosecond * tile.speed * (arithmetic.fp64 ? fp64_speed(tile, device) : 1))) {}

    [[nodiscard]] Index wave() const { return processors_ * resident_; }

    // Where blocks share a multiprocessor, the hardware does not deal out long and short ones
    // evenly.
    [[nodiscard]] bool can_split(Index tiles) const { return resident_ == 1 || tiles < wave(); }

    // Of the busiest multiprocessor.
    [[nodiscard]] double time(Index jobs, Index depth) const {
        if (jobs == 0) return 0;
        const Index each = ceil_div(jobs, processors_);
        const Index warps = std::min(each, resident_) * tile_.warps_m * tile_.warps_n;
        const double starved = warps >= kWarpsToFill ? 1 : warps >= kWarpsToFill / 2 ? 1.25 : 2.5;
        const double job =
            static_cast<double>(round_up(depth, tile_.k)) * step_time_ * starved + output_time_;
        return static_cast<double>(each) * job +
               static_cast<double>(ceil_div(each, resident_)) *
                   (depth <= kShallow ? kShallowJobLatency : kJobLatency);
    }

    [[nodiscard]] double split_time(Index tiles, Index slices, Index depth) const {
        const double adding =
            static_cast<double>(ceil_div(tiles * slices, processors_)) * output_time_;
        return time(tiles * slices, ceil_div(depth, slices)) + kSecondKernel +
               std::max(adding, static_cast<double>(slices) * kSliceLatency);
    }

private:
    const GemmTile& tile_;
    Index processors_;
    Index resident_;
    double output_time_;
    double step_time_;
};

}  // namespace

GemmPlan plan_gemm(std::span<const GemmTile> tiles, Arithmetic arithmetic, GemmShape shape,
                   const DeviceInfo& device, Index members) {
    GemmPlan best{.nanoseconds = std::numeric_limits<double>::infinity()};
    const auto consider = [&](const GemmPlan& plan) {
        if (plan.nanoseconds < best.nanoseconds) best = plan;
    };
    for (int index = 0; index < std::ssize(tiles); ++index) {
        const GemmTile& tile = tiles[index];
        const TileModel model(tile, arithmetic, device);
        const Index count = tile_count(tile, shape) * members;
        consider({.tile = index, .nanoseconds = model.time(count, shape.k)});

        // The tiles of the last wave, cut to fill the card once, or a few times over.
        const Index tail = count % model.wave();
        if (!model.can_split(count)) continue;
        const Index most_slices = shape.k / (Index{kLeastSliceStages} * tile.k);
        for (const Index jobs :
             {Index{device.multiprocessors}, model.wave(), 2 * model.wave(), 4 * model.wave()}) {
            const Index slices = tail == 0 ? 0 : std::min(jobs / tail, most_slices);
            if (slices < 2) continue;
            consider({index, static_cast<int>(tail), static_cast<int>(slices),
                      std::max(kSplitOnHost, model.time(count - tail, shape.k) +
                                                 model.split_time(tail, slices, shape.k))});
        }
    }
    return best;
}

}  // namespace gemmlib
