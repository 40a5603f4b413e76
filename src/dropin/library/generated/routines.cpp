// Generated from src/api/description by `make api`; do not edit.
#include "src/dropin/library/routine.hpp"

using namespace gemmlib::dropin;

extern "C" {
#pragma GCC visibility push(default)

void sgemm_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "sgemm_", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void sgemm_64_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "sgemm_", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_sgemm_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "sgemm_", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_sgemm_64_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "sgemm_", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void dgemm_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dgemm_", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void dgemm_64_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dgemm_", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_dgemm_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dgemm_", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_dgemm_64_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dgemm_", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cgemm_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "cgemm_", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cgemm_64_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "cgemm_", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cgemm_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "cgemm_", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cgemm_64_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "cgemm_", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zgemm_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zgemm_", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zgemm_64_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zgemm_", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_zgemm_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zgemm_", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_zgemm_64_(void* transa, void* transb, void* m, void* n, void* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zgemm_", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n, k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void ssymm_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "ssymm_", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void ssymm_64_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "ssymm_", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_ssymm_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "ssymm_", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_ssymm_64_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "ssymm_", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void dsymm_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dsymm_", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void dsymm_64_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dsymm_", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_dsymm_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dsymm_", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_dsymm_64_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dsymm_", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void csymm_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "csymm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void csymm_64_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "csymm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_csymm_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "csymm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_csymm_64_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "csymm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zsymm_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zsymm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zsymm_64_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zsymm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_zsymm_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zsymm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_zsymm_64_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zsymm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void chemm_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "chemm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void chemm_64_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "chemm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_chemm_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "chemm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_chemm_64_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "chemm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zhemm_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zhemm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zhemm_64_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zhemm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_zhemm_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zhemm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_zhemm_64_(void* side, void* uplo, void* m, void* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zhemm_", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {m, n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void ssyrk_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* beta,
    void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "ssyrk_", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void ssyrk_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "ssyrk_", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_ssyrk_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "ssyrk_", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_ssyrk_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "ssyrk_", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void dsyrk_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* beta,
    void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dsyrk_", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void dsyrk_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dsyrk_", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_dsyrk_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dsyrk_", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_dsyrk_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dsyrk_", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void csyrk_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* beta,
    void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "csyrk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void csyrk_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "csyrk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_csyrk_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "csyrk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_csyrk_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "csyrk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void zsyrk_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* beta,
    void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zsyrk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void zsyrk_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zsyrk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_zsyrk_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zsyrk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_zsyrk_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zsyrk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cherk_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* beta,
    void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "cherk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cherk_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "cherk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cherk_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "cherk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cherk_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "cherk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void zherk_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* beta,
    void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zherk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void zherk_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zherk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_zherk_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zherk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_zherk_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zherk_", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void ssyr2k_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "ssyr2k_", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void ssyr2k_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "ssyr2k_", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_ssyr2k_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "ssyr2k_", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_ssyr2k_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "ssyr2k_", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void dsyr2k_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dsyr2k_", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void dsyr2k_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dsyr2k_", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_dsyr2k_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dsyr2k_", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_dsyr2k_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "dsyr2k_", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void csyr2k_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "csyr2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void csyr2k_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "csyr2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_csyr2k_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "csyr2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_csyr2k_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "csyr2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zsyr2k_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zsyr2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zsyr2k_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zsyr2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_zsyr2k_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zsyr2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_zsyr2k_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zsyr2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cher2k_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "cher2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cher2k_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "cher2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cher2k_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "cher2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cher2k_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "cher2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zher2k_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zher2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zher2k_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda, void* b,
    void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zher2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_zher2k_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zher2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_zher2k_64_(void* uplo, void* trans, void* n, void* k, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "zher2k_", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(caller, {n, k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void strmm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "strmm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void strmm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "strmm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_strmm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "strmm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_strmm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "strmm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void dtrmm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "dtrmm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void dtrmm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "dtrmm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_dtrmm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "dtrmm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_dtrmm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "dtrmm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void ctrmm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ctrmm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void ctrmm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ctrmm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_ctrmm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ctrmm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_ctrmm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ctrmm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void ztrmm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ztrmm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void ztrmm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ztrmm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_ztrmm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ztrmm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_ztrmm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ztrmm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void strsm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "strsm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void strsm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "strsm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_strsm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "strsm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_strsm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "strsm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void dtrsm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "dtrsm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void dtrsm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "dtrsm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_dtrsm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "dtrsm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_dtrsm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "dtrsm_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void ctrsm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ctrsm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void ctrsm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ctrsm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_ctrsm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ctrsm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_ctrsm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ctrsm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void ztrsm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ztrsm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void ztrsm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ztrsm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_ztrsm_(void* side, void* uplo, void* transa, void* diag, void* m, void* n, void* alpha,
    void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ztrsm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_ztrsm_64_(void* side, void* uplo, void* transa, void* diag, void* m, void* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "ztrsm_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(caller, {m, n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_sgemm(int layout, int transa, int transb, std::int64_t m, std::int64_t n, std::int64_t k,
    float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_sgemm", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void cblas_sgemm64_(int layout, int transa, int transb, std::int64_t m, std::int64_t n,
    std::int64_t k, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta,
    void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_sgemm", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void scipy_cblas_sgemm(int layout, int transa, int transb, std::int64_t m, std::int64_t n,
    std::int64_t k, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta,
    void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_sgemm", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void scipy_cblas_sgemm64_(int layout, int transa, int transb, std::int64_t m, std::int64_t n,
    std::int64_t k, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta,
    void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_sgemm", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void cblas_dgemm(int layout, int transa, int transb, std::int64_t m, std::int64_t n, std::int64_t k,
    double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dgemm", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void cblas_dgemm64_(int layout, int transa, int transb, std::int64_t m, std::int64_t n,
    std::int64_t k, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta,
    void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dgemm", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void scipy_cblas_dgemm(int layout, int transa, int transb, std::int64_t m, std::int64_t n,
    std::int64_t k, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta,
    void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dgemm", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void scipy_cblas_dgemm64_(int layout, int transa, int transb, std::int64_t m, std::int64_t n,
    std::int64_t k, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta,
    void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dgemm", "m n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void cblas_cgemm(int layout, int transa, int transb, std::int64_t m, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_cgemm", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void cblas_cgemm64_(int layout, int transa, int transb, std::int64_t m, std::int64_t n,
    std::int64_t k, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta,
    void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_cgemm", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void scipy_cblas_cgemm(int layout, int transa, int transb, std::int64_t m, std::int64_t n,
    std::int64_t k, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta,
    void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_cgemm", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void scipy_cblas_cgemm64_(int layout, int transa, int transb, std::int64_t m, std::int64_t n,
    std::int64_t k, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta,
    void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_cgemm", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void cblas_zgemm(int layout, int transa, int transb, std::int64_t m, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zgemm", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void cblas_zgemm64_(int layout, int transa, int transb, std::int64_t m, std::int64_t n,
    std::int64_t k, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta,
    void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zgemm", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void scipy_cblas_zgemm(int layout, int transa, int transb, std::int64_t m, std::int64_t n,
    std::int64_t k, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta,
    void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zgemm", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void scipy_cblas_zgemm64_(int layout, int transa, int transb, std::int64_t m, std::int64_t n,
    std::int64_t k, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta,
    void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zgemm", "m n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(caller, {m, n, k}, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
        c, ldc);
}

void cblas_ssymm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, float alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_ssymm", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_ssymm64_(int layout, int side, int uplo, std::int64_t m, std::int64_t n, float alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_ssymm", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_ssymm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, float alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_ssymm", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_ssymm64_(int layout, int side, int uplo, std::int64_t m, std::int64_t n,
    float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_ssymm", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_dsymm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, double alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dsymm", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_dsymm64_(int layout, int side, int uplo, std::int64_t m, std::int64_t n, double alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dsymm", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_dsymm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, double alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dsymm", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_dsymm64_(int layout, int side, int uplo, std::int64_t m, std::int64_t n,
    double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dsymm", "m n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_csymm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_csymm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_csymm64_(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_csymm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_csymm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_csymm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_csymm64_(int layout, int side, int uplo, std::int64_t m, std::int64_t n,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_csymm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_zsymm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zsymm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_zsymm64_(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zsymm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_zsymm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zsymm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_zsymm64_(int layout, int side, int uplo, std::int64_t m, std::int64_t n,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zsymm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_chemm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_chemm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_chemm64_(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_chemm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_chemm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_chemm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_chemm64_(int layout, int side, int uplo, std::int64_t m, std::int64_t n,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_chemm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_zhemm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zhemm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_zhemm64_(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zhemm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_zhemm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zhemm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_zhemm64_(int layout, int side, int uplo, std::int64_t m, std::int64_t n,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zhemm", "m n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {m, n}, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_ssyrk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, float alpha,
    void* a, std::int64_t lda, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_ssyrk", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_ssyrk64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, float alpha,
    void* a, std::int64_t lda, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_ssyrk", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cblas_ssyrk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, float alpha,
    void* a, std::int64_t lda, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_ssyrk", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cblas_ssyrk64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    float alpha, void* a, std::int64_t lda, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_ssyrk", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_dsyrk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, double alpha,
    void* a, std::int64_t lda, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dsyrk", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_dsyrk64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, double alpha,
    void* a, std::int64_t lda, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dsyrk", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cblas_dsyrk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    double alpha, void* a, std::int64_t lda, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dsyrk", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cblas_dsyrk64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    double alpha, void* a, std::int64_t lda, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dsyrk", "n k", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_csyrk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_csyrk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_csyrk64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_csyrk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cblas_csyrk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_csyrk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cblas_csyrk64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_csyrk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_zsyrk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zsyrk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_zsyrk64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zsyrk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cblas_zsyrk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zsyrk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cblas_zsyrk64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zsyrk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_cherk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, float alpha,
    void* a, std::int64_t lda, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_cherk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_cherk64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, float alpha,
    void* a, std::int64_t lda, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_cherk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cblas_cherk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, float alpha,
    void* a, std::int64_t lda, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_cherk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cblas_cherk64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    float alpha, void* a, std::int64_t lda, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_cherk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_zherk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, double alpha,
    void* a, std::int64_t lda, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zherk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_zherk64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, double alpha,
    void* a, std::int64_t lda, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zherk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cblas_zherk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    double alpha, void* a, std::int64_t lda, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zherk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void scipy_cblas_zherk64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    double alpha, void* a, std::int64_t lda, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zherk", "n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_ssyr2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, float alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_ssyr2k", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_ssyr2k64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, float alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_ssyr2k", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_ssyr2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_ssyr2k", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_ssyr2k64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_ssyr2k", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_dsyr2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, double alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dsyr2k", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_dsyr2k64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, double alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dsyr2k", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_dsyr2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dsyr2k", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_dsyr2k64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_dsyr2k", "n k", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_csyr2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_csyr2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_csyr2k64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_csyr2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_csyr2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_csyr2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_csyr2k64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_csyr2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_zsyr2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zsyr2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_zsyr2k64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zsyr2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_zsyr2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zsyr2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_zsyr2k64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zsyr2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_cher2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_cher2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_cher2k64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_cher2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_cher2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_cher2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_cher2k64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_cher2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_zher2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zher2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_zher2k64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zher2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_zher2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zher2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void scipy_cblas_zher2k64_(int layout, int uplo, int trans, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "cblas_zher2k", "n k", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, k))
        return routine.pass_on(*route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(caller, {n, k}, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_strmm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_strmm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_strmm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_strmm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_strmm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_strmm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_strmm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_strmm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_dtrmm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_dtrmm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_dtrmm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_dtrmm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_dtrmm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_dtrmm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_dtrmm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_dtrmm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_ctrmm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ctrmm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_ctrmm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ctrmm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_ctrmm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ctrmm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_ctrmm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ctrmm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_ztrmm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ztrmm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_ztrmm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ztrmm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_ztrmm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ztrmm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_ztrmm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ztrmm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_strsm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_strsm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_strsm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_strsm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_strsm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_strsm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_strsm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_strsm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_dtrsm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_dtrsm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_dtrsm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_dtrsm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_dtrsm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_dtrsm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_dtrsm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_dtrsm", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_ctrsm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ctrsm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_ctrsm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ctrsm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_ctrsm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ctrsm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_ctrsm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ctrsm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_ztrsm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ztrsm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_ztrsm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ztrsm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_ztrsm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ztrsm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void scipy_cblas_ztrsm64_(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "cblas_ztrsm", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(caller, {m, n}, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void sgetrf_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgetrf_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void sgetrf_64_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgetrf_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void scipy_sgetrf_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgetrf_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void scipy_sgetrf_64_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgetrf_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void dgetrf_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgetrf_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void dgetrf_64_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgetrf_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void scipy_dgetrf_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgetrf_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void scipy_dgetrf_64_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgetrf_", "m n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void cgetrf_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgetrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void cgetrf_64_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgetrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void scipy_cgetrf_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgetrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void scipy_cgetrf_64_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgetrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void zgetrf_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgetrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void zgetrf_64_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgetrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void scipy_zgetrf_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgetrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void scipy_zgetrf_64_(void* m, void* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgetrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, ipiv, info);
    routine.serve(caller, {m, n}, m, n, a, lda, ipiv, info);
}

void sgetrs_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sgetrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void sgetrs_64_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sgetrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_sgetrs_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sgetrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_sgetrs_64_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sgetrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void dgetrs_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dgetrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void dgetrs_64_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dgetrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_dgetrs_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dgetrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_dgetrs_64_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dgetrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void cgetrs_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cgetrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void cgetrs_64_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cgetrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_cgetrs_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cgetrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_cgetrs_64_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cgetrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void zgetrs_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zgetrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void zgetrs_64_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zgetrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_zgetrs_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zgetrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_zgetrs_64_(void* trans, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zgetrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void sgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgesv_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void sgesv_64_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgesv_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_sgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgesv_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_sgesv_64_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgesv_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void dgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgesv_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void dgesv_64_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgesv_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_dgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgesv_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_dgesv_64_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgesv_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void cgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgesv_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void cgesv_64_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgesv_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_cgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgesv_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_cgesv_64_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgesv_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void zgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgesv_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void zgesv_64_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgesv_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_zgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgesv_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_zgesv_64_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgesv_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void sgetri_(void* n, void* a, void* lda, void* ipiv, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgetri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void sgetri_64_(void* n, void* a, void* lda, void* ipiv, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgetri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void scipy_sgetri_(void* n, void* a, void* lda, void* ipiv, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgetri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void scipy_sgetri_64_(void* n, void* a, void* lda, void* ipiv, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgetri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void dgetri_(void* n, void* a, void* lda, void* ipiv, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgetri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void dgetri_64_(void* n, void* a, void* lda, void* ipiv, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgetri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void scipy_dgetri_(void* n, void* a, void* lda, void* ipiv, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgetri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void scipy_dgetri_64_(void* n, void* a, void* lda, void* ipiv, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgetri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void cgetri_(void* n, void* a, void* lda, void* ipiv, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgetri_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void cgetri_64_(void* n, void* a, void* lda, void* ipiv, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgetri_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void scipy_cgetri_(void* n, void* a, void* lda, void* ipiv, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgetri_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void scipy_cgetri_64_(void* n, void* a, void* lda, void* ipiv, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgetri_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void zgetri_(void* n, void* a, void* lda, void* ipiv, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgetri_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void zgetri_64_(void* n, void* a, void* lda, void* ipiv, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgetri_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void scipy_zgetri_(void* n, void* a, void* lda, void* ipiv, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgetri_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void scipy_zgetri_64_(void* n, void* a, void* lda, void* ipiv, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgetri_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void dsgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb, void* x,
    void* ldx, void* work, void* swork, void* iter, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dsgesv_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, iter,
            info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, iter, info);
}

void dsgesv_64_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb, void* x,
    void* ldx, void* work, void* swork, void* iter, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dsgesv_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, iter,
            info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, iter, info);
}

void scipy_dsgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb, void* x,
    void* ldx, void* work, void* swork, void* iter, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dsgesv_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, iter,
            info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, iter, info);
}

void scipy_dsgesv_64_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* x, void* ldx, void* work, void* swork, void* iter, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dsgesv_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, iter,
            info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, iter, info);
}

void zcgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb, void* x,
    void* ldx, void* work, void* swork, void* rwork, void* iter, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zcgesv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, rwork,
            iter, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, rwork, iter,
        info);
}

void zcgesv_64_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb, void* x,
    void* ldx, void* work, void* swork, void* rwork, void* iter, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zcgesv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, rwork,
            iter, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, rwork, iter,
        info);
}

void scipy_zcgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb, void* x,
    void* ldx, void* work, void* swork, void* rwork, void* iter, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zcgesv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, rwork,
            iter, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, rwork, iter,
        info);
}

void scipy_zcgesv_64_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* x, void* ldx, void* work, void* swork, void* rwork, void* iter, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zcgesv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, rwork,
            iter, info);
    routine.serve(caller, {n}, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, rwork, iter,
        info);
}

void spotrf_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "spotrf_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void spotrf_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "spotrf_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_spotrf_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "spotrf_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_spotrf_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "spotrf_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void dpotrf_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dpotrf_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void dpotrf_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dpotrf_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_dpotrf_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dpotrf_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_dpotrf_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dpotrf_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void cpotrf_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cpotrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void cpotrf_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cpotrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_cpotrf_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cpotrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_cpotrf_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cpotrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void zpotrf_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zpotrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void zpotrf_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zpotrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_zpotrf_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zpotrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_zpotrf_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zpotrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void spotrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "spotrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void spotrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "spotrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_spotrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "spotrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_spotrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "spotrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void dpotrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dpotrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void dpotrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dpotrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_dpotrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dpotrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_dpotrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dpotrs_", "n nrhs", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void cpotrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cpotrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void cpotrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cpotrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_cpotrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cpotrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_cpotrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cpotrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void zpotrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zpotrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void zpotrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zpotrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_zpotrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zpotrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_zpotrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zpotrs_", "n nrhs", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void sposv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sposv_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void sposv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sposv_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_sposv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sposv_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_sposv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sposv_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void dposv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dposv_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void dposv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dposv_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_dposv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dposv_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_dposv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dposv_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void cposv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cposv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void cposv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cposv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_cposv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cposv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_cposv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cposv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void zposv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zposv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void zposv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zposv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_zposv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zposv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void scipy_zposv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zposv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void spotri_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "spotri_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void spotri_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "spotri_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_spotri_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "spotri_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_spotri_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "spotri_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void dpotri_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dpotri_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void dpotri_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dpotri_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_dpotri_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dpotri_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_dpotri_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dpotri_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void cpotri_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cpotri_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void cpotri_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cpotri_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_cpotri_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cpotri_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_cpotri_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cpotri_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void zpotri_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zpotri_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void zpotri_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zpotri_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_zpotri_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zpotri_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_zpotri_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zpotri_", "n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void strtri_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "strtri_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void strtri_64_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "strtri_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void scipy_strtri_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "strtri_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void scipy_strtri_64_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "strtri_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void dtrtri_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dtrtri_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void dtrtri_64_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dtrtri_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void scipy_dtrtri_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dtrtri_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void scipy_dtrtri_64_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dtrtri_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void ctrtri_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ctrtri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void ctrtri_64_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ctrtri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void scipy_ctrtri_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ctrtri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void scipy_ctrtri_64_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ctrtri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void ztrtri_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ztrtri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void ztrtri_64_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ztrtri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void scipy_ztrtri_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ztrtri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void scipy_ztrtri_64_(void* uplo, void* diag, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ztrtri_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, diag, n, a, lda, info);
    routine.serve(caller, {n}, uplo, diag, n, a, lda, info);
}

void strtrs_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "strtrs_", "n nrhs", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void strtrs_64_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "strtrs_", "n nrhs", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void scipy_strtrs_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "strtrs_", "n nrhs", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void scipy_strtrs_64_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "strtrs_", "n nrhs", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void dtrtrs_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dtrtrs_", "n nrhs", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void dtrtrs_64_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dtrtrs_", "n nrhs", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void scipy_dtrtrs_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dtrtrs_", "n nrhs", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void scipy_dtrtrs_64_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dtrtrs_", "n nrhs", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void ctrtrs_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ctrtrs_", "n nrhs", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void ctrtrs_64_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ctrtrs_", "n nrhs", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void scipy_ctrtrs_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ctrtrs_", "n nrhs", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void scipy_ctrtrs_64_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ctrtrs_", "n nrhs", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void ztrtrs_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ztrtrs_", "n nrhs", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void ztrtrs_64_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ztrtrs_", "n nrhs", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void scipy_ztrtrs_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ztrtrs_", "n nrhs", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void scipy_ztrtrs_64_(void* uplo, void* trans, void* diag, void* n, void* nrhs, void* a, void* lda,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ztrtrs_", "n nrhs", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, trans, diag, n, nrhs, a, lda, b, ldb, info);
}

void slauum_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "slauum_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void slauum_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "slauum_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_slauum_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "slauum_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_slauum_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "slauum_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void dlauum_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dlauum_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void dlauum_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dlauum_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_dlauum_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dlauum_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_dlauum_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dlauum_", "n", 0.5);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void clauum_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "clauum_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void clauum_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "clauum_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_clauum_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "clauum_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_clauum_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "clauum_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void zlauum_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zlauum_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void zlauum_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zlauum_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_zlauum_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zlauum_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void scipy_zlauum_64_(void* uplo, void* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zlauum_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, info);
    routine.serve(caller, {n}, uplo, n, a, lda, info);
}

void dsposv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* x,
    void* ldx, void* work, void* swork, void* iter, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsposv_", "n", 0.25);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, iter,
            info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, iter, info);
}

void dsposv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* x,
    void* ldx, void* work, void* swork, void* iter, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsposv_", "n", 0.25);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, iter,
            info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, iter, info);
}

void scipy_dsposv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* x,
    void* ldx, void* work, void* swork, void* iter, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsposv_", "n", 0.25);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, iter,
            info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, iter, info);
}

void scipy_dsposv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* x, void* ldx, void* work, void* swork, void* iter, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsposv_", "n", 0.25);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, iter,
            info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, iter, info);
}

void zcposv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* x,
    void* ldx, void* work, void* swork, void* rwork, void* iter, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zcposv_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, rwork,
            iter, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, rwork, iter,
        info);
}

void zcposv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* x,
    void* ldx, void* work, void* swork, void* rwork, void* iter, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zcposv_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, rwork,
            iter, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, rwork, iter,
        info);
}

void scipy_zcposv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* x,
    void* ldx, void* work, void* swork, void* rwork, void* iter, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zcposv_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, rwork,
            iter, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, rwork, iter,
        info);
}

void scipy_zcposv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* x, void* ldx, void* work, void* swork, void* rwork, void* iter, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zcposv_", "n", 1);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, rwork,
            iter, info);
    routine.serve(caller, {n}, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, rwork, iter,
        info);
}

