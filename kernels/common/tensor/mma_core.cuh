// Products on mma.sync, fed by ldmatrix. The pipeline moves operands as 16-byte pieces of their
// lines, and a step is two pieces, so one core serves every format.
#pragma once

#include "kernels/common/arch/mma_instructions.cuh"
#include "kernels/common/gemm/pipeline.cuh"
#include "kernels/common/tensor/sums.cuh"

namespace gemmlib {

using Piece = Pack<std::uint32_t, 4>;

// A line of pieces for each row. Pieces are exchanged within a line so that the eight rows that
// ldmatrix reads together cover all the banks.
template <int kTileRows, int kPieces, int kThreads>
struct SwizzledLayout {
    static constexpr int kRows = kTileRows;
    static constexpr int kDepth = kPieces;
    static constexpr int kDepthStep = kPieces;
    static constexpr int kRowStep = kThreads / kPieces;
    static constexpr int kPasses = 1;
    static constexpr int kBytes = kRows * kPieces * sizeof(Piece);

    __device__ static RowAndDepth first(bool /*k_major*/) {
        return {thread_index() / kPieces, thread_index() % kPieces};
    }
    static constexpr int offset(int row, int piece, bool /*k_major*/ = true) {
        return (row * kPieces + (piece ^ row * kPieces / 8 % kPieces)) * int{sizeof(Piece)};
    }
    static constexpr int patch_offset(int i, int /*j*/) { return offset(i * kRowStep, 0); }
};

// One step of a warp's operands. Each load brings 16 rows of two pieces.
template <class Shape>
struct StepFragments {
    using LayoutA = SwizzledLayout<Shape::kM, Shape::kK, Shape::kThreads>;
    using LayoutB = SwizzledLayout<Shape::kN, Shape::kK, Shape::kThreads>;

    Piece a[Shape::kWarpM / 16];  // the two registers of 8 rows, twice
    Piece b[Shape::kWarpN / 16];

    __device__ void load(int tile_a, int tile_b, int step) {
        const int lane = lane_index();
        const int mine_a =
            LayoutA::offset(Shape::warp_row() + lane / 16 * 8 + lane % 8, lane / 8 % 2) ^ step * 32;
        const int mine_b = LayoutB::offset(Shape::warp_col() + lane % 16, lane / 16) ^ step * 32;
#pragma unroll
        for (int j = 0; j < Shape::kWarpN / 16; ++j)
            b[j] = load_matrices(in_shared<Piece>(tile_b + mine_b + LayoutB::offset(16 * j, 0)));
#pragma unroll
        for (int i = 0; i < Shape::kWarpM / 16; ++i)
            a[i] = load_matrices(in_shared<Piece>(tile_a + mine_a + LayoutA::offset(16 * i, 0)));
    }

    // sums += this step's A times `other`'s B
    template <class Mma, class Sums>
    __device__ void multiply(Sums& sums, const StepFragments& other) const {
#pragma unroll
        for (int pass = 0; pass < Mma::kPasses; ++pass) {
#pragma unroll
            for (int j = 0; j < Shape::kWarpN / 16; ++j) {
#pragma unroll
                for (int i = 0; i < Shape::kWarpM / 8; ++i)
                    Mma::run(pass, sums[j][i], other.b[j].at, a[i / 2].at + i % 2 * 2);
            }
        }
    }
};

template <class Shape, class Sum, class Mma>
struct MmaCore : TensorSums<Shape, Sum> {
    using Element = Piece;
    using Fragments = StepFragments<Shape>;
    using LayoutA = typename Fragments::LayoutA;
    using LayoutB = typename Fragments::LayoutB;
    static constexpr int kSteps = Shape::kK / 2;

    __device__ static Fragments load(int tile_a, int tile_b, int step) {
        Fragments f;
        f.load(tile_a, tile_b, step);
        return f;
    }

    __device__ void multiply(const Fragments& f) { f.template multiply<Mma>(this->sums, f); }
};

// A step is a group of hi parts and the group of lo parts after it.
template <class Shape, class Mma>
struct SplitMmaCore : SplitSums<Shape> {
    using Element = Piece;
    using Parts = StepFragments<Shape>;
    using LayoutA = typename Parts::LayoutA;
    using LayoutB = typename Parts::LayoutB;
    static constexpr int kSteps = Shape::kK / 4;
    // Measured on Hopper. Two instructions of 8 terms truncate twice.
    static constexpr float kShrinkage =
        (std::is_same_v<Mma, MmaHalved<Format::fp16>> ? 0.9F : 0.65F) * 0x1p-24F;

    struct Fragments {
        Parts hi;
        Parts lo;
    };

    __device__ static Fragments load(int tile_a, int tile_b, int step) {
        Fragments f;
        f.hi.load(tile_a, tile_b, 2 * step);
        f.lo.load(tile_a, tile_b, 2 * step + 1);
        return f;
    }

    __device__ void multiply(const Fragments& f) {
        typename SplitMmaCore::Array partial = {};
        f.hi.template multiply<Mma>(partial, f.hi);
        f.hi.template multiply<Mma>(this->cross, f.lo);
        f.lo.template multiply<Mma>(this->cross, f.hi);
        this->flush(partial);
    }
};

}  // namespace gemmlib
