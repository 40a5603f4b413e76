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

}  // namespace

void install_trsm(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>().trsm = apply_triangle<T, true>;
        set.of<T>().trmm = apply_triangle<T, false>;
    });
}

}  // namespace gemmlib::generic
