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

// Only the products between halves can be emulated.
bool must_halve(const Queue& queue) {
    return queue.math == Math::emulated;
}

// Unlike a solve's, trmm's leaves do not depend on each other. Given a copy of B, one launch does
// them all, and one product the rest. False if halving is faster, or there is no room for the copy.
template <Scalar T>
bool try_trmm_with_copy(Queue& queue, Side side, Triangle<T> a, DeviceMatrix<T> b, T alpha) {
    static_assert(Staircase::kStep == kTriangleLeaf);
    const Kernels<T>& kernels = queue.kernels<T>();
    const bool is_left = side == Side::left;
    const Staircase stairs{true, is_left, a.lower() == is_left};
    // Of A's order, what is left without the first leaf and without the last.
    Range written{kTriangleLeaf, a.order()};
    Range read{0, round_up(a.order(), kTriangleLeaf) - kTriangleLeaf};
    if (!stairs.grows) std::swap(written, read);
    const auto off_diagonal = [&](DeviceMatrix<T> given) {
        Gemm<T> product = is_left ? Gemm<T>{alpha, a.matrix.block(written, read),
                                            given.row_block(read), 1, b.row_block(written)}
                                  : Gemm<T>{alpha, given.col_block(read),
                                            a.matrix.block(read, written), 1, b.col_block(written)};
        product.stairs = stairs;
        return product;
    };
    if (kernels.trmm_leaves == nullptr || must_halve(queue)) return false;
    const GemmPlan plan = native_plan(queue, off_diagonal(b));
    if (!multiplies_triangle_at_once(plan, is_left ? b.cols : b.rows)) return false;
    const Index ld = padded_ld<T>(b.rows);
    const Workspace memory = Workspace::if_granted(queue, bytes_of<T>(ld, b.cols));
    if (!memory) return false;
    const DeviceMatrix<T> saved{memory.as<T>(), b.rows, b.cols, ld};
    kernels.trmm_leaves(queue, side, a, b, alpha, saved);
    native_gemm(queue, off_diagonal(saved), plan);
    return true;
}

}  // namespace

template <Scalar T>
void trsm(Queue& queue, Side side, Same<Triangle<T>> a, DeviceMatrix<T> b, Same<T> alpha,
          Provider provider) {
    if (b.empty() || alpha == T(0)) return scale(queue, 0, strided(b));
    if (a.order() <= kTriangleLeaf) return queue.kernels<T>().trsm(queue, side, a, b, alpha);
    const auto try_strips = queue.kernels<T>().try_trsm_by_strips;
    if (try_strips != nullptr && !must_halve(queue) &&
        solves_by_strips(kPrecision<T>, a.order(), side == Side::left ? b.cols : b.rows) &&
        try_strips(queue, side, a, b, alpha))
        return;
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
    if (try_trmm_with_copy(queue, side, a, b, alpha)) return;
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