void ssytrf_(void* uplo, void* n, void* a, void* lda, void* ipiv, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssytrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void ssytrf_64_(void* uplo, void* n, void* a, void* lda, void* ipiv, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssytrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void scipy_ssytrf_(void* uplo, void* n, void* a, void* lda, void* ipiv, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssytrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void scipy_ssytrf_64_(void* uplo, void* n, void* a, void* lda, void* ipiv, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssytrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void dsytrf_(void* uplo, void* n, void* a, void* lda, void* ipiv, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsytrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void dsytrf_64_(void* uplo, void* n, void* a, void* lda, void* ipiv, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsytrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void scipy_dsytrf_(void* uplo, void* n, void* a, void* lda, void* ipiv, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsytrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void scipy_dsytrf_64_(void* uplo, void* n, void* a, void* lda, void* ipiv, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsytrf_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void chetrf_(void* uplo, void* n, void* a, void* lda, void* ipiv, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chetrf_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void chetrf_64_(void* uplo, void* n, void* a, void* lda, void* ipiv, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chetrf_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void scipy_chetrf_(void* uplo, void* n, void* a, void* lda, void* ipiv, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chetrf_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void scipy_chetrf_64_(void* uplo, void* n, void* a, void* lda, void* ipiv, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chetrf_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void zhetrf_(void* uplo, void* n, void* a, void* lda, void* ipiv, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhetrf_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void zhetrf_64_(void* uplo, void* n, void* a, void* lda, void* ipiv, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhetrf_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void scipy_zhetrf_(void* uplo, void* n, void* a, void* lda, void* ipiv, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhetrf_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void scipy_zhetrf_64_(void* uplo, void* n, void* a, void* lda, void* ipiv, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhetrf_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void ssytrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssytrs_", "n nrhs", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void ssytrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssytrs_", "n nrhs", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_ssytrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssytrs_", "n nrhs", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_ssytrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssytrs_", "n nrhs", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void dsytrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsytrs_", "n nrhs", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void dsytrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsytrs_", "n nrhs", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_dsytrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsytrs_", "n nrhs", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_dsytrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsytrs_", "n nrhs", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void chetrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chetrs_", "n nrhs", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void chetrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chetrs_", "n nrhs", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_chetrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chetrs_", "n nrhs", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_chetrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chetrs_", "n nrhs", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void zhetrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhetrs_", "n nrhs", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void zhetrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhetrs_", "n nrhs", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_zhetrs_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhetrs_", "n nrhs", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void scipy_zhetrs_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhetrs_", "n nrhs", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n, nrhs))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(caller, {n, nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void ssysv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssysv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void ssysv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssysv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_ssysv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssysv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_ssysv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssysv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void dsysv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsysv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void dsysv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsysv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_dsysv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsysv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_dsysv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsysv_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void chesv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chesv_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void chesv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chesv_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_chesv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chesv_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_chesv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chesv_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void zhesv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhesv_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void zhesv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhesv_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_zhesv_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhesv_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_zhesv_64_(void* uplo, void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhesv_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void sgeqrf_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgeqrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void sgeqrf_64_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgeqrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_sgeqrf_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgeqrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_sgeqrf_64_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgeqrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void dgeqrf_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgeqrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void dgeqrf_64_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgeqrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_dgeqrf_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgeqrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_dgeqrf_64_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgeqrf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void cgeqrf_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgeqrf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void cgeqrf_64_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgeqrf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_cgeqrf_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgeqrf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_cgeqrf_64_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgeqrf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void zgeqrf_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgeqrf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void zgeqrf_64_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgeqrf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_zgeqrf_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgeqrf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_zgeqrf_64_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgeqrf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void sgelqf_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelqf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void sgelqf_64_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelqf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_sgelqf_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelqf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_sgelqf_64_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelqf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void dgelqf_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelqf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void dgelqf_64_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelqf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_dgelqf_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelqf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_dgelqf_64_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelqf_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void cgelqf_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelqf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void cgelqf_64_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelqf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_cgelqf_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelqf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_cgelqf_64_(void* m, void* n, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelqf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void zgelqf_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelqf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void zgelqf_64_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelqf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_zgelqf_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelqf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void scipy_zgelqf_64_(void* m, void* n, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelqf_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, tau, work, WorkLength{work, lwork}, info);
}

void sgeqp3_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgeqp3_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        info);
}

void sgeqp3_64_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgeqp3_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_sgeqp3_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgeqp3_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_sgeqp3_64_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgeqp3_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        info);
}

void dgeqp3_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgeqp3_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        info);
}

void dgeqp3_64_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgeqp3_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_dgeqp3_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgeqp3_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_dgeqp3_64_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgeqp3_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        info);
}

void cgeqp3_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, float* work, void* lwork,
    void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgeqp3_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        rwork, info);
}

void cgeqp3_64_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, float* work,
    void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgeqp3_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        rwork, info);
}

void scipy_cgeqp3_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, float* work,
    void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgeqp3_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        rwork, info);
}

void scipy_cgeqp3_64_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, float* work,
    void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgeqp3_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        rwork, info);
}

void zgeqp3_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, double* work, void* lwork,
    void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgeqp3_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        rwork, info);
}

