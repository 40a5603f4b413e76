// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/vbatched.h"

#include "src/api/handlers/vbatched.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

void magmablas_sgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, float alpha, const float* const* dA_array, magma_int_t* ldda,
    const float* const* dB_array, magma_int_t* lddb, float beta, float** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_checked<float>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_dgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, double alpha, const double* const* dA_array, magma_int_t* ldda,
    const double* const* dB_array, magma_int_t* lddb, double beta, double** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_checked<double>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_cgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, magmaFloatComplex alpha,
    const magmaFloatComplex* const* dA_array, magma_int_t* ldda,
    const magmaFloatComplex* const* dB_array, magma_int_t* lddb, magmaFloatComplex beta,
    magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_checked<ComplexFloat>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_zgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, magmaDoubleComplex alpha,
    const magmaDoubleComplex* const* dA_array, magma_int_t* ldda,
    const magmaDoubleComplex* const* dB_array, magma_int_t* lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_checked<ComplexDouble>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_sgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, float alpha, const float* const* dA_array, magma_int_t* ldda,
    const float* const* dB_array, magma_int_t* lddb, float beta, float** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_measured<float>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_dgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, double alpha, const double* const* dA_array, magma_int_t* ldda,
    const double* const* dB_array, magma_int_t* lddb, double beta, double** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_measured<double>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_cgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, magmaFloatComplex alpha,
    const magmaFloatComplex* const* dA_array, magma_int_t* ldda,
    const magmaFloatComplex* const* dB_array, magma_int_t* lddb, magmaFloatComplex beta,
    magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_measured<ComplexFloat>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_zgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, magmaDoubleComplex alpha,
    const magmaDoubleComplex* const* dA_array, magma_int_t* ldda,
    const magmaDoubleComplex* const* dB_array, magma_int_t* lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_measured<ComplexDouble>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_sgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, float alpha, const float* const* dA_array, magma_int_t* ldda,
    const float* const* dB_array, magma_int_t* lddb, float beta, float** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
    magma_int_t max_k, magma_queue_t queue) {
    call<void>(api::gemm_checked_with_largest<float>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount max_m max_n max_k queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, max_m, max_n, max_k, queue);
}

void magmablas_dgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, double alpha, const double* const* dA_array, magma_int_t* ldda,
    const double* const* dB_array, magma_int_t* lddb, double beta, double** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
    magma_int_t max_k, magma_queue_t queue) {
    call<void>(api::gemm_checked_with_largest<double>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount max_m max_n max_k queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, max_m, max_n, max_k, queue);
}

void magmablas_cgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, magmaFloatComplex alpha,
    const magmaFloatComplex* const* dA_array, magma_int_t* ldda,
    const magmaFloatComplex* const* dB_array, magma_int_t* lddb, magmaFloatComplex beta,
    magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
    call<void>(api::gemm_checked_with_largest<ComplexFloat>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount max_m max_n max_k queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, max_m, max_n, max_k, queue);
}

void magmablas_zgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, magmaDoubleComplex alpha,
    const magmaDoubleComplex* const* dA_array, magma_int_t* ldda,
    const magmaDoubleComplex* const* dB_array, magma_int_t* lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
    call<void>(api::gemm_checked_with_largest<ComplexDouble>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount max_m max_n max_k queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, max_m, max_n, max_k, queue);
}

void magmablas_sgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB,
    magma_int_t* m, magma_int_t* n, magma_int_t* k, float alpha, const float* const* dA_array,
    magma_int_t* ldda, const float* const* dB_array, magma_int_t* lddb, float beta,
    float** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
    call<void>(api::gemm_unchecked<float>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount max_m max_n max_k queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, max_m, max_n, max_k, queue);
}

void magmablas_dgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB,
    magma_int_t* m, magma_int_t* n, magma_int_t* k, double alpha, const double* const* dA_array,
    magma_int_t* ldda, const double* const* dB_array, magma_int_t* lddb, double beta,
    double** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
    call<void>(api::gemm_unchecked<double>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount max_m max_n max_k queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, max_m, max_n, max_k, queue);
}

