// Calls libgemmlib's routines, with stacks for their arrays.
#pragma once

#include <concepts>
#include <string>
#include <tuple>

#include "gemmlib.h"
#include "python/binding/stack.hpp"

namespace gemmlib::python {

// The folder of the package's own libraries, which are loaded on first use.
void set_library_folder(const std::string& folder);
void* library();
const char* library_path();

// From the library's handle, since a linked name could be bound to another module's MAGMA.
void* address_of(const char* name);

#define ROUTINE(name)                                                              \
    [] {                                                                           \
        static auto* const found =                                                 \
            reinterpret_cast<decltype(name)*>(gemmlib::python::address_of(#name)); \
        return found;                                                              \
    }

// A routine in single and in double precision, and then a real and a complex such pair.
#define REAL_FORMS(prefix, name) std::pair(ROUTINE(prefix##s##name), ROUTINE(prefix##d##name))
#define COMPLEX_FORMS(prefix, name) std::pair(ROUTINE(prefix##c##name), ROUTINE(prefix##z##name))
#define ALL_FORMS(prefix, name) std::pair(REAL_FORMS(prefix, name), COMPLEX_FORMS(prefix, name))
#define STRIDED(name) ALL_FORMS(gemmlib_, name##_batched_strided)
#define STRIDED_BY_KIND(real, complex)                      \
    std::pair(REAL_FORMS(gemmlib_, real##_batched_strided), \
              COMPLEX_FORMS(gemmlib_, complex##_batched_strided))

// Throws if the thread's last routine has failed.
void raise_last_error();

// Throws if it does not fit.
magma_int_t narrowed(Index value);

// These two become the type that the precision needs.
struct Pointer {
    void* address;

    template <class T>
    operator T*() const {
        return static_cast<T*>(address);
    }
};

struct Number {
    double value;

    operator float() const { return static_cast<float>(value); }
    operator double() const { return value; }
    operator magmaFloatComplex() const { return {static_cast<float>(value), 0}; }
    operator magmaDoubleComplex() const { return {value, 0}; }
};

// The C arguments that one of ours stands for.
template <class Argument>
auto expanded(const Argument& argument) {
    if constexpr (std::same_as<Argument, Stack>) {
        return std::tuple{Pointer{argument.data}, narrowed(argument.ld), narrowed(argument.stride)};
    } else if constexpr (std::same_as<Argument, Vectors>) {
        return std::tuple{Pointer{argument.stack.data}, narrowed(argument.stack.stride)};
    } else if constexpr (std::same_as<Argument, std::byte*>) {
        return std::tuple{Pointer{argument}};
    } else if constexpr (std::same_as<Argument, Index>) {
        return std::tuple{narrowed(argument)};
    } else {
        return std::tuple{argument};
    }
}

template <std::invocable Routine, class... Arguments>
void run(Routine routine, const Arguments&... arguments) {
    std::apply(routine(), std::tuple_cat(expanded(arguments)...));
    raise_last_error();
}

template <class First, class Second, class... Arguments>
void run(Dtype dtype, const std::pair<First, Second>& forms, const Arguments&... arguments) {
    if constexpr (std::invocable<First>) {
        is_double(dtype) ? run(forms.second, arguments...) : run(forms.first, arguments...);
    } else {
        is_complex(dtype) ? run(dtype, forms.second, arguments...)
                          : run(dtype, forms.first, arguments...);
    }
}

}  // namespace gemmlib::python