void zgeqp3_64_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, double* work,
    void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgeqp3_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        rwork, info);
}

void scipy_zgeqp3_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, double* work,
    void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgeqp3_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        rwork, info);
}

void scipy_zgeqp3_64_(void* m, void* n, void* a, void* lda, void* jpvt, void* tau, double* work,
    void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgeqp3_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, jpvt, tau, work, lwork, rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        rwork, info);
}

void sgels_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sgels_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void sgels_64_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sgels_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_sgels_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sgels_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_sgels_64_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b,
    void* ldb, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sgels_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void dgels_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dgels_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void dgels_64_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dgels_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_dgels_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dgels_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_dgels_64_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b,
    void* ldb, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dgels_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void cgels_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cgels_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void cgels_64_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cgels_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_cgels_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cgels_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_cgels_64_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b,
    void* ldb, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cgels_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void zgels_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zgels_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void zgels_64_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zgels_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_zgels_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zgels_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void scipy_zgels_64_(void* trans, void* m, void* n, void* nrhs, void* a, void* lda, void* b,
    void* ldb, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zgels_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void sgelsd_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelsd_", "m n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, iwork, info);
}

void sgelsd_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelsd_", "m n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, iwork, info);
}

void scipy_sgelsd_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelsd_", "m n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, iwork, info);
}

