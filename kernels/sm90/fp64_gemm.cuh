// A product with the copy engine feeding the FP64 tensor cores. The card is limited by
// power, so the instructions that the warps no longer spend on copies come back as clock rate.
// Blocks are persistent: the next tile's operands arrive while this one's results leave.
#pragma once

#include "kernels/common/gemm/fp64_mma_core.cuh"
#include "kernels/common/gemm/tiled_gemm.cuh"
#include "kernels/sm90/stage_ring.cuh"
#include "kernels/sm90/tensor_map.hpp"

namespace gemmlib::sm90 {

// A k-major tile is one tall box. A row-major one is a box for each 128 bytes of rows. Members that
// share the operand are one plane. The copy engine has no complex type, so it sees the parts.
template <class Layout, class T>
CUtensorMap operand_map(const GemmOperand<T>& operand, Index k, Index members = 1,
                        Index stride = 0) {
    return tensor_map({.data = operand.data,
                       .word_bytes = sizeof(Real<T>),
                       .line_words = (operand.k_major ? k : operand.rows) * kParts<T>,
                       .lines = operand.k_major ? operand.rows : k,
                       .line_pitch = operand.ld * Index{sizeof(T)},
                       .planes = stride == 0 ? 1 : members,
                       .plane_pitch = stride * Index{sizeof(T)}},
                      operand.k_major ? Layout::kRows : Layout::kSide);
}

// Where the copy engine finds a job's rows of one operand.
struct MappedRows {
    const CUtensorMap& map;
    bool k_major;
    int row;
    int plane = 0;
    int first_k = 0;  // of the map
};

// A thread takes about 90 cycles to start a box, which is too long for small tiles. So several
// warps share the boxes.
inline constexpr int kCopyingWarps = 4;

template <class Layout, class T>
__device__ void copy_tile(int tile, const MappedRows& from, int k, std::uint32_t barrier,
                          int first_box) {
    constexpr int kAlong = Layout::kDepth / Layout::kSide;
    const int boxes = from.k_major ? kAlong : kAlong * Layout::kRows / Layout::kSide;
#pragma unroll 1
    for (int box = first_box; box < boxes; box += kCopyingWarps) {
        const auto p = static_cast<int>(static_cast<unsigned>(box) % kAlong) * Layout::kSide;
        const auto i = static_cast<int>(static_cast<unsigned>(box) / kAlong) * Layout::kSide;
        const int along = k - from.first_k + p;
        copy_box(shared_address(shared_memory()) + tile + Layout::box_offset(i, p), from.map,
                 (from.k_major ? along : from.row + i) * kParts<T>, from.k_major ? from.row : along,
                 from.plane, barrier);
    }
}

template <class Core>
using Fp64Ring = StageRing<Core::Shape::kStages, Core::LayoutA::kBytes + Core::LayoutB::kBytes>;

template <class Core>
__device__ void fill_stages(Fp64Ring<Core>& ring, const MappedRows& a, const MappedRows& b,
                            Range depth, int copier) {
    using T = typename Core::Element;
    for (auto k = static_cast<int>(depth.begin); k < static_cast<int>(depth.end);
         k += Core::Shape::kK) {
        ring.begin_filling(copier);
        copy_tile<typename Core::LayoutA, T>(ring.offset(), a, k, ring.full(), copier);
        copy_tile<typename Core::LayoutB, T>(ring.offset() + Core::LayoutA::kBytes, b, k,
                                             ring.full(), kCopyingWarps - 1 - copier);
        ring.advance();
    }
}

// Fragments are loaded a step ahead, across stages too. A stage is released only in the next pass
// of the loop: by then its loads have been used, and the copy engine cannot overtake them.
template <class Core, class AfterTile>
__device__ void multiply_stages(Core& core, Fp64Ring<Core>& ring, int k_tiles,
                                AfterTile after_tile) {
    const auto load = [&](int step) {
        return core.load(ring.offset(), ring.offset() + Core::LayoutA::kBytes, step);
    };
    std::uint32_t drained = 0;
    typename Core::Fragments fragments[2];
    ring.wait_until_full();
    fragments[0] = load(0);
#pragma unroll 1
    for (int tiles_left = k_tiles; tiles_left > 0; --tiles_left) {
        if (drained != 0) ring.release(drained);
#pragma unroll
        for (int step = 0; step < Core::kSteps; ++step) {
            if (step == Core::kSteps - 1) {
                drained = ring.empty();
                ring.advance();
                if (tiles_left > 1) ring.wait_until_full();
            }
            fragments[(step + 1) % 2] = load((step + 1) % Core::kSteps);
            core.multiply(fragments[step % 2]);
        }
        after_tile(tiles_left);
    }
    ring.release(drained);
}

inline constexpr int kPersistentThreads = 256 + 32 * kCopyingWarps;

// Two warpgroups call compute(ring, job) for each of the block's jobs, and a thread of each
// warp of another calls copy(ring, job, its number).
template <class Core, class T, class Copy, class Compute>
__device__ void run_jobs(const TiledGemm<T>& p, Copy copy, Compute compute) {
    using Shape = typename Core::Shape;
    static_assert(Shape::kThreads + 32 * kCopyingWarps == kPersistentThreads &&
                  Shape::kResident == 1 && Shape::kLayers == 1);
    const auto for_my_jobs = [&](auto work) {
        for (int job = block_index(); job < p.jobs(); job += block_count()) {
            const TileJob<Shape> mine(p, job);
            if (!p.done.accept(mine.row, mine.col, mine.member)) work(mine);
        }
    };
    Fp64Ring<Core> ring;
    if (threadIdx.x == 0) ring.initialize(Shape::kThreads / 32, kCopyingWarps);
    __syncthreads();
    await_earlier_kernel();

    // Only the largest sums need all that the copying warps can spare.
    constexpr bool kIsLargest = Shape::kM * Shape::kN * kParts<T> > 128 * 64;
    if (threadIdx.x >= Shape::kThreads) {
        shrink_registers<kIsLargest ? 24 : 56>();
        const int copier = shuffle(warp_index(), 0) % kCopyingWarps;
        if (lane_index() == 0) for_my_jobs([&](const auto& job) { copy(ring, job, copier); });
    } else {
        grow_registers<kIsLargest ? 240 : 224>();
        for_my_jobs([&](const auto& job) { compute(ring, job); });
    }
}

template <class Core, class T>
Grid persistent_grid(const Queue& queue, const TiledGemm<T>& p) {
    log_kernel("tma");
    return starting_early({std::min(p.jobs(), queue.info.multiprocessors), kPersistentThreads,
                           Fp64Ring<Core>::kSharedBytes});
}

template <class Core>
__global__ void __launch_bounds__(kPersistentThreads, 1)
    fp64_gemm_kernel(const __grid_constant__ TiledGemm<typename Core::Element> p,
                     const __grid_constant__ CUtensorMap map_a,
                     const __grid_constant__ CUtensorMap map_b) {
    using Shape = typename Core::Shape;
    const auto copy = [&](Fp64Ring<Core>& ring, const TileJob<Shape>& job, int copier) {
        fill_stages<Core>(ring,
                          {map_a, p.a.k_major, static_cast<int>(job.row),
                           p.batch.of_a.step == 0 ? 0 : job.member},
                          {map_b, p.b.k_major, static_cast<int>(job.col),
                           p.batch.of_b.step == 0 ? 0 : job.member},
                          job.depth, copier);
    };
    run_jobs<Core>(p, copy, [&](Fp64Ring<Core>& ring, const TileJob<Shape>& job) {
        const TilePrefetch<typename Core::Element, Shape> prefetch(job.update(p), job.k_tiles());
        Core core(p.a, p.b);
        multiply_stages(core, ring, job.k_tiles(), prefetch);
        update_tile(core, job.update(p));
    });
}

template <class Core, class T>
void run_fp64_gemm(Queue& queue, const Gemm<T>& gemm, const GemmPlan& plan) {
    const auto& [members, of_a, of_b, of_c] = gemm.batch;
    const auto map_a = operand_map<typename Core::LayoutA>(left_operand(gemm.a), gemm.a.cols(),
                                                           members, of_a.step);
    const auto map_b = operand_map<typename Core::LayoutB>(right_operand(gemm.b), gemm.a.cols(),
                                                           members, of_b.step);
    run_plan<typename Core::Shape>(queue, gemm, plan, [&](const TiledGemm<T>& p) {
        launch<fp64_gemm_kernel<Core>>(queue, persistent_grid<Core>(queue, p), p, map_a, map_b);
    });
}

template <Scalar T, const auto& kTiles>
void fp64_gemm(Queue& queue, const Gemm<T>& product, const GemmPlan& plan) {
    with_planned_tile<kTiles>("sm90_mma", plan, [&]<class Shape>(Shape) {
        using Core = Fp64MmaCore<T, Shape, MmaF64Whole>;
        if constexpr (Shape::kTakesCopyEngine) {
            if (suits_copy_engine(product)) return run_fp64_gemm<Core>(queue, product, plan);
        }
        run_tiled_gemm<Core, AsyncMover>(queue, product, plan);
    });
}

}  // namespace gemmlib::sm90
