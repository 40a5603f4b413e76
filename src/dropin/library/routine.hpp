// One routine of libgemmlib_lapack.so. It offers a large call to libgemmlib.so, and passes any
// other, or one that is declined, to the next library that has its name.
#pragma once

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "src/dropin/offer.hpp"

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

// Its first call finds the system's routine and the crossover, so it needs no guard.
class Routine {
public:
    constexpr Routine(const char* name, const char* size_names, double cost)
        : name_(name), size_names_(size_names), cost_(cost) {}

    // This and pass_on are all that a small call runs.
    template <class... Size>
    [[nodiscard, gnu::always_inline]] bool is_small(Size... sizes) const {
        return std::max({sizes..., magma_int_t{0}}) < crossover_.load(std::memory_order_acquire);
    }

    template <class... Arguments>
    [[gnu::always_inline]] void pass_on(Arguments... arguments) const {
        reinterpret_cast<void (*)(Arguments...)>(system_.load(std::memory_order_relaxed))(
            arguments...);
    }

protected:
    [[nodiscard]] bool is_large(Sizes sizes) {
        const std::int64_t crossover = gemmlib_private_crossover();
        if (system_ == nullptr) {
            system_ = dlsym(RTLD_NEXT, name_);
            crossover_ = crossover;
        }
        if (system_ == nullptr)
            std::fprintf(stderr, "gemmlib error: no library after libgemmlib_lapack.so has %s\n",
                         name_);
        return std::max(sizes) >= crossover &&
               std::min(sizes) >= std::max<std::int64_t>(crossover / 2, 1);
    }

    template <class... Addresses>
    [[nodiscard]] bool is_taken(bool has_letters, Sizes sizes, Addresses... addresses) const {
        const std::array<void*, sizeof...(Addresses)> arguments{addresses...};
        return gemmlib_private_offer(
            {name_, size_names_, sizes, cost_, arguments.data(), has_letters});
    }

private:
    std::atomic<void*> system_ = nullptr;
    std::atomic<std::int64_t> crossover_ = 0;
    const char* name_;
    const char* size_names_;
    double cost_;
};

class CRoutine : public Routine {
public:
    using Routine::Routine;

    template <class... Arguments>
    [[gnu::noinline]] void serve(Sizes sizes, Arguments... arguments) {
        if (!is_large(sizes) || !is_taken(false, sizes, address_of(arguments)...))
            pass_on(arguments...);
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
    [[gnu::noinline]] void serve(Sizes sizes, Arguments... arguments) {
        if (!is_large(sizes) || !is_taken(true, sizes, arguments...)) pass_on(arguments...);
    }

    // The system answers every query: the caller's, one that checks the arguments before the work,
    // and one that leaves the best lengths in the arrays after it. info is the last argument.
    template <class... Arguments>
    [[gnu::noinline]] void serve_with_work(Sizes sizes, Arguments... arguments) {
        if (!is_large(sizes) || (is_query_or_empty(arguments) || ...))
            return pass_on(as_given(arguments)...);
        auto* const info =
            static_cast<magma_int_t*>(std::get<sizeof...(Arguments) - 1>(std::tuple{arguments...}));
        pass_on(as_query(arguments)...);
        if (*info != 0) return;
        if (!is_taken(true, sizes, as_offered(arguments)...))
            return pass_on(as_given(arguments)...);
        const magma_int_t outcome = *info;
        pass_on(as_query(arguments)...);
        *info = outcome;
    }

    template <class... Arguments>
    [[gnu::always_inline]] void pass_on(Arguments... arguments) const {
        pass_with_lengths(std::make_index_sequence<kLetters>(), arguments...);
    }

private:
    template <std::size_t... kEach, class... Arguments>
    [[gnu::always_inline]] void pass_with_lengths(std::index_sequence<kEach...> /*letters*/,
                                                  Arguments... arguments) const {
        Routine::pass_on(arguments..., (static_cast<void>(kEach), std::size_t{1})...);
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
