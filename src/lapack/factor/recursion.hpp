// The recursion inside a panel.
#pragma once

#include <functional>

#include "src/core/blocks.hpp"

namespace gemmlib {

// Halves the columns down to leaves, whose width may depend on where they start. couple(first,
// second) applies one half to the other.
inline void recurse(Range cols, const std::function<Index(Range)>& leaf_width,
                    const std::function<void(Range)>& leaf,
                    const std::function<void(Range, Range)>& couple) {
    const Index width = leaf_width(cols);
    if (cols.size() <= width) return leaf(cols);
    const Range first = head(cols, round_up(cols.size() / 2, width));
    const Range second{first.end, cols.end};
    recurse(first, leaf_width, leaf, couple);
    couple(first, second);
    recurse(second, leaf_width, leaf, couple);
}

inline void recurse(Range cols, Index leaf_width, const std::function<void(Range)>& leaf,
                    const std::function<void(Range, Range)>& couple) {
    recurse(cols, [=](Range) { return leaf_width; }, leaf, couple);
}

}  // namespace gemmlib
