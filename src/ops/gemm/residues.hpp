// Exact products of 59-bit integers from 8-bit ones: one product for each of several coprime
// moduli, joined by the Chinese remainder theorem.
#pragma once

#include <array>
#include <bit>

#include "src/ops/gemm/guard.hpp"

namespace gemmlib::ozaki {

__extension__ using Wide = unsigned __int128;

// Each set multiplies to just over 2^117. Modulo a complex one, -1 has a square root s, and
// re + s im and re - s im each multiply as the complex number does: two products instead of four.
inline constexpr std::array kRealModuli{256, 255, 253, 251, 247, 241, 239, 233,
                                        229, 227, 223, 217, 211, 199, 197};
inline constexpr std::array kComplexModuli{241, 233, 229, 221, 205, 197, 193, 181,
                                           173, 157, 149, 137, 113, 109, 101, 97};

template <class T>
inline constexpr int kModuli = kIsComplex<T> ? kComplexModuli.size() : kRealModuli.size();
template <class T>
inline constexpr int kPlanes = kModuli<T> * kParts<T>;

// Products of residues add up to less than 2^30 over this many terms.
inline constexpr Index kMostDepth = 32768;

// Added to an integer, so that its bytes are unsigned.
inline constexpr std::int64_t kBias = std::int64_t{1} << 62;

// c + the dot product of four bytes with four bytes.
GEMMLIB_HOST_DEVICE inline std::uint32_t dot4(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
#ifdef __CUDA_ARCH__
    return __dp4a(a, b, c);
#else
    for (int shift = 0; shift < 32; shift += 8) c += (a >> shift & 255) * (b >> shift & 255);
    return c;
#endif
}

constexpr std::uint32_t high_word(std::uint32_t a, std::uint32_t b) {
    return static_cast<std::uint32_t>(std::uint64_t{a} * b >> 32);
}

// Finds a fixed linear combination of an entry's parts modulo one modulus, as a signed byte.
template <int kPartCount>
struct Reducer {
    std::array<std::uint32_t, 2 * kPartCount> weights;  // a byte for each byte of the parts
    std::uint32_t start;                                // cancels the bias, and centres the result
    std::uint32_t modulus;
    std::uint32_t reciprocal;  // 2^32 / modulus, rounded up: exact for sums below 2^24

    GEMMLIB_HOST_DEVICE int operator()(const std::array<std::uint64_t, kPartCount>& biased) const {
        std::uint32_t sum = start;
        for (int word = 0; word < 2 * kPartCount; ++word) {
            sum = dot4(static_cast<std::uint32_t>(biased[word / 2] >> word % 2 * 32), weights[word],
                       sum);
        }
        return static_cast<int>(sum - high_word(sum, reciprocal) * modulus - modulus / 2);
    }
};

// Takes a sum of products to 0, ..., modulus - 1.
struct SumReducer {
    std::uint32_t modulus;
    std::uint32_t reciprocal;  // 2^32 / modulus, rounded down
    std::uint32_t lift;        // a multiple of the modulus that makes any sum positive

    constexpr std::uint32_t operator()(std::int32_t sum) const {
        const std::uint32_t lifted = sum + lift;
        const std::uint32_t under_twice = lifted - high_word(lifted, reciprocal) * modulus;
        return std::min(under_twice, under_twice - modulus);
    }
};

// Rounds a two's complement integer once.
GEMMLIB_HOST_DEVICE inline double nearest_double(Wide integer) {
    const bool negative = integer >> 127 != 0;
    const Wide size = negative ? -integer : integer;
    const auto high = static_cast<std::uint64_t>(size >> 64);
    const auto low = static_cast<std::uint64_t>(size);
#ifdef __CUDA_ARCH__
    const int excess = 64 - __clzll(high);
#else
    const int excess = std::bit_width(high);
#endif
    // The top 64 bits, the last of which also stands for all that are cut off.
    const bool cut_off = (low & ((std::uint64_t{1} << excess) - 1)) != 0;
    const auto top = static_cast<std::uint64_t>(size >> excess) | std::uint64_t{cut_off};
    return static_cast<double>(top) *
           (negative ? -power_of_two<double>(excess) : power_of_two<double>(excess));
}

// Finds the integer of less than half the moduli's product that has given remainders.
template <int kCount>
struct Joiner {
    // Their rounding moves the sum of the shares by under 0.01, and the sum fits 32 bits.
    static constexpr int kShareBits = 19;

    std::array<std::array<std::uint32_t, 4>, kCount> weights;  // in words, from the lowest
    std::array<std::uint32_t, kCount> shares;                  // the weights over the product
    Wide product;
    std::array<std::uint32_t, kCount> moduli;

    // The sum may wrap around, since the result does not; the shares tell how many products to take
    // off. Each word has a sum of its own, so carries are only taken at the end.
    GEMMLIB_HOST_DEVICE double operator()(
        const std::array<std::uint32_t, kCount>& remainders) const {
        std::array<std::uint64_t, 3> low = {};
        std::uint32_t high = 0;
        std::uint32_t multiples = 1 << (kShareBits - 1);
        for (int t = 0; t < kCount; ++t) {
            for (int word = 0; word < 3; ++word)
                low[word] += std::uint64_t{weights[t][word]} * remainders[t];
            high += weights[t][3] * remainders[t];
            multiples += shares[t] * remainders[t];
        }
        const Wide sum = low[0] + (Wide{low[1]} << 32) + (Wide{low[2]} << 64) + (Wide{high} << 96);
        return nearest_double(sum - product * (multiples >> kShareBits));
    }
};

template <class T>
using Reducers = std::array<Reducer<kParts<T>>, kPlanes<T>>;
template <class T>
using Joiners = std::array<Joiner<kModuli<T>>, kParts<T>>;

// An entry of the product from its planes' remainders.
template <class T>
GEMMLIB_HOST_DEVICE T joined(const Joiners<T>& joiners,
                             const std::array<std::uint32_t, kPlanes<T>>& planes) {
    if constexpr (kIsComplex<T>) {
        std::array<std::uint32_t, kModuli<T>> sums;
        std::array<std::uint32_t, kModuli<T>> differences;
        for (int t = 0; t < kModuli<T>; ++t) {
            sums[t] = planes[2 * t] + planes[2 * t + 1];
            differences[t] = planes[2 * t] + joiners[1].moduli[t] - planes[2 * t + 1];
        }
        return {joiners[0](sums), joiners[1](differences)};
    } else {
        return joiners[0](planes);
    }
}

// Every constant of the scheme. A's reducers include the inverses that the theorem needs, which
// saves a multiplication for each entry of C.
template <class T>
struct Tables {
    Reducers<T> for_a;
    Reducers<T> for_b;
    std::array<SumReducer, kPlanes<T>> for_sums;
    Joiners<T> joiners;
};

template <class T>
const Tables<T>& tables();

}  // namespace gemmlib::ozaki
