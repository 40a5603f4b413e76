// Batched FP16 products on mma.sync. The operands go to shared memory as they lie, and ldmatrix
// transposes those that need it.
#pragma once

#include "kernels/common/gemm/batch_job.cuh"
#include "kernels/common/gemm/tiled_gemm.cuh"
#include "kernels/common/tensor/mma_core.cuh"

namespace gemmlib {

// clang-format off
//                                               unit       m    n    k  warps stages resident speed
inline constexpr std::array kBatchHalf{GemmTile{Unit::mma, 128, 128, 32, 2, 2,   3,     2,    4.5},
                                       GemmTile{Unit::mma,  64,  64, 32, 2, 2,   3,     4,    2.8},
                                       GemmTile{Unit::mma,  32,  32, 32, 1, 2,   3,    12,    1.2}};
// clang-format on

// Brings the tiles of an operand to shared memory, in pieces of eight entries, with zeros outside
// the operand. Lines are padded by a piece, which puts the eight that ldmatrix reads together in
// different banks.
template <class Shape, bool kIsAsync>
class HalfMover {
public:
    static constexpr int kBytes = Shape::kM * (Shape::kK + 8) * sizeof(Half);
    static_assert(Shape::kM == Shape::kN && Shape::kM >= Shape::kK);

    __device__ HalfMover(const GemmOperand<Half>& operand, Index first_row, Index depth)
        : k_major_(operand.k_major),
          pitch_((k_major_ ? Shape::kK : Shape::kM) + 8),
          lines_apart_(Shape::kThreads * 8 / (pitch_ - 8)),
          ld_(operand.ld) {
        const int line = thread_index() * 8 / (pitch_ - 8);
        const int along = thread_index() * 8 % (pitch_ - 8);
        source_ = operand.at(first_row, 0) + line * ld_ + along;
        target_ = (line * pitch_ + along) * int{sizeof(Half)};
        rows_left_ = static_cast<int>(std::min<Index>(operand.rows - first_row, Shape::kM)) -
                     (k_major_ ? line : along);
        depth_left_ = depth - (k_major_ ? along : line);
        misalignment_ =
            static_cast<int>((reinterpret_cast<std::uintptr_t>(source_) | ld_ * sizeof(Half)) % 16);
    }

    // The next tile.
    __device__ void fetch(int stage) {
        const auto deep = static_cast<int>(std::min<Index>(depth_left_, Shape::kK));
        const int lines = k_major_ ? rows_left_ : deep;
        const int count = k_major_ ? deep : rows_left_;
        const auto for_pieces = [&](auto each) {
#pragma unroll
            for (int turn = 0; turn < Shape::kM * Shape::kK / 8 / Shape::kThreads; ++turn) {
                const int line = turn * lines_apart_;
                move_in<decltype(each)::value>(in_shared<Half>(stage + target_) + line * pitch_,
                                               source_ + line * ld_, line < lines ? count : 0);
            }
        };
        if (misalignment_ == 0 && (count >= 8 || count <= 0)) {
            for_pieces(std::integral_constant<int, 8>{});
        } else if (misalignment_ % 4 == 0 && (count >= 8 || count % 2 == 0)) {
            for_pieces(std::integral_constant<int, 2>{});
        } else {
            for_pieces(std::integral_constant<int, 1>{});
        }
        source_ += k_major_ ? Shape::kK : Shape::kK * ld_;
        depth_left_ -= Shape::kK;
    }

    // Each eight lanes name the corner of one 8 x 8 matrix.
    [[nodiscard]] __device__ Piece load(int stage, int row, int k) const {
        const Half* const tile = in_shared<Half>(stage);
        return k_major_ ? load_matrices(tile + (row + lane_index() % 8) * (Shape::kK + 8) + k)
                        : load_matrices_transposed(tile + (k + lane_index() % 8) * (Shape::kM + 8) +
                                                   row);
    }

private:
    // A piece of which `count` entries exist, so many at a time.
    template <int kEach>
    __device__ static void move_in(Half* target, const Half* source, int count) {
        if constexpr (kIsAsync && kEach > 1) {
#pragma unroll
            for (int e = 0; e < 8; e += kEach)
                copy_async<kEach * sizeof(Half)>(target + e, source + e, e >= count);
        } else {
            std::array<Pack<Half, kEach>, 8 / kEach> packs = {};
#pragma unroll
            for (int e = 0; e < 8; e += kEach) {
                if (e < count) packs[e / kEach] = load_global_pack<kEach>(source + e);
            }
            store_bytes(reinterpret_cast<std::byte*>(target), packs);
        }
    }

