// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/runtime.h"

#include "src/api/handlers/runtime.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_init(void) {
    return call<void>(api::initialize, {__func__, ""});
}

magma_int_t magma_finalize(void) {
    return call<void>(api::finalize, {__func__, ""});
}

void magma_version(magma_int_t* major, magma_int_t* minor, magma_int_t* micro) {
    call<void>(api::version, {__func__, "major minor micro"}, major, minor, micro);
}

void magma_print_environment(void) {
    call<void>(api::print_environment, {__func__, ""});
}

const char* magma_strerror(magma_int_t error) {
    return call<const char*>(api::status_text, {__func__, "error"}, error);
}

void magma_xerbla(const char* name, magma_int_t info) {
    call<void>(api::xerbla, {__func__, "name info"}, name, info);
}

void gemmlib_set_error_handler(gemmlib_error_handler_t handler, void* context) {
    call<void>(api::set_error_handler, {__func__, "handler context"}, handler, context);
}

magma_int_t gemmlib_last_error(void) {
    return call<magma_int_t>(api::last_error, {__func__, ""});
}

const char* gemmlib_last_error_message(void) {
    return call<const char*>(api::last_error_message, {__func__, ""});
}

void gemmlib_set_trace_handler(gemmlib_trace_handler_t handler, void* context) {
    call<void>(api::set_trace_handler, {__func__, "handler context"}, handler, context);
}

size_t gemmlib_set_workspace_limit(size_t bytes) {
    return call<size_t>(api::set_workspace_limit, {__func__, "bytes"}, bytes);
}

magma_int_t magma_num_gpus(void) {
    return call<magma_int_t>(api::num_gpus, {__func__, ""});
}

void magma_getdevices(magma_device_t* devices, magma_int_t size, magma_int_t* num_dev) {
    call<void>(api::get_devices, {__func__, "devices size num_dev"}, devices, size, num_dev);
}

void magma_getdevice(magma_device_t* device) {
    call<void>(api::get_device, {__func__, "device"}, device);
}

void magma_setdevice(magma_device_t device) {
    call<void>(api::set_device, {__func__, "device"}, device);
}

magma_int_t magma_getdevice_arch(void) {
    return call<magma_int_t>(api::device_arch, {__func__, ""});
}

magma_int_t magma_getdevice_multiprocessor_count(void) {
    return call<magma_int_t>(api::multiprocessor_count, {__func__, ""});
}

const char* gemmlib_get_row(void) {
    return call<const char*>(api::row_name, {__func__, ""});
}

const char* gemmlib_get_runnable_row(magma_int_t index) {
    return call<const char*>(api::runnable_row, {__func__, "index"}, index);
}

const char* gemmlib_get_device_name(void) {
    return call<const char*>(api::device_name, {__func__, ""});
}

const char* gemmlib_get_tunable_name(magma_int_t index) {
    return call<const char*>(api::tunable_name, {__func__, "index"}, index);
}

double gemmlib_get_tunable(const char* name) {
    return call<double>(api::get_tunable, {__func__, "name"}, name);
}

magma_int_t gemmlib_set_tunable(const char* name, double value) {
    return call<void>(api::set_tunable, {__func__, "name value"}, name, value);
}

double magma_wtime(void) {
    return call<double>(api::wall_time, {__func__, ""});
}

double magma_sync_wtime(magma_queue_t queue) {
    return call<double>(api::sync_wall_time, {__func__, "queue"}, queue);
}

magma_trans_t magma_trans_const(char lapack_char) {
    return call<magma_trans_t>(api::trans_const, {__func__, "lapack_char"}, lapack_char);
}

magma_uplo_t magma_uplo_const(char lapack_char) {
    return call<magma_uplo_t>(api::uplo_const, {__func__, "lapack_char"}, lapack_char);
}

magma_diag_t magma_diag_const(char lapack_char) {
    return call<magma_diag_t>(api::diag_const, {__func__, "lapack_char"}, lapack_char);
}

magma_side_t magma_side_const(char lapack_char) {
    return call<magma_side_t>(api::side_const, {__func__, "lapack_char"}, lapack_char);
}

magma_norm_t magma_norm_const(char lapack_char) {
    return call<magma_norm_t>(api::norm_const, {__func__, "lapack_char"}, lapack_char);
}

magma_vec_t magma_vec_const(char lapack_char) {
    return call<magma_vec_t>(api::vec_const, {__func__, "lapack_char"}, lapack_char);
}

magma_range_t magma_range_const(char lapack_char) {
    return call<magma_range_t>(api::range_const, {__func__, "lapack_char"}, lapack_char);
}

magma_bool_t magma_bool_const(char lapack_char) {
    return call<magma_bool_t>(api::bool_const, {__func__, "lapack_char"}, lapack_char);
}

magma_order_t magma_order_const(char lapack_char) {
    return call<magma_order_t>(api::order_const, {__func__, "lapack_char"}, lapack_char);
}

magma_dist_t magma_dist_const(char lapack_char) {
    return call<magma_dist_t>(api::dist_const, {__func__, "lapack_char"}, lapack_char);
}

magma_sym_t magma_sym_const(char lapack_char) {
    return call<magma_sym_t>(api::sym_const, {__func__, "lapack_char"}, lapack_char);
}

magma_pack_t magma_pack_const(char lapack_char) {
    return call<magma_pack_t>(api::pack_const, {__func__, "lapack_char"}, lapack_char);
}

magma_vect_t magma_vect_const(char lapack_char) {
    return call<magma_vect_t>(api::vect_const, {__func__, "lapack_char"}, lapack_char);
}

magma_direct_t magma_direct_const(char lapack_char) {
    return call<magma_direct_t>(api::direct_const, {__func__, "lapack_char"}, lapack_char);
}

magma_storev_t magma_storev_const(char lapack_char) {
    return call<magma_storev_t>(api::storev_const, {__func__, "lapack_char"}, lapack_char);
}

void magma_sprint(magma_int_t m, magma_int_t n, const float* A, magma_int_t lda) {
    call<void>(api::print<float>, {__func__, "m n A lda"}, m, n, A, lda);
}

void magma_dprint(magma_int_t m, magma_int_t n, const double* A, magma_int_t lda) {
    call<void>(api::print<double>, {__func__, "m n A lda"}, m, n, A, lda);
}

void magma_cprint(magma_int_t m, magma_int_t n, const magmaFloatComplex* A, magma_int_t lda) {
    call<void>(api::print<ComplexFloat>, {__func__, "m n A lda"}, m, n, A, lda);
}

void magma_zprint(magma_int_t m, magma_int_t n, const magmaDoubleComplex* A, magma_int_t lda) {
    call<void>(api::print<ComplexDouble>, {__func__, "m n A lda"}, m, n, A, lda);
}

void magma_sprint_gpu(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::print_gpu<float>, {__func__, "m n dA ldda queue"}, m, n, dA, ldda, queue);
}

void magma_dprint_gpu(magma_int_t m, magma_int_t n, const double* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::print_gpu<double>, {__func__, "m n dA ldda queue"}, m, n, dA, ldda, queue);
}

void magma_cprint_gpu(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::print_gpu<ComplexFloat>, {__func__, "m n dA ldda queue"}, m, n, dA, ldda,
        queue);
}

void magma_zprint_gpu(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::print_gpu<ComplexDouble>, {__func__, "m n dA ldda queue"}, m, n, dA, ldda,
        queue);
}
