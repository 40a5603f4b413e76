// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/multi_vector.h"

#include "src/api/handlers/multi_vector.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t gemmlib_smulti_axpy(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_queue_t queue) {
    return call<void>(api::multi_axpy<float>, {__func__, "n nx X ny A lda Y queue"}, n, nx, X, ny,
        A, lda, Y, queue);
}

magma_int_t gemmlib_dmulti_axpy(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_queue_t queue) {
    return call<void>(api::multi_axpy<double>, {__func__, "n nx X ny A lda Y queue"}, n, nx, X, ny,
        A, lda, Y, queue);
}

magma_int_t gemmlib_cmulti_axpy(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_queue_t queue) {
    return call<void>(api::multi_axpy<ComplexFloat>, {__func__, "n nx X ny A lda Y queue"}, n, nx,
        X, ny, A, lda, Y, queue);
}

magma_int_t gemmlib_zmulti_axpy(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_queue_t queue) {
    return call<void>(api::multi_axpy<ComplexDouble>, {__func__, "n nx X ny A lda Y queue"}, n, nx,
        X, ny, A, lda, Y, queue);
}

magma_int_t gemmlib_smulti_axpyw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y,
    const gemmlib_vector_t* W, magma_queue_t queue) {
    return call<void>(api::multi_axpyw<float>, {__func__, "n nx X ny A lda Y W queue"}, n, nx, X,
        ny, A, lda, Y, W, queue);
}

magma_int_t gemmlib_dmulti_axpyw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y,
    const gemmlib_vector_t* W, magma_queue_t queue) {
    return call<void>(api::multi_axpyw<double>, {__func__, "n nx X ny A lda Y W queue"}, n, nx, X,
        ny, A, lda, Y, W, queue);
}

magma_int_t gemmlib_cmulti_axpyw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y,
    const gemmlib_vector_t* W, magma_queue_t queue) {
    return call<void>(api::multi_axpyw<ComplexFloat>, {__func__, "n nx X ny A lda Y W queue"}, n,
        nx, X, ny, A, lda, Y, W, queue);
}

magma_int_t gemmlib_zmulti_axpyw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y,
    const gemmlib_vector_t* W, magma_queue_t queue) {
    return call<void>(api::multi_axpyw<ComplexDouble>, {__func__, "n nx X ny A lda Y W queue"}, n,
        nx, X, ny, A, lda, Y, W, queue);
}

magma_int_t gemmlib_smulti_axpy_bxpw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_int_t nw,
    const void* B, magma_int_t ldb, const gemmlib_vector_t* W, magma_queue_t queue) {
    return call<void>(api::multi_axpy_bxpw<float>, {__func__, "n nx X ny A lda Y nw B ldb W queue"},
        n, nx, X, ny, A, lda, Y, nw, B, ldb, W, queue);
}

magma_int_t gemmlib_dmulti_axpy_bxpw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_int_t nw,
    const void* B, magma_int_t ldb, const gemmlib_vector_t* W, magma_queue_t queue) {
    return call<void>(api::multi_axpy_bxpw<double>,
        {__func__, "n nx X ny A lda Y nw B ldb W queue"}, n, nx, X, ny, A, lda, Y, nw, B, ldb, W,
        queue);
}

magma_int_t gemmlib_cmulti_axpy_bxpw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_int_t nw,
    const void* B, magma_int_t ldb, const gemmlib_vector_t* W, magma_queue_t queue) {
    return call<void>(api::multi_axpy_bxpw<ComplexFloat>,
        {__func__, "n nx X ny A lda Y nw B ldb W queue"}, n, nx, X, ny, A, lda, Y, nw, B, ldb, W,
        queue);
}

magma_int_t gemmlib_zmulti_axpy_bxpw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_int_t nw,
    const void* B, magma_int_t ldb, const gemmlib_vector_t* W, magma_queue_t queue) {
    return call<void>(api::multi_axpy_bxpw<ComplexDouble>,
        {__func__, "n nx X ny A lda Y nw B ldb W queue"}, n, nx, X, ny, A, lda, Y, nw, B, ldb, W,
        queue);
}

magma_int_t gemmlib_smulti_shift(size_t n, magma_int_t count, const gemmlib_coefficient_t* a,
    const gemmlib_vector_t* X, const gemmlib_vector_t* Y, const gemmlib_coefficient_t* b,
    gemmlib_vector_t z, const gemmlib_coefficient_t* c, magma_queue_t queue) {
    return call<void>(api::multi_shift<float>, {__func__, "n count a X Y b z c queue"}, n, count, a,
        X, Y, b, z, c, queue);
}

magma_int_t gemmlib_dmulti_shift(size_t n, magma_int_t count, const gemmlib_coefficient_t* a,
    const gemmlib_vector_t* X, const gemmlib_vector_t* Y, const gemmlib_coefficient_t* b,
    gemmlib_vector_t z, const gemmlib_coefficient_t* c, magma_queue_t queue) {
    return call<void>(api::multi_shift<double>, {__func__, "n count a X Y b z c queue"}, n, count,
        a, X, Y, b, z, c, queue);
}

magma_int_t gemmlib_cmulti_shift(size_t n, magma_int_t count, const gemmlib_coefficient_t* a,
    const gemmlib_vector_t* X, const gemmlib_vector_t* Y, const gemmlib_coefficient_t* b,
    gemmlib_vector_t z, const gemmlib_coefficient_t* c, magma_queue_t queue) {
    return call<void>(api::multi_shift<ComplexFloat>, {__func__, "n count a X Y b z c queue"}, n,
        count, a, X, Y, b, z, c, queue);
}

magma_int_t gemmlib_zmulti_shift(size_t n, magma_int_t count, const gemmlib_coefficient_t* a,
    const gemmlib_vector_t* X, const gemmlib_vector_t* Y, const gemmlib_coefficient_t* b,
    gemmlib_vector_t z, const gemmlib_coefficient_t* c, magma_queue_t queue) {
    return call<void>(api::multi_shift<ComplexDouble>, {__func__, "n count a X Y b z c queue"}, n,
        count, a, X, Y, b, z, c, queue);
}

magma_int_t gemmlib_smulti_dot(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const gemmlib_vector_t* Y, void* sums, magma_int_t ld, magma_queue_t queue) {
    return call<void>(api::multi_dot<float>, {__func__, "n nx X ny Y sums ld queue"}, n, nx, X, ny,
        Y, sums, ld, queue);
}

magma_int_t gemmlib_dmulti_dot(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const gemmlib_vector_t* Y, void* sums, magma_int_t ld, magma_queue_t queue) {
    return call<void>(api::multi_dot<double>, {__func__, "n nx X ny Y sums ld queue"}, n, nx, X, ny,
        Y, sums, ld, queue);
}

magma_int_t gemmlib_cmulti_dot(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const gemmlib_vector_t* Y, void* sums, magma_int_t ld, magma_queue_t queue) {
    return call<void>(api::multi_dot<ComplexFloat>, {__func__, "n nx X ny Y sums ld queue"}, n, nx,
        X, ny, Y, sums, ld, queue);
}

magma_int_t gemmlib_zmulti_dot(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const gemmlib_vector_t* Y, void* sums, magma_int_t ld, magma_queue_t queue) {
    return call<void>(api::multi_dot<ComplexDouble>, {__func__, "n nx X ny Y sums ld queue"}, n, nx,
        X, ny, Y, sums, ld, queue);
}
