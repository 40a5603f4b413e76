#include "src/blas/gemm.hpp"

#include "src/blas/emulated_gemm.hpp"
#include "src/dispatch/emulation_planner.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
bool takes_emulation(const Queue& queue, GemmShape shape, const GemmPlan& native) {
    if (queue.math == Math::native || queue.kernels<T>().emulation.multiply == nullptr ||
        shape.k < kLeastEmulatedDepth) {
        return false;
    }
    return queue.math == Math::emulated ||
           emulation_wins(queue.device.row, kArithmetic<T>, kEncoding<T>, shape, native,
                          queue.device.info);
}

}  // namespace

template <Scalar T>
GemmPlan native_plan(const Queue& queue, const Gemm<T>& product) {
    return plan_gemm(queue.device.row.gemm_tiles[kPrecision<T>], kArithmetic<T>, shape_of(product),
                     queue.device.info);
}

template <Scalar T>
void gemm(Queue& queue, Same<T> alpha, Same<Operand<T>> a, Same<Operand<T>> b, Same<T> beta,
          DeviceMatrix<T> c, Provider provider) {
    const Kernels<T>& kernels = queue.kernels<T>();
    if (c.empty()) return;
    if (alpha == T(0) || a.cols() == 0) {
        if (beta != T(1)) kernels.scale(queue, beta, c);
        return;
    }
    const Gemm<T> product{alpha, a, b, beta, c};
    const GemmPlan plan = native_plan(queue, product);
    if (takes_emulation<T>(queue, shape_of(product), plan)) return emulated_gemm(queue, product);
    if (provider == Provider::fastest &&
        std::min(c.rows, c.cols) < queue.device.row.gemm_vendor_below[kPrecision<T>]) {
        return kernels.vendor_gemm(queue, product);
    }
    kernels.gemm(queue, product, plan);
}

#define INSTANTIATE(T)                                           \
    template GemmPlan native_plan(const Queue&, const Gemm<T>&); \
    template void gemm<T>(Queue&, T, Operand<T>, Operand<T>, T, DeviceMatrix<T>, Provider);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
