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
constexpr Index kLargestLeaf = 32;
// From here on the lengths of LAPACK's work arrays overflow its integers.
constexpr Index kBeyondLapack = 17'000;

}  // namespace

bool is_below_spectral_crossover(const Target& target, int precision, Index order) {
    return order < std::min(settings().crossover.value_or(target.spectral_crossover[precision]),
                            kBeyondLapack);
}

SpectralPlan plan_spectral(Index order) {
    const Index block = std::min(settings().block_size.value_or(kBlock), 4 * kBlock);
    const Index band = std::clamp<Index>(block / 4, 2, kWidestBand);
    const Index tile =
        round_up(std::min(order < kOrderForWholeTiles ? ceil_div(block, 2) : block, order), band);
    return {band, round_up(block, band), tile,
            std::min(ceil_div(kFormingThreads, 2 * order), ceil_div(order, 2 * tile)),
            std::clamp<Index>(block / 2, 2, kLargestLeaf)};
}

}  // namespace gemmlib
