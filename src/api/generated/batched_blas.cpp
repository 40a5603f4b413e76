// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/batched_blas.h"

#include "src/api/handlers/batched_blas.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

void magma_sset_pointer(float** output_array, float* input, magma_int_t lda, magma_int_t row,
    magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::set_pointer<float>,
        {__func__, "output_array input lda row column batch_offset batchCount queue"}, output_array,
        input, lda, row, column, batch_offset, batchCount, queue);
}

void magma_dset_pointer(double** output_array, double* input, magma_int_t lda, magma_int_t row,
    magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::set_pointer<double>,
        {__func__, "output_array input lda row column batch_offset batchCount queue"}, output_array,
        input, lda, row, column, batch_offset, batchCount, queue);
}

void magma_cset_pointer(magmaFloatComplex** output_array, magmaFloatComplex* input, magma_int_t lda,
    magma_int_t row, magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::set_pointer<ComplexFloat>,
        {__func__, "output_array input lda row column batch_offset batchCount queue"}, output_array,
        input, lda, row, column, batch_offset, batchCount, queue);
}

void magma_zset_pointer(magmaDoubleComplex** output_array, magmaDoubleComplex* input,
    magma_int_t lda, magma_int_t row, magma_int_t column, magma_int_t batch_offset,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::set_pointer<ComplexDouble>,
        {__func__, "output_array input lda row column batch_offset batchCount queue"}, output_array,
        input, lda, row, column, batch_offset, batchCount, queue);
}

void magma_iset_pointer(magma_int_t** output_array, magma_int_t* input, magma_int_t lda,
    magma_int_t row, magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::set_pointer<magma_int_t>,
        {__func__, "output_array input lda row column batch_offset batchCount queue"}, output_array,
        input, lda, row, column, batch_offset, batchCount, queue);
}

void magma_sdisplace_pointers(float** output_array, float** input_array, magma_int_t lda,
    magma_int_t row, magma_int_t column, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::displace_pointers<float>,
        {__func__, "output_array input_array lda row column batchCount queue"}, output_array,
        input_array, lda, row, column, batchCount, queue);
}

void magma_ddisplace_pointers(double** output_array, double** input_array, magma_int_t lda,
    magma_int_t row, magma_int_t column, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::displace_pointers<double>,
        {__func__, "output_array input_array lda row column batchCount queue"}, output_array,
        input_array, lda, row, column, batchCount, queue);
}

void magma_cdisplace_pointers(magmaFloatComplex** output_array, magmaFloatComplex** input_array,
    magma_int_t lda, magma_int_t row, magma_int_t column, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::displace_pointers<ComplexFloat>,
        {__func__, "output_array input_array lda row column batchCount queue"}, output_array,
        input_array, lda, row, column, batchCount, queue);
}

void magma_zdisplace_pointers(magmaDoubleComplex** output_array, magmaDoubleComplex** input_array,
    magma_int_t lda, magma_int_t row, magma_int_t column, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::displace_pointers<ComplexDouble>,
        {__func__, "output_array input_array lda row column batchCount queue"}, output_array,
        input_array, lda, row, column, batchCount, queue);
}

void magma_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, float alpha, const float* const* dA_array, magma_int_t ldda,
    const float* const* dB_array, magma_int_t lddb, float beta, float** dC_array, magma_int_t lddc,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_batched<float>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magma_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, double alpha, const double* const* dA_array, magma_int_t ldda,
    const double* const* dB_array, magma_int_t lddb, double beta, double** dC_array,
    magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_batched<double>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magma_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
    magma_int_t ldda, const magmaFloatComplex* const* dB_array, magma_int_t lddb,
    magmaFloatComplex beta, magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::gemm_batched<ComplexFloat>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magma_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
    magma_int_t ldda, const magmaDoubleComplex* const* dB_array, magma_int_t lddb,
    magmaDoubleComplex beta, magmaDoubleComplex** dC_array, magma_int_t lddc,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_batched<ComplexDouble>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, float alpha, const float* const* dA_array, magma_int_t ldda,
    const float* const* dB_array, magma_int_t lddb, float beta, float** dC_array, magma_int_t lddc,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_batched<float>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, double alpha, const double* const* dA_array, magma_int_t ldda,
    const double* const* dB_array, magma_int_t lddb, double beta, double** dC_array,
    magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_batched<double>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
    magma_int_t ldda, const magmaFloatComplex* const* dB_array, magma_int_t lddb,
    magmaFloatComplex beta, magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::gemm_batched<ComplexFloat>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
    const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
    const magmaDoubleComplex* const* dB_array, magma_int_t lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_batched<ComplexDouble>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_sgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, float alpha, const float* dA, magma_int_t ldda,
    magma_int_t strideA, const float* dB, magma_int_t lddb, magma_int_t strideB, float beta,
    float* dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_strided<float>,
        {__func__, "transA transB m n k alpha dA ldda strideA dB lddb strideB beta dC lddc strideC batchCount queue"},
        transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, lddb, strideB, beta, dC, lddc,
        strideC, batchCount, queue);
}

