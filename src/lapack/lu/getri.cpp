// Inverts U, solves X L = inv(U) from the right end, and undoes the interchanges on X's columns.
#include "src/blas/entries.hpp"
#include "src/core/blocks.hpp"
#include "src/lapack/column_block.hpp"
#include "src/lapack/lu/lu.hpp"
#include "src/lapack/triangular/small_inverse.hpp"
#include "src/lapack/triangular/triangular.hpp"

namespace gemmlib {

template <Scalar T>
void invert_with_lu(Queue& queue, DeviceMatrix<T> a, const magma_int_t* pivots,
                    DeviceMatrix<T> work) {
    const Index n = a.rows;
    if (work.cols == n) {
        // Beside the factors there is room to solve A^T X^T = I at once.
        apply(queue, Fill<T>{{}, strided(work), {}, 0, 1});
        solve_with_lu(queue, Op::transpose, a, pivots, work);
        return apply(queue, Combine<T>{strided(a), {strided(work).transposed()}});
    }
    Staged<T> factors(queue, a);
    invert_triangle(queue, factors, Uplo::upper, Diag::non_unit, work, Delivery::none);

    for (const Range cols : blocks_of({0, n}, work.cols, Direction::backward)) {
        const Range right{cols.end, n};
        const DeviceMatrix<T> l = work.col_block({0, cols.size()});
        const DiagonalBand below =
            DiagonalBand::triangle(Uplo::lower, Diag::unit).shifted(0, cols.begin);
        apply(queue, Combine<T>{strided(l), {strided(a.col_block(cols))}, {}, below});
        scale(queue, 0, strided(a.col_block(cols)), below);
        // X1 = (inv(U)1 - X2 L21) inv(L11)
        gemm(queue, -1, a.col_block(right), l.row_block(right), 1, a.col_block(cols));
        trsm(queue, Side::right, {l.row_block(cols), Uplo::lower, Diag::unit}, a.col_block(cols));
    }
    // The kernel for rows moves each entry once, so the columns go through it.
    apply(queue, TransposeInPlace<T>{{}, strided(a), false});
    queue.kernels<T>().swap_rows(queue, {pivots, {0, n}, true}, a);
    apply(queue, TransposeInPlace<T>{{}, strided(a), false});
}

template <Scalar T>
Index getri(Device& device, DeviceMatrix<T> a, const magma_int_t* ipiv) {
    if (a.empty()) return 0;
    const BorrowedQueue queue(device);
    if (const auto info =
            invert_in_one_kernel<T>(*queue, Factored::lu, a, Uplo::upper, Diag::non_unit, ipiv))
        return *info;
    if (const Index info = first_zero_on_diagonal<T>(*queue, a)) return info;
    const DeviceWorkMatrix<T> work(*queue, a.rows, inversion_width<T>(device, a.rows));
    const DeviceWorkMatrix<magma_int_t> pivots(*queue, a.rows, 1);
    copy(*queue, column<Memory::host>(ipiv, a.rows), pivots.view());
    invert_with_lu(*queue, a, pivots.view().data, work.view());
    queue->synchronize();
    return 0;
}

#define INSTANTIATE(T)                                                                          \
    template void invert_with_lu(Queue&, DeviceMatrix<T>, const magma_int_t*, DeviceMatrix<T>); \
    template Index getri(Device&, DeviceMatrix<T>, const magma_int_t*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
