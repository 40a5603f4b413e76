#include "src/lapack/qr/reflectors.hpp"

#include "src/blas/gemm.hpp"
#include "src/blas/trsm.hpp"
#include "src/ops/factor/factor_ops.hpp"

namespace gemmlib {

template <Scalar T>
void BlockReflector<T>::load(Queue& queue, Strided<const T> packed, bool is_conjugated,
                             const T* tau) const {
    queue.kernels<T>().panels.apply(
        queue, {ExpandReflectors<T>{packed, is_conjugated, 0, tau, strided(v), strided(y)}});
    form_l(queue);
}

// The reflectors of a constant block are nearly parallel, which magnifies the errors of long
// sums with them.
template <Scalar T>
void BlockReflector<T>::form_l(Queue& queue) const {
    sliced_gemm<T>(
        queue,
        {1, {y, Op::adjoint}, v, 0, l, DiagonalBand::triangle(Uplo::lower), Accuracy::normwise});
}

template <Scalar T>
void BlockReflector<T>::apply(Queue& queue, Side side, Op op, DeviceMatrix<T> c,
                              DeviceMatrix<T> work, bool is_sliced) const {
    const auto project = [&](Operand<T> a, Operand<T> b, DeviceMatrix<T> w) {
        const Gemm<T> product{1, a, b, 0, w, {}, Accuracy::normwise};
        is_sliced ? sliced_gemm(queue, product) : gemm(queue, product);
    };
    // op(Q) = I - P inv(M) S^H
    const bool is_adjoint = op != Op::none;
    const DeviceMatrix<T> p = is_adjoint ? v : y;
    const Operand<T> s_adjoint{is_adjoint ? y : v, Op::adjoint};
    const Triangle<T> m{{l, is_adjoint ? Op::none : Op::adjoint}, Uplo::lower, Diag::unit};
    if (side == Side::left) {
        const DeviceMatrix<T> w = work.block({0, l.rows}, {0, c.cols});
        project(s_adjoint, c, w);
        trsm(queue, side, m, w);
        normwise_gemm(queue, -1, p, w, 1, c);
    } else {
        const DeviceMatrix<T> w = work.block({0, c.rows}, {0, l.rows});
        project(c, p, w);
        trsm(queue, side, m, w);
        normwise_gemm(queue, -1, w, s_adjoint, 1, c);
    }
}

#define INSTANTIATE(T) template struct BlockReflector<T>;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