void magmablas_dgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, double alpha, const double* dA, magma_int_t ldda,
    magma_int_t strideA, const double* dB, magma_int_t lddb, magma_int_t strideB, double beta,
    double* dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::gemm_strided<double>,
        {__func__, "transA transB m n k alpha dA ldda strideA dB lddb strideB beta dC lddc strideC batchCount queue"},
        transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, lddb, strideB, beta, dC, lddc,
        strideC, batchCount, queue);
}

void magmablas_cgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, const magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t strideB, magmaFloatComplex beta, magmaFloatComplex* dC, magma_int_t lddc,
    magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_strided<ComplexFloat>,
        {__func__, "transA transB m n k alpha dA ldda strideA dB lddb strideB beta dC lddc strideC batchCount queue"},
        transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, lddb, strideB, beta, dC, lddc,
        strideC, batchCount, queue);
}

void magmablas_zgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, const magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t strideB, magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc,
    magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemm_strided<ComplexDouble>,
        {__func__, "transA transB m n k alpha dA ldda strideA dB lddb strideB beta dC lddc strideC batchCount queue"},
        transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, lddb, strideB, beta, dC, lddc,
        strideC, batchCount, queue);
}

magma_int_t magmablas_hgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaHalf alpha, const magmaHalf* const* dA_array,
    magma_int_t ldda, const magmaHalf* const* dB_array, magma_int_t lddb, magmaHalf beta,
    magmaHalf** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gemm_batched<Half>,
        {__func__, "transA transB m n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
        batchCount, queue);
}

void magmablas_sgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
    const float* const* dA_array, magma_int_t ldda, const float* const* dx_array, magma_int_t incx,
    float beta, float** dy_array, magma_int_t incy, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemv_batched<float>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount,
        queue);
}

void magmablas_dgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
    const double* const* dA_array, magma_int_t ldda, const double* const* dx_array,
    magma_int_t incx, double beta, double** dy_array, magma_int_t incy, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::gemv_batched<double>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount,
        queue);
}

void magmablas_cgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array, magma_int_t ldda,
    const magmaFloatComplex* const* dx_array, magma_int_t incx, magmaFloatComplex beta,
    magmaFloatComplex** dy_array, magma_int_t incy, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemv_batched<ComplexFloat>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount,
        queue);
}

void magmablas_zgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
    const magmaDoubleComplex* const* dx_array, magma_int_t incx, magmaDoubleComplex beta,
    magmaDoubleComplex** dy_array, magma_int_t incy, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemv_batched<ComplexDouble>,
        {__func__, "trans m n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount,
        queue);
}

void magmablas_sgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
    const float* dA, magma_int_t ldda, magma_int_t strideA, const float* dx, magma_int_t incx,
    magma_int_t stridex, float beta, float* dy, magma_int_t incy, magma_int_t stridey,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemv_strided<float>,
        {__func__, "trans m n alpha dA ldda strideA dx incx stridex beta dy incy stridey batchCount queue"},
        trans, m, n, alpha, dA, ldda, strideA, dx, incx, stridex, beta, dy, incy, stridey,
        batchCount, queue);
}

void magmablas_dgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    double alpha, const double* dA, magma_int_t ldda, magma_int_t strideA, const double* dx,
    magma_int_t incx, magma_int_t stridex, double beta, double* dy, magma_int_t incy,
    magma_int_t stridey, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::gemv_strided<double>,
        {__func__, "trans m n alpha dA ldda strideA dx incx stridex beta dy incy stridey batchCount queue"},
        trans, m, n, alpha, dA, ldda, strideA, dx, incx, stridex, beta, dy, incy, stridey,
        batchCount, queue);
}

