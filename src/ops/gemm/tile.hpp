// The tiles of the GEMM kernels.
#pragma once

#include <span>
#include <vector>

namespace gemmlib {

// Which units do the arithmetic.
enum class Unit { fma, mma };

// The part of C that one block computes, and how.
struct GemmTile {
    Unit unit;
    int m;
    int n;
    int k;  // depth of one pipeline stage
    int warps_m;
    int warps_n;
    int stages;
    int resident;     // blocks that share a multiprocessor
    double speed;     // measured on long products; 1 is an H100's best dgemm
    int warps_k = 1;  // that share each stage's depth, so that a small tile can have many warps
    // If the copy engine feeds it, its share of that speed on operands that the engine cannot take.
    double unaligned = 1;

    [[nodiscard]] constexpr bool takes_copy_engine() const { return unaligned < 1; }
    [[nodiscard]] constexpr int threads() const { return 32 * warps_m * warps_n * warps_k; }

    // FMA tiles pad each shared line by 16 bytes against bank conflicts; MMA tiles swizzle.
    [[nodiscard]] constexpr int shared_bytes(int element_bytes) const {
        return stages * k * ((m + n) * element_bytes + (unit == Unit::fma ? 2 * 16 : 0));
    }
};

// A kernel and the tiles that it was compiled for, which a planner names by their places. Tuning
// may change their speeds. A kernel that has none, as on the cpu target, heeds only a plan's
// slices.
template <class Function>
struct TiledKernel {
    TiledKernel() = default;
    TiledKernel(Function* run, std::span<const GemmTile> tiles = {})
        : run(run), tiles(tiles.begin(), tiles.end()) {}

    Function* run = nullptr;
    std::vector<GemmTile> tiles;
};

}  // namespace gemmlib
