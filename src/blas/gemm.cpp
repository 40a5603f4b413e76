#include "src/blas/gemm.hpp"

#include "src/dispatch/gemm_planner.hpp"

namespace gemmlib {

template <Scalar T>
void gemm(Queue& queue, Same<T> alpha, Same<Operand<T>> a, Same<Operand<T>> b, Same<T> beta,
          DeviceMatrix<T> c, Provider provider) {
    const Kernels<T>& kernels = queue.kernels<T>();
    const Row& row = queue.device.row;
    if (c.empty()) return;
    if (alpha == T(0) || a.cols() == 0) {
        if (beta != T(1)) kernels.scale(queue, beta, c);
        return;
    }
    const Gemm<T> product{alpha, a, b, beta, c};
    if (provider == Provider::fastest &&
        std::min(c.rows, c.cols) < row.gemm_vendor_below[kPrecision<T>]) {
        return kernels.vendor_gemm(queue, product);
    }
    kernels.gemm(queue, product,
                 plan_gemm(row.gemm_tiles[kPrecision<T>], kArithmetic<T>, shape_of(product),
                           queue.device.info));
}

#define INSTANTIATE(T) \
    template void gemm<T>(Queue&, T, Operand<T>, Operand<T>, T, DeviceMatrix<T>, Provider);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