void magmablas_cgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA,
    const magmaFloatComplex* dx, magma_int_t incx, magma_int_t stridex, magmaFloatComplex beta,
    magmaFloatComplex* dy, magma_int_t incy, magma_int_t stridey, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::gemv_strided<ComplexFloat>,
        {__func__, "trans m n alpha dA ldda strideA dx incx stridex beta dy incy stridey batchCount queue"},
        trans, m, n, alpha, dA, ldda, strideA, dx, incx, stridex, beta, dy, incy, stridey,
        batchCount, queue);
}

void magmablas_zgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA,
    const magmaDoubleComplex* dx, magma_int_t incx, magma_int_t stridex, magmaDoubleComplex beta,
    magmaDoubleComplex* dy, magma_int_t incy, magma_int_t stridey, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::gemv_strided<ComplexDouble>,
        {__func__, "trans m n alpha dA ldda strideA dx incx stridex beta dy incy stridey batchCount queue"},
        trans, m, n, alpha, dA, ldda, strideA, dx, incx, stridex, beta, dy, incy, stridey,
        batchCount, queue);
}

void magmablas_strsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha, float** dA_array,
    magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::triangular_batched<Triangular::solve, float>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_dtrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha, double** dA_array,
    magma_int_t ldda, double** dB_array, magma_int_t lddb, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::triangular_batched<Triangular::solve, double>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_ctrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::triangular_batched<Triangular::solve, ComplexFloat>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_ztrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::triangular_batched<Triangular::solve, ComplexDouble>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_strmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha, float** dA_array,
    magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::triangular_batched<Triangular::multiply, float>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_dtrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha, double** dA_array,
    magma_int_t ldda, double** dB_array, magma_int_t lddb, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::triangular_batched<Triangular::multiply, double>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_ctrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::triangular_batched<Triangular::multiply, ComplexFloat>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_ztrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::triangular_batched<Triangular::multiply, ComplexDouble>,
        {__func__, "side uplo trans diag m n alpha dA_array ldda dB_array lddb batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

magma_int_t gemmlib_strsm_batched_strided(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha, const float* dA, magma_int_t ldda,
    magma_int_t strideA, float* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::trsm_strided<float>,
        {__func__, "side uplo trans diag m n alpha dA ldda strideA dB lddb strideB batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA, ldda, strideA, dB, lddb, strideB, batchCount,
        queue);
}

magma_int_t gemmlib_dtrsm_batched_strided(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha, const double* dA,
    magma_int_t ldda, magma_int_t strideA, double* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::trsm_strided<double>,
        {__func__, "side uplo trans diag m n alpha dA ldda strideA dB lddb strideB batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA, ldda, strideA, dB, lddb, strideB, batchCount,
        queue);
}

magma_int_t gemmlib_ctrsm_batched_strided(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::trsm_strided<ComplexFloat>,
        {__func__, "side uplo trans diag m n alpha dA ldda strideA dB lddb strideB batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA, ldda, strideA, dB, lddb, strideB, batchCount,
        queue);
}

magma_int_t gemmlib_ztrsm_batched_strided(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::trsm_strided<ComplexDouble>,
        {__func__, "side uplo trans diag m n alpha dA ldda strideA dB lddb strideB batchCount queue"},
        side, uplo, trans, diag, m, n, alpha, dA, ldda, strideA, dB, lddb, strideB, batchCount,
        queue);
}

void magmablas_ssyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, const float* const* dA_array, magma_int_t ldda, float beta, float** dC_array,
    magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::syrk_batched<Op::transpose, float>,
        {__func__, "uplo trans n k alpha dA_array ldda beta dC_array lddc batchCount queue"}, uplo,
        trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, queue);
}

void magmablas_dsyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, const double* const* dA_array, magma_int_t ldda, double beta, double** dC_array,
    magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::syrk_batched<Op::transpose, double>,
        {__func__, "uplo trans n k alpha dA_array ldda beta dC_array lddc batchCount queue"}, uplo,
        trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, queue);
}

void magmablas_csyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array, magma_int_t ldda,
    magmaFloatComplex beta, magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::syrk_batched<Op::transpose, ComplexFloat>,
        {__func__, "uplo trans n k alpha dA_array ldda beta dC_array lddc batchCount queue"}, uplo,
        trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, queue);
}

