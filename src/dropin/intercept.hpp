// What libgemmlib_lapack.so asks of libgemmlib.so. It is no part of the API.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "gemmlib/types.h"

namespace gemmlib::dropin {

// Of a caller's integers, in bytes. It need not be magma_int_t's.
enum class Width { unknown = 0, narrow = 4, wide = 8 };

[[gnu::always_inline]] inline std::int64_t integer_at(const void* array, Width width,
                                                      std::int64_t place = 0) {
    return width == Width::wide ? static_cast<const std::int64_t*>(array)[place]
                                : static_cast<const std::int32_t*>(array)[place];
}

struct InterceptedCall {
    const char* name;           // as the caller spells it
    const char* standard_name;  // without a prefix or a suffix
    const char* size_names;     // separated by spaces
    std::span<const std::int64_t> sizes;
    double cost;                       // on the CPU, in flops for each unit of the sizes' volume
    std::span<void* const> arguments;  // their addresses
    bool has_letters;                  // for options; otherwise they are CBLAS's constants
    Width width;
};

// The arguments of BLAS's copy.
struct LineCopy {
    std::int64_t entry_bytes;
    std::int64_t count;
    const std::byte* source;
    std::int64_t source_step;  // in entries
    std::byte* target;
    std::int64_t target_step;
};

// Unless GEMMLIB_CROSSOVER says otherwise.
inline constexpr std::int64_t kLeastCrossover = 256;

// Stands for the length of a work array that has all that the system's own query asks for.
inline constexpr std::int32_t kPlenty = std::numeric_limits<std::int32_t>::max();

}  // namespace gemmlib::dropin

extern "C" {

// A problem is worth offering if one size is at least this, and each at least half of it.
std::int64_t gemmlib_private_crossover() noexcept;

// False if the call is left to the system, with its arguments as they were.
bool gemmlib_private_offer(const gemmlib::dropin::InterceptedCall& intercepted) noexcept;

// Copies on the CPU's threads. False if the system would do as well.
bool gemmlib_private_copy(const gemmlib::dropin::LineCopy& line) noexcept;
}
