#include "src/blas/gemm.hpp"

#include "src/blas/emulated_gemm.hpp"
#include "src/blas/entries.hpp"
#include "src/dispatch/emulation_planner.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
bool takes_emulation(const Queue& queue, GemmShape shape, const GemmPlan& native) {
    if (queue.math == Math::native || queue.kernels<T>().emulation.multiply == nullptr ||
        shape.k < kLeastEmulatedDepth) {
        return false;
    }
    return queue.math == Math::emulated || emulation_wins(queue.device.row, kArithmetic<T>,
                                                          kEncoding<T>, shape, native, queue.info);
}

}  // namespace

template <Scalar T>
GemmPlan native_plan(const Queue& queue, const Gemm<T>& product) {
    return plan_gemm(queue.device.row.gemm_tiles[kPrecision<T>], kArithmetic<T>, shape_of(product),
                     queue.info);
}

template <Scalar T>
void gemm(Queue& queue, const Gemm<T>& product, Provider provider) {
    const Kernels<T>& kernels = queue.kernels<T>();
    const GemmShape shape = shape_of(product);
    if (product.c.empty() || product.alpha == T(0) || shape.k == 0)
        return scale(queue, product.beta, strided(product.c), product.part);
    const GemmPlan plan = native_plan(queue, product);
    if (takes_emulation<T>(queue, shape, plan)) return emulated_gemm(queue, product);
    if (provider == Provider::fastest && kernels.vendor_gemm != nullptr &&
        std::min(shape.m, shape.n) < queue.device.row.gemm_vendor_below[kPrecision<T>]) {
        return kernels.vendor_gemm(queue, product);
    }
    kernels.gemm(queue, product, plan);
}

#define INSTANTIATE(T)                                           \
    template GemmPlan native_plan(const Queue&, const Gemm<T>&); \
    template void gemm(Queue&, const Gemm<T>&, Provider);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