void scipy_sgelsd_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelsd_", "m n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, iwork, info);
}

void dgelsd_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelsd_", "m n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, iwork, info);
}

void dgelsd_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelsd_", "m n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, iwork, info);
}

void scipy_dgelsd_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelsd_", "m n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, iwork, info);
}

void scipy_dgelsd_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelsd_", "m n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, iwork, info);
}

void cgelsd_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelsd_", "m n", 160);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void cgelsd_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelsd_", "m n", 160);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void scipy_cgelsd_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelsd_", "m n", 160);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void scipy_cgelsd_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelsd_", "m n", 160);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void zgelsd_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelsd_", "m n", 160);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void zgelsd_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelsd_", "m n", 160);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void scipy_zgelsd_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelsd_", "m n", 160);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void scipy_zgelsd_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelsd_", "m n", 160);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, iwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void sgelss_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelss_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void sgelss_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelss_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void scipy_sgelss_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelss_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void scipy_sgelss_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelss_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void dgelss_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelss_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void dgelss_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelss_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void scipy_dgelss_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelss_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void scipy_dgelss_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelss_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void cgelss_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelss_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void cgelss_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelss_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_cgelss_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelss_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_cgelss_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelss_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void zgelss_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelss_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void zgelss_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelss_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_zgelss_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelss_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_zgelss_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* s,
    void* rcond, void* rank, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelss_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void sgelsy_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* jpvt,
    void* rcond, void* rank, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelsy_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void sgelsy_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* jpvt,
    void* rcond, void* rank, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelsy_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void scipy_sgelsy_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* jpvt,
    void* rcond, void* rank, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelsy_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void scipy_sgelsy_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* jpvt, void* rcond, void* rank, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgelsy_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void dgelsy_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* jpvt,
    void* rcond, void* rank, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelsy_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void dgelsy_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* jpvt,
    void* rcond, void* rank, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelsy_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void scipy_dgelsy_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* jpvt,
    void* rcond, void* rank, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelsy_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void scipy_dgelsy_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* jpvt, void* rcond, void* rank, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgelsy_", "m n", 20);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, info);
}

void cgelsy_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* jpvt,
    void* rcond, void* rank, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelsy_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void cgelsy_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* jpvt,
    void* rcond, void* rank, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelsy_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_cgelsy_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* jpvt,
    void* rcond, void* rank, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelsy_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_cgelsy_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* jpvt, void* rcond, void* rank, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgelsy_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void zgelsy_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* jpvt,
    void* rcond, void* rank, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelsy_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void zgelsy_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* jpvt,
    void* rcond, void* rank, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelsy_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_zgelsy_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb, void* jpvt,
    void* rcond, void* rank, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelsy_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_zgelsy_64_(void* m, void* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* jpvt, void* rcond, void* rank, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgelsy_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank, work,
        WorkLength{work, lwork}, rwork, info);
}

