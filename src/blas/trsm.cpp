// Halves the triangle until a kernel can substitute with it, which leaves nearly all the work to
// gemm.
#include "src/blas/trsm.hpp"

#include "src/blas/gemm.hpp"

namespace gemmlib {

template <Scalar T>
void trsm(Queue& queue, Side side, Same<Triangle<T>> a, DeviceMatrix<T> b) {
    if (b.empty()) return;
    if (a.order() <= kTriangleLeaf<T>) return queue.kernels<T>().trsm(queue, side, a, b);

    const bool left = side == Side::left;
    const auto part = [&](Range i) { return left ? b.row_block(i) : b.col_block(i); };
    Range first{0, round_up(a.order() / 2, kTriangleLeaf<T>)};
    Range second{first.end, a.order()};
    if (a.lower() != left) std::swap(first, second);

    trsm(queue, side, a.diagonal_block(first), part(first));
    // B2 -= A21 X1, or B2 -= X1 A12
    if (left) {
        gemm(queue, -1, a.matrix.block(second, first), part(first), 1, part(second));
    } else {
        gemm(queue, -1, part(first), a.matrix.block(first, second), 1, part(second));
    }
    trsm(queue, side, a.diagonal_block(second), part(second));
}

#define INSTANTIATE(T) template void trsm<T>(Queue&, Side, Triangle<T>, DeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
