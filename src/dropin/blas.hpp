// Handlers for level-3 BLAS on host matrices.
#pragma once

#include "src/api/handlers/several_gpus.hpp"
#include "src/blas/gemm.hpp"
#include "src/dropin/round_trip.hpp"

namespace gemmlib::dropin {

using Trans = Arg<magma_trans_t>;
using UploArg = Arg<magma_uplo_t>;
using SideArg = Arg<magma_side_t>;

template <Scalar T>
void require_product(T alpha) {
    decline_if(alpha == T(0), "alpha is zero");
}

// C and B go by in slabs, so that the copies and the products overlap.
template <Scalar T>
void multiply_in_slabs(T alpha, Operand<T, Memory::host> left, Operand<T, Memory::host> right,
                       T beta, HostMatrix<T> product) {
    constexpr Index kSlab = 2048;
    const BorrowedQueue queue(api::current_device());
    Staged<const T> staged_a(*queue, left.stored);
    Staged<const T> staged_b(*queue, right.stored);
    Staged<T> staged_c(*queue, product);
    // LAPACK gives the same eigenvalues with and without vectors only if sums of few terms do not
    // depend on the other sizes. The copies hide what that costs.
    const bool must_repeat = left.cols() < 128;
    staged_a.fetch_all();
    const auto [rows, depth] = std::array{Range{0, product.rows}, Range{0, left.cols()}};
    for (const Range cols : blocks_of({0, product.cols}, kSlab)) {
        staged_b.fetch(right.transposed() ? cols : depth, right.transposed() ? depth : cols);
        if (beta != T(0)) staged_c.fetch(rows, cols);
        const Gemm<T> slab{alpha,
                           {staged_a.view(), left.op},
                           Operand<T>(staged_b.view(), right.op).block(depth, cols),
                           beta,
                           staged_c.view().col_block(cols)};
        must_repeat ? repeatable_gemm(*queue, slab)
                    : gemmlib::gemm(*queue, slab, Provider::fastest, Start::alone);
        staged_c.deliver(rows, cols);
    }
    staged_c.finish();
}

template <Scalar T>
void gemm(Trans trans_a, Trans trans_b, Int m, Int n, Int k, T alpha, Arg<const T*> a, Int lda,
          Arg<const T*> b, Int ldb, T beta, Arg<T*> c, Int ldc) {
    require_product(alpha);
    const auto left = api::operand<Memory::host>(api::op(trans_a), m.value, k.value, a, lda);
    const auto right = api::operand<Memory::host>(api::op(trans_b), k.value, n.value, b, ldb);
    const auto product = api::matrix<Memory::host>(m.value, n.value, c, ldc);
    try {
        multiply_in_slabs(alpha, left, right, beta, product);
    } catch (const Error& error) {
        decline_if(beta == T(0), error.what());  // C was no input, however much of it is written
        throw;
    }
}

template <Op kMirror, Scalar T>
void symm(SideArg where, UploArg half, Int m, Int n, T alpha, Arg<const T*> a, Int lda,
          Arg<const T*> b, Int ldb, T beta, Arg<T*> c, Int ldc) {
    require_product(alpha);
    const auto [on, stored] = std::tuple{api::side(where), api::uplo(half)};
    const auto symmetric = api::square<Memory::host>(on == Side::left ? m : n, a, lda);
    const auto general = api::matrix<Memory::host>(m.value, n.value, b, ldb);
    RoundTrip<T> trip(api::matrix<Memory::host>(m.value, n.value, c, ldc));
    gemmlib::symm<T>(trip.queue(), on, alpha,
                     {trip.input(symmetric, DiagonalBand::triangle(stored)), stored, kMirror},
                     trip.input(general), beta, trip.result(beta != T(0)));
    trip.finish();
}

template <Op kMirror, Scalar T>
void rank_k(UploArg half, Trans trans, Int n, Int k, T alpha, Arg<const T*> a, Int lda,
            std::optional<Arg<const T*>> b, Int ldb, T beta, Arg<T*> c, Int ldc) {
    require_product(alpha);
    const auto [stored, op] = std::tuple{api::uplo(half), api::rank_k_op<kMirror, T>(trans)};
    RoundTrip<T> trip(api::square<Memory::host>(n, c, ldc), DiagonalBand::triangle(stored));
    const auto factor = [&](Arg<const T*> data, Int ld) {
        return trip.input(api::operand<Memory::host>(op, n.value, k.value, data, ld));
    };
    rank_k_update<T>(trip.queue(), alpha, factor(a, lda),
                     b ? std::optional(factor(*b, ldb)) : std::nullopt, beta,
                     {trip.result(), stored, kMirror});
    trip.finish();
}

template <Op kMirror, Scalar T>
void syrk(UploArg half, Trans trans, Int n, Int k, api::MirroredScalar<kMirror, T> alpha,
          Arg<const T*> a, Int lda, api::MirroredScalar<kMirror, T> beta, Arg<T*> c, Int ldc) {
    rank_k<kMirror, T>(half, trans, n, k, alpha, a, lda, std::nullopt, {}, beta, c, ldc);
}

template <Op kMirror, Scalar T>
void syr2k(UploArg half, Trans trans, Int n, Int k, T alpha, Arg<const T*> a, Int lda,
           Arg<const T*> b, Int ldb, api::MirroredScalar<kMirror, T> beta, Arg<T*> c, Int ldc) {
    rank_k<kMirror, T>(half, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

template <api::Triangular kAction, Scalar T>
void triangular(SideArg where, UploArg half, Trans trans, Arg<magma_diag_t> unit, Int m, Int n,
                T alpha, Arg<const T*> a, Int lda, Arg<T*> b, Int ldb) {
    require_product(alpha);
    const auto [on, given, overwritten] = api::triangular_problem<Memory::host>(
        where, half, trans, unit, m, n, alpha, a, lda, b, ldb);
    if (kAction == api::Triangular::solve)
        return host_trsm(api::current_device(), on, alpha, given, overwritten);
    RoundTrip<T> trip(overwritten);
    const auto stored = trip.input(given.matrix.stored, DiagonalBand::triangle(given.stored_uplo));
    const DeviceMatrix<T> product = trip.result();
    trmm<T>(trip.queue(), on, {{stored, given.matrix.op}, given.stored_uplo, given.diag}, product,
            alpha);
    trip.finish();
}

}  // namespace gemmlib::dropin
