// Handlers for the helpers that never reach a device.
#pragma once

#include "src/api/call.hpp"

namespace gemmlib::api {

// Of any type's constant.
const char* word_of_constant(Arg<int> constant);

template <class Option>
const char* word_of(Arg<Option> constant) {
    return word_of_constant({constant.value, constant.position});
}

template <Scalar T>
T make_lwork(magma_int_t length) {
    const auto rounded = static_cast<Real<T>>(length);
    return rounded < static_cast<long double>(length)
               ? std::nextafter(rounded, std::numeric_limits<Real<T>>::max())
               : rounded;
}

template <Scalar T>
int has_nan(T x) {
    return std::isnan(real(x)) || std::isnan(imag(x));
}

template <Scalar T>
int has_inf(T x) {
    return std::isinf(real(x)) || std::isinf(imag(x));
}

template <Scalar T>
int has_nan_or_inf(T x) {
    return has_nan(x) || has_inf(x);
}

magma_int_t parallel_threads();
magma_int_t openmp_threads();
magma_int_t lapack_threads();
void set_openmp_threads(magma_int_t threads);
void set_lapack_threads(magma_int_t threads);

}  // namespace gemmlib::api