    bool k_major_;
    int pitch_;
    int lines_apart_;
    Index ld_;
    const Half* source_;
    int target_;
    int rows_left_;
    Index depth_left_;
    int misalignment_;
};

// The instruction of sm_80 comes with cp.async.
template <class Shape, class Mma>
using HalfMoverOf = HalfMover<Shape, Mma::kPasses == 1>;

template <class Shape, class Mma>
__device__ void multiply_half_tile(const BatchGemm<Half>& p, const MemberTile<Half>& tile) {
    using Mover = HalfMoverOf<Shape, Mma>;
    constexpr bool kIsAsync = Mma::kPasses == 1;
    constexpr int kStageBytes = 2 * Mover::kBytes;
    const int lane = lane_index();
    Mover a(tile.a, tile.row, tile.depth);
    Mover b(tile.b, tile.col, tile.depth);
    TensorSums<Shape, float> core;
    const auto tiles = static_cast<int>(ceil_div(tile.depth, Shape::kK));
#pragma unroll 1
    for (int next = 0; next < tiles + Shape::kStages - 1; ++next) {
        if constexpr (kIsAsync) wait_for_copies<Shape::kStages - 2>();
        __syncthreads();
        if (next < tiles) {
            a.fetch(next % Shape::kStages * kStageBytes);
            b.fetch(next % Shape::kStages * kStageBytes + Mover::kBytes);
        }
        if constexpr (kIsAsync) commit_copies();
        if (next < Shape::kStages - 1) continue;
        const int stage = (next + 1) % Shape::kStages * kStageBytes;
#pragma unroll
        for (int step = 0; step < Shape::kK; step += 16) {
            StepFragments<Shape> f;
#pragma unroll
            for (int i = 0; i < Shape::kWarpM / 16; ++i)
                f.a[i] = a.load(stage, Shape::warp_row() + 16 * i + lane / 16 * 8,
                                step + lane / 8 % 2 * 8);
#pragma unroll
            for (int j = 0; j < Shape::kWarpN / 16; ++j)
                f.b[j] =
                    b.load(stage + Mover::kBytes, Shape::warp_col() + 16 * j + lane / 8 % 2 * 8,
                           step + lane / 16 * 8);
            f.template multiply<Mma>(core.sums, f);
        }
    }
    update_tile(core,
                TileUpdate<Half, float>{tile_of(tile.c, tile.row, tile.col, Shape::kM, Shape::kN),
                                        p.alpha, p.beta});
}

template <class Shape, class Mma>
__global__ void __launch_bounds__(Shape::kThreads, Shape::kResident)
    batch_hgemm_kernel(const __grid_constant__ BatchJobs<Half, Shape::kM, Shape::kN> jobs) {
    for (Index job = blockIdx.x; job < jobs.count(); job += gridDim.x)
        jobs.run(job,
                 [&](const MemberTile<Half>& tile) { multiply_half_tile<Shape, Mma>(jobs, tile); });
}

template <class Mma>
void batch_hgemm(Queue& queue, const BatchGemm<Half>& p, int tile) {
    with_planned_tile<kBatchHalf>("batch_hgemm", {tile}, [&]<class Shape>(Shape) {
        const BatchJobs<Half, Shape::kM, Shape::kN> jobs(p);
        launch<batch_hgemm_kernel<Shape, Mma>>(
            queue,
            {jobs.blocks(queue), Shape::kThreads,
             2 * Shape::kStages * HalfMoverOf<Shape, Mma>::kBytes},
            jobs);
    });
}

}  // namespace gemmlib
