// Handlers for the solvers whose MAGMA form has other arguments, or only device matrices.
#pragma once

#include "src/api/handlers/indefinite.hpp"
#include "src/api/handlers/mixed.hpp"
#include "src/dropin/blas.hpp"

namespace gemmlib::dropin {

template <Scalar T>
void getrf(Int m, Int n, Arg<T*> a, Int lda, Pivots ipiv, magma_int_t& info) {
    api::getrf<Memory::host, T>(m, n, a, lda, ipiv.output(std::min(m.value, n.value)), info);
    ipiv.deliver();
}

template <Scalar T>
void gesv(Int n, Int nrhs, Arg<T*> a, Int lda, Pivots ipiv, Arg<T*> b, Int ldb, magma_int_t& info) {
    api::gesv<Memory::host>(n, nrhs, a, lda, ipiv.output(n.value), b, ldb, info);
    ipiv.deliver();
}

template <Scalar T>
void getrs(Trans trans, Int n, Int nrhs, Arg<const T*> a, Int lda, Pivots ipiv, Arg<T*> b, Int ldb,
           magma_int_t& /*info*/) {
    const auto [op, lu, rows] = std::tuple{api::op(trans), api::square<Memory::host>(n, a, lda),
                                           api::pivots(ipiv.input(n.value), n.value)};
    RoundTrip<T> trip(api::matrix<Memory::host>(n.value, nrhs.value, b, ldb));
    gemmlib::getrs<T>(trip.queue(), op, trip.input(lu), rows, trip.result());
    trip.finish();
}

template <Scalar T>
void getri(Int n, Arg<T*> a, Int lda, Pivots ipiv, T* /*work*/, Int lwork, magma_int_t& info) {
    require_length(lwork, n.value);
    const magma_int_t* const rows = api::pivots(ipiv.input(n.value), n.value);
    RoundTrip<T> trip(api::square<Memory::host>(n, a, lda));
    const DeviceMatrix<T> inverted = trip.result();
    trip.queue().synchronize();
    info = api::status(gemmlib::getri(trip.queue().device, inverted, rows));
    trip.finish();
}

template <Scalar T>
void potrs(UploArg half, Int n, Int nrhs, Arg<const T*> a, Int lda, Arg<T*> b, Int ldb,
           magma_int_t& /*info*/) {
    const auto [stored, factor, solved] =
        api::symmetric_system<Memory::host>(half, n, nrhs, a, lda, b, ldb);
    RoundTrip<T> trip(solved);
    gemmlib::potrs<T>(trip.queue(), stored, trip.input(factor, DiagonalBand::triangle(stored)),
                      trip.result());
    trip.finish();
}

template <Scalar T>
void hetrf(UploArg half, Int n, Arg<T*> a, Int lda, Pivots ipiv, T* /*work*/, Int /*lwork*/,
           magma_int_t& info) {
    api::hetrf<Memory::host>(half, n, a, lda, ipiv.output(n.value), info);
    ipiv.deliver();
}

template <Scalar T>
void hetrs(UploArg half, Int n, Int nrhs, Arg<const T*> a, Int lda, Pivots ipiv, Arg<T*> b, Int ldb,
           magma_int_t& /*info*/) {
    const auto [stored, factors, solved] =
        api::symmetric_system<Memory::host>(half, n, nrhs, a, lda, b, ldb);
    const magma_int_t* const rows = api::paired_pivots(ipiv.input(n.value), stored, n.value);
    RoundTrip<T> trip(solved);
    gemmlib::hetrs<T>(trip.queue(), stored, trip.input(factors, DiagonalBand::triangle(stored)),
                      rows, trip.result());
    trip.finish();
}

template <Scalar T>
void hesv(UploArg half, Int n, Int nrhs, Arg<T*> a, Int lda, Pivots ipiv, Arg<T*> b, Int ldb,
          T* /*work*/, Int /*lwork*/, magma_int_t& info) {
    api::hesv(half, n, nrhs, a, lda, ipiv.output(n.value), b, ldb, info);
    ipiv.deliver();
}

template <Scalar T>
void trtrs(UploArg half, Trans trans, Arg<magma_diag_t> unit, Int n, Int nrhs, Arg<const T*> a,
           Int lda, Arg<T*> b, Int ldb, magma_int_t& info) {
    const auto [on, given, solved] = api::triangular_problem<Memory::host>(
        {MagmaLeft, 0}, half, trans, unit, n, nrhs, T(1), a, lda, b, ldb);
    for (Index i = 0; given.diag == Diag::non_unit && i < given.order(); ++i) {
        if (given.matrix(i, i) != T(0)) continue;
        info = api::status(i + 1);
        return;
    }
    host_trsm(api::current_device(), on, T(1), given, solved);
}

// A comes back only if it was factored in its own precision, as in LAPACK.
template <Scalar T, class Solve>
void refine(Int n, Int nrhs, Arg<T*> a, Int lda, Arg<const T*> b, Int ldb, Arg<T*> x, Int ldx,
            Integers iterations, magma_int_t& info, DiagonalBand stored, const Solve& solve) {
    using Single = WithReal<T, float>;
    const auto [order, columns] = api::SystemSize(n, nrhs);
    decline_if(columns == 0, "there is no right-hand side");
    RoundTrip<T> trip(api::matrix<Memory::host>(order, columns, x, ldx));
    Staged<T> matrix(trip.queue(), api::square<Memory::host>(n, a, lda), stored);
    const Workspace residuals(trip.queue(), bytes_of<T>(order, columns));
    const Workspace singles(trip.queue(), bytes_of<Single>(order, order + columns));
    const MixedSystem<T> system{matrix.fetch_all(),
                                trip.input(api::matrix<Memory::host>(order, columns, b, ldb)),
                                trip.result(false), residuals.as<T>(), singles.as<Single>()};
    trip.queue().synchronize();
    const MixedResult result = solve(trip.queue(), system);
    iterations.set(result.iterations);
    info = api::status(result.info);
    if (result.iterations < 0) matrix.deliver_all();
    matrix.finish();
    trip.finish();
}

template <Scalar T, class... RealWork>
struct MixedHandlers {
    static void gesv(Int n, Int nrhs, Arg<T*> a, Int lda, Pivots ipiv, Arg<const T*> b, Int ldb,
                     Arg<T*> x, Int ldx, void* /*work*/, void* /*swork*/, RealWork... /*rwork*/,
                     Integers iterations, magma_int_t& info) {
        refine(n, nrhs, a, lda, b, ldb, x, ldx, iterations, info, {},
               [&](Queue& queue, const MixedSystem<T>& system) {
                   const Workspace moved_to(queue, bytes_of<magma_int_t>(n.value));
                   queue.synchronize();
                   return mixed_gesv(queue.device, Op::none, system, ipiv.output(n.value).value,
                                     moved_to.as<magma_int_t>());
               });
        ipiv.deliver();
    }

    static void posv(UploArg half, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<const T*> b, Int ldb,
                     Arg<T*> x, Int ldx, void* /*work*/, void* /*swork*/, RealWork... /*rwork*/,
                     Integers iterations, magma_int_t& info) {
        refine(n, nrhs, a, lda, b, ldb, x, ldx, iterations, info,
               DiagonalBand::triangle(api::uplo(half)),
               [stored = api::uplo(half)](Queue& queue, const MixedSystem<T>& system) {
                   return mixed_posv(queue.device, stored, system);
               });
    }
};

template <Scalar T>
using Mixed = api::WithComplex<MixedHandlers, T, void*>;

}  // namespace gemmlib::dropin
