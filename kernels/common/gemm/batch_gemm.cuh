// The tiled GEMM kernel for batches: a job is one tile of one member.
#pragma once

#include "kernels/common/batch_grid.cuh"
#include "kernels/common/gemm/fma_core.cuh"
#include "kernels/common/gemm/fp64_mma_core.cuh"
#include "kernels/common/gemm/tiled_gemm.cuh"

namespace gemmlib {

template <class Core, template <class, class, int> class Mover>
__global__ void __launch_bounds__(Core::Shape::kThreads, Core::Shape::kResident)
    batch_gemm_kernel(const __grid_constant__ BatchGemm<typename Core::Element> p, unsigned down,
                      unsigned tiles) {
    using T = typename Core::Element;
    using Shape = typename Core::Shape;
    for (Index job = blockIdx.x; job < p.members.count() * tiles; job += gridDim.x) {
        const Index slot = job / tiles;
        const auto tile = static_cast<unsigned>(job - slot * tiles);
        const Index member = p.members[slot];
        const Index row = Index{tile % down} * Shape::kM;
        const Index col = Index{tile / down} * Shape::kN;
        const TilePart part(p.part, row, col);
        if (row >= p.c.rows[member] || col >= p.c.cols[member] || part.misses(Shape::kM, Shape::kN))
            continue;

        const Panel<T> a = left_panel(p.a[member]);
        const Panel<T> b = right_panel(p.b[member]);
        Core core(a, b);
        multiply_panels<Mover>(core, a, row, b, col, {0, p.a.cols()[member]}, [](int) {});
        update_tile(core, TileUpdate<T>{tile_of(p.c[member], row, col, Shape::kM, Shape::kN),
                                        p.alpha, p.beta, part});
        Mover<T, typename Core::LayoutA, Shape::kStages>::drain();
        __syncthreads();
    }
}

// Mma is the row's FP64 instruction, if the tile needs one.
template <Scalar T, const auto& kTiles, std::size_t kIndex,
          template <class, class, int> class Mover, class Mma>
void run_batch_tile(Queue& queue, const BatchGemm<T>& p) {
    constexpr GemmTile kTile = kTiles[kIndex];
    using Shape = TileShape<kTile.m, kTile.n, kTile.k, kTile.warps_m, kTile.warps_n, kTile.stages,
                            kTile.resident>;
    using Core =
        std::conditional_t<kTile.unit == Unit::mma, Fp64MmaCore<T, Shape, Mma>, FmaCore<T, Shape>>;
    log_kernel(kTile.unit == Unit::mma ? "batch_mma_" : "batch_fma_", kTile.m, "x", kTile.n);
    const Index down = ceil_div(p.c.rows.most, kTile.m);
    const Index tiles = down * ceil_div(p.c.cols.most, kTile.n);
    launch<batch_gemm_kernel<Core, Mover>>(queue,
                                           {batch_blocks(queue, p.members, p.members.most * tiles),
                                            Shape::kThreads, kPipelineBytes<Core>},
                                           p, static_cast<unsigned>(down),
                                           static_cast<unsigned>(tiles));
}

template <Scalar T, const auto& kTiles, template <class, class, int> class Mover, class Mma = void,
          std::size_t kIndex = 0>
void batch_gemm(Queue& queue, const BatchGemm<T>& p, int tile) {
    if constexpr (kIndex < kTiles.size()) {
        if (tile == kIndex) return run_batch_tile<T, kTiles, kIndex, Mover, Mma>(queue, p);
        batch_gemm<T, kTiles, Mover, Mma, kIndex + 1>(queue, p, tile);
    }
}

}  // namespace gemmlib
