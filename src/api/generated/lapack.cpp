// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/lapack.h"

#include "src/api/lapack.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_sgetrf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, magma_int_t* ipiv,
    magma_int_t* info) {
    return call(api::getrf<Memory::host, float>, {__func__, "m n A lda ipiv info"}, m, n, A, lda,
        ipiv, Info{info});
}

magma_int_t magma_dgetrf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call(api::getrf<Memory::host, double>, {__func__, "m n A lda ipiv info"}, m, n, A, lda,
        ipiv, Info{info});
}

magma_int_t magma_cgetrf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call(api::getrf<Memory::host, ComplexFloat>, {__func__, "m n A lda ipiv info"}, m, n, A,
        lda, ipiv, Info{info});
}

magma_int_t magma_zgetrf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call(api::getrf<Memory::host, ComplexDouble>, {__func__, "m n A lda ipiv info"}, m, n, A,
        lda, ipiv, Info{info});
}

magma_int_t magma_sgetrf_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call(api::getrf<Memory::device, float>, {__func__, "m n dA ldda ipiv info"}, m, n, dA,
        ldda, ipiv, Info{info});
}

magma_int_t magma_dgetrf_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call(api::getrf<Memory::device, double>, {__func__, "m n dA ldda ipiv info"}, m, n, dA,
        ldda, ipiv, Info{info});
}

magma_int_t magma_cgetrf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call(api::getrf<Memory::device, ComplexFloat>, {__func__, "m n dA ldda ipiv info"}, m, n,
        dA, ldda, ipiv, Info{info});
}

magma_int_t magma_zgetrf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call(api::getrf<Memory::device, ComplexDouble>, {__func__, "m n dA ldda ipiv info"}, m,
        n, dA, ldda, ipiv, Info{info});
}

magma_int_t magma_sgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, magma_int_t* ipiv, float* dB, magma_int_t lddb, magma_int_t* info) {
    return call(api::getrs<float>, {__func__, "trans n nrhs dA ldda ipiv dB lddb info"}, trans, n,
        nrhs, dA, ldda, ipiv, dB, lddb, Info{info});
}

magma_int_t magma_dgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, magma_int_t* ipiv, double* dB, magma_int_t lddb, magma_int_t* info) {
    return call(api::getrs<double>, {__func__, "trans n nrhs dA ldda ipiv dB lddb info"}, trans, n,
        nrhs, dA, ldda, ipiv, dB, lddb, Info{info});
}

magma_int_t magma_cgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t* info) {
    return call(api::getrs<ComplexFloat>, {__func__, "trans n nrhs dA ldda ipiv dB lddb info"},
        trans, n, nrhs, dA, ldda, ipiv, dB, lddb, Info{info});
}

magma_int_t magma_zgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t* info) {
    return call(api::getrs<ComplexDouble>, {__func__, "trans n nrhs dA ldda ipiv dB lddb info"},
        trans, n, nrhs, dA, ldda, ipiv, dB, lddb, Info{info});
}

magma_int_t magma_sgesv(magma_int_t n, magma_int_t nrhs, float* A, magma_int_t lda,
    magma_int_t* ipiv, float* B, magma_int_t ldb, magma_int_t* info) {
    return call(api::gesv<Memory::host, float>, {__func__, "n nrhs A lda ipiv B ldb info"}, n, nrhs,
        A, lda, ipiv, B, ldb, Info{info});
}

magma_int_t magma_dgesv(magma_int_t n, magma_int_t nrhs, double* A, magma_int_t lda,
    magma_int_t* ipiv, double* B, magma_int_t ldb, magma_int_t* info) {
    return call(api::gesv<Memory::host, double>, {__func__, "n nrhs A lda ipiv B ldb info"}, n,
        nrhs, A, lda, ipiv, B, ldb, Info{info});
}

magma_int_t magma_cgesv(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info) {
    return call(api::gesv<Memory::host, ComplexFloat>, {__func__, "n nrhs A lda ipiv B ldb info"},
        n, nrhs, A, lda, ipiv, B, ldb, Info{info});
}

magma_int_t magma_zgesv(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info) {
    return call(api::gesv<Memory::host, ComplexDouble>, {__func__, "n nrhs A lda ipiv B ldb info"},
        n, nrhs, A, lda, ipiv, B, ldb, Info{info});
}

magma_int_t magma_sgesv_gpu(magma_int_t n, magma_int_t nrhs, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, float* dB, magma_int_t lddb, magma_int_t* info) {
    return call(api::gesv<Memory::device, float>, {__func__, "n nrhs dA ldda ipiv dB lddb info"}, n,
        nrhs, dA, ldda, ipiv, dB, lddb, Info{info});
}

magma_int_t magma_dgesv_gpu(magma_int_t n, magma_int_t nrhs, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, double* dB, magma_int_t lddb, magma_int_t* info) {
    return call(api::gesv<Memory::device, double>, {__func__, "n nrhs dA ldda ipiv dB lddb info"},
        n, nrhs, dA, ldda, ipiv, dB, lddb, Info{info});
}

magma_int_t magma_cgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call(api::gesv<Memory::device, ComplexFloat>,
        {__func__, "n nrhs dA ldda ipiv dB lddb info"}, n, nrhs, dA, ldda, ipiv, dB, lddb,
        Info{info});
}

magma_int_t magma_zgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call(api::gesv<Memory::device, ComplexDouble>,
        {__func__, "n nrhs dA ldda ipiv dB lddb info"}, n, nrhs, dA, ldda, ipiv, dB, lddb,
        Info{info});
}

magma_int_t magma_get_sgetrf_nb(magma_int_t m, magma_int_t n) {
    return call(api::public_getrf_block, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_dgetrf_nb(magma_int_t m, magma_int_t n) {
    return call(api::public_getrf_block, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_cgetrf_nb(magma_int_t m, magma_int_t n) {
    return call(api::public_getrf_block, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_zgetrf_nb(magma_int_t m, magma_int_t n) {
    return call(api::public_getrf_block, {__func__, "m n"}, m, n);
}
