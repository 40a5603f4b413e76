// Operations whose every result is a long sum or search, which neighbouring lanes share. In place
// of the read and write of entry_ops.hpp they have write(i, lanes).
#pragma once

#include "src/ops/entries/reductions.hpp"

namespace gemmlib {

// Their base. With less than a warp, every result must take the same number of merges.
template <int kCount>
struct ByLanes {
    static constexpr int kLanes = kCount;
};

// What the CPU has for lanes. Values merge as in reductions.hpp, and every lane gets the result.
struct OneLane {
    static constexpr int kSize = 1;

    static constexpr int rank() { return 0; }
    static constexpr auto merged(auto value) { return value; }
    static constexpr auto of_lane(auto value, int /*lane*/) { return value; }
};

struct LaneProduct {
    double product = 1;
    constexpr void merge(LaneProduct other) { product *= other.product; }
};

}  // namespace gemmlib
