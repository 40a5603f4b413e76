// One routine of libgemmlib_lapack.so. It offers a large call to libgemmlib.so, and passes any
// other, or one that is declined, to the library that the call would have reached.
#pragma once

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "src/dropin/intercept.hpp"
#include "src/dropin/library/route.hpp"

namespace gemmlib::dropin {

using Sizes = std::initializer_list<std::int64_t>;

// The length of a work array, whose first entry answers a query.
template <class Entry>
struct WorkLength {
    Entry* array;
    magma_int_t* length;
};

template <class Entry>
WorkLength(Entry*, magma_int_t*) -> WorkLength<Entry>;

template <class Function>
Function* from_main_library(const char* name) {
    return main_library() == nullptr ? nullptr
                                     : reinterpret_cast<Function*>(dlsym(main_library(), name));
}

// It finds its routes and the crossover as calls come, so it needs no guard.
class Routine : public Routes {
public:
    constexpr Routine(const char* name, const char* size_names, double cost)
        : Routes(name), size_names_(size_names), cost_(cost) {}

    // This, from() and pass_on are all that a small call runs.
    template <class... Size>
    [[nodiscard, gnu::always_inline]] bool is_small(Size... sizes) const {
        return std::max({sizes..., magma_int_t{0}}) < crossover_.load(std::memory_order_relaxed);
    }

    template <class... Arguments>
    [[gnu::always_inline]] static void pass_on(const Route& route, Arguments... arguments) {
        reinterpret_cast<void (*)(Arguments...)>(route.function)(arguments...);
    }

protected:
    // A program whose calls are all small never loads the main library.
    [[nodiscard]] bool is_large(Sizes sizes) {
        static const bool is_set = std::getenv("GEMMLIB_CROSSOVER") != nullptr;
        std::int64_t crossover = kLeastCrossover;
        if (is_set || std::max(sizes) >= crossover) {
            static auto* const ask =
                from_main_library<decltype(gemmlib_private_crossover)>("gemmlib_private_crossover");
            crossover = ask == nullptr ? std::numeric_limits<std::int64_t>::max() : ask();
        }
        crossover_ = crossover;
        return std::max(sizes) >= crossover &&
               std::min(sizes) >= std::max<std::int64_t>(crossover / 2, 1);
    }

    template <class... Addresses>
    [[nodiscard]] bool is_taken(bool has_letters, Sizes sizes, Addresses... addresses) const {
        static auto* const offer =
            from_main_library<decltype(gemmlib_private_offer)>("gemmlib_private_offer");
        const std::array<void*, sizeof...(Addresses)> arguments{addresses...};
        return offer({name, size_names_, sizes, cost_, arguments, has_letters});
    }

private:
    std::atomic<std::int64_t> crossover_ = 0;
    const char* size_names_;
    double cost_;
};

// Its integers come as whole registers, so that a caller's of either width go on unharmed. Ours
// are their first bytes.
class CRoutine : public Routine {
public:
    using Routine::Routine;
    static_assert(std::endian::native == std::endian::little);

    template <class... Arguments>
    [[gnu::noinline]] void serve(const Route& route, Sizes sizes, Arguments... arguments) {
        if (!is_large(sizes) || !is_taken(false, sizes, address_of(arguments)...))
            pass_on(route, arguments...);
    }

private:
    static void* address_of(void* array) { return array; }
    template <class Value>
    static void* address_of(Value& value)
        requires(!std::is_pointer_v<Value>)
    {
        return &value;
    }
};

// Fortran passes a hidden length for each letter, and C callers often do not. So those are never
// read, and the system is told 1 for each.
template <int kLetters>
class FortranRoutine : public Routine {
public:
    using Routine::Routine;

    template <class... Arguments>
    [[gnu::noinline]] void serve(const Route& route, Sizes sizes, Arguments... arguments) {
        if (!is_large(sizes) || !is_taken(true, sizes, arguments...)) pass_on(route, arguments...);
    }

    // The system answers every query: the caller's, one that checks the arguments before the work,
    // and one that leaves the best lengths in the arrays after it. info is the last argument.
    template <class... Arguments>
    [[gnu::noinline]] void serve_with_work(const Route& route, Sizes sizes,
                                           Arguments... arguments) {
        if (!is_large(sizes) || (is_query_or_empty(arguments) || ...))
            return pass_on(route, as_given(arguments)...);
        auto* const info =
            static_cast<magma_int_t*>(std::get<sizeof...(Arguments) - 1>(std::tuple{arguments...}));
        pass_on(route, as_query(arguments)...);
        if (*info != 0) return;
        if (!is_taken(true, sizes, as_offered(arguments)...))
            return pass_on(route, as_given(arguments)...);
        const magma_int_t outcome = *info;
        pass_on(route, as_query(arguments)...);
        *info = outcome;
    }

    template <class... Arguments>
    [[gnu::always_inline]] static void pass_on(const Route& route, Arguments... arguments) {
        pass_with_lengths(route, std::make_index_sequence<kLetters>(), arguments...);
    }

private:
    template <std::size_t... kEach, class... Arguments>
    [[gnu::always_inline]] static void pass_with_lengths(const Route& route,
                                                         std::index_sequence<kEach...> /*letters*/,
                                                         Arguments... arguments) {
        Routine::pass_on(route, arguments..., (static_cast<void>(kEach), std::size_t{1})...);
    }

    static bool is_query_or_empty(void* /*other*/) { return false; }
    static void* as_given(void* other) { return other; }
    static void* as_query(void* other) { return other; }
    static void* as_offered(void* other) { return other; }

    template <class Entry>
    static bool is_query_or_empty(WorkLength<Entry> work) {
        return *work.length < 1;
    }
    template <class Entry>
    static void* as_given(WorkLength<Entry> work) {
        return work.length;
    }
    template <class Entry>
    static void* as_query(WorkLength<Entry> /*work*/) {
        static magma_int_t query = -1;
        return &query;
    }
    // LAPACK's own sums may overflow, and give a best length that is negative.
    template <class Entry>
    static void* as_offered(WorkLength<Entry> work) {
        static magma_int_t plenty = kPlenty;
        const auto best = static_cast<double>(*work.array);
        return best >= 1 && static_cast<double>(*work.length) >= best ? &plenty : work.length;
    }
};

}  // namespace gemmlib::dropin
