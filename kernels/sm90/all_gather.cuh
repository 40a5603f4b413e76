// How the blocks of a leaf exchange a message for each column. Two buffers alternate. A block must
// synchronize between reading one round's messages and sending the next. Only the first kBytes of a
// message travel, or kFirstBytes of the first block's.
#pragma once

#include "kernels/common/pack.cuh"
#include "kernels/sm90/hopper_instructions.cuh"
#include "src/runtime/grid_scratch.hpp"

namespace gemmlib::sm90 {

inline constexpr int kClusterBlocks = 8;  // the most that CUDA calls portable
inline constexpr int kLeafWarps = 8;

template <class Message, int kBlocks>
struct Inbox {
    Message messages[2][kBlocks];
    std::uint64_t barriers[2];
};

// A message lands in the receiver's shared memory and signals its barrier in the same trip, which
// takes half as long as a cluster barrier and a remote read.
template <class Message, int kBlocks>
class ClusterAllGather {
public:
    __device__ ClusterAllGather(Inbox<Message, kBlocks>& inbox, std::byte* /*grid_scratch*/)
        : inbox_(inbox) {
        if (threadIdx.x == 0) {
            for (std::uint64_t& barrier : inbox.barriers) init_barrier(shared_address(&barrier), 1);
            publish_barriers();
        }
        sync_cluster();
    }

    // From shared memory to every block. The whole block must call it.
    template <int kBytes, int kFirstBytes = kBytes>
    __device__ void send(const Message& message) const {
        static_assert(kBytes % sizeof(uint4) == 0 && alignof(Message) == sizeof(uint4));
        const int pieces = (blockIdx.x == 0 ? kFirstBytes : kBytes) / int{sizeof(uint4)};
        if (threadIdx.x == 0)
            arrive_expecting(barrier(), (block_count() - 1) * kBytes + kFirstBytes);
        const std::uint32_t box = shared_address(&inbox_.messages[round_ % 2][blockIdx.x]);
#pragma unroll
        for (int first = 0; first * sizeof(uint4) < kFirstBytes; first += 32) {
            const int piece = first + lane_index();
            if (piece >= pieces) break;
            const uint4 words = reinterpret_cast<const uint4*>(&message)[piece];
#pragma unroll 1
            for (int rank = warp_index(); rank < block_count(); rank += blockDim.x / 32)
                send_to_block(box + piece * sizeof(uint4), words, barrier(), rank);
        }
    }

    // Each block's message of this round.
    template <int kBytes, int kFirstBytes = kBytes>
    __device__ const Message* receive() {
        wait_for_phase(barrier(), round_ / 2 % 2);
        return inbox_.messages[round_++ % 2];
    }

private:
    [[nodiscard]] __device__ std::uint32_t barrier() const {
        return shared_address(&inbox_.barriers[round_ % 2]);
    }

    Inbox<Message, kBlocks>& inbox_;
    unsigned round_ = 0;
};

// The same through the L2 cache. Each word travels with its round's stamp, so neither side needs a
// fence. Stamps go on from one kernel to the next, so the board is never cleared.
template <class Message, int kBlocks>
class GridAllGather {
public:
    __device__ GridAllGather(Inbox<Message, kBlocks>& inbox, std::byte* grid_scratch)
        : inbox_(inbox),
          board_(*reinterpret_cast<Board*>(grid_scratch + kBoardOffset)),
          stamp_(board_.last_stamp) {}

    template <int kBytes, int kFirstBytes = kBytes>
    __device__ void send(const Message& message) {
        ++stamp_;
        if (threadIdx.x >= (blockIdx.x == 0 ? kFirstBytes : kBytes) / sizeof(uint2)) return;
        const uint2 words = reinterpret_cast<const uint2*>(&message)[threadIdx.x];
        store_volatile(&board_.slots[stamp_ % 2][blockIdx.x * kSlots + threadIdx.x],
                       {words.x, stamp_, words.y, stamp_});
    }

    template <int kBytes, int kFirstBytes = kBytes>
    __device__ const Message* receive() {
        constexpr int kEach = kBytes / sizeof(uint2);
        constexpr int kExtra = kFirstBytes / sizeof(uint2) - kEach;
        constexpr int kTurns = ceil_div(kBlocks * kEach + kExtra, kThreads);
        int places[kTurns];
#pragma unroll
        for (int turn = 0; turn < kTurns; ++turn) {
            const int rank = turn * kThreads + thread_index() - kExtra;
            places[turn] = rank < 0                       ? kEach + kExtra + rank
                           : rank < block_count() * kEach ? rank / kEach * kSlots + rank % kEach
                                                          : -1;
        }
        Message* const messages = inbox_.messages[stamp_ % 2];
        for (bool has_all = false; !has_all;) {
            uint4 slots[kTurns];
#pragma unroll
            for (int turn = 0; turn < kTurns; ++turn)
                slots[turn] = load_volatile(&board_.slots[stamp_ % 2][std::max(places[turn], 0)]);
            has_all = true;
#pragma unroll
            for (int turn = 0; turn < kTurns; ++turn) {
                has_all &= (slots[turn].y == stamp_) & (slots[turn].w == stamp_);
                if (places[turn] >= 0)
                    reinterpret_cast<uint2*>(messages)[places[turn]] = {slots[turn].x,
                                                                        slots[turn].z};
            }
        }
        __syncthreads();
        if (blockIdx.x == 0 && threadIdx.x == 0) board_.last_stamp = stamp_;
        return messages;
    }

private:
    static constexpr int kThreads = 32 * kLeafWarps;
    static constexpr int kSlots = sizeof(Message) / sizeof(uint2);
    static constexpr int kBoardOffset = 128;  // the start of the grid scratch must stay zero

    struct Board {
        unsigned last_stamp;
        alignas(128) uint4 slots[2][kBlocks * kSlots];
    };
    static_assert(kSlots <= kThreads && kBoardOffset + sizeof(Board) <= GridScratch::kBytes / 2);

    Inbox<Message, kBlocks>& inbox_;
    Board& board_;
    unsigned stamp_;
};

}  // namespace gemmlib::sm90
