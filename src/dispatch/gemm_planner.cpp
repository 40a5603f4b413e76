// Times are nanoseconds on an H100. Only their ratios decide, so they serve other cards too.
#include "src/dispatch/gemm_planner.hpp"

#include <algorithm>
#include <cmath>

#include "src/core/settings.hpp"
#include "src/dispatch/tensor_rates.hpp"

namespace gemmlib {
namespace {

constexpr double kJobLatency = 1450;  // filling the pipeline, before any arithmetic
// The copy engine takes longer to start, but then fills it during the job before.
constexpr double kCopyEngineStart = 450;
constexpr double kCopyEngineLatency = 550;
constexpr double kSetUpOfThread = 0.47;  // in a job
constexpr double kOutputAlone = 0.7;  // what it costs more where no other block computes meanwhile
constexpr double kOutputOfFewSingles = 0.4;  // and in single precision, where at most one does
constexpr double kOutputOutside = 0.4;       // the cost of entries past C's edges
constexpr double kSecondKernel = 3500;       // that adds the slices
constexpr double kShareOfAdding = 0.32;      // of writing them, since they are still in the cache
constexpr double kSplitOnHost = 11000;       // the host's own time to start a split product
constexpr int kWarpsToFill = 8;              // fewer on a multiprocessor leave its units waiting
// Layers are for small outputs. On one that could be emulated they would gain little, and make
// native sums so much shorter that emulation would no longer be about as accurate.
constexpr Index kMostWavesOfLayers = 4;
constexpr double kPenaltyOfLayers = 1.5;
constexpr int kLeastSliceStages = 2;

// Of a card's FP64 units, beside those on which the tiles were timed.
double fp64_speed(const GemmTile& tile, const DeviceInfo& device) {
    return 2 * device.fp64_rate *
           (tile.unit == Unit::mma ? tensor_rates(device.capability).fp64 : 1);
}

// A tile must lie in one of the guard's, and TileOrder finds a triangle's tiles by shifts.
bool serves(const GemmTile& tile, GemmShape shape, const GemmTraits& traits) {
    const bool is_plain = !traits.has_verdicts && shape.part.is_whole();
    return traits.stairs.allows(tile) &&
           (is_plain || (kGuardTile % tile.m == 0 && kGuardTile % tile.n == 0));
}

class TileModel {
public:
    TileModel(const GemmTile& tile, Arithmetic arithmetic, GemmShape shape,
              const DeviceInfo& device, bool is_aligned)
        : tile_(tile),
          processors_(device.multiprocessors),
          resident_(std::clamp(device.shared_bytes / tile.shared_bytes(arithmetic.element_bytes), 1,
                               tile.resident)),
          has_copy_engine_(is_aligned && tile.takes_copy_engine()),
          output_time_(tile.m * tile.n * arithmetic.element_bytes / kBytesANanosecond),
          output_surcharge_((resident_ == 1 ? kOutputAlone : 0) +
                            (resident_ <= 2 && !arithmetic.fp64 ? kOutputOfFewSingles : 0)),
          share_inside_(static_cast<double>(shape.m * shape.n) /
                        static_cast<double>(round_up(shape.m, tile.m) * round_up(shape.n, tile.n))),
          step_time_(tile.m * tile.n * (arithmetic.complex ? 4 : 1) /
                     (kFmasANanosecond * tile.speed * (is_aligned ? 1 : tile.unaligned) *
                      (arithmetic.fp64 || tile.unit == Unit::mma ? fp64_speed(tile, device) : 1))) {
    }

    [[nodiscard]] Index wave() const { return processors_ * resident_; }

    // Where blocks share a multiprocessor, the hardware does not deal out long and short ones
    // evenly.
    [[nodiscard]] bool can_split(Index tiles) const { return resident_ == 1 || tiles < wave(); }

