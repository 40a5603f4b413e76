// All the memory access of the fused vector kernels. A lane's chunk is its four pairs of one block
// of a vector. Loading is apart from decoding, so that a kernel starts all its loads before it
// waits.
#pragma once

#include "kernels/common/reduce.cuh"
#include "src/ops/entries/reductions.hpp"
#include "src/ops/vectors/fused_ops.hpp"

namespace gemmlib {

inline constexpr int kRealsALane = 2 * kPairsALane;

template <class R>
using Chunk = std::array<Complex<R>, kPairsALane>;

// Set in the low bits of 2^23, an integer needs no conversion, which has a quarter of the rate.
__device__ inline ComplexFloat decode_fixed_pair(std::uint32_t word, float step) {
    const auto value = [&](unsigned bytes) {
        return (std::bit_cast<float>(__byte_perm(0x4B000000, word ^ 0x80008000, bytes)) -
                0x1.01p23F) *
               step;
    };
    return {value(0x3254), value(0x3276)};
}

__device__ inline std::uint32_t encode_fixed_pair(ComplexFloat pair, FixedScale scale) {
    return std::bit_cast<std::uint32_t>(std::array{scale.encode(pair.re), scale.encode(pair.im)});
}

// R is the working precision. With kOnlyFixed every vector is known to have 16 bits, which frees
// the registers for more chunks in flight.
template <class R, bool kOnlyFixed = false>
class ChunkAccess {
public:
    using Raw = std::array<std::uint32_t, kOnlyFixed ? 5 : kRealsALane * sizeof(R) / 4>;

    __device__ ChunkAccess(Index reals, Index chunk)
        : reals_(reals),
          chunk_(chunk),
          first_(chunk / kBlockLanes * kFixedBlock + chunk % kBlockLanes * 2),
          left_(static_cast<int>(
              std::clamp<Index>(reals - chunk / kBlockLanes * kFixedBlock, 0, +kFixedBlock))) {}

    // What lies past the end reads as zero.
    [[nodiscard]] __device__ Raw load(StoredVector v) const {
        Raw raw{};
        if (kOnlyFixed || v.storage == Storage::fixed16) {
            if (left_ == 0) return raw;
            const auto words =
                load_global_pack<4>(static_cast<const std::uint32_t*>(v.data) + 4 * chunk_);
            for (int i = 0; i < 4; ++i) raw[i] = words.at[i];
            raw[4] = std::bit_cast<std::uint32_t>(v.scales(reals_)[chunk_ / kBlockLanes]);
        } else if constexpr (!kOnlyFixed) {
            v.storage == Storage::fp32 ? load_as<float>(v, raw) : load_as<R>(v, raw);
        }
        return raw;
    }

    [[nodiscard]] __device__ static Chunk<R> decode(StoredVector v, const Raw& raw) {
        if constexpr (!kOnlyFixed) {
            if (v.storage != Storage::fixed16)
                return v.storage == Storage::fp32 ? decode_as<float>(raw) : decode_as<R>(raw);
        }
        Chunk<R> chunk;
#pragma unroll
        for (int i = 0; i < kPairsALane; ++i)
            chunk[i] = convert<Complex<R>>(decode_fixed_pair(raw[i], std::bit_cast<float>(raw[4])));
        return chunk;
    }

    // The whole warp must call it.
    __device__ void store(StoredVector v, const Chunk<R>& chunk) const {
        if constexpr (!kOnlyFixed) {
            if (v.storage != Storage::fixed16)
                return v.storage == Storage::fp32 ? store_as<float>(v, chunk)
                                                  : store_as<R>(v, chunk);
        }
        unsigned largest = 0;
        for (const Complex<R> pair : chunk)
            largest = std::max(largest, magnitude_bits(convert<ComplexFloat>(pair)));
        const FixedScale scale(largest_across<kBlockLanes>(largest));
        if (left_ == 0) return;
        Pack<std::uint32_t, 4> words;
#pragma unroll
        for (int i = 0; i < kPairsALane; ++i)
            words.at[i] = encode_fixed_pair(convert<ComplexFloat>(chunk[i]), scale);
        store_pack(static_cast<std::uint32_t*>(v.data) + 4 * chunk_, words);
        if (chunk_ % kBlockLanes == 0) v.scales(reals_)[chunk_ / kBlockLanes] = scale.step;
    }

private:
    static constexpr int kStride = 2 * kBlockLanes;  // reals between a lane's pairs

    template <class S>
    [[nodiscard]] __device__ bool moves_pairs(const S* data) const {
        return left_ == kFixedBlock &&
               reinterpret_cast<std::uintptr_t>(data) % (2 * sizeof(S)) == 0;
    }
    [[nodiscard]] __device__ bool has(int e) const {
        return static_cast<int>(first_ % kFixedBlock) + e / 2 * kStride + e % 2 < left_;
    }

    template <class S>
    __device__ void load_as(StoredVector v, Raw& raw) const {
        const S* const data = static_cast<const S*>(v.data);
        std::array<Pack<S, 2>, kPairsALane> pairs{};
        if (moves_pairs(data)) {
#pragma unroll
            for (int i = 0; i < kPairsALane; ++i)
                pairs[i] = load_global_pack<2>(data + first_ + i * kStride);
        } else {
#pragma unroll
            for (int e = 0; e < kRealsALane; ++e) {
                if (has(e)) pairs[e / 2].at[e % 2] = data[first_ + e / 2 * kStride + e % 2];
            }
        }
        const auto words = std::bit_cast<std::array<std::uint32_t, sizeof(pairs) / 4>>(pairs);
#pragma unroll
        for (std::size_t i = 0; i < words.size(); ++i) raw[i] = words[i];
    }

    template <class S>
    [[nodiscard]] __device__ static Chunk<R> decode_as(const Raw& raw) {
        Chunk<R> chunk;
#pragma unroll
        for (int i = 0; i < kPairsALane; ++i) {
            std::array<std::uint32_t, sizeof(S) / 2> words;
            for (std::size_t w = 0; w < words.size(); ++w) words[w] = raw[i * words.size() + w];
            chunk[i] = convert<Complex<R>>(std::bit_cast<Complex<S>>(words));
        }
        return chunk;
    }

    template <class S>
    __device__ void store_as(StoredVector v, const Chunk<R>& chunk) const {
        S* const data = static_cast<S*>(v.data);
        if (moves_pairs(data)) {
#pragma unroll
            for (int i = 0; i < kPairsALane; ++i)
                store_pack<2, S>(data + first_ + i * kStride, {{S(chunk[i].re), S(chunk[i].im)}});
            return;
        }
#pragma unroll
        for (int e = 0; e < kRealsALane; ++e) {
            if (has(e))
                data[first_ + e / 2 * kStride + e % 2] =
                    S(e % 2 == 0 ? chunk[e / 2].re : chunk[e / 2].im);
        }
    }

    Index reals_;
    Index chunk_;
    Index first_;  // this lane's first real
    int left_;     // reals of the block that exist
};

constexpr Index chunk_count(Index reals) {
    return ceil_div(reals, kFixedBlock) * kBlockLanes;
}

template <class R>
__device__ fused::Factor<R> factor_of(const Coefficient& coefficient, bool is_complex) {
    return {convert<Complex<R>>(coefficient.resolved(is_complex))};
}

// Block (i, j) adds up the `count` partial sums of entry (i, j) of the result.
void add_partial_sums(Queue& queue, const ComplexDouble* partials, Index count,
                      Strided<double> result, bool is_complex);

}  // namespace gemmlib