void magmablas_zsyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
    magmaDoubleComplex beta, magmaDoubleComplex** dC_array, magma_int_t lddc,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::syrk_batched<Op::transpose, ComplexDouble>,
        {__func__, "uplo trans n k alpha dA_array ldda beta dC_array lddc batchCount queue"}, uplo,
        trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, queue);
}

void magmablas_cherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, const magmaFloatComplex* const* dA_array, magma_int_t ldda, float beta,
    magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::syrk_batched<Op::adjoint, ComplexFloat>,
        {__func__, "uplo trans n k alpha dA_array ldda beta dC_array lddc batchCount queue"}, uplo,
        trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, queue);
}

void magmablas_zherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, const magmaDoubleComplex* const* dA_array, magma_int_t ldda, double beta,
    magmaDoubleComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::syrk_batched<Op::adjoint, ComplexDouble>,
        {__func__, "uplo trans n k alpha dA_array ldda beta dC_array lddc batchCount queue"}, uplo,
        trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, queue);
}

void magmablas_slacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    const float* const* dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::lacpy_batched<float>,
        {__func__, "uplo m n dA_array ldda dB_array lddb batchCount queue"}, uplo, m, n, dA_array,
        ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_dlacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    const double* const* dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::lacpy_batched<double>,
        {__func__, "uplo m n dA_array ldda dB_array lddb batchCount queue"}, uplo, m, n, dA_array,
        ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_clacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    const magmaFloatComplex* const* dA_array, magma_int_t ldda, magmaFloatComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::lacpy_batched<ComplexFloat>,
        {__func__, "uplo m n dA_array ldda dB_array lddb batchCount queue"}, uplo, m, n, dA_array,
        ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_zlacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* const* dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::lacpy_batched<ComplexDouble>,
        {__func__, "uplo m n dA_array ldda dB_array lddb batchCount queue"}, uplo, m, n, dA_array,
        ldda, dB_array, lddb, batchCount, queue);
}

magma_int_t gemmlib_slacpy_batched_strided(magma_uplo_t uplo, magma_trans_t trans, magma_int_t m,
    magma_int_t n, const float* dA, magma_int_t ldda, magma_int_t strideA, float* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::lacpy_strided<float>,
        {__func__, "uplo trans m n dA ldda strideA dB lddb strideB batchCount queue"}, uplo, trans,
        m, n, dA, ldda, strideA, dB, lddb, strideB, batchCount, queue);
}

magma_int_t gemmlib_dlacpy_batched_strided(magma_uplo_t uplo, magma_trans_t trans, magma_int_t m,
    magma_int_t n, const double* dA, magma_int_t ldda, magma_int_t strideA, double* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::lacpy_strided<double>,
        {__func__, "uplo trans m n dA ldda strideA dB lddb strideB batchCount queue"}, uplo, trans,
        m, n, dA, ldda, strideA, dB, lddb, strideB, batchCount, queue);
}

magma_int_t gemmlib_clacpy_batched_strided(magma_uplo_t uplo, magma_trans_t trans, magma_int_t m,
    magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::lacpy_strided<ComplexFloat>,
        {__func__, "uplo trans m n dA ldda strideA dB lddb strideB batchCount queue"}, uplo, trans,
        m, n, dA, ldda, strideA, dB, lddb, strideB, batchCount, queue);
}

magma_int_t gemmlib_zlacpy_batched_strided(magma_uplo_t uplo, magma_trans_t trans, magma_int_t m,
    magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::lacpy_strided<ComplexDouble>,
        {__func__, "uplo trans m n dA ldda strideA dB lddb strideB batchCount queue"}, uplo, trans,
        m, n, dA, ldda, strideA, dB, lddb, strideB, batchCount, queue);
}

void magmablas_slaset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag,
    float diag, float** dA_array, magma_int_t ldda, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::laset_batched<float>,
        {__func__, "uplo m n offdiag diag dA_array ldda batchCount queue"}, uplo, m, n, offdiag,
        diag, dA_array, ldda, batchCount, queue);
}

void magmablas_dlaset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag,
    double diag, double** dA_array, magma_int_t ldda, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::laset_batched<double>,
        {__func__, "uplo m n offdiag diag dA_array ldda batchCount queue"}, uplo, m, n, offdiag,
        diag, dA_array, ldda, batchCount, queue);
}

