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

// The columns of a Cholesky factor may fall by many orders, and a sum that has the first ones in it
// rounds each later one at their size. In a large matrix those errors add up to more than a small
// eigenvalue, so there the first few columns make an update of their own.
constexpr Range graded_head(Range columns, Index order) {
    return columns.begin == 0 && order > 768 ? head(columns, 16) : columns;
}

// Halves a part of a block into rectangles, and calls visit(rows, cols, is cut) for each. The
// part's edge cuts only some whose sides are at most `leaf`.
template <class Visit>
void for_each_rectangle(DiagonalBand part, Range rows, Range cols, Index leaf, const Visit& visit) {
    rows = part.shifted(rows.begin, 0).rows_of(cols, rows.size()).moved(rows.begin);
    if (rows.size() <= 0 || cols.size() <= 0) return;
    const bool is_cut =
        !part.contains(rows.begin, cols.end - 1) || !part.contains(rows.end - 1, cols.begin);
    if (!is_cut || std::max(rows.size(), cols.size()) <= leaf) return visit(rows, cols, is_cut);
    const bool is_tall = rows.size() > cols.size();
    const Range whole = is_tall ? rows : cols;
    const Range first = head(whole, round_up(whole.size() / 2, leaf));
    for (const Range half : {first, Range{first.end, whole.end}})
        for_each_rectangle(part, is_tall ? half : rows, is_tall ? cols : half, leaf, visit);
}

}  // namespace gemmlib
