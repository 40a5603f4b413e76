// How the output of a product is cut into tiles.
#pragma once

#include <algorithm>
#include <bit>

#include "kernels/common/pack.cuh"
#include "src/core/float_bits.hpp"

namespace gemmlib {

// A GemmTile as a type.
template <int kTileM, int kTileN, int kTileK, int kWarpsDown, int kWarpsAcross, int kStageCount,
          int kResidentBlocks, int kWarpsDeep = 1, bool kIsFedByEngine = false>
struct TileShape {
    static constexpr int kM = kTileM;
    static constexpr int kN = kTileN;
    static constexpr int kK = kTileK;
    static constexpr int kStages = kStageCount;
    static constexpr int kResident = kResidentBlocks;
    static constexpr int kThreads = 32 * kWarpsDown * kWarpsAcross * kWarpsDeep;
    static constexpr int kWarpM = kM / kWarpsDown;
    static constexpr int kWarpN = kN / kWarpsAcross;
    static constexpr int kWarpK = kK / kWarpsDeep;
    static constexpr int kLayers = kWarpsDeep;  // of warps, each with its own sums for the tile
    static constexpr bool kTakesCopyEngine = kIsFedByEngine;

    __device__ static int warp_row() { return warp_index() % kWarpsDown * kWarpM; }
    __device__ static int warp_col() {
        return (warp_index() / kWarpsDown - layer() * kWarpsAcross) * kWarpN;
    }
    __device__ static int layer() {
        return kLayers == 1 ? 0 : warp_index() / (kWarpsDown * kWarpsAcross);
    }
};

// A DiagonalBand within one tile, in 32 bits.
struct TilePart {
    int least = -(1 << 20);
    int most = 1 << 20;

    TilePart() = default;
    __device__ TilePart(DiagonalBand part, Index row, Index col)
        : least(static_cast<int>(
              std::clamp<Index>(part.shifted(row, col).least, -(1 << 20), 1 << 20))),
          most(static_cast<int>(
              std::clamp<Index>(part.shifted(row, col).most, -(1 << 20), 1 << 20))) {}

    [[nodiscard]] __device__ bool contains(int i, int j) const {
        return least <= i - j && i - j <= most;
    }
    [[nodiscard]] __device__ bool ends_at(int i, int j) const {
        return least == i - j || i - j == most;
    }
    [[nodiscard]] __device__ bool covers(int rows, int cols) const {
        return least <= 1 - cols && rows - 1 <= most;
    }
    [[nodiscard]] __device__ bool misses(int rows, int cols) const {
        return least >= rows || most <= -cols;
    }
};

// By an integer instruction, which leaves the floating-point units free.
template <class R>
__device__ R negate_if(bool negate, R x) {
    using Bits = BitsOf<R>;
    return std::bit_cast<R>(std::bit_cast<Bits>(x) ^ Bits{negate} << (8 * sizeof(R) - 1));
}

}  // namespace gemmlib
