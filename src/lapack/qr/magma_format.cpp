#include "src/lapack/qr/magma_format.hpp"

#include "src/blas/entries.hpp"
#include "src/lapack/qr/q_applier.hpp"

namespace gemmlib {
namespace {

template <class T>
DeviceMatrix<T> square_of(T* dt, int part, Index steps, Range block) {
    return {dt + (part * steps + block.begin) * kMagmaQrBlock, block.size(), block.size(),
            kMagmaQrBlock};
}

}  // namespace

template <Scalar T>
void geqrf_with_t(Device& device, DeviceMatrix<T> a, T* tau, T* dt, SecondPart second) {
    if (a.empty()) return;
    const Index steps = std::min(a.rows, a.cols);
    const BorrowedQueue borrowed(device);
    Queue& queue = *borrowed;
    const ReflectorSpace<T> space(queue, a.rows, std::min(steps, kMagmaQrBlock));
    const DeviceWorkMatrix<T> taus(queue, steps, 1);
    geqrf<T>(device, Packing::columns, a, tau);
    copy(queue, column<Memory::host>(tau, steps), taus.view());

    const DiagonalBand upper = DiagonalBand::triangle(Uplo::upper);
    for (const Range cols : blocks_of({0, steps}, kMagmaQrBlock)) {
        const DeviceMatrix<T> t = square_of(dt, 0, steps, cols);
        const DeviceMatrix<T> kept = square_of(dt, 1, steps, cols);
        const DeviceMatrix<T> r = square_of(dt, 2, steps, cols);
        const Strided<T> diagonal_block = strided(a.block(cols, cols));
        // T = diag(tau) inv(L)^H
        const BlockReflector<T> block = space.block(a.rows - cols.begin, cols.size());
        block.load(queue, strided(a.block({cols.begin, a.rows}, cols)), false,
                   &taus.view()(cols.begin, 0));
        scale(queue, 0, strided(t));
        apply(queue,
              Combine<T>{{t.data, t.rows, 1, t.ld + 1, 0}, {strided(taus.view().row_block(cols))}});
        trsm(queue, Side::right, {{block.l, Op::adjoint}, Uplo::lower, Diag::unit}, t);

        scale(queue, 0, strided(r));
        apply(queue, Combine<T>{strided(r), {diagonal_block}, {}, upper});
        if (second == SecondPart::r) {
            apply(queue, Combine<T>{strided(kept), {strided(r)}});
        } else {
            apply(queue, Fill<T>{{}, strided(kept), {}, 0, 1});
            trsm(queue, Side::left, {r, Uplo::upper, Diag::non_unit}, kept);
        }
        if (cols.end < steps) apply(queue, Fill<T>{{}, diagonal_block, upper, 0, 1});
    }
    queue.synchronize();
}

template <Scalar T>
void geqrs(Device& device, DeviceMatrix<const T> a, const T* tau, const T* dt, DeviceMatrix<T> b) {
    if (a.empty() || b.empty()) return;
    const BorrowedQueue queue(device);
    QApplier<T> q(*queue, Side::left, a.rows, a.cols, b.cols);
    q.set_tau(tau);
    q.apply(Op::adjoint, {a}, b);
    for (const Range rows : blocks_of({0, a.cols}, kMagmaQrBlock, Direction::backward)) {
        const Range above{0, rows.begin};
        trsm(*queue, Side::left, {square_of(dt, 2, a.cols, rows), Uplo::upper, Diag::non_unit},
             b.row_block(rows));
        gemm(*queue, -1, a.block(above, rows), b.row_block(rows), 1, b.row_block(above));
    }
    queue->synchronize();
}

template <Scalar T>
void larfb(Queue& queue, Side side, Op op, Operand<T> v, Triangle<T> t, DeviceMatrix<T> c,
           DeviceMatrix<T> work) {
    if (c.empty()) return;
    const bool is_left = side == Side::left;
    const Operand<T> v_adjoint{v.stored, v.transposed() ? Op::none : Op::adjoint};
    // W = C^H V op(T)^H, and C -= V W^H; or W = C V op(T), and C -= W V^H
    t.matrix.op = is_left == (op == Op::none) ? Op::adjoint : Op::none;
    gemm(queue, 1, {c, is_left ? Op::adjoint : Op::none}, v, 0, work);
    trmm(queue, Side::right, t, work);
    if (is_left) return gemm(queue, -1, v, {work, Op::adjoint}, 1, c);
    gemm(queue, -1, work, v_adjoint, 1, c);
}

#define INSTANTIATE(T)                                                                        \
    template void geqrf_with_t(Device&, DeviceMatrix<T>, T*, T*, SecondPart);                 \
    template void geqrs(Device&, DeviceMatrix<const T>, const T*, const T*, DeviceMatrix<T>); \
    template void larfb(Queue&, Side, Op, Operand<T>, Triangle<T>, DeviceMatrix<T>,           \
                        DeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
