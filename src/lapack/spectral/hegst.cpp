// LAPACK's blocked reduction, with the matrix halved in place of a fixed block.
#include "src/lapack/spectral/hermitian.hpp"
#include "src/lapack/spectral/steps.hpp"

namespace gemmlib {
namespace {

// Twice the flops, in two calls.
template <Scalar T>
void reduce_from_both_sides(Queue& queue, Pencil pencil, DeviceMatrix<T> a, Triangle<T> l) {
    mirror(queue, Uplo::lower, a);
    if (pencil == Pencil::a_with_b) {
        trsm(queue, Side::left, l, a);
        trsm(queue, Side::right, adjoint(l), a);
    } else {
        trmm(queue, Side::left, adjoint(l), a);
        trmm(queue, Side::right, l, a);
    }
    make_diagonal_real(queue, a);
}

}  // namespace

template <Scalar T>
void reduce_pencil(Queue& queue, const DeviceGroup& group, Pencil pencil, DeviceMatrix<T> a,
                   Triangle<T> l) {
    const Index leaf = update_width(queue.device.target, kPrecision<T>);
    if (a.rows <= leaf) return reduce_from_both_sides(queue, pencil, a, l);
    const Range first{0, round_up(a.rows / 2, leaf)};
    const Range second{first.end, a.rows};
    const DeviceMatrix<T> a11 = a.block(first, first);
    const DeviceMatrix<T> a21 = a.block(second, first);
    const DeviceMatrix<T> a22 = a.block(second, second);
    // The products with a Hermitian block need L21 as it is, not as an adjoint.
    const Operand<T> stored = l.matrix.block(second, first);
    const OwnedMatrix<T> turned = stored.transposed() ? adjoint_of(queue, stored.stored) : nullptr;
    const DeviceMatrix<const T> l21 = turned ? turned->view().as_const() : stored.stored;

    reduce_pencil(queue, group, pencil, a11, l.diagonal_block(first));
    if (pencil == Pencil::a_with_b) {
        // A21 = inv(L22) (A21 inv(L11^H) - L21 A11); A22 takes its update halfway through.
        split_triangular(trsm<T>, queue, group, Side::right, adjoint(l.diagonal_block(first)), a21);
        split_hemm(queue, group, Side::right, -0.5, a11, l21, a21);
        split_her2k(queue, group, -1, a21, l21, a22);
        split_hemm(queue, group, Side::right, -0.5, a11, l21, a21);
        split_triangular(trsm<T>, queue, group, Side::left, l.diagonal_block(second), a21);
    } else {
        // A21 = L22^H (A21 L11 + A22 L21); A11 takes its update halfway through.
        split_triangular(trmm<T>, queue, group, Side::right, l.diagonal_block(first), a21);
        split_hemm(queue, group, Side::left, 0.5, a22, l21, a21);
        split_her2k(queue, group, 1, {a21, Op::adjoint}, {l21, Op::adjoint}, a11);
        split_hemm(queue, group, Side::left, 0.5, a22, l21, a21);
        split_triangular(trmm<T>, queue, group, Side::left, adjoint(l.diagonal_block(second)), a21);
    }
    reduce_pencil(queue, group, pencil, a22, l.diagonal_block(second));
}

template <Scalar T>
void hegst(Device& device, Pencil pencil, Uplo uplo, HostOrDeviceMatrix<T> a,
           HostOrDeviceMatrix<const T> factor) {
    if (a.empty()) return;
    const BorrowedQueue queue(device);
    Staged<T> result(*queue, a, DiagonalBand::triangle(uplo));
    Staged<const T> staged_factor(*queue, factor);
    const OwnedMatrix<T> work = whole_copy<T>(*queue, uplo, result.fetch_all());
    reduce_pencil(*queue, device, pencil, work->view(),
                  lower_factor(uplo, staged_factor.fetch_all()));
    const Strided<T> lower = strided(work->view());
    const Term<T> reduced =
        uplo == Uplo::lower ? Term<T>{lower} : Term<T>{lower.transposed(), 1, true};
    apply(*queue, Combine<T>{strided(result.view()), reduced, {}, DiagonalBand::triangle(uplo)});
    result.deliver_all();
    result.finish();
}

#define INSTANTIATE(T)                                                                             \
    template void reduce_pencil(Queue&, const DeviceGroup&, Pencil, DeviceMatrix<T>, Triangle<T>); \
    template void hegst(Device&, Pencil, Uplo, HostOrDeviceMatrix<T>, HostOrDeviceMatrix<const T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
