// The shapes of leaves that live in the registers of a few whole multiprocessors.
#pragma once

#include "kernels/common/arch/kept_values.cuh"
#include "kernels/sm90/all_gather.cuh"

namespace gemmlib::sm90 {

inline constexpr int kGridBlocks = 16;

// A thread holds as many entries as kRows rows have: 128 registers at most. The blocks are one
// cluster, or more in a cooperative grid. A cluster of that size would exchange sooner,
// but could not start while any other kernel holds a multiprocessor in each part of the card.
template <class T, int kRowsEach, int kBlocks>
struct LeafShape {
    static constexpr int kRows = kRowsEach;
    static constexpr int kMostBlocks = kBlocks;
    static constexpr bool kIsCluster = kBlocks == kClusterBlocks;
    static constexpr int kWidth = 512 / std::max(kRows, 2) / static_cast<int>(sizeof(T));
    static constexpr Index kMostRows = Index{kBlocks} * kLeafWarps * 32 * kRows;

    // A panel's later leaves are shorter, so a grid's panel may end in clusters. A larger grid than
    // kGridBlocks leaves half of the card to other programs.
    static bool fits(const DeviceInfo& device, Index rows) {
        const Index blocks = grid(rows, 0).blocks;
        return device.cluster_blocks >= kClusterBlocks &&
               device.multiprocessors >=
                   (blocks > kGridBlocks ? 2 * blocks : std::min(kBlocks, kGridBlocks));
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
    std::conditional_t<Shape::kIsCluster, ClusterAllGather<Message, Shape::kMostBlocks>,
                       GridAllGather<Message, Shape::kMostBlocks>>;

// Calls run(LeafShape{}) for the widest shape that has room for the rows, if any has.
template <class T, int kMostBlocks, class Run>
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
                  takes(LeafShape<T, 4, kGridBlocks>{}) || takes(LeafShape<T, 8, kMostBlocks>{});
}

template <class T, int kMostBlocks>
Index leaf_width(const DeviceInfo& device, Index rows) {
    Index width = 0;
    with_leaf_shape<T, kMostBlocks>(
        rows, [&]<class Shape>(Shape) { width = Shape::fits(device, rows) ? Shape::kWidth : 0; });
    return width;
}

}  // namespace gemmlib::sm90
