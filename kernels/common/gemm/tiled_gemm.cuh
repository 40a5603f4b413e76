// The GEMM kernel of the FMA and FP64 tensor cores: one block for each tile of C, or for each slice
// of a split tile.
#pragma once

#include "kernels/common/gemm/pipeline.cuh"
#include "kernels/common/gemm/staged_epilogue.cuh"
#include "src/core/log.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {

template <class T>
struct TiledGemm {
    GemmOperand<T> a;
    GemmOperand<T> b;
    Index k;
    T alpha;
    T beta;
    DeviceMatrix<T> c;
    bool has_real_diagonal;
    Verdicts done;
    Staircase stairs;
    UniformBatch<T> batch;
    TileOrder tiles;
    int whole_tiles;  // of all members
    int split_tiles;  // the last ones of a lone product
    int slices;
    Index slice_depth;
    T* partials;  // a dense tile for each slice of each split tile, slice by slice

    [[nodiscard]] constexpr int jobs() const { return whole_tiles + split_tiles * slices; }
};

// A whole tile, or one slice of a split one.
template <class Shape>
struct TileJob {
    Index row;
    Index col;
    Range depth;
    int partial;  // negative for a whole tile
    int member = 0;

    template <class T>
    __device__ TileJob(const TiledGemm<T>& p, int job)
        : depth{0, p.k}, partial(job - p.whole_tiles) {
        if (partial >= 0) {
            job = p.whole_tiles + partial % p.split_tiles;
            depth.begin = partial / p.split_tiles * p.slice_depth;
            depth.end = std::min(p.k, depth.begin + p.slice_depth);
        } else if (p.batch.members > 1) {
            member = job / p.tiles.count();
            job -= member * p.tiles.count();
        }
        const TilePosition position = p.tiles[job];
        row = Index{position.row} * Shape::kM;
        col = Index{position.col} * Shape::kN;
    }

    [[nodiscard]] __device__ int k_tiles() const {
        return static_cast<int>(ceil_div(depth.size(), Shape::kK));
    }

    template <class T>
    [[nodiscard]] __device__ TileUpdate<T> update(const TiledGemm<T>& p) const {
        if (partial < 0)
            return {tile_of(p.batch.of_c.of(member, p.c), row, col, Shape::kM, Shape::kN),
                    p.alpha,
                    p.beta,
                    {p.tiles.part(), row, col},
                    p.has_real_diagonal};
        T* const sums = p.partials + Index{partial} * Shape::kM * Shape::kN;
        return {{sums, Shape::kM, Shape::kN, Shape::kM}, T(1), T(0)};
    }
};

// For a block whose pipeline has done its work.
template <template <class, class, int> class Mover, class Core, class T>
__device__ void finish_tile(const Core& core, const TileUpdate<T>& update) {
    using Shape = typename Core::Shape;
    if constexpr (Shape::kLayers > 1 ||
                  (kCanStage<Core> && kStagedBytes<Core> <= kPipelineBytes<Core>)) {
        static_assert(Shape::kLayers * kStagedBytes<Core> <= kPipelineBytes<Core>);
        if (Shape::kLayers == 1 && is_whole_and_aligned<Shape>(update))
            return update_in_packs<Core::kRun, true>(core, update);
        Mover<T, typename Core::LayoutA, Shape::kStages>::drain();
        __syncthreads();
        if constexpr (Shape::kLayers == 1) {
            update_through_shared(core, update);
        } else {
            update_from_layers(core, update);
        }
    } else {
        update_tile(core, update);
    }
}

template <class Core, template <class, class, int> class Mover>
__global__ void __launch_bounds__(Core::Shape::kThreads, Core::Shape::kResident)
    gemm_kernel(const TiledGemm<typename Core::Element> p) {
    using T = typename Core::Element;
    using Shape = typename Core::Shape;
    TileJob<Shape> job(p, block_index());
    job.depth = p.stairs.within(job.depth, job.row, job.col);
    await_earlier_kernel();
    if (p.done.accept(job.row, job.col, job.member)) return;
    const TilePrefetch<T, Shape> prefetch(job.update(p), job.k_tiles());
    Core core(p.a, p.b);
    multiply_operands<Mover>(core, p.batch.of_a.of(job.member, p.a), job.row,
                             p.batch.of_b.of(job.member, p.b), job.col, job.depth, prefetch);
    let_next_kernel_start();
    finish_tile<Mover>(core, job.update(p));
}

inline constexpr int kSliceAdders = 256;
inline constexpr int kSlicesAtOnce = 8;

