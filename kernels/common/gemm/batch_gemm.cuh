// The tiled GEMM kernel for batches.
#pragma once

#include "kernels/common/gemm/batch_job.cuh"
#include "kernels/common/gemm/fma_core.cuh"
#include "kernels/common/gemm/fp64_mma_core.cuh"
#include "kernels/common/gemm/staged_epilogue.cuh"
#include "kernels/common/gemm/tiled_gemm.cuh"

namespace gemmlib {

template <class Core, template <class, class, int> class Mover>
__global__ void __launch_bounds__(Core::Shape::kThreads, Core::Shape::kResident) batch_gemm_kernel(
    const __grid_constant__ BatchJobs<typename Core::Element, Core::Shape::kM, Core::Shape::kN>
        jobs) {
    using T = typename Core::Element;
    using Shape = typename Core::Shape;
    const auto multiply = [&](const MemberTile<T>& mine) {
        const auto make_update = [&] {
            return TileUpdate<T>{tile_of(mine.c, mine.row, mine.col, Shape::kM, Shape::kN),
                                 jobs.alpha, jobs.beta, TilePart(jobs.part, mine.row, mine.col)};
        };
        prefetch_tile<Shape>(make_update());
        Core core(mine.a, mine.b);
        multiply_operands<Mover>(core, mine.a, mine.row, mine.b, mine.col, {0, mine.depth},
                                 [](int) {});
        const TileUpdate<T> update = make_update();
        Mover<T, typename Core::LayoutA, Shape::kStages>::drain();
        if constexpr (Core::kRun == 1) {
            update_tile(core, update);
        } else if (is_whole_and_aligned<Shape>(update)) {
            update_in_packs<Core::kRun, true>(core, update);
        } else {
            __syncthreads();
            update_through_shared(core, update);
        }
        __syncthreads();
    };
    await_earlier_kernel();
    let_next_kernel_start();
    for (Index job = blockIdx.x; job < jobs.count(); job += gridDim.x) jobs.run(job, multiply);
}

template <class Core>
inline constexpr int kBatchGemmBytes =
    std::max(kPipelineBytes<Core>, Core::kRun == 1 ? 0 : kStagedBytes<Core>);

// Mma is the target's FP64 instruction, if the tile needs one.
template <Scalar T, const auto& kTiles, std::size_t kIndex,
          template <class, class, int> class Mover, class Mma>
void run_batch_tile(Queue& queue, const BatchGemm<T>& p) {
    constexpr GemmTile kTile = kTiles[kIndex];
    using Shape = TileShape<kTile.m, kTile.n, kTile.k, kTile.warps_m, kTile.warps_n, kTile.stages,
                            kTile.resident>;
    using Core =
        std::conditional_t<kTile.unit == Unit::mma, Fp64MmaCore<T, Shape, Mma>, FmaCore<T, Shape>>;
    log_kernel(kTile.unit == Unit::mma ? "batch_mma_" : "batch_fma_", kTile.m, "x", kTile.n);
    const BatchJobs<T, kTile.m, kTile.n> jobs(p);
    launch<batch_gemm_kernel<Core, Mover>>(
        queue,
        grid_of_tiles<Shape>(queue, jobs.blocks(queue), p.a.cols().most, kBatchGemmBytes<Core>),
        jobs);
}

template <Scalar T, const auto& kTiles, template <class, class, int> class Mover, class Mma = void,
          std::size_t kIndex = 0>
void batch_gemm(Queue& queue, const BatchGemm<T>& p, int tile) {
    if constexpr (kIndex < kTiles.size()) {
        if (tile == kIndex) return run_batch_tile<T, kTiles, kIndex, Mover, Mma>(queue, p);
        batch_gemm<T, kTiles, Mover, Mma, kIndex + 1>(queue, p, tile);
    } else {
        throw Error(MAGMA_ERR_UNEXPECTED, "the batched gemm has no tile ", tile);
    }
}

}  // namespace gemmlib
