/* Forms B = A X on the device, solves A Y = B there, and checks that Y is X.
 *
 *   cc solve.c $(pkg-config --cflags --libs gemmlib) -lm
 */
#include <magma_v2.h>
#include <math.h>
#include <stdio.h>

enum { N = 1000, NRHS = 4 };

static double A[N * N], X[N * NRHS], Y[N * NRHS];

int main(void) {
    for (int j = 0; j < N; ++j) {
        for (int i = 0; i < N; ++i) A[i + j * N] = sin(i * (j + 1.0)) + (i + j == N - 1 ? 100 : 0);
    }
    for (int i = 0; i < N * NRHS; ++i) X[i] = cos(i);

    if (magma_init() != MAGMA_SUCCESS) return 1;
    magma_print_environment();
    magma_queue_t queue = NULL;
    magma_queue_create(0, &queue);
    magmaDouble_ptr dA = NULL;
    magmaDouble_ptr dX = NULL;
    magmaDouble_ptr dB = NULL;
    magma_dmalloc(&dA, sizeof A / sizeof *A);
    magma_dmalloc(&dX, sizeof X / sizeof *X);
    magma_dmalloc(&dB, sizeof X / sizeof *X);

    magma_dsetmatrix(N, N, A, N, dA, N, queue);
    magma_dsetmatrix(N, NRHS, X, N, dX, N, queue);
    magmablas_dgemm(MagmaNoTrans, MagmaNoTrans, N, NRHS, N, 1, dA, N, dX, N, 0, dB, N, queue);
    magma_queue_sync(queue);

    magma_int_t ipiv[N];
    magma_int_t info = 0;
    magma_dgesv_gpu(N, NRHS, dA, N, ipiv, dB, N, &info);
    magma_dgetmatrix(N, NRHS, dB, N, Y, N, queue);

    magma_free(dA);
    magma_free(dX);
    magma_free(dB);
    magma_queue_destroy(queue);
    magma_finalize();

    double error = 0;
    for (int i = 0; i < N * NRHS; ++i) error = hypot(error, Y[i] - X[i]);
    const int ok = info == 0 && error < 1e-10;
    printf("C: solved %d equations, error %.1e: %s\n", N, error, ok ? "ok" : "failed");
    return ok ? 0 : 1;
}
