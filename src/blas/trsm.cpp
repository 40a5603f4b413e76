// Halves the triangle until a kernel can take it, which leaves nearly all the work to gemm.
#include "src/blas/trsm.hpp"

#include "src/blas/entries.hpp"
#include "src/dispatch/batch_planner.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {
namespace {

// The halves of a triangle, and of B. The first is the one that does not depend on the other.
template <Scalar T>
class Halves {
public:
    Halves(Side side, Triangle<T> a, DeviceMatrix<T> b)
        : first{0, round_up(a.order() / 2, kTriangleLeaf)},
          second{first.end, a.order()},
          is_left_(side == Side::left),
          a_(a),
          b_(b) {
        if (a.lower() != is_left_) std::swap(first, second);
    }

    Range first;
    Range second;

    [[nodiscard]] DeviceMatrix<T> b(Range half) const {
        return is_left_ ? b_.row_block(half) : b_.col_block(half);
    }

    // B2 = alpha A21 B1 + beta B2, or with B1 A12
    void couple(Queue& queue, T alpha, T beta, Provider provider) const {
        if (is_left_)
            return gemm(queue, alpha, a_.matrix.block(second, first), b(first), beta, b(second),
                        provider);
        gemm(queue, alpha, b(first), a_.matrix.block(first, second), beta, b(second), provider);
    }

private:
    bool is_left_;
    Triangle<T> a_;
    DeviceMatrix<T> b_;
};

}  // namespace

template <Scalar T>
void trsm(Queue& queue, Side side, Same<Triangle<T>> a, DeviceMatrix<T> b, Same<T> alpha,
          Provider provider) {
    if (b.empty() || alpha == T(0)) return scale(queue, 0, strided(b));
    if (a.order() <= kTriangleLeaf) return queue.kernels<T>().trsm(queue, side, a, b, alpha);
    // A few vectors take one kernel, if that can have its workspace.
    if (side == Side::left && solves_as_vectors(b.rows, b.cols) &&
        Workspace::if_granted(queue, bytes_of<T>(b.rows, b.cols + 1))) {
        scale(queue, alpha, strided(b));
        return queue.kernels<T>().trsv(queue, a, strided(b));
    }
    const Halves<T> halves(side, a, b);
    trsm(queue, side, a.diagonal_block(halves.first), halves.b(halves.first), alpha, provider);
    halves.couple(queue, -1, alpha, provider);
    trsm(queue, side, a.diagonal_block(halves.second), halves.b(halves.second), 1, provider);
}

template <Scalar T>
void trmm(Queue& queue, Side side, Same<Triangle<T>> a, DeviceMatrix<T> b, Same<T> alpha,
          Provider provider) {
    if (b.empty() || alpha == T(0)) return scale(queue, 0, strided(b));
    if (a.order() <= kTriangleLeaf) return queue.kernels<T>().trmm(queue, side, a, b, alpha);
    const Halves<T> halves(side, a, b);
    trmm(queue, side, a.diagonal_block(halves.second), halves.b(halves.second), alpha, provider);
    halves.couple(queue, alpha, 1, provider);
    trmm(queue, side, a.diagonal_block(halves.first), halves.b(halves.first), alpha, provider);
}

#define INSTANTIATE(T)                                                              \
    template void trsm<T>(Queue&, Side, Triangle<T>, DeviceMatrix<T>, T, Provider); \
    template void trmm<T>(Queue&, Side, Triangle<T>, DeviceMatrix<T>, T, Provider);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