void magmablas_cgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB,
    magma_int_t* m, magma_int_t* n, magma_int_t* k, magmaFloatComplex alpha,
    const magmaFloatComplex* const* dA_array, magma_int_t* ldda,
    const magmaFloatComplex* const* dB_array, magma_int_t* lddb, magmaFloatComplex beta,
    magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
    call<void>(api::gemm_unchecked<ComplexFloat>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount max_m max_n max_k queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, max_m, max_n, max_k, queue);
}

void magmablas_zgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB,
    magma_int_t* m, magma_int_t* n, magma_int_t* k, magmaDoubleComplex alpha,
    const magmaDoubleComplex* const* dA_array, magma_int_t* ldda,
    const magmaDoubleComplex* const* dB_array, magma_int_t* lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
    call<void>(api::gemm_unchecked<ComplexDouble>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount max_m max_n max_k queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, max_m, max_n, max_k, queue);
}

void magmablas_sgemv_vbatched(magma_trans_t trans, magma_int_t* m, magma_int_t* n, float alpha,
    float** dA_array, magma_int_t* ldda, float** dx_array, magma_int_t* incx, float beta,
    float** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemv_checked<float>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount,
        queue);
}

void magmablas_dgemv_vbatched(magma_trans_t trans, magma_int_t* m, magma_int_t* n, double alpha,
    double** dA_array, magma_int_t* ldda, double** dx_array, magma_int_t* incx, double beta,
    double** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemv_checked<double>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount,
        queue);
}

void magmablas_cgemv_vbatched(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t* ldda,
    magmaFloatComplex** dx_array, magma_int_t* incx, magmaFloatComplex beta,
    magmaFloatComplex** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemv_checked<ComplexFloat>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount,
        queue);
}

void magmablas_zgemv_vbatched(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t* ldda,
    magmaDoubleComplex** dx_array, magma_int_t* incx, magmaDoubleComplex beta,
    magmaDoubleComplex** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemv_checked<ComplexDouble>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount,
        queue);
}

void magmablas_sgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    float alpha, float** dA_array, magma_int_t* ldda, float** dx_array, magma_int_t* incx,
    float beta, float** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemv_measured<float>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount,
        queue);
}

void magmablas_dgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    double alpha, double** dA_array, magma_int_t* ldda, double** dx_array, magma_int_t* incx,
    double beta, double** dy_array, magma_int_t* incy, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::gemv_measured<double>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount,
        queue);
}

void magmablas_cgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t* ldda,
    magmaFloatComplex** dx_array, magma_int_t* incx, magmaFloatComplex beta,
    magmaFloatComplex** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemv_measured<ComplexFloat>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount,
        queue);
}

void magmablas_zgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t* ldda,
    magmaDoubleComplex** dx_array, magma_int_t* incx, magmaDoubleComplex beta,
    magmaDoubleComplex** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemv_measured<ComplexDouble>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount,
        queue);
}

void magmablas_sgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    float alpha, float** dA_array, magma_int_t* ldda, float** dx_array, magma_int_t* incx,
    float beta, float** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_queue_t queue) {
    call<void>(api::gemv_unchecked<float>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount max_m max_n queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount, max_m,
        max_n, queue);
}

void magmablas_dgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    double alpha, double** dA_array, magma_int_t* ldda, double** dx_array, magma_int_t* incx,
    double beta, double** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_queue_t queue) {
    call<void>(api::gemv_unchecked<double>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount max_m max_n queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount, max_m,
        max_n, queue);
}

void magmablas_cgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t* ldda,
    magmaFloatComplex** dx_array, magma_int_t* incx, magmaFloatComplex beta,
    magmaFloatComplex** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_queue_t queue) {
    call<void>(api::gemv_unchecked<ComplexFloat>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount max_m max_n queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount, max_m,
        max_n, queue);
}

void magmablas_zgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t* ldda,
    magmaDoubleComplex** dx_array, magma_int_t* incx, magmaDoubleComplex beta,
    magmaDoubleComplex** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_queue_t queue) {
    call<void>(api::gemv_unchecked<ComplexDouble>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount max_m max_n queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount, max_m,
        max_n, queue);
}

