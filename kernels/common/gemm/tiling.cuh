// How the output of a product is cut into tiles, and how a kernel sees its operands.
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
    static constexpr int kBand = 12;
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
    using Bits = std::conditional_t<sizeof(R) == 4, std::uint32_t, std::uint64_t>;
    return std::bit_cast<R>(std::bit_cast<Bits>(x) ^ Bits{negate} << (8 * sizeof(R) - 1));
}

// A as m x k, or B transposed as n x k. Seen so, both operands load alike.
template <class T>
struct Panel {
    const T* data;
    Index ld;
    Index rows;
    bool k_major;  // neighbours in memory differ in k, not in row
    bool conjugated;

    [[nodiscard]] constexpr Index row_stride() const { return k_major ? ld : 1; }
    [[nodiscard]] constexpr Index k_stride() const { return k_major ? 1 : ld; }
    [[nodiscard]] constexpr const T* at(Index row, Index k) const {
        return data + row * row_stride() + k * k_stride();
    }
};

template <class T>
constexpr Panel<T> left_panel(const Operand<T>& a) {
    return {a.stored.data, a.stored.ld, a.rows(), a.transposed(), a.conjugated()};
}

template <class T>
constexpr Panel<T> right_panel(const Operand<T>& b) {
    return {b.stored.data, b.stored.ld, b.cols(), !b.transposed(), b.conjugated()};
}

}  // namespace gemmlib