// A few threads for each entry of the split tiles add its slices, always in the same order. It is
// static since each kernel set compiles it for its own architectures.
template <class T>
static __global__ void __launch_bounds__(kSliceAdders)
    add_slices_kernel(const TiledGemm<T> p, int tile_m, int tile_n, int sharers) {
    const int area = tile_m * tile_n;
    const int entries = kSliceAdders / sharers;
    const int sharer = thread_index() / entries;
    const int entry = block_index() * entries + thread_index() % entries;
    const TilePosition position = p.tiles[p.whole_tiles + entry / area];
    const Index row = Index{position.row} * tile_m + entry % tile_m;
    const Index col = Index{position.col} * tile_n + entry % area / tile_m;
    await_earlier_kernel();
    let_next_kernel_start();
    const bool is_wanted = row < p.c.rows && col < p.c.cols && p.tiles.part().contains(row, col) &&
                           !p.done.accept(row, col);

    const TileUpdate<T> update{
        p.c, p.alpha, p.beta, {p.tiles.part(), row, col}, p.has_real_diagonal};
    const T old = is_wanted && sharer == 0 && update.reads_tile() ? load(&p.c(row, col)) : T(0);
    const Index slice_size = Index{p.split_tiles} * area;
    T sum = 0;
    for (int first = sharer; is_wanted && first < p.slices; first += kSlicesAtOnce * sharers) {
        T parts[kSlicesAtOnce];
#pragma unroll
        for (int e = 0; e < kSlicesAtOnce; ++e) {
            const int slice = first + e * sharers;
            parts[e] = slice < p.slices ? load(p.partials + slice * slice_size + entry) : T(0);
        }
#pragma unroll
        for (const T part : parts) sum += part;
    }
    if (sharers > 1) {
        store(in_shared<T>(0) + thread_index(), sum);
        __syncthreads();
        for (int other = 1; sharer == 0 && other < sharers; ++other)
            sum += load(in_shared<T>(0) + other * entries + thread_index());
    }
    if (is_wanted && sharer == 0) store(&p.c(row, col), update.at(0, 0, sum, old));
}

// Calls multiply(TiledGemm) to start the jobs, and adds up the slices if the plan has any.
template <class Shape, class T, class Multiply>
void run_plan(Queue& queue, const Gemm<T>& gemm, const GemmPlan& plan, Multiply multiply) {
    constexpr int kArea = Shape::kM * Shape::kN;
    const auto [m, n, k, part] = shape_of(gemm);
    const TileOrder tiles(m, n, Shape::kM, Shape::kN, part);
    TiledGemm<T> p{left_operand(gemm.a),
                   right_operand(gemm.b),
                   k,
                   gemm.alpha,
                   gemm.beta,
                   gemm.c,
                   gemm.has_real_diagonal,
                   gemm.done,
                   gemm.stairs,
                   gemm.batch,
                   tiles,
                   static_cast<int>(tiles.count() * gemm.batch.members),
                   0,
                   1,
                   k,
                   nullptr};
    if (plan.split_tiles == 0) return multiply(p);

    const Workspace partials =
        Workspace::if_granted(queue, bytes_of<T>(kArea, Index{plan.split_tiles} * plan.slices));
    if (!partials) return multiply(p);
    log_kernel("split_k");
    p.split_tiles = plan.split_tiles;
    p.whole_tiles -= plan.split_tiles;
    p.slice_depth = round_up(ceil_div(k, plan.slices), Shape::kK);
    p.slices = static_cast<int>(ceil_div(k, p.slice_depth));
    p.partials = partials.as<T>();
    multiply(p);
    const auto sharers =
        static_cast<int>(std::bit_floor<unsigned>(std::clamp(p.slices / 6, 1, 16)));
    launch<add_slices_kernel<T>>(
        queue,
        starting_early({Index{plan.split_tiles} * kArea * sharers / kSliceAdders, kSliceAdders,
                        kSliceAdders * sizeof(T)}),
        p, +Shape::kM, +Shape::kN, sharers);
}

// Blocks that start early go wherever there is room first. Where they do not fill the card, each
// takes so much shared memory that no multiprocessor can get more than its share.
template <class Shape>
Grid grid_of_tiles(const Queue& queue, Index blocks, Index depth, int shared_bytes) {
    constexpr Index kLongDepth = 96;
    const auto each = static_cast<int>(ceil_div(blocks, queue.info.multiprocessors));
    if (queue.device.target.has_dependent_launch && each < Shape::kResident && depth >= kLongDepth)
        shared_bytes = std::max(shared_bytes, queue.info.shared_bytes / (each + 1) + 1024);
    return starting_early({blocks, Shape::kThreads, shared_bytes});
}

template <class Core, template <class, class, int> class Mover, class T>
void run_tiled_gemm(Queue& queue, const Gemm<T>& gemm, const GemmPlan& plan) {
    using Shape = typename Core::Shape;
    run_plan<Shape>(queue, gemm, plan, [&](const TiledGemm<T>& p) {
        launch<gemm_kernel<Core, Mover>>(
            queue, grid_of_tiles<Shape>(queue, p.jobs(), p.slice_depth, kPipelineBytes<Core>), p);
    });
}

// Calls run(TileShape{}) for the tile that the plan names.
template <const auto& kTiles, std::size_t kIndex = 0, class Run>
void with_planned_tile(const char* kernel, const GemmPlan& plan, Run run) {
    if constexpr (kIndex < kTiles.size()) {
        constexpr GemmTile kTile = kTiles[kIndex];
        if (plan.tile != kIndex) return with_planned_tile<kTiles, kIndex + 1>(kernel, plan, run);
        log_kernel(kernel, "_", kTile.m, "x", kTile.n);
        run(TileShape<kTile.m, kTile.n, kTile.k, kTile.warps_m, kTile.warps_n, kTile.stages,
                      kTile.resident, kTile.warps_k, kTile.takes_copy_engine()>{});
    } else {
        throw Error(MAGMA_ERR_UNEXPECTED, kernel, " has no tile ", plan.tile);
    }
}

}  // namespace gemmlib
