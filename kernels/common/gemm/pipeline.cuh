// The main loop of a tiled product. While a core multiplies one step's fragments it loads the
// next step's from shared memory, and a mover brings later tiles in from global memory.
#pragma once

#include "kernels/common/arch/instructions.cuh"
#include "kernels/common/gemm/tile_loader.cuh"

namespace gemmlib {

// Any GPU: through registers, into two stages.
template <class T, class Layout, int kStages>
struct RegisterMover : TileLoader<T, Layout> {
    using Loader = TileLoader<T, Layout>;
    using Loader::Loader;
    static_assert(kStages == 2);

    Pack<T, 1> staged[Loader::kCopies];

    // All at the first step, which leaves the loads the whole tile to arrive in.
    __device__ void fetch(int /*tile*/, int part, int /*parts*/) {
        if (part != 0) return;
#pragma unroll
        for (int copy = 0; copy < Loader::kCopies; ++copy) {
            const auto [source, inside] = this->take(copy);
            staged[copy] = {};
            if (inside) staged[copy] = load_global_pack<1>(source);
        }
    }

    __device__ void deliver(int tile) {
#pragma unroll
        for (int copy = 0; copy < Loader::kCopies; ++copy)
            store_pack(this->target(tile, copy), staged[copy]);
    }

    __device__ static void commit() {}
    __device__ static void wait() {}
    __device__ static void drain() {}
};

// The same for tiles that pass quickly. It starts a tile's loads ahead of the barrier, where the
// compiler cannot sink them toward their use; but it holds its registers all the time.
template <class T, class Layout, int kStages>
struct EarlyRegisterMover : RegisterMover<T, Layout, kStages> {
    using Base = RegisterMover<T, Layout, kStages>;

    __device__ EarlyRegisterMover(const GemmOperand<T>& operand, Index first_row, Range depth)
        : Base(operand, first_row, depth) {
        Base::fetch(0, 0, 1);
    }

    __device__ void fetch(int /*tile*/, int /*part*/, int /*parts*/) {}

    __device__ void deliver(int tile) {
        Base::deliver(tile);
        Base::fetch(0, 0, 1);
    }
};

// sm_80: cp.async, which needs no registers and so can run several stages ahead.
template <class T, class Layout, int kStages>
struct AsyncMover : TileLoader<T, Layout> {
    using Loader = TileLoader<T, Layout>;
    using Loader::Loader;

    // Spread over the steps, since a burst of copies would stall the warp's arithmetic.
    __device__ void fetch(int tile, int part, int parts) {
#pragma unroll
        for (int copy = 0; copy < Loader::kCopies; ++copy) {
            if (copy * parts / Loader::kCopies != part) continue;
            const auto [source, inside] = this->take(copy);
            copy_async<sizeof(T)>(this->target(tile, copy), source, !inside);
        }
    }

    __device__ void deliver(int /*tile*/) {}
    __device__ static void commit() { commit_copies(); }
    __device__ static void wait() { wait_for_copies<kStages - 2>(); }
    __device__ static void drain() { wait_for_copies<0>(); }
};

template <class Core>
inline constexpr int kPipelineBytes =
    Core::Shape::kStages * (Core::LayoutA::kBytes + Core::LayoutB::kBytes);

// Accumulates A(row.., depth) B(depth, col..) in `core`, and calls after_tile(tiles left) as it
// goes. A Core has:
//   Element, Shape, LayoutA, LayoutB
//   kSteps, Fragments, load(tile_a, tile_b, step), multiply(fragments)
template <template <class, class, int> class Mover, class Core, class AfterTile>
__device__ void multiply_operands(Core& core, const GemmOperand<typename Core::Element>& panel_a,
                                  Index row, const GemmOperand<typename Core::Element>& panel_b,
                                  Index col, Range depth, AfterTile after_tile) {
    using T = typename Core::Element;
    constexpr int kStages = Core::Shape::kStages;
    constexpr int kSteps = Core::kSteps;
    constexpr int kBytesA = Core::LayoutA::kBytes;
    constexpr int kStageBytes = kBytesA + Core::LayoutB::kBytes;
    static_assert(kSteps % 2 == 0, "the two sets of fragments must alternate");

    // A small block has many copies for each thread, so those past the end are worth a branch.
    constexpr bool kStopsFetching = kStages > 2 && kSteps <= 4 && Core::Shape::kThreads <= 128;
    const auto tiles = static_cast<int>(ceil_div(depth.size(), Core::Shape::kK));

    Mover<T, typename Core::LayoutA, kStages> a(panel_a, row, depth);
    Mover<T, typename Core::LayoutB, kStages> b(panel_b, col, depth);
    int filling = 0;
    int reading = 0;

    const auto fetch = [&](int part, int parts) {
        a.fetch(filling, part, parts);
        b.fetch(filling + kBytesA, part, parts);
    };
    const auto finish_fetching = [&] {
        a.deliver(filling);
        b.deliver(filling + kBytesA);
        a.commit();
    };
    const auto await_stage = [&] {
        a.wait();
        __syncthreads();
    };

#pragma unroll 1
    for (; filling < (kStages - 1) * kStageBytes; filling += kStageBytes) {
        if (kStages == 2 || filling < std::min(tiles, +kStages) * kStageBytes) fetch(0, 1);
        finish_fetching();
    }
    await_stage();

    typename Core::Fragments fragments[2];
    fragments[0] = core.load(0, kBytesA, 0);
#pragma unroll 1
    for (int tiles_left = tiles; tiles_left > 0; --tiles_left) {
#pragma unroll
        for (int step = 0; step < kSteps; ++step) {
            if (step < kSteps - 1) {
                if (!kStopsFetching || tiles_left >= kStages) fetch(step, kSteps - 1);
            } else {
                // The last fragments are already in registers, so this stage can be given up.
                finish_fetching();
                filling = reading;
                reading = reading == (kStages - 1) * kStageBytes ? 0 : reading + kStageBytes;
                await_stage();
            }
            fragments[(step + 1) % 2] = core.load(reading, reading + kBytesA, (step + 1) % kSteps);
            core.multiply(fragments[step % 2]);
        }
        after_tile(tiles_left);
    }
}

}  // namespace gemmlib
