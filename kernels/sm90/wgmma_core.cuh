// Products on wgmma. Each of two warpgroups multiplies all of a stage's rows of A by 64 columns of
// B, straight from shared memory.
#pragma once

#include "kernels/common/tensor/sums.cuh"
#include "kernels/sm90/stage_ring.cuh"
#include "kernels/sm90/wgmma_instructions.cuh"

namespace gemmlib::sm90 {

// A stage is boxes of 64 rows by 128 bytes of k: A's, then B's.
inline constexpr int kBoxRows = 64;
inline constexpr int kLineBytes = 128;
inline constexpr int kBoxBytes = kBoxRows * kLineBytes;
// The blocks of a cluster share their rows of A.
inline constexpr int kPair = 2;

template <class Shape>
using TensorRing = StageRing<Shape::kStages, (Shape::kM + Shape::kN) * kLineBytes, kPair>;

// A step is the 32 bytes of k that one instruction takes. If a box's lines run down the rows, it is
// 16 lines.
template <bool kKMajor>
__device__ std::uint64_t step_of(int tile, int step) {
    return matrix_descriptor(shared_address(shared_memory()) + tile, kBoxBytes) +
           step * (kKMajor ? 32 : 16 * kLineBytes) / 16;
}

template <class Shape>
__device__ int my_box_of_b() {
    return Shape::kM * kLineBytes + warp_index() / 4 * kBoxBytes;
}

// Calls start(stage) to start each stage's products. A stage is released when start has waited for
// the ones before its last group, so the tensor cores always have work queued.
template <class Ring, class Start, class AfterTile>
__device__ void consume_stages(Ring& ring, int k_tiles, Start start, AfterTile after_tile) {
    std::uint32_t previous = 0;
#pragma unroll 1
    for (int tiles_left = k_tiles; tiles_left > 0; --tiles_left) {
        ring.wait_until_full();
        start(ring.offset());
        if (previous != 0) Ring::release(previous);
        previous = ring.empty();
        ring.advance();
        after_tile(tiles_left);
    }
    wait_for_products<0>();
    Ring::release(previous);
}

template <class Ring>
__device__ void pass_stages(Ring& ring, int k_tiles) {
#pragma unroll 1
    for (int tile = 0; tile < k_tiles; ++tile, ring.advance()) {
        ring.wait_until_full();
        __syncwarp();
        Ring::release(ring.empty());
    }
}

// 256 x 128 is the largest tile whose sums fit the registers, and needs the least shared-memory
// traffic.
using PlainShape = TileShape<256, 128, kLineBytes, 1, 8, 4, 1>;

template <Format kFormat>
struct WgmmaCore : TensorSums<PlainShape, SumOf<kFormat>> {
    static constexpr int kWordBytes = element_bytes(kFormat);

    // Orientation is part of the instruction, and only 16-bit formats have a choice.
    template <class AfterTile>
    __device__ void multiply(TensorRing<PlainShape>& ring, int k_tiles, bool a_k_major,
                             bool b_k_major, AfterTile after_tile) {
        if constexpr (kWordBytes == 2) {
            if (!a_k_major && !b_k_major)
                return multiply_oriented<false, false>(ring, k_tiles, after_tile);
            if (!a_k_major) return multiply_oriented<false, true>(ring, k_tiles, after_tile);
            if (!b_k_major) return multiply_oriented<true, false>(ring, k_tiles, after_tile);
        }
        multiply_oriented<true, true>(ring, k_tiles, after_tile);
    }

    template <bool kAKMajor, bool kBKMajor, class AfterTile>
    __device__ void multiply_oriented(TensorRing<PlainShape>& ring, int k_tiles,
                                      AfterTile after_tile) {
        const auto start = [&](int stage) {
            begin_products();
#pragma unroll
            for (int step = 0; step < 4; ++step) {
                wgmma_256<kFormat, !kBKMajor, !kAKMajor>(
                    this->sums[0], step_of<kBKMajor>(stage + my_box_of_b<PlainShape>(), step),
                    step_of<kAKMajor>(stage, step));
            }
            commit_products();
            wait_for_products<1>();
        };
        pin_registers(this->sums[0]);
        consume_stages(ring, k_tiles, start, after_tile);
        pin_registers(this->sums[0]);
    }
};

// Three sets of sums leave registers for half the tile. The stages leave room for a tile of C.
using SplitShape = TileShape<128, 128, kLineBytes, 1, 8, 5, 1>;

struct SplitWgmmaCore : SplitSums<SplitShape> {
    static constexpr int kWordBytes = sizeof(Half);
    static constexpr float kShrinkage = 0.9F * 0x1p-24F;  // measured on Gaussian sums of 32 terms

    // A stage's steps are hi, lo, hi, lo. Its hi products are added up while its cross products
    // run.
    template <class AfterTile>
    __device__ void multiply(TensorRing<SplitShape>& ring, int k_tiles, bool /*a_k_major*/,
                             bool /*b_k_major*/, AfterTile after_tile) {
        Array partial = {};
        const auto start = [&](int stage) {
            const auto product = [&](auto& target, int step_a, int step_b, bool adds) {
                wgmma_128(target, step_of<true>(stage + my_box_of_b<SplitShape>(), step_b),
                          step_of<true>(stage, step_a), adds);
            };
            pin_registers(partial[0]);
            begin_products();
            product(partial[0], 0, 0, false);
            product(partial[0], 2, 2, true);
            commit_products();
#pragma unroll
            for (int step = 0; step < 4; ++step) product(cross[0], step, step ^ 1, true);
            commit_products();
            wait_for_products<1>();
            pin_registers(partial[0]);
            flush(partial);
        };
        pin_registers(cross[0]);
        consume_stages(ring, k_tiles, start, after_tile);
        pin_registers(cross[0]);
    }
};

}  // namespace gemmlib::sm90