void magmablas_strsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, float alpha, float** dA_array,
    magma_int_t* ldda, float** dB_array, magma_int_t* lddb, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::triangular_checked<Triangular::solve, float>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_dtrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, double alpha, double** dA_array,
    magma_int_t* ldda, double** dB_array, magma_int_t* lddb, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::triangular_checked<Triangular::solve, double>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_ctrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t* ldda, magmaFloatComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::triangular_checked<Triangular::solve, ComplexFloat>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_ztrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magmaDoubleComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::triangular_checked<Triangular::solve, ComplexDouble>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_strsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, float alpha, float** dA_array,
    magma_int_t* ldda, float** dB_array, magma_int_t* lddb, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::trsm_measured<float>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_dtrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, double alpha, double** dA_array,
    magma_int_t* ldda, double** dB_array, magma_int_t* lddb, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::trsm_measured<double>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_ctrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t* ldda, magmaFloatComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::trsm_measured<ComplexFloat>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_ztrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magmaDoubleComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::trsm_measured<ComplexDouble>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_strsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t* m, magma_int_t* n,
    float alpha, float** dA_array, magma_int_t* ldda, float** dB_array, magma_int_t* lddb,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::triangular_unchecked<Triangular::solve, float>,
        {__func__, "side uplo trans diag max_m max_n m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, max_m, max_n, m, n, alpha, dA_array, ldda, dB_array, lddb,
        batchCount, queue);
}

void magmablas_dtrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t* m, magma_int_t* n,
    double alpha, double** dA_array, magma_int_t* ldda, double** dB_array, magma_int_t* lddb,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::triangular_unchecked<Triangular::solve, double>,
        {__func__, "side uplo trans diag max_m max_n m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, max_m, max_n, m, n, alpha, dA_array, ldda, dB_array, lddb,
        batchCount, queue);
}

void magmablas_ctrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t* m, magma_int_t* n,
    magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t* ldda,
    magmaFloatComplex** dB_array, magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::triangular_unchecked<Triangular::solve, ComplexFloat>,
        {__func__, "side uplo trans diag max_m max_n m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, max_m, max_n, m, n, alpha, dA_array, ldda, dB_array, lddb,
        batchCount, queue);
}

void magmablas_ztrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t* ldda,
    magmaDoubleComplex** dB_array, magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::triangular_unchecked<Triangular::solve, ComplexDouble>,
        {__func__, "side uplo trans diag max_m max_n m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, max_m, max_n, m, n, alpha, dA_array, ldda, dB_array, lddb,
        batchCount, queue);
}

void magmablas_strmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, float alpha, float** dA_array,
    magma_int_t* ldda, float** dB_array, magma_int_t* lddb, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::triangular_checked<Triangular::multiply, float>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_dtrmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, double alpha, double** dA_array,
    magma_int_t* ldda, double** dB_array, magma_int_t* lddb, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::triangular_checked<Triangular::multiply, double>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_ctrmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t* ldda, magmaFloatComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::triangular_checked<Triangular::multiply, ComplexFloat>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_ztrmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magmaDoubleComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::triangular_checked<Triangular::multiply, ComplexDouble>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_ssymm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t* m, magma_int_t* n,
    float alpha, float** dA_array, magma_int_t* ldda, float** dB_array, magma_int_t* lddb,
    float beta, float** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::hemm_checked<float>,
        {__func__, "side uplo m n alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_dsymm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t* m, magma_int_t* n,
    double alpha, double** dA_array, magma_int_t* ldda, double** dB_array, magma_int_t* lddb,
    double beta, double** dC_array, magma_int_t* lddc, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::hemm_checked<double>,
        {__func__, "side uplo m n alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_chemm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t* m, magma_int_t* n,
    magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t* ldda,
    magmaFloatComplex** dB_array, magma_int_t* lddb, magmaFloatComplex beta,
    magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::hemm_checked<ComplexFloat>,
        {__func__, "side uplo m n alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_zhemm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t* ldda,
    magmaDoubleComplex** dB_array, magma_int_t* lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::hemm_checked<ComplexDouble>,
        {__func__, "side uplo m n alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_ssyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, float alpha, const float* const* dA_array, magma_int_t* ldda, float beta,
    float** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::herk_checked<float>,
        {__func__, "uplo trans n k alpha dA_array ldda beta dC_array lddc batchCount queue"}, uplo,
        trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, queue);
}

void magmablas_dsyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, double alpha, const double* const* dA_array, magma_int_t* ldda, double beta,
    double** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::herk_checked<double>,
        {__func__, "uplo trans n k alpha dA_array ldda beta dC_array lddc batchCount queue"}, uplo,
        trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, queue);
}