void magmablas_claset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex offdiag, magmaFloatComplex diag, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::laset_batched<ComplexFloat>,
        {__func__, "uplo m n offdiag diag dA_array ldda batchCount queue"}, uplo, m, n, offdiag,
        diag, dA_array, ldda, batchCount, queue);
}

void magmablas_zlaset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex offdiag, magmaDoubleComplex diag, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::laset_batched<ComplexDouble>,
        {__func__, "uplo m n offdiag diag dA_array ldda batchCount queue"}, uplo, m, n, offdiag,
        diag, dA_array, ldda, batchCount, queue);
}

magma_int_t gemmlib_slaset_batched_strided(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    float offdiag, float diag, float* dA, magma_int_t ldda, magma_int_t strideA,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::laset_strided<float>,
        {__func__, "uplo m n offdiag diag dA ldda strideA batchCount queue"}, uplo, m, n, offdiag,
        diag, dA, ldda, strideA, batchCount, queue);
}

magma_int_t gemmlib_dlaset_batched_strided(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    double offdiag, double diag, double* dA, magma_int_t ldda, magma_int_t strideA,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::laset_strided<double>,
        {__func__, "uplo m n offdiag diag dA ldda strideA batchCount queue"}, uplo, m, n, offdiag,
        diag, dA, ldda, strideA, batchCount, queue);
}

magma_int_t gemmlib_claset_batched_strided(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex offdiag, magmaFloatComplex diag, magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t strideA, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::laset_strided<ComplexFloat>,
        {__func__, "uplo m n offdiag diag dA ldda strideA batchCount queue"}, uplo, m, n, offdiag,
        diag, dA, ldda, strideA, batchCount, queue);
}

magma_int_t gemmlib_zlaset_batched_strided(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex offdiag, magmaDoubleComplex diag, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t strideA, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::laset_strided<ComplexDouble>,
        {__func__, "uplo m n offdiag diag dA ldda strideA batchCount queue"}, uplo, m, n, offdiag,
        diag, dA, ldda, strideA, batchCount, queue);
}

void magmablas_stranspose_batched(magma_int_t m, magma_int_t n, float** dA_array, magma_int_t ldda,
    float** dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::transpose_batched<float>,
        {__func__, "m n dA_array ldda dAT_array lddat batchCount queue"}, m, n, dA_array, ldda,
        dAT_array, lddat, batchCount, queue);
}

void magmablas_dtranspose_batched(magma_int_t m, magma_int_t n, double** dA_array, magma_int_t ldda,
    double** dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::transpose_batched<double>,
        {__func__, "m n dA_array ldda dAT_array lddat batchCount queue"}, m, n, dA_array, ldda,
        dAT_array, lddat, batchCount, queue);
}

void magmablas_ctranspose_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magmaFloatComplex** dAT_array, magma_int_t lddat, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::transpose_batched<ComplexFloat>,
        {__func__, "m n dA_array ldda dAT_array lddat batchCount queue"}, m, n, dA_array, ldda,
        dAT_array, lddat, batchCount, queue);
}

void magmablas_ztranspose_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magmaDoubleComplex** dAT_array, magma_int_t lddat, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::transpose_batched<ComplexDouble>,
        {__func__, "m n dA_array ldda dAT_array lddat batchCount queue"}, m, n, dA_array, ldda,
        dAT_array, lddat, batchCount, queue);
}

