// Numbers that a block hands to later blocks of its kernel. A slot starts as a NaN that is never
// posted, so the number itself is the signal, and neither side needs a flag or a fence.
#pragma once

#include "kernels/common/pack.cuh"
#include "src/core/float_bits.hpp"
#include "src/ops/entries/entry_ops.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {

// What a slot held when it was read.
template <Scalar T>
struct alignas(sizeof(T)) Letter {
    std::array<BitsOf<Real<T>>, kParts<T>> words;

    [[nodiscard]] __device__ bool has_arrived() const {
        return (words.front() + 1 != 0) & (words.back() + 1 != 0);
    }
    [[nodiscard]] __device__ T value() const { return std::bit_cast<T>(words); }
};

template <Scalar T>
struct Mail {
    Letter<T>* slots;
    int* tickets;

    // Work that goes to blocks in the order that they start never waits for a block that cannot.
    // For the whole block, with a word of shared memory.
    [[nodiscard]] __device__ int take_ticket(int& shared) const {
        if (threadIdx.x == 0) shared = atomicAdd(tickets, 1) + 1;
        __syncthreads();
        return shuffle(shared, 0);
    }
    [[nodiscard]] __device__ Mail from(Index slot) const { return {slots + slot, tickets}; }

    __device__ void post(int slot, T value) const {
        volatile auto* target = slots[slot].words.data();
        for (const auto word : std::bit_cast<Letter<T>>(value).words)
            *target++ = word + 1 == 0 ? word >> 1 : word;
    }
    [[nodiscard]] __device__ Letter<T> peek(int slot) const {
        Letter<T> letter;
        const volatile auto* source = slots[slot].words.data();
        for (auto& word : letter.words) word = *source++;
        return letter;
    }
};

// Empty slots, unless the workspace was refused.
template <Scalar T>
class Mailbox {
public:
    Mailbox(Queue& queue, Index slots)
        : pieces_(1 + ceil_div(slots, kWidest<T>)),
          memory_(Workspace::if_granted(queue, bytes_of<ComplexDouble>(pieces_))) {
        if (!memory_) return;
        // Unlike a memset, a kernel lets the next one start early.
        const auto empty = std::bit_cast<ComplexDouble>(std::array<std::int64_t, 2>{-1, -1});
        const Strided<ComplexDouble> all{memory_.as<ComplexDouble>(), pieces_, 1, 1, 0};
        queue.kernels<ComplexDouble>().apply(queue, Fill<ComplexDouble>{{}, all, {}, empty, empty});
    }

    explicit operator bool() const { return static_cast<bool>(memory_); }
    [[nodiscard]] Mail<T> mail() const {
        return {memory_.as<Letter<T>>() + kWidest<T>, memory_.as<int>()};
    }

private:
    Index pieces_;
    Workspace memory_;
};

}  // namespace gemmlib