void magmablas_cherk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, float alpha, const magmaFloatComplex* const* dA_array, magma_int_t* ldda,
    float beta, magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::herk_checked<ComplexFloat>,
        {__func__, "uplo trans n k alpha dA_array ldda beta dC_array lddc batchCount queue"}, uplo,
        trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, queue);
}

void magmablas_zherk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, double alpha, const magmaDoubleComplex* const* dA_array, magma_int_t* ldda,
    double beta, magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::herk_checked<ComplexDouble>,
        {__func__, "uplo trans n k alpha dA_array ldda beta dC_array lddc batchCount queue"}, uplo,
        trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, queue);
}

void magmablas_ssyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, float alpha, const float* const* dA_array, magma_int_t* ldda,
    const float* const* dB_array, magma_int_t* lddb, float beta, float** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::her2k_checked<float>,
        {__func__, "uplo trans n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_dsyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, double alpha, const double* const* dA_array, magma_int_t* ldda,
    const double* const* dB_array, magma_int_t* lddb, double beta, double** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::her2k_checked<double>,
        {__func__, "uplo trans n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_cher2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
    magma_int_t* ldda, const magmaFloatComplex* const* dB_array, magma_int_t* lddb, float beta,
    magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::her2k_checked<ComplexFloat>,
        {__func__, "uplo trans n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_zher2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
    magma_int_t* ldda, const magmaDoubleComplex* const* dB_array, magma_int_t* lddb, double beta,
    magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::her2k_checked<ComplexDouble>,
        {__func__, "uplo trans n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

magma_int_t magma_sgetrf_vbatched(magma_int_t* m, magma_int_t* n, float** dA_array,
    magma_int_t* ldda, magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::getrf_checked<float>,
        {__func__, "m n dA_array ldda dipiv_array info_array batchCount queue"}, m, n, dA_array,
        ldda, dipiv_array, info_array, batchCount, queue);
}

magma_int_t magma_dgetrf_vbatched(magma_int_t* m, magma_int_t* n, double** dA_array,
    magma_int_t* ldda, magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::getrf_checked<double>,
        {__func__, "m n dA_array ldda dipiv_array info_array batchCount queue"}, m, n, dA_array,
        ldda, dipiv_array, info_array, batchCount, queue);
}

magma_int_t magma_cgetrf_vbatched(magma_int_t* m, magma_int_t* n, magmaFloatComplex** dA_array,
    magma_int_t* ldda, magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::getrf_checked<ComplexFloat>,
        {__func__, "m n dA_array ldda dipiv_array info_array batchCount queue"}, m, n, dA_array,
        ldda, dipiv_array, info_array, batchCount, queue);
}

magma_int_t magma_zgetrf_vbatched(magma_int_t* m, magma_int_t* n, magmaDoubleComplex** dA_array,
    magma_int_t* ldda, magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::getrf_checked<ComplexDouble>,
        {__func__, "m n dA_array ldda dipiv_array info_array batchCount queue"}, m, n, dA_array,
        ldda, dipiv_array, info_array, batchCount, queue);
}

magma_int_t magma_sgetrf_vbatched_max_nocheck_work(magma_int_t* m, magma_int_t* n,
    magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn,
    float** dA_array, magma_int_t* ldda, magma_int_t** dipiv_array, magma_int_t* info_array,
    void* work, magma_int_t* lwork, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_unchecked<float>,
        {__func__, "m n max_m max_n max_minmn max_mxn dA_array ldda dipiv_array info_array work lwork batchCount queue"},
        m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, dipiv_array, info_array, work,
        lwork, batchCount, queue);
}

magma_int_t magma_dgetrf_vbatched_max_nocheck_work(magma_int_t* m, magma_int_t* n,
    magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn,
    double** dA_array, magma_int_t* ldda, magma_int_t** dipiv_array, magma_int_t* info_array,
    void* work, magma_int_t* lwork, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_unchecked<double>,
        {__func__, "m n max_m max_n max_minmn max_mxn dA_array ldda dipiv_array info_array work lwork batchCount queue"},
        m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, dipiv_array, info_array, work,
        lwork, batchCount, queue);
}

