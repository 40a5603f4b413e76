// All the memory access of the lattice kernels, and the table type that picks among them.
#pragma once

#include <span>

#include "kernels/common/streaming.cuh"
#include "kernels/common/vector_chunk.cuh"
#include "src/core/lattice/wilson.hpp"

namespace gemmlib::lattice {

inline constexpr int kMostThreads = 256;

// A record is used once, so it should not push the spinors, used eight times, out of the caches.
template <int kFirstByte = 0, class Number, int kCount>
__device__ void stream_in(const Records& records, unsigned record,
                          Record<Number, kCount>& numbers) {
    using Whole = Record<Number, kCount>;
    constexpr int kSize = piece_bytes(Whole::kBytes - kFirstByte);
    using Word = std::conditional_t<kSize == 2, Number, typename Whole::Word>;
    const auto piece =
        load_once<std::array<Word, kSize / sizeof(Word)>>(records.piece(record, kFirstByte, kSize));
#pragma unroll
    for (std::size_t i = 0; i < piece.size(); ++i)
        numbers.words[kFirstByte / sizeof(typename Whole::Word) + i] = piece[i];
    if constexpr (kFirstByte + kSize < Whole::kBytes)
        stream_in<kFirstByte + kSize>(records, record, numbers);
}

// A site's entries in a fixed-point field. Each is a row of its group, and four rows are a block.
template <int kEntries>
class FixedSite {
public:
    static constexpr bool kIsAligned = kEntries % kPairsALane == 0;

    __device__ FixedSite(const Spinors& field, unsigned site) {
        const unsigned first_block = kIsAligned ? site / kGroup * (kEntries / kPairsALane)
                                                : site / kGroup * kEntries / kPairsALane;
        first_row_ = kIsAligned ? 0 : site / kGroup * kEntries % kPairsALane;
        words_ = (static_cast<Pack<std::uint32_t, kPairsALane>*>(field.vector.data) +
                  (first_block * kGroup + site % kGroup))
                     ->at;
        scales_ = field.vector.scales(field.reals()) + first_block;
    }

    [[nodiscard]] __device__ unsigned row_in_block(int entry) const {
        return (first_row_ + entry) % kPairsALane;
    }
    [[nodiscard]] __device__ std::uint32_t* word(int entry) const {
        return words_ + (block(entry) * kGroup * kPairsALane + row_in_block(entry));
    }
    [[nodiscard]] __device__ float* scale(int entry) const { return scales_ + block(entry); }

private:
    [[nodiscard]] __device__ unsigned block(int entry) const {
        return (first_row_ + entry) / kPairsALane;
    }

    unsigned first_row_;
    std::uint32_t* words_;
    float* scales_;
};

template <Storage kStorage, int kLinkNumbers>
struct Reader {
    using R = Arithmetic<kStorage>;

    __device__ static Link<R> link(const Records& links, unsigned record) {
        Record<Stored<kStorage>, kLinkNumbers> numbers;
        stream_in(links, record, numbers);
        return decode_link<R>(numbers);
    }

    __device__ static std::array<R, kCloverNumbers> clover(const Records& blocks, unsigned record) {
        Record<Stored<kStorage>, kCloverNumbers> numbers;
        stream_in(blocks, record, numbers);
        std::array<R, kCloverNumbers> values;
#pragma unroll
        for (int i = 0; i < kCloverNumbers; ++i) values[i] = numbers[i];
        return values;
    }

    template <int kEntries>
    __device__ static std::array<Complex<R>, kEntries> spinor(const Spinors& field, unsigned site,
                                                              R lower = 1) {
        std::array<Complex<R>, kEntries> entries;
        if constexpr (kStorage == Storage::fixed16) {
            constexpr int kTogether = FixedSite<kEntries>::kIsAligned ? kPairsALane : 1;
            const FixedSite<kEntries> at(field, site);
#pragma unroll
            for (int e = 0; e < kEntries; e += kTogether) {
                const auto words = load_global_pack<kTogether>(at.word(e));
                const float step = load_global_pack<1>(at.scale(e)).at[0];
#pragma unroll
                for (int i = 0; i < kTogether; ++i)
                    entries[e + i] = converted_pair(words.at[i]) *
                                     (e + i < kChiralEntries ? step : step * lower);
            }
        } else {
            const auto* const first =
                static_cast<const Complex<R>*>(field.vector.data) + entry_place(site, kEntries, 0);
#pragma unroll
            for (int e = 0; e < kEntries; ++e)
                entries[e] = load_global_pack<1>(first + e * kGroup).at[0] *
                             (e < kChiralEntries ? 1 : lower);
        }
        return entries;
    }
};

// The whole warp must call it, with neighbouring sites. Their entries make kEntries / 4 blocks for
// each group if that is whole, and otherwise kEntries for the warp.
template <std::size_t kEntries>
__device__ void write_fixed(const Spinors& field, unsigned site, bool exists,
                            const std::array<ComplexFloat, kEntries>& entries) {
    constexpr bool kIsAligned = FixedSite<kEntries>::kIsAligned;
    constexpr int kLanes = kIsAligned ? kGroup : 32;
    const int first_row = static_cast<int>(site % kLanes / kGroup * kEntries);
    const FixedSite<kEntries> at(field, site);
#pragma unroll
    for (int block = 0; block < kLanes / kGroup * int{kEntries} / kPairsALane; ++block) {
        const auto holds = [&](int e) { return exists && (first_row + e) / kPairsALane == block; };
        LargestBits largest;
#pragma unroll
        for (int e = 0; e < int{kEntries}; ++e)
            largest.merge({holds(e) ? magnitude_bits(entries[e]) : 0});
        const FixedScale scale(merged_across_lanes(largest, kLanes).bits);
        Pack<std::uint32_t, kPairsALane> gathered;
#pragma unroll
        for (int e = 0; e < int{kEntries}; ++e) {
            if (!holds(e)) continue;
            (kIsAligned ? gathered.at[e % kPairsALane] : *at.word(e)) =
                encode_fixed_pair(entries[e], scale);
            if (kIsAligned && e % kPairsALane == kPairsALane - 1)
                store_pack(at.word(e - e % kPairsALane), gathered);
            if (at.row_in_block(e) == 0 && site % kGroup == 0) *at.scale(e) = scale.step;
        }
    }
}

template <Storage kStorage, class R, std::size_t kEntries>
__device__ void write_spinor(const Spinors& field, unsigned site, bool exists,
                             const std::array<Complex<R>, kEntries>& entries) {
    if constexpr (kStorage == Storage::fixed16) {
        write_fixed(field, site, exists, entries);
    } else if (exists) {
        auto* const first =
            static_cast<Complex<R>*>(field.vector.data) + entry_place(site, kEntries, 0);
#pragma unroll
        for (std::size_t e = 0; e < kEntries; ++e) store(first + e * kGroup, entries[e]);
    }
}

// A row of a table of kernels.
struct Variant {
    int numbers;
    int long_numbers;  // 0 without long links
    void (*start)(Queue&, Grid, const Stencil&);
};

inline void start_variant(std::span<const Variant> table, Queue& queue, const Stencil& p) {
    const auto found = std::ranges::find_if(table, [&](const Variant& variant) {
        return variant.numbers == p.links.numbers && variant.long_numbers == p.long_links.numbers;
    });
    const int threads = 32 * static_cast<int>(queue.device.row.dslash_warps);
    found->start(queue, {ceil_div(p.threads(), threads), threads}, p);
}

}  // namespace gemmlib::lattice
