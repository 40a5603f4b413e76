// dgemm and zgemm with the copy engine feeding the FP64 tensor cores. The card is limited by
// power, so the instructions that the warps no longer spend on copies come back as clock rate.
// Blocks are persistent: the next tile's operands arrive while this one's results leave.
#pragma once

#include "kernels/common/gemm/fp64_mma_core.cuh"
#include "kernels/common/gemm/tiled_gemm.cuh"
#include "kernels/sm90/stage_ring.cuh"
#include "kernels/sm90/tensor_map.hpp"

namespace gemmlib::sm90 {

// The copy engine has no complex type, so it sees doubles.
template <class T>
inline constexpr int kWords = kIsComplex<T> ? 2 : 1;

// A k-major tile is one tall box. A row-major one is a box for each 128 bytes of rows.
template <class Layout, class T>
CUtensorMap operand_map(const GemmOperand<T>& operand, Index k) {
    return tensor_map({.data = operand.data,
                       .word_bytes = sizeof(double),
                       .line_words = (operand.k_major ? k : operand.rows) * kWords<T>,
                       .lines = operand.k_major ? operand.rows : k,
                       .line_pitch = operand.ld * Index{sizeof(T)}},
                      operand.k_major ? Layout::kRows : Layout::kSide);
}

template <class Layout, class T>
__device__ void copy_tile(int tile, const CUtensorMap& map, const GemmOperand<T>& operand, int row,
                          int k, std::uint32_t barrier) {
    for (int p = 0; p < Layout::kDepth; p += Layout::kSide) {
        const std::uint32_t target =
            shared_address(shared_memory()) + tile + Layout::box_offset(0, p);
        if (operand.k_major) {
            copy_box(target, map, (k + p) * kWords<T>, row, 0, barrier);
            continue;
        }
#pragma unroll 1
        for (int i = 0; i < Layout::kRows; i += Layout::kSide) {
            copy_box(target + Layout::box_offset(i, 0), map, (row + i) * kWords<T>, k + p, 0,
                     barrier);
        }
    }
}

template <class Core>
using Fp64Ring = StageRing<Core::Shape::kStages, Core::LayoutA::kBytes + Core::LayoutB::kBytes>;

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

// Eight warps compute, and one thread of a third warpgroup copies.
template <class Core>
__global__ void __launch_bounds__(Core::Shape::kThreads + 128, 1)
    fp64_gemm_kernel(const TiledGemm<typename Core::Element> p,
                     const __grid_constant__ CUtensorMap map_a,
                     const __grid_constant__ CUtensorMap map_b) {
    using Shape = typename Core::Shape;
    using LayoutA = typename Core::LayoutA;
    using LayoutB = typename Core::LayoutB;

    Fp64Ring<Core> ring;
    if (threadIdx.x == 0) ring.initialize(Shape::kThreads / 32);
    __syncthreads();
    await_earlier_kernel();

    if (threadIdx.x >= Shape::kThreads) {
        shrink_registers<24>();
        if (threadIdx.x != Shape::kThreads) return;
        for (int job = block_index(); job < p.jobs(); job += block_count()) {
            const TileJob<Shape> mine(p, job);
            if (p.done.accept(mine.row, mine.col)) continue;
            for (int k = static_cast<int>(mine.depth.begin); k < mine.depth.end; k += Shape::kK) {
                ring.begin_filling();
                copy_tile<LayoutA>(ring.offset(), map_a, p.a, static_cast<int>(mine.row), k,
                                   ring.full());
                copy_tile<LayoutB>(ring.offset() + LayoutA::kBytes, map_b, p.b,
                                   static_cast<int>(mine.col), k, ring.full());
                ring.advance();
            }
        }
    } else {
        grow_registers<240>();
        for (int job = block_index(); job < p.jobs(); job += block_count()) {
            const TileJob<Shape> mine(p, job);
            if (p.done.accept(mine.row, mine.col)) continue;
            const TilePrefetch<typename Core::Element, Shape> prefetch(mine.update(p),
                                                                       mine.k_tiles());
            Core core(p.a, p.b);
            multiply_stages(core, ring, mine.k_tiles(), prefetch);
            update_tile(core, mine.update(p));
        }
    }
}

// The copy engine needs aligned columns, and counts in 32 bits.
template <class T>
bool suits_copy_engine(const Gemm<T>& gemm) {
    const auto suits = [](DeviceMatrix<const T> x) {
        return has_aligned_columns(x.data, x.ld) && std::max(x.rows, x.cols) < Index{1} << 29;
    };
    return suits(gemm.a.stored) && suits(gemm.b.stored) && !gemm.stairs.exists;
}

template <class Core, class T>
void run_fp64_gemm(Queue& queue, const Gemm<T>& gemm, const GemmPlan& plan) {
    log_kernel("tma");
    run_plan<typename Core::Shape>(queue, gemm, plan, [&](const TiledGemm<T>& p) {
        const Grid grid{std::min(p.jobs(), queue.info.multiprocessors), Core::Shape::kThreads + 128,
                        Fp64Ring<Core>::kSharedBytes};
        launch<fp64_gemm_kernel<Core>>(queue, starting_early(grid), p,
                                       operand_map<typename Core::LayoutA>(p.a, p.k),
                                       operand_map<typename Core::LayoutB>(p.b, p.k));
    });
}

}  // namespace gemmlib::sm90
