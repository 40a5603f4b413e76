// Generated from src/api/description by `make api`; do not edit.
#include "src/dropin/library/routine.hpp"

using namespace gemmlib::dropin;

extern "C" {
#pragma GCC visibility push(default)

void sgemm_(void* transa, void* transb, magma_int_t* m, magma_int_t* n, magma_int_t* k, void* alpha,
    void* a, void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "m n k", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*m, *n, *k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
        ldc);
}

void dgemm_(void* transa, void* transb, magma_int_t* m, magma_int_t* n, magma_int_t* k, void* alpha,
    void* a, void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "m n k", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*m, *n, *k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
        ldc);
}

void cgemm_(void* transa, void* transb, magma_int_t* m, magma_int_t* n, magma_int_t* k, void* alpha,
    void* a, void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "m n k", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*m, *n, *k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
        ldc);
}

void zgemm_(void* transa, void* transb, magma_int_t* m, magma_int_t* n, magma_int_t* k, void* alpha,
    void* a, void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "m n k", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*m, *n, *k}, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c,
        ldc);
}

void ssymm_(void* side, void* uplo, magma_int_t* m, magma_int_t* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "m n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*m, *n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void dsymm_(void* side, void* uplo, magma_int_t* m, magma_int_t* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "m n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*m, *n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void csymm_(void* side, void* uplo, magma_int_t* m, magma_int_t* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "m n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*m, *n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zsymm_(void* side, void* uplo, magma_int_t* m, magma_int_t* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "m n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*m, *n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void chemm_(void* side, void* uplo, magma_int_t* m, magma_int_t* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "m n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*m, *n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zhemm_(void* side, void* uplo, magma_int_t* m, magma_int_t* n, void* alpha, void* a, void* lda,
    void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "m n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*m, *n}, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void ssyrk_(void* uplo, void* trans, magma_int_t* n, magma_int_t* k, void* alpha, void* a,
    void* lda, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "n k", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *k))
        return routine.pass_on(route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(route, {*n, *k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void dsyrk_(void* uplo, void* trans, magma_int_t* n, magma_int_t* k, void* alpha, void* a,
    void* lda, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "n k", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *k))
        return routine.pass_on(route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(route, {*n, *k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void csyrk_(void* uplo, void* trans, magma_int_t* n, magma_int_t* k, void* alpha, void* a,
    void* lda, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *k))
        return routine.pass_on(route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(route, {*n, *k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void zsyrk_(void* uplo, void* trans, magma_int_t* n, magma_int_t* k, void* alpha, void* a,
    void* lda, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *k))
        return routine.pass_on(route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(route, {*n, *k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cherk_(void* uplo, void* trans, magma_int_t* n, magma_int_t* k, void* alpha, void* a,
    void* lda, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *k))
        return routine.pass_on(route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(route, {*n, *k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void zherk_(void* uplo, void* trans, magma_int_t* n, magma_int_t* k, void* alpha, void* a,
    void* lda, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *k))
        return routine.pass_on(route, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(route, {*n, *k}, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void ssyr2k_(void* uplo, void* trans, magma_int_t* n, magma_int_t* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "n k", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *k))
        return routine.pass_on(route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*n, *k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void dsyr2k_(void* uplo, void* trans, magma_int_t* n, magma_int_t* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "n k", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *k))
        return routine.pass_on(route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*n, *k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void csyr2k_(void* uplo, void* trans, magma_int_t* n, magma_int_t* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "n k", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *k))
        return routine.pass_on(route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*n, *k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zsyr2k_(void* uplo, void* trans, magma_int_t* n, magma_int_t* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "n k", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *k))
        return routine.pass_on(route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*n, *k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cher2k_(void* uplo, void* trans, magma_int_t* n, magma_int_t* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "n k", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *k))
        return routine.pass_on(route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*n, *k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void zher2k_(void* uplo, void* trans, magma_int_t* n, magma_int_t* k, void* alpha, void* a,
    void* lda, void* b, void* ldb, void* beta, void* c, void* ldc) {
    static constinit FortranRoutine<2> routine(__func__, "n k", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *k))
        return routine.pass_on(route, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    routine.serve(route, {*n, *k}, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void strmm_(void* side, void* uplo, void* transa, void* diag, magma_int_t* m, magma_int_t* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "m n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(route, {*m, *n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void dtrmm_(void* side, void* uplo, void* transa, void* diag, magma_int_t* m, magma_int_t* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "m n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(route, {*m, *n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void ctrmm_(void* side, void* uplo, void* transa, void* diag, magma_int_t* m, magma_int_t* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(route, {*m, *n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void ztrmm_(void* side, void* uplo, void* transa, void* diag, magma_int_t* m, magma_int_t* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(route, {*m, *n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void strsm_(void* side, void* uplo, void* transa, void* diag, magma_int_t* m, magma_int_t* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "m n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(route, {*m, *n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void dtrsm_(void* side, void* uplo, void* transa, void* diag, magma_int_t* m, magma_int_t* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "m n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(route, {*m, *n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void ctrsm_(void* side, void* uplo, void* transa, void* diag, magma_int_t* m, magma_int_t* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(route, {*m, *n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void ztrsm_(void* side, void* uplo, void* transa, void* diag, magma_int_t* m, magma_int_t* n,
    void* alpha, void* a, void* lda, void* b, void* ldb) {
    static constinit FortranRoutine<4> routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
    routine.serve(route, {*m, *n}, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_sgemm(int layout, int transa, int transb, std::int64_t m, std::int64_t n, std::int64_t k,
    float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "m n k", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(route, {magma_int_t(m), magma_int_t(n), magma_int_t(k)}, layout, transa, transb,
        m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_dgemm(int layout, int transa, int transb, std::int64_t m, std::int64_t n, std::int64_t k,
    double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "m n k", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(route, {magma_int_t(m), magma_int_t(n), magma_int_t(k)}, layout, transa, transb,
        m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_cgemm(int layout, int transa, int transb, std::int64_t m, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "m n k", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(route, {magma_int_t(m), magma_int_t(n), magma_int_t(k)}, layout, transa, transb,
        m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_zgemm(int layout, int transa, int transb, std::int64_t m, std::int64_t n, std::int64_t k,
    void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c,
    std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "m n k", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
            c, ldc);
    routine.serve(route, {magma_int_t(m), magma_int_t(n), magma_int_t(k)}, layout, transa, transb,
        m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_ssymm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, float alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "m n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, m, n, alpha, a, lda,
        b, ldb, beta, c, ldc);
}

void cblas_dsymm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, double alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "m n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, m, n, alpha, a, lda,
        b, ldb, beta, c, ldc);
}

void cblas_csymm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "m n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, m, n, alpha, a, lda,
        b, ldb, beta, c, ldc);
}

void cblas_zsymm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "m n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, m, n, alpha, a, lda,
        b, ldb, beta, c, ldc);
}

void cblas_chemm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "m n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, m, n, alpha, a, lda,
        b, ldb, beta, c, ldc);
}

void cblas_zhemm(int layout, int side, int uplo, std::int64_t m, std::int64_t n, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "m n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, m, n, alpha, a, lda,
        b, ldb, beta, c, ldc);
}

void cblas_ssyrk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, float alpha,
    void* a, std::int64_t lda, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "n k", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(route, {magma_int_t(n), magma_int_t(k)}, layout, uplo, trans, n, k, alpha, a, lda,
        beta, c, ldc);
}

void cblas_dsyrk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, double alpha,
    void* a, std::int64_t lda, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "n k", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(route, {magma_int_t(n), magma_int_t(k)}, layout, uplo, trans, n, k, alpha, a, lda,
        beta, c, ldc);
}

void cblas_csyrk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(route, {magma_int_t(n), magma_int_t(k)}, layout, uplo, trans, n, k, alpha, a, lda,
        beta, c, ldc);
}

void cblas_zsyrk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(route, {magma_int_t(n), magma_int_t(k)}, layout, uplo, trans, n, k, alpha, a, lda,
        beta, c, ldc);
}

void cblas_cherk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, float alpha,
    void* a, std::int64_t lda, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(route, {magma_int_t(n), magma_int_t(k)}, layout, uplo, trans, n, k, alpha, a, lda,
        beta, c, ldc);
}

void cblas_zherk(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, double alpha,
    void* a, std::int64_t lda, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
    routine.serve(route, {magma_int_t(n), magma_int_t(k)}, layout, uplo, trans, n, k, alpha, a, lda,
        beta, c, ldc);
}

void cblas_ssyr2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, float alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "n k", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(route, {magma_int_t(n), magma_int_t(k)}, layout, uplo, trans, n, k, alpha, a, lda,
        b, ldb, beta, c, ldc);
}

void cblas_dsyr2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, double alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "n k", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(route, {magma_int_t(n), magma_int_t(k)}, layout, uplo, trans, n, k, alpha, a, lda,
        b, ldb, beta, c, ldc);
}

void cblas_csyr2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "n k", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(route, {magma_int_t(n), magma_int_t(k)}, layout, uplo, trans, n, k, alpha, a, lda,
        b, ldb, beta, c, ldc);
}

void cblas_zsyr2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, void* beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "n k", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(route, {magma_int_t(n), magma_int_t(k)}, layout, uplo, trans, n, k, alpha, a, lda,
        b, ldb, beta, c, ldc);
}

void cblas_cher2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, float beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "n k", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(route, {magma_int_t(n), magma_int_t(k)}, layout, uplo, trans, n, k, alpha, a, lda,
        b, ldb, beta, c, ldc);
}

void cblas_zher2k(int layout, int uplo, int trans, std::int64_t n, std::int64_t k, void* alpha,
    void* a, std::int64_t lda, void* b, std::int64_t ldb, double beta, void* c, std::int64_t ldc) {
    static constinit CRoutine routine(__func__, "n k", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(n), magma_int_t(k)))
        return routine.pass_on(route, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc);
    routine.serve(route, {magma_int_t(n), magma_int_t(k)}, layout, uplo, trans, n, k, alpha, a, lda,
        b, ldb, beta, c, ldc);
}

void cblas_strmm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "m n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, transa, diag, m, n,
        alpha, a, lda, b, ldb);
}

void cblas_dtrmm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "m n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, transa, diag, m, n,
        alpha, a, lda, b, ldb);
}

void cblas_ctrmm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, transa, diag, m, n,
        alpha, a, lda, b, ldb);
}

void cblas_ztrmm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, transa, diag, m, n,
        alpha, a, lda, b, ldb);
}

void cblas_strsm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, float alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "m n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, transa, diag, m, n,
        alpha, a, lda, b, ldb);
}

void cblas_dtrsm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, double alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "m n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, transa, diag, m, n,
        alpha, a, lda, b, ldb);
}

void cblas_ctrsm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, transa, diag, m, n,
        alpha, a, lda, b, ldb);
}

void cblas_ztrsm(int layout, int side, int uplo, int transa, int diag, std::int64_t m,
    std::int64_t n, void* alpha, void* a, std::int64_t lda, void* b, std::int64_t ldb) {
    static constinit CRoutine routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(magma_int_t(m), magma_int_t(n)))
        return routine.pass_on(route, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b,
            ldb);
    routine.serve(route, {magma_int_t(m), magma_int_t(n)}, layout, side, uplo, transa, diag, m, n,
        alpha, a, lda, b, ldb);
}

void sgetrf_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, ipiv, info);
    routine.serve(route, {*m, *n}, m, n, a, lda, ipiv, info);
}

