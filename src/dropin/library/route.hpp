// Where a call would have gone without libgemmlib_lapack.so. That depends on the caller: a module
// that was loaded with dlopen may have a BLAS of its own, and with wider integers.
#pragma once

#include <atomic>
#include <cstdint>

#include "src/dropin/intercept.hpp"

namespace gemmlib::dropin {

struct Route {
    std::uintptr_t first_caller;
    std::uintptr_t last_caller;
    void* function;
    Width width;
    const Route* next;
};

// The routes of one name that have been found so far.
class Routes {
public:
    constexpr Routes(const char* name, const char* standard_name)
        : name(name), standard_name(standard_name) {}

    const char* const name;
    const char* const standard_name;  // without a prefix or a suffix

    // Null before the caller's first call.
    [[nodiscard, gnu::always_inline]] const Route* known_from(const void* return_address) const {
        const auto caller = reinterpret_cast<std::uintptr_t>(return_address);
        const Route* route = first_.load(std::memory_order_acquire);
        while (route != nullptr && (caller < route->first_caller || route->last_caller < caller))
            route = route->next;
        return route;
    }

    [[nodiscard]] const Route& from(const void* return_address);

private:
    std::atomic<const Route*> first_ = nullptr;
};

}  // namespace gemmlib::dropin
