// Walks an operand along k, one tile at a time, and names the copies that bring a tile into shared
// memory. The operand's orientation changes only strides, so one kernel serves every transposition.
#pragma once

#include "kernels/common/arch/instructions.cuh"
#include "kernels/common/gemm/tiling.cuh"
#include "src/ops/gemm/gemm.hpp"

namespace gemmlib {

struct RowAndDepth {
    int row;
    int k;
};

// A Layout describes a kRows x kDepth tile in shared memory. The block's threads cover a patch of
// kRowStep x kDepthStep with kPasses elements each, and step over the tile by patches:
//   first(k_major)              where this thread's first element is in the patch
//   offset(row, k, k_major)     where an element is, in bytes
//   patch_offset(i, j)          how far patch (i, j) is from the first
template <class T, class Layout>
class TileLoader {
public:
    static constexpr int kPatchesDown = Layout::kRows / Layout::kRowStep;
    static constexpr int kPasses = Layout::kPasses;
    static constexpr int kCopies = kPasses * kPatchesDown * (Layout::kDepth / Layout::kDepthStep);
    static_assert(Layout::kRows % Layout::kRowStep == 0 &&
                  Layout::kDepth % Layout::kDepthStep == 0);

    __device__ TileLoader(const GemmOperand<T>& operand, Index first_row, Range depth)
        : pass_(kLinesAPass * operand.ld * Index{sizeof(T)}),
          down_(Layout::kRowStep * operand.row_stride() * Index{sizeof(T)} - (kPasses - 1) * pass_),
          onward_(Layout::kDepthStep * operand.k_stride() * Index{sizeof(T)} -
                  (kPatchesDown - 1) * down_ - kPatchesDown * (kPasses - 1) * pass_),
          k_major_(operand.k_major) {
        const RowAndDepth mine = Layout::first(k_major_);
        const Index rows = std::min<Index>(operand.rows - first_row, Layout::kRows);
        source_ = reinterpret_cast<const std::byte*>(
            operand.at(first_row + mine.row, depth.begin + mine.k));
        target_ = Layout::offset(mine.row, mine.k, k_major_);
        rows_left_ = static_cast<int>(rows) - mine.row;
        depth_left_ = static_cast<int>(depth.size()) - mine.k;
    }

    struct Copy {
        const T* source;
        bool inside;  // the matrix; otherwise the element must be zero
    };

    // Copies are taken in order, tile after tile.
    __device__ Copy take(int copy) {
        const int patch = copy / kPasses % kPatchesDown;
        const int pass = copy % kPasses;
        const int rows = depth_left_ > 0 ? rows_left_ : 0;
        const int skipped = patch * Layout::kRowStep;
        const int lines = k_major_ || rows <= skipped ? rows - skipped : depth_left_;
        const Copy taken{reinterpret_cast<const T*>(source_),
                         pass == 0 ? rows > skipped : lines > pass * kLinesAPass};
        const bool at_bottom = pass == kPasses - 1 && patch == kPatchesDown - 1;
        source_ += at_bottom ? onward_ : pass == kPasses - 1 ? down_ : pass_;
        depth_left_ -= at_bottom ? Layout::kDepthStep : 0;
        // Left alone, the compiler keeps an address for every copy, and runs out of registers.
        keep_as_one_value(source_);
        return taken;
    }

    [[nodiscard]] __device__ T* target(int tile, int copy) const {
        const int patch = copy / kPasses;
        return in_shared<T>(
            ((tile + target_) ^ Layout::offset(copy % kPasses * kLinesAPass, 0, true)) +
            Layout::patch_offset(patch % kPatchesDown, patch / kPatchesDown));
    }

private:
    // A patch of several passes is square, and they share out its lines as they lie in memory.
    static constexpr int kLinesAPass = Layout::kRowStep / kPasses;

    const std::byte* source_;
    Index pass_;    // to the next pass over a patch
    Index down_;    // from the last pass to the next patch below
    Index onward_;  // from the bottom patch to the top one further along k
    int target_;
    int rows_left_;
    int depth_left_;
    bool k_major_;
};

}  // namespace gemmlib
