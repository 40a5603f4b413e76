// Cuts a range of indices into blocks.
#pragma once

#include <vector>

#include "src/core/matrix.hpp"

namespace gemmlib {

// At most the first `width` indices.
constexpr Range head(Range whole, Index width) {
    return {whole.begin, whole.begin + std::min(width, whole.size())};
}

enum class Direction { forward, backward };

// Only the block at the range's end may be narrower.
inline std::vector<Range> blocks_of(Range whole, Index width,
                                    Direction direction = Direction::forward) {
    std::vector<Range> blocks;
    for (; whole.size() > 0; whole.begin = blocks.back().end) blocks.push_back(head(whole, width));
    if (direction == Direction::backward) std::ranges::reverse(blocks);
    return blocks;
}

}  // namespace gemmlib
