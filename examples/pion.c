/* A pion correlator from a point source, with Wilson quarks on a weak random gauge field. The
 * twelve solves iterate on 16-bit fields with 12 numbers a link, and end with a true FP64 residual.
 */
#include <gemmlib_lattice.h>
#include <stdio.h>
#include <stdlib.h>

enum { L = 4, T = 12, SLICE = L * L * L, SITES = SLICE * T, ENTRIES = 12 };
static const double KAPPA = 0.11, TOLERANCE = 1e-10;

static magmaDoubleComplex links[SITES * 4][3][3];
static magmaDoubleComplex field[SITES * ENTRIES];

static double small(void) {
    return 0.6 * rand() / RAND_MAX - 0.3;
}

/* An SU(2) rotation near 1 of two of the three colours. */
static void randomize(magmaDoubleComplex u[3][3]) {
    const int i = rand() % 3, j = (i + 1) % 3, k = (i + 2) % 3;
    const double x = small(), y = small(), z = small(), w = sqrt(1 - x * x - y * y - z * z);
    u[i][i] = MAGMA_Z_MAKE(w, z);
    u[i][j] = MAGMA_Z_MAKE(y, x);
    u[j][i] = MAGMA_Z_MAKE(-y, x);
    u[j][j] = MAGMA_Z_MAKE(w, -z);
    u[k][k] = MAGMA_Z_ONE;
}

static gemmlib_dirac_t wilson(gemmlib_lattice_t lattice, gemmlib_storage_t storage, int numbers) {
    gemmlib_dirac_t dirac = {.action = GemmlibWilson, .kappa = KAPPA};
    gemmlib_gauge_create(lattice, storage, numbers, 1, &dirac.links);
    gemmlib_gauge_load(dirac.links, GemmlibLexicographic, &links[0][0][0], NULL);
    return dirac;
}

int main(void) {
    if (magma_init() != MAGMA_SUCCESS) return 1;
    for (int link = 0; link < SITES * 4; ++link) randomize(links[link]);
    const gemmlib_lattice_t lattice = {{L, L, L, T}, GemmlibAntiperiodic};
    const gemmlib_dirac_t dirac = wilson(lattice, GemmlibStoreFp64, 18);
    const gemmlib_dirac_t sloppy = wilson(lattice, GemmlibStoreFixed16, 12);
    gemmlib_spinor_t b = NULL, x = NULL;
    gemmlib_spinor_create(lattice, GemmlibWilson, GemmlibEvenAndOdd, GemmlibStoreFp64, &b);
    gemmlib_spinor_create(lattice, GemmlibWilson, GemmlibEvenAndOdd, GemmlibStoreFp64, &x);

    /* By gamma5-hermiticity, C(t) is the sum of the propagator's squared entries on a time slice.
     */
    double correlator[T] = {0};
    magma_int_t info = 0;
    for (int source = 0; source < ENTRIES && info == 0; ++source) {
        magma_int_t iterations = 0;
        double residual = 0;
        for (int i = 0; i < SITES * ENTRIES; ++i) field[i] = MAGMA_Z_MAKE(i == source, 0);
        gemmlib_spinor_load(b, GemmlibLexicographic, field, NULL);
        gemmlib_spinor_load(x, GemmlibLexicographic, field, NULL);
        gemmlib_dirac_solve(dirac, sloppy, b, x, TOLERANCE, 1000, &iterations, &residual, NULL,
                            &info);
        gemmlib_spinor_read(x, GemmlibLexicographic, field, NULL);
        for (int i = 0; i < SITES * ENTRIES; ++i)
            correlator[i / (SLICE * ENTRIES)] += pow(MAGMA_Z_ABS(field[i]), 2);
        printf("source %2d: residual %.1e after %d iterations\n", source, residual,
               (int)iterations);
    }
    for (int t = 0; t < T; ++t) printf("C(%2d) = %.6e\n", t, correlator[t]);

    gemmlib_spinor_destroy(b);
    gemmlib_spinor_destroy(x);
    gemmlib_gauge_destroy(dirac.links);
    gemmlib_gauge_destroy(sloppy.links);
    magma_finalize();
    const int ok = info == 0 && gemmlib_last_error() == MAGMA_SUCCESS;
    const double* const middle = correlator + T / 2;
    printf("pion: effective mass %.3f: %s\n", acosh((middle[-1] + middle[1]) / (2 * middle[0])),
           ok ? "ok" : "failed");
    return ok ? 0 : 1;
}
