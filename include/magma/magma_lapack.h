/* The system's BLAS and LAPACK under MAGMA's names. magma.pc links them.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef MAGMA_LAPACK_H
#define MAGMA_LAPACK_H

#include "magma_mangling.h"
#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

#define blasf77_saxpy saxpy_
void blasf77_saxpy(const magma_int_t* n, const float* alpha, const float* x,
    const magma_int_t* incx, float* y, const magma_int_t* incy);
#define blasf77_daxpy daxpy_
void blasf77_daxpy(const magma_int_t* n, const double* alpha, const double* x,
    const magma_int_t* incx, double* y, const magma_int_t* incy);
#define blasf77_caxpy caxpy_
void blasf77_caxpy(const magma_int_t* n, const magmaFloatComplex* alpha, const magmaFloatComplex* x,
    const magma_int_t* incx, magmaFloatComplex* y, const magma_int_t* incy);
#define blasf77_zaxpy zaxpy_
void blasf77_zaxpy(const magma_int_t* n, const magmaDoubleComplex* alpha,
    const magmaDoubleComplex* x, const magma_int_t* incx, magmaDoubleComplex* y,
    const magma_int_t* incy);
#define blasf77_scopy scopy_
void blasf77_scopy(const magma_int_t* n, const float* x, const magma_int_t* incx, float* y,
    const magma_int_t* incy);
#define blasf77_dcopy dcopy_
void blasf77_dcopy(const magma_int_t* n, const double* x, const magma_int_t* incx, double* y,
    const magma_int_t* incy);
#define blasf77_ccopy ccopy_
void blasf77_ccopy(const magma_int_t* n, const magmaFloatComplex* x, const magma_int_t* incx,
    magmaFloatComplex* y, const magma_int_t* incy);
#define blasf77_zcopy zcopy_
void blasf77_zcopy(const magma_int_t* n, const magmaDoubleComplex* x, const magma_int_t* incx,
    magmaDoubleComplex* y, const magma_int_t* incy);
#define blasf77_csrot csrot_
void blasf77_csrot(const magma_int_t* n, magmaFloatComplex* x, const magma_int_t* incx,
    magmaFloatComplex* y, const magma_int_t* incy, const float* c, const float* s);
#define blasf77_zdrot zdrot_
void blasf77_zdrot(const magma_int_t* n, magmaDoubleComplex* x, const magma_int_t* incx,
    magmaDoubleComplex* y, const magma_int_t* incy, const double* c, const double* s);
#define blasf77_csscal csscal_
void blasf77_csscal(const magma_int_t* n, const float* alpha, magmaFloatComplex* x,
    const magma_int_t* incx);
#define blasf77_zdscal zdscal_
void blasf77_zdscal(const magma_int_t* n, const double* alpha, magmaDoubleComplex* x,
    const magma_int_t* incx);
#define blasf77_sgbmv sgbmv_
void blasf77_sgbmv(const char* transa, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* kl, const magma_int_t* ku, const float* alpha, const float* a,
    const magma_int_t* lda, const float* x, const magma_int_t* incx, const float* beta, float* y,
    const magma_int_t* incy);
#define blasf77_dgbmv dgbmv_
void blasf77_dgbmv(const char* transa, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* kl, const magma_int_t* ku, const double* alpha, const double* a,
    const magma_int_t* lda, const double* x, const magma_int_t* incx, const double* beta, double* y,
    const magma_int_t* incy);
#define blasf77_cgbmv cgbmv_
void blasf77_cgbmv(const char* transa, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* kl, const magma_int_t* ku, const magmaFloatComplex* alpha,
    const magmaFloatComplex* a, const magma_int_t* lda, const magmaFloatComplex* x,
    const magma_int_t* incx, const magmaFloatComplex* beta, magmaFloatComplex* y,
    const magma_int_t* incy);
#define blasf77_zgbmv zgbmv_
void blasf77_zgbmv(const char* transa, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* kl, const magma_int_t* ku, const magmaDoubleComplex* alpha,
    const magmaDoubleComplex* a, const magma_int_t* lda, const magmaDoubleComplex* x,
    const magma_int_t* incx, const magmaDoubleComplex* beta, magmaDoubleComplex* y,
    const magma_int_t* incy);
#define blasf77_sgemm sgemm_
void blasf77_sgemm(const char* transa, const char* transb, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const float* alpha, const float* a,
    const magma_int_t* lda, const float* b, const magma_int_t* ldb, const float* beta, float* c,
    const magma_int_t* ldc);
#define blasf77_dgemm dgemm_
void blasf77_dgemm(const char* transa, const char* transb, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const double* alpha, const double* a,
    const magma_int_t* lda, const double* b, const magma_int_t* ldb, const double* beta, double* c,
    const magma_int_t* ldc);
#define blasf77_cgemm cgemm_
void blasf77_cgemm(const char* transa, const char* transb, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const magmaFloatComplex* alpha,
    const magmaFloatComplex* a, const magma_int_t* lda, const magmaFloatComplex* b,
    const magma_int_t* ldb, const magmaFloatComplex* beta, magmaFloatComplex* c,
    const magma_int_t* ldc);
#define blasf77_zgemm zgemm_
void blasf77_zgemm(const char* transa, const char* transb, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const magmaDoubleComplex* alpha,
    const magmaDoubleComplex* a, const magma_int_t* lda, const magmaDoubleComplex* b,
    const magma_int_t* ldb, const magmaDoubleComplex* beta, magmaDoubleComplex* c,
    const magma_int_t* ldc);
#define blasf77_sgemv sgemv_
void blasf77_sgemv(const char* transa, const magma_int_t* m, const magma_int_t* n,
    const float* alpha, const float* a, const magma_int_t* lda, const float* x,
    const magma_int_t* incx, const float* beta, float* y, const magma_int_t* incy);
#define blasf77_dgemv dgemv_
void blasf77_dgemv(const char* transa, const magma_int_t* m, const magma_int_t* n,
    const double* alpha, const double* a, const magma_int_t* lda, const double* x,
    const magma_int_t* incx, const double* beta, double* y, const magma_int_t* incy);
#define blasf77_cgemv cgemv_
void blasf77_cgemv(const char* transa, const magma_int_t* m, const magma_int_t* n,
    const magmaFloatComplex* alpha, const magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* x, const magma_int_t* incx, const magmaFloatComplex* beta,
    magmaFloatComplex* y, const magma_int_t* incy);
#define blasf77_zgemv zgemv_
void blasf77_zgemv(const char* transa, const magma_int_t* m, const magma_int_t* n,
    const magmaDoubleComplex* alpha, const magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* x, const magma_int_t* incx, const magmaDoubleComplex* beta,
    magmaDoubleComplex* y, const magma_int_t* incy);
#define blasf77_sger sger_
void blasf77_sger(const magma_int_t* m, const magma_int_t* n, const float* alpha, const float* x,
    const magma_int_t* incx, const float* y, const magma_int_t* incy, float* a,
    const magma_int_t* lda);
#define blasf77_dger dger_
void blasf77_dger(const magma_int_t* m, const magma_int_t* n, const double* alpha, const double* x,
    const magma_int_t* incx, const double* y, const magma_int_t* incy, double* a,
    const magma_int_t* lda);
#define blasf77_cgerc cgerc_
void blasf77_cgerc(const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* alpha,
    const magmaFloatComplex* x, const magma_int_t* incx, const magmaFloatComplex* y,
    const magma_int_t* incy, magmaFloatComplex* a, const magma_int_t* lda);
#define blasf77_zgerc zgerc_
void blasf77_zgerc(const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* alpha,
    const magmaDoubleComplex* x, const magma_int_t* incx, const magmaDoubleComplex* y,
    const magma_int_t* incy, magmaDoubleComplex* a, const magma_int_t* lda);
#define blasf77_cgeru cgeru_
void blasf77_cgeru(const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* alpha,
    const magmaFloatComplex* x, const magma_int_t* incx, const magmaFloatComplex* y,
    const magma_int_t* incy, magmaFloatComplex* a, const magma_int_t* lda);
#define blasf77_zgeru zgeru_
void blasf77_zgeru(const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* alpha,
    const magmaDoubleComplex* x, const magma_int_t* incx, const magmaDoubleComplex* y,
    const magma_int_t* incy, magmaDoubleComplex* a, const magma_int_t* lda);
#define blasf77_ssymm ssymm_
void blasf77_ssymm(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
    const float* alpha, const float* a, const magma_int_t* lda, const float* b,
    const magma_int_t* ldb, const float* beta, float* c, const magma_int_t* ldc);
#define blasf77_dsymm dsymm_
void blasf77_dsymm(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
    const double* alpha, const double* a, const magma_int_t* lda, const double* b,
    const magma_int_t* ldb, const double* beta, double* c, const magma_int_t* ldc);
#define blasf77_chemm chemm_
void blasf77_chemm(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
    const magmaFloatComplex* alpha, const magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* b, const magma_int_t* ldb, const magmaFloatComplex* beta,
    magmaFloatComplex* c, const magma_int_t* ldc);
#define blasf77_zhemm zhemm_
void blasf77_zhemm(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
    const magmaDoubleComplex* alpha, const magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* b, const magma_int_t* ldb, const magmaDoubleComplex* beta,
    magmaDoubleComplex* c, const magma_int_t* ldc);
#define blasf77_ssymv ssymv_
void blasf77_ssymv(const char* uplo, const magma_int_t* n, const float* alpha, const float* a,
    const magma_int_t* lda, const float* x, const magma_int_t* incx, const float* beta, float* y,
    const magma_int_t* incy);
#define blasf77_dsymv dsymv_
void blasf77_dsymv(const char* uplo, const magma_int_t* n, const double* alpha, const double* a,
    const magma_int_t* lda, const double* x, const magma_int_t* incx, const double* beta, double* y,
    const magma_int_t* incy);
#define blasf77_chemv chemv_
void blasf77_chemv(const char* uplo, const magma_int_t* n, const magmaFloatComplex* alpha,
    const magmaFloatComplex* a, const magma_int_t* lda, const magmaFloatComplex* x,
    const magma_int_t* incx, const magmaFloatComplex* beta, magmaFloatComplex* y,
    const magma_int_t* incy);
#define blasf77_zhemv zhemv_
void blasf77_zhemv(const char* uplo, const magma_int_t* n, const magmaDoubleComplex* alpha,
    const magmaDoubleComplex* a, const magma_int_t* lda, const magmaDoubleComplex* x,
    const magma_int_t* incx, const magmaDoubleComplex* beta, magmaDoubleComplex* y,
    const magma_int_t* incy);
#define blasf77_ssyr ssyr_
void blasf77_ssyr(const char* uplo, const magma_int_t* n, const float* alpha, const float* x,
    const magma_int_t* incx, float* a, const magma_int_t* lda);
#define blasf77_dsyr dsyr_
void blasf77_dsyr(const char* uplo, const magma_int_t* n, const double* alpha, const double* x,
    const magma_int_t* incx, double* a, const magma_int_t* lda);
#define blasf77_cher cher_
void blasf77_cher(const char* uplo, const magma_int_t* n, const float* alpha,
    const magmaFloatComplex* x, const magma_int_t* incx, magmaFloatComplex* a,
    const magma_int_t* lda);
#define blasf77_zher zher_
void blasf77_zher(const char* uplo, const magma_int_t* n, const double* alpha,
    const magmaDoubleComplex* x, const magma_int_t* incx, magmaDoubleComplex* a,
    const magma_int_t* lda);
#define blasf77_ssyr2 ssyr2_
void blasf77_ssyr2(const char* uplo, const magma_int_t* n, const float* alpha, const float* x,
    const magma_int_t* incx, const float* y, const magma_int_t* incy, float* a,
    const magma_int_t* lda);
#define blasf77_dsyr2 dsyr2_
void blasf77_dsyr2(const char* uplo, const magma_int_t* n, const double* alpha, const double* x,
    const magma_int_t* incx, const double* y, const magma_int_t* incy, double* a,
    const magma_int_t* lda);
#define blasf77_cher2 cher2_
void blasf77_cher2(const char* uplo, const magma_int_t* n, const magmaFloatComplex* alpha,
    const magmaFloatComplex* x, const magma_int_t* incx, const magmaFloatComplex* y,
    const magma_int_t* incy, magmaFloatComplex* a, const magma_int_t* lda);
#define blasf77_zher2 zher2_
void blasf77_zher2(const char* uplo, const magma_int_t* n, const magmaDoubleComplex* alpha,
    const magmaDoubleComplex* x, const magma_int_t* incx, const magmaDoubleComplex* y,
    const magma_int_t* incy, magmaDoubleComplex* a, const magma_int_t* lda);
#define blasf77_ssyr2k ssyr2k_
void blasf77_ssyr2k(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
    const float* alpha, const float* a, const magma_int_t* lda, const float* b,
    const magma_int_t* ldb, const float* beta, float* c, const magma_int_t* ldc);
#define blasf77_dsyr2k dsyr2k_
void blasf77_dsyr2k(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
    const double* alpha, const double* a, const magma_int_t* lda, const double* b,
    const magma_int_t* ldb, const double* beta, double* c, const magma_int_t* ldc);
#define blasf77_cher2k cher2k_
void blasf77_cher2k(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
    const magmaFloatComplex* alpha, const magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* b, const magma_int_t* ldb, const float* beta, magmaFloatComplex* c,
    const magma_int_t* ldc);
#define blasf77_zher2k zher2k_
void blasf77_zher2k(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
    const magmaDoubleComplex* alpha, const magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* b, const magma_int_t* ldb, const double* beta, magmaDoubleComplex* c,
    const magma_int_t* ldc);
#define blasf77_ssyrk ssyrk_
void blasf77_ssyrk(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
    const float* alpha, const float* a, const magma_int_t* lda, const float* beta, float* c,
    const magma_int_t* ldc);
#define blasf77_dsyrk dsyrk_
void blasf77_dsyrk(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
    const double* alpha, const double* a, const magma_int_t* lda, const double* beta, double* c,
    const magma_int_t* ldc);
#define blasf77_cherk cherk_
void blasf77_cherk(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
    const float* alpha, const magmaFloatComplex* a, const magma_int_t* lda, const float* beta,
    magmaFloatComplex* c, const magma_int_t* ldc);
#define blasf77_zherk zherk_
void blasf77_zherk(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
    const double* alpha, const magmaDoubleComplex* a, const magma_int_t* lda, const double* beta,
    magmaDoubleComplex* c, const magma_int_t* ldc);
#define blasf77_srot srot_
void blasf77_srot(const magma_int_t* n, float* x, const magma_int_t* incx, float* y,
    const magma_int_t* incy, const float* c, const float* s);
#define blasf77_drot drot_
void blasf77_drot(const magma_int_t* n, double* x, const magma_int_t* incx, double* y,
    const magma_int_t* incy, const double* c, const double* s);
#define blasf77_crot crot_
void blasf77_crot(const magma_int_t* n, magmaFloatComplex* x, const magma_int_t* incx,
    magmaFloatComplex* y, const magma_int_t* incy, const float* c, const magmaFloatComplex* s);
#define blasf77_zrot zrot_
void blasf77_zrot(const magma_int_t* n, magmaDoubleComplex* x, const magma_int_t* incx,
    magmaDoubleComplex* y, const magma_int_t* incy, const double* c, const magmaDoubleComplex* s);
#define blasf77_srotg srotg_
void blasf77_srotg(float* ca, const float* cb, float* c, float* s);
#define blasf77_drotg drotg_
void blasf77_drotg(double* ca, const double* cb, double* c, double* s);
#define blasf77_crotg crotg_
void blasf77_crotg(magmaFloatComplex* ca, const magmaFloatComplex* cb, float* c,
    magmaFloatComplex* s);
#define blasf77_zrotg zrotg_
void blasf77_zrotg(magmaDoubleComplex* ca, const magmaDoubleComplex* cb, double* c,
    magmaDoubleComplex* s);
#define blasf77_sscal sscal_
void blasf77_sscal(const magma_int_t* n, const float* alpha, float* x, const magma_int_t* incx);
#define blasf77_dscal dscal_
void blasf77_dscal(const magma_int_t* n, const double* alpha, double* x, const magma_int_t* incx);
#define blasf77_cscal cscal_
void blasf77_cscal(const magma_int_t* n, const magmaFloatComplex* alpha, magmaFloatComplex* x,
    const magma_int_t* incx);
#define blasf77_zscal zscal_
void blasf77_zscal(const magma_int_t* n, const magmaDoubleComplex* alpha, magmaDoubleComplex* x,
    const magma_int_t* incx);
#define blasf77_sswap sswap_
void blasf77_sswap(const magma_int_t* n, float* x, const magma_int_t* incx, float* y,
    const magma_int_t* incy);
#define blasf77_dswap dswap_
void blasf77_dswap(const magma_int_t* n, double* x, const magma_int_t* incx, double* y,
    const magma_int_t* incy);
#define blasf77_cswap cswap_
void blasf77_cswap(const magma_int_t* n, magmaFloatComplex* x, const magma_int_t* incx,
    magmaFloatComplex* y, const magma_int_t* incy);
#define blasf77_zswap zswap_
void blasf77_zswap(const magma_int_t* n, magmaDoubleComplex* x, const magma_int_t* incx,
    magmaDoubleComplex* y, const magma_int_t* incy);
#define blasf77_csymm csymm_
void blasf77_csymm(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
    const magmaFloatComplex* alpha, const magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* b, const magma_int_t* ldb, const magmaFloatComplex* beta,
    magmaFloatComplex* c, const magma_int_t* ldc);
#define blasf77_zsymm zsymm_
void blasf77_zsymm(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
    const magmaDoubleComplex* alpha, const magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* b, const magma_int_t* ldb, const magmaDoubleComplex* beta,
    magmaDoubleComplex* c, const magma_int_t* ldc);
#define blasf77_csyr2k csyr2k_
void blasf77_csyr2k(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
    const magmaFloatComplex* alpha, const magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* b, const magma_int_t* ldb, const magmaFloatComplex* beta,
    magmaFloatComplex* c, const magma_int_t* ldc);
#define blasf77_zsyr2k zsyr2k_
void blasf77_zsyr2k(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
    const magmaDoubleComplex* alpha, const magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* b, const magma_int_t* ldb, const magmaDoubleComplex* beta,
    magmaDoubleComplex* c, const magma_int_t* ldc);
#define blasf77_csyrk csyrk_
void blasf77_csyrk(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
    const magmaFloatComplex* alpha, const magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* beta, magmaFloatComplex* c, const magma_int_t* ldc);
#define blasf77_zsyrk zsyrk_
void blasf77_zsyrk(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
    const magmaDoubleComplex* alpha, const magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* beta, magmaDoubleComplex* c, const magma_int_t* ldc);
#define blasf77_strmm strmm_
void blasf77_strmm(const char* side, const char* uplo, const char* transa, const char* diag,
    const magma_int_t* m, const magma_int_t* n, const float* alpha, const float* a,
    const magma_int_t* lda, float* b, const magma_int_t* ldb);
#define blasf77_dtrmm dtrmm_
void blasf77_dtrmm(const char* side, const char* uplo, const char* transa, const char* diag,
    const magma_int_t* m, const magma_int_t* n, const double* alpha, const double* a,
    const magma_int_t* lda, double* b, const magma_int_t* ldb);
#define blasf77_ctrmm ctrmm_
void blasf77_ctrmm(const char* side, const char* uplo, const char* transa, const char* diag,
    const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* alpha,
    const magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* b,
    const magma_int_t* ldb);
#define blasf77_ztrmm ztrmm_
void blasf77_ztrmm(const char* side, const char* uplo, const char* transa, const char* diag,
    const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* alpha,
    const magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* b,
    const magma_int_t* ldb);
#define blasf77_strmv strmv_
void blasf77_strmv(const char* uplo, const char* transa, const char* diag, const magma_int_t* n,
    const float* a, const magma_int_t* lda, float* x, const magma_int_t* incx);
#define blasf77_dtrmv dtrmv_
void blasf77_dtrmv(const char* uplo, const char* transa, const char* diag, const magma_int_t* n,
    const double* a, const magma_int_t* lda, double* x, const magma_int_t* incx);
#define blasf77_ctrmv ctrmv_
void blasf77_ctrmv(const char* uplo, const char* transa, const char* diag, const magma_int_t* n,
    const magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* x,
    const magma_int_t* incx);
#define blasf77_ztrmv ztrmv_
void blasf77_ztrmv(const char* uplo, const char* transa, const char* diag, const magma_int_t* n,
    const magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* x,
    const magma_int_t* incx);
#define blasf77_strsm strsm_
void blasf77_strsm(const char* side, const char* uplo, const char* transa, const char* diag,
    const magma_int_t* m, const magma_int_t* n, const float* alpha, const float* a,
    const magma_int_t* lda, float* b, const magma_int_t* ldb);
#define blasf77_dtrsm dtrsm_
void blasf77_dtrsm(const char* side, const char* uplo, const char* transa, const char* diag,
    const magma_int_t* m, const magma_int_t* n, const double* alpha, const double* a,
    const magma_int_t* lda, double* b, const magma_int_t* ldb);
#define blasf77_ctrsm ctrsm_
void blasf77_ctrsm(const char* side, const char* uplo, const char* transa, const char* diag,
    const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* alpha,
    const magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* b,
    const magma_int_t* ldb);
#define blasf77_ztrsm ztrsm_
void blasf77_ztrsm(const char* side, const char* uplo, const char* transa, const char* diag,
    const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* alpha,
    const magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* b,
    const magma_int_t* ldb);
#define blasf77_strsv strsv_
void blasf77_strsv(const char* uplo, const char* transa, const char* diag, const magma_int_t* n,
    const float* a, const magma_int_t* lda, float* x, const magma_int_t* incx);
#define blasf77_dtrsv dtrsv_
void blasf77_dtrsv(const char* uplo, const char* transa, const char* diag, const magma_int_t* n,
    const double* a, const magma_int_t* lda, double* x, const magma_int_t* incx);
#define blasf77_ctrsv ctrsv_
void blasf77_ctrsv(const char* uplo, const char* transa, const char* diag, const magma_int_t* n,
    const magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* x,
    const magma_int_t* incx);
#define blasf77_ztrsv ztrsv_
void blasf77_ztrsv(const char* uplo, const char* transa, const char* diag, const magma_int_t* n,
    const magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* x,
    const magma_int_t* incx);
#define blasf77_isamax isamax_
magma_int_t blasf77_isamax(const magma_int_t* n, const float* x, const magma_int_t* incx);
#define blasf77_idamax idamax_
magma_int_t blasf77_idamax(const magma_int_t* n, const double* x, const magma_int_t* incx);
#define blasf77_icamax icamax_
magma_int_t blasf77_icamax(const magma_int_t* n, const magmaFloatComplex* x,
    const magma_int_t* incx);
#define blasf77_izamax izamax_
magma_int_t blasf77_izamax(const magma_int_t* n, const magmaDoubleComplex* x,
    const magma_int_t* incx);
#define lapackf77_sbdsdc sbdsdc_
void lapackf77_sbdsdc(const char* uplo, const char* compq, const magma_int_t* n, float* d, float* e,
    float* u, const magma_int_t* ldu, float* vt, const magma_int_t* ldvt, float* q, magma_int_t* iq,
    float* work, magma_int_t* iwork, magma_int_t* info);
#define lapackf77_dbdsdc dbdsdc_
void lapackf77_dbdsdc(const char* uplo, const char* compq, const magma_int_t* n, double* d,
    double* e, double* u, const magma_int_t* ldu, double* vt, const magma_int_t* ldvt, double* q,
    magma_int_t* iq, double* work, magma_int_t* iwork, magma_int_t* info);
#define lapackf77_sbdsqr sbdsqr_
void lapackf77_sbdsqr(const char* uplo, const magma_int_t* n, const magma_int_t* ncvt,
    const magma_int_t* nru, const magma_int_t* ncc, float* d, float* e, float* vt,
    const magma_int_t* ldvt, float* u, const magma_int_t* ldu, float* c, const magma_int_t* ldc,
    float* work, magma_int_t* info);
#define lapackf77_dbdsqr dbdsqr_
void lapackf77_dbdsqr(const char* uplo, const magma_int_t* n, const magma_int_t* ncvt,
    const magma_int_t* nru, const magma_int_t* ncc, double* d, double* e, double* vt,
    const magma_int_t* ldvt, double* u, const magma_int_t* ldu, double* c, const magma_int_t* ldc,
    double* work, magma_int_t* info);
#define lapackf77_cbdsqr cbdsqr_
void lapackf77_cbdsqr(const char* uplo, const magma_int_t* n, const magma_int_t* ncvt,
    const magma_int_t* nru, const magma_int_t* ncc, float* d, float* e, magmaFloatComplex* vt,
    const magma_int_t* ldvt, magmaFloatComplex* u, const magma_int_t* ldu, magmaFloatComplex* c,
    const magma_int_t* ldc, float* work, magma_int_t* info);
#define lapackf77_zbdsqr zbdsqr_
void lapackf77_zbdsqr(const char* uplo, const magma_int_t* n, const magma_int_t* ncvt,
    const magma_int_t* nru, const magma_int_t* ncc, double* d, double* e, magmaDoubleComplex* vt,
    const magma_int_t* ldvt, magmaDoubleComplex* u, const magma_int_t* ldu, magmaDoubleComplex* c,
    const magma_int_t* ldc, double* work, magma_int_t* info);
#define lapackf77_sbdt01 sbdt01_
void lapackf77_sbdt01(const magma_int_t* m, const magma_int_t* n, const magma_int_t* kd, float* a,
    const magma_int_t* lda, float* q, const magma_int_t* ldq, float* d, float* e, float* pt,
    const magma_int_t* ldpt, float* work, float* resid);
#define lapackf77_dbdt01 dbdt01_
void lapackf77_dbdt01(const magma_int_t* m, const magma_int_t* n, const magma_int_t* kd, double* a,
    const magma_int_t* lda, double* q, const magma_int_t* ldq, double* d, double* e, double* pt,
    const magma_int_t* ldpt, double* work, double* resid);
#define lapackf77_cbdt01 cbdt01_
void lapackf77_cbdt01(const magma_int_t* m, const magma_int_t* n, const magma_int_t* kd,
    magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* q, const magma_int_t* ldq,
    float* d, float* e, magmaFloatComplex* pt, const magma_int_t* ldpt, magmaFloatComplex* work,
    float* rwork, float* resid);
#define lapackf77_zbdt01 zbdt01_
void lapackf77_zbdt01(const magma_int_t* m, const magma_int_t* n, const magma_int_t* kd,
    magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* q, const magma_int_t* ldq,
    double* d, double* e, magmaDoubleComplex* pt, const magma_int_t* ldpt, magmaDoubleComplex* work,
    double* rwork, double* resid);
#define lapackf77_zcgesv zcgesv_
void lapackf77_zcgesv(const magma_int_t* n, const magma_int_t* nrhs, magmaDoubleComplex* a,
    const magma_int_t* lda, magma_int_t* ipiv, const magmaDoubleComplex* b, const magma_int_t* ldb,
    magmaDoubleComplex* x, const magma_int_t* ldx, magmaDoubleComplex* work,
    magmaFloatComplex* swork, double* rwork, magma_int_t* iter, magma_int_t* info);
#define lapackf77_ieeeck ieeeck_
magma_int_t lapackf77_ieeeck(const magma_int_t* ispec, const float* zero, const float* one);
#define lapackf77_sgbbrd sgbbrd_
void lapackf77_sgbbrd(const char* vect, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* ncc, const magma_int_t* kl, const magma_int_t* ku, float* ab,
    const magma_int_t* ldab, float* d, float* e, float* q, const magma_int_t* ldq, float* pt,
    const magma_int_t* ldpt, float* c, const magma_int_t* ldc, float* work, magma_int_t* info);
#define lapackf77_dgbbrd dgbbrd_
void lapackf77_dgbbrd(const char* vect, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* ncc, const magma_int_t* kl, const magma_int_t* ku, double* ab,
    const magma_int_t* ldab, double* d, double* e, double* q, const magma_int_t* ldq, double* pt,
    const magma_int_t* ldpt, double* c, const magma_int_t* ldc, double* work, magma_int_t* info);
#define lapackf77_cgbbrd cgbbrd_
void lapackf77_cgbbrd(const char* vect, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* ncc, const magma_int_t* kl, const magma_int_t* ku, magmaFloatComplex* ab,
    const magma_int_t* ldab, float* d, float* e, magmaFloatComplex* q, const magma_int_t* ldq,
    magmaFloatComplex* pt, const magma_int_t* ldpt, magmaFloatComplex* c, const magma_int_t* ldc,
    magmaFloatComplex* work, float* rwork, magma_int_t* info);
#define lapackf77_zgbbrd zgbbrd_
void lapackf77_zgbbrd(const char* vect, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* ncc, const magma_int_t* kl, const magma_int_t* ku, magmaDoubleComplex* ab,
    const magma_int_t* ldab, double* d, double* e, magmaDoubleComplex* q, const magma_int_t* ldq,
    magmaDoubleComplex* pt, const magma_int_t* ldpt, magmaDoubleComplex* c, const magma_int_t* ldc,
    magmaDoubleComplex* work, double* rwork, magma_int_t* info);
#define lapackf77_sgbsv sgbsv_
void lapackf77_sgbsv(const magma_int_t* n, const magma_int_t* kl, const magma_int_t* ku,
    const magma_int_t* nrhs, float* ab, const magma_int_t* ldab, magma_int_t* ipiv, float* b,
    const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_dgbsv dgbsv_
void lapackf77_dgbsv(const magma_int_t* n, const magma_int_t* kl, const magma_int_t* ku,
    const magma_int_t* nrhs, double* ab, const magma_int_t* ldab, magma_int_t* ipiv, double* b,
    const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_cgbsv cgbsv_
void lapackf77_cgbsv(const magma_int_t* n, const magma_int_t* kl, const magma_int_t* ku,
    const magma_int_t* nrhs, magmaFloatComplex* ab, const magma_int_t* ldab, magma_int_t* ipiv,
    magmaFloatComplex* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_zgbsv zgbsv_
void lapackf77_zgbsv(const magma_int_t* n, const magma_int_t* kl, const magma_int_t* ku,
    const magma_int_t* nrhs, magmaDoubleComplex* ab, const magma_int_t* ldab, magma_int_t* ipiv,
    magmaDoubleComplex* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_sgbtrf sgbtrf_
void lapackf77_sgbtrf(const magma_int_t* m, const magma_int_t* n, const magma_int_t* kl,
    const magma_int_t* ku, float* ab, const magma_int_t* ldab, magma_int_t* ipiv,
    magma_int_t* info);
#define lapackf77_dgbtrf dgbtrf_
void lapackf77_dgbtrf(const magma_int_t* m, const magma_int_t* n, const magma_int_t* kl,
    const magma_int_t* ku, double* ab, const magma_int_t* ldab, magma_int_t* ipiv,
    magma_int_t* info);
#define lapackf77_cgbtrf cgbtrf_
void lapackf77_cgbtrf(const magma_int_t* m, const magma_int_t* n, const magma_int_t* kl,
    const magma_int_t* ku, magmaFloatComplex* ab, const magma_int_t* ldab, magma_int_t* ipiv,
    magma_int_t* info);
#define lapackf77_zgbtrf zgbtrf_
void lapackf77_zgbtrf(const magma_int_t* m, const magma_int_t* n, const magma_int_t* kl,
    const magma_int_t* ku, magmaDoubleComplex* ab, const magma_int_t* ldab, magma_int_t* ipiv,
    magma_int_t* info);
#define lapackf77_sgbtrs sgbtrs_
void lapackf77_sgbtrs(const char* trans, const magma_int_t* n, const magma_int_t* kl,
    const magma_int_t* ku, const magma_int_t* nrhs, float* ab, const magma_int_t* ldab,
    magma_int_t* ipiv, float* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_dgbtrs dgbtrs_
void lapackf77_dgbtrs(const char* trans, const magma_int_t* n, const magma_int_t* kl,
    const magma_int_t* ku, const magma_int_t* nrhs, double* ab, const magma_int_t* ldab,
    magma_int_t* ipiv, double* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_cgbtrs cgbtrs_
void lapackf77_cgbtrs(const char* trans, const magma_int_t* n, const magma_int_t* kl,
    const magma_int_t* ku, const magma_int_t* nrhs, magmaFloatComplex* ab, const magma_int_t* ldab,
    magma_int_t* ipiv, magmaFloatComplex* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_zgbtrs zgbtrs_
void lapackf77_zgbtrs(const char* trans, const magma_int_t* n, const magma_int_t* kl,
    const magma_int_t* ku, const magma_int_t* nrhs, magmaDoubleComplex* ab, const magma_int_t* ldab,
    magma_int_t* ipiv, magmaDoubleComplex* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_sgebak sgebak_
void lapackf77_sgebak(const char* job, const char* side, const magma_int_t* n,
    const magma_int_t* ilo, const magma_int_t* ihi, const float* scale, const magma_int_t* m,
    float* v, const magma_int_t* ldv, magma_int_t* info);
#define lapackf77_dgebak dgebak_
void lapackf77_dgebak(const char* job, const char* side, const magma_int_t* n,
    const magma_int_t* ilo, const magma_int_t* ihi, const double* scale, const magma_int_t* m,
    double* v, const magma_int_t* ldv, magma_int_t* info);
#define lapackf77_cgebak cgebak_
void lapackf77_cgebak(const char* job, const char* side, const magma_int_t* n,
    const magma_int_t* ilo, const magma_int_t* ihi, const float* scale, const magma_int_t* m,
    magmaFloatComplex* v, const magma_int_t* ldv, magma_int_t* info);
#define lapackf77_zgebak zgebak_
void lapackf77_zgebak(const char* job, const char* side, const magma_int_t* n,
    const magma_int_t* ilo, const magma_int_t* ihi, const double* scale, const magma_int_t* m,
    magmaDoubleComplex* v, const magma_int_t* ldv, magma_int_t* info);
#define lapackf77_sgebal sgebal_
void lapackf77_sgebal(const char* job, const magma_int_t* n, float* a, const magma_int_t* lda,
    magma_int_t* ilo, magma_int_t* ihi, float* scale, magma_int_t* info);
#define lapackf77_dgebal dgebal_
void lapackf77_dgebal(const char* job, const magma_int_t* n, double* a, const magma_int_t* lda,
    magma_int_t* ilo, magma_int_t* ihi, double* scale, magma_int_t* info);
#define lapackf77_cgebal cgebal_
void lapackf77_cgebal(const char* job, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, magma_int_t* ilo, magma_int_t* ihi, float* scale, magma_int_t* info);
#define lapackf77_zgebal zgebal_
void lapackf77_zgebal(const char* job, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, magma_int_t* ilo, magma_int_t* ihi, double* scale, magma_int_t* info);
#define lapackf77_sgebd2 sgebd2_
void lapackf77_sgebd2(const magma_int_t* m, const magma_int_t* n, float* a, const magma_int_t* lda,
    float* d, float* e, float* tauq, float* taup, float* work, magma_int_t* info);
#define lapackf77_dgebd2 dgebd2_
void lapackf77_dgebd2(const magma_int_t* m, const magma_int_t* n, double* a, const magma_int_t* lda,
    double* d, double* e, double* tauq, double* taup, double* work, magma_int_t* info);
#define lapackf77_cgebd2 cgebd2_
void lapackf77_cgebd2(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, float* d, float* e, magmaFloatComplex* tauq, magmaFloatComplex* taup,
    magmaFloatComplex* work, magma_int_t* info);
#define lapackf77_zgebd2 zgebd2_
void lapackf77_zgebd2(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, double* d, double* e, magmaDoubleComplex* tauq,
    magmaDoubleComplex* taup, magmaDoubleComplex* work, magma_int_t* info);
#define lapackf77_sgebrd sgebrd_
void lapackf77_sgebrd(const magma_int_t* m, const magma_int_t* n, float* a, const magma_int_t* lda,
    float* d, float* e, float* tauq, float* taup, float* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dgebrd dgebrd_
void lapackf77_dgebrd(const magma_int_t* m, const magma_int_t* n, double* a, const magma_int_t* lda,
    double* d, double* e, double* tauq, double* taup, double* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_cgebrd cgebrd_
void lapackf77_cgebrd(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, float* d, float* e, magmaFloatComplex* tauq, magmaFloatComplex* taup,
    magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zgebrd zgebrd_
void lapackf77_zgebrd(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, double* d, double* e, magmaDoubleComplex* tauq,
    magmaDoubleComplex* taup, magmaDoubleComplex* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_sgeev sgeev_
void lapackf77_sgeev(const char* jobvl, const char* jobvr, const magma_int_t* n, float* a,
    const magma_int_t* lda, float* wr, float* wi, float* vl, const magma_int_t* ldvl, float* vr,
    const magma_int_t* ldvr, float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dgeev dgeev_
void lapackf77_dgeev(const char* jobvl, const char* jobvr, const magma_int_t* n, double* a,
    const magma_int_t* lda, double* wr, double* wi, double* vl, const magma_int_t* ldvl, double* vr,
    const magma_int_t* ldvr, double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cgeev cgeev_
void lapackf77_cgeev(const char* jobvl, const char* jobvr, const magma_int_t* n,
    magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* w, magmaFloatComplex* vl,
    const magma_int_t* ldvl, magmaFloatComplex* vr, const magma_int_t* ldvr,
    magmaFloatComplex* work, const magma_int_t* lwork, float* rwork, magma_int_t* info);
#define lapackf77_zgeev zgeev_
void lapackf77_zgeev(const char* jobvl, const char* jobvr, const magma_int_t* n,
    magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* w, magmaDoubleComplex* vl,
    const magma_int_t* ldvl, magmaDoubleComplex* vr, const magma_int_t* ldvr,
    magmaDoubleComplex* work, const magma_int_t* lwork, double* rwork, magma_int_t* info);
#define lapackf77_sgehd2 sgehd2_
void lapackf77_sgehd2(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    float* a, const magma_int_t* lda, float* tau, float* work, magma_int_t* info);
#define lapackf77_dgehd2 dgehd2_
void lapackf77_dgehd2(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    double* a, const magma_int_t* lda, double* tau, double* work, magma_int_t* info);
#define lapackf77_cgehd2 cgehd2_
void lapackf77_cgehd2(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    magma_int_t* info);
#define lapackf77_zgehd2 zgehd2_
void lapackf77_zgehd2(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* work, magma_int_t* info);
#define lapackf77_sgehrd sgehrd_
void lapackf77_sgehrd(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    float* a, const magma_int_t* lda, float* tau, float* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dgehrd dgehrd_
void lapackf77_dgehrd(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    double* a, const magma_int_t* lda, double* tau, double* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_cgehrd cgehrd_
void lapackf77_cgehrd(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zgehrd zgehrd_
void lapackf77_zgehrd(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sgelqf sgelqf_
void lapackf77_sgelqf(const magma_int_t* m, const magma_int_t* n, float* a, const magma_int_t* lda,
    float* tau, float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dgelqf dgelqf_
void lapackf77_dgelqf(const magma_int_t* m, const magma_int_t* n, double* a, const magma_int_t* lda,
    double* tau, double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cgelqf cgelqf_
void lapackf77_cgelqf(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zgelqf zgelqf_
void lapackf77_zgelqf(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sgels sgels_
void lapackf77_sgels(const char* trans, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* nrhs, float* a, const magma_int_t* lda, float* b, const magma_int_t* ldb,
    float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dgels dgels_
void lapackf77_dgels(const char* trans, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* nrhs, double* a, const magma_int_t* lda, double* b, const magma_int_t* ldb,
    double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cgels cgels_
void lapackf77_cgels(const char* trans, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* nrhs, magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* b,
    const magma_int_t* ldb, magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zgels zgels_
void lapackf77_zgels(const char* trans, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* nrhs, magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* b,
    const magma_int_t* ldb, magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sgeqlf sgeqlf_
void lapackf77_sgeqlf(const magma_int_t* m, const magma_int_t* n, float* a, const magma_int_t* lda,
    float* tau, float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dgeqlf dgeqlf_
void lapackf77_dgeqlf(const magma_int_t* m, const magma_int_t* n, double* a, const magma_int_t* lda,
    double* tau, double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cgeqlf cgeqlf_
void lapackf77_cgeqlf(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zgeqlf zgeqlf_
void lapackf77_zgeqlf(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sgeqp3 sgeqp3_
void lapackf77_sgeqp3(const magma_int_t* m, const magma_int_t* n, float* a, const magma_int_t* lda,
    magma_int_t* jpvt, float* tau, float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dgeqp3 dgeqp3_
void lapackf77_dgeqp3(const magma_int_t* m, const magma_int_t* n, double* a, const magma_int_t* lda,
    magma_int_t* jpvt, double* tau, double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cgeqp3 cgeqp3_
void lapackf77_cgeqp3(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex* work,
    const magma_int_t* lwork, float* rwork, magma_int_t* info);
#define lapackf77_zgeqp3 zgeqp3_
void lapackf77_zgeqp3(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    const magma_int_t* lwork, double* rwork, magma_int_t* info);
#define lapackf77_sgeqrf sgeqrf_
void lapackf77_sgeqrf(const magma_int_t* m, const magma_int_t* n, float* a, const magma_int_t* lda,
    float* tau, float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dgeqrf dgeqrf_
void lapackf77_dgeqrf(const magma_int_t* m, const magma_int_t* n, double* a, const magma_int_t* lda,
    double* tau, double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cgeqrf cgeqrf_
void lapackf77_cgeqrf(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zgeqrf zgeqrf_
void lapackf77_zgeqrf(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sgerqf sgerqf_
void lapackf77_sgerqf(const magma_int_t* m, const magma_int_t* n, float* a, const magma_int_t* lda,
    float* tau, float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dgerqf dgerqf_
void lapackf77_dgerqf(const magma_int_t* m, const magma_int_t* n, double* a, const magma_int_t* lda,
    double* tau, double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cgerqf cgerqf_
void lapackf77_cgerqf(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zgerqf zgerqf_
void lapackf77_zgerqf(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sgesdd sgesdd_
void lapackf77_sgesdd(const char* jobz, const magma_int_t* m, const magma_int_t* n, float* a,
    const magma_int_t* lda, float* s, float* u, const magma_int_t* ldu, float* vt,
    const magma_int_t* ldvt, float* work, const magma_int_t* lwork, magma_int_t* iwork,
    magma_int_t* info);
#define lapackf77_dgesdd dgesdd_
void lapackf77_dgesdd(const char* jobz, const magma_int_t* m, const magma_int_t* n, double* a,
    const magma_int_t* lda, double* s, double* u, const magma_int_t* ldu, double* vt,
    const magma_int_t* ldvt, double* work, const magma_int_t* lwork, magma_int_t* iwork,
    magma_int_t* info);
#define lapackf77_cgesdd cgesdd_
void lapackf77_cgesdd(const char* jobz, const magma_int_t* m, const magma_int_t* n,
    magmaFloatComplex* a, const magma_int_t* lda, float* s, magmaFloatComplex* u,
    const magma_int_t* ldu, magmaFloatComplex* vt, const magma_int_t* ldvt, magmaFloatComplex* work,
    const magma_int_t* lwork, float* rwork, magma_int_t* iwork, magma_int_t* info);
#define lapackf77_zgesdd zgesdd_
void lapackf77_zgesdd(const char* jobz, const magma_int_t* m, const magma_int_t* n,
    magmaDoubleComplex* a, const magma_int_t* lda, double* s, magmaDoubleComplex* u,
    const magma_int_t* ldu, magmaDoubleComplex* vt, const magma_int_t* ldvt,
    magmaDoubleComplex* work, const magma_int_t* lwork, double* rwork, magma_int_t* iwork,
    magma_int_t* info);
#define lapackf77_sgesv sgesv_
void lapackf77_sgesv(const magma_int_t* n, const magma_int_t* nrhs, float* a,
    const magma_int_t* lda, magma_int_t* ipiv, float* b, const magma_int_t* ldb,
    magma_int_t* info);
#define lapackf77_dgesv dgesv_
void lapackf77_dgesv(const magma_int_t* n, const magma_int_t* nrhs, double* a,
    const magma_int_t* lda, magma_int_t* ipiv, double* b, const magma_int_t* ldb,
    magma_int_t* info);
#define lapackf77_cgesv cgesv_
void lapackf77_cgesv(const magma_int_t* n, const magma_int_t* nrhs, magmaFloatComplex* a,
    const magma_int_t* lda, magma_int_t* ipiv, magmaFloatComplex* b, const magma_int_t* ldb,
    magma_int_t* info);
#define lapackf77_zgesv zgesv_
void lapackf77_zgesv(const magma_int_t* n, const magma_int_t* nrhs, magmaDoubleComplex* a,
    const magma_int_t* lda, magma_int_t* ipiv, magmaDoubleComplex* b, const magma_int_t* ldb,
    magma_int_t* info);
#define lapackf77_sgesvd sgesvd_
void lapackf77_sgesvd(const char* jobu, const char* jobvt, const magma_int_t* m,
    const magma_int_t* n, float* a, const magma_int_t* lda, float* s, float* u,
    const magma_int_t* ldu, float* vt, const magma_int_t* ldvt, float* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dgesvd dgesvd_
void lapackf77_dgesvd(const char* jobu, const char* jobvt, const magma_int_t* m,
    const magma_int_t* n, double* a, const magma_int_t* lda, double* s, double* u,
    const magma_int_t* ldu, double* vt, const magma_int_t* ldvt, double* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cgesvd cgesvd_
void lapackf77_cgesvd(const char* jobu, const char* jobvt, const magma_int_t* m,
    const magma_int_t* n, magmaFloatComplex* a, const magma_int_t* lda, float* s,
    magmaFloatComplex* u, const magma_int_t* ldu, magmaFloatComplex* vt, const magma_int_t* ldvt,
    magmaFloatComplex* work, const magma_int_t* lwork, float* rwork, magma_int_t* info);
#define lapackf77_zgesvd zgesvd_
void lapackf77_zgesvd(const char* jobu, const char* jobvt, const magma_int_t* m,
    const magma_int_t* n, magmaDoubleComplex* a, const magma_int_t* lda, double* s,
    magmaDoubleComplex* u, const magma_int_t* ldu, magmaDoubleComplex* vt, const magma_int_t* ldvt,
    magmaDoubleComplex* work, const magma_int_t* lwork, double* rwork, magma_int_t* info);
#define lapackf77_sget22 sget22_
void lapackf77_sget22(const char* transa, const char* transe, const char* transw,
    const magma_int_t* n, float* a, const magma_int_t* lda, float* e, const magma_int_t* lde,
    float* w, float* work, float* rwork, float* result);
#define lapackf77_dget22 dget22_
void lapackf77_dget22(const char* transa, const char* transe, const char* transw,
    const magma_int_t* n, double* a, const magma_int_t* lda, double* e, const magma_int_t* lde,
    double* w, double* work, double* rwork, double* result);
#define lapackf77_cget22 cget22_
void lapackf77_cget22(const char* transa, const char* transe, const char* transw,
    const magma_int_t* n, magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* e,
    const magma_int_t* lde, magmaFloatComplex* w, magmaFloatComplex* work, float* rwork,
    float* result);
#define lapackf77_zget22 zget22_
void lapackf77_zget22(const char* transa, const char* transe, const char* transw,
    const magma_int_t* n, magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* e,
    const magma_int_t* lde, magmaDoubleComplex* w, magmaDoubleComplex* work, double* rwork,
    double* result);
#define lapackf77_sgetrf sgetrf_
void lapackf77_sgetrf(const magma_int_t* m, const magma_int_t* n, float* a, const magma_int_t* lda,
    magma_int_t* ipiv, magma_int_t* info);
#define lapackf77_dgetrf dgetrf_
void lapackf77_dgetrf(const magma_int_t* m, const magma_int_t* n, double* a, const magma_int_t* lda,
    magma_int_t* ipiv, magma_int_t* info);
#define lapackf77_cgetrf cgetrf_
void lapackf77_cgetrf(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info);
#define lapackf77_zgetrf zgetrf_
void lapackf77_zgetrf(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info);
#define lapackf77_sgetri sgetri_
void lapackf77_sgetri(const magma_int_t* n, float* a, const magma_int_t* lda,
    const magma_int_t* ipiv, float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dgetri dgetri_
void lapackf77_dgetri(const magma_int_t* n, double* a, const magma_int_t* lda,
    const magma_int_t* ipiv, double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cgetri cgetri_
void lapackf77_cgetri(const magma_int_t* n, magmaFloatComplex* a, const magma_int_t* lda,
    const magma_int_t* ipiv, magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zgetri zgetri_
void lapackf77_zgetri(const magma_int_t* n, magmaDoubleComplex* a, const magma_int_t* lda,
    const magma_int_t* ipiv, magmaDoubleComplex* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_sgetrs sgetrs_
void lapackf77_sgetrs(const char* trans, const magma_int_t* n, const magma_int_t* nrhs,
    const float* a, const magma_int_t* lda, const magma_int_t* ipiv, float* b,
    const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_dgetrs dgetrs_
void lapackf77_dgetrs(const char* trans, const magma_int_t* n, const magma_int_t* nrhs,
    const double* a, const magma_int_t* lda, const magma_int_t* ipiv, double* b,
    const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_cgetrs cgetrs_
void lapackf77_cgetrs(const char* trans, const magma_int_t* n, const magma_int_t* nrhs,
    const magmaFloatComplex* a, const magma_int_t* lda, const magma_int_t* ipiv,
    magmaFloatComplex* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_zgetrs zgetrs_
void lapackf77_zgetrs(const char* trans, const magma_int_t* n, const magma_int_t* nrhs,
    const magmaDoubleComplex* a, const magma_int_t* lda, const magma_int_t* ipiv,
    magmaDoubleComplex* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_sgglse sgglse_
void lapackf77_sgglse(magma_int_t* m, magma_int_t* n, magma_int_t* p, float* a, magma_int_t* lda,
    float* b, magma_int_t* ldb, float* c, float* d, float* x, float* work, magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dgglse dgglse_
void lapackf77_dgglse(magma_int_t* m, magma_int_t* n, magma_int_t* p, double* a, magma_int_t* lda,
    double* b, magma_int_t* ldb, double* c, double* d, double* x, double* work, magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_cgglse cgglse_
void lapackf77_cgglse(magma_int_t* m, magma_int_t* n, magma_int_t* p, magmaFloatComplex* a,
    magma_int_t* lda, magmaFloatComplex* b, magma_int_t* ldb, magmaFloatComplex* c,
    magmaFloatComplex* d, magmaFloatComplex* x, magmaFloatComplex* work, magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_zgglse zgglse_
void lapackf77_zgglse(magma_int_t* m, magma_int_t* n, magma_int_t* p, magmaDoubleComplex* a,
    magma_int_t* lda, magmaDoubleComplex* b, magma_int_t* ldb, magmaDoubleComplex* c,
    magmaDoubleComplex* d, magmaDoubleComplex* x, magmaDoubleComplex* work, magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_sggrqf sggrqf_
void lapackf77_sggrqf(magma_int_t* m, magma_int_t* p, magma_int_t* n, float* a, magma_int_t* lda,
    float* taua, float* b, magma_int_t* ldb, float* taub, float* work, magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dggrqf dggrqf_
void lapackf77_dggrqf(magma_int_t* m, magma_int_t* p, magma_int_t* n, double* a, magma_int_t* lda,
    double* taua, double* b, magma_int_t* ldb, double* taub, double* work, magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_cggrqf cggrqf_
void lapackf77_cggrqf(magma_int_t* m, magma_int_t* p, magma_int_t* n, magmaFloatComplex* a,
    magma_int_t* lda, magmaFloatComplex* taua, magmaFloatComplex* b, magma_int_t* ldb,
    magmaFloatComplex* taub, magmaFloatComplex* work, magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zggrqf zggrqf_
void lapackf77_zggrqf(magma_int_t* m, magma_int_t* p, magma_int_t* n, magmaDoubleComplex* a,
    magma_int_t* lda, magmaDoubleComplex* taua, magmaDoubleComplex* b, magma_int_t* ldb,
    magmaDoubleComplex* taub, magmaDoubleComplex* work, magma_int_t* lwork, magma_int_t* info);
#define lapackf77_ssbtrd ssbtrd_
void lapackf77_ssbtrd(const char* vect, const char* uplo, const magma_int_t* n,
    const magma_int_t* kd, float* ab, const magma_int_t* ldab, float* d, float* e, float* q,
    const magma_int_t* ldq, float* work, magma_int_t* info);
#define lapackf77_dsbtrd dsbtrd_
void lapackf77_dsbtrd(const char* vect, const char* uplo, const magma_int_t* n,
    const magma_int_t* kd, double* ab, const magma_int_t* ldab, double* d, double* e, double* q,
    const magma_int_t* ldq, double* work, magma_int_t* info);
#define lapackf77_chbtrd chbtrd_
void lapackf77_chbtrd(const char* vect, const char* uplo, const magma_int_t* n,
    const magma_int_t* kd, magmaFloatComplex* ab, const magma_int_t* ldab, float* d, float* e,
    magmaFloatComplex* q, const magma_int_t* ldq, magmaFloatComplex* work, magma_int_t* info);
#define lapackf77_zhbtrd zhbtrd_
void lapackf77_zhbtrd(const char* vect, const char* uplo, const magma_int_t* n,
    const magma_int_t* kd, magmaDoubleComplex* ab, const magma_int_t* ldab, double* d, double* e,
    magmaDoubleComplex* q, const magma_int_t* ldq, magmaDoubleComplex* work, magma_int_t* info);
#define lapackf77_cheev cheev_
void lapackf77_cheev(const char* jobz, const char* uplo, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, float* w, magmaFloatComplex* work, const magma_int_t* lwork,
    float* rwork, magma_int_t* info);
#define lapackf77_zheev zheev_
void lapackf77_zheev(const char* jobz, const char* uplo, const magma_int_t* n,
    magmaDoubleComplex* a, const magma_int_t* lda, double* w, magmaDoubleComplex* work,
    const magma_int_t* lwork, double* rwork, magma_int_t* info);
#define lapackf77_cheevd cheevd_
void lapackf77_cheevd(const char* jobz, const char* uplo, const magma_int_t* n,
    magmaFloatComplex* a, const magma_int_t* lda, float* w, magmaFloatComplex* work,
    const magma_int_t* lwork, float* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
    const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_zheevd zheevd_
void lapackf77_zheevd(const char* jobz, const char* uplo, const magma_int_t* n,
    magmaDoubleComplex* a, const magma_int_t* lda, double* w, magmaDoubleComplex* work,
    const magma_int_t* lwork, double* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
    const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_cheevr cheevr_
void lapackf77_cheevr(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
    magmaFloatComplex* a, const magma_int_t* lda, const float* vl, const float* vu,
    const magma_int_t* il, const magma_int_t* iu, const float* abstol, magma_int_t* m, float* w,
    magmaFloatComplex* z, const magma_int_t* ldz, magma_int_t* isuppz, magmaFloatComplex* work,
    const magma_int_t* lwork, float* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
    const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_zheevr zheevr_
void lapackf77_zheevr(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
    magmaDoubleComplex* a, const magma_int_t* lda, const double* vl, const double* vu,
    const magma_int_t* il, const magma_int_t* iu, const double* abstol, magma_int_t* m, double* w,
    magmaDoubleComplex* z, const magma_int_t* ldz, magma_int_t* isuppz, magmaDoubleComplex* work,
    const magma_int_t* lwork, double* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
    const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_cheevx cheevx_
void lapackf77_cheevx(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
    magmaFloatComplex* a, const magma_int_t* lda, const float* vl, const float* vu,
    const magma_int_t* il, const magma_int_t* iu, const float* abstol, magma_int_t* m, float* w,
    magmaFloatComplex* z, const magma_int_t* ldz, magmaFloatComplex* work, const magma_int_t* lwork,
    float* rwork, magma_int_t* iwork, magma_int_t* ifail, magma_int_t* info);
#define lapackf77_zheevx zheevx_
void lapackf77_zheevx(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
    magmaDoubleComplex* a, const magma_int_t* lda, const double* vl, const double* vu,
    const magma_int_t* il, const magma_int_t* iu, const double* abstol, magma_int_t* m, double* w,
    magmaDoubleComplex* z, const magma_int_t* ldz, magmaDoubleComplex* work,
    const magma_int_t* lwork, double* rwork, magma_int_t* iwork, magma_int_t* ifail,
    magma_int_t* info);
#define lapackf77_ssygs2 ssygs2_
void lapackf77_ssygs2(const magma_int_t* itype, const char* uplo, const magma_int_t* n, float* a,
    const magma_int_t* lda, const float* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_dsygs2 dsygs2_
void lapackf77_dsygs2(const magma_int_t* itype, const char* uplo, const magma_int_t* n, double* a,
    const magma_int_t* lda, const double* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_chegs2 chegs2_
void lapackf77_chegs2(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
    magmaFloatComplex* a, const magma_int_t* lda, const magmaFloatComplex* b,
    const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_zhegs2 zhegs2_
void lapackf77_zhegs2(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
    magmaDoubleComplex* a, const magma_int_t* lda, const magmaDoubleComplex* b,
    const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_ssygst ssygst_
void lapackf77_ssygst(const magma_int_t* itype, const char* uplo, const magma_int_t* n, float* a,
    const magma_int_t* lda, const float* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_dsygst dsygst_
void lapackf77_dsygst(const magma_int_t* itype, const char* uplo, const magma_int_t* n, double* a,
    const magma_int_t* lda, const double* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_chegst chegst_
void lapackf77_chegst(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
    magmaFloatComplex* a, const magma_int_t* lda, const magmaFloatComplex* b,
    const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_zhegst zhegst_
void lapackf77_zhegst(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
    magmaDoubleComplex* a, const magma_int_t* lda, const magmaDoubleComplex* b,
    const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_chegvd chegvd_
void lapackf77_chegvd(const magma_int_t* itype, const char* jobz, const char* uplo,
    const magma_int_t* n, magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* b,
    const magma_int_t* ldb, float* w, magmaFloatComplex* work, const magma_int_t* lwork,
    float* rwork, const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
    magma_int_t* info);
#define lapackf77_zhegvd zhegvd_
void lapackf77_zhegvd(const magma_int_t* itype, const char* jobz, const char* uplo,
    const magma_int_t* n, magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* b,
    const magma_int_t* ldb, double* w, magmaDoubleComplex* work, const magma_int_t* lwork,
    double* rwork, const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
    magma_int_t* info);
#define lapackf77_ssysv ssysv_
void lapackf77_ssysv(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, float* a,
    const magma_int_t* lda, magma_int_t* ipiv, float* b, const magma_int_t* ldb, float* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dsysv dsysv_
void lapackf77_dsysv(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, double* a,
    const magma_int_t* lda, magma_int_t* ipiv, double* b, const magma_int_t* ldb, double* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_chesv chesv_
void lapackf77_chesv(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    magmaFloatComplex* a, const magma_int_t* lda, magma_int_t* ipiv, magmaFloatComplex* b,
    const magma_int_t* ldb, magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zhesv zhesv_
void lapackf77_zhesv(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    magmaDoubleComplex* a, const magma_int_t* lda, magma_int_t* ipiv, magmaDoubleComplex* b,
    const magma_int_t* ldb, magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_chet21 chet21_
void lapackf77_chet21(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
    const magma_int_t* kband, magmaFloatComplex* a, const magma_int_t* lda, float* d, float* e,
    magmaFloatComplex* u, const magma_int_t* ldu, magmaFloatComplex* v, const magma_int_t* ldv,
    magmaFloatComplex* tau, magmaFloatComplex* work, float* rwork, float* result);
#define lapackf77_zhet21 zhet21_
void lapackf77_zhet21(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
    const magma_int_t* kband, magmaDoubleComplex* a, const magma_int_t* lda, double* d, double* e,
    magmaDoubleComplex* u, const magma_int_t* ldu, magmaDoubleComplex* v, const magma_int_t* ldv,
    magmaDoubleComplex* tau, magmaDoubleComplex* work, double* rwork, double* result);
#define lapackf77_chet22 chet22_
void lapackf77_chet22(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
    const magma_int_t* m, const magma_int_t* kband, magmaFloatComplex* a, const magma_int_t* lda,
    float* d, float* e, magmaFloatComplex* u, const magma_int_t* ldu, magmaFloatComplex* v,
    const magma_int_t* ldv, magmaFloatComplex* tau, magmaFloatComplex* work, float* rwork,
    float* result);
#define lapackf77_zhet22 zhet22_
void lapackf77_zhet22(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
    const magma_int_t* m, const magma_int_t* kband, magmaDoubleComplex* a, const magma_int_t* lda,
    double* d, double* e, magmaDoubleComplex* u, const magma_int_t* ldu, magmaDoubleComplex* v,
    const magma_int_t* ldv, magmaDoubleComplex* tau, magmaDoubleComplex* work, double* rwork,
    double* result);
#define lapackf77_ssytd2 ssytd2_
void lapackf77_ssytd2(const char* uplo, const magma_int_t* n, float* a, const magma_int_t* lda,
    float* d, float* e, float* tau, magma_int_t* info);
#define lapackf77_dsytd2 dsytd2_
void lapackf77_dsytd2(const char* uplo, const magma_int_t* n, double* a, const magma_int_t* lda,
    double* d, double* e, double* tau, magma_int_t* info);
#define lapackf77_chetd2 chetd2_
void lapackf77_chetd2(const char* uplo, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, float* d, float* e, magmaFloatComplex* tau, magma_int_t* info);
#define lapackf77_zhetd2 zhetd2_
void lapackf77_zhetd2(const char* uplo, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, double* d, double* e, magmaDoubleComplex* tau, magma_int_t* info);
#define lapackf77_ssytf2 ssytf2_
void lapackf77_ssytf2(const char* uplo, const magma_int_t* n, float* a, const magma_int_t* lda,
    magma_int_t* ipiv, magma_int_t* info);
#define lapackf77_dsytf2 dsytf2_
void lapackf77_dsytf2(const char* uplo, const magma_int_t* n, double* a, const magma_int_t* lda,
    magma_int_t* ipiv, magma_int_t* info);
#define lapackf77_chetf2 chetf2_
void lapackf77_chetf2(const char* uplo, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info);
#define lapackf77_zhetf2 zhetf2_
void lapackf77_zhetf2(const char* uplo, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info);
#define lapackf77_ssytrd ssytrd_
void lapackf77_ssytrd(const char* uplo, const magma_int_t* n, float* a, const magma_int_t* lda,
    float* d, float* e, float* tau, float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dsytrd dsytrd_
void lapackf77_dsytrd(const char* uplo, const magma_int_t* n, double* a, const magma_int_t* lda,
    double* d, double* e, double* tau, double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_chetrd chetrd_
void lapackf77_chetrd(const char* uplo, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, float* d, float* e, magmaFloatComplex* tau, magmaFloatComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zhetrd zhetrd_
void lapackf77_zhetrd(const char* uplo, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, double* d, double* e, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_ssytrf ssytrf_
void lapackf77_ssytrf(const char* uplo, const magma_int_t* n, float* a, const magma_int_t* lda,
    magma_int_t* ipiv, float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dsytrf dsytrf_
void lapackf77_dsytrf(const char* uplo, const magma_int_t* n, double* a, const magma_int_t* lda,
    magma_int_t* ipiv, double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_chetrf chetrf_
void lapackf77_chetrf(const char* uplo, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, magma_int_t* ipiv, magmaFloatComplex* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_zhetrf zhetrf_
void lapackf77_zhetrf(const char* uplo, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, magma_int_t* ipiv, magmaDoubleComplex* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_ssytrs ssytrs_
void lapackf77_ssytrs(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    const float* a, const magma_int_t* lda, const magma_int_t* ipiv, float* b,
    const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_dsytrs dsytrs_
void lapackf77_dsytrs(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    const double* a, const magma_int_t* lda, const magma_int_t* ipiv, double* b,
    const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_chetrs chetrs_
void lapackf77_chetrs(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    const magmaFloatComplex* a, const magma_int_t* lda, const magma_int_t* ipiv,
    magmaFloatComplex* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_zhetrs zhetrs_
void lapackf77_zhetrs(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    const magmaDoubleComplex* a, const magma_int_t* lda, const magma_int_t* ipiv,
    magmaDoubleComplex* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_shseqr shseqr_
void lapackf77_shseqr(const char* job, const char* compz, const magma_int_t* n,
    const magma_int_t* ilo, const magma_int_t* ihi, float* h, const magma_int_t* ldh, float* wr,
    float* wi, float* z, const magma_int_t* ldz, float* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dhseqr dhseqr_
void lapackf77_dhseqr(const char* job, const char* compz, const magma_int_t* n,
    const magma_int_t* ilo, const magma_int_t* ihi, double* h, const magma_int_t* ldh, double* wr,
    double* wi, double* z, const magma_int_t* ldz, double* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_chseqr chseqr_
void lapackf77_chseqr(const char* job, const char* compz, const magma_int_t* n,
    const magma_int_t* ilo, const magma_int_t* ihi, magmaFloatComplex* h, const magma_int_t* ldh,
    magmaFloatComplex* w, magmaFloatComplex* z, const magma_int_t* ldz, magmaFloatComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zhseqr zhseqr_
void lapackf77_zhseqr(const char* job, const char* compz, const magma_int_t* n,
    const magma_int_t* ilo, const magma_int_t* ihi, magmaDoubleComplex* h, const magma_int_t* ldh,
    magmaDoubleComplex* w, magmaDoubleComplex* z, const magma_int_t* ldz, magmaDoubleComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_shst01 shst01_
void lapackf77_shst01(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    float* a, const magma_int_t* lda, float* h, const magma_int_t* ldh, float* q,
    const magma_int_t* ldq, float* work, const magma_int_t* lwork, float* result);
#define lapackf77_dhst01 dhst01_
void lapackf77_dhst01(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    double* a, const magma_int_t* lda, double* h, const magma_int_t* ldh, double* q,
    const magma_int_t* ldq, double* work, const magma_int_t* lwork, double* result);
#define lapackf77_chst01 chst01_
void lapackf77_chst01(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* h, const magma_int_t* ldh,
    magmaFloatComplex* q, const magma_int_t* ldq, magmaFloatComplex* work, const magma_int_t* lwork,
    float* rwork, float* result);
#define lapackf77_zhst01 zhst01_
void lapackf77_zhst01(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* h, const magma_int_t* ldh,
    magmaDoubleComplex* q, const magma_int_t* ldq, magmaDoubleComplex* work,
    const magma_int_t* lwork, double* rwork, double* result);
#define lapackf77_dlabad dlabad_
void lapackf77_dlabad(double* small, double* large);
#define lapackf77_slabad slabad_
void lapackf77_slabad(float* small, float* large);
#define lapackf77_slabrd slabrd_
void lapackf77_slabrd(const magma_int_t* m, const magma_int_t* n, const magma_int_t* nb, float* a,
    const magma_int_t* lda, float* d, float* e, float* tauq, float* taup, float* x,
    const magma_int_t* ldx, float* y, const magma_int_t* ldy);
#define lapackf77_dlabrd dlabrd_
void lapackf77_dlabrd(const magma_int_t* m, const magma_int_t* n, const magma_int_t* nb, double* a,
    const magma_int_t* lda, double* d, double* e, double* tauq, double* taup, double* x,
    const magma_int_t* ldx, double* y, const magma_int_t* ldy);
#define lapackf77_clabrd clabrd_
void lapackf77_clabrd(const magma_int_t* m, const magma_int_t* n, const magma_int_t* nb,
    magmaFloatComplex* a, const magma_int_t* lda, float* d, float* e, magmaFloatComplex* tauq,
    magmaFloatComplex* taup, magmaFloatComplex* x, const magma_int_t* ldx, magmaFloatComplex* y,
    const magma_int_t* ldy);
#define lapackf77_zlabrd zlabrd_
void lapackf77_zlabrd(const magma_int_t* m, const magma_int_t* n, const magma_int_t* nb,
    magmaDoubleComplex* a, const magma_int_t* lda, double* d, double* e, magmaDoubleComplex* tauq,
    magmaDoubleComplex* taup, magmaDoubleComplex* x, const magma_int_t* ldx, magmaDoubleComplex* y,
    const magma_int_t* ldy);
#define lapackf77_clacgv clacgv_
void lapackf77_clacgv(const magma_int_t* n, magmaFloatComplex* x, const magma_int_t* incx);
#define lapackf77_zlacgv zlacgv_
void lapackf77_zlacgv(const magma_int_t* n, magmaDoubleComplex* x, const magma_int_t* incx);
#define lapackf77_clacp2 clacp2_
void lapackf77_clacp2(const char* uplo, const magma_int_t* m, const magma_int_t* n, const float* a,
    const magma_int_t* lda, magmaFloatComplex* b, const magma_int_t* ldb);
#define lapackf77_zlacp2 zlacp2_
void lapackf77_zlacp2(const char* uplo, const magma_int_t* m, const magma_int_t* n, const double* a,
    const magma_int_t* lda, magmaDoubleComplex* b, const magma_int_t* ldb);
#define lapackf77_slacpy slacpy_
void lapackf77_slacpy(const char* uplo, const magma_int_t* m, const magma_int_t* n, const float* a,
    const magma_int_t* lda, float* b, const magma_int_t* ldb);
#define lapackf77_dlacpy dlacpy_
void lapackf77_dlacpy(const char* uplo, const magma_int_t* m, const magma_int_t* n, const double* a,
    const magma_int_t* lda, double* b, const magma_int_t* ldb);
#define lapackf77_clacpy clacpy_
void lapackf77_clacpy(const char* uplo, const magma_int_t* m, const magma_int_t* n,
    const magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* b,
    const magma_int_t* ldb);
#define lapackf77_zlacpy zlacpy_
void lapackf77_zlacpy(const char* uplo, const magma_int_t* m, const magma_int_t* n,
    const magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* b,
    const magma_int_t* ldb);
#define lapackf77_clacrm clacrm_
void lapackf77_clacrm(const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* a,
    const magma_int_t* lda, const float* b, const magma_int_t* ldb, magmaFloatComplex* c,
    const magma_int_t* ldc, float* rwork);
#define lapackf77_zlacrm zlacrm_
void lapackf77_zlacrm(const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* a,
    const magma_int_t* lda, const double* b, const magma_int_t* ldb, magmaDoubleComplex* c,
    const magma_int_t* ldc, double* rwork);
#define lapackf77_sladiv sladiv_
void lapackf77_sladiv(const float* a, const float* b, const float* c, const float* d, float* p,
    float* q);
#define lapackf77_dladiv dladiv_
void lapackf77_dladiv(const double* a, const double* b, const double* c, const double* d, double* p,
    double* q);
#define lapackf77_slaed2 slaed2_
void lapackf77_slaed2(magma_int_t* k, const magma_int_t* n, const magma_int_t* n1, float* d,
    float* q, const magma_int_t* ldq, magma_int_t* indxq, float* rho, const float* z, float* dlamda,
    float* w, float* q2, magma_int_t* indx, magma_int_t* indxc, magma_int_t* indxp,
    magma_int_t* coltyp, magma_int_t* info);
#define lapackf77_dlaed2 dlaed2_
void lapackf77_dlaed2(magma_int_t* k, const magma_int_t* n, const magma_int_t* n1, double* d,
    double* q, const magma_int_t* ldq, magma_int_t* indxq, double* rho, const double* z,
    double* dlamda, double* w, double* q2, magma_int_t* indx, magma_int_t* indxc,
    magma_int_t* indxp, magma_int_t* coltyp, magma_int_t* info);
#define lapackf77_slaed4 slaed4_
void lapackf77_slaed4(const magma_int_t* n, const magma_int_t* i, const float* d, const float* z,
    float* delta, const float* rho, float* dlam, magma_int_t* info);
#define lapackf77_dlaed4 dlaed4_
void lapackf77_dlaed4(const magma_int_t* n, const magma_int_t* i, const double* d, const double* z,
    double* delta, const double* rho, double* dlam, magma_int_t* info);
#define lapackf77_zlag2c zlag2c_
void lapackf77_zlag2c(const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* a,
    const magma_int_t* lda, magmaFloatComplex* sa, const magma_int_t* ldsa, magma_int_t* info);
#define lapackf77_slag2d slag2d_
void lapackf77_slag2d(const magma_int_t* m, const magma_int_t* n, const float* sa,
    const magma_int_t* ldsa, double* a, const magma_int_t* lda, magma_int_t* info);
#define lapackf77_dlag2s dlag2s_
void lapackf77_dlag2s(const magma_int_t* m, const magma_int_t* n, const double* a,
    const magma_int_t* lda, float* sa, const magma_int_t* ldsa, magma_int_t* info);
#define lapackf77_clag2z clag2z_
void lapackf77_clag2z(const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* sa,
    const magma_int_t* ldsa, magmaDoubleComplex* a, const magma_int_t* lda, magma_int_t* info);
#define lapackf77_slasyf slasyf_
void lapackf77_slasyf(const char* uplo, const magma_int_t* n, const magma_int_t* nb,
    magma_int_t* kb, float* a, const magma_int_t* lda, magma_int_t* ipiv, float* work,
    const magma_int_t* ldwork, magma_int_t* info);
#define lapackf77_dlasyf dlasyf_
void lapackf77_dlasyf(const char* uplo, const magma_int_t* n, const magma_int_t* nb,
    magma_int_t* kb, double* a, const magma_int_t* lda, magma_int_t* ipiv, double* work,
    const magma_int_t* ldwork, magma_int_t* info);
#define lapackf77_clahef clahef_
void lapackf77_clahef(const char* uplo, const magma_int_t* n, const magma_int_t* nb,
    magma_int_t* kb, magmaFloatComplex* a, const magma_int_t* lda, magma_int_t* ipiv,
    magmaFloatComplex* work, const magma_int_t* ldwork, magma_int_t* info);
#define lapackf77_zlahef zlahef_
void lapackf77_zlahef(const char* uplo, const magma_int_t* n, const magma_int_t* nb,
    magma_int_t* kb, magmaDoubleComplex* a, const magma_int_t* lda, magma_int_t* ipiv,
    magmaDoubleComplex* work, const magma_int_t* ldwork, magma_int_t* info);
#define lapackf77_slaln2 slaln2_
void lapackf77_slaln2(const magma_int_t* ltrans, const magma_int_t* na, const magma_int_t* nw,
    const float* smin, const float* ca, const float* a, const magma_int_t* lda, const float* d1,
    const float* d2, const float* b, const magma_int_t* ldb, const float* wr, const float* wi,
    float* x, const magma_int_t* ldx, float* scale, float* xnorm, magma_int_t* info);
#define lapackf77_dlaln2 dlaln2_
void lapackf77_dlaln2(const magma_int_t* ltrans, const magma_int_t* na, const magma_int_t* nw,
    const double* smin, const double* ca, const double* a, const magma_int_t* lda, const double* d1,
    const double* d2, const double* b, const magma_int_t* ldb, const double* wr, const double* wi,
    double* x, const magma_int_t* ldx, double* scale, double* xnorm, magma_int_t* info);
#define lapackf77_slamc3 slamc3_
float lapackf77_slamc3(const float* a, const float* b);
#define lapackf77_dlamc3 dlamc3_
double lapackf77_dlamc3(const double* a, const double* b);
#define lapackf77_dlamch dlamch_
double lapackf77_dlamch(const char* cmach);
#define lapackf77_slamch slamch_
float lapackf77_slamch(const char* cmach);
#define lapackf77_slamrg slamrg_
void lapackf77_slamrg(const magma_int_t* n1, const magma_int_t* n2, const float* a,
    const magma_int_t* dtrd1, const magma_int_t* dtrd2, magma_int_t* index);
#define lapackf77_dlamrg dlamrg_
void lapackf77_dlamrg(const magma_int_t* n1, const magma_int_t* n2, const double* a,
    const magma_int_t* dtrd1, const magma_int_t* dtrd2, magma_int_t* index);
#define lapackf77_slangb slangb_
float lapackf77_slangb(const char* norm, const magma_int_t* n, const magma_int_t* kl,
    const magma_int_t* ku, const float* ab, const magma_int_t* ldab, float* work);
#define lapackf77_dlangb dlangb_
double lapackf77_dlangb(const char* norm, const magma_int_t* n, const magma_int_t* kl,
    const magma_int_t* ku, const double* ab, const magma_int_t* ldab, double* work);
#define lapackf77_clangb clangb_
float lapackf77_clangb(const char* norm, const magma_int_t* n, const magma_int_t* kl,
    const magma_int_t* ku, const magmaFloatComplex* ab, const magma_int_t* ldab, float* work);
#define lapackf77_zlangb zlangb_
double lapackf77_zlangb(const char* norm, const magma_int_t* n, const magma_int_t* kl,
    const magma_int_t* ku, const magmaDoubleComplex* ab, const magma_int_t* ldab, double* work);
#define lapackf77_slange slange_
float lapackf77_slange(const char* norm, const magma_int_t* m, const magma_int_t* n, const float* a,
    const magma_int_t* lda, float* work);
#define lapackf77_dlange dlange_
double lapackf77_dlange(const char* norm, const magma_int_t* m, const magma_int_t* n,
    const double* a, const magma_int_t* lda, double* work);
#define lapackf77_clange clange_
float lapackf77_clange(const char* norm, const magma_int_t* m, const magma_int_t* n,
    const magmaFloatComplex* a, const magma_int_t* lda, float* work);
#define lapackf77_zlange zlange_
double lapackf77_zlange(const char* norm, const magma_int_t* m, const magma_int_t* n,
    const magmaDoubleComplex* a, const magma_int_t* lda, double* work);
#define lapackf77_slansy slansy_
float lapackf77_slansy(const char* norm, const char* uplo, const magma_int_t* n, const float* a,
    const magma_int_t* lda, float* work);
#define lapackf77_dlansy dlansy_
double lapackf77_dlansy(const char* norm, const char* uplo, const magma_int_t* n, const double* a,
    const magma_int_t* lda, double* work);
#define lapackf77_clanhe clanhe_
float lapackf77_clanhe(const char* norm, const char* uplo, const magma_int_t* n,
    const magmaFloatComplex* a, const magma_int_t* lda, float* work);
#define lapackf77_zlanhe zlanhe_
double lapackf77_zlanhe(const char* norm, const char* uplo, const magma_int_t* n,
    const magmaDoubleComplex* a, const magma_int_t* lda, double* work);
#define lapackf77_slanst slanst_
float lapackf77_slanst(const char* norm, const magma_int_t* n, const float* d, const float* e);
#define lapackf77_dlanst dlanst_
double lapackf77_dlanst(const char* norm, const magma_int_t* n, const double* d, const double* e);
#define lapackf77_clanht clanht_
float lapackf77_clanht(const char* norm, const magma_int_t* n, const float* d,
    const magmaFloatComplex* e);
#define lapackf77_zlanht zlanht_
double lapackf77_zlanht(const char* norm, const magma_int_t* n, const double* d,
    const magmaDoubleComplex* e);
#define lapackf77_clansy clansy_
float lapackf77_clansy(const char* norm, const char* uplo, const magma_int_t* n,
    const magmaFloatComplex* a, const magma_int_t* lda, float* work);
#define lapackf77_zlansy zlansy_
double lapackf77_zlansy(const char* norm, const char* uplo, const magma_int_t* n,
    const magmaDoubleComplex* a, const magma_int_t* lda, double* work);
#define lapackf77_slantr slantr_
float lapackf77_slantr(const char* norm, const char* uplo, const char* diag, const magma_int_t* m,
    const magma_int_t* n, const float* a, const magma_int_t* lda, float* work);
#define lapackf77_dlantr dlantr_
double lapackf77_dlantr(const char* norm, const char* uplo, const char* diag, const magma_int_t* m,
    const magma_int_t* n, const double* a, const magma_int_t* lda, double* work);
#define lapackf77_clantr clantr_
float lapackf77_clantr(const char* norm, const char* uplo, const char* diag, const magma_int_t* m,
    const magma_int_t* n, const magmaFloatComplex* a, const magma_int_t* lda, float* work);
#define lapackf77_zlantr zlantr_
double lapackf77_zlantr(const char* norm, const char* uplo, const char* diag, const magma_int_t* m,
    const magma_int_t* n, const magmaDoubleComplex* a, const magma_int_t* lda, double* work);
#define lapackf77_dlapy2 dlapy2_
double lapackf77_dlapy2(const double* x, const double* y);
#define lapackf77_slapy2 slapy2_
float lapackf77_slapy2(const float* x, const float* y);
#define lapackf77_slapy3 slapy3_
float lapackf77_slapy3(const float* x, const float* y, const float* z);
#define lapackf77_dlapy3 dlapy3_
double lapackf77_dlapy3(const double* x, const double* y, const double* z);
#define lapackf77_slaqp2 slaqp2_
void lapackf77_slaqp2(const magma_int_t* m, const magma_int_t* n, const magma_int_t* offset,
    float* a, const magma_int_t* lda, magma_int_t* jpvt, float* tau, float* vn1, float* vn2,
    float* work);
#define lapackf77_dlaqp2 dlaqp2_
void lapackf77_dlaqp2(const magma_int_t* m, const magma_int_t* n, const magma_int_t* offset,
    double* a, const magma_int_t* lda, magma_int_t* jpvt, double* tau, double* vn1, double* vn2,
    double* work);
#define lapackf77_claqp2 claqp2_
void lapackf77_claqp2(const magma_int_t* m, const magma_int_t* n, const magma_int_t* offset,
    magmaFloatComplex* a, const magma_int_t* lda, magma_int_t* jpvt, magmaFloatComplex* tau,
    float* vn1, float* vn2, magmaFloatComplex* work);
#define lapackf77_zlaqp2 zlaqp2_
void lapackf77_zlaqp2(const magma_int_t* m, const magma_int_t* n, const magma_int_t* offset,
    magmaDoubleComplex* a, const magma_int_t* lda, magma_int_t* jpvt, magmaDoubleComplex* tau,
    double* vn1, double* vn2, magmaDoubleComplex* work);
#define lapackf77_clarcm clarcm_
void lapackf77_clarcm(const magma_int_t* m, const magma_int_t* n, const float* a,
    const magma_int_t* lda, const magmaFloatComplex* b, const magma_int_t* ldb,
    magmaFloatComplex* c, const magma_int_t* ldc, float* rwork);
#define lapackf77_zlarcm zlarcm_
void lapackf77_zlarcm(const magma_int_t* m, const magma_int_t* n, const double* a,
    const magma_int_t* lda, const magmaDoubleComplex* b, const magma_int_t* ldb,
    magmaDoubleComplex* c, const magma_int_t* ldc, double* rwork);
#define lapackf77_slarf slarf_
void lapackf77_slarf(const char* side, const magma_int_t* m, const magma_int_t* n, const float* v,
    const magma_int_t* incv, const float* tau, float* c, const magma_int_t* ldc, float* work);
#define lapackf77_dlarf dlarf_
void lapackf77_dlarf(const char* side, const magma_int_t* m, const magma_int_t* n, const double* v,
    const magma_int_t* incv, const double* tau, double* c, const magma_int_t* ldc, double* work);
#define lapackf77_clarf clarf_
void lapackf77_clarf(const char* side, const magma_int_t* m, const magma_int_t* n,
    const magmaFloatComplex* v, const magma_int_t* incv, const magmaFloatComplex* tau,
    magmaFloatComplex* c, const magma_int_t* ldc, magmaFloatComplex* work);
#define lapackf77_zlarf zlarf_
void lapackf77_zlarf(const char* side, const magma_int_t* m, const magma_int_t* n,
    const magmaDoubleComplex* v, const magma_int_t* incv, const magmaDoubleComplex* tau,
    magmaDoubleComplex* c, const magma_int_t* ldc, magmaDoubleComplex* work);
#define lapackf77_slarfb slarfb_
void lapackf77_slarfb(const char* side, const char* trans, const char* direct, const char* storev,
    const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, const float* v,
    const magma_int_t* ldv, const float* t, const magma_int_t* ldt, float* c,
    const magma_int_t* ldc, float* work, const magma_int_t* ldwork);
#define lapackf77_dlarfb dlarfb_
void lapackf77_dlarfb(const char* side, const char* trans, const char* direct, const char* storev,
    const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, const double* v,
    const magma_int_t* ldv, const double* t, const magma_int_t* ldt, double* c,
    const magma_int_t* ldc, double* work, const magma_int_t* ldwork);
#define lapackf77_clarfb clarfb_
void lapackf77_clarfb(const char* side, const char* trans, const char* direct, const char* storev,
    const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, const magmaFloatComplex* v,
    const magma_int_t* ldv, const magmaFloatComplex* t, const magma_int_t* ldt,
    magmaFloatComplex* c, const magma_int_t* ldc, magmaFloatComplex* work,
    const magma_int_t* ldwork);
#define lapackf77_zlarfb zlarfb_
void lapackf77_zlarfb(const char* side, const char* trans, const char* direct, const char* storev,
    const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, const magmaDoubleComplex* v,
    const magma_int_t* ldv, const magmaDoubleComplex* t, const magma_int_t* ldt,
    magmaDoubleComplex* c, const magma_int_t* ldc, magmaDoubleComplex* work,
    const magma_int_t* ldwork);
#define lapackf77_slarfg slarfg_
void lapackf77_slarfg(const magma_int_t* n, float* alpha, float* x, const magma_int_t* incx,
    float* tau);
#define lapackf77_dlarfg dlarfg_
void lapackf77_dlarfg(const magma_int_t* n, double* alpha, double* x, const magma_int_t* incx,
    double* tau);
#define lapackf77_clarfg clarfg_
void lapackf77_clarfg(const magma_int_t* n, magmaFloatComplex* alpha, magmaFloatComplex* x,
    const magma_int_t* incx, magmaFloatComplex* tau);
#define lapackf77_zlarfg zlarfg_
void lapackf77_zlarfg(const magma_int_t* n, magmaDoubleComplex* alpha, magmaDoubleComplex* x,
    const magma_int_t* incx, magmaDoubleComplex* tau);
#define lapackf77_slarft slarft_
void lapackf77_slarft(const char* direct, const char* storev, const magma_int_t* n,
    const magma_int_t* k, const float* v, const magma_int_t* ldv, const float* tau, float* t,
    const magma_int_t* ldt);
#define lapackf77_dlarft dlarft_
void lapackf77_dlarft(const char* direct, const char* storev, const magma_int_t* n,
    const magma_int_t* k, const double* v, const magma_int_t* ldv, const double* tau, double* t,
    const magma_int_t* ldt);
#define lapackf77_clarft clarft_
void lapackf77_clarft(const char* direct, const char* storev, const magma_int_t* n,
    const magma_int_t* k, const magmaFloatComplex* v, const magma_int_t* ldv,
    const magmaFloatComplex* tau, magmaFloatComplex* t, const magma_int_t* ldt);
#define lapackf77_zlarft zlarft_
void lapackf77_zlarft(const char* direct, const char* storev, const magma_int_t* n,
    const magma_int_t* k, const magmaDoubleComplex* v, const magma_int_t* ldv,
    const magmaDoubleComplex* tau, magmaDoubleComplex* t, const magma_int_t* ldt);
#define lapackf77_slarfx slarfx_
void lapackf77_slarfx(const char* side, const magma_int_t* m, const magma_int_t* n, const float* v,
    const float* tau, float* c, const magma_int_t* ldc, float* work);
#define lapackf77_dlarfx dlarfx_
void lapackf77_dlarfx(const char* side, const magma_int_t* m, const magma_int_t* n, const double* v,
    const double* tau, double* c, const magma_int_t* ldc, double* work);
#define lapackf77_clarfx clarfx_
void lapackf77_clarfx(const char* side, const magma_int_t* m, const magma_int_t* n,
    const magmaFloatComplex* v, const magmaFloatComplex* tau, magmaFloatComplex* c,
    const magma_int_t* ldc, magmaFloatComplex* work);
#define lapackf77_zlarfx zlarfx_
void lapackf77_zlarfx(const char* side, const magma_int_t* m, const magma_int_t* n,
    const magmaDoubleComplex* v, const magmaDoubleComplex* tau, magmaDoubleComplex* c,
    const magma_int_t* ldc, magmaDoubleComplex* work);
#define lapackf77_slarfy slarfy_
void lapackf77_slarfy(const char* uplo, const magma_int_t* n, float* v, const magma_int_t* incv,
    float* tau, float* c, const magma_int_t* ldc, float* work);
#define lapackf77_dlarfy dlarfy_
void lapackf77_dlarfy(const char* uplo, const magma_int_t* n, double* v, const magma_int_t* incv,
    double* tau, double* c, const magma_int_t* ldc, double* work);
#define lapackf77_clarfy clarfy_
void lapackf77_clarfy(const char* uplo, const magma_int_t* n, magmaFloatComplex* v,
    const magma_int_t* incv, magmaFloatComplex* tau, magmaFloatComplex* c, const magma_int_t* ldc,
    magmaFloatComplex* work);
#define lapackf77_zlarfy zlarfy_
void lapackf77_zlarfy(const char* uplo, const magma_int_t* n, magmaDoubleComplex* v,
    const magma_int_t* incv, magmaDoubleComplex* tau, magmaDoubleComplex* c, const magma_int_t* ldc,
    magmaDoubleComplex* work);
#define lapackf77_slarnv slarnv_
void lapackf77_slarnv(const magma_int_t* idist, magma_int_t* iseed, const magma_int_t* n,
    float* x);
#define lapackf77_dlarnv dlarnv_
void lapackf77_dlarnv(const magma_int_t* idist, magma_int_t* iseed, const magma_int_t* n,
    double* x);
#define lapackf77_clarnv clarnv_
void lapackf77_clarnv(const magma_int_t* idist, magma_int_t* iseed, const magma_int_t* n,
    magmaFloatComplex* x);
#define lapackf77_zlarnv zlarnv_
void lapackf77_zlarnv(const magma_int_t* idist, magma_int_t* iseed, const magma_int_t* n,
    magmaDoubleComplex* x);
#define lapackf77_slartg slartg_
void lapackf77_slartg(const float* f, const float* g, float* cs, float* sn, float* r);
#define lapackf77_dlartg dlartg_
void lapackf77_dlartg(const double* f, const double* g, double* cs, double* sn, double* r);
#define lapackf77_clartg clartg_
void lapackf77_clartg(const magmaFloatComplex* f, const magmaFloatComplex* g, float* cs,
    magmaFloatComplex* sn, magmaFloatComplex* r);
#define lapackf77_zlartg zlartg_
void lapackf77_zlartg(const magmaDoubleComplex* f, const magmaDoubleComplex* g, double* cs,
    magmaDoubleComplex* sn, magmaDoubleComplex* r);
#define lapackf77_slascl slascl_
void lapackf77_slascl(const char* type, const magma_int_t* kl, const magma_int_t* ku,
    const float* cfrom, const float* cto, const magma_int_t* m, const magma_int_t* n, float* a,
    const magma_int_t* lda, magma_int_t* info);
#define lapackf77_dlascl dlascl_
void lapackf77_dlascl(const char* type, const magma_int_t* kl, const magma_int_t* ku,
    const double* cfrom, const double* cto, const magma_int_t* m, const magma_int_t* n, double* a,
    const magma_int_t* lda, magma_int_t* info);
#define lapackf77_clascl clascl_
void lapackf77_clascl(const char* type, const magma_int_t* kl, const magma_int_t* ku,
    const float* cfrom, const float* cto, const magma_int_t* m, const magma_int_t* n,
    magmaFloatComplex* a, const magma_int_t* lda, magma_int_t* info);
#define lapackf77_zlascl zlascl_
void lapackf77_zlascl(const char* type, const magma_int_t* kl, const magma_int_t* ku,
    const double* cfrom, const double* cto, const magma_int_t* m, const magma_int_t* n,
    magmaDoubleComplex* a, const magma_int_t* lda, magma_int_t* info);
#define lapackf77_slaset slaset_
void lapackf77_slaset(const char* uplo, const magma_int_t* m, const magma_int_t* n,
    const float* alpha, const float* beta, float* a, const magma_int_t* lda);
#define lapackf77_dlaset dlaset_
void lapackf77_dlaset(const char* uplo, const magma_int_t* m, const magma_int_t* n,
    const double* alpha, const double* beta, double* a, const magma_int_t* lda);
#define lapackf77_claset claset_
void lapackf77_claset(const char* uplo, const magma_int_t* m, const magma_int_t* n,
    const magmaFloatComplex* alpha, const magmaFloatComplex* beta, magmaFloatComplex* a,
    const magma_int_t* lda);
#define lapackf77_zlaset zlaset_
void lapackf77_zlaset(const char* uplo, const magma_int_t* m, const magma_int_t* n,
    const magmaDoubleComplex* alpha, const magmaDoubleComplex* beta, magmaDoubleComplex* a,
    const magma_int_t* lda);
#define lapackf77_slasrt slasrt_
void lapackf77_slasrt(const char* id, const magma_int_t* n, float* d, magma_int_t* info);
#define lapackf77_dlasrt dlasrt_
void lapackf77_dlasrt(const char* id, const magma_int_t* n, double* d, magma_int_t* info);
#define lapackf77_slaswp slaswp_
void lapackf77_slaswp(const magma_int_t* n, float* a, const magma_int_t* lda, const magma_int_t* k1,
    const magma_int_t* k2, const magma_int_t* ipiv, const magma_int_t* incx);
#define lapackf77_dlaswp dlaswp_
void lapackf77_dlaswp(const magma_int_t* n, double* a, const magma_int_t* lda,
    const magma_int_t* k1, const magma_int_t* k2, const magma_int_t* ipiv,
    const magma_int_t* incx);
#define lapackf77_claswp claswp_
void lapackf77_claswp(const magma_int_t* n, magmaFloatComplex* a, const magma_int_t* lda,
    const magma_int_t* k1, const magma_int_t* k2, const magma_int_t* ipiv,
    const magma_int_t* incx);
#define lapackf77_zlaswp zlaswp_
void lapackf77_zlaswp(const magma_int_t* n, magmaDoubleComplex* a, const magma_int_t* lda,
    const magma_int_t* k1, const magma_int_t* k2, const magma_int_t* ipiv,
    const magma_int_t* incx);
#define lapackf77_zlat2c zlat2c_
void lapackf77_zlat2c(const char* uplo, const magma_int_t* n, const magmaDoubleComplex* a,
    const magma_int_t* lda, magmaFloatComplex* sa, const magma_int_t* ldsa, magma_int_t* info);
#define lapackf77_dlat2s dlat2s_
void lapackf77_dlat2s(const char* uplo, const magma_int_t* n, const double* a,
    const magma_int_t* lda, float* sa, const magma_int_t* ldsa, magma_int_t* info);
#define lapackf77_slatms slatms_
void lapackf77_slatms(const magma_int_t* m, const magma_int_t* n, const char* dist,
    magma_int_t* iseed, const char* sym, float* d, const magma_int_t* mode, const float* cond,
    const float* dmax, const magma_int_t* kl, const magma_int_t* ku, const char* pack, float* a,
    const magma_int_t* lda, float* work, magma_int_t* info);
#define lapackf77_dlatms dlatms_
void lapackf77_dlatms(const magma_int_t* m, const magma_int_t* n, const char* dist,
    magma_int_t* iseed, const char* sym, double* d, const magma_int_t* mode, const double* cond,
    const double* dmax, const magma_int_t* kl, const magma_int_t* ku, const char* pack, double* a,
    const magma_int_t* lda, double* work, magma_int_t* info);
#define lapackf77_clatms clatms_
void lapackf77_clatms(const magma_int_t* m, const magma_int_t* n, const char* dist,
    magma_int_t* iseed, const char* sym, float* d, const magma_int_t* mode, const float* cond,
    const float* dmax, const magma_int_t* kl, const magma_int_t* ku, const char* pack,
    magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* work, magma_int_t* info);
#define lapackf77_zlatms zlatms_
void lapackf77_zlatms(const magma_int_t* m, const magma_int_t* n, const char* dist,
    magma_int_t* iseed, const char* sym, double* d, const magma_int_t* mode, const double* cond,
    const double* dmax, const magma_int_t* kl, const magma_int_t* ku, const char* pack,
    magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* work, magma_int_t* info);
#define lapackf77_slatrd slatrd_
void lapackf77_slatrd(const char* uplo, const magma_int_t* n, const magma_int_t* nb, float* a,
    const magma_int_t* lda, float* e, float* tau, float* work, const magma_int_t* ldwork);
#define lapackf77_dlatrd dlatrd_
void lapackf77_dlatrd(const char* uplo, const magma_int_t* n, const magma_int_t* nb, double* a,
    const magma_int_t* lda, double* e, double* tau, double* work, const magma_int_t* ldwork);
#define lapackf77_clatrd clatrd_
void lapackf77_clatrd(const char* uplo, const magma_int_t* n, const magma_int_t* nb,
    magmaFloatComplex* a, const magma_int_t* lda, float* e, magmaFloatComplex* tau,
    magmaFloatComplex* work, const magma_int_t* ldwork);
#define lapackf77_zlatrd zlatrd_
void lapackf77_zlatrd(const char* uplo, const magma_int_t* n, const magma_int_t* nb,
    magmaDoubleComplex* a, const magma_int_t* lda, double* e, magmaDoubleComplex* tau,
    magmaDoubleComplex* work, const magma_int_t* ldwork);
#define lapackf77_slatrs slatrs_
void lapackf77_slatrs(const char* uplo, const char* trans, const char* diag, const char* normin,
    const magma_int_t* n, const float* a, const magma_int_t* lda, float* x, float* scale,
    float* cnorm, magma_int_t* info);
#define lapackf77_dlatrs dlatrs_
void lapackf77_dlatrs(const char* uplo, const char* trans, const char* diag, const char* normin,
    const magma_int_t* n, const double* a, const magma_int_t* lda, double* x, double* scale,
    double* cnorm, magma_int_t* info);
#define lapackf77_clatrs clatrs_
void lapackf77_clatrs(const char* uplo, const char* trans, const char* diag, const char* normin,
    const magma_int_t* n, const magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* x,
    float* scale, float* cnorm, magma_int_t* info);
#define lapackf77_zlatrs zlatrs_
void lapackf77_zlatrs(const char* uplo, const char* trans, const char* diag, const char* normin,
    const magma_int_t* n, const magmaDoubleComplex* a, const magma_int_t* lda,
    magmaDoubleComplex* x, double* scale, double* cnorm, magma_int_t* info);
#define lapackf77_slauum slauum_
void lapackf77_slauum(const char* uplo, const magma_int_t* n, float* a, const magma_int_t* lda,
    magma_int_t* info);
#define lapackf77_dlauum dlauum_
void lapackf77_dlauum(const char* uplo, const magma_int_t* n, double* a, const magma_int_t* lda,
    magma_int_t* info);
#define lapackf77_clauum clauum_
void lapackf77_clauum(const char* uplo, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, magma_int_t* info);
#define lapackf77_zlauum zlauum_
void lapackf77_zlauum(const char* uplo, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, magma_int_t* info);
#define lapackf77_slavsy slavsy_
void lapackf77_slavsy(const char* uplo, const char* trans, const char* diag, magma_int_t* n,
    magma_int_t* nrhs, float* a, magma_int_t* lda, magma_int_t* ipiv, float* b, magma_int_t* ldb,
    magma_int_t* info);
#define lapackf77_dlavsy dlavsy_
void lapackf77_dlavsy(const char* uplo, const char* trans, const char* diag, magma_int_t* n,
    magma_int_t* nrhs, double* a, magma_int_t* lda, magma_int_t* ipiv, double* b, magma_int_t* ldb,
    magma_int_t* info);
#define lapackf77_clavhe clavhe_
void lapackf77_clavhe(const char* uplo, const char* trans, const char* diag, magma_int_t* n,
    magma_int_t* nrhs, magmaFloatComplex* a, magma_int_t* lda, magma_int_t* ipiv,
    magmaFloatComplex* b, magma_int_t* ldb, magma_int_t* info);
#define lapackf77_zlavhe zlavhe_
void lapackf77_zlavhe(const char* uplo, const char* trans, const char* diag, magma_int_t* n,
    magma_int_t* nrhs, magmaDoubleComplex* a, magma_int_t* lda, magma_int_t* ipiv,
    magmaDoubleComplex* b, magma_int_t* ldb, magma_int_t* info);
#define lapackf77_sort01 sort01_
void lapackf77_sort01(const char* rowcol, const magma_int_t* m, const magma_int_t* n, float* u,
    const magma_int_t* ldu, float* work, const magma_int_t* lwork, float* resid);
#define lapackf77_dort01 dort01_
void lapackf77_dort01(const char* rowcol, const magma_int_t* m, const magma_int_t* n, double* u,
    const magma_int_t* ldu, double* work, const magma_int_t* lwork, double* resid);
#define lapackf77_sposv sposv_
void lapackf77_sposv(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, float* a,
    const magma_int_t* lda, float* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_dposv dposv_
void lapackf77_dposv(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, double* a,
    const magma_int_t* lda, double* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_cposv cposv_
void lapackf77_cposv(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* b, const magma_int_t* ldb,
    magma_int_t* info);
#define lapackf77_zposv zposv_
void lapackf77_zposv(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* b, const magma_int_t* ldb,
    magma_int_t* info);
#define lapackf77_spotrf spotrf_
void lapackf77_spotrf(const char* uplo, const magma_int_t* n, float* a, const magma_int_t* lda,
    magma_int_t* info);
#define lapackf77_dpotrf dpotrf_
void lapackf77_dpotrf(const char* uplo, const magma_int_t* n, double* a, const magma_int_t* lda,
    magma_int_t* info);
#define lapackf77_cpotrf cpotrf_
void lapackf77_cpotrf(const char* uplo, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, magma_int_t* info);
#define lapackf77_zpotrf zpotrf_
void lapackf77_zpotrf(const char* uplo, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, magma_int_t* info);
#define lapackf77_spotri spotri_
void lapackf77_spotri(const char* uplo, const magma_int_t* n, float* a, const magma_int_t* lda,
    magma_int_t* info);
#define lapackf77_dpotri dpotri_
void lapackf77_dpotri(const char* uplo, const magma_int_t* n, double* a, const magma_int_t* lda,
    magma_int_t* info);
#define lapackf77_cpotri cpotri_
void lapackf77_cpotri(const char* uplo, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, magma_int_t* info);
#define lapackf77_zpotri zpotri_
void lapackf77_zpotri(const char* uplo, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, magma_int_t* info);
#define lapackf77_spotrs spotrs_
void lapackf77_spotrs(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    const float* a, const magma_int_t* lda, float* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_dpotrs dpotrs_
void lapackf77_dpotrs(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    const double* a, const magma_int_t* lda, double* b, const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_cpotrs cpotrs_
void lapackf77_cpotrs(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    const magmaFloatComplex* a, const magma_int_t* lda, magmaFloatComplex* b,
    const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_zpotrs zpotrs_
void lapackf77_zpotrs(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    const magmaDoubleComplex* a, const magma_int_t* lda, magmaDoubleComplex* b,
    const magma_int_t* ldb, magma_int_t* info);
#define lapackf77_sqpt01 sqpt01_
float lapackf77_sqpt01(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, float* a,
    float* af, const magma_int_t* lda, float* tau, magma_int_t* jpvt, float* work,
    const magma_int_t* lwork);
#define lapackf77_dqpt01 dqpt01_
double lapackf77_dqpt01(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, double* a,
    double* af, const magma_int_t* lda, double* tau, magma_int_t* jpvt, double* work,
    const magma_int_t* lwork);
#define lapackf77_cqpt01 cqpt01_
float lapackf77_cqpt01(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
    magmaFloatComplex* a, magmaFloatComplex* af, const magma_int_t* lda, magmaFloatComplex* tau,
    magma_int_t* jpvt, magmaFloatComplex* work, const magma_int_t* lwork);
#define lapackf77_zqpt01 zqpt01_
double lapackf77_zqpt01(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
    magmaDoubleComplex* a, magmaDoubleComplex* af, const magma_int_t* lda, magmaDoubleComplex* tau,
    magma_int_t* jpvt, magmaDoubleComplex* work, const magma_int_t* lwork);
#define lapackf77_sqrt02 sqrt02_
void lapackf77_sqrt02(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, float* a,
    float* af, float* q, float* r, const magma_int_t* lda, float* tau, float* work,
    const magma_int_t* lwork, float* rwork, float* result);
#define lapackf77_dqrt02 dqrt02_
void lapackf77_dqrt02(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, double* a,
    double* af, double* q, double* r, const magma_int_t* lda, double* tau, double* work,
    const magma_int_t* lwork, double* rwork, double* result);
#define lapackf77_cqrt02 cqrt02_
void lapackf77_cqrt02(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
    magmaFloatComplex* a, magmaFloatComplex* af, magmaFloatComplex* q, magmaFloatComplex* r,
    const magma_int_t* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    const magma_int_t* lwork, float* rwork, float* result);
#define lapackf77_zqrt02 zqrt02_
void lapackf77_zqrt02(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
    magmaDoubleComplex* a, magmaDoubleComplex* af, magmaDoubleComplex* q, magmaDoubleComplex* r,
    const magma_int_t* lda, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    const magma_int_t* lwork, double* rwork, double* result);
#define lapackf77_lsame lsame_
magma_int_t lapackf77_lsame(const char* ca, const char* cb);
#define lapackf77_dsgesv dsgesv_
void lapackf77_dsgesv(const magma_int_t* n, const magma_int_t* nrhs, double* a,
    const magma_int_t* lda, magma_int_t* ipiv, const double* b, const magma_int_t* ldb, double* x,
    const magma_int_t* ldx, double* work, float* swork, magma_int_t* iter, magma_int_t* info);
#define lapackf77_sstebz sstebz_
void lapackf77_sstebz(const char* range, const char* order, const magma_int_t* n, const float* vl,
    const float* vu, const magma_int_t* il, const magma_int_t* iu, const float* abstol,
    const float* d, const float* e, magma_int_t* m, magma_int_t* nsplit, float* w,
    magma_int_t* iblock, magma_int_t* isplit, float* work, magma_int_t* iwork, magma_int_t* info);
#define lapackf77_dstebz dstebz_
void lapackf77_dstebz(const char* range, const char* order, const magma_int_t* n, const double* vl,
    const double* vu, const magma_int_t* il, const magma_int_t* iu, const double* abstol,
    const double* d, const double* e, magma_int_t* m, magma_int_t* nsplit, double* w,
    magma_int_t* iblock, magma_int_t* isplit, double* work, magma_int_t* iwork, magma_int_t* info);
#define lapackf77_sstedc sstedc_
void lapackf77_sstedc(const char* compz, const magma_int_t* n, float* d, float* e, float* z,
    const magma_int_t* ldz, float* work, const magma_int_t* lwork, magma_int_t* iwork,
    const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_dstedc dstedc_
void lapackf77_dstedc(const char* compz, const magma_int_t* n, double* d, double* e, double* z,
    const magma_int_t* ldz, double* work, const magma_int_t* lwork, magma_int_t* iwork,
    const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_cstedc cstedc_
void lapackf77_cstedc(const char* compz, const magma_int_t* n, float* d, float* e,
    magmaFloatComplex* z, const magma_int_t* ldz, magmaFloatComplex* work, const magma_int_t* lwork,
    float* rwork, const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
    magma_int_t* info);
#define lapackf77_zstedc zstedc_
void lapackf77_zstedc(const char* compz, const magma_int_t* n, double* d, double* e,
    magmaDoubleComplex* z, const magma_int_t* ldz, magmaDoubleComplex* work,
    const magma_int_t* lwork, double* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
    const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_sstein sstein_
void lapackf77_sstein(const magma_int_t* n, const float* d, const float* e, const magma_int_t* m,
    const float* w, const magma_int_t* iblock, const magma_int_t* isplit, float* z,
    const magma_int_t* ldz, float* work, magma_int_t* iwork, magma_int_t* ifailv,
    magma_int_t* info);
#define lapackf77_dstein dstein_
void lapackf77_dstein(const magma_int_t* n, const double* d, const double* e, const magma_int_t* m,
    const double* w, const magma_int_t* iblock, const magma_int_t* isplit, double* z,
    const magma_int_t* ldz, double* work, magma_int_t* iwork, magma_int_t* ifailv,
    magma_int_t* info);
#define lapackf77_cstein cstein_
void lapackf77_cstein(const magma_int_t* n, const float* d, const float* e, const magma_int_t* m,
    const float* w, const magma_int_t* iblock, const magma_int_t* isplit, magmaFloatComplex* z,
    const magma_int_t* ldz, float* work, magma_int_t* iwork, magma_int_t* ifailv,
    magma_int_t* info);
#define lapackf77_zstein zstein_
void lapackf77_zstein(const magma_int_t* n, const double* d, const double* e, const magma_int_t* m,
    const double* w, const magma_int_t* iblock, const magma_int_t* isplit, magmaDoubleComplex* z,
    const magma_int_t* ldz, double* work, magma_int_t* iwork, magma_int_t* ifailv,
    magma_int_t* info);
#define lapackf77_sstemr sstemr_
void lapackf77_sstemr(const char* jobz, const char* range, const magma_int_t* n, float* d, float* e,
    const float* vl, const float* vu, const magma_int_t* il, const magma_int_t* iu, magma_int_t* m,
    float* w, float* z, const magma_int_t* ldz, const magma_int_t* nzc, magma_int_t* isuppz,
    magma_int_t* tryrac, float* work, const magma_int_t* lwork, magma_int_t* iwork,
    const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_dstemr dstemr_
void lapackf77_dstemr(const char* jobz, const char* range, const magma_int_t* n, double* d,
    double* e, const double* vl, const double* vu, const magma_int_t* il, const magma_int_t* iu,
    magma_int_t* m, double* w, double* z, const magma_int_t* ldz, const magma_int_t* nzc,
    magma_int_t* isuppz, magma_int_t* tryrac, double* work, const magma_int_t* lwork,
    magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_cstemr cstemr_
void lapackf77_cstemr(const char* jobz, const char* range, const magma_int_t* n, float* d, float* e,
    const float* vl, const float* vu, const magma_int_t* il, const magma_int_t* iu, magma_int_t* m,
    float* w, magmaFloatComplex* z, const magma_int_t* ldz, const magma_int_t* nzc,
    magma_int_t* isuppz, magma_int_t* tryrac, float* work, const magma_int_t* lwork,
    magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_zstemr zstemr_
void lapackf77_zstemr(const char* jobz, const char* range, const magma_int_t* n, double* d,
    double* e, const double* vl, const double* vu, const magma_int_t* il, const magma_int_t* iu,
    magma_int_t* m, double* w, magmaDoubleComplex* z, const magma_int_t* ldz,
    const magma_int_t* nzc, magma_int_t* isuppz, magma_int_t* tryrac, double* work,
    const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_ssteqr ssteqr_
void lapackf77_ssteqr(const char* compz, const magma_int_t* n, float* d, float* e, float* z,
    const magma_int_t* ldz, float* work, magma_int_t* info);
#define lapackf77_dsteqr dsteqr_
void lapackf77_dsteqr(const char* compz, const magma_int_t* n, double* d, double* e, double* z,
    const magma_int_t* ldz, double* work, magma_int_t* info);
#define lapackf77_csteqr csteqr_
void lapackf77_csteqr(const char* compz, const magma_int_t* n, float* d, float* e,
    magmaFloatComplex* z, const magma_int_t* ldz, float* work, magma_int_t* info);
#define lapackf77_zsteqr zsteqr_
void lapackf77_zsteqr(const char* compz, const magma_int_t* n, double* d, double* e,
    magmaDoubleComplex* z, const magma_int_t* ldz, double* work, magma_int_t* info);
#define lapackf77_dsterf dsterf_
void lapackf77_dsterf(const magma_int_t* n, double* d, double* e, magma_int_t* info);
#define lapackf77_ssterf ssterf_
void lapackf77_ssterf(const magma_int_t* n, float* d, float* e, magma_int_t* info);
#define lapackf77_sstt21 sstt21_
void lapackf77_sstt21(const magma_int_t* n, const magma_int_t* kband, float* ad, float* ae,
    float* sd, float* se, float* u, const magma_int_t* ldu, float* work, float* result);
#define lapackf77_dstt21 dstt21_
void lapackf77_dstt21(const magma_int_t* n, const magma_int_t* kband, double* ad, double* ae,
    double* sd, double* se, double* u, const magma_int_t* ldu, double* work, double* result);
#define lapackf77_cstt21 cstt21_
void lapackf77_cstt21(const magma_int_t* n, const magma_int_t* kband, float* ad, float* ae,
    float* sd, float* se, magmaFloatComplex* u, const magma_int_t* ldu, magmaFloatComplex* work,
    float* rwork, float* result);
#define lapackf77_zstt21 zstt21_
void lapackf77_zstt21(const magma_int_t* n, const magma_int_t* kband, double* ad, double* ae,
    double* sd, double* se, magmaDoubleComplex* u, const magma_int_t* ldu, magmaDoubleComplex* work,
    double* rwork, double* result);
#define lapackf77_ssyev ssyev_
void lapackf77_ssyev(const char* jobz, const char* uplo, const magma_int_t* n, float* a,
    const magma_int_t* lda, float* w, float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dsyev dsyev_
void lapackf77_dsyev(const char* jobz, const char* uplo, const magma_int_t* n, double* a,
    const magma_int_t* lda, double* w, double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_ssyevd ssyevd_
void lapackf77_ssyevd(const char* jobz, const char* uplo, const magma_int_t* n, float* a,
    const magma_int_t* lda, float* w, float* work, const magma_int_t* lwork, magma_int_t* iwork,
    const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_dsyevd dsyevd_
void lapackf77_dsyevd(const char* jobz, const char* uplo, const magma_int_t* n, double* a,
    const magma_int_t* lda, double* w, double* work, const magma_int_t* lwork, magma_int_t* iwork,
    const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_ssyevr ssyevr_
void lapackf77_ssyevr(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
    float* a, const magma_int_t* lda, const float* vl, const float* vu, const magma_int_t* il,
    const magma_int_t* iu, const float* abstol, magma_int_t* m, float* w, float* z,
    const magma_int_t* ldz, magma_int_t* isuppz, float* work, const magma_int_t* lwork,
    magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_dsyevr dsyevr_
void lapackf77_dsyevr(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
    double* a, const magma_int_t* lda, const double* vl, const double* vu, const magma_int_t* il,
    const magma_int_t* iu, const double* abstol, magma_int_t* m, double* w, double* z,
    const magma_int_t* ldz, magma_int_t* isuppz, double* work, const magma_int_t* lwork,
    magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_ssyevx ssyevx_
void lapackf77_ssyevx(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
    float* a, const magma_int_t* lda, const float* vl, const float* vu, const magma_int_t* il,
    const magma_int_t* iu, const float* abstol, magma_int_t* m, float* w, float* z,
    const magma_int_t* ldz, float* work, const magma_int_t* lwork, magma_int_t* iwork,
    magma_int_t* ifail, magma_int_t* info);
#define lapackf77_dsyevx dsyevx_
void lapackf77_dsyevx(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
    double* a, const magma_int_t* lda, const double* vl, const double* vu, const magma_int_t* il,
    const magma_int_t* iu, const double* abstol, magma_int_t* m, double* w, double* z,
    const magma_int_t* ldz, double* work, const magma_int_t* lwork, magma_int_t* iwork,
    magma_int_t* ifail, magma_int_t* info);
#define lapackf77_ssygvd ssygvd_
void lapackf77_ssygvd(const magma_int_t* itype, const char* jobz, const char* uplo,
    const magma_int_t* n, float* a, const magma_int_t* lda, float* b, const magma_int_t* ldb,
    float* w, float* work, const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
    magma_int_t* info);
#define lapackf77_dsygvd dsygvd_
void lapackf77_dsygvd(const magma_int_t* itype, const char* jobz, const char* uplo,
    const magma_int_t* n, double* a, const magma_int_t* lda, double* b, const magma_int_t* ldb,
    double* w, double* work, const magma_int_t* lwork, magma_int_t* iwork,
    const magma_int_t* liwork, magma_int_t* info);
#define lapackf77_csymv csymv_
void lapackf77_csymv(const char* uplo, const magma_int_t* n, const magmaFloatComplex* alpha,
    const magmaFloatComplex* a, const magma_int_t* lda, const magmaFloatComplex* x,
    const magma_int_t* incx, const magmaFloatComplex* beta, magmaFloatComplex* y,
    const magma_int_t* incy);
#define lapackf77_zsymv zsymv_
void lapackf77_zsymv(const char* uplo, const magma_int_t* n, const magmaDoubleComplex* alpha,
    const magmaDoubleComplex* a, const magma_int_t* lda, const magmaDoubleComplex* x,
    const magma_int_t* incx, const magmaDoubleComplex* beta, magmaDoubleComplex* y,
    const magma_int_t* incy);
#define lapackf77_csyr csyr_
void lapackf77_csyr(const char* uplo, const magma_int_t* n, const magmaFloatComplex* alpha,
    const magmaFloatComplex* x, const magma_int_t* incx, magmaFloatComplex* a,
    const magma_int_t* lda);
#define lapackf77_zsyr zsyr_
void lapackf77_zsyr(const char* uplo, const magma_int_t* n, const magmaDoubleComplex* alpha,
    const magmaDoubleComplex* x, const magma_int_t* incx, magmaDoubleComplex* a,
    const magma_int_t* lda);
#define lapackf77_csysv csysv_
void lapackf77_csysv(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    magmaFloatComplex* a, const magma_int_t* lda, magma_int_t* ipiv, magmaFloatComplex* b,
    const magma_int_t* ldb, magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zsysv zsysv_
void lapackf77_zsysv(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
    magmaDoubleComplex* a, const magma_int_t* lda, magma_int_t* ipiv, magmaDoubleComplex* b,
    const magma_int_t* ldb, magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_ssyt21 ssyt21_
void lapackf77_ssyt21(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
    const magma_int_t* kband, float* a, const magma_int_t* lda, float* d, float* e, float* u,
    const magma_int_t* ldu, float* v, const magma_int_t* ldv, float* tau, float* work,
    float* result);
#define lapackf77_dsyt21 dsyt21_
void lapackf77_dsyt21(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
    const magma_int_t* kband, double* a, const magma_int_t* lda, double* d, double* e, double* u,
    const magma_int_t* ldu, double* v, const magma_int_t* ldv, double* tau, double* work,
    double* result);
#define lapackf77_ssyt22 ssyt22_
void lapackf77_ssyt22(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
    const magma_int_t* m, const magma_int_t* kband, float* a, const magma_int_t* lda, float* d,
    float* e, float* u, const magma_int_t* ldu, float* v, const magma_int_t* ldv, float* tau,
    float* work, float* result);
#define lapackf77_dsyt22 dsyt22_
void lapackf77_dsyt22(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
    const magma_int_t* m, const magma_int_t* kband, double* a, const magma_int_t* lda, double* d,
    double* e, double* u, const magma_int_t* ldu, double* v, const magma_int_t* ldv, double* tau,
    double* work, double* result);
#define lapackf77_strevc strevc_
void lapackf77_strevc(const char* side, const char* howmny, magma_int_t* select,
    const magma_int_t* n, const float* t, const magma_int_t* ldt, float* vl,
    const magma_int_t* ldvl, float* vr, const magma_int_t* ldvr, const magma_int_t* mm,
    magma_int_t* m, float* work, magma_int_t* info);
#define lapackf77_dtrevc dtrevc_
void lapackf77_dtrevc(const char* side, const char* howmny, magma_int_t* select,
    const magma_int_t* n, const double* t, const magma_int_t* ldt, double* vl,
    const magma_int_t* ldvl, double* vr, const magma_int_t* ldvr, const magma_int_t* mm,
    magma_int_t* m, double* work, magma_int_t* info);
#define lapackf77_ctrevc ctrevc_
void lapackf77_ctrevc(const char* side, const char* howmny, const magma_int_t* select,
    const magma_int_t* n, magmaFloatComplex* t, const magma_int_t* ldt, magmaFloatComplex* vl,
    const magma_int_t* ldvl, magmaFloatComplex* vr, const magma_int_t* ldvr, const magma_int_t* mm,
    magma_int_t* m, magmaFloatComplex* work, float* rwork, magma_int_t* info);
#define lapackf77_ztrevc ztrevc_
void lapackf77_ztrevc(const char* side, const char* howmny, const magma_int_t* select,
    const magma_int_t* n, magmaDoubleComplex* t, const magma_int_t* ldt, magmaDoubleComplex* vl,
    const magma_int_t* ldvl, magmaDoubleComplex* vr, const magma_int_t* ldvr, const magma_int_t* mm,
    magma_int_t* m, magmaDoubleComplex* work, double* rwork, magma_int_t* info);
#define lapackf77_strevc3 strevc3_
void lapackf77_strevc3(const char* side, const char* howmny, magma_int_t* select,
    const magma_int_t* n, float* t, const magma_int_t* ldt, float* vl, const magma_int_t* ldvl,
    float* vr, const magma_int_t* ldvr, const magma_int_t* mm, const magma_int_t* mout, float* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dtrevc3 dtrevc3_
void lapackf77_dtrevc3(const char* side, const char* howmny, magma_int_t* select,
    const magma_int_t* n, double* t, const magma_int_t* ldt, double* vl, const magma_int_t* ldvl,
    double* vr, const magma_int_t* ldvr, const magma_int_t* mm, const magma_int_t* mout,
    double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_ctrevc3 ctrevc3_
void lapackf77_ctrevc3(const char* side, const char* howmny, magma_int_t* select,
    const magma_int_t* n, magmaFloatComplex* t, const magma_int_t* ldt, magmaFloatComplex* vl,
    const magma_int_t* ldvl, magmaFloatComplex* vr, const magma_int_t* ldvr, const magma_int_t* mm,
    const magma_int_t* mout, magmaFloatComplex* work, const magma_int_t* lwork, float* rwork,
    const magma_int_t* lrwork, magma_int_t* info);
#define lapackf77_ztrevc3 ztrevc3_
void lapackf77_ztrevc3(const char* side, const char* howmny, magma_int_t* select,
    const magma_int_t* n, magmaDoubleComplex* t, const magma_int_t* ldt, magmaDoubleComplex* vl,
    const magma_int_t* ldvl, magmaDoubleComplex* vr, const magma_int_t* ldvr, const magma_int_t* mm,
    const magma_int_t* mout, magmaDoubleComplex* work, const magma_int_t* lwork, double* rwork,
    const magma_int_t* lrwork, magma_int_t* info);
#define lapackf77_strtri strtri_
void lapackf77_strtri(const char* uplo, const char* diag, const magma_int_t* n, float* a,
    const magma_int_t* lda, magma_int_t* info);
#define lapackf77_dtrtri dtrtri_
void lapackf77_dtrtri(const char* uplo, const char* diag, const magma_int_t* n, double* a,
    const magma_int_t* lda, magma_int_t* info);
#define lapackf77_ctrtri ctrtri_
void lapackf77_ctrtri(const char* uplo, const char* diag, const magma_int_t* n,
    magmaFloatComplex* a, const magma_int_t* lda, magma_int_t* info);
#define lapackf77_ztrtri ztrtri_
void lapackf77_ztrtri(const char* uplo, const char* diag, const magma_int_t* n,
    magmaDoubleComplex* a, const magma_int_t* lda, magma_int_t* info);
#define lapackf77_sorg2r sorg2r_
void lapackf77_sorg2r(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, float* a,
    const magma_int_t* lda, const float* tau, float* work, magma_int_t* info);
#define lapackf77_dorg2r dorg2r_
void lapackf77_dorg2r(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, double* a,
    const magma_int_t* lda, const double* tau, double* work, magma_int_t* info);
#define lapackf77_cung2r cung2r_
void lapackf77_cung2r(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
    magmaFloatComplex* a, const magma_int_t* lda, const magmaFloatComplex* tau,
    magmaFloatComplex* work, magma_int_t* info);
#define lapackf77_zung2r zung2r_
void lapackf77_zung2r(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
    magmaDoubleComplex* a, const magma_int_t* lda, const magmaDoubleComplex* tau,
    magmaDoubleComplex* work, magma_int_t* info);
#define lapackf77_sorgbr sorgbr_
void lapackf77_sorgbr(const char* vect, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* k, float* a, const magma_int_t* lda, const float* tau, float* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dorgbr dorgbr_
void lapackf77_dorgbr(const char* vect, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* k, double* a, const magma_int_t* lda, const double* tau, double* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cungbr cungbr_
void lapackf77_cungbr(const char* vect, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* k, magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* tau, magmaFloatComplex* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_zungbr zungbr_
void lapackf77_zungbr(const char* vect, const magma_int_t* m, const magma_int_t* n,
    const magma_int_t* k, magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* tau, magmaDoubleComplex* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_sorghr sorghr_
void lapackf77_sorghr(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    float* a, const magma_int_t* lda, const float* tau, float* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dorghr dorghr_
void lapackf77_dorghr(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    double* a, const magma_int_t* lda, const double* tau, double* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_cunghr cunghr_
void lapackf77_cunghr(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    magmaFloatComplex* a, const magma_int_t* lda, const magmaFloatComplex* tau,
    magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zunghr zunghr_
void lapackf77_zunghr(const magma_int_t* n, const magma_int_t* ilo, const magma_int_t* ihi,
    magmaDoubleComplex* a, const magma_int_t* lda, const magmaDoubleComplex* tau,
    magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sorglq sorglq_
void lapackf77_sorglq(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, float* a,
    const magma_int_t* lda, const float* tau, float* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dorglq dorglq_
void lapackf77_dorglq(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, double* a,
    const magma_int_t* lda, const double* tau, double* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_cunglq cunglq_
void lapackf77_cunglq(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
    magmaFloatComplex* a, const magma_int_t* lda, const magmaFloatComplex* tau,
    magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zunglq zunglq_
void lapackf77_zunglq(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
    magmaDoubleComplex* a, const magma_int_t* lda, const magmaDoubleComplex* tau,
    magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sorgql sorgql_
void lapackf77_sorgql(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, float* a,
    const magma_int_t* lda, const float* tau, float* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dorgql dorgql_
void lapackf77_dorgql(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, double* a,
    const magma_int_t* lda, const double* tau, double* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_cungql cungql_
void lapackf77_cungql(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
    magmaFloatComplex* a, const magma_int_t* lda, const magmaFloatComplex* tau,
    magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zungql zungql_
void lapackf77_zungql(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
    magmaDoubleComplex* a, const magma_int_t* lda, const magmaDoubleComplex* tau,
    magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sorgqr sorgqr_
void lapackf77_sorgqr(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, float* a,
    const magma_int_t* lda, const float* tau, float* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dorgqr dorgqr_
void lapackf77_dorgqr(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, double* a,
    const magma_int_t* lda, const double* tau, double* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_cungqr cungqr_
void lapackf77_cungqr(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
    magmaFloatComplex* a, const magma_int_t* lda, const magmaFloatComplex* tau,
    magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zungqr zungqr_
void lapackf77_zungqr(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
    magmaDoubleComplex* a, const magma_int_t* lda, const magmaDoubleComplex* tau,
    magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sorgtr sorgtr_
void lapackf77_sorgtr(const char* uplo, const magma_int_t* n, float* a, const magma_int_t* lda,
    const float* tau, float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dorgtr dorgtr_
void lapackf77_dorgtr(const char* uplo, const magma_int_t* n, double* a, const magma_int_t* lda,
    const double* tau, double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cungtr cungtr_
void lapackf77_cungtr(const char* uplo, const magma_int_t* n, magmaFloatComplex* a,
    const magma_int_t* lda, const magmaFloatComplex* tau, magmaFloatComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zungtr zungtr_
void lapackf77_zungtr(const char* uplo, const magma_int_t* n, magmaDoubleComplex* a,
    const magma_int_t* lda, const magmaDoubleComplex* tau, magmaDoubleComplex* work,
    const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sorm2r sorm2r_
void lapackf77_sorm2r(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const float* a, const magma_int_t* lda,
    const float* tau, float* c, const magma_int_t* ldc, float* work, magma_int_t* info);
#define lapackf77_dorm2r dorm2r_
void lapackf77_dorm2r(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const double* a, const magma_int_t* lda,
    const double* tau, double* c, const magma_int_t* ldc, double* work, magma_int_t* info);
#define lapackf77_cunm2r cunm2r_
void lapackf77_cunm2r(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* tau, magmaFloatComplex* c, const magma_int_t* ldc,
    magmaFloatComplex* work, magma_int_t* info);
#define lapackf77_zunm2r zunm2r_
void lapackf77_zunm2r(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* tau, magmaDoubleComplex* c, const magma_int_t* ldc,
    magmaDoubleComplex* work, magma_int_t* info);
#define lapackf77_sormbr sormbr_
void lapackf77_sormbr(const char* vect, const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const float* a, const magma_int_t* lda,
    const float* tau, float* c, const magma_int_t* ldc, float* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dormbr dormbr_
void lapackf77_dormbr(const char* vect, const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const double* a, const magma_int_t* lda,
    const double* tau, double* c, const magma_int_t* ldc, double* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_cunmbr cunmbr_
void lapackf77_cunmbr(const char* vect, const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* tau, magmaFloatComplex* c, const magma_int_t* ldc,
    magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zunmbr zunmbr_
void lapackf77_zunmbr(const char* vect, const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* tau, magmaDoubleComplex* c, const magma_int_t* ldc,
    magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sormlq sormlq_
void lapackf77_sormlq(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const float* a, const magma_int_t* lda,
    const float* tau, float* c, const magma_int_t* ldc, float* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dormlq dormlq_
void lapackf77_dormlq(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const double* a, const magma_int_t* lda,
    const double* tau, double* c, const magma_int_t* ldc, double* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_cunmlq cunmlq_
void lapackf77_cunmlq(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* tau, magmaFloatComplex* c, const magma_int_t* ldc,
    magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zunmlq zunmlq_
void lapackf77_zunmlq(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* tau, magmaDoubleComplex* c, const magma_int_t* ldc,
    magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sormql sormql_
void lapackf77_sormql(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const float* a, const magma_int_t* lda,
    const float* tau, float* c, const magma_int_t* ldc, float* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dormql dormql_
void lapackf77_dormql(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const double* a, const magma_int_t* lda,
    const double* tau, double* c, const magma_int_t* ldc, double* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_cunmql cunmql_
void lapackf77_cunmql(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* tau, magmaFloatComplex* c, const magma_int_t* ldc,
    magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zunmql zunmql_
void lapackf77_zunmql(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* tau, magmaDoubleComplex* c, const magma_int_t* ldc,
    magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sormqr sormqr_
void lapackf77_sormqr(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const float* a, const magma_int_t* lda,
    const float* tau, float* c, const magma_int_t* ldc, float* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_dormqr dormqr_
void lapackf77_dormqr(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const double* a, const magma_int_t* lda,
    const double* tau, double* c, const magma_int_t* ldc, double* work, const magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_cunmqr cunmqr_
void lapackf77_cunmqr(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* tau, magmaFloatComplex* c, const magma_int_t* ldc,
    magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zunmqr zunmqr_
void lapackf77_zunmqr(const char* side, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magma_int_t* k, const magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* tau, magmaDoubleComplex* c, const magma_int_t* ldc,
    magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_sormrq sormrq_
void lapackf77_sormrq(const char* side, const char* trans, magma_int_t* m, magma_int_t* n,
    magma_int_t* k, float* a, magma_int_t* lda, float* tau, float* c, magma_int_t* ldc, float* work,
    magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dormrq dormrq_
void lapackf77_dormrq(const char* side, const char* trans, magma_int_t* m, magma_int_t* n,
    magma_int_t* k, double* a, magma_int_t* lda, double* tau, double* c, magma_int_t* ldc,
    double* work, magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cunmrq cunmrq_
void lapackf77_cunmrq(const char* side, const char* trans, magma_int_t* m, magma_int_t* n,
    magma_int_t* k, magmaFloatComplex* a, magma_int_t* lda, magmaFloatComplex* tau,
    magmaFloatComplex* c, magma_int_t* ldc, magmaFloatComplex* work, magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_zunmrq zunmrq_
void lapackf77_zunmrq(const char* side, const char* trans, magma_int_t* m, magma_int_t* n,
    magma_int_t* k, magmaDoubleComplex* a, magma_int_t* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* c, magma_int_t* ldc, magmaDoubleComplex* work, magma_int_t* lwork,
    magma_int_t* info);
#define lapackf77_sormtr sormtr_
void lapackf77_sormtr(const char* side, const char* uplo, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const float* a, const magma_int_t* lda, const float* tau, float* c,
    const magma_int_t* ldc, float* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_dormtr dormtr_
void lapackf77_dormtr(const char* side, const char* uplo, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const double* a, const magma_int_t* lda, const double* tau, double* c,
    const magma_int_t* ldc, double* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cunmtr cunmtr_
void lapackf77_cunmtr(const char* side, const char* uplo, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magmaFloatComplex* a, const magma_int_t* lda,
    const magmaFloatComplex* tau, magmaFloatComplex* c, const magma_int_t* ldc,
    magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_zunmtr zunmtr_
void lapackf77_zunmtr(const char* side, const char* uplo, const char* trans, const magma_int_t* m,
    const magma_int_t* n, const magmaDoubleComplex* a, const magma_int_t* lda,
    const magmaDoubleComplex* tau, magmaDoubleComplex* c, const magma_int_t* ldc,
    magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info);
#define lapackf77_cunt01 cunt01_
void lapackf77_cunt01(const char* rowcol, const magma_int_t* m, const magma_int_t* n,
    magmaFloatComplex* u, const magma_int_t* ldu, magmaFloatComplex* work, const magma_int_t* lwork,
    float* rwork, float* resid);
#define lapackf77_zunt01 zunt01_
void lapackf77_zunt01(const char* rowcol, const magma_int_t* m, const magma_int_t* n,
    magmaDoubleComplex* u, const magma_int_t* ldu, magmaDoubleComplex* work,
    const magma_int_t* lwork, double* rwork, double* resid);

#ifdef __cplusplus
}
#endif

#endif
