// Handlers for QR and its uses, where MAGMA's form has other arguments or is missing.
#pragma once

#include "src/api/handlers/qr.hpp"
#include "src/dropin/blas.hpp"
#include "src/lapack/qr/reflectors.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib::dropin {

template <Scalar T>
void real_geqp3(Int m, Int n, Arg<T*> a, Int lda, Pivots jpvt, Arg<T*> tau, Arg<T*> work, Int lwork,
                magma_int_t& info) {
    api::geqp3<Memory::host>(m, n, a, lda, jpvt.input_and_output(n.value), tau, work, lwork, info);
    jpvt.deliver();
}

template <Scalar T>
void complex_geqp3(Int m, Int n, Arg<T*> a, Int lda, Pivots jpvt, Arg<T*> tau, Arg<T*> work,
                   Int lwork, void* /*rwork*/, magma_int_t& info) {
    real_geqp3(m, n, a, lda, std::move(jpvt), tau, work, lwork, info);
}

// The triangles T of the blocks I - V T V^H of so many reflectors, side by side.
template <class T>
HostMatrix<T> block_triangles(Int nb, Index count, Arg<T*> t, Int ldt) {
    nb.require(nb.value >= 1 && nb.value <= count, "be from 1 to ", count);
    return api::lapack_matrix<Memory::host>(nb.value, count, t, ldt);
}

template <Scalar T>
void geqrt(Int m, Int n, Int nb, Arg<T*> a, Int lda, Arg<T*> t, Int ldt, T* /*work*/,
           magma_int_t& /*info*/) {
    const Index count = std::min(m.value, n.value);
    const auto given = api::lapack_matrix<Memory::host>(m.value, n.value, a, lda);
    const HostMatrix<T> wanted = block_triangles(nb, count, t, ldt);
    const BorrowedQueue queue(api::current_device());
    const DeviceWorkMatrix<T> factors(*queue, given.rows, given.cols);
    const DeviceWorkMatrix<T> triangles(*queue, wanted.rows, count);
    const ReflectorSpace<T> space(*queue, given.rows, nb.value);
    MirroredArray<T> tau(*queue, count);
    load<T>(*queue, given, factors.view());
    gemmlib::geqrf<T>(queue->device, Packing::columns, factors.view(), tau.on_host.data());
    tau.upload();
    scale(*queue, 0, strided(triangles.view()));
    for (const Range cols : blocks_of({0, count}, nb.value)) {
        const Range rows{cols.begin, given.rows};
        const BlockReflector<T> block = space.block(rows.size(), cols.size());
        block.load(*queue, strided(factors.view().block(rows, cols)), false,
                   tau.on_device() + cols.begin);
        // T = diag(tau) inv(L^H), and tau is Y's diagonal.
        const DeviceMatrix<T> triangle = triangles.view().block({0, cols.size()}, cols);
        apply(*queue, Combine<T>{strided(triangle), {strided(block.y)}, {}, {0, 0}});
        trsm<T>(*queue, Side::right, {{block.l, Op::adjoint}, Uplo::lower, Diag::unit}, triangle);
    }
    store<T>(*queue, triangles.view(), wanted);
    store<T>(*queue, factors.view(), given);
}

// The triangles have tau on their diagonals, which with V determines the rest of them.
template <Scalar T>
void gemqrt(SideArg where, Trans trans, Int m, Int n, Int k, Int nb, Arg<const T*> v, Int ldv,
            Arg<const T*> t, Int ldt, Arg<T*> c, Int ldc, T* /*work*/, magma_int_t& /*info*/) {
    trans.require(kIsComplex<T> || trans.value != MagmaConjTrans, "be N or T");
    const HostMatrix<const T> triangles = block_triangles(nb, k.value, t, ldt);
    std::vector<T> tau(k.value);
    const auto multiply = api::product_with_q<Memory::host, Packing::columns, T>(
        where, trans, m, n, k, v, ldv, {tau.data(), t.position}, c, ldc, api::Use::touched);
    for (Index j = 0; j < k.value; ++j) tau[j] = triangles(j % nb.value, j);
    multiply();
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

}  // namespace gemmlib::dropin
