// The sm80 target's GEMM tiles. They fit the 99 KiB of shared memory of sm_86, sm_89 and sm_120.
#pragma once

#include <array>

#include "src/ops/gemm/tile.hpp"

namespace gemmlib::sm80 {

// clang-format off
//                                           unit       m    n    k  warps stages resident speed layers
inline constexpr std::array kTilesS{GemmTile{Unit::fma, 256, 128, 16, 4, 2,   3,     1,    0.82},
                                    GemmTile{Unit::fma, 128,  64, 16, 2, 2,   3,     2,    0.71},
                                    GemmTile{Unit::fma,  64,  64, 16, 2, 2,   3,     4,    0.68},
                                    GemmTile{Unit::fma, 128,  32, 16, 2, 1,   3,     4,    0.60},
                                    GemmTile{Unit::fma,  32,  32, 16, 1, 2,   4,     6,    0.46},
                                    GemmTile{Unit::fma,  64,  32, 64, 1, 1,   3,     1,    0.62,  8},
                                    GemmTile{Unit::fma,  32,  16, 64, 1, 1,   4,     2,    0.36,  8}};
inline constexpr std::array kTilesD{GemmTile{Unit::mma, 128, 128, 16, 2, 4,   3,     1,    0.50},
                                    GemmTile{Unit::mma,  32,  32, 32, 2, 4,   3,     2,    0.38}};
inline constexpr std::array kTilesC{GemmTile{Unit::fma, 128, 128,  8, 2, 4,   4,     1,    0.79},
                                    GemmTile{Unit::fma,  64,  64,  8, 1, 4,   4,     2,    0.72},
                                    GemmTile{Unit::fma,  32,  32, 16, 2, 2,   3,     4,    0.70},
                                    GemmTile{Unit::fma,  64,  32, 32, 2, 1,   3,     1,    0.72,  4},
                                    GemmTile{Unit::fma,  32,  16, 64, 1, 1,   3,     2,    0.64,  8}};
inline constexpr std::array kTilesZ{GemmTile{Unit::mma,  64,  64,  8, 2, 2,   3,     2,    0.50},
                                    GemmTile{Unit::mma,  32,  32, 16, 2, 4,   3,     2,    0.42}};

// For batches.
inline constexpr std::array kBatchS{GemmTile{Unit::fma,  64,  64, 16, 2, 2,   3,     4,    0.70},
                                    GemmTile{Unit::fma,  32,  32, 16, 1, 2,   3,    10,    0.44}};
inline constexpr std::array kBatchD{GemmTile{Unit::mma,  64,  64, 16, 2, 4,   3,     2,    0.40}};
inline constexpr std::array kBatchC{GemmTile{Unit::fma,  32,  32, 16, 2, 2,   3,     4,    0.70}};
inline constexpr std::array kBatchZ{GemmTile{Unit::mma,  32,  32,  8, 2, 2,   3,     4,    0.42}};
// clang-format on

}  // namespace gemmlib::sm80
