// Passes values between the blocks of a cooperative grid. Each word travels with a stamp in one
// access, so neither side needs a fence, and a message takes one trip through the L2 cache.
#pragma once

#include "kernels/common/grid_sync.cuh"
#include "kernels/common/pack.cuh"

namespace gemmlib {

// In global memory, and zero before its first use.
template <class T>
class StampedSlot {
public:
    __device__ void post(T value, unsigned stamp) {
        const auto words = std::bit_cast<Words>(value);
#pragma unroll
        for (int i = 0; i < kWords; ++i) stamped_[i] = std::uint64_t{stamp} << 32 | words[i];
    }

    // Whether `value` is the one that was posted with this stamp.
    __device__ bool take(T& value, unsigned stamp) const {
        Words words;
        bool has_arrived = true;
#pragma unroll
        for (int i = 0; i < kWords; ++i) {
            const std::uint64_t both = stamped_[i];
            words[i] = static_cast<unsigned>(both);
            has_arrived &= both >> 32 == stamp;
        }
        value = std::bit_cast<T>(words);
        return has_arrived;
    }

private:
    static constexpr int kWords = sizeof(T) / 4;
    using Words = std::array<unsigned, kWords>;

    volatile std::uint64_t stamped_[kWords];
};

// Polls until every lane of the warp succeeds.
template <class Poll>
__device__ void await_slots(Poll poll) {
    while (__all_sync(~0U, poll()) == 0) let_other_blocks_run();
}

}  // namespace gemmlib
