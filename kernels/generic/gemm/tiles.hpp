// The generic target's GEMM tiles. They fit the 64 KiB of shared memory that every GPU has.
#pragma once

#include <array>

#include "src/ops/gemm/tile.hpp"

namespace gemmlib::generic {

// clang-format off
//                                           unit       m    n    k  warps stages resident speed layers
inline constexpr std::array kTilesS{GemmTile{Unit::fma, 256, 128,  8, 4, 2,   2,     1,    0.68},
                                    GemmTile{Unit::fma, 128,  64,  8, 2, 2,   2,     2,    0.58},
                                    GemmTile{Unit::fma,  32,  32,  8, 1, 2,   2,     8,    0.35},
                                    GemmTile{Unit::fma,  32,  16, 32, 1, 1,   2,     4,    0.28,  4}};
inline constexpr std::array kTilesD{GemmTile{Unit::fma, 128,  64, 16, 2, 4,   2,     1,    0.37},
                                    GemmTile{Unit::fma,  32,  32,  8, 1, 2,   2,     4,    0.25}};
inline constexpr std::array kTilesC{GemmTile{Unit::fma, 128,  64,  8, 2, 4,   2,     1,    0.70},
                                    GemmTile{Unit::fma,  32,  32,  8, 2, 2,   2,     4,    0.55},
                                    GemmTile{Unit::fma,  32,  16, 32, 1, 1,   2,     2,    0.45,  4}};
inline constexpr std::array kTilesZ{GemmTile{Unit::fma,  64,  64,  8, 2, 4,   2,     1,    0.40},
                                    GemmTile{Unit::fma,  32,  32,  8, 2, 2,   2,     3,    0.35}};

// For batches. Several blocks share a multiprocessor, since a short product is mostly waiting for
// its first operands and storing its result.
inline constexpr std::array kBatchS{GemmTile{Unit::fma,  32,  32,  8, 1, 2,   2,     8,    0.35}};
inline constexpr std::array kBatchD{GemmTile{Unit::fma,  32,  32,  8, 1, 2,   2,     4,    0.25}};
inline constexpr std::array kBatchC{GemmTile{Unit::fma,  32,  32,  8, 2, 2,   2,     4,    0.55}};
inline constexpr std::array kBatchZ{GemmTile{Unit::fma,  32,  32,  8, 2, 2,   2,     3,    0.35}};
// clang-format on

}  // namespace gemmlib::generic
