// The shapes of leaves that live in the registers of a few whole multiprocessors.
#pragma once

#include "kernels/sm90/all_gather.cuh"

namespace gemmlib::sm90 {

// A thread holds as many entries as kRows rows have: 128 registers at most. The blocks are one
// cluster, or twice as many in a cooperative grid. A cluster of that size would exchange sooner,
// but could not start while any other kernel holds a multiprocessor in each part of the card.
template <class T, int kRowsEach, int kBlocks>
struct LeafShape {
    static constexpr int kRows = kRowsEach;
    static constexpr int kMostBlocks = kBlocks;
    static constexpr bool kIsCluster = kBlocks == kClusterBlocks;
    static constexpr int kWidth = 512 / std::max(kRows, 2) / static_cast<int>(sizeof(T));
    static constexpr Index kMostRows = Index{kBlocks} * kLeafWarps * 32 * kRows;

    // A panel's later leaves are shorter, so a grid's panel may end in clusters.
    static bool fits(const DeviceInfo& device) {
        return device.cluster_blocks >= kClusterBlocks && device.multiprocessors >= kBlocks;
    }

    // A cluster has as many blocks as can be had, since their arithmetic is what takes the time.
    static Grid grid(Index rows, int shared_bytes) {
        const Index warps =
            kIsCluster ? std::max<Index>(ceil_div(rows, kBlocks * 32 * kRows), 2) : kLeafWarps;
        // Stores into a cluster's shared memory need it to have two blocks at least.
        const Index blocks = std::max<Index>(ceil_div(rows, warps * 32 * kRows), 2);
        return starting_early({blocks, static_cast<int>(32 * warps), shared_bytes,
                               kIsCluster ? Blocks::one_cluster : Blocks::cooperative});
    }
};

template <class Shape, class Message>
using AllGather =
    std::conditional_t<Shape::kIsCluster, ClusterAllGather<Message>, GridAllGather<Message>>;

// Calls run(LeafShape{}) for the widest shape that has room for the rows, if any has.
template <class T, class Run>
void with_leaf_shape(Index rows, Run run) {
    const auto takes = [&](auto shape) {
        if (rows <= shape.kMostRows) run(shape);
        return rows <= shape.kMostRows;
    };
    // Only floats leave a cluster of so many rows a width that pays.
    using Middle = std::conditional_t<sizeof(T) == 4, LeafShape<T, 4, kClusterBlocks>,
                                      LeafShape<T, 2, kGridBlocks>>;
    std::ignore = takes(LeafShape<T, 1, kClusterBlocks>{}) ||
                  takes(LeafShape<T, 2, kClusterBlocks>{}) || takes(Middle{}) ||
                  takes(LeafShape<T, 4, kGridBlocks>{}) || takes(LeafShape<T, 8, kGridBlocks>{});
}

// In a cluster the compiler would work the address out again at each use, from a slow special
// register.
template <class Layout>
__device__ Layout& shared_as() {
    std::uint32_t address = shared_address(shared_memory());
    asm volatile("" : "+r"(address));
    __builtin_assume(address % 16 == 0);
    return *static_cast<Layout*>(__cvta_shared_to_generic(address));
}

}  // namespace gemmlib::sm90
