// Passes values between the C API's types and the library's, which have the same layouts.
#pragma once

#include <bit>

#include "src/core/scalar.hpp"

namespace gemmlib {

template <class To, class From>
To c_cast(From value) {
    if constexpr (std::is_convertible_v<From, To>) {
        return static_cast<To>(value);
    } else if constexpr (std::is_pointer_v<From>) {
        static_assert(sizeof(std::remove_pointer_t<From>) == sizeof(std::remove_pointer_t<To>));
        return reinterpret_cast<To>(value);
    } else if constexpr (std::is_arithmetic_v<From> && requires { To::x; }) {
        return {static_cast<decltype(To::x)>(value), 0};
    } else {
        return std::bit_cast<To>(value);
    }
}

}  // namespace gemmlib