void sgeqrt_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt, void* work,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgeqrt_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void sgeqrt_64_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt, void* work,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgeqrt_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void scipy_sgeqrt_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt, void* work,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgeqrt_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void scipy_sgeqrt_64_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt,
    void* work, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgeqrt_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void dgeqrt_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt, void* work,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgeqrt_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void dgeqrt_64_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt, void* work,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgeqrt_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void scipy_dgeqrt_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt, void* work,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgeqrt_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void scipy_dgeqrt_64_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt,
    void* work, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgeqrt_", "m n", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void cgeqrt_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt, void* work,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgeqrt_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void cgeqrt_64_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt, void* work,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgeqrt_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void scipy_cgeqrt_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt, void* work,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgeqrt_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void scipy_cgeqrt_64_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt,
    void* work, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgeqrt_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void zgeqrt_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt, void* work,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgeqrt_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void zgeqrt_64_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt, void* work,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgeqrt_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void scipy_zgeqrt_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt, void* work,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgeqrt_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void scipy_zgeqrt_64_(void* m, void* n, void* nb, void* a, void* lda, void* t, void* ldt,
    void* work, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgeqrt_", "m n", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, nb, a, lda, t, ldt, work, info);
    routine.serve(caller, {m, n}, m, n, nb, a, lda, t, ldt, work, info);
}

void sgemqrt_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v, void* ldv,
    void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgemqrt_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void sgemqrt_64_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v, void* ldv,
    void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgemqrt_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void scipy_sgemqrt_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v,
    void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgemqrt_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void scipy_sgemqrt_64_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v,
    void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgemqrt_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void dgemqrt_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v, void* ldv,
    void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgemqrt_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void dgemqrt_64_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v, void* ldv,
    void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgemqrt_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void scipy_dgemqrt_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v,
    void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgemqrt_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void scipy_dgemqrt_64_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v,
    void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgemqrt_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void cgemqrt_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v, void* ldv,
    void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgemqrt_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void cgemqrt_64_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v, void* ldv,
    void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgemqrt_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void scipy_cgemqrt_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v,
    void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgemqrt_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void scipy_cgemqrt_64_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v,
    void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgemqrt_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void zgemqrt_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v, void* ldv,
    void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgemqrt_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void zgemqrt_64_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v, void* ldv,
    void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgemqrt_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void scipy_zgemqrt_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v,
    void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgemqrt_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void scipy_zgemqrt_64_(void* side, void* trans, void* m, void* n, void* k, void* nb, void* v,
    void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgemqrt_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work,
            info);
    routine.serve(caller, {m, n, k}, side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc, work, info);
}

void sorgqr_(void* m, void* n, void* k, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sorgqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void sorgqr_64_(void* m, void* n, void* k, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sorgqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_sorgqr_(void* m, void* n, void* k, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sorgqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_sorgqr_64_(void* m, void* n, void* k, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sorgqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void dorgqr_(void* m, void* n, void* k, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dorgqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void dorgqr_64_(void* m, void* n, void* k, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dorgqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_dorgqr_(void* m, void* n, void* k, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dorgqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_dorgqr_64_(void* m, void* n, void* k, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dorgqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void cungqr_(void* m, void* n, void* k, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cungqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void cungqr_64_(void* m, void* n, void* k, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cungqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_cungqr_(void* m, void* n, void* k, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cungqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_cungqr_64_(void* m, void* n, void* k, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cungqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void zungqr_(void* m, void* n, void* k, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zungqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void zungqr_64_(void* m, void* n, void* k, void* a, void* lda, void* tau, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zungqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_zungqr_(void* m, void* n, void* k, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zungqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_zungqr_64_(void* m, void* n, void* k, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zungqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {m, n, k}, m, n, k, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void sormqr_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sormqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void sormqr_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sormqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_sormqr_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sormqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_sormqr_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sormqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void dormqr_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dormqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void dormqr_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dormqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_dormqr_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dormqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_dormqr_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dormqr_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void cunmqr_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cunmqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void cunmqr_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cunmqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_cunmqr_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cunmqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_cunmqr_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cunmqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void zunmqr_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zunmqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void zunmqr_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zunmqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_zunmqr_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zunmqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_zunmqr_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zunmqr_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void sormlq_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sormlq_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void sormlq_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sormlq_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_sormlq_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sormlq_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_sormlq_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sormlq_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void dormlq_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dormlq_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void dormlq_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dormlq_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_dormlq_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dormlq_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_dormlq_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dormlq_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void cunmlq_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cunmlq_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void cunmlq_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cunmlq_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_cunmlq_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cunmlq_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_cunmlq_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cunmlq_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void zunmlq_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zunmlq_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void zunmlq_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda, void* tau,
    void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zunmlq_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_zunmlq_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zunmlq_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void scipy_zunmlq_64_(void* side, void* trans, void* m, void* n, void* k, void* a, void* lda,
    void* tau, void* c, void* ldc, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zunmlq_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n, k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void slarfb_(void* side, void* trans, void* direct, void* storev, void* m, void* n, void* k,
    void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "slarfb_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void slarfb_64_(void* side, void* trans, void* direct, void* storev, void* m, void* n, void* k,
    void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "slarfb_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void scipy_slarfb_(void* side, void* trans, void* direct, void* storev, void* m, void* n, void* k,
    void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "slarfb_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void scipy_slarfb_64_(void* side, void* trans, void* direct, void* storev, void* m, void* n,
    void* k, void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "slarfb_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void dlarfb_(void* side, void* trans, void* direct, void* storev, void* m, void* n, void* k,
    void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "dlarfb_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void dlarfb_64_(void* side, void* trans, void* direct, void* storev, void* m, void* n, void* k,
    void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "dlarfb_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void scipy_dlarfb_(void* side, void* trans, void* direct, void* storev, void* m, void* n, void* k,
    void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "dlarfb_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void scipy_dlarfb_64_(void* side, void* trans, void* direct, void* storev, void* m, void* n,
    void* k, void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "dlarfb_", "m n k", 4);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void clarfb_(void* side, void* trans, void* direct, void* storev, void* m, void* n, void* k,
    void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "clarfb_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void clarfb_64_(void* side, void* trans, void* direct, void* storev, void* m, void* n, void* k,
    void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "clarfb_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void scipy_clarfb_(void* side, void* trans, void* direct, void* storev, void* m, void* n, void* k,
    void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "clarfb_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void scipy_clarfb_64_(void* side, void* trans, void* direct, void* storev, void* m, void* n,
    void* k, void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "clarfb_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void zlarfb_(void* side, void* trans, void* direct, void* storev, void* m, void* n, void* k,
    void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "zlarfb_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void zlarfb_64_(void* side, void* trans, void* direct, void* storev, void* m, void* n, void* k,
    void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "zlarfb_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void scipy_zlarfb_(void* side, void* trans, void* direct, void* storev, void* m, void* n, void* k,
    void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "zlarfb_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void scipy_zlarfb_64_(void* side, void* trans, void* direct, void* storev, void* m, void* n,
    void* k, void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work, void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "zlarfb_", "m n k", 16);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n, k))
        return routine.pass_on(*route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(caller, {m, n, k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void ssyevd_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work, void* lwork,
    void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssyevd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void ssyevd_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssyevd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void scipy_ssyevd_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssyevd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void scipy_ssyevd_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssyevd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void dsyevd_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsyevd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void dsyevd_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsyevd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void scipy_dsyevd_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsyevd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void scipy_dsyevd_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsyevd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void cheevd_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work, void* lwork,
    float* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cheevd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void cheevd_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, float* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cheevd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_cheevd_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, float* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cheevd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_cheevd_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, float* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cheevd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void zheevd_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zheevd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void zheevd_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zheevd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_zheevd_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zheevd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_zheevd_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zheevd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void ssyevd_2stage_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssyevd_2stage_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void ssyevd_2stage_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssyevd_2stage_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void scipy_ssyevd_2stage_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssyevd_2stage_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void scipy_ssyevd_2stage_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w,
    float* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssyevd_2stage_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void dsyevd_2stage_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsyevd_2stage_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void dsyevd_2stage_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsyevd_2stage_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void scipy_dsyevd_2stage_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w,
    double* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsyevd_2stage_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void scipy_dsyevd_2stage_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w,
    double* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsyevd_2stage_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void cheevd_2stage_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, float* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cheevd_2stage_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void cheevd_2stage_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, float* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cheevd_2stage_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_cheevd_2stage_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, float* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cheevd_2stage_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_cheevd_2stage_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w,
    float* work, void* lwork, float* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cheevd_2stage_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void zheevd_2stage_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zheevd_2stage_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void zheevd_2stage_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zheevd_2stage_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_zheevd_2stage_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w,
    double* work, void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zheevd_2stage_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_zheevd_2stage_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w,
    double* work, void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zheevd_2stage_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void ssygvd_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* w, float* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssygvd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void ssygvd_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, float* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssygvd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_ssygvd_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, float* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssygvd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_ssygvd_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, float* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssygvd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void dsygvd_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* w, double* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsygvd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void dsygvd_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, double* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsygvd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_dsygvd_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, double* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsygvd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_dsygvd_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, double* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsygvd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, iwork,
            liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void chegvd_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* w, float* work, void* lwork, float* rwork, void* lrwork, void* iwork, void* liwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "chegvd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork},
        info);
}

void chegvd_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, float* work, void* lwork, float* rwork, void* lrwork, void* iwork,
    void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "chegvd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork},
        info);
}

void scipy_chegvd_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, float* work, void* lwork, float* rwork, void* lrwork, void* iwork,
    void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "chegvd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork},
        info);
}

void scipy_chegvd_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, float* work, void* lwork, float* rwork, void* lrwork, void* iwork,
    void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "chegvd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork},
        info);
}

void zhegvd_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* w, double* work, void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zhegvd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork},
        info);
}

void zhegvd_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, double* work, void* lwork, double* rwork, void* lrwork, void* iwork,
    void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zhegvd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork},
        info);
}

void scipy_zhegvd_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, double* work, void* lwork, double* rwork, void* lrwork, void* iwork,
    void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zhegvd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork},
        info);
}

void scipy_zhegvd_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, double* work, void* lwork, double* rwork, void* lrwork, void* iwork,
    void* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zhegvd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork},
        info);
}

