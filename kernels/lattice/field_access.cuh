// All the memory access of the lattice kernels, and the table type that picks among them.
#pragma once

#include <span>

#include "kernels/common/arch/instructions.cuh"
#include "kernels/common/arch/streaming.cuh"
#include "kernels/common/vector_chunk.cuh"
#include "src/ops/lattice/wilson.hpp"

namespace gemmlib::lattice {

inline constexpr int kMostThreads = 256;

// A record is used once, so it should not push the spinors, used eight times, out of the caches.
template <int kPiece = 0, int kFirstByte = 0, class Number, int kCount>
__device__ void stream_in(const RecordArrays& records, unsigned record,
                          Record<Number, kCount>& numbers) {
    using Whole = Record<Number, kCount>;
    constexpr int kSize = piece_bytes(Whole::kBytes - kFirstByte);
    using Word = std::conditional_t<kSize == 2, Number, typename Whole::Word>;
    const auto piece = load_once<std::array<Word, kSize / sizeof(Word)>>(records.pieces[kPiece] +
                                                                         Index{record} * kSize);
#pragma unroll
    for (std::size_t i = 0; i < piece.size(); ++i)
        numbers.words[kFirstByte / sizeof(typename Whole::Word) + i] = piece[i];
    if constexpr (kFirstByte + kSize < Whole::kBytes)
        stream_in<kPiece + 1, kFirstByte + kSize>(records, record, numbers);
}

// A site's entries in a fixed-point field. Each is a row of its group, and four rows are a block.
template <int kEntries>
class FixedSite {
public:
    static constexpr bool kIsAligned = kEntries % kPairsALane == 0;
    // The entries that lie side by side.
    static constexpr int kRun = kIsAligned ? kPairsALane : 1;
    using Run = Pack<std::uint32_t, kRun>;

    __device__ FixedSite(const SpinorArrays& field, unsigned site)
        : field_(field), first_(site / kGroup * (kEntries / kRun)), lane_(site % kGroup) {}

    [[nodiscard]] __device__ Run* run(int entry) const {
        Run* const runs = static_cast<Run*>(field_.vector.data);
        if constexpr (kIsAligned) return runs + (first_ * kGroup + lane_) + entry / kRun * kGroup;
        const unsigned row = first_ + entry;
        return runs + (row + (row / kPairsALane * (kGroup - 1) + lane_) * kPairsALane);
    }
    [[nodiscard]] __device__ float* scale(int entry) const {
        return kIsAligned ? field_.scales + first_ + entry / kRun
                          : field_.scales + (first_ + entry) / kPairsALane;
    }
    [[nodiscard]] __device__ bool starts_block(int entry) const {
        return lane_ == 0 && (first_ * kRun + entry) % kPairsALane == 0;
    }

private:
    const SpinorArrays& field_;
    unsigned first_;  // of the group's runs
    unsigned lane_;
};

template <Storage kStorage, int kLinkNumbers>
struct Reader {
    using R = Arithmetic<kStorage>;

    __device__ static auto link(const RecordArrays& links, unsigned record) {
        Record<Stored<kStorage>, kLinkNumbers> numbers;
        stream_in(links, record, numbers);
        return decode_link<R>(numbers);
    }

    // Where decoding leaves too few loads under way. A group's lanes take a parity and direction
    // each.
    __device__ static void prefetch_links(const Stencil& p, int index) {
        const Index record = p.link_record(0, lane_index() % kGroup, index);
#pragma unroll
        for (int i = 0, left = kLinkNumbers * sizeof(Stored<kStorage>); left > 0;
             left -= piece_bytes(left))
            prefetch_to_l2(p.links.pieces[i++] + record * piece_bytes(left));
    }

    __device__ static std::array<R, kCloverNumbers> clover(const RecordArrays& blocks,
                                                           unsigned record) {
        Record<Stored<kStorage>, kCloverNumbers> numbers;
        stream_in(blocks, record, numbers);
        std::array<R, kCloverNumbers> values;
#pragma unroll
        for (int i = 0; i < kCloverNumbers; ++i) values[i] = numbers[i];
        return values;
    }

    template <int kEntries>
    __device__ static std::array<Complex<R>, kEntries> spinor(const SpinorArrays& field,
                                                              unsigned site, R lower = 1) {
        std::array<Complex<R>, kEntries> entries;
        if constexpr (kStorage == Storage::fixed16) {
            constexpr int kRun = FixedSite<kEntries>::kRun;
            const FixedSite<kEntries> at(field, site);
#pragma unroll
            for (int e = 0; e < kEntries; e += kRun) {
                const auto words = load_global_pack<kRun>(at.run(e)->at);
                const float step = load_global_pack<1>(at.scale(e)).at[0];
#pragma unroll
                for (int i = 0; i < kRun; ++i)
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

// For each entry, the bits of its block's largest magnitude. The entries make kEntries / 4 blocks
// for each group if that is whole, and otherwise kEntries for the warp.
template <std::size_t kEntries>
__device__ std::array<unsigned, kEntries> largest_of_blocks(
    bool exists, const std::array<ComplexFloat, kEntries>& entries) {
    constexpr int kLanes = FixedSite<kEntries>::kIsAligned ? kGroup : 32;
    const unsigned first_row = threadIdx.x % kLanes / kGroup * kEntries;
    std::array<unsigned, kEntries> of_entries{};
#pragma unroll
    for (unsigned block = 0; block < kLanes / kGroup * kEntries / kPairsALane; ++block) {
        const auto holds = [&](unsigned e) { return (first_row + e) / kPairsALane == block; };
        unsigned largest = 0;
#pragma unroll
        for (unsigned e = 0; e < kEntries; ++e)
            largest = std::max(largest, holds(e) ? magnitude_bits(entries[e]) : 0);
        largest = largest_across<kLanes>(exists ? largest : 0);
#pragma unroll
        for (unsigned e = 0; e < kEntries; ++e) of_entries[e] = holds(e) ? largest : of_entries[e];
    }
    return of_entries;
}

// The whole warp must call it, with neighbouring sites.
template <std::size_t kEntries>
__device__ void write_fixed(const SpinorArrays& field, unsigned site, bool exists,
                            const std::array<ComplexFloat, kEntries>& entries) {
    using Site = FixedSite<kEntries>;
    const std::array<unsigned, kEntries> largest = largest_of_blocks(exists, entries);
    if (!exists) return;
    const Site at(field, site);
#pragma unroll
    for (int e = 0; e < int{kEntries}; e += Site::kRun) {
        const FixedScale scale(largest[e]);
        typename Site::Run words;
#pragma unroll
        for (int i = 0; i < Site::kRun; ++i) words.at[i] = encode_fixed_pair(entries[e + i], scale);
        *at.run(e) = words;
        if (at.starts_block(e)) *at.scale(e) = scale.step;
    }
}

template <Storage kStorage, class R, std::size_t kEntries>
__device__ void write_spinor(const SpinorArrays& field, unsigned site, bool exists,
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
    const int threads = 32 * static_cast<int>(queue.device.target.dslash_warps);
    found->start(queue, {ceil_div(p.threads(), threads), threads}, p);
}

}  // namespace gemmlib::lattice
