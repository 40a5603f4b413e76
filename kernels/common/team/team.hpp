// The algorithms of this folder are written for a team of threads, all of which run the same code.
// On a GPU the team is a cooperative grid, and on the cpu target it is one thread.
//
// A team has three crews: all its `threads`, its `warps`, and the `lanes` of one warp. sync() and
// all_merged(value) make every thread's earlier writes visible to all. Values merge as in
// reductions.hpp.
#pragma once

#include "src/ops/entries/reductions.hpp"
#include "src/ops/factor/panels.hpp"

#ifdef __CUDACC__
#define GEMMLIB_TEAM __device__
#define GEMMLIB_MANY_LOADS _Pragma("unroll 16")  // of the next loop are in flight together
#define GEMMLIB_ROLLED _Pragma("unroll 1")
#else
#define GEMMLIB_TEAM
#define GEMMLIB_MANY_LOADS
#define GEMMLIB_ROLLED
#endif

namespace gemmlib::team {

// The indices at, at + step, ... before `last`. It is its own iterator.
struct Share {
    Index at;
    Index last;
    Index step;

    [[nodiscard]] constexpr Share begin() const { return *this; }
    [[nodiscard]] constexpr Index end() const { return last; }
    constexpr Index operator*() const { return at; }
    constexpr void operator++() { at += step; }
    constexpr bool operator!=(Index limit) const { return at < limit; }
};

struct ThreadGroup {
    Index rank = 0;
    Index size = 1;

    [[nodiscard]] constexpr bool leads() const { return rank == 0; }

    // An index always falls to the same member, which so may read its own writes without a sync.
    [[nodiscard]] constexpr Share share(Range all) const {
        const Index behind = all.begin <= rank ? 0 : round_up(all.begin - rank, size);
        return {rank + behind, all.end, size};
    }
};

// Calls visit(i) for a member's turns from `begin` to `end`. Unlike share() it never divides.
template <class Visit>
GEMMLIB_TEAM void in_turns(ThreadGroup group, int begin, int end, Visit visit) {
    const auto step = static_cast<int>(group.size);
    for (int i = begin + static_cast<int>(group.rank); i < end; i += step) visit(i);
}

// A second loop that takes these runs beside the first, if there are enough threads.
constexpr ThreadGroup from_the_end(ThreadGroup group) {
    return {group.size - 1 - group.rank, group.size};
}

struct Solo {
    ThreadGroup threads;
    ThreadGroup warps;
    ThreadGroup lanes;

    static constexpr void sync() {}
    static constexpr void sync_warp() {}
    static constexpr auto all_merged(auto value) { return value; }
    static constexpr auto merged_in_warp(auto value) { return value; }
};

}  // namespace gemmlib::team
