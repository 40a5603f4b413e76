// The vote for a pivot among lanes.
#pragma once

#include "kernels/common/reduce.cuh"
#include "src/core/float_bits.hpp"
#include "src/core/reciprocal.hpp"

namespace gemmlib {

// Every lane finds its candidate's while the warp votes, which keeps division out of the chain. It
// is 0 for an x that needs a true division.
template <class T>
__device__ T reciprocal_if_safe(T x) {
    constexpr Real<T> kRange = static_cast<Real<T>>(sizeof(Real<T>) == 4 ? 0x1p60 : 0x1p500);
    const T reciprocal = quick_reciprocal(x);
    return ((abs1(x) > 1 / kRange) & (abs1(x) < kRange)) ? reciprocal : T(0);
}

// How well a row would serve as the pivot. Sizes are ordered as their bits are. Those under
// kLeastReal stand for no row; they differ from lane to lane, so that they never tie.
template <class T>
struct alignas(16) PivotKey {
    static constexpr unsigned kLeastReal = 32;

    unsigned high = threadIdx.x % 32;
    unsigned low = 0;
    int position = -1;

    // As in the reference BLAS, NaN wins in the first place and is passed over elsewhere.
    __device__ static PivotKey of(T entry, int position, int j, bool pivots) {
        const Real<T> size = abs1(entry);
        const auto bits = std::bit_cast<BitsOf<Real<T>>>(size);
        const bool counts = (position == j) | ((position > j) & pivots & !std::isnan(size));
        const auto high = static_cast<unsigned>(bits >> (8 * sizeof(bits) - 32)) & 0x7FFFFFFFU;
        return {counts ? high + kLeastReal : threadIdx.x % 32,
                sizeof(bits) == 8 ? static_cast<unsigned>(bits) : 0, position};
    }

    [[nodiscard]] __device__ bool beats(PivotKey other) const {
        return (high > other.high) |
               ((high == other.high) &
                ((low > other.low) | ((low == other.low) & (position < other.position))));
    }

    // The lane with the best among each kLanes, as a mask. The high words nearly always decide.
    template <int kLanes = 32>
    [[nodiscard]] __device__ unsigned winners() const {
        bool leads = high == largest_across<kLanes>(high);
        const unsigned leaders = __ballot_sync(~0U, leads);
        if (__builtin_expect(__popc(leaders) == 32 / kLanes, true)) return leaders;
        leads &= low == largest_across<kLanes>(leads ? low : 0);
        const unsigned earliness = leads ? ~static_cast<unsigned>(position + 1) : 0;
        return __ballot_sync(~0U, earliness == largest_across<kLanes>(earliness));
    }

    template <int kLanes = 32>
    [[nodiscard]] __device__ bool wins() const {
        return (winners<kLanes>() >> lane_index() & 1) != 0;
    }

    // Which of at most kMost keys is the best; any, if none is real.
    template <int kMost = 32, class KeyAt>
    __device__ static int best_of(int count, KeyAt key_at) {
        int mine = std::min(lane_index(), count - 1);
        PivotKey key = key_at(mine);
#pragma unroll
        for (int first = 32; first < kMost; first += 32) {
            const int next = first + lane_index();
            const PivotKey other = key_at(std::min(next, count - 1));
            const bool is_better = (next < count) & other.beats(key);
            mine = is_better ? next : mine;
            key = is_better ? other : key;
        }
        if ((lane_index() >= count) | (key.high < kLeastReal)) key.high = 31 - lane_index();
        const int winner = 31 - __clz(key.winners());
        return kMost <= 32 ? winner : shuffle(mine, winner);
    }
};

}  // namespace gemmlib
