// Handlers for the solvers whose MAGMA form has other arguments, or only device matrices.
#pragma once

#include "src/api/handlers/indefinite.hpp"
#include "src/api/handlers/mixed.hpp"
#include "src/dropin/blas.hpp"

namespace gemmlib::dropin {

template <Scalar T>
void getrs(Trans trans, Int n, Int nrhs, Arg<const T*> a, Int lda, Arg<const magma_int_t*> ipiv,
           Arg<T*> b, Int ldb, magma_int_t& /*info*/) {
    const auto [op, lu, rows] = std::tuple{api::op(trans), api::square<Memory::host>(n, a, lda),
                                           api::pivots(ipiv, n.value)};
    RoundTrip<T> trip(api::matrix<Memory::host>(n.value, nrhs.value, b, ldb));
    gemmlib::getrs<T>(trip.queue(), op, trip.input(lu), rows, trip.result());
    trip.finish();
}

template <Scalar T>
void getri(Int n, Arg<T*> a, Int lda, Arg<const magma_int_t*> ipiv, T* /*work*/, Int lwork,
           magma_int_t& info) {
    require_length(lwork, n.value);
    api::pivots(ipiv, n.value);
    RoundTrip<T> trip(api::square<Memory::host>(n, a, lda));
    const DeviceMatrix<T> inverted = trip.result();
    trip.queue().synchronize();
    info = api::status(gemmlib::getri(trip.queue().device, inverted, ipiv.value));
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
void hetrf(UploArg half, Int n, Arg<T*> a, Int lda, Arg<magma_int_t*> ipiv, T* /*work*/,
           Int /*lwork*/, magma_int_t& info) {
    api::hetrf<Memory::host>(half, n, a, lda, ipiv, info);
}

template <Scalar T>
void hetrs(UploArg half, Int n, Int nrhs, Arg<const T*> a, Int lda, Arg<const magma_int_t*> ipiv,
           Arg<T*> b, Int ldb, magma_int_t& /*info*/) {
    const auto [stored, factors, solved] =
        api::symmetric_system<Memory::host>(half, n, nrhs, a, lda, b, ldb);
    api::paired_pivots(ipiv, stored, n.value);
    RoundTrip<T> trip(solved);
    gemmlib::hetrs<T>(trip.queue(), stored, trip.input(factors, DiagonalBand::triangle(stored)),
                      ipiv.value, trip.result());
    trip.finish();
}

template <Scalar T>
void hesv(UploArg half, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<magma_int_t*> ipiv, Arg<T*> b,
          Int ldb, T* /*work*/, Int /*lwork*/, magma_int_t& info) {
    api::hesv(half, n, nrhs, a, lda, ipiv, b, ldb, info);
}

template <Scalar T>
void gels(Trans trans, Int m, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<T*> b, Int ldb, Arg<T*> work,
          Int lwork, magma_int_t& info) {
    const Index steps = std::min(m.value, n.value);
    require_length(lwork, steps + std::max<Index>(steps, nrhs.value));
    api::gels<Memory::host>(trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
}

template <Scalar T>
void ungqr(Int m, Int n, Int k, Arg<T*> a, Int lda, Arg<const T*> tau, T* /*work*/, Int lwork,
           magma_int_t& info) {
    require_length(lwork, n.value);
    api::ungqr2<Memory::host>(m, n, k, a, lda, tau, info);
}

// LAPACK implies V's unit triangle, and MAGMA stores it.
template <Scalar T>
void larfb(SideArg where, Trans trans, Arg<magma_direct_t> direction, Arg<magma_storev_t> storev,
           Int m, Int n, Int k, Arg<const T*> v, Int ldv, Arg<const T*> t, Int ldt, Arg<T*> c,
           Int ldc, T* /*work*/, Int /*ldwork*/) {
    const auto [on, op] = std::tuple{api::side(where), api::unitary_op<T>(trans)};
    const auto [length, breadth] =
        on == Side::left ? std::array{m.value, n.value} : std::array{n.value, m.value};
    k.require(k.value <= length, "be at most ", length);
    const bool is_forward = direction.value == MagmaForward;
    const Uplo half_of_t = is_forward ? Uplo::upper : Uplo::lower;
    const auto vectors = api::operand<Memory::host>(
        storev.value == MagmaRowwise ? Op::adjoint : Op::none, length, k.value, v, ldv);
    const auto factor = api::square<Memory::host>(k, t, ldt);
    RoundTrip<T> trip(api::matrix<Memory::host>(m.value, n.value, c, ldc));
    const DeviceWorkMatrix<T> full(trip.queue(), length, k.value);
    const DeviceWorkMatrix<T> work(trip.queue(), breadth, k.value);
    const Operand<T> given = trip.input(vectors);
    apply(trip.queue(), Combine<T>{strided(full.view()), {strided(given), 1, given.conjugated()}});
    const Range ends = Range{0, k.value}.moved(is_forward ? 0 : length - k.value);
    apply(
        trip.queue(),
        Fill<T>{{}, strided(full.view().row_block(ends)), DiagonalBand::triangle(half_of_t), 0, 1});
    gemmlib::larfb<T>(trip.queue(), on, op, full.view(),
                      {trip.input(factor), half_of_t, Diag::non_unit}, trip.result(), work.view());
    trip.finish();
}

// A comes back only if it was factored in its own precision, as in LAPACK.
template <Scalar T, class Solve>
void refine(Int n, Int nrhs, Arg<T*> a, Int lda, Arg<const T*> b, Int ldb, Arg<T*> x, Int ldx,
            magma_int_t* iterations, magma_int_t& info, DiagonalBand stored, const Solve& solve) {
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
    api::report(solve(trip.queue(), system), iterations, info);
    if (*iterations < 0) matrix.deliver_all();
    matrix.finish();
    trip.finish();
}

template <Scalar T, class... RealWork>
struct MixedHandlers {
    static void gesv(Int n, Int nrhs, Arg<T*> a, Int lda, magma_int_t* ipiv, Arg<const T*> b,
                     Int ldb, Arg<T*> x, Int ldx, void* /*work*/, void* /*swork*/,
                     RealWork... /*rwork*/, magma_int_t* iterations, magma_int_t& info) {
        refine(n, nrhs, a, lda, b, ldb, x, ldx, iterations, info, {},
               [&](Queue& queue, const MixedSystem<T>& system) {
                   const Workspace moved_to(queue, bytes_of<magma_int_t>(n.value));
                   queue.synchronize();
                   return mixed_gesv(queue.device, Op::none, system, ipiv,
                                     moved_to.as<magma_int_t>());
               });
    }

    static void posv(UploArg half, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<const T*> b, Int ldb,
                     Arg<T*> x, Int ldx, void* /*work*/, void* /*swork*/, RealWork... /*rwork*/,
                     magma_int_t* iterations, magma_int_t& info) {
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
