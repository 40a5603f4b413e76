/* Solves the heat equation's implicit step, (1 + r L) x = b on a ring, to FP64 accuracy while
 * nearly all the work is in FP32. Each round solves for the true residual in FP32 and adds the
 * correction. The inner iterations keep their scalars on the device, so they never wait and would
 * fit a graph. */
#include <gemmlib.h>
#include <stdio.h>

enum { N = 1 << 16, INNER_ITERATIONS = 40, MOST_ROUNDS = 10 };
static const double R = 8;

static gemmlib_vector_t new_vector(gemmlib_storage_t storage) {
    gemmlib_vector_t v = {NULL, storage};
    magma_malloc(&v.data, gemmlib_dvector_bytes(N, storage));
    magma_memset(v.data, 0, gemmlib_dvector_bytes(N, storage));
    return v;
}

static gemmlib_vector_t from(gemmlib_vector_t v, size_t first) {
    v.data = (char*)v.data + gemmlib_dvector_bytes(first, v.storage);
    return v;
}

/* y = (1 + 2 r) x(i) - r x(i - 1) - r x(i + 1), with the ends joined. */
static void apply(gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue) {
    const size_t runs[3][4] = {/* first i, count, first i - 1, first i + 1 */
                               {0, 1, N - 1, 1},
                               {1, N - 2, 0, 2},
                               {N - 1, 1, N - 2, 0}};
    gemmlib_dcopy(N, x, y, queue);
    for (int k = 0; k < 3; ++k) {
        (x.storage == GemmlibStoreFp64 ? gemmlib_daxpbypcz : gemmlib_saxpbypcz)(
            runs[k][1], gemmlib_constant(-R), from(x, runs[k][2]), gemmlib_constant(-R),
            from(x, runs[k][3]), gemmlib_constant(1 + 2 * R), from(y, runs[k][0]), queue);
    }
}

/* Adds an FP32 solution of A e = residual to the FP64 x. */
static void correct(gemmlib_vector_t x, gemmlib_vector_t residual, const gemmlib_vector_t work[3],
                    double* sums, magma_queue_t queue) {
    const gemmlib_vector_t r = work[0], p = work[1], ap = work[2];
    const gemmlib_coefficient_t one = gemmlib_constant(1);
    double* const pap = sums + 2;
    gemmlib_dcopy(N, residual, r, queue);
    gemmlib_scopy(N, r, p, queue);
    gemmlib_snorm2(N, r, sums, queue);
    for (int i = 0; i < INNER_ITERATIONS; ++i) {
        const double* const rr = sums + i % 2;
        double* const next_rr = sums + (i + 1) % 2;
        apply(p, ap, queue);
        gemmlib_sdot(N, p, ap, pap, queue);
        gemmlib_saxpby_norm2(N, gemmlib_ratio(-1, rr, pap), ap, one, r, next_rr, queue);
        /* x += alpha p, then p = r + beta p */
        gemmlib_daxpy_bzpcx(N, gemmlib_ratio(1, rr, pap), p, x, one, r,
                            gemmlib_ratio(1, next_rr, rr), queue);
    }
}

int main(void) {
    static double host_b[N];
    for (int i = 0; i < N; ++i) host_b[i] = sin(1e-4 * i * i);

    if (magma_init() != MAGMA_SUCCESS) return 1;
    magma_queue_t queue = NULL;
    magma_queue_create(0, &queue);
    gemmlib_vector_t v[6];
    for (int i = 0; i < 6; ++i) v[i] = new_vector(i < 3 ? GemmlibStoreFp64 : GemmlibStoreFp32);
    const gemmlib_vector_t b = v[0], x = v[1], residual = v[2];
    double* sums = NULL;
    magma_dmalloc(&sums, 3);
    magma_dsetvector(N, host_b, 1, b.data, 1, queue);

    double bb = 0;
    double relative = 1;
    int rounds = 0;
    gemmlib_dnorm2(N, b, &bb, queue);
    gemmlib_dcopy(N, b, residual, queue);
    for (; relative > 1e-14 && rounds < MOST_ROUNDS; ++rounds) {
        double rr = NAN;
        correct(x, residual, v + 3, sums, queue);
        apply(x, residual, queue);
        gemmlib_daxpby_norm2(N, gemmlib_constant(1), b, gemmlib_constant(-1), residual, &rr, queue);
        relative = sqrt(rr / bb);
    }

    for (int i = 0; i < 6; ++i) magma_free(v[i].data);
    magma_free(sums);
    magma_queue_destroy(queue);
    magma_finalize();
    const int ok = gemmlib_last_error() == MAGMA_SUCCESS && relative <= 1e-14;
    printf("CG: relative residual %.1e after %d FP32 rounds: %s\n", relative, rounds,
           ok ? "ok" : "failed");
    return ok ? 0 : 1;
}
