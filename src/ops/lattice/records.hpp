// How links and clover blocks lie in memory. A record is cut into pieces of 16 bytes and less, and
// each piece has an array of its own, so a warp reads whole lines in the widest accesses.
#pragma once

#include <bit>

#include "src/ops/vectors/stored_vector.hpp"

namespace gemmlib::lattice {

template <Storage kStorage>
using Stored =
    std::tuple_element_t<static_cast<int>(kStorage), std::tuple<double, float, std::uint16_t>>;

template <Storage kStorage>
using Arithmetic = std::conditional_t<kStorage == Storage::fp64, double, float>;

// Calls visit(constant).
template <class Visit>
auto with_storage(Storage storage, Visit visit) {
    if (storage == Storage::fp64) return visit(std::integral_constant<Storage, Storage::fp64>{});
    if (storage == Storage::fp32) return visit(std::integral_constant<Storage, Storage::fp32>{});
    return visit(std::integral_constant<Storage, Storage::fixed16>{});
}

constexpr int number_bytes(Storage storage) {
    return storage == Storage::fp64 ? 8 : storage == Storage::fp32 ? 4 : 2;
}

// A 16-bit number n stands for n / 2^15 - 1.
inline constexpr double kFixedLargest = 1 - 0x1p-15;

template <class Number>
using NumberBits =
    std::conditional_t<sizeof(Number) == 8, std::uint64_t,
                       std::conditional_t<sizeof(Number) == 4, std::uint32_t, std::uint16_t>>;

template <class Number, int kCount>
struct Record {
    static constexpr bool kIsFixed = std::is_integral_v<Number>;
    static constexpr int kBytes = kCount * sizeof(Number);
    using Word = std::conditional_t<kIsFixed, std::uint32_t, Number>;

    std::array<Word, kIsFixed ? (kCount + 1) / 2 : kCount> words;

    // In the low bits of 256 an integer needs no conversion, whose unit the spinors keep busy.
    [[nodiscard]] GEMMLIB_HOST_DEVICE auto operator[](int i) const {
        if constexpr (kIsFixed) {
#ifdef __CUDA_ARCH__
            const unsigned bits =
                __byte_perm(0x43800000U, words[i / 2], i % 2 == 0 ? 0x3254 : 0x3276);
#else
            const unsigned bits = 0x43800000U | (words[i / 2] >> i % 2 * 16 & 0xFFFF);
#endif
            return std::bit_cast<float>(bits) - 257;
        } else {
            return words[i];
        }
    }

    [[nodiscard]] constexpr bool last_bit(int i) const {
        const auto bits = std::bit_cast<NumberBits<Word>>(words[kIsFixed ? i / 2 : i]);
        return (bits >> (kIsFixed ? i % 2 * 16 : 0) & 1) != 0;
    }
};

constexpr int piece_bytes(int bytes_left) {
    return std::min<int>(16, std::bit_floor<unsigned>(bytes_left));
}

struct Records {
    std::byte* data = nullptr;
    Index count = 0;
    Storage storage = Storage::fp64;
    int numbers = 0;  // in a record
    double unit = 1;  // by which what they encode is multiplied

    [[nodiscard]] constexpr int record_bytes() const { return numbers * number_bytes(storage); }
    [[nodiscard]] constexpr Index bytes() const { return count * record_bytes(); }
    [[nodiscard]] constexpr std::byte* piece(unsigned record, int first_byte, int size) const {
        return data + first_byte * count + Index{record} * size;
    }
};

// Calls visit(the piece, its first byte in the record, its size).
template <class Visit>
constexpr void for_each_piece(const Records& records, Index record, Visit visit) {
    for (int first = 0, size = 0; first < records.record_bytes(); first += size) {
        size = piece_bytes(records.record_bytes() - first);
        visit(records.piece(static_cast<unsigned>(record), first, size), first, size);
    }
}

}  // namespace gemmlib::lattice
