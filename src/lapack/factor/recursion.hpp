// The recursion inside a panel.
#pragma once

#include <functional>

#include "src/core/blocks.hpp"

namespace gemmlib {

// Halves the columns down to leaves. couple(first, second) applies one half to the other.
inline void recurse(Range cols, Index leaf_width, const std::function<void(Range)>& leaf,
                    const std::function<void(Range, Range)>& couple) {
    if (cols.size() <= leaf_width) return leaf(cols);
    const Range first = head(cols, round_up(cols.size() / 2, leaf_width));
    const Range second{first.end, cols.end};
    recurse(first, leaf_width, leaf, couple);
    couple(first, second);
    recurse(second, leaf_width, leaf, couple);
}

}  // namespace gemmlib