void ssyev_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssyev_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        info);
}

void ssyev_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssyev_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        info);
}

void scipy_ssyev_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssyev_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        info);
}

void scipy_ssyev_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssyev_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        info);
}

void dsyev_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsyev_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        info);
}

void dsyev_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsyev_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        info);
}

void scipy_dsyev_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsyev_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        info);
}

void scipy_dsyev_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsyev_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        info);
}

void cheev_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work, void* lwork,
    void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cheev_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, info);
}

void cheev_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cheev_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, info);
}

void scipy_cheev_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cheev_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, info);
}

void scipy_cheev_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, float* work,
    void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cheev_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, info);
}

void zheev_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work, void* lwork,
    void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zheev_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, info);
}

void zheev_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zheev_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, info);
}

void scipy_zheev_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zheev_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, info);
}

void scipy_zheev_64_(void* jobz, void* uplo, void* n, void* a, void* lda, void* w, double* work,
    void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zheev_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, uplo, n, a, lda, w, work, lwork, rwork, info);
    routine.serve_with_work(caller, {n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, info);
}

void ssygv_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* w, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssygv_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, info);
}

void ssygv_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* w, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssygv_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, info);
}

void scipy_ssygv_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssygv_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, info);
}

void scipy_ssygv_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "ssygv_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, info);
}

void dsygv_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* w, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsygv_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, info);
}

void dsygv_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* w, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsygv_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, info);
}

void scipy_dsygv_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsygv_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, info);
}

void scipy_dsygv_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dsygv_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, info);
}

void chegv_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* w, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "chegv_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, info);
}

void chegv_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* w, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "chegv_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_chegv_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "chegv_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_chegv_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "chegv_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, info);
}

void zhegv_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* w, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zhegv_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, info);
}

void zhegv_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* w, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zhegv_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_zhegv_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zhegv_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_zhegv_64_(void* itype, void* jobz, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* w, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zhegv_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            info);
    routine.serve_with_work(caller, {n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, info);
}

void ssyevr_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl, void* vu,
    void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    float* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ssyevr_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void ssyevr_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    float* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ssyevr_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_ssyevr_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    float* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ssyevr_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_ssyevr_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    float* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ssyevr_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void dsyevr_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl, void* vu,
    void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    double* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dsyevr_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void dsyevr_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    double* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dsyevr_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_dsyevr_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    double* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dsyevr_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void scipy_dsyevr_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    double* work, void* lwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dsyevr_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void cheevr_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl, void* vu,
    void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    float* work, void* lwork, float* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "cheevr_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork,
        WorkLength{iwork, liwork}, info);
}

void cheevr_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    float* work, void* lwork, float* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "cheevr_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork,
        WorkLength{iwork, liwork}, info);
}

void scipy_cheevr_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    float* work, void* lwork, float* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "cheevr_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork,
        WorkLength{iwork, liwork}, info);
}

void scipy_cheevr_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    float* work, void* lwork, float* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "cheevr_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork,
        WorkLength{iwork, liwork}, info);
}

void zheevr_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl, void* vu,
    void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    double* work, void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "zheevr_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork,
        WorkLength{iwork, liwork}, info);
}

void zheevr_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    double* work, void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "zheevr_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork,
        WorkLength{iwork, liwork}, info);
}

void scipy_zheevr_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    double* work, void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "zheevr_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork,
        WorkLength{iwork, liwork}, info);
}

void scipy_zheevr_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, void* isuppz,
    double* work, void* lwork, double* rwork, void* lrwork, void* iwork, void* liwork, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "zheevr_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, isuppz, work, WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork,
        WorkLength{iwork, liwork}, info);
}

void ssyevx_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl, void* vu,
    void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, float* work,
    void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ssyevx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void ssyevx_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, float* work,
    void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ssyevx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void scipy_ssyevx_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, float* work,
    void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ssyevx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void scipy_ssyevx_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, float* work,
    void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ssyevx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void dsyevx_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl, void* vu,
    void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, double* work,
    void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dsyevx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void dsyevx_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, double* work,
    void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dsyevx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void scipy_dsyevx_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, double* work,
    void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dsyevx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void scipy_dsyevx_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, double* work,
    void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dsyevx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void cheevx_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl, void* vu,
    void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, float* work,
    void* lwork, void* rwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "cheevx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void cheevx_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, float* work,
    void* lwork, void* rwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "cheevx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void scipy_cheevx_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, float* work,
    void* lwork, void* rwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "cheevx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void scipy_cheevx_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, float* work,
    void* lwork, void* rwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "cheevx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void zheevx_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl, void* vu,
    void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, double* work,
    void* lwork, void* rwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "zheevx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void zheevx_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, double* work,
    void* lwork, void* rwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "zheevx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void scipy_zheevx_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, double* work,
    void* lwork, void* rwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "zheevx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void scipy_zheevx_64_(void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* vl,
    void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z, void* ldz, double* work,
    void* lwork, void* rwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "zheevx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
            z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w,
        z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void ssygvx_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z,
    void* ldz, float* work, void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ssygvx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void ssygvx_64_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda,
    void* b, void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w,
    void* z, void* ldz, float* work, void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ssygvx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void scipy_ssygvx_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda,
    void* b, void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w,
    void* z, void* ldz, float* work, void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ssygvx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void scipy_ssygvx_64_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda,
    void* b, void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w,
    void* z, void* ldz, float* work, void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "ssygvx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void dsygvx_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z,
    void* ldz, double* work, void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dsygvx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void dsygvx_64_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda,
    void* b, void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w,
    void* z, void* ldz, double* work, void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dsygvx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void scipy_dsygvx_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda,
    void* b, void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w,
    void* z, void* ldz, double* work, void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dsygvx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void scipy_dsygvx_64_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda,
    void* b, void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w,
    void* z, void* ldz, double* work, void* lwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "dsygvx_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, iwork, ifail, info);
}

