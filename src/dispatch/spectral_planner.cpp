#include "src/dispatch/spectral_planner.hpp"

#include "src/core/settings.hpp"
#include "src/ops/spectral/chase.hpp"

namespace gemmlib {
namespace {

// Updates and tiles are products twice this deep.
constexpr Index kBlock = 256;
// A tile costs as much to form as twice its side of vectors do to transform, at a far lower rate.
constexpr Index kOrderForWholeTiles = 32 * kBlock;
// A group of sweeps gives up to twice its order of threads work, and this many fill a card.
constexpr Index kFormingThreads = 1 << 16;
// From here on the lengths of LAPACK's work arrays overflow its integers.
constexpr Index kBeyondLapack = 17'000;

constexpr Index kLargestOneStage = 4096;
// What two stages spend on a column, with their share of the vectors' way back.
constexpr PerPrecision<double> kTwoStageCycles{13'000, 12'000, 17'000, 18'000};
constexpr PerPrecision<int> kEntryBytes{4, 8, 8, 16};

std::optional<TeamLayout> lay_out(const DeviceInfo& device, const ReductionProblem& problem,
                                  int blocks) {
    const auto order = static_cast<int>(problem.order);
    TeamLayout layout{kEntryBytes[problem.precision], order, problem.is_hermitian ? 1 : 2, blocks,
                      TeamLayout::kMostThreads};
    if (layout.least_threads() > layout.threads) return std::nullopt;
    if (blocks == 1) {
        const int rows_each = problem.count > device.multiprocessors ? 16 : 4;
        layout.threads = std::clamp(round_up(order * layout.packs() / rows_each, 32) + 32,
                                    layout.least_threads(), layout.threads);
    }
    const int room = device.shared_bytes - layout.bytes_before_rows();
    if (room < 0) return std::nullopt;
    layout.spilt_rows = std::max(order - room / layout.row_bytes(), 0);
    return layout;
}

// On average, as measured on an H200.
double cycles_of_step(const TeamLayout& layout, Index teams) {
    constexpr double kSharedBytesPerCycle = 31;
    constexpr double kCacheBytes = 45e6;
    const double spilt_bytes =
        static_cast<double>(teams) * layout.blocks * layout.spilt_rows * layout.row_bytes();
    const double spilt_bytes_per_cycle =
        std::max(24 / (1 + std::pow(spilt_bytes / kCacheBytes, 2)), 6.0);
    const double waits = layout.blocks == 1 ? 3000 : 4200 + layout.order * layout.entry_bytes / 4.2;
    const double bytes = 1.0 * layout.order * layout.row_bytes() / layout.sides;
    const double spilt = 1.0 * layout.spilt_rows / layout.order;
    const double share_of_spilt = spilt * spilt * (3 - spilt) / 6;
    return waits + bytes * ((1.0 / 3 - share_of_spilt) / kSharedBytesPerCycle +
                            share_of_spilt / spilt_bytes_per_cycle);
}

}  // namespace

bool is_below_spectral_crossover(const Target& target, int precision, Index order) {
    return order < std::min(settings().crossover.value_or(target.spectral_crossover[precision]),
                            kBeyondLapack);
}

bool is_below_geev_crossover(const Target& target, int precision, Index order) {
    return is_below_spectral_crossover(target, precision, settings().crossover ? order : order / 2);
}

SpectralPlan plan_spectral(Index order) {
    const Index block = std::min(settings().block_size.value_or(kBlock), 4 * kBlock);
    const Index band = std::clamp<Index>(block / 4, 2, kWidestBand);
    const Index tile =
        round_up(std::min(order < kOrderForWholeTiles ? ceil_div(block, 2) : block, order), band);
    return {band, round_up(block, band), tile,
            std::min(ceil_div(kFormingThreads, 2 * order), ceil_div(order, 2 * tile))};
}

// Small blocks bring two stages down to sizes that tests can afford.
std::optional<OneStagePlan> plan_one_stage(const DeviceInfo& device,
                                           const ReductionProblem& problem) {
    if (problem.order > kLargestOneStage || (settings().block_size && problem.order > 40))
        return std::nullopt;
    // The rest are left to other programs, whose kernels a team would otherwise wait for.
    const int usable = device.multiprocessors - device.multiprocessors / 8;
    std::optional<OneStagePlan> best;
    double least = kTwoStageCycles[problem.precision] * static_cast<double>(problem.count);
    for (int blocks = 1; blocks <= usable && blocks <= std::max<Index>(problem.order / 8, 1);
         ++blocks) {
        const std::optional<TeamLayout> layout = lay_out(device, problem, blocks);
        if (!layout) continue;
        const Index at_once =
            std::min<Index>(blocks == 1 ? device.multiprocessors : usable / blocks, problem.count);
        const double cycles = static_cast<double>(ceil_div(problem.count, at_once)) *
                              cycles_of_step(*layout, at_once);
        if (cycles >= least) continue;
        least = cycles;
        best = {*layout, blocks == 1 && layout->spilt_rows == 0 ? problem.count : at_once};
    }
    return best;
}

bool emulates_chase_tiles(int precision, Index order) {
    return precision == kPrecision<float> && order >= 14'000;
}

bool is_solved_in_one_kernel(Index order) {
    return order <= (settings().block_size ? 8 : 32);
}

bool gives_each_sum_a_thread(const DeviceInfo& device, Index sums, Index length) {
    return sums >= 6 * length * device.multiprocessors;
}

}  // namespace gemmlib
