// Hopper's tensor-core engine. Blocks are persistent and work in pairs. In each, one thread has the
// copy engine fill a ring of stages while two warpgroups multiply. A pair's tiles lie side by side,
// so each block fetches half of their rows of A for both, which keeps the L2 cache ahead of wgmma.
#include "kernels/common/tensor/install.cuh"
#include "kernels/sm90/parts.hpp"
#include "kernels/sm90/tensor_map.hpp"
#include "kernels/sm90/tile_writers.cuh"
#include "src/core/log.hpp"

namespace gemmlib::sm90 {
namespace {

struct MappedOperand {
    CUtensorMap map;
    bool k_major;
};

struct PairJobs {
    TileOrder tiles;  // of pairs
    int planes;
    int k_tiles;
    Index cols;
};

// Calls work(row, col, plane) for each wanted one among every stride-th of this block's tiles.
template <class Shape, class Output, class Work>
__device__ void for_my_tiles(const PairJobs& jobs, const Output& output, Work work, int first = 0,
                             int stride = 1) {
    const int pairs = block_count() / kPair;
    for (int job = block_index() / kPair + first * pairs; job < jobs.tiles.count() * jobs.planes;
         job += stride * pairs) {
        const TilePosition position = jobs.tiles[job % jobs.tiles.count()];
        const int row = position.row * Shape::kM;
        const int first_col = position.col * kPair * Shape::kN;
        const int plane = job / jobs.tiles.count();
        if (!output.skips(row, first_col, plane))
            work(row, first_col + block_index() % kPair * Shape::kN, plane);
    }
}

template <class Core>
__device__ void fill_stage(const TensorRing<typename Core::Shape>& ring, const MappedOperand& a,
                           const MappedOperand& b, int row, int col, int k, int plane) {
    using Shape = typename Core::Shape;
    const std::uint32_t stage = shared_address(shared_memory()) + ring.offset();
    ring.begin_filling();
#pragma unroll
    for (int share = 0; share < Shape::kM; share += kPair * kBoxRows) {
        const int i = share + block_index() % kPair * kBoxRows;
        copy_box_to_pair(stage + i * kLineBytes, a.map, a.k_major ? k : row + i,
                         a.k_major ? row + i : k, plane, ring.full());
    }
#pragma unroll
    for (int j = 0; j < Shape::kN; j += kBoxRows) {
        copy_box(stage + (Shape::kM + j) * kLineBytes, b.map, b.k_major ? k : col + j,
                 b.k_major ? col + j : k, plane, ring.full());
    }
}

template <class Core, class Writer, class Output>
__global__ void __cluster_dims__(kPair, 1, 1) __launch_bounds__(Core::Shape::kThreads + 128, 1)
    wgmma_kernel(const __grid_constant__ MappedOperand a, const __grid_constant__ MappedOperand b,
                 const PairJobs jobs, const __grid_constant__ Output output) {
    using Shape = typename Core::Shape;
    TensorRing<Shape> ring;
    if (threadIdx.x == 0) ring.initialize(Shape::kThreads / 32);
    sync_cluster();
    await_earlier_kernel();
    // Skipping all the tiles of a refused product one by one would take long.
    bool has_work = false;
    for_my_tiles<Shape>(jobs, output, [&](int, int, int) { has_work = true; }, lane_index(), 32);
    if (__ballot_sync(~0U, has_work) == 0) return;

    if (threadIdx.x >= Shape::kThreads) {
        shrink_registers<24>();
        if (threadIdx.x != Shape::kThreads) return;
        for_my_tiles<Shape>(jobs, output, [&](int row, int col, int plane) {
            for (int tile = 0; tile < jobs.k_tiles; ++tile, ring.advance()) {
                fill_stage<Core>(ring, a, b, row, col, tile * (kLineBytes / Core::kWordBytes),
                                 plane);
            }
        });
        ring.wait_until_drained();
    } else {
        grow_registers<240>();
        Writer writer(output, jobs.k_tiles);
        const int my_cols = shuffle(warp_index(), 0) / 4 * kBoxRows;
        for_my_tiles<Shape>(jobs, output, [&](int row, int col, int plane) {
            // A warpgroup past C's last column leaves the tensor cores to the other.
            if (col + my_cols >= jobs.cols) return pass_stages(ring, jobs.k_tiles);
            Core core;
            writer.begin({row, col, plane});
            core.multiply(ring, jobs.k_tiles, a.k_major, b.k_major,
                          [&](int tiles_left) { writer.after_stage(tiles_left); });
            writer.take(core);
        });
        writer.finish();
    }
}

MappedOperand mapped(const Lines& lines, int word_bytes, int planes) {
    const Index depth = lines.bytes / word_bytes;
    return {tensor_map({.data = lines.data,
                        .word_bytes = word_bytes,
                        .line_words = lines.k_major ? depth : lines.rows,
                        .lines = lines.k_major ? lines.rows : depth,
                        .line_pitch = lines.pitch,
                        .planes = planes,
                        .plane_pitch = lines.plane_pitch},
                       kBoxRows),
            lines.k_major};
}

template <class Core, class Writer, class Output>
void run(Queue& queue, const Lines& a, const Lines& b, Coverage coverage, const Output& output) {
    using Shape = typename Core::Shape;
    log_kernel("sm90_wgmma");
    const int planes = coverage.planes;
    const PairJobs jobs{coverage.tiles(a, b, Shape::kM, kPair * Shape::kN), planes,
                        static_cast<int>(ceil_div(a.bytes, kLineBytes)), b.rows};
    const int pairs = std::min(jobs.tiles.count() * planes, queue.info.multiprocessors / kPair);
    constexpr int kSharedBytes =
        round_up(TensorRing<Shape>::kSharedBytes, kLineBytes) + Writer::kSharedBytes;
    launch<wgmma_kernel<Core, Writer, Output>>(
        queue, starting_early({pairs * kPair, Shape::kThreads + 128, kSharedBytes}),
        mapped(a, Core::kWordBytes, planes), mapped(b, Core::kWordBytes, planes), jobs, output);
}

struct Engine {
    template <Format kFormat, class Output>
    static void multiply(Queue& queue, const Lines& a, const Lines& b, Coverage coverage,
                         const Output& output) {
        using Core = WgmmaCore<kFormat>;
        run<Core, DirectWriter<Core, Output>>(queue, a, b, coverage, output);
    }

    template <class T>
    static void multiply_split(Queue& queue, const Lines& a, const Lines& b, Coverage coverage,
                               const SplitOutput<T>& output) {
        run<SplitWgmmaCore, OverlappedWriter<T>>(queue, a, b, coverage, output);
    }
};

}  // namespace

void install_tensor(KernelSet& set) {
    install_tensor_kernels<Engine, Format::fp16, Format::bf16, Format::tf32, Format::int8>(set);
    set.tensor.has_copy_engine = true;
}

}  // namespace gemmlib::sm90
