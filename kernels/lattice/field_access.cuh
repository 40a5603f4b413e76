// All the memory access of the lattice kernels, and the table type that picks among them.
#pragma once

#include <span>

#include "kernels/common/streaming.cuh"
#include "kernels/common/vector_chunk.cuh"
#include "src/core/lattice/wilson.hpp"

namespace gemmlib::lattice {

inline constexpr int kMostThreads = 256;

// A record is used once, so it should not push the spinors, used eight times, out of the caches.
template <int kFirstByte = 0, class Number, std::size_t kCount>
__device__ void stream_in(const Records& records, Index record,
                          std::array<Number, kCount>& numbers) {
    constexpr int kSize = piece_bytes(sizeof(numbers) - kFirstByte);
    const auto piece = load_once<std::array<Number, kSize / sizeof(Number)>>(
        records.piece(record, kFirstByte, kSize));
#pragma unroll
    for (std::size_t i = 0; i < piece.size(); ++i)
        numbers[kFirstByte / sizeof(Number) + i] = piece[i];
    if constexpr (kFirstByte + kSize < sizeof(numbers))
        stream_in<kFirstByte + kSize>(records, record, numbers);
}

// Where a site's entry lies among the 32-bit words of a fixed-point field, and in which block.
template <int kEntries>
struct FixedEntry {
    static constexpr bool kIsAligned = kEntries % kPairsALane == 0;
    // Each form has the fewest instructions for its case.
    using Place = std::conditional_t<kIsAligned, Index, unsigned>;

    Place block;
    Place word;

    __device__ FixedEntry(unsigned site, int entry) {
        const unsigned row = kIsAligned ? entry : site / kGroup * kEntries + entry;
        block =
            (kIsAligned ? Place{site / kGroup} * (kEntries / kPairsALane) : 0) + row / kPairsALane;
        word = block * (kGroup * kPairsALane) + site % kGroup * kPairsALane + row % kPairsALane;
    }
};

template <Storage kStorage, int kLinkNumbers>
struct Reader {
    using R = Arithmetic<kStorage>;

    __device__ static Link<R> link(const Records& links, Index record) {
        std::array<Stored<kStorage>, kLinkNumbers> numbers;
        stream_in(links, record, numbers);
        return decode_link<R>(numbers);
    }

    __device__ static std::array<R, kCloverNumbers> clover(const Records& blocks, Index record) {
        std::array<Stored<kStorage>, kCloverNumbers> numbers;
        stream_in(blocks, record, numbers);
        std::array<R, kCloverNumbers> values;
#pragma unroll
        for (int i = 0; i < kCloverNumbers; ++i) values[i] = value_of(numbers[i]);
        return values;
    }

    template <int kEntries>
    __device__ static std::array<Complex<R>, kEntries> spinor(const Spinors& field, unsigned site) {
        std::array<Complex<R>, kEntries> entries;
        if constexpr (kStorage == Storage::fixed16) {
            constexpr int kTogether = FixedEntry<kEntries>::kIsAligned ? kPairsALane : 1;
#pragma unroll
            for (int e = 0; e < kEntries; e += kTogether) {
                const FixedEntry<kEntries> at(site, e);
                const auto words = load_global_pack<kTogether>(
                    static_cast<const std::uint32_t*>(field.vector.data) + at.word);
                const float step =
                    load_global_pack<1>(field.vector.scales(field.reals()) + at.block).at[0];
#pragma unroll
                for (int i = 0; i < kTogether; ++i)
                    entries[e + i] = decode_fixed_pair(words.at[i], step);
            }
        } else {
            const auto* const first =
                static_cast<const Complex<R>*>(field.vector.data) + entry_place(site, kEntries, 0);
#pragma unroll
            for (int e = 0; e < kEntries; ++e)
                entries[e] = load_global_pack<1>(first + e * kGroup).at[0];
        }
        return entries;
    }
};

// The whole warp must call it, with neighbouring sites. Their entries make kEntries / 4 blocks for
// each group if that is whole, and otherwise kEntries for the warp.
template <std::size_t kEntries>
__device__ void write_fixed(const Spinors& field, unsigned site, bool exists,
                            const std::array<ComplexFloat, kEntries>& entries) {
    constexpr bool kIsAligned = FixedEntry<kEntries>::kIsAligned;
    constexpr int kLanes = kIsAligned ? kGroup : 32;
    const int first_row = static_cast<int>(site % kLanes / kGroup * kEntries);
    auto* const words = static_cast<std::uint32_t*>(field.vector.data);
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
            const FixedEntry<kEntries> at(site, e);
            const std::uint32_t word = encode_fixed_pair(entries[e], scale);
            (kIsAligned ? gathered.at[e % kPairsALane] : words[at.word]) = word;
            if (kIsAligned && e % kPairsALane == kPairsALane - 1)
                store_pack(words + at.word - (kPairsALane - 1), gathered);
            if (at.word % (kGroup * kPairsALane) == 0)
                field.vector.scales(field.reals())[at.block] = scale.step;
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
