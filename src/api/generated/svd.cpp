// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/svd.h"

#include "src/api/handlers/svd.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_sgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
    float* A, magma_int_t lda, float* s, float* U, magma_int_t ldu, float* VT, magma_int_t ldvt,
    float* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::Svd<float>::gesvd,
        {__func__, "jobu jobvt m n A lda s U ldu VT ldvt work lwork info"}, jobu, jobvt, m, n, A,
        lda, s, U, ldu, VT, ldvt, work, lwork, Info{info});
}

magma_int_t magma_dgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
    double* A, magma_int_t lda, double* s, double* U, magma_int_t ldu, double* VT, magma_int_t ldvt,
    double* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::Svd<double>::gesvd,
        {__func__, "jobu jobvt m n A lda s U ldu VT ldvt work lwork info"}, jobu, jobvt, m, n, A,
        lda, s, U, ldu, VT, ldvt, work, lwork, Info{info});
}

magma_int_t magma_cgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
    magmaFloatComplex* A, magma_int_t lda, float* s, magmaFloatComplex* U, magma_int_t ldu,
    magmaFloatComplex* VT, magma_int_t ldvt, magmaFloatComplex* work, magma_int_t lwork,
    float* rwork, magma_int_t* info) {
    return call<void>(api::Svd<ComplexFloat>::gesvd,
        {__func__, "jobu jobvt m n A lda s U ldu VT ldvt work lwork rwork info"}, jobu, jobvt, m, n,
        A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, Info{info});
}

magma_int_t magma_zgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
    magmaDoubleComplex* A, magma_int_t lda, double* s, magmaDoubleComplex* U, magma_int_t ldu,
    magmaDoubleComplex* VT, magma_int_t ldvt, magmaDoubleComplex* work, magma_int_t lwork,
    double* rwork, magma_int_t* info) {
    return call<void>(api::Svd<ComplexDouble>::gesvd,
        {__func__, "jobu jobvt m n A lda s U ldu VT ldvt work lwork rwork info"}, jobu, jobvt, m, n,
        A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, Info{info});
}

magma_int_t magma_sgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, float* A, magma_int_t lda,
    float* s, float* U, magma_int_t ldu, float* VT, magma_int_t ldvt, float* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t* info) {
    return call<void>(api::Svd<float>::gesdd,
        {__func__, "jobz m n A lda s U ldu VT ldvt work lwork iwork info"}, jobz, m, n, A, lda, s,
        U, ldu, VT, ldvt, work, lwork, iwork, Info{info});
}

magma_int_t magma_dgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    double* s, double* U, magma_int_t ldu, double* VT, magma_int_t ldvt, double* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t* info) {
    return call<void>(api::Svd<double>::gesdd,
        {__func__, "jobz m n A lda s U ldu VT ldvt work lwork iwork info"}, jobz, m, n, A, lda, s,
        U, ldu, VT, ldvt, work, lwork, iwork, Info{info});
}

magma_int_t magma_cgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, float* s, magmaFloatComplex* U, magma_int_t ldu, magmaFloatComplex* VT,
    magma_int_t ldvt, magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t* iwork,
    magma_int_t* info) {
    return call<void>(api::Svd<ComplexFloat>::gesdd,
        {__func__, "jobz m n A lda s U ldu VT ldvt work lwork rwork iwork info"}, jobz, m, n, A,
        lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, Info{info});
}

magma_int_t magma_zgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, double* s, magmaDoubleComplex* U, magma_int_t ldu, magmaDoubleComplex* VT,
    magma_int_t ldvt, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
    magma_int_t* iwork, magma_int_t* info) {
    return call<void>(api::Svd<ComplexDouble>::gesdd,
        {__func__, "jobz m n A lda s U ldu VT ldvt work lwork rwork iwork info"}, jobz, m, n, A,
        lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, Info{info});
}

magma_int_t magma_get_sgesvd_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kBidiagonalBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_dgesvd_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kBidiagonalBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_cgesvd_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kBidiagonalBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_zgesvd_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kBidiagonalBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_sgebrd_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kBidiagonalBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_dgebrd_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kBidiagonalBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_cgebrd_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kBidiagonalBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_zgebrd_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kBidiagonalBlock>, {__func__, "m n"}, m, n);
}
