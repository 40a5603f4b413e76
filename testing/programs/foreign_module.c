/* A module with a BLAS of its own, as a Python package has. Its routines only count their calls. */
#include <stddef.h>
#include <stdint.h>

typedef INTEGER Int;

static int calls;

Int isamax_(const Int* n, const float* x, const Int* step) {
    Int best = *n > 0;
    for (Int i = 1; i < *n; ++i) best = x[i * *step] > x[(best - 1) * *step] ? i + 1 : best;
    return best;
}

double ddot_(void) {
    return ++calls;
}

void dgetrf_(const Int* m, const Int* n, const double* a, const Int* lda, Int* pivots, Int* info) {
    for (Int i = 0; i < *n; ++i) pivots[i] = i + 1;
    *info = *m == *lda && a != NULL ? 0 : -1;
    ++calls;
}

/* Returns how many of its two calls reached its own BLAS, or -1 for a wrong result. */
int factor_identity(int order) {
    enum { kMostOrder = 300 };
    static double a[kMostOrder * kMostOrder];
    Int pivots[kMostOrder] = {0};
    const Int n = order;
    Int info = -1;
    calls = 0;
    for (Int i = 0; i < n * n; ++i) a[i] = i % (n + 1) == 0;
    dgetrf_(&n, &n, a, &n, pivots, &info);
    ddot_();
    return info == 0 && pivots[n - 1] == n ? calls : -1;
}
