// What libgemmlib_lapack.so asks of libgemmlib.so. It is no part of the API.
#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "gemmlib/types.h"

namespace gemmlib::dropin {

struct InterceptedCall {
    const char* name;
    const char* size_names;  // separated by spaces
    std::span<const std::int64_t> sizes;
    double cost;                       // on the CPU, in flops for each unit of the sizes' volume
    std::span<void* const> arguments;  // their addresses
    bool has_letters;                  // for options; otherwise they are CBLAS's constants
};

// Unless GEMMLIB_CROSSOVER says otherwise.
inline constexpr std::int64_t kLeastCrossover = 256;

// Stands for the length of a work array that has all that the system's own query asks for.
inline constexpr magma_int_t kPlenty = std::numeric_limits<magma_int_t>::max();

}  // namespace gemmlib::dropin

extern "C" {

// A problem is worth offering if one size is at least this, and each at least half of it.
std::int64_t gemmlib_private_crossover() noexcept;

// False if the call is left to the system, with its arguments as they were.
bool gemmlib_private_offer(const gemmlib::dropin::InterceptedCall& intercepted) noexcept;
}
