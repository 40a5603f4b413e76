// One routine of libgemmlib_lapack.so. It offers a large call to libgemmlib.so, and passes any
// other, or one that is declined, to the library that the call would have reached.
#pragma once

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <tuple>
#include <utility>

#include "src/dropin/library/loader.hpp"
#include "src/dropin/library/route.hpp"

namespace gemmlib::dropin {

// So the first bytes of a small integer, in memory or in a register, read alike in either width.
static_assert(std::endian::native == std::endian::little);

// Fortran passes a size's address, and C its value.
[[gnu::always_inline]] inline std::int64_t size_from(const void* address, Width width) {
    return integer_at(address, width);
}
[[gnu::always_inline]] inline std::int64_t size_from(std::int64_t value, Width width) {
    return width == Width::wide ? value : static_cast<std::int32_t>(value);
}

class Sizes {
public:
    template <class Given>
    Sizes(std::initializer_list<Given> given, Width width) {
        for (const Given size : given) values_[count_++] = size_from(size, width);
    }

    [[nodiscard]] std::span<const std::int64_t> all() const { return {values_.data(), count_}; }

private:
    std::array<std::int64_t, 3> values_{};
    std::size_t count_ = 0;
};

// The length of a work array, whose first entry answers a query. Entry is void for integers.
template <class Entry>
struct WorkLength {
    Entry* array;
    void* length;
};

template <class Entry>
WorkLength(Entry*, void*) -> WorkLength<Entry>;

template <class Function>
Function* from_main_library(const char* name) {
    return main_library() == nullptr ? nullptr
                                     : reinterpret_cast<Function*>(dlsym(main_library(), name));
}

// It finds its routes and the crossover as calls come, so it needs no guard.
class Routine : public Routes {
public:
    constexpr Routine(const char* name, const char* standard_name, const char* size_names,
                      double cost)
        : Routes(name, standard_name), size_names_(size_names), cost_(cost) {}

    // Null unless the call is known to be small. This and pass_on are all that such a call runs.
    template <class... Size>
    [[nodiscard, gnu::always_inline]] const Route* route_if_small(const void* caller,
                                                                  Size... sizes) const {
        const std::int64_t crossover = crossover_.load(std::memory_order_relaxed);
        return ((size_from(sizes, Width::narrow) < crossover) && ...) ? known_from(caller)
                                                                      : nullptr;
    }

    template <class... Arguments>
    [[gnu::always_inline]] static void pass_on(const Route& route, Arguments... arguments) {
        reinterpret_cast<void (*)(Arguments...)>(route.function)(arguments...);
    }

protected:
    // A program whose calls are all small never loads the main library.
    [[nodiscard, gnu::noinline]] bool is_large(const Route& route, const Sizes& sizes) {
        const auto [least, most] = std::ranges::minmax(sizes.all());
        static const bool is_set = std::getenv("GEMMLIB_CROSSOVER") != nullptr;
        std::int64_t crossover = kLeastCrossover;
        if (is_set || most >= crossover) {
            static auto* const ask =
                from_main_library<decltype(gemmlib_private_crossover)>("gemmlib_private_crossover");
            crossover = ask == nullptr ? std::numeric_limits<std::int64_t>::max() : ask();
        }
        crossover_ = crossover;
        return route.width != Width::unknown && most >= crossover &&
               least >= std::max<std::int64_t>(crossover / 2, 1);
    }

    template <class... Addresses>
    [[nodiscard]] bool is_taken(const Route& route, bool has_letters, const Sizes& sizes,
                                Addresses... addresses) const {
        static auto* const offer =
            from_main_library<decltype(gemmlib_private_offer)>("gemmlib_private_offer");
        const std::array<void*, sizeof...(Addresses)> arguments{addresses...};
        return offer({name, standard_name, size_names_, sizes.all(), cost_, arguments, has_letters,
                      route.width});
    }

private:
    std::atomic<std::int64_t> crossover_ = 0;
    const char* size_names_;
    double cost_;
};

// Its integers come as whole registers, so that a caller's of either width go on unharmed.
class CRoutine : public Routine {
public:
    using Routine::Routine;

    template <class... Arguments>
    [[gnu::noinline]] void serve(const void* caller, std::initializer_list<std::int64_t> given,
                                 Arguments... arguments) {
        const Route& route = from(caller);
        const Sizes sizes(given, route.width);
        if (!is_large(route, sizes) || !is_taken(route, false, sizes, address_of(arguments)...))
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
    [[gnu::noinline]] void serve(const void* caller, std::initializer_list<void*> given,
                                 Arguments... arguments) {
        const Route& route = from(caller);
        const Sizes sizes(given, route.width);
        if (!is_large(route, sizes) || !is_taken(route, true, sizes, arguments...))
            pass_on(route, arguments...);
    }

    // The system answers every query: the caller's, one that checks the arguments before the work,
    // and one that leaves the best lengths in the arrays after it. info is the last argument.
    template <class... Arguments>
    [[gnu::noinline]] void serve_with_work(const void* caller, std::initializer_list<void*> given,
                                           Arguments... arguments) {
        const Route& route = from(caller);
        const Sizes sizes(given, route.width);
        if (!is_large(route, sizes) || (is_query_or_empty(arguments, route.width) || ...))
            return pass_on(route, as_given(arguments)...);
        const auto query = [&] { pass_on(route, as_query(arguments)...); };
        void* const info = std::get<sizeof...(Arguments) - 1>(std::tuple{arguments...});
        query();
        if (integer_at(info, route.width) != 0) return;
        if (!is_taken(route, true, sizes, as_offered(arguments, route.width)...))
            return pass_on(route, as_given(arguments)...);
        const std::int64_t outcome = integer_at(info, route.width);
        query();
        std::memcpy(info, &outcome, static_cast<std::size_t>(route.width));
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

    static bool is_query_or_empty(void* /*other*/, Width /*width*/) { return false; }
    static void* as_given(void* other) { return other; }
    static void* as_query(void* other) { return other; }
    static void* as_offered(void* other, Width /*width*/) { return other; }

    template <class Entry>
    static bool is_query_or_empty(WorkLength<Entry> work, Width width) {
        return integer_at(work.length, width) < 1;
    }
    template <class Entry>
    static void* as_given(WorkLength<Entry> work) {
        return work.length;
    }
    template <class Entry>
    static void* as_query(WorkLength<Entry> /*work*/) {
        static std::int64_t query = -1;
        return &query;
    }
    // LAPACK's own sums may overflow, and give a best length that is negative.
    template <class Entry>
    static void* as_offered(WorkLength<Entry> work, Width width) {
        static std::int64_t plenty = kPlenty;
        const double best = answer_in(work.array, width);
        const auto length = static_cast<double>(integer_at(work.length, width));
        return best >= 1 && length >= best ? &plenty : work.length;
    }

    static double answer_in(const std::floating_point auto* array, Width /*width*/) {
        return *array;
    }
    static double answer_in(const void* array, Width width) {
        return static_cast<double>(integer_at(array, width));
    }
};

}  // namespace gemmlib::dropin