void chegvx_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z,
    void* ldz, float* work, void* lwork, void* rwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "chegvx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void chegvx_64_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda,
    void* b, void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w,
    void* z, void* ldz, float* work, void* lwork, void* rwork, void* iwork, void* ifail,
    void* info) {
    static constinit FortranRoutine<3> routine(__func__, "chegvx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void scipy_chegvx_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda,
    void* b, void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w,
    void* z, void* ldz, float* work, void* lwork, void* rwork, void* iwork, void* ifail,
    void* info) {
    static constinit FortranRoutine<3> routine(__func__, "chegvx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void scipy_chegvx_64_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda,
    void* b, void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w,
    void* z, void* ldz, float* work, void* lwork, void* rwork, void* iwork, void* ifail,
    void* info) {
    static constinit FortranRoutine<3> routine(__func__, "chegvx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void zhegvx_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda, void* b,
    void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w, void* z,
    void* ldz, double* work, void* lwork, void* rwork, void* iwork, void* ifail, void* info) {
    static constinit FortranRoutine<3> routine(__func__, "zhegvx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void zhegvx_64_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda,
    void* b, void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w,
    void* z, void* ldz, double* work, void* lwork, void* rwork, void* iwork, void* ifail,
    void* info) {
    static constinit FortranRoutine<3> routine(__func__, "zhegvx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void scipy_zhegvx_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda,
    void* b, void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w,
    void* z, void* ldz, double* work, void* lwork, void* rwork, void* iwork, void* ifail,
    void* info) {
    static constinit FortranRoutine<3> routine(__func__, "zhegvx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void scipy_zhegvx_64_(void* itype, void* jobz, void* range, void* uplo, void* n, void* a, void* lda,
    void* b, void* ldb, void* vl, void* vu, void* il, void* iu, void* abstol, void* m, void* w,
    void* z, void* ldz, double* work, void* lwork, void* rwork, void* iwork, void* ifail,
    void* info) {
    static constinit FortranRoutine<3> routine(__func__, "zhegvx_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu,
            abstol, m, w, z, ldz, work, lwork, rwork, iwork, ifail, info);
    routine.serve_with_work(caller, {n}, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il,
        iu, abstol, m, w, z, ldz, work, WorkLength{work, lwork}, rwork, iwork, ifail, info);
}

void ssygst_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssygst_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void ssygst_64_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssygst_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void scipy_ssygst_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssygst_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void scipy_ssygst_64_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssygst_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void dsygst_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsygst_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void dsygst_64_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsygst_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void scipy_dsygst_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsygst_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void scipy_dsygst_64_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsygst_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void chegst_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chegst_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void chegst_64_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chegst_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void scipy_chegst_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chegst_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void scipy_chegst_64_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chegst_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void zhegst_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhegst_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void zhegst_64_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhegst_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void scipy_zhegst_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhegst_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void scipy_zhegst_64_(void* itype, void* uplo, void* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhegst_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(caller, {n}, itype, uplo, n, a, lda, b, ldb, info);
}

void ssytrd_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssytrd_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void ssytrd_64_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssytrd_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_ssytrd_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssytrd_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_ssytrd_64_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "ssytrd_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void dsytrd_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsytrd_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void dsytrd_64_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsytrd_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_dsytrd_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsytrd_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_dsytrd_64_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dsytrd_", "n", 10);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void chetrd_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chetrd_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void chetrd_64_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chetrd_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_chetrd_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chetrd_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_chetrd_64_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "chetrd_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void zhetrd_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhetrd_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void zhetrd_64_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhetrd_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_zhetrd_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhetrd_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_zhetrd_64_(void* uplo, void* n, void* a, void* lda, void* d, void* e, void* tau,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zhetrd_", "n", 40);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, uplo, n, a, lda, d, e, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, uplo, n, a, lda, d, e, tau, work, WorkLength{work, lwork},
        info);
}

void sgebrd_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq, void* taup,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgebrd_", "m n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void sgebrd_64_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq, void* taup,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgebrd_", "m n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void scipy_sgebrd_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq, void* taup,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgebrd_", "m n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void scipy_sgebrd_64_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq,
    void* taup, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgebrd_", "m n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void dgebrd_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq, void* taup,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgebrd_", "m n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void dgebrd_64_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq, void* taup,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgebrd_", "m n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void scipy_dgebrd_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq, void* taup,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgebrd_", "m n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void scipy_dgebrd_64_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq,
    void* taup, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgebrd_", "m n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void cgebrd_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq, void* taup,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgebrd_", "m n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void cgebrd_64_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq, void* taup,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgebrd_", "m n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void scipy_cgebrd_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq, void* taup,
    float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgebrd_", "m n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void scipy_cgebrd_64_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq,
    void* taup, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgebrd_", "m n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void zgebrd_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq, void* taup,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgebrd_", "m n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void zgebrd_64_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq, void* taup,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgebrd_", "m n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void scipy_zgebrd_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq, void* taup,
    double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgebrd_", "m n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void scipy_zgebrd_64_(void* m, void* n, void* a, void* lda, void* d, void* e, void* tauq,
    void* taup, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgebrd_", "m n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, m, n, a, lda, d, e, tauq, taup, work, lwork, info);
    routine.serve_with_work(caller, {m, n}, m, n, a, lda, d, e, tauq, taup, work,
        WorkLength{work, lwork}, info);
}

void sgesdd_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, float* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sgesdd_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, iwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, iwork, info);
}

void sgesdd_64_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, float* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sgesdd_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, iwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, iwork, info);
}

void scipy_sgesdd_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, float* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sgesdd_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, iwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, iwork, info);
}

void scipy_sgesdd_64_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, float* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "sgesdd_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, iwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, iwork, info);
}

void dgesdd_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, double* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dgesdd_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, iwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, iwork, info);
}

void dgesdd_64_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, double* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dgesdd_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, iwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, iwork, info);
}

void scipy_dgesdd_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, double* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dgesdd_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, iwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, iwork, info);
}

void scipy_dgesdd_64_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, double* work, void* lwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "dgesdd_", "m n", 80);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, iwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, iwork, info);
}

void cgesdd_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, float* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cgesdd_", "m n", 320);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void cgesdd_64_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, float* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cgesdd_", "m n", 320);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void scipy_cgesdd_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, float* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cgesdd_", "m n", 320);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void scipy_cgesdd_64_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, float* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "cgesdd_", "m n", 320);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void zgesdd_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, double* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zgesdd_", "m n", 320);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void zgesdd_64_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, double* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zgesdd_", "m n", 320);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void scipy_zgesdd_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, double* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zgesdd_", "m n", 320);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void scipy_zgesdd_64_(void* jobz, void* m, void* n, void* a, void* lda, void* s, void* u, void* ldu,
    void* vt, void* ldvt, double* work, void* lwork, void* rwork, void* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "zgesdd_", "m n", 320);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork,
            iwork, info);
    routine.serve_with_work(caller, {m, n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void sgesvd_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgesvd_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, info);
}

void sgesvd_64_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgesvd_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, info);
}

void scipy_sgesvd_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgesvd_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, info);
}

void scipy_sgesvd_64_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s,
    void* u, void* ldu, void* vt, void* ldvt, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgesvd_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, info);
}

void dgesvd_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgesvd_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, info);
}

void dgesvd_64_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgesvd_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, info);
}

void scipy_dgesvd_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgesvd_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, info);
}

void scipy_dgesvd_64_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s,
    void* u, void* ldu, void* vt, void* ldvt, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgesvd_", "m n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, info);
}

void cgesvd_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgesvd_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, info);
}

void cgesvd_64_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgesvd_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_cgesvd_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgesvd_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_cgesvd_64_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s,
    void* u, void* ldu, void* vt, void* ldvt, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgesvd_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, info);
}

void zgesvd_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgesvd_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, info);
}

void zgesvd_64_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgesvd_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_zgesvd_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgesvd_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_zgesvd_64_(void* jobu, void* jobvt, void* m, void* n, void* a, void* lda, void* s,
    void* u, void* ldu, void* vt, void* ldvt, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgesvd_", "m n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, m, n))
        return routine.pass_on(*route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {m, n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, info);
}

void sgehrd_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgehrd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void sgehrd_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgehrd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_sgehrd_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgehrd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_sgehrd_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sgehrd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void dgehrd_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgehrd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void dgehrd_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgehrd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_dgehrd_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgehrd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_dgehrd_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dgehrd_", "n", 30);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void cgehrd_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgehrd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void cgehrd_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgehrd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_cgehrd_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgehrd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_cgehrd_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cgehrd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void zgehrd_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgehrd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void zgehrd_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgehrd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_zgehrd_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgehrd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_zgehrd_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zgehrd_", "n", 120);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void sgeev_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* wr, void* wi, void* vl,
    void* ldvl, void* vr, void* ldvr, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgeev_", "n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
            lwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, info);
}

void sgeev_64_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* wr, void* wi, void* vl,
    void* ldvl, void* vr, void* ldvr, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgeev_", "n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
            lwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, info);
}

void scipy_sgeev_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* wr, void* wi,
    void* vl, void* ldvl, void* vr, void* ldvr, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgeev_", "n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
            lwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, info);
}

