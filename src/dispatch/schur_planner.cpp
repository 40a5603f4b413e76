#include "src/dispatch/schur_planner.hpp"

#include "src/core/settings.hpp"
#include "src/ops/target.hpp"

namespace gemmlib {
namespace {

constexpr Index kLargestForBlock = 512;
constexpr Index kMostBytesForThread = 3000;  // so that a multiprocessor holds several warps
constexpr PerPrecision<Index> kEntryBytes{4, 8, 8, 16};
constexpr PerPrecision<double> kWindowPerRoot{6, 6, 4.4, 4.4};
// Each has a warp, and one more warp makes their reflectors.
constexpr PerPrecision<int> kMostBulges{15, 15, 10, 10};

}  // namespace

bool gives_each_member_a_block(Index order, Index count) {
    return order <= kLargestAsynchronousSchur || (order <= kLargestForBlock && count >= order / 32);
}

MembersPlan plan_schur_members(const DeviceInfo& device, Index order, Index count, int matrices,
                               Index matrix_bytes, Index other_bytes) {
    const Index room = std::max<Index>(team_scratch_bytes(device) - other_bytes, 0);
    const auto on_chip = static_cast<int>(std::min<Index>(room / matrix_bytes, matrices));
    // A warp would leave most of its lanes idle, but threads alone need many members to fill a
    // card.
    if (matrices * matrix_bytes <= kMostBytesForThread && order <= 16 &&
        count >= order * device.multiprocessors && count < std::numeric_limits<int>::max())
        return {matrices, 1, count};
    // Above a warp's width, other warps take Z's rows than H's.
    const Index threads = order <= 32 ? 32 : matrices * order;
    const Index most_teams =
        on_chip == matrices ? std::numeric_limits<int>::max() : 2 * device.multiprocessors;
    return {on_chip, threads, std::min(count, most_teams)};
}

// For each eigenvalue, the CPU's time grows as the window's square, and the GPU's as the order over
// the window. So windows are smaller than LAPACK's, and sweeps more frequent.
IterationPlan plan_qr_iteration(const DeviceInfo& device, int precision, Index order) {
    Chain chain{kMostBulges[precision]};
    while (chain.scratch_bytes(kEntryBytes[precision]) > team_scratch_bytes(device)) --chain.bulges;
    Index window = std::max(std::lround(kWindowPerRoot[precision] * std::cbrt(order)), 24L);
    if (const auto block = settings().block_size) {
        window = std::clamp<Index>(*block / 2, 8, window);
        chain.bulges = std::min(chain.bulges, static_cast<int>(window / 6));
    }
    // About 3/5 of a window does not deflate, and gives shifts.
    const Index chains = ceil_div(ceil_div(3 * window, 10), chain.bulges);
    return {window, chain,
            static_cast<int>(std::min<Index>(chains, ChaseChains<float>::kMostChains)), window / 2};
}

}  // namespace gemmlib
