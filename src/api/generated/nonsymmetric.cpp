// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/nonsymmetric.h"

#include "src/api/handlers/nonsymmetric.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_sgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, float* A,
    magma_int_t lda, float* wr, float* wi, float* VL, magma_int_t ldvl, float* VR, magma_int_t ldvr,
    float* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::real_geev<float>,
        {__func__, "jobvl jobvr n A lda wr wi VL ldvl VR ldvr work lwork info"}, jobvl, jobvr, n, A,
        lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, Info{info});
}

magma_int_t magma_dgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, double* A,
    magma_int_t lda, double* wr, double* wi, double* VL, magma_int_t ldvl, double* VR,
    magma_int_t ldvr, double* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::real_geev<double>,
        {__func__, "jobvl jobvr n A lda wr wi VL ldvl VR ldvr work lwork info"}, jobvl, jobvr, n, A,
        lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, Info{info});
}

magma_int_t magma_cgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* w, magmaFloatComplex* VL, magma_int_t ldvl,
    magmaFloatComplex* VR, magma_int_t ldvr, magmaFloatComplex* work, magma_int_t lwork,
    float* rwork, magma_int_t* info) {
    return call<void>(api::complex_geev<ComplexFloat>,
        {__func__, "jobvl jobvr n A lda w VL ldvl VR ldvr work lwork rwork info"}, jobvl, jobvr, n,
        A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, Info{info});
}

magma_int_t magma_zgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* w, magmaDoubleComplex* VL, magma_int_t ldvl,
    magmaDoubleComplex* VR, magma_int_t ldvr, magmaDoubleComplex* work, magma_int_t lwork,
    double* rwork, magma_int_t* info) {
    return call<void>(api::complex_geev<ComplexDouble>,
        {__func__, "jobvl jobvr n A lda w VL ldvl VR ldvr work lwork rwork info"}, jobvl, jobvr, n,
        A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, Info{info});
}

magma_int_t magma_sgehrd(magma_int_t n, magma_int_t ilo, magma_int_t ihi, float* A, magma_int_t lda,
    float* tau, float* work, magma_int_t lwork, float* dT, magma_int_t* info) {
    return call<void>(api::gehrd<float>, {__func__, "n ilo ihi A lda tau work lwork dT info"}, n,
        ilo, ihi, A, lda, tau, work, lwork, dT, Info{info});
}

magma_int_t magma_dgehrd(magma_int_t n, magma_int_t ilo, magma_int_t ihi, double* A,
    magma_int_t lda, double* tau, double* work, magma_int_t lwork, double* dT, magma_int_t* info) {
    return call<void>(api::gehrd<double>, {__func__, "n ilo ihi A lda tau work lwork dT info"}, n,
        ilo, ihi, A, lda, tau, work, lwork, dT, Info{info});
}

magma_int_t magma_cgehrd(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork,
    magmaFloatComplex* dT, magma_int_t* info) {
    return call<void>(api::gehrd<ComplexFloat>,
        {__func__, "n ilo ihi A lda tau work lwork dT info"}, n, ilo, ihi, A, lda, tau, work, lwork,
        dT, Info{info});
}

magma_int_t magma_zgehrd(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork,
    magmaDoubleComplex* dT, magma_int_t* info) {
    return call<void>(api::gehrd<ComplexDouble>,
        {__func__, "n ilo ihi A lda tau work lwork dT info"}, n, ilo, ihi, A, lda, tau, work, lwork,
        dT, Info{info});
}

magma_int_t magma_get_sgehrd_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<kHessenbergBlock>, {__func__, "n"}, n);
}

magma_int_t magma_get_dgehrd_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<kHessenbergBlock>, {__func__, "n"}, n);
}

magma_int_t magma_get_cgehrd_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<kHessenbergBlock>, {__func__, "n"}, n);
}

magma_int_t magma_get_zgehrd_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<kHessenbergBlock>, {__func__, "n"}, n);
}