void scipy_sgeev_64_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* wr, void* wi,
    void* vl, void* ldvl, void* vr, void* ldvr, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgeev_", "n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
            lwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, info);
}

void dgeev_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* wr, void* wi, void* vl,
    void* ldvl, void* vr, void* ldvr, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgeev_", "n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
            lwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, info);
}

void dgeev_64_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* wr, void* wi, void* vl,
    void* ldvl, void* vr, void* ldvr, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgeev_", "n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
            lwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, info);
}

void scipy_dgeev_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* wr, void* wi,
    void* vl, void* ldvl, void* vr, void* ldvr, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgeev_", "n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
            lwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, info);
}

void scipy_dgeev_64_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* wr, void* wi,
    void* vl, void* ldvl, void* vr, void* ldvr, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgeev_", "n", 200);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
            lwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, info);
}

void cgeev_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* w, void* vl, void* ldvl,
    void* vr, void* ldvr, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgeev_", "n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, rwork, info);
}

void cgeev_64_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* w, void* vl, void* ldvl,
    void* vr, void* ldvr, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgeev_", "n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_cgeev_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* w, void* vl,
    void* ldvl, void* vr, void* ldvr, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgeev_", "n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_cgeev_64_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* w, void* vl,
    void* ldvl, void* vr, void* ldvr, float* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgeev_", "n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, rwork, info);
}

void zgeev_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* w, void* vl, void* ldvl,
    void* vr, void* ldvr, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgeev_", "n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, rwork, info);
}

void zgeev_64_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* w, void* vl, void* ldvl,
    void* vr, void* ldvr, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgeev_", "n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_zgeev_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* w, void* vl,
    void* ldvl, void* vr, void* ldvr, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgeev_", "n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, rwork, info);
}

void scipy_zgeev_64_(void* jobvl, void* jobvr, void* n, void* a, void* lda, void* w, void* vl,
    void* ldvl, void* vr, void* ldvr, double* work, void* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgeev_", "n", 800);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work, lwork,
            rwork, info);
    routine.serve_with_work(caller, {n}, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, rwork, info);
}

void sorghr_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sorghr_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void sorghr_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sorghr_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_sorghr_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sorghr_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_sorghr_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "sorghr_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void dorghr_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dorghr_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void dorghr_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dorghr_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_dorghr_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dorghr_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_dorghr_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "dorghr_", "n", 2);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void cunghr_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work, void* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cunghr_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void cunghr_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cunghr_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_cunghr_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cunghr_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_cunghr_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "cunghr_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void zunghr_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zunghr_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void zunghr_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zunghr_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_zunghr_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zunghr_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void scipy_zunghr_64_(void* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    void* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "zunghr_", "n", 8);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(caller, {n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void shseqr_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh, void* wr,
    void* wi, void* z, void* ldz, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "shseqr_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void shseqr_64_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh, void* wr,
    void* wi, void* z, void* ldz, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "shseqr_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void scipy_shseqr_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh,
    void* wr, void* wi, void* z, void* ldz, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "shseqr_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void scipy_shseqr_64_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh,
    void* wr, void* wi, void* z, void* ldz, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "shseqr_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void dhseqr_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh, void* wr,
    void* wi, void* z, void* ldz, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dhseqr_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void dhseqr_64_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh, void* wr,
    void* wi, void* z, void* ldz, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dhseqr_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void scipy_dhseqr_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh,
    void* wr, void* wi, void* z, void* ldz, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dhseqr_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void scipy_dhseqr_64_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh,
    void* wr, void* wi, void* z, void* ldz, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dhseqr_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void chseqr_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh, void* w,
    void* z, void* ldz, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "chseqr_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void chseqr_64_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh, void* w,
    void* z, void* ldz, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "chseqr_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void scipy_chseqr_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh,
    void* w, void* z, void* ldz, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "chseqr_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void scipy_chseqr_64_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh,
    void* w, void* z, void* ldz, float* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "chseqr_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void zhseqr_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh, void* w,
    void* z, void* ldz, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zhseqr_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void zhseqr_64_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh, void* w,
    void* z, void* ldz, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zhseqr_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void scipy_zhseqr_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh,
    void* w, void* z, void* ldz, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zhseqr_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void scipy_zhseqr_64_(void* job, void* compz, void* n, void* ilo, void* ihi, void* h, void* ldh,
    void* w, void* z, void* ldz, double* work, void* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zhseqr_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work, lwork,
            info);
    routine.serve_with_work(caller, {n}, job, compz, n, ilo, ihi, h, ldh, w, z, ldz, work,
        WorkLength{work, lwork}, info);
}

void sgees_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* wr, void* wi, void* vs, void* ldvs, float* work, void* lwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgees_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs, work,
            lwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs,
        work, WorkLength{work, lwork}, bwork, info);
}

void sgees_64_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* wr, void* wi, void* vs, void* ldvs, float* work, void* lwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgees_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs, work,
            lwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs,
        work, WorkLength{work, lwork}, bwork, info);
}

void scipy_sgees_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* wr, void* wi, void* vs, void* ldvs, float* work, void* lwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgees_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs, work,
            lwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs,
        work, WorkLength{work, lwork}, bwork, info);
}

void scipy_sgees_64_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* wr, void* wi, void* vs, void* ldvs, float* work, void* lwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "sgees_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs, work,
            lwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs,
        work, WorkLength{work, lwork}, bwork, info);
}

void dgees_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* wr, void* wi, void* vs, void* ldvs, double* work, void* lwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgees_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs, work,
            lwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs,
        work, WorkLength{work, lwork}, bwork, info);
}

void dgees_64_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* wr, void* wi, void* vs, void* ldvs, double* work, void* lwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgees_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs, work,
            lwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs,
        work, WorkLength{work, lwork}, bwork, info);
}

void scipy_dgees_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* wr, void* wi, void* vs, void* ldvs, double* work, void* lwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgees_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs, work,
            lwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs,
        work, WorkLength{work, lwork}, bwork, info);
}

void scipy_dgees_64_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* wr, void* wi, void* vs, void* ldvs, double* work, void* lwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "dgees_", "n", 100);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs, work,
            lwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs,
        work, WorkLength{work, lwork}, bwork, info);
}

void cgees_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim, void* w,
    void* vs, void* ldvs, float* work, void* lwork, void* rwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgees_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
            lwork, rwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
        WorkLength{work, lwork}, rwork, bwork, info);
}

void cgees_64_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* w, void* vs, void* ldvs, float* work, void* lwork, void* rwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgees_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
            lwork, rwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
        WorkLength{work, lwork}, rwork, bwork, info);
}

void scipy_cgees_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* w, void* vs, void* ldvs, float* work, void* lwork, void* rwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgees_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
            lwork, rwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
        WorkLength{work, lwork}, rwork, bwork, info);
}

void scipy_cgees_64_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* w, void* vs, void* ldvs, float* work, void* lwork, void* rwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "cgees_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
            lwork, rwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
        WorkLength{work, lwork}, rwork, bwork, info);
}

void zgees_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim, void* w,
    void* vs, void* ldvs, double* work, void* lwork, void* rwork, void* bwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgees_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
            lwork, rwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
        WorkLength{work, lwork}, rwork, bwork, info);
}

void zgees_64_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* w, void* vs, void* ldvs, double* work, void* lwork, void* rwork, void* bwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgees_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
            lwork, rwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
        WorkLength{work, lwork}, rwork, bwork, info);
}

void scipy_zgees_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* w, void* vs, void* ldvs, double* work, void* lwork, void* rwork, void* bwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgees_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
            lwork, rwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
        WorkLength{work, lwork}, rwork, bwork, info);
}

void scipy_zgees_64_(void* jobvs, void* sort, void* select, void* n, void* a, void* lda, void* sdim,
    void* w, void* vs, void* ldvs, double* work, void* lwork, void* rwork, void* bwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "zgees_", "n", 400);
    const void* const caller = __builtin_return_address(0);
    if (const Route* const route = routine.route_if_small(caller, n))
        return routine.pass_on(*route, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
            lwork, rwork, bwork, info);
    routine.serve_with_work(caller, {n}, jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs, work,
        WorkLength{work, lwork}, rwork, bwork, info);
}

#pragma GCC visibility pop
}