    // Of the busiest multiprocessor.
    [[nodiscard]] double time(Index jobs, Index depth) const {
        if (jobs == 0) return 0;
        const Index each = ceil_div(jobs, processors_);
        const auto arithmetic = [&](Index blocks) {
            const Index warps = blocks * tile_.threads() / 32;
            const double starved = warps >= kWarpsToFill       ? 1
                                   : warps >= kWarpsToFill / 2 ? 1.15
                                                               : 1.9;
            return static_cast<double>(blocks * round_up(depth, tile_.k)) * step_time_ * starved;
        };
        const double rest =
            output_time_ * (std::lerp(kOutputOutside, 1, share_inside_) + output_surcharge_) +
            kSetUpOfThread * tile_.threads();
        const Index full_waves = each / resident_;
        return static_cast<double>(full_waves) * arithmetic(resident_) +
               arithmetic(each % resident_) + static_cast<double>(each) * rest +
               static_cast<double>(ceil_div(each, resident_)) *
                   (has_copy_engine_ ? kCopyEngineLatency : kJobLatency);
    }

    [[nodiscard]] double start_time() const { return has_copy_engine_ ? kCopyEngineStart : 0; }

    [[nodiscard]] double split_time(Index tiles, Index slices, Index depth) const {
        return time(tiles * slices, ceil_div(depth, slices)) + kSecondKernel +
               kShareOfAdding * static_cast<double>(ceil_div(tiles * slices, processors_)) *
                   output_time_;
    }

private:
    const GemmTile& tile_;
    Index processors_;
    Index resident_;
    bool has_copy_engine_;
    double output_time_;
    double output_surcharge_;
    double share_inside_;
    double step_time_;
};

}  // namespace

GemmPlan plan_gemm(std::span<const GemmTile> tiles, Arithmetic arithmetic, GemmShape shape,
                   const DeviceInfo& device, GemmTraits traits) {
    // Of the plans that propose(index, model, tiles of C, consider) names for each tile.
    const auto best_of = [&](auto propose) {
        GemmPlan best{.nanoseconds = std::numeric_limits<double>::infinity()};
        for (int index = 0; index < std::ssize(tiles); ++index) {
            const GemmTile& tile = tiles[index];
            if (!serves(tile, shape, traits)) continue;
            const TileModel model(tile, arithmetic, shape, device, traits.is_aligned);
            const Index count = tile_count(tile, shape) * traits.members;
            const bool has_needless_layers =
                tile.warps_k > 1 && count > kMostWavesOfLayers * model.wave();
            propose(index, model, count, [&](GemmPlan plan) {
                plan.nanoseconds += model.start_time();
                if (has_needless_layers) plan.nanoseconds *= kPenaltyOfLayers;
                if (plan.nanoseconds < best.nanoseconds) best = plan;
            });
        }
        return best;
    };
    const GemmPlan whole =
        best_of([&](int index, const TileModel& model, Index count, auto consider) {
            consider({.tile = index, .nanoseconds = model.time(count, shape.k)});
        });
    if (!traits.may_split || whole.nanoseconds <= kSplitOnHost) return whole;

    // The tiles of the last wave, cut to fill the card once, or a few times over.
    const GemmPlan split = best_of([&](int index, const TileModel& model, Index count,
                                       auto consider) {
        const Index tail = count % model.wave();
        const Index most_slices = shape.k / (Index{kLeastSliceStages} * tiles[index].k);
        if (tail == 0 || most_slices < 2 || !model.can_split(count)) return;
        const double before = model.time(count - tail, shape.k);
        for (const Index jobs : {Index{device.multiprocessors} / 2, Index{device.multiprocessors},
                                 model.wave(), 2 * model.wave(), 4 * model.wave()}) {
            const Index slices = std::min(jobs / tail, most_slices);
            if (slices < 2) continue;
            consider({index, static_cast<int>(tail), static_cast<int>(slices),
                      before + model.split_time(tail, slices, shape.k)});
        }
    });
    return split.nanoseconds < whole.nanoseconds ? split : whole;
}

SymmPlan plan_symm(const DeviceInfo& device, Index order, Index breadth) {
    const bool suits_kernel = device.capability > 0 && !settings().block_size &&
                              (breadth <= (order <= 1500 ? 16 : 8) ||
                               (order <= 256 && order * order * breadth <= Index{1} << 24));
    // That kernel is a single launch, but does not share out a long sum among blocks.
    return {suits_kernel, !suits_kernel || order > 400};
}

}  // namespace gemmlib
