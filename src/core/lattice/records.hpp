// How links and clover blocks lie in memory. A record is cut into pieces of 16 bytes and less, and
// each piece has an array of its own, so a warp reads whole lines in the widest accesses.
#pragma once

#include <bit>

#include "src/core/stored_vector.hpp"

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

// A 16-bit number n stands for n / 2^15 - 1. In the low bits of 256 it needs no conversion, which
// is slow.
inline constexpr double kFixedLargest = 1 - 0x1p-15;

template <class Number>
GEMMLIB_HOST_DEVICE auto value_of(Number stored) {
    if constexpr (std::is_integral_v<Number>) {
#ifdef __CUDA_ARCH__
        return std::bit_cast<float>(__byte_perm(0x43800000U, stored, 0x3254)) - 257;
#else
        return std::bit_cast<float>(0x43800000U | stored) - 257;
#endif
    } else {
        return stored;
    }
}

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
    [[nodiscard]] constexpr std::byte* piece(Index record, int first_byte, int size) const {
        return data + first_byte * count + record * size;
    }
};

}  // namespace gemmlib::lattice