void magmablas_ssymm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    float alpha, float** dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb, float beta,
    float** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::hemm_batched<float>,
        {__func__, "side uplo m n alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_dsymm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    double alpha, double** dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb,
    double beta, double** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::hemm_batched<double>,
        {__func__, "side uplo m n alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_chemm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t ldda,
    magmaFloatComplex** dB_array, magma_int_t lddb, magmaFloatComplex beta,
    magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::hemm_batched<ComplexFloat>,
        {__func__, "side uplo m n alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_zhemm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t ldda,
    magmaDoubleComplex** dB_array, magma_int_t lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::hemm_batched<ComplexDouble>,
        {__func__, "side uplo m n alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_ssyr2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, const float* const* dA_array, magma_int_t ldda, const float* const* dB_array,
    magma_int_t lddb, float beta, float** dC_array, magma_int_t lddc, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::her2k_batched<float>,
        {__func__, "uplo trans n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_dsyr2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, const double* const* dA_array, magma_int_t ldda, const double* const* dB_array,
    magma_int_t lddb, double beta, double** dC_array, magma_int_t lddc, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::her2k_batched<double>,
        {__func__, "uplo trans n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_cher2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array, magma_int_t ldda,
    const magmaFloatComplex* const* dB_array, magma_int_t lddb, float beta,
    magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::her2k_batched<ComplexFloat>,
        {__func__, "uplo trans n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_zher2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
    const magmaDoubleComplex* const* dB_array, magma_int_t lddb, double beta,
    magmaDoubleComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::her2k_batched<ComplexDouble>,
        {__func__, "uplo trans n k alpha dA_array ldda dB_array lddb beta dC_array lddc batchCount queue"},
        uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
        queue);
}

void magmablas_ssymv_batched(magma_uplo_t uplo, magma_int_t n, float alpha, float** dA_array,
    magma_int_t ldda, float** dx_array, magma_int_t incx, float beta, float** dy_array,
    magma_int_t incy, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::hemv_batched<float>,
        {__func__, "uplo n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount, queue);
}

void magmablas_dsymv_batched(magma_uplo_t uplo, magma_int_t n, double alpha, double** dA_array,
    magma_int_t ldda, double** dx_array, magma_int_t incx, double beta, double** dy_array,
    magma_int_t incy, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::hemv_batched<double>,
        {__func__, "uplo n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount, queue);
}

void magmablas_chemv_batched(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dx_array, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex** dy_array, magma_int_t incy, magma_int_t batchCount,
    magma_queue_t queue) {
    call<void>(api::hemv_batched<ComplexFloat>,
        {__func__, "uplo n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount, queue);
}

void magmablas_zhemv_batched(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dx_array,
    magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex** dy_array, magma_int_t incy,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::hemv_batched<ComplexDouble>,
        {__func__, "uplo n alpha dA_array ldda dx_array incx beta dy_array incy batchCount queue"},
        uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount, queue);
}

void magmablas_strsv_batched(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t n, float** dA_array, magma_int_t ldda, float** db_array, magma_int_t incb,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::trsv_batched<float>,
        {__func__, "uplo trans diag n dA_array ldda db_array incb batchCount queue"}, uplo, trans,
        diag, n, dA_array, ldda, db_array, incb, batchCount, queue);
}

void magmablas_dtrsv_batched(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t n, double** dA_array, magma_int_t ldda, double** db_array, magma_int_t incb,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::trsv_batched<double>,
        {__func__, "uplo trans diag n dA_array ldda db_array incb batchCount queue"}, uplo, trans,
        diag, n, dA_array, ldda, db_array, incb, batchCount, queue);
}

void magmablas_ctrsv_batched(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t n, magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** db_array,
    magma_int_t incb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::trsv_batched<ComplexFloat>,
        {__func__, "uplo trans diag n dA_array ldda db_array incb batchCount queue"}, uplo, trans,
        diag, n, dA_array, ldda, db_array, incb, batchCount, queue);
}

void magmablas_ztrsv_batched(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t n, magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** db_array,
    magma_int_t incb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::trsv_batched<ComplexDouble>,
        {__func__, "uplo trans diag n dA_array ldda db_array incb batchCount queue"}, uplo, trans,
        diag, n, dA_array, ldda, db_array, incb, batchCount, queue);
}

void magmablas_sgeadd_batched(magma_int_t m, magma_int_t n, float alpha,
    const float* const* dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::geadd_batched<float>,
        {__func__, "m n alpha dA_array ldda dB_array lddb batchCount queue"}, m, n, alpha, dA_array,
        ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_dgeadd_batched(magma_int_t m, magma_int_t n, double alpha,
    const double* const* dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::geadd_batched<double>,
        {__func__, "m n alpha dA_array ldda dB_array lddb batchCount queue"}, m, n, alpha, dA_array,
        ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_cgeadd_batched(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* const* dA_array, magma_int_t ldda, magmaFloatComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::geadd_batched<ComplexFloat>,
        {__func__, "m n alpha dA_array ldda dB_array lddb batchCount queue"}, m, n, alpha, dA_array,
        ldda, dB_array, lddb, batchCount, queue);
}

void magmablas_zgeadd_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* const* dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
    call<void>(api::geadd_batched<ComplexDouble>,
        {__func__, "m n alpha dA_array ldda dB_array lddb batchCount queue"}, m, n, alpha, dA_array,
        ldda, dB_array, lddb, batchCount, queue);
}
