// The sm90 target's FP64 GEMM tiles. Its FP32 tiles are sm80's.
// Each warp needs at least two instructions' worth of sums. With one, ptxas 13.0 omits the wait for
// it at the top of the loop, and updates are lost when blocks share a multiprocessor.
#pragma once

#include <array>

#include "src/ops/gemm/tile.hpp"

namespace gemmlib::sm90 {

// clang-format off
//                                           unit       m    n    k  warps stages resident speed layers
inline constexpr std::array kTilesD{GemmTile{Unit::mma, 128, 128, 32, 2, 4,   3,     1,    1.00},
                                    GemmTile{Unit::mma, 128,  64, 32, 4, 2,   4,     1,    0.90},
                                    GemmTile{Unit::mma,  64,  64, 32, 2, 4,   6,     1,    0.74},
                                    GemmTile{Unit::mma,  32,  64, 32, 2, 4,   3,     2,    0.56},
                                    GemmTile{Unit::mma,  32,  32, 64, 1, 2,   3,     2,    0.52,  4},
                                    GemmTile{Unit::mma,  16,  16,128, 1, 1,   3,     2,    0.28,  8},
                                    GemmTile{Unit::mma, 128,  32, 32, 4, 2,   5,     1,    0.58}};
inline constexpr std::array kTilesZ{GemmTile{Unit::mma, 128,  64,  8, 4, 2,   8,     1,    1.02},
                                    GemmTile{Unit::mma,  64,  64,  8, 2, 2,   4,     2,    0.97},
                                    GemmTile{Unit::mma,  32,  32, 16, 2, 4,   4,     3,    0.87},
                                    GemmTile{Unit::mma,  16,  16, 32, 1, 1,   4,     3,    0.56,  4}};

// For batches. A tile without stages is one warp's, in warp_gemm.cuh.
inline constexpr std::array kBatchS{GemmTile{Unit::fma, 128,  64, 16, 2, 2,   3,     2,    0.75},
                                    GemmTile{Unit::fma,  64,  64,  8, 2, 2,   4,     4,    0.62},
                                    GemmTile{Unit::mma,  48,  24,  8, 1, 1,   0,     3,    0.46},
                                    GemmTile{Unit::mma,  32,  32,  8, 1, 1,   0,     3,    0.52},
                                    GemmTile{Unit::mma,  16,  16,  8, 1, 1,   0,     8,    0.20}};
inline constexpr std::array kBatchD{GemmTile{Unit::mma, 128, 128, 16, 2, 4,   4,     1,    0.72},
                                    GemmTile{Unit::mma,  64,  64, 16, 2, 4,   3,     2,    0.68},
                                    GemmTile{Unit::mma,  32,  32,  8, 1, 1,   0,     3,    0.46},
                                    GemmTile{Unit::mma,  16,  16,  8, 1, 1,   0,     8,    0.21}};
inline constexpr std::array kBatchC{GemmTile{Unit::fma,  64,  64,  8, 1, 4,   4,     2,    0.79},
                                    GemmTile{Unit::fma,  32,  32, 16, 2, 2,   3,     4,    0.70},
                                    GemmTile{Unit::mma,  32,  24,  8, 1, 1,   0,     2,    0.60},
                                    GemmTile{Unit::mma,  16,  16,  8, 1, 1,   0,     5,    0.55}};
inline constexpr std::array kBatchZ{GemmTile{Unit::mma,  48,  48,  8, 2, 2,   4,     3,    0.85},
                                    GemmTile{Unit::mma,  32,  32,  8, 2, 2,   4,     5,    0.77},
                                    GemmTile{Unit::mma,  16,  16,  8, 1, 1,   0,     4,    0.50}};
// clang-format on

}  // namespace gemmlib::sm90
