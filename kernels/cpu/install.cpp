// The cpu row: every kernel is a host BLAS call.
#include "kernels/sets.hpp"
#include "src/core/log.hpp"
#include "src/host/blas.hpp"

namespace gemmlib::cpu {
namespace {

template <class T>
HostMatrix<T> on_host(DeviceMatrix<T> a) {
    return {a.data, a.rows, a.cols, a.ld};
}

template <class T>
host::HostOperand<T> on_host(const Operand<T>& a) {
    return {on_host(a.stored), a.op};
}

template <Scalar T>
void gemm(Queue& /*queue*/, const Gemm<T>& p, const GemmPlan& /*plan*/) {
    log_kernel("openblas_gemm");
    host::gemm(p.alpha, on_host(p.a), on_host(p.b), p.beta, on_host(p.c));
}

template <Scalar T>
void scale(Queue& /*queue*/, T beta, DeviceMatrix<T> a) {
    log_kernel("host_scale");
    host::scale(beta, on_host(a));
}

template <Scalar T>
void swap_rows(Queue& /*queue*/, RowSwaps swaps, DeviceMatrix<T> a) {
    log_kernel("host_swap_rows");
    host::swap_rows(swaps, on_host(a));
}

template <Scalar T>
void trsm(Queue& /*queue*/, Side side, Triangle<T> a, DeviceMatrix<T> b) {
    log_kernel("openblas_trsm");
    host::trsm(side, {on_host(a.matrix), a.stored_uplo, a.diag}, on_host(b));
}

void convert(Queue& /*queue*/, const Conversion& conversion) {
    log_kernel("host_convert");
    for (Index j = 0; j < conversion.target.cols; ++j) {
        for (Index i = 0; i < conversion.target.rows; ++i) conversion(i, j);
    }
}

}  // namespace

void install(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>() = {
            .gemm = gemm<T>, .scale = scale<T>, .swap_rows = swap_rows<T>, .trsm = trsm<T>};
    });
    set.tensor.convert = convert;
}

}  // namespace gemmlib::cpu
