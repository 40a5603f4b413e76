// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/helpers.h"

#include "src/api/handlers/helpers.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

const char* lapack_bool_const(magma_bool_t magma_const) {
    return call<const char*>(api::word_of<magma_bool_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_order_const(magma_order_t magma_const) {
    return call<const char*>(api::word_of<magma_order_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_trans_const(magma_trans_t magma_const) {
    return call<const char*>(api::word_of<magma_trans_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_uplo_const(magma_uplo_t magma_const) {
    return call<const char*>(api::word_of<magma_uplo_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_diag_const(magma_diag_t magma_const) {
    return call<const char*>(api::word_of<magma_diag_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_side_const(magma_side_t magma_const) {
    return call<const char*>(api::word_of<magma_side_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_norm_const(magma_norm_t magma_const) {
    return call<const char*>(api::word_of<magma_norm_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_dist_const(magma_dist_t magma_const) {
    return call<const char*>(api::word_of<magma_dist_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_sym_const(magma_sym_t magma_const) {
    return call<const char*>(api::word_of<magma_sym_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_pack_const(magma_pack_t magma_const) {
    return call<const char*>(api::word_of<magma_pack_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_vec_const(magma_vec_t magma_const) {
    return call<const char*>(api::word_of<magma_vec_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_range_const(magma_range_t magma_const) {
    return call<const char*>(api::word_of<magma_range_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_vect_const(magma_vect_t magma_const) {
    return call<const char*>(api::word_of<magma_vect_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_direct_const(magma_direct_t magma_const) {
    return call<const char*>(api::word_of<magma_direct_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_storev_const(magma_storev_t magma_const) {
    return call<const char*>(api::word_of<magma_storev_t>, {__func__, "magma_const"}, magma_const);
}

const char* lapack_const_str(int magma_const) {
    return call<const char*>(api::word_of<int>, {__func__, "magma_const"}, magma_const);
}

float magma_smake_lwork(magma_int_t lwork) {
    return call<float>(api::make_lwork<float>, {__func__, "lwork"}, lwork);
}

double magma_dmake_lwork(magma_int_t lwork) {
    return call<double>(api::make_lwork<double>, {__func__, "lwork"}, lwork);
}

magmaFloatComplex magma_cmake_lwork(magma_int_t lwork) {
    return c_cast<magmaFloatComplex>(call<ComplexFloat>(api::make_lwork<ComplexFloat>,
        {__func__, "lwork"}, lwork));
}

magmaDoubleComplex magma_zmake_lwork(magma_int_t lwork) {
    return c_cast<magmaDoubleComplex>(call<ComplexDouble>(api::make_lwork<ComplexDouble>,
        {__func__, "lwork"}, lwork));
}

int magma_s_isnan(float x) {
    return call<int>(api::has_nan<float>, {__func__, "x"}, x);
}

int magma_d_isnan(double x) {
    return call<int>(api::has_nan<double>, {__func__, "x"}, x);
}

int magma_c_isnan(magmaFloatComplex x) {
    return call<int>(api::has_nan<ComplexFloat>, {__func__, "x"}, x);
}

int magma_z_isnan(magmaDoubleComplex x) {
    return call<int>(api::has_nan<ComplexDouble>, {__func__, "x"}, x);
}

int magma_s_isinf(float x) {
    return call<int>(api::has_inf<float>, {__func__, "x"}, x);
}

int magma_d_isinf(double x) {
    return call<int>(api::has_inf<double>, {__func__, "x"}, x);
}

int magma_c_isinf(magmaFloatComplex x) {
    return call<int>(api::has_inf<ComplexFloat>, {__func__, "x"}, x);
}

int magma_z_isinf(magmaDoubleComplex x) {
    return call<int>(api::has_inf<ComplexDouble>, {__func__, "x"}, x);
}

int magma_s_isnan_inf(float x) {
    return call<int>(api::has_nan_or_inf<float>, {__func__, "x"}, x);
}

int magma_d_isnan_inf(double x) {
    return call<int>(api::has_nan_or_inf<double>, {__func__, "x"}, x);
}

int magma_c_isnan_inf(magmaFloatComplex x) {
    return call<int>(api::has_nan_or_inf<ComplexFloat>, {__func__, "x"}, x);
}

int magma_z_isnan_inf(magmaDoubleComplex x) {
    return call<int>(api::has_nan_or_inf<ComplexDouble>, {__func__, "x"}, x);
}

magma_int_t magma_get_parallel_numthreads(void) {
    return call<magma_int_t>(api::parallel_threads, {__func__, ""});
}

magma_int_t magma_get_omp_numthreads(void) {
    return call<magma_int_t>(api::openmp_threads, {__func__, ""});
}

magma_int_t magma_get_lapack_numthreads(void) {
    return call<magma_int_t>(api::lapack_threads, {__func__, ""});
}

void magma_set_omp_numthreads(magma_int_t threads) {
    call<void>(api::set_openmp_threads, {__func__, "threads"}, threads);
}

void magma_set_lapack_numthreads(magma_int_t threads) {
    call<void>(api::set_lapack_threads, {__func__, "threads"}, threads);
}
