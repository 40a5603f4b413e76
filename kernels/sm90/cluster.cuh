// Leaves that live in the registers of one cluster: their shapes, and the post by which the blocks
// exchange a letter for each column.
#pragma once

#include "kernels/common/hopper_instructions.cuh"
#include "kernels/common/pack.cuh"

namespace gemmlib::sm90 {

inline constexpr int kClusterBlocks = 16;
inline constexpr int kLeafWarps = 8;

// A thread holds as many entries as kRows rows have: 128 registers at most.
template <class T, int kRowsEach>
struct LeafShape {
    static constexpr int kRows = kRowsEach;
    static constexpr int kWidth = 512 / std::max(kRows, 2) / static_cast<int>(sizeof(T));
    static constexpr Index kMostRows = Index{kClusterBlocks} * kLeafWarps * 32 * kRows;

    // As many blocks as can be had, since their arithmetic is what takes the time.
    static Grid grid(Index rows, int shared_bytes) {
        const Index warps = std::max<Index>(ceil_div(rows, kClusterBlocks * 32 * kRows), 2);
        // Stores into a cluster's shared memory need it to have two blocks at least.
        const Index blocks = std::max<Index>(ceil_div(rows, warps * 32 * kRows), 2);
        return {blocks, static_cast<int>(32 * warps), shared_bytes, Blocks::one_cluster};
    }
};

// Calls run(LeafShape{}) for the widest shape that has room for the rows, if any has.
template <class T, int kRows = 1, class Run>
void with_leaf_shape(Index rows, Run run) {
    if (rows <= LeafShape<T, kRows>::kMostRows) return run(LeafShape<T, kRows>{});
    if constexpr (kRows < 8) with_leaf_shape<T, 2 * kRows>(rows, run);
}

// In a cluster the compiler would work the address out again at each use, from a slow special
// register.
template <class Layout>
__device__ Layout& shared_as() {
    std::uint32_t address = shared_address(shared_memory());
    asm volatile("" : "+r"(address));
    __builtin_assume(address % 16 == 0);
    return *static_cast<Layout*>(__cvta_shared_to_generic(address));
}

template <class Letter>
struct Mailboxes {
    Letter letters[2][kClusterBlocks];
    std::uint64_t barriers[2];
};

// A letter lands in the receiver's shared memory and signals its barrier in the same trip, which
// takes half as long as a cluster barrier and a remote read. Two boxes alternate. The block must
// synchronize between reading one round's letters and sending the next.
template <class Letter>
class ClusterPost {
public:
    __device__ explicit ClusterPost(Mailboxes<Letter>& boxes) : boxes_(boxes) {
        if (threadIdx.x == 0) {
            for (std::uint64_t& barrier : boxes.barriers) init_barrier(shared_address(&barrier), 1);
            publish_barriers();
        }
        sync_cluster();
    }

    // From shared memory to every block. The whole block must call it.
    __device__ void send(const Letter& letter) const {
        constexpr int kPieces = sizeof(Letter) / sizeof(uint4);
        static_assert(kPieces <= 64 && alignof(Letter) == sizeof(uint4));
        if (threadIdx.x == 0) arrive_expecting(barrier(), block_count() * sizeof(Letter));
        const std::uint32_t box = shared_address(&boxes_.letters[round_ % 2][blockIdx.x]);
#pragma unroll
        for (int piece = lane_index(); piece < kPieces; piece += 32) {
            const uint4 words = reinterpret_cast<const uint4*>(&letter)[piece];
#pragma unroll 1
            for (int rank = warp_index(); rank < block_count(); rank += blockDim.x / 32)
                send_to_block(box + piece * sizeof(uint4), words, barrier(), rank);
        }
    }

    // Each block's letter of this round.
    __device__ const Letter* receive() {
        wait_for_phase(barrier(), round_ / 2 % 2);
        return boxes_.letters[round_++ % 2];
    }

private:
    [[nodiscard]] __device__ std::uint32_t barrier() const {
        return shared_address(&boxes_.barriers[round_ % 2]);
    }

    Mailboxes<Letter>& boxes_;
    unsigned round_ = 0;
};

}  // namespace gemmlib::sm90
