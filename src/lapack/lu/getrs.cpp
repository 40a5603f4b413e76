#include "src/blas/trsm.hpp"
#include "src/lapack/lu/lu.hpp"
#include "src/ops/batched/batch_support.hpp"

namespace gemmlib {
namespace {

// As kernel arguments, since a copy from the host would either wait or read them later.
void store_pivots(Queue& queue, const magma_int_t* ipiv, DeviceMatrix<magma_int_t> target) {
    for (const Range some : blocks_of({0, target.rows}, StorePivots::kMost)) {
        StorePivots op{target.data + some.begin, some.size()};
        std::copy_n(ipiv + some.begin, some.size(), op.rows.begin());
        queue.device.kernels.batch_support(queue, {op, {1}});
    }
}

}  // namespace

template <Scalar T>
void solve_with_lu(Queue& queue, Op op, Same<DeviceMatrix<const T>> lu, const magma_int_t* pivots,
                   DeviceMatrix<T> b) {
    if (b.empty()) return;
    const Triangle<T> l{{lu, op}, Uplo::lower, Diag::unit};
    const Triangle<T> u{{lu, op}, Uplo::upper, Diag::non_unit};
    const auto interchange = [&] {
        if (pivots != nullptr)
            queue.kernels<T>().swap_rows(queue, {pivots, {0, b.rows}, op != Op::none}, b);
    };
    if (op == Op::none) {
        // X = inv(U) inv(L) P^T B
        interchange();
        trsm(queue, Side::left, l, b);
        trsm(queue, Side::left, u, b);
    } else {
        // X = P inv(op(L)) inv(op(U)) B
        trsm(queue, Side::left, u, b);
        trsm(queue, Side::left, l, b);
        interchange();
    }
}

template <Scalar T>
void getrs(Queue& queue, Op op, Same<DeviceMatrix<const T>> lu, const magma_int_t* ipiv,
           DeviceMatrix<T> b) {
    if (b.empty()) return;
    const DeviceWorkMatrix<magma_int_t> pivots(queue, b.rows, 1);
    if (ipiv != nullptr) store_pivots(queue, ipiv, pivots.view());
    solve_with_lu(queue, op, lu, ipiv == nullptr ? nullptr : pivots.view().data, b);
}

#define INSTANTIATE(T)                                                                    \
    template void solve_with_lu<T>(Queue&, Op, DeviceMatrix<const T>, const magma_int_t*, \
                                   DeviceMatrix<T>);                                      \
    template void getrs<T>(Queue&, Op, DeviceMatrix<const T>, const magma_int_t*, DeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
