// Both algorithms are written for an upper triangle, and see a lower one transposed.
#include "src/lapack/triangular/triangular.hpp"

#include "src/blas/entries.hpp"
#include "src/blas/symmetric.hpp"
#include "src/core/blocks.hpp"
#include "src/dispatch/factor_planner.hpp"
#include "src/lapack/column_block.hpp"
#include "src/lapack/triangular/diagonal.hpp"
#include "src/lapack/triangular/small_inverse.hpp"

namespace gemmlib {
namespace {

// The stored rows and columns of a block column of the triangle.
std::array<Range, 2> stored_piece(Uplo uplo, Range cols) {
    const Range rows{0, cols.end};
    return uplo == Uplo::upper ? std::array{rows, cols} : std::array{cols, rows};
}

template <Scalar T>
void multiply_by_adjoint(Queue& queue, Staged<T>& staged, Uplo uplo, DeviceMatrix<T> work) {
    const ColumnBlock<T> a{staged.view(), uplo == Uplo::lower};
    const DiagonalBand triangle = DiagonalBand::triangle(uplo);
    for (const Range cols : blocks_of({0, a.rows()}, work.cols)) {
        const Range to_diagonal{0, cols.end};
        const Range right{cols.end, a.rows()};
        const DeviceMatrix<T> u11 = a.block(cols, cols);
        const DeviceMatrix<T> square = work.block({0, cols.size()}, {0, cols.size()});
        // [A01; A11] = [U01; U11] U11^H + [U02; U12] U12^H
        trmm(queue, a.side(Side::right), {{u11, Op::adjoint}, uplo, Diag::non_unit},
             a.block({0, cols.begin}, cols));
        scale(queue, 0, strided(square));
        apply(queue, Combine<T>{strided(square), {strided(u11)}, {}, triangle});
        scale(queue, 0, strided(u11), triangle);
        a.add_product(queue, cols, cols, 1, square, {square, Op::adjoint},
                      DiagonalBand::triangle(Uplo::upper));
        a.add_product(queue, to_diagonal, cols, 1, a.block(to_diagonal, right),
                      {a.block(cols, right), Op::adjoint},
                      DiagonalBand::triangle(Uplo::upper).shifted(0, cols.begin));
        make_diagonal_real(queue, u11);
        const auto [i, j] = stored_piece(uplo, cols);
        staged.deliver(i, j);
    }
}

// inv(U^H U) = X X^H, where X = inv(U).
template <Scalar T>
void invert_as_one_block(Queue& queue, Staged<T>& staged, Uplo uplo, DeviceMatrix<T> x) {
    const DeviceMatrix<T> a = staged.fetch_all();
    const bool is_upper = uplo == Uplo::upper;
    apply(queue, Fill<T>{{}, strided(x), {}, 0, 1});
    trsm(queue, is_upper ? Side::right : Side::left, {a, uplo, Diag::non_unit}, x);
    rank_k_update<T>(queue, 1, {x, is_upper ? Op::none : Op::adjoint}, std::nullopt, 0,
                     {a, uplo, Op::adjoint});
    staged.deliver_all();
}

// Runs work(queue, staged A, a square of workspace), unless one kernel can do that inversion.
template <Scalar T, class Work>
Index drive(Device& device, HostOrDeviceMatrix<T> a, Uplo uplo, Diag diag,
            std::optional<Factored> inverted, Work work) {
    if (a.empty()) return 0;
    const BorrowedQueue queue(device);
    if (const auto info =
            inverted ? invert_in_one_kernel(*queue, *inverted, a, uplo, diag) : std::nullopt)
        return *info;
    const bool needs_diagonal = inverted && diag == Diag::non_unit;
    if (const Index info = needs_diagonal ? first_zero_on_diagonal(*queue, a) : 0) return info;
    const Index width = std::min(a.rows, update_width(device.target, kPrecision<T>));
    const DeviceWorkMatrix<T> square(*queue, width, width);
    Staged<T> staged(*queue, a, DiagonalBand::triangle(uplo, diag));
    work(*queue, staged, square.view());
    staged.finish();
    return 0;
}

}  // namespace

template <Scalar T>
Index first_zero_on_diagonal(Queue& queue, HostOrDeviceMatrix<T> a) {
    if (a.memory == Memory::host) return first_zero(diagonal_of(a.template in<Memory::host>()));
    const FetchedDiagonal<T> fetched(queue, a.template in<Memory::device>());
    queue.synchronize();
    return first_zero(fetched.view());
}

template <Scalar T>
void invert_triangle(Queue& queue, Staged<T>& staged, Uplo uplo, Diag diag, DeviceMatrix<T> work,
                     Delivery delivery) {
    const ColumnBlock<T> a{staged.view(), uplo == Uplo::lower};
    for (const Range cols : blocks_of({0, a.rows()}, work.cols)) {
        const auto [i, j] = stored_piece(uplo, cols);
        staged.fetch(i, j);
        const Range above{0, cols.begin};
        const Triangle<T> u11{a.block(cols, cols), uplo, diag};
        const DeviceMatrix<T> a01 = a.block(above, cols);
        const DeviceMatrix<T> square = work.block({0, cols.size()}, {0, cols.size()});
        // X01 = -X00 U01 inv(U11), and X11 = inv(U11)
        trmm(queue, a.side(Side::left), {a.block(above, above), uplo, diag}, a01, -1);
        trsm(queue, a.side(Side::right), u11, a01);
        apply(queue, Fill<T>{{}, strided(square), {}, 0, 1});
        trsm(queue, a.side(Side::right), u11, square);
        apply(queue, Combine<T>{strided(a.block(cols, cols)),
                                {strided(square)},
                                {},
                                DiagonalBand::triangle(uplo, diag)});
        if (delivery == Delivery::as_finished) staged.deliver(i, j);
    }
}

template <Scalar T>
Index trtri(Device& device, Uplo uplo, Diag diag, HostOrDeviceMatrix<T> a) {
    return drive(device, a, uplo, diag, Factored::triangle,
                 [&](Queue& queue, Staged<T>& staged, DeviceMatrix<T> work) {
                     invert_triangle(queue, staged, uplo, diag, work, Delivery::as_finished);
                 });
}

template <Scalar T>
void lauum(Device& device, Uplo uplo, HostOrDeviceMatrix<T> a) {
    drive(device, a, uplo, Diag::non_unit, std::nullopt,
          [&](Queue& queue, Staged<T>& staged, DeviceMatrix<T> work) {
              for (const Range cols : blocks_of({0, a.rows}, work.cols)) {
                  const auto [i, j] = stored_piece(uplo, cols);
                  staged.fetch(i, j);
              }
              multiply_by_adjoint(queue, staged, uplo, work);
          });
}

template <Scalar T>
Index potri(Device& device, Uplo uplo, HostOrDeviceMatrix<T> a) {
    return drive(device, a, uplo, Diag::non_unit, Factored::cholesky,
                 [&](Queue& queue, Staged<T>& staged, DeviceMatrix<T> work) {
                     if (work.rows == a.rows) return invert_as_one_block(queue, staged, uplo, work);
                     invert_triangle(queue, staged, uplo, Diag::non_unit, work, Delivery::none);
                     multiply_by_adjoint(queue, staged, uplo, work);
                 });
}

#define INSTANTIATE(T)                                                                        \
    template Index first_zero_on_diagonal(Queue&, HostOrDeviceMatrix<T>);                     \
    template void invert_triangle(Queue&, Staged<T>&, Uplo, Diag, DeviceMatrix<T>, Delivery); \
    template Index trtri(Device&, Uplo, Diag, HostOrDeviceMatrix<T>);                         \
    template void lauum(Device&, Uplo, HostOrDeviceMatrix<T>);                                \
    template Index potri(Device&, Uplo, HostOrDeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
