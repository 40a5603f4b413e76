/* What C clients include and call: MAGMA's LAPACK and converters, gebrd, geqlf and half precision.
 */
#include <magma_batched.h>
#include <magma_d.h>
#include <magma_lapack.h>
#include <magma_z.h>
#include <magmasparse.h>
#include <stdio.h>

enum { kOrder = 50, kArea = kOrder * kOrder };

static int is_near(double x, double y) {
    return fabs(x - y) <= 1e-12 * fabs(y);
}

/* Unitary factors leave the Frobenius norm in what they reduce the matrix to. */
static int reductions_keep_the_norm(void) {
    static double a[kArea], b[kArea];
    double d[kOrder], e[kOrder], tau[2 * kOrder], work = 0, squares = 0;
    magma_int_t seed[] = {0, 0, 0, 1}, info = 0;
    const magma_int_t n = kOrder, area = kArea, one = 1;
    lapackf77_dlarnv(&one, seed, &area, a);
    blasf77_dcopy(&area, a, &one, b, &one);
    const double norm = lapackf77_dlange(lapack_norm_const(MagmaFrobeniusNorm), &n, &n, a, &n, d);
    if (magma_dgebrd(n, n, a, n, d, e, tau, tau + n, &work, 1, &info) != 0) return 0;
    for (int i = 0; i < n; ++i) squares += d[i] * d[i] + (i > 0 ? e[i - 1] * e[i - 1] : 0);
    if (magma_dgeqlf(n, n, b, n, tau, &work, 1, &info) != 0) return 0;
    return is_near(sqrt(squares), norm) &&
           is_near(lapackf77_dlantr("F", MagmaLowerStr, MagmaNonUnitStr, &n, &n, b, &n, d), norm);
}

static int half_is_widened(void) {
    const short two = 0x4000;
    float result = 0;
    void *half = NULL, *single = NULL;
    if (magma_malloc(&half, sizeof two) != 0 || magma_malloc(&single, sizeof result) != 0) return 0;
    magma_setvector(1, sizeof two, &two, 1, half, 1, NULL);
    magmablas_hlag2s(1, 1, half, 1, single, 1, NULL);
    magma_sgetvector(1, single, 1, &result, 1, NULL);
    return magma_free(half) == 0 && magma_free(single) == 0 && result == 2;
}

static int constants_are_converted(void) {
#ifdef MAGMA_HAVE_CUDA
    if (cublas_trans_const(MagmaConjTrans) != CUBLAS_OP_C ||
        cublas_trans_const(MagmaTrans) != CUBLAS_OP_T ||
        cublas_uplo_const(MagmaUpper) != CUBLAS_FILL_MODE_UPPER ||
        cublas_uplo_const(MagmaFull) != CUBLAS_FILL_MODE_FULL ||
        cublas_diag_const(MagmaUnit) != CUBLAS_DIAG_UNIT ||
        cublas_side_const(MagmaRight) != CUBLAS_SIDE_RIGHT)
        return 0;
#endif
    return lapacke_uplo_const(MagmaLower) == 'L' && magma_z_isnan(MAGMA_Z_NAN);
}

int main(void) {
    magma_init();
    const int is_right = reductions_keep_the_norm() && half_is_widened() &&
                         constants_are_converted() && magma_get_parallel_numthreads() > 0;
    magma_finalize();
    printf("dense.c: %s\n", is_right ? "ok" : "failed");
    return !is_right;
}
