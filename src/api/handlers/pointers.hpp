// Handlers for Fortran's pointer arithmetic.
#pragma once

#include "src/api/handlers/copies.hpp"

namespace gemmlib::api {

template <class T>
void* vector_entry(void* first, magma_int_t inc, magma_int_t i) {
    return static_cast<T*>(first) + (Index{i} - 1) * inc;
}

template <class T>
void* matrix_entry(void* first, magma_int_t ld, magma_int_t i, magma_int_t j) {
    return static_cast<T*>(first) + (Index{j} - 1) * ld + (i - 1);
}

}  // namespace gemmlib::api
