// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/pointers.h"

#include "src/api/handlers/pointers.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

void* magma_soffset_1d(void* ptr, magma_int_t inc, magma_int_t i) {
    return call<void*>(api::vector_entry<float>, {__func__, "ptr inc i"}, ptr, inc, i);
}

void* magma_doffset_1d(void* ptr, magma_int_t inc, magma_int_t i) {
    return call<void*>(api::vector_entry<double>, {__func__, "ptr inc i"}, ptr, inc, i);
}

void* magma_coffset_1d(void* ptr, magma_int_t inc, magma_int_t i) {
    return call<void*>(api::vector_entry<ComplexFloat>, {__func__, "ptr inc i"}, ptr, inc, i);
}

void* magma_zoffset_1d(void* ptr, magma_int_t inc, magma_int_t i) {
    return call<void*>(api::vector_entry<ComplexDouble>, {__func__, "ptr inc i"}, ptr, inc, i);
}

void* magma_ioffset_1d(void* ptr, magma_int_t inc, magma_int_t i) {
    return call<void*>(api::vector_entry<magma_int_t>, {__func__, "ptr inc i"}, ptr, inc, i);
}

void* magma_soffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j) {
    return call<void*>(api::matrix_entry<float>, {__func__, "ptr lda i j"}, ptr, lda, i, j);
}

void* magma_doffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j) {
    return call<void*>(api::matrix_entry<double>, {__func__, "ptr lda i j"}, ptr, lda, i, j);
}

void* magma_coffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j) {
    return call<void*>(api::matrix_entry<ComplexFloat>, {__func__, "ptr lda i j"}, ptr, lda, i, j);
}

void* magma_zoffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j) {
    return call<void*>(api::matrix_entry<ComplexDouble>, {__func__, "ptr lda i j"}, ptr, lda, i, j);
}

void* magma_ioffset_2d(void* ptr, magma_int_t lda, magma_int_t i, magma_int_t j) {
    return call<void*>(api::matrix_entry<magma_int_t>, {__func__, "ptr lda i j"}, ptr, lda, i, j);
}

void magma_psetvector(magma_int_t n, void* const* x, magma_int_t incx, void** y, magma_int_t incy,
    magma_queue_t queue) {
    call<void>(api::copy_vector<Wait::yes, void*>, {__func__, "n x incx y incy queue"}, n, x, incx,
        y, incy, queue);
}
