// One routine of libgemmlib_lapack.so. It offers a large call to libgemmlib.so, and passes any
// other, or one that is declined, to the next library that has its name.
#pragma once

#include <dlfcn.h>

#include <algorithm>
#include <array>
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

class Routine {
public:
    Routine(const char* name, const char* size_names, double cost)
        : system_(dlsym(RTLD_NEXT, name)),
          crossover_(gemmlib_private_crossover()),
          least_(std::max<std::int64_t>(crossover_ / 2, 1)),
          name_(name),
          size_names_(size_names),
          cost_(cost) {
        if (system_ != nullptr) return;
        std::fprintf(stderr, "gemmlib error: no library after libgemmlib_lapack.so has %s\n", name);
    }

protected:
    [[nodiscard]] bool is_large(Sizes sizes) const {
        return std::max(sizes) >= crossover_ && std::min(sizes) >= least_;
    }

    template <class... Addresses>
    [[nodiscard]] bool is_taken(bool has_letters, Sizes sizes, Addresses... addresses) const {
        const std::array<void*, sizeof...(Addresses)> arguments{addresses...};
        return gemmlib_private_offer(
            {name_, size_names_, sizes, cost_, arguments.data(), has_letters});
    }

    template <class... Arguments>
    void call_system(Arguments... arguments) const {
        reinterpret_cast<void (*)(Arguments...)>(system_)(arguments...);
    }

private:
    void* system_;
    std::int64_t crossover_;
    std::int64_t least_;
    const char* name_;
    const char* size_names_;
    double cost_;
};

class CRoutine : public Routine {
public:
    using Routine::Routine;

    template <class... Arguments>
    void serve(Sizes sizes, Arguments... arguments) const {
        if (!is_large(sizes) || !takes(sizes, arguments...)) call_system(arguments...);
    }

private:
    // On copies, which lets the common path end in a jump.
    template <class... Arguments>
    [[nodiscard]] bool takes(Sizes sizes, Arguments... arguments) const {
        return is_taken(false, sizes, address_of(arguments)...);
    }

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
    void serve(Sizes sizes, Arguments... arguments) const {
        if (!is_large(sizes) || !is_taken(true, sizes, arguments...)) pass_on(arguments...);
    }

    // The system answers every query: the caller's, one that checks the arguments before the work,
    // and one that leaves the best lengths in the arrays after it. info is the last argument.
    template <class... Arguments>
    void serve_with_work(Sizes sizes, Arguments... arguments) const {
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

private:
    template <class... Arguments>
    void pass_on(Arguments... arguments) const {
        [&]<std::size_t... kEach>(std::index_sequence<kEach...>) {
            call_system(arguments..., (static_cast<void>(kEach), std::size_t{1})...);
        }(std::make_index_sequence<kLetters>());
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
