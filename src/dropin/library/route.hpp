// Where a call would have gone without libgemmlib_lapack.so. That depends on the caller: a module
// that was loaded with dlopen may have a BLAS of its own, and with wider integers.
#pragma once

#include <atomic>
#include <cstdint>

namespace gemmlib::dropin {

struct Route {
    std::uintptr_t first_caller;
    std::uintptr_t last_caller;
    void* function;
    bool has_our_integers;
    const Route* next;
};

// The routes of one name that have been found so far.
class Routes {
public:
    constexpr explicit Routes(const char* name) : name(name) {}

    const char* const name;

    [[nodiscard, gnu::always_inline]] const Route& from(const void* return_address) {
        const auto caller = reinterpret_cast<std::uintptr_t>(return_address);
        for (const Route* route = first_.load(std::memory_order_acquire); route != nullptr;
             route = route->next) {
            if (route->first_caller <= caller && caller <= route->last_caller) return *route;
        }
        return add(caller);
    }

private:
    const Route& add(std::uintptr_t caller);

    std::atomic<const Route*> first_ = nullptr;
};

// Loads libgemmlib.so. It is not linked, since its OpenBLAS would then come before every module's
// own BLAS. Null, after one report, if that fails.
void* main_library();

}  // namespace gemmlib::dropin
