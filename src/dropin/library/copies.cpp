// NumPy transposes a matrix for LAPACK by one call of BLAS's copy for each line. For a large one,
// that takes many times as long as the GPU's whole solution, so such runs of calls get all the
// CPU's threads.
#include "src/dropin/library/pace.hpp"
#include "src/dropin/library/routine.hpp"

namespace gemmlib::dropin {
namespace {

constexpr std::int64_t kLeastCount = 2048;

bool continues_transposition(const LineCopy& line) {
    thread_local LineCopy last{};
    const auto [least, most] = std::minmax(line.source_step, line.target_step);
    const auto across = [&](const LineCopy& of) {
        return reinterpret_cast<std::intptr_t>(line.source_step == most ? of.source : of.target);
    };
    const bool follows = least > 0 && most >= kLeastCount && line.count == last.count &&
                         across(line) - across(last) == line.entry_bytes;
    last = line;
    return follows;
}

[[gnu::noinline]] bool is_taken(const LineCopy& line) {
    thread_local Pace pace;
    if (!continues_transposition(line)) {
        pace = {};
        return false;
    }
    if (!pace.shares_line(Pace::Clock::now())) return false;
    static auto* const offer =
        from_main_library<decltype(gemmlib_private_copy)>("gemmlib_private_copy");
    return offer != nullptr && offer(line);
}

[[gnu::always_inline]] inline void copy(Routes& routes, const void* caller,
                                        std::int64_t entry_bytes, void* n, void* x, void* incx,
                                        void* y, void* incy) {
    const Route* const known = routes.known_from(caller);
    const Route& route = known != nullptr ? *known : routes.from(caller);
    const auto integer = [&](const void* address) { return integer_at(address, route.width); };
    if (integer(n) < kLeastCount || route.width == Width::unknown ||
        !is_taken({entry_bytes, integer(n), static_cast<std::byte*>(x), integer(incx),
                   static_cast<std::byte*>(y), integer(incy)}))
        Routine::pass_on(route, n, x, incx, y, incy);
}

}  // namespace
}  // namespace gemmlib::dropin

#define DEFINE_COPY(name, standard_name, bytes)                                                 \
    extern "C" [[gnu::visibility("default")]] void name(void* n, void* x, void* incx, void* y,  \
                                                        void* incy) {                           \
        static constinit gemmlib::dropin::Routes routes(#name, standard_name);                  \
        gemmlib::dropin::copy(routes, __builtin_return_address(0), bytes, n, x, incx, y, incy); \
    }

// The names that NumPy calls: conda-forge's and Debian's, and PyPI's.
#define DEFINE_COPIES(letter, bytes)                   \
    DEFINE_COPY(letter##copy_, #letter "copy_", bytes) \
    DEFINE_COPY(scipy_##letter##copy_64_, #letter "copy_", bytes)

DEFINE_COPIES(s, 4)
DEFINE_COPIES(d, 8)
DEFINE_COPIES(c, 8)
DEFINE_COPIES(z, 16)
