// The sm90 target's GEMM tiles. Those for the FP32 units are sm80's, except in batches.
// Each warp needs at least two instructions' worth of sums. With one, ptxas 13.0 omits the wait for
// it at the top of the loop, and updates are lost when blocks share a multiprocessor.
#pragma once

#include <array>

#include "src/ops/gemm/tile.hpp"

namespace gemmlib::sm90 {

// clang-format off
//           unit       m    n    k  warps stages resident speed layers unaligned
inline constexpr std::array kTilesD{
    GemmTile{Unit::mma, 128, 128,  32, 2, 4,   3,     1,     1.00,   1,     0.92},
    GemmTile{Unit::mma, 128,  64,  32, 4, 2,   4,     1,     0.97,   1,     0.75},
    GemmTile{Unit::mma,  96,  64,  32, 2, 4,   5,     1,     0.96,   1,     0.71},
    GemmTile{Unit::mma,  64,  64,  32, 2, 4,   6,     1,     0.95,   1,     0.70},
    GemmTile{Unit::mma, 128,  32,  32, 4, 2,   5,     1,     0.89,   1,     0.60},
    GemmTile{Unit::mma,  64,  32,  32, 4, 2,   8,     1,     0.86,   1,     0.58},
    GemmTile{Unit::mma,  64,  64,  16, 2, 2,   4,     3,     0.79},
    GemmTile{Unit::mma,  96,  32,  16, 2, 2,   3,     3,     0.64},
    GemmTile{Unit::mma,  32,  64,  32, 2, 4,   3,     2,     0.57},
    GemmTile{Unit::mma,  64,  48,  64, 2, 1,   3,     1,     0.68,   4},
    GemmTile{Unit::mma,  32,  48,  64, 2, 1,   4,     1,     0.54,   4},
    GemmTile{Unit::mma,  32,  32,  64, 1, 2,   3,     2,     0.47,   4},
    GemmTile{Unit::mma,  32,  32,  16, 1, 2,   3,     8,     0.47},
    GemmTile{Unit::mma,  16,  16, 128, 1, 1,   3,     2,     0.26,   8}};
inline constexpr std::array kTilesZ{
    GemmTile{Unit::mma, 128,  64,   8, 4, 2,   8,     1,     1.02,   1,     0.95},
    GemmTile{Unit::mma,  64,  32,  16, 4, 2,   8,     1,     0.96,   1,     0.80},
    GemmTile{Unit::mma,  64,  64,   8, 2, 2,   4,     2,     0.85},
    GemmTile{Unit::mma,  32,  32,  16, 2, 4,   4,     3,     0.84},
    GemmTile{Unit::mma,  32,  32,   8, 2, 2,   4,     4,     0.86},
    GemmTile{Unit::mma,  16,  16,  32, 1, 1,   4,     3,     0.62,   4},
    GemmTile{Unit::mma,  16,  16,   8, 1, 1,   3,    12,     0.55}};

// For single precision on the FP64 tensor cores.
inline constexpr std::array kWidenedS{
    GemmTile{Unit::mma, 128, 128,  32, 2, 4,   4,     1,     0.98,   1,     0.87},
    GemmTile{Unit::mma, 128,  64,  32, 4, 2,   4,     1,     0.92,   1,     0.89},
    GemmTile{Unit::mma,  64,  64,  32, 2, 4,   6,     1,     0.85,   1,     0.86},
    GemmTile{Unit::mma,  64,  64,  32, 2, 2,   4,     3,     0.86},
    GemmTile{Unit::mma,  32,  32,  32, 1, 2,   3,     8,     0.69},
    GemmTile{Unit::mma,  64,  32, 128, 2, 1,   3,     1,     0.70,   4},
    GemmTile{Unit::mma,  32,  32, 128, 1, 1,   3,     2,     0.60,   4}};
inline constexpr std::array kWidenedC{
    GemmTile{Unit::mma, 128,  64,  16, 4, 2,   6,     1,     1.02,   1,     0.97},
    GemmTile{Unit::mma,  32,  32,  16, 2, 2,   4,     4,     0.92},
    GemmTile{Unit::mma,  16,  16,  16, 1, 1,   3,    12,     0.76},
    GemmTile{Unit::mma,  32,  32,  32, 2, 2,   4,     2,     0.96,   2},
    GemmTile{Unit::mma,  16,  16,  64, 1, 1,   4,     3,     0.86,   4}};

// For an operand that is stored as a triangle.
inline constexpr std::array kMirroredS{
    GemmTile{Unit::mma,  64,  64,  32, 2, 2,   3,     2,     0.82},
    GemmTile{Unit::mma,  32,  32, 128, 1, 1,   3,     2,     0.60,   4}};
inline constexpr std::array kMirroredD{
    GemmTile{Unit::mma, 128,  64,  32, 4, 2,   4,     1,     0.96,   1,     0.72},
    GemmTile{Unit::mma,  64,  64,  32, 2, 4,   6,     1,     0.92,   1,     0.66},
    GemmTile{Unit::mma,  64,  32,  32, 4, 2,   8,     1,     0.82,   1,     0.55},
    GemmTile{Unit::mma,  32,  64,  32, 2, 4,   8,     1,     0.82,   1,     0.55},
    GemmTile{Unit::mma,  64,  64,  16, 2, 2,   4,     3,     0.76},
    GemmTile{Unit::mma,  32,  32,  64, 1, 2,   3,     2,     0.46,   4},
    GemmTile{Unit::mma,  16,  16, 128, 1, 1,   3,     2,     0.25,   8}};
inline constexpr std::array kMirroredC{
    GemmTile{Unit::mma,  32,  32,  16, 2, 2,   4,     4,     0.90},
    GemmTile{Unit::mma,  16,  16,  64, 1, 1,   4,     3,     0.83,   4}};
inline constexpr std::array kMirroredZ{
    GemmTile{Unit::mma,  64,  64,  16, 4, 2,   6,     1,     0.98,   1,     0.80},
    GemmTile{Unit::mma,  64,  32,  16, 4, 2,   8,     1,     0.94,   1,     0.80},
    GemmTile{Unit::mma,  32,  32,  16, 2, 4,   4,     3,     0.82},
    GemmTile{Unit::mma,  16,  16,  32, 1, 1,   4,     3,     0.60,   4}};

// For batches of tiny members, or of several sizes. A tile without stages is one warp's, in
// warp_gemm.cuh.
inline constexpr std::array kBatchS{
    GemmTile{Unit::fma, 128,  64,  16, 2, 2,   3,     2,     0.75},
    GemmTile{Unit::fma,  64,  64,   8, 2, 2,   4,     4,     0.62},
    GemmTile{Unit::mma,  32,  32,   8, 1, 1,   0,     3,     0.52},
    GemmTile{Unit::mma,  32,  24,   8, 1, 1,   0,     4,     0.46},
    GemmTile{Unit::mma,  16,  16,   8, 1, 1,   0,     8,     0.20}};
inline constexpr std::array kBatchD{
    GemmTile{Unit::mma, 128, 128,  16, 2, 4,   4,     1,     0.72},
    GemmTile{Unit::mma,  64,  64,  16, 2, 4,   3,     2,     0.68},
    GemmTile{Unit::mma,  48,  32,  16, 1, 2,   3,     6,     0.57},
    GemmTile{Unit::mma,  16,  16,   8, 1, 1,   0,     8,     0.21}};
inline constexpr std::array kBatchC{
    GemmTile{Unit::fma,  64,  64,   8, 1, 4,   4,     2,     0.79},
    GemmTile{Unit::fma,  32,  32,  16, 2, 2,   3,     4,     0.70},
    GemmTile{Unit::mma,  32,  24,   8, 1, 1,   0,     2,     0.60},
    GemmTile{Unit::mma,  16,  16,   8, 1, 1,   0,     5,     0.55}};
inline constexpr std::array kBatchZ{
    GemmTile{Unit::mma,  48,  48,   8, 2, 2,   4,     3,     0.85},
    GemmTile{Unit::mma,  32,  32,   8, 2, 2,   4,     5,     0.77},
    GemmTile{Unit::mma,  16,  16,   8, 1, 1,   0,     4,     0.50}};
// clang-format on

}  // namespace gemmlib::sm90
