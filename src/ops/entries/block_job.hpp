// Work for teams of one block each. Their code is in kernels/common/team, as
// run(team, work, which team, the team's scratch). A GPU starts some kinds in a way of their own.
#pragma once

#include <algorithm>
#include <variant>

#include "src/core/device_info.hpp"
#include "src/core/scalar.hpp"

namespace gemmlib {

inline constexpr int kMostTeamThreads = 512;
inline constexpr int kTeamBallotBytes = 2304;  // of shared memory, before the scratch

// A team that spans the card has at most so many blocks. For a panel with a column for each lane,
// they add up their sums in an array of so many entries.
inline constexpr int kMostGridBlocks = 256;
inline constexpr int kGridPanelWidth = 32;
inline constexpr int kGridSumEntries = 2 * kMostGridBlocks * kGridPanelWidth;

// The most that a team can have. On the CPU it is what a cache holds.
inline Index team_scratch_bytes(const DeviceInfo& device) {
    return device.shared_bytes > 0 ? device.shared_bytes - kTeamBallotBytes : 200'000;
}

inline int team_threads(Index wanted) {
    return static_cast<int>(std::clamp<Index>(round_up(wanted, 32), 32, kMostTeamThreads));
}

template <class... Work>
struct BlockJob {
    BlockJob(const auto& chosen, Index scratch = 0, Index count = 1,
             Index wanted = kMostTeamThreads)
        : work(chosen), scratch_bytes(scratch), teams(count), threads(team_threads(wanted)) {}

    std::variant<Work...> work;
    Index scratch_bytes;  // for each team
    Index teams;
    int threads;
};

}  // namespace gemmlib
