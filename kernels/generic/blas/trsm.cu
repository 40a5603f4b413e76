// trsm and trmm with a small triangle.
#include "kernels/generic/blas/staged_triangle.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 256;

template <class T>
using Columns = LaneColumns<T, 1>;

template <class T, bool kSolves>
__global__ void __launch_bounds__(kThreads) triangle_kernel(const LowerLeft<T> p, T alpha) {
    await_earlier_kernel();
    let_next_kernel_start();
    Columns<T> columns(p.b, Index{blockIdx.x} * Columns<T>::columns(kThreads), alpha);
    columns.template apply<kSolves>(StagedTriangle<T>(p, kSolves));
}

template <Scalar T, bool kSolves>
void apply_triangle(Queue& queue, Side side, Triangle<T> a, DeviceMatrix<T> b, T alpha) {
    log_kernel(kSolves ? "generic_trsm" : "generic_trmm");
    const LowerLeft<T> p(side, a, strided(b));
    const Grid grid{ceil_div(p.b.cols, Columns<T>::columns(kThreads)), kThreads,
                    StagedTriangle<T>::bytes(a.order())};
    launch<triangle_kernel<T, kSolves>>(queue, starting_early(grid), p, alpha);
}

template <class T>
__global__ void __launch_bounds__(kThreads)
    leaves_kernel(Side side, const Triangle<T> a, const DeviceMatrix<T> b, T alpha,
                  const DeviceMatrix<T> saved) {
    const auto leaves = static_cast<unsigned>(ceil_div(a.order(), kTriangleLeaf));
    const Index first = Index{blockIdx.x % leaves} * kTriangleLeaf;
    const Range leaf{first, std::min(first + kTriangleLeaf, a.order())};
    const auto with = [&](DeviceMatrix<T> x) {
        return LowerLeft<T>(side, a.diagonal_block(leaf),
                            strided(side == Side::left ? x.row_block(leaf) : x.col_block(leaf)));
    };
    const LowerLeft<T> p = with(b);
    await_earlier_kernel();
    let_next_kernel_start();
    Columns<T> columns(p.b, Index{blockIdx.x / leaves} * Columns<T>::columns(kThreads), alpha);
    const StagedTriangle<T> triangle(p, false);
    columns.save(with(saved).b);
    columns.template apply<false>(triangle);
}

template <Scalar T>
void trmm_leaves(Queue& queue, Side side, Triangle<T> a, DeviceMatrix<T> b, T alpha,
                 DeviceMatrix<T> saved) {
    log_kernel("generic_trmm_leaves");
    const Index parts =
        ceil_div(side == Side::left ? b.cols : b.rows, Columns<T>::columns(kThreads));
    const Grid grid{ceil_div(a.order(), kTriangleLeaf) * parts, kThreads,
                    StagedTriangle<T>::bytes(kTriangleLeaf)};
    launch<leaves_kernel<T>>(queue, starting_early(grid), side, a, b, alpha, saved);
}

}  // namespace

void install_trsm(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>().trsm = apply_triangle<T, true>;
        set.of<T>().trmm = apply_triangle<T, false>;
        set.of<T>().trmm_leaves = trmm_leaves<T>;
    });
}

}  // namespace gemmlib::generic
