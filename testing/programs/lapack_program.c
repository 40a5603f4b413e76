/* A plain LAPACK program, which knows nothing of gemmlib. It times a routine and checks its result:
 *
 *   lapack_program dgesv|dsyevd|dgemm N...
 *
 * With libgemmlib_lapack.so preloaded and without, it measures the drop-in library. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): POSIX names it */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef MAGMA_ILP64
typedef long long Int;
#else
typedef int Int;
#endif

void dgemm_(const char*, const char*, Int*, Int*, Int*, double*, double*, Int*, double*, Int*,
            double*, double*, Int*, size_t, size_t);
void dgesv_(Int*, Int*, double*, Int*, Int*, double*, Int*, Int*);
void dsyevd_(const char*, const char*, Int*, double*, Int*, double*, double*, Int*, Int*, Int*,
             Int*, size_t, size_t);

typedef struct {
    Int n;
    size_t entries;
    double* given; /* symmetric */
    double* a;
    double* x;
    double* work;
    Int* integers;
    Int work_length;
    Int integer_length;
} Problem;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static void restore(const char* routine, Problem* p) {
    if (routine[3] == 'm') return;
    for (size_t i = 0; i < p->entries; ++i) p->a[i] = p->given[i];
    for (Int i = 0; i < p->n; ++i) p->x[i] = 1;
}

static Int call(const char* routine, Problem* p) {
    Int info = 0;
    Int columns = 1;
    double one = 1;
    double zero = 0;
    if (routine[3] == 'm') {
        dgemm_("N", "N", &p->n, &p->n, &p->n, &one, p->given, &p->n, p->given, &p->n, &zero, p->a,
               &p->n, 1, 1);
    } else if (routine[1] == 'g') {
        dgesv_(&p->n, &columns, p->a, &p->n, p->integers, p->x, &p->n, &info);
    } else {
        dsyevd_("V", "L", &p->n, p->a, &p->n, p->x, p->work, &p->work_length, p->integers,
                &p->integer_length, &info, 1, 1);
    }
    return info;
}

/* Each result has a vector v and a known A v. The residual is in units of n eps |A| |v|. */
static double residual(const char* routine, const Problem* p) {
    const double* v = routine[3] == 'm' ? p->given : routine[1] == 'g' ? p->x : p->a;
    double worst = 0;
    double scale = 0;
    for (Int i = 0; i < p->n; ++i) {
        double rest = routine[3] == 'm' ? p->a[i] : routine[1] == 'g' ? 1 : p->x[0] * v[i];
        double size = 0;
        for (Int j = 0; j < p->n; ++j) {
            rest -= p->given[(size_t)i * p->n + j] * v[j];
            size += fabs(p->given[(size_t)i * p->n + j] * v[j]);
        }
        worst = fabs(rest) <= worst ? worst : fabs(rest);
        scale = fmax(scale, size);
    }
    return worst / (scale * (double)p->n * 0x1p-53);
}

/* Prints the first call's time, and the mean of the best of up to five later rounds. Only a round
 * of many calls includes restoring their input. */
static int measure(const char* routine, Problem* p) {
    restore(routine, p);
    double start = now();
    const Int info = call(routine, p);
    const double first = now() - start;
    const double error = residual(routine, p);
    const long calls = 1 + (long)fmin(0.02 / first, 1e5);
    double best = first;
    for (int round = 0; round < (first < 0.3 ? 5 : first < 10 ? 1 : 0); ++round) {
        restore(routine, p);
        start = now();
        for (long i = 0; i < calls; ++i) {
            if (i > 0) restore(routine, p);
            call(routine, p);
        }
        best = fmin(best, (now() - start) / (double)calls);
    }
    const int is_right = info == 0 && error < 30;
    printf("%s n %ld first %.3e s later %.3e s residual %.2g %s\n", routine, (long)p->n, first,
           best, error, is_right ? "ok" : "failed");
    return is_right;
}

static int run(const char* routine, Int n) {
    const size_t entries = (size_t)n * n;
    const Int work_length = routine[1] == 's' ? 1 + 70 * n + 2 * n * n : 1;
    Problem p = {n,
                 entries,
                 calloc(entries, sizeof(double)),
                 calloc(entries, sizeof(double)),
                 calloc(n, sizeof(double)),
                 calloc(work_length, sizeof(double)),
                 calloc(3 + 5 * n, sizeof(Int)),
                 work_length,
                 3 + 5 * n};
    int is_right = p.given && p.a && p.x && p.work && p.integers;
    for (size_t j = 0; is_right && j < (size_t)n; ++j) {
        for (size_t i = 0; i <= j; ++i) p.given[j * n + i] = p.given[i * n + j] = drand48() - 0.5;
    }
    is_right = is_right && measure(routine, &p);
    free(p.given);
    free(p.a);
    free(p.x);
    free(p.work);
    free(p.integers);
    return is_right;
}

int main(int argc, char** argv) {
    int is_right = argc > 2 && (strcmp(argv[1], "dgesv") == 0 || strcmp(argv[1], "dsyevd") == 0 ||
                                strcmp(argv[1], "dgemm") == 0);
    for (int i = 2; is_right && i < argc; ++i) is_right = strtol(argv[i], NULL, 10) > 0;
    if (!is_right) {
        fputs("usage: lapack_program dgesv|dsyevd|dgemm N...\n", stderr);
        return 2;
    }
    for (int i = 2; i < argc; ++i) is_right &= run(argv[1], (Int)strtol(argv[i], NULL, 10));
    return is_right ? 0 : 1;
}
