// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/tensor.h"

#include "src/api/handlers/tensor.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

void magma_hgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaHalf alpha, const magmaHalf* dA, magma_int_t ldda, const magmaHalf* dB,
    magma_int_t lddb, magmaHalf beta, magmaHalf* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::hgemm,
        {__func__, "transA transB m n k alpha dA ldda dB lddb beta dC lddc queue"}, transA, transB,
        m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

magma_int_t gemmlib_gemm_ex(gemmlib_type_t input, gemmlib_type_t output, gemmlib_layout_t layoutA,
    gemmlib_layout_t layoutB, gemmlib_layout_t layoutC, magma_int_t m, magma_int_t n, magma_int_t k,
    double alpha, const void* dA, magma_int_t ldda, const void* dB, magma_int_t lddb, double beta,
    void* dC, magma_int_t lddc, magma_queue_t queue) {
    return call<void>(api::gemm_ex,
        {__func__, "input output layoutA layoutB layoutC m n k alpha dA ldda dB lddb beta dC lddc queue"},
        input, output, layoutA, layoutB, layoutC, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC,
        lddc, queue);
}

magma_int_t gemmlib_convert_int8_layout(gemmlib_layout_t layoutA, gemmlib_layout_t layoutB,
    magma_int_t m, magma_int_t n, const int8_t* dA, magma_int_t ldda, int8_t* dB, magma_int_t lddb,
    magma_queue_t queue) {
    return call<void>(api::convert_layout, {__func__, "layoutA layoutB m n dA ldda dB lddb queue"},
        layoutA, layoutB, m, n, dA, ldda, dB, lddb, queue);
}

magma_int_t gemmlib_queue_set_math(magma_queue_t queue, gemmlib_math_t math) {
    return call<void>(api::set_math, {__func__, "queue math"}, queue, math);
}

gemmlib_math_t gemmlib_queue_get_math(magma_queue_t queue) {
    return call<gemmlib_math_t>(api::get_math, {__func__, "queue"}, queue);
}

void gemmlib_queue_set_path_counters(magma_queue_t queue, size_t* counters) {
    call<void>(api::set_path_counters, {__func__, "queue counters"}, queue, counters);
}
