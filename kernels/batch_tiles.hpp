// Each row's tiles for batched GEMM. Several blocks share a multiprocessor, since a short product
// is mostly waiting for its first operands and storing its result.
#pragma once

#include <array>

#include "src/core/gemm.hpp"

// clang-format off
namespace gemmlib::generic {
//                                            unit       m    n    k  warps stages resident speed
inline constexpr std::array kBatchS{GemmTile{Unit::fma,  32,  32,  8, 1, 2,   2,     8,    0.35}};
inline constexpr std::array kBatchD{GemmTile{Unit::fma,  32,  32,  8, 1, 2,   2,     4,    0.25}};
inline constexpr std::array kBatchC{GemmTile{Unit::fma,  32,  32,  8, 2, 2,   2,     4,    0.55}};
inline constexpr std::array kBatchZ{GemmTile{Unit::fma,  32,  32,  8, 2, 2,   2,     3,    0.35}};
}  // namespace gemmlib::generic

namespace gemmlib::sm80 {
inline constexpr std::array kBatchS{GemmTile{Unit::fma,  64,  64, 16, 2, 2,   3,     4,    0.70},
                                    GemmTile{Unit::fma,  32,  32, 16, 1, 2,   3,    10,    0.44}};
inline constexpr std::array kBatchD{GemmTile{Unit::mma,  64,  64, 16, 2, 4,   3,     2,    0.40}};
inline constexpr std::array kBatchC{GemmTile{Unit::fma,  32,  32, 16, 2, 2,   3,     4,    0.70}};
inline constexpr std::array kBatchZ{GemmTile{Unit::mma,  32,  32,  8, 2, 2,   3,     4,    0.42}};
}  // namespace gemmlib::sm80

// A tile without stages is one warp's, in warp_gemm.cuh.
namespace gemmlib::sm90 {
inline constexpr std::array kBatchS{GemmTile{Unit::fma,  64,  64,  8, 2, 2,   4,     4,    0.62},
                                    GemmTile{Unit::mma,  48,  24,  8, 1, 1,   0,     3,    0.46},
                                    GemmTile{Unit::mma,  32,  32,  8, 1, 1,   0,     3,    0.52},
                                    GemmTile{Unit::mma,  16,  16,  8, 1, 1,   0,     8,    0.20}};
inline constexpr std::array kBatchD{GemmTile{Unit::mma, 128, 128, 16, 2, 4,   4,     1,    0.72},
                                    GemmTile{Unit::mma,  64,  64, 16, 2, 4,   3,     2,    0.68},
                                    GemmTile{Unit::mma,  32,  32,  8, 1, 1,   0,     3,    0.46},
                                    GemmTile{Unit::mma,  16,  16,  8, 1, 1,   0,     8,    0.21}};
inline constexpr std::array kBatchC{GemmTile{Unit::mma,  32,  16,  8, 1, 1,   0,     3,    0.70},
                                    GemmTile{Unit::mma,  16,  16,  8, 1, 1,   0,     5,    0.62}};
inline constexpr std::array kBatchZ{GemmTile{Unit::mma,  48,  48,  8, 2, 2,   4,     3,    0.85},
                                    GemmTile{Unit::mma,  32,  32,  8, 2, 2,   4,     5,    0.77},
                                    GemmTile{Unit::mma,  16,  16,  8, 1, 1,   0,     4,    0.50}};
}  // namespace gemmlib::sm90
// clang-format on
