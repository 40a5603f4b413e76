// How divide and conquer cuts up a matrix.
#pragma once

#include <bit>

#include "src/ops/spectral/condensed.hpp"

namespace gemmlib {

// Each member's columns in nearly equal parts, which are numbered through all the members. Twice as
// many parts have the same cuts, and one more inside each.
struct Partition {
    static constexpr int kGrain = 4;  // which aligns the parts for the fastest products
    static constexpr int kLargestLeaf = 8;

    int order;
    int parts;

    static constexpr Partition into_leaves(Index order) {
        return {static_cast<int>(order),
                static_cast<int>(std::bit_ceil<std::uint64_t>(ceil_div(order, kLargestLeaf)))};
    }
    [[nodiscard]] constexpr Partition merged() const { return {order, parts / 2}; }

    [[nodiscard]] constexpr Index largest() const {
        return std::min(order, kGrain * ceil_div(grains(), parts));
    }
    constexpr Range operator[](int part) const {
        const int first = part / parts * order;
        return {first + start(part % parts), first + start(part % parts + 1)};
    }
    [[nodiscard]] constexpr int part_of(Index column) const {
        const auto j = static_cast<int>(column);
        return j / order * parts + ((j % order / kGrain + 1) * parts - 1) / grains();
    }

private:
    [[nodiscard]] constexpr int grains() const { return ceil_div(order, kGrain); }
    [[nodiscard]] constexpr int start(int part) const {
        return std::min(+order, part * grains() / parts * kGrain);
    }
};

}  // namespace gemmlib
