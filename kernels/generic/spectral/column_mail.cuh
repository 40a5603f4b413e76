// What the blocks of a one-stage reduction tell each other about a column.
#pragma once

#include "kernels/common/arch/polling.cuh"

namespace gemmlib::generic {

template <class T>
struct ColumnMessage {
    T product;  // with the column that is being reflected
    T first;
};

// Every block reads all of these at every step, so they have no room for the stamps of a
// StampedSlot. The numbers are scaled to below 2 instead, which frees the top bit of an exponent in
// each word. A slot starts as zero, and its stamps must alternate, from 1.
template <Scalar T>
class alignas(std::min<std::size_t>(2 * sizeof(T), 16)) ColumnSlot {
public:
    __device__ void post(ColumnMessage<T> message, unsigned stamp) {
        const auto packs = std::bit_cast<Packs>(
            ColumnMessage<T>{message.product * (1 / kRoom / kRoom), message.first * (1 / kRoom)});
#pragma unroll
        for (int i = 0; i < kPacks; ++i) {
            Words words = packs[i];
            for (std::uint64_t& word : words.at) word = (word & ~kStamp) | (stamp % 2 * kStamp);
            store_volatile(words_ + i * kWide, words);
        }
    }

    // Whether `message` is the one that was posted with this stamp.
    __device__ bool take(ColumnMessage<T>& message, unsigned stamp) const {
        Packs packs;
        std::uint64_t stale = 0;
#pragma unroll
        for (int i = 0; i < kPacks; ++i) {
            packs[i] = load_volatile<kWide>(words_ + i * kWide);
            for (std::uint64_t& word : packs[i].at) stale |= word ^= stamp % 2 * kStamp;
        }
        const auto [product, first] = std::bit_cast<ColumnMessage<T>>(packs);
        message = {product * (kRoom * kRoom), first * kRoom};
        return (stale & kStamp) == 0;
    }

private:
    // Above the norm of any matrix that fits in memory, and whose entries are near 1.
    static constexpr Real<T> kRoom = 0x1p22;
    static constexpr std::uint64_t kStamp = std::uint64_t{1} << 62;
    static constexpr int kWide = sizeof(T) == 4 ? 1 : 2;
    static constexpr int kPacks = sizeof(T) == 16 ? 2 : 1;
    using Words = Pack<std::uint64_t, kWide>;
    using Packs = std::array<Words, kPacks>;

    std::uint64_t words_[kWide * kPacks];
};

}  // namespace gemmlib::generic
