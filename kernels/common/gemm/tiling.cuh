// How the output of a product is cut into tiles.
#pragma once

#include <algorithm>
#include <bit>

#include "kernels/common/pack.cuh"

namespace gemmlib {

// A GemmTile as a type.
template <int kTileM, int kTileN, int kTileK, int kWarpsDown, int kWarpsAcross, int kStageCount,
          int kResidentBlocks>
struct TileShape {
    static constexpr int kM = kTileM;
    static constexpr int kN = kTileN;
    static constexpr int kK = kTileK;
    static constexpr int kStages = kStageCount;
    static constexpr int kResident = kResidentBlocks;
    static constexpr int kThreads = 32 * kWarpsDown * kWarpsAcross;
    static constexpr int kWarpM = kM / kWarpsDown;
    static constexpr int kWarpN = kN / kWarpsAcross;

    __device__ static int warp_row() { return warp_index() % kWarpsDown * kWarpM; }
    __device__ static int warp_col() { return warp_index() / kWarpsDown * kWarpN; }
};

struct TilePosition {
    int row;
    int col;
};

// Numbers the tiles in bands of columns, so that the blocks running together cover a square of C
// and find each other's operands in the L2 cache.
struct TileOrder {
    static constexpr int kBand = 8;
    int down;
    int across;

    [[nodiscard]] constexpr int count() const { return down * across; }

    constexpr TilePosition operator[](int tile) const {
        const int first_col = tile / (down * kBand) * kBand;
        const int width = std::min(+kBand, across - first_col);
        const int in_band = tile - first_col * down;
        return {in_band / width, first_col + in_band % width};
    }
};

// By an integer instruction, which leaves the floating-point units free.
template <class R>
__device__ R negate_if(bool negate, R x) {
    using Bits = BitsOf<R>;
    return std::bit_cast<R>(std::bit_cast<Bits>(x) ^ Bits{negate} << (8 * sizeof(R) - 1));
}

}  // namespace gemmlib
