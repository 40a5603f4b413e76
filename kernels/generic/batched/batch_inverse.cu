// The inverse of a small member from its factors, in one block. As in LAPACK, it solves X U = I and
// then X L = inv(U), so X A is as near to I as it can be.
#include "kernels/common/batch_grid.cuh"
#include "kernels/generic/batched/lane_solve.hpp"
#include "kernels/generic/blas/staged_triangle.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

template <class T>
using Columns = LaneColumns<T, 2>;

constexpr int kMostThreads = kTriangleLeaf / Columns<float>::columns(kRowGroup) * kRowGroup;

// Shared memory has the triangle, X by rows, and then an integer for each column and one more.
template <class T>
struct Places {
    int order;

    [[nodiscard]] constexpr int pitch() const { return order | 1; }
    [[nodiscard]] constexpr int of_x() const { return StagedTriangle<T>::bytes(order); }
    [[nodiscard]] constexpr int of_integers() const {
        return of_x() + order * pitch() * int{sizeof(T)};
    }
    [[nodiscard]] constexpr int end() const {
        return of_integers() + (order + 1) * int{sizeof(int)};
    }
};

template <class Visit>
__device__ void for_my_entries(int order, Visit visit) {
    for (int j = warp_index(); j < order; j += static_cast<int>(blockDim.x / 32)) {
        for (int i = lane_index(); i < order; i += 32) visit(i, j);
    }
}

// For the first warp.
template <class T>
__device__ int first_zero_on_diagonal(DeviceMatrix<const T> a) {
    int info = 0;
    for (int first = kTriangleLeaf - 32; first >= 0; first -= 32) {
        const int j = first + lane_index();
        const unsigned zeros = __ballot_sync(~0U, j < a.rows && load(&a(j, j)) == T(0));
        if (zeros != 0) info = first + 32 - __clz(zeros & -zeros);
    }
    return info;
}

template <class T>
__device__ void invert(const BatchInverse<T>& p, Index member) {
    using enum Factored;
    const DeviceMatrix<const T> a = p.factors[member];
    const int order = static_cast<int>(a.rows);
    const Places<T> places{order};
    const Strided<T> x{in_shared<T>(places.of_x()), order, order, places.pitch(), 1};
    int* const origins = in_shared<int>(places.of_integers());
    int& info = origins[order];

    if (warp_index() == 0) {
        const int zero = p.diag == Diag::unit ? 0 : first_zero_on_diagonal(a);
        if (lane_index() == 0) p.info[member] = info = zero;
    }
    const int my_col = static_cast<int>(blockDim.x) - 1 - thread_index();
    if (p.kind == lu && my_col < order)
        origins[my_col] = static_cast<int>(p.ipiv[member](my_col, 0));
    for_my_entries(order, [&](int i, int j) { x.set(j, i, T(i == j ? 1 : 0)); });
    __syncthreads();
    if (info != 0) return;

    // Column j of the inverse is the column of X to which the interchanges take row j.
    int origin = my_col;
    for (int j = 0; p.kind == lu && j < order; ++j) {
        const int other = origins[j] >= 1 && origins[j] <= order ? origins[j] - 1 : j;
        origin = origin == j ? other : origin == other ? j : origin;
    }
    const bool is_turned = p.kind == cholesky && p.uplo == Uplo::lower;
#pragma unroll 1
    for (int turn = 0; turn < (p.kind == lu ? 2 : 1); ++turn) {
        const LowerLeft<T> problem(
            Side::right,
            turn == 1 ? Triangle<T>{a, Uplo::lower, Diag::unit}
                      : Triangle<T>{{a, is_turned ? Op::adjoint : Op::none}, p.uplo, p.diag},
            x);
        Columns<T>(problem.b, 0, 1).template apply<true>(StagedTriangle<T>(problem, true));
        __syncthreads();
    }
    if (my_col < order) origins[my_col] = origin;
    __syncthreads();

    const Strided<T> inverse = strided(p.inverse[member]);
    const DiagonalBand part =
        p.kind == lu ? DiagonalBand{} : DiagonalBand::triangle(p.uplo, p.diag);
    for_my_entries(order, [&](int i, int j) {
        if (!part.contains(i, j)) return;
        if (p.kind != cholesky) return inverse.set(i, j, x.get(i, origins[j]));
        // X X^H
        T sum = 0;
        for (int k = std::max(i, j); k < order; ++k)
            sum = multiply_add(x.get(i, k), conj(x.get(j, k)), sum);
        inverse.set(i, j, i == j ? T(real(sum)) : sum);
    });
}

template <class T>
__global__ void __launch_bounds__(kMostThreads, sizeof(T) == 16 ? 1 : 2)
    inverse_kernel(const __grid_constant__ BatchInverse<T> p) {
    for (Index slot = blockIdx.x; slot < p.members.count(); slot += gridDim.x) {
        invert(p, p.members[slot]);
        __syncthreads();
    }
}

template <Scalar T>
bool try_invert(Queue& queue, const BatchInverse<T>& p) {
    const Index order = p.factors.rows.most;
    if (order > kTriangleLeaf) return false;
    if (p.kind == Factored::lu && try_lane_getri(queue, p)) return true;
    const int bytes = Places<T>{static_cast<int>(order)}.end();
    if (bytes > queue.info.shared_bytes) return false;
    log_kernel("generic_batch_inverse");
    const Index warps = std::max<Index>(ceil_div(order, Columns<T>::columns(32)), 2);
    launch<inverse_kernel<T>>(
        queue,
        {batch_blocks(queue, p.members, p.members.most), static_cast<int>(32 * warps), bytes}, p);
    return true;
}

}  // namespace

void install_batch_inverse(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().batched.try_invert = try_invert<T>; });
}

}  // namespace gemmlib::generic