void dgetrf_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, ipiv, info);
    routine.serve(route, {*m, *n}, m, n, a, lda, ipiv, info);
}

void cgetrf_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, ipiv, info);
    routine.serve(route, {*m, *n}, m, n, a, lda, ipiv, info);
}

void zgetrf_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* ipiv, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, ipiv, info);
    routine.serve(route, {*m, *n}, m, n, a, lda, ipiv, info);
}

void sgetrs_(void* trans, magma_int_t* n, magma_int_t* nrhs, void* a, void* lda, void* ipiv,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n nrhs", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *nrhs))
        return routine.pass_on(route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(route, {*n, *nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void dgetrs_(void* trans, magma_int_t* n, magma_int_t* nrhs, void* a, void* lda, void* ipiv,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n nrhs", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *nrhs))
        return routine.pass_on(route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(route, {*n, *nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void cgetrs_(void* trans, magma_int_t* n, magma_int_t* nrhs, void* a, void* lda, void* ipiv,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n nrhs", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *nrhs))
        return routine.pass_on(route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(route, {*n, *nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void zgetrs_(void* trans, magma_int_t* n, magma_int_t* nrhs, void* a, void* lda, void* ipiv,
    void* b, void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n nrhs", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *nrhs))
        return routine.pass_on(route, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(route, {*n, *nrhs}, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void sgesv_(magma_int_t* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(route, {*n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void dgesv_(magma_int_t* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(route, {*n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void cgesv_(magma_int_t* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(route, {*n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void zgesv_(magma_int_t* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(route, {*n}, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void sgetri_(magma_int_t* n, void* a, void* lda, void* ipiv, float* work, magma_int_t* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(route, {*n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void dgetri_(magma_int_t* n, void* a, void* lda, void* ipiv, double* work, magma_int_t* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(route, {*n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void cgetri_(magma_int_t* n, void* a, void* lda, void* ipiv, float* work, magma_int_t* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(route, {*n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void zgetri_(magma_int_t* n, void* a, void* lda, void* ipiv, double* work, magma_int_t* lwork,
    void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(route, {*n}, n, a, lda, ipiv, work, WorkLength{work, lwork}, info);
}

void dsgesv_(magma_int_t* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* x, void* ldx, void* work, void* swork, void* iter, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 0.5);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, iter,
            info);
    routine.serve(route, {*n}, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, iter, info);
}

void zcgesv_(magma_int_t* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb,
    void* x, void* ldx, void* work, void* swork, void* rwork, void* iter, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, rwork,
            iter, info);
    routine.serve(route, {*n}, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, rwork, iter,
        info);
}

void spotrf_(void* uplo, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 0.5);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, info);
    routine.serve(route, {*n}, uplo, n, a, lda, info);
}

void dpotrf_(void* uplo, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 0.5);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, info);
    routine.serve(route, {*n}, uplo, n, a, lda, info);
}

void cpotrf_(void* uplo, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, info);
    routine.serve(route, {*n}, uplo, n, a, lda, info);
}

void zpotrf_(void* uplo, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, info);
    routine.serve(route, {*n}, uplo, n, a, lda, info);
}

void spotrs_(void* uplo, magma_int_t* n, magma_int_t* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n nrhs", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *nrhs))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(route, {*n, *nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void dpotrs_(void* uplo, magma_int_t* n, magma_int_t* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n nrhs", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *nrhs))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(route, {*n, *nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void cpotrs_(void* uplo, magma_int_t* n, magma_int_t* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n nrhs", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *nrhs))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(route, {*n, *nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void zpotrs_(void* uplo, magma_int_t* n, magma_int_t* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n nrhs", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *nrhs))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(route, {*n, *nrhs}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void sposv_(void* uplo, magma_int_t* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 0.5);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(route, {*n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void dposv_(void* uplo, magma_int_t* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 0.5);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(route, {*n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void cposv_(void* uplo, magma_int_t* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(route, {*n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void zposv_(void* uplo, magma_int_t* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, b, ldb, info);
    routine.serve(route, {*n}, uplo, n, nrhs, a, lda, b, ldb, info);
}

void spotri_(void* uplo, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, info);
    routine.serve(route, {*n}, uplo, n, a, lda, info);
}

void dpotri_(void* uplo, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, info);
    routine.serve(route, {*n}, uplo, n, a, lda, info);
}

void cpotri_(void* uplo, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, info);
    routine.serve(route, {*n}, uplo, n, a, lda, info);
}

void zpotri_(void* uplo, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, info);
    routine.serve(route, {*n}, uplo, n, a, lda, info);
}

void strtri_(void* uplo, void* diag, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 0.5);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, diag, n, a, lda, info);
    routine.serve(route, {*n}, uplo, diag, n, a, lda, info);
}

void dtrtri_(void* uplo, void* diag, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 0.5);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, diag, n, a, lda, info);
    routine.serve(route, {*n}, uplo, diag, n, a, lda, info);
}

void ctrtri_(void* uplo, void* diag, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, diag, n, a, lda, info);
    routine.serve(route, {*n}, uplo, diag, n, a, lda, info);
}

void ztrtri_(void* uplo, void* diag, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, diag, n, a, lda, info);
    routine.serve(route, {*n}, uplo, diag, n, a, lda, info);
}

void slauum_(void* uplo, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 0.5);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, info);
    routine.serve(route, {*n}, uplo, n, a, lda, info);
}

void dlauum_(void* uplo, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 0.5);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, info);
    routine.serve(route, {*n}, uplo, n, a, lda, info);
}

void clauum_(void* uplo, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, info);
    routine.serve(route, {*n}, uplo, n, a, lda, info);
}

void zlauum_(void* uplo, magma_int_t* n, void* a, void* lda, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, info);
    routine.serve(route, {*n}, uplo, n, a, lda, info);
}

void dsposv_(void* uplo, magma_int_t* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* x, void* ldx, void* work, void* swork, void* iter, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 0.25);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, iter,
            info);
    routine.serve(route, {*n}, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, iter, info);
}

void zcposv_(void* uplo, magma_int_t* n, void* nrhs, void* a, void* lda, void* b, void* ldb,
    void* x, void* ldx, void* work, void* swork, void* rwork, void* iter, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 1);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, rwork,
            iter, info);
    routine.serve(route, {*n}, uplo, n, nrhs, a, lda, b, ldb, x, ldx, work, swork, rwork, iter,
        info);
}

void ssytrf_(void* uplo, magma_int_t* n, void* a, void* lda, void* ipiv, float* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(route, {*n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void dsytrf_(void* uplo, magma_int_t* n, void* a, void* lda, void* ipiv, double* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(route, {*n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void chetrf_(void* uplo, magma_int_t* n, void* a, void* lda, void* ipiv, float* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(route, {*n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void zhetrf_(void* uplo, magma_int_t* n, void* a, void* lda, void* ipiv, double* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, a, lda, ipiv, work, lwork, info);
    routine.serve_with_work(route, {*n}, uplo, n, a, lda, ipiv, work, WorkLength{work, lwork},
        info);
}

void ssytrs_(void* uplo, magma_int_t* n, magma_int_t* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n nrhs", 20);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *nrhs))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(route, {*n, *nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void dsytrs_(void* uplo, magma_int_t* n, magma_int_t* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n nrhs", 20);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *nrhs))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(route, {*n, *nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void chetrs_(void* uplo, magma_int_t* n, magma_int_t* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n nrhs", 80);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *nrhs))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(route, {*n, *nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void zhetrs_(void* uplo, magma_int_t* n, magma_int_t* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n nrhs", 80);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n, *nrhs))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
    routine.serve(route, {*n, *nrhs}, uplo, n, nrhs, a, lda, ipiv, b, ldb, info);
}

void ssysv_(void* uplo, magma_int_t* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, float* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(route, {*n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void dsysv_(void* uplo, magma_int_t* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(route, {*n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void chesv_(void* uplo, magma_int_t* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, float* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(route, {*n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void zhesv_(void* uplo, magma_int_t* n, void* nrhs, void* a, void* lda, void* ipiv, void* b,
    void* ldb, double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, uplo, n, nrhs, a, lda, ipiv, b, ldb, work, lwork, info);
    routine.serve_with_work(route, {*n}, uplo, n, nrhs, a, lda, ipiv, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void sgeqrf_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* tau, float* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, m, n, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void dgeqrf_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* tau, double* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, m, n, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void cgeqrf_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* tau, float* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, m, n, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void zgeqrf_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* tau, double* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, m, n, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void sgelqf_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* tau, float* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, m, n, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void dgelqf_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* tau, double* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, m, n, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void cgelqf_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* tau, float* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, m, n, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void zgelqf_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* tau, double* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, m, n, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void sgeqp3_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* jpvt, void* tau, float* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 20);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, jpvt, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        info);
}

void dgeqp3_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* jpvt, void* tau,
    double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 20);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, jpvt, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        info);
}

void cgeqp3_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* jpvt, void* tau, float* work,
    magma_int_t* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 80);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, jpvt, tau, work, lwork, rwork, info);
    routine.serve_with_work(route, {*m, *n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        rwork, info);
}

void zgeqp3_(magma_int_t* m, magma_int_t* n, void* a, void* lda, void* jpvt, void* tau,
    double* work, magma_int_t* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n", 80);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, m, n, a, lda, jpvt, tau, work, lwork, rwork, info);
    routine.serve_with_work(route, {*m, *n}, m, n, a, lda, jpvt, tau, work, WorkLength{work, lwork},
        rwork, info);
}

void sgels_(void* trans, magma_int_t* m, magma_int_t* n, void* nrhs, void* a, void* lda, void* b,
    void* ldb, float* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void dgels_(void* trans, magma_int_t* m, magma_int_t* n, void* nrhs, void* a, void* lda, void* b,
    void* ldb, double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "m n", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void cgels_(void* trans, magma_int_t* m, magma_int_t* n, void* nrhs, void* a, void* lda, void* b,
    void* ldb, float* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "m n", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void zgels_(void* trans, magma_int_t* m, magma_int_t* n, void* nrhs, void* a, void* lda, void* b,
    void* ldb, double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "m n", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
    routine.serve_with_work(route, {*m, *n}, trans, m, n, nrhs, a, lda, b, ldb, work,
        WorkLength{work, lwork}, info);
}

void sorgqr_(magma_int_t* m, magma_int_t* n, magma_int_t* k, void* a, void* lda, void* tau,
    float* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n, *k}, m, n, k, a, lda, tau, work,
        WorkLength{work, lwork}, info);
}

void dorgqr_(magma_int_t* m, magma_int_t* n, magma_int_t* k, void* a, void* lda, void* tau,
    double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n, *k}, m, n, k, a, lda, tau, work,
        WorkLength{work, lwork}, info);
}

void cungqr_(magma_int_t* m, magma_int_t* n, magma_int_t* k, void* a, void* lda, void* tau,
    float* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n k", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n, *k}, m, n, k, a, lda, tau, work,
        WorkLength{work, lwork}, info);
}

void zungqr_(magma_int_t* m, magma_int_t* n, magma_int_t* k, void* a, void* lda, void* tau,
    double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "m n k", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, m, n, k, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*m, *n, *k}, m, n, k, a, lda, tau, work,
        WorkLength{work, lwork}, info);
}

void sormqr_(void* side, void* trans, magma_int_t* m, magma_int_t* n, magma_int_t* k, void* a,
    void* lda, void* tau, void* c, void* ldc, float* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "m n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork, info);
    routine.serve_with_work(route, {*m, *n, *k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void dormqr_(void* side, void* trans, magma_int_t* m, magma_int_t* n, magma_int_t* k, void* a,
    void* lda, void* tau, void* c, void* ldc, double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "m n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork, info);
    routine.serve_with_work(route, {*m, *n, *k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void cunmqr_(void* side, void* trans, magma_int_t* m, magma_int_t* n, magma_int_t* k, void* a,
    void* lda, void* tau, void* c, void* ldc, float* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "m n k", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork, info);
    routine.serve_with_work(route, {*m, *n, *k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void zunmqr_(void* side, void* trans, magma_int_t* m, magma_int_t* n, magma_int_t* k, void* a,
    void* lda, void* tau, void* c, void* ldc, double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "m n k", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork, info);
    routine.serve_with_work(route, {*m, *n, *k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void sormlq_(void* side, void* trans, magma_int_t* m, magma_int_t* n, magma_int_t* k, void* a,
    void* lda, void* tau, void* c, void* ldc, float* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "m n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork, info);
    routine.serve_with_work(route, {*m, *n, *k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void dormlq_(void* side, void* trans, magma_int_t* m, magma_int_t* n, magma_int_t* k, void* a,
    void* lda, void* tau, void* c, void* ldc, double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "m n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork, info);
    routine.serve_with_work(route, {*m, *n, *k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void cunmlq_(void* side, void* trans, magma_int_t* m, magma_int_t* n, magma_int_t* k, void* a,
    void* lda, void* tau, void* c, void* ldc, float* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "m n k", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork, info);
    routine.serve_with_work(route, {*m, *n, *k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void zunmlq_(void* side, void* trans, magma_int_t* m, magma_int_t* n, magma_int_t* k, void* a,
    void* lda, void* tau, void* c, void* ldc, double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "m n k", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork, info);
    routine.serve_with_work(route, {*m, *n, *k}, side, trans, m, n, k, a, lda, tau, c, ldc, work,
        WorkLength{work, lwork}, info);
}

void slarfb_(void* side, void* trans, void* direct, void* storev, magma_int_t* m, magma_int_t* n,
    magma_int_t* k, void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work,
    void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "m n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(route, {*m, *n, *k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void dlarfb_(void* side, void* trans, void* direct, void* storev, magma_int_t* m, magma_int_t* n,
    magma_int_t* k, void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work,
    void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "m n k", 4);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(route, {*m, *n, *k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void clarfb_(void* side, void* trans, void* direct, void* storev, magma_int_t* m, magma_int_t* n,
    magma_int_t* k, void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work,
    void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "m n k", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(route, {*m, *n, *k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void zlarfb_(void* side, void* trans, void* direct, void* storev, magma_int_t* m, magma_int_t* n,
    magma_int_t* k, void* v, void* ldv, void* t, void* ldt, void* c, void* ldc, void* work,
    void* ldwork) {
    static constinit FortranRoutine<4> routine(__func__, "m n k", 16);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n, *k))
        return routine.pass_on(route, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
            work, ldwork);
    routine.serve(route, {*m, *n, *k}, side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc,
        work, ldwork);
}

void ssyevd_(void* jobz, void* uplo, magma_int_t* n, void* a, void* lda, void* w, float* work,
    magma_int_t* lwork, magma_int_t* iwork, magma_int_t* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 30);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(route, {*n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void dsyevd_(void* jobz, void* uplo, magma_int_t* n, void* a, void* lda, void* w, double* work,
    magma_int_t* lwork, magma_int_t* iwork, magma_int_t* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 30);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(route, {*n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void cheevd_(void* jobz, void* uplo, magma_int_t* n, void* a, void* lda, void* w, float* work,
    magma_int_t* lwork, float* rwork, magma_int_t* lrwork, magma_int_t* iwork, magma_int_t* liwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 120);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(route, {*n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void zheevd_(void* jobz, void* uplo, magma_int_t* n, void* a, void* lda, void* w, double* work,
    magma_int_t* lwork, double* rwork, magma_int_t* lrwork, magma_int_t* iwork, magma_int_t* liwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 120);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(route, {*n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void ssyevd_2stage_(void* jobz, void* uplo, magma_int_t* n, void* a, void* lda, void* w,
    float* work, magma_int_t* lwork, magma_int_t* iwork, magma_int_t* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 10);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(route, {*n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void dsyevd_2stage_(void* jobz, void* uplo, magma_int_t* n, void* a, void* lda, void* w,
    double* work, magma_int_t* lwork, magma_int_t* iwork, magma_int_t* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 10);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
    routine.serve_with_work(route, {*n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        iwork, WorkLength{iwork, liwork}, info);
}

void cheevd_2stage_(void* jobz, void* uplo, magma_int_t* n, void* a, void* lda, void* w,
    float* work, magma_int_t* lwork, float* rwork, magma_int_t* lrwork, magma_int_t* iwork,
    magma_int_t* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 40);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(route, {*n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void zheevd_2stage_(void* jobz, void* uplo, magma_int_t* n, void* a, void* lda, void* w,
    double* work, magma_int_t* lwork, double* rwork, magma_int_t* lrwork, magma_int_t* iwork,
    magma_int_t* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 40);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    routine.serve_with_work(route, {*n}, jobz, uplo, n, a, lda, w, work, WorkLength{work, lwork},
        rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork}, info);
}

void ssygvd_(void* itype, void* jobz, void* uplo, magma_int_t* n, void* a, void* lda, void* b,
    void* ldb, void* w, float* work, magma_int_t* lwork, magma_int_t* iwork, magma_int_t* liwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 30);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, iwork,
            liwork, info);
    routine.serve_with_work(route, {*n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void dsygvd_(void* itype, void* jobz, void* uplo, magma_int_t* n, void* a, void* lda, void* b,
    void* ldb, void* w, double* work, magma_int_t* lwork, magma_int_t* iwork, magma_int_t* liwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 30);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, iwork,
            liwork, info);
    routine.serve_with_work(route, {*n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, iwork, WorkLength{iwork, liwork}, info);
}

void chegvd_(void* itype, void* jobz, void* uplo, magma_int_t* n, void* a, void* lda, void* b,
    void* ldb, void* w, float* work, magma_int_t* lwork, float* rwork, magma_int_t* lrwork,
    magma_int_t* iwork, magma_int_t* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 120);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            lrwork, iwork, liwork, info);
    routine.serve_with_work(route, {*n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork},
        info);
}

void zhegvd_(void* itype, void* jobz, void* uplo, magma_int_t* n, void* a, void* lda, void* b,
    void* ldb, void* w, double* work, magma_int_t* lwork, double* rwork, magma_int_t* lrwork,
    magma_int_t* iwork, magma_int_t* liwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 120);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork,
            lrwork, iwork, liwork, info);
    routine.serve_with_work(route, {*n}, itype, jobz, uplo, n, a, lda, b, ldb, w, work,
        WorkLength{work, lwork}, rwork, WorkLength{rwork, lrwork}, iwork, WorkLength{iwork, liwork},
        info);
}

void ssygst_(void* itype, void* uplo, magma_int_t* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(route, {*n}, itype, uplo, n, a, lda, b, ldb, info);
}

void dsygst_(void* itype, void* uplo, magma_int_t* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 2);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(route, {*n}, itype, uplo, n, a, lda, b, ldb, info);
}

void chegst_(void* itype, void* uplo, magma_int_t* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(route, {*n}, itype, uplo, n, a, lda, b, ldb, info);
}

void zhegst_(void* itype, void* uplo, magma_int_t* n, void* a, void* lda, void* b, void* ldb,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "n", 8);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, itype, uplo, n, a, lda, b, ldb, info);
    routine.serve(route, {*n}, itype, uplo, n, a, lda, b, ldb, info);
}

void sgesdd_(void* jobz, magma_int_t* m, magma_int_t* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, float* work, magma_int_t* lwork, magma_int_t* iwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "m n", 80);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, iwork,
            info);
    routine.serve_with_work(route, {*m, *n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, iwork, info);
}

void dgesdd_(void* jobz, magma_int_t* m, magma_int_t* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, double* work, magma_int_t* lwork, magma_int_t* iwork,
    void* info) {
    static constinit FortranRoutine<1> routine(__func__, "m n", 80);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, iwork,
            info);
    routine.serve_with_work(route, {*m, *n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, iwork, info);
}

void cgesdd_(void* jobz, magma_int_t* m, magma_int_t* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, float* work, magma_int_t* lwork, void* rwork,
    magma_int_t* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "m n", 320);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork,
            iwork, info);
    routine.serve_with_work(route, {*m, *n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void zgesdd_(void* jobz, magma_int_t* m, magma_int_t* n, void* a, void* lda, void* s, void* u,
    void* ldu, void* vt, void* ldvt, double* work, magma_int_t* lwork, void* rwork,
    magma_int_t* iwork, void* info) {
    static constinit FortranRoutine<1> routine(__func__, "m n", 320);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork,
            iwork, info);
    routine.serve_with_work(route, {*m, *n}, jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, iwork, info);
}

void sgesvd_(void* jobu, void* jobvt, magma_int_t* m, magma_int_t* n, void* a, void* lda, void* s,
    void* u, void* ldu, void* vt, void* ldvt, float* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "m n", 200);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            info);
    routine.serve_with_work(route, {*m, *n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, info);
}

void dgesvd_(void* jobu, void* jobvt, magma_int_t* m, magma_int_t* n, void* a, void* lda, void* s,
    void* u, void* ldu, void* vt, void* ldvt, double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "m n", 200);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            info);
    routine.serve_with_work(route, {*m, *n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, info);
}

void cgesvd_(void* jobu, void* jobvt, magma_int_t* m, magma_int_t* n, void* a, void* lda, void* s,
    void* u, void* ldu, void* vt, void* ldvt, float* work, magma_int_t* lwork, void* rwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "m n", 800);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            rwork, info);
    routine.serve_with_work(route, {*m, *n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, info);
}

void zgesvd_(void* jobu, void* jobvt, magma_int_t* m, magma_int_t* n, void* a, void* lda, void* s,
    void* u, void* ldu, void* vt, void* ldvt, double* work, magma_int_t* lwork, void* rwork,
    void* info) {
    static constinit FortranRoutine<2> routine(__func__, "m n", 800);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*m, *n))
        return routine.pass_on(route, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork,
            rwork, info);
    routine.serve_with_work(route, {*m, *n}, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work,
        WorkLength{work, lwork}, rwork, info);
}

void sgehrd_(magma_int_t* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 30);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void dgehrd_(magma_int_t* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 30);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void cgehrd_(magma_int_t* n, void* ilo, void* ihi, void* a, void* lda, void* tau, float* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 120);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void zgehrd_(magma_int_t* n, void* ilo, void* ihi, void* a, void* lda, void* tau, double* work,
    magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<0> routine(__func__, "n", 120);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, n, ilo, ihi, a, lda, tau, work, lwork, info);
    routine.serve_with_work(route, {*n}, n, ilo, ihi, a, lda, tau, work, WorkLength{work, lwork},
        info);
}

void sgeev_(void* jobvl, void* jobvr, magma_int_t* n, void* a, void* lda, void* wr, void* wi,
    void* vl, void* ldvl, void* vr, void* ldvr, float* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 200);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
            lwork, info);
    routine.serve_with_work(route, {*n}, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, info);
}

void dgeev_(void* jobvl, void* jobvr, magma_int_t* n, void* a, void* lda, void* wr, void* wi,
    void* vl, void* ldvl, void* vr, void* ldvr, double* work, magma_int_t* lwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 200);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
            lwork, info);
    routine.serve_with_work(route, {*n}, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, info);
}

void cgeev_(void* jobvl, void* jobvr, magma_int_t* n, void* a, void* lda, void* w, void* vl,
    void* ldvl, void* vr, void* ldvr, float* work, magma_int_t* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 800);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work, lwork,
            rwork, info);
    routine.serve_with_work(route, {*n}, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, rwork, info);
}

void zgeev_(void* jobvl, void* jobvr, magma_int_t* n, void* a, void* lda, void* w, void* vl,
    void* ldvl, void* vr, void* ldvr, double* work, magma_int_t* lwork, void* rwork, void* info) {
    static constinit FortranRoutine<2> routine(__func__, "n", 800);
    const Route& route = routine.from(__builtin_return_address(0));
    if (!route.has_our_integers || routine.is_small(*n))
        return routine.pass_on(route, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work, lwork,
            rwork, info);
    routine.serve_with_work(route, {*n}, jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr, work,
        WorkLength{work, lwork}, rwork, info);
}

#pragma GCC visibility pop
}