magma_int_t magma_cgetrf_vbatched_max_nocheck_work(magma_int_t* m, magma_int_t* n,
    magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn,
    magmaFloatComplex** dA_array, magma_int_t* ldda, magma_int_t** dipiv_array,
    magma_int_t* info_array, void* work, magma_int_t* lwork, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::getrf_unchecked<ComplexFloat>,
        {__func__, "m n max_m max_n max_minmn max_mxn dA_array ldda dipiv_array info_array work lwork batchCount queue"},
        m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, dipiv_array, info_array, work,
        lwork, batchCount, queue);
}

magma_int_t magma_zgetrf_vbatched_max_nocheck_work(magma_int_t* m, magma_int_t* n,
    magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magma_int_t** dipiv_array,
    magma_int_t* info_array, void* work, magma_int_t* lwork, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::getrf_unchecked<ComplexDouble>,
        {__func__, "m n max_m max_n max_minmn max_mxn dA_array ldda dipiv_array info_array work lwork batchCount queue"},
        m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, dipiv_array, info_array, work,
        lwork, batchCount, queue);
}

magma_int_t magma_spotrf_vbatched(magma_uplo_t uplo, magma_int_t* n, float** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrf_checked<float>,
        {__func__, "uplo n dA_array ldda info_array batchCount queue"}, uplo, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_dpotrf_vbatched(magma_uplo_t uplo, magma_int_t* n, double** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrf_checked<double>,
        {__func__, "uplo n dA_array ldda info_array batchCount queue"}, uplo, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_cpotrf_vbatched(magma_uplo_t uplo, magma_int_t* n, magmaFloatComplex** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrf_checked<ComplexFloat>,
        {__func__, "uplo n dA_array ldda info_array batchCount queue"}, uplo, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_zpotrf_vbatched(magma_uplo_t uplo, magma_int_t* n, magmaDoubleComplex** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrf_checked<ComplexDouble>,
        {__func__, "uplo n dA_array ldda info_array batchCount queue"}, uplo, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_sgetrf_nopiv_vbatched(magma_int_t* m, magma_int_t* n, float** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_nopiv_checked<float>,
        {__func__, "m n dA_array ldda info_array batchCount queue"}, m, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_dgetrf_nopiv_vbatched(magma_int_t* m, magma_int_t* n, double** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_nopiv_checked<double>,
        {__func__, "m n dA_array ldda info_array batchCount queue"}, m, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_cgetrf_nopiv_vbatched(magma_int_t* m, magma_int_t* n,
    magmaFloatComplex** dA_array, magma_int_t* ldda, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_nopiv_checked<ComplexFloat>,
        {__func__, "m n dA_array ldda info_array batchCount queue"}, m, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_zgetrf_nopiv_vbatched(magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_nopiv_checked<ComplexDouble>,
        {__func__, "m n dA_array ldda info_array batchCount queue"}, m, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_sgetrf_nopiv_expert_vbatched(magma_int_t* m, magma_int_t* n, float** dA_array,
    magma_int_t* ldda, float* dtol_array, float eps, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_nopiv_expert<float>,
        {__func__, "m n dA_array ldda dtol_array eps info_array batchCount queue"}, m, n, dA_array,
        ldda, dtol_array, eps, info_array, batchCount, queue);
}

magma_int_t magma_dgetrf_nopiv_expert_vbatched(magma_int_t* m, magma_int_t* n, double** dA_array,
    magma_int_t* ldda, double* dtol_array, double eps, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_nopiv_expert<double>,
        {__func__, "m n dA_array ldda dtol_array eps info_array batchCount queue"}, m, n, dA_array,
        ldda, dtol_array, eps, info_array, batchCount, queue);
}

magma_int_t magma_cgetrf_nopiv_expert_vbatched(magma_int_t* m, magma_int_t* n,
    magmaFloatComplex** dA_array, magma_int_t* ldda, float* dtol_array, float eps,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_nopiv_expert<ComplexFloat>,
        {__func__, "m n dA_array ldda dtol_array eps info_array batchCount queue"}, m, n, dA_array,
        ldda, dtol_array, eps, info_array, batchCount, queue);
}

magma_int_t magma_zgetrf_nopiv_expert_vbatched(magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, double* dtol_array, double eps,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_nopiv_expert<ComplexDouble>,
        {__func__, "m n dA_array ldda dtol_array eps info_array batchCount queue"}, m, n, dA_array,
        ldda, dtol_array, eps, info_array, batchCount, queue);
}
