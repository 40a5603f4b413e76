// Solves with LU factors, and the drivers that factor first.
#include "src/blas/trsm.hpp"
#include "src/core/log.hpp"
#include "src/host/blas.hpp"
#include "src/lapack/lu/lu.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib {
namespace {

// Holds its workspace from the start, so that gesv cannot be refused after it has overwritten A.
class LuSolver {
public:
    LuSolver(Device& device, Index order) : queue_(device), pivots_(*queue_, order, 1) {}

    template <Scalar T>
    void solve(Op op, Same<DeviceMatrix<const T>> lu, const magma_int_t* ipiv,
               DeviceMatrix<T> b) const {
        if (b.empty()) return;
        Queue& queue = *queue_;
        copy(queue, column<Memory::host>(ipiv, b.rows), pivots_.view());
        const Triangle<T> l{{lu, op}, Uplo::lower, Diag::unit};
        const Triangle<T> u{{lu, op}, Uplo::upper, Diag::non_unit};
        const RowSwaps swaps{pivots_.view().data, {0, b.rows}, op != Op::none};
        if (op == Op::none) {
            // X = inv(U) inv(L) P^T B
            queue.kernels<T>().swap_rows(queue, swaps, b);
            trsm(queue, Side::left, l, b);
            trsm(queue, Side::left, u, b);
        } else {
            // X = P inv(op(L)) inv(op(U)) B
            trsm(queue, Side::left, u, b);
            trsm(queue, Side::left, l, b);
            queue.kernels<T>().swap_rows(queue, swaps, b);
        }
        queue.synchronize();
    }

private:
    BorrowedQueue queue_;
    DeviceWorkMatrix<magma_int_t> pivots_;
};

}  // namespace

template <Scalar T>
void getrs(Device& device, Op op, Same<DeviceMatrix<const T>> lu, const magma_int_t* ipiv,
           DeviceMatrix<T> b) {
    if (!b.empty()) LuSolver(device, lu.rows).solve(op, lu, ipiv, b);
}

template <Scalar T>
Index gesv(Device& device, DeviceMatrix<T> a, magma_int_t* ipiv, DeviceMatrix<T> b) {
    if (a.empty()) return 0;
    const LuSolver solver(device, a.rows);
    const Index info = getrf(device, a, ipiv);
    if (info == 0) solver.solve(Op::none, a, ipiv, b);
    return info;
}

template <Scalar T>
Index gesv(Device& device, HostMatrix<T> a, magma_int_t* ipiv, HostMatrix<T> b) {
    if (a.empty()) return 0;
    if (is_below_lu_crossover<T>(device, a.rows, b.cols + 1)) {
        const Index info = getrf(device, a, ipiv);
        if (info != 0) return info;
        host::swap_rows({ipiv, {0, a.rows}}, b);
        host::trsm(Side::left, {a, Uplo::lower, Diag::unit}, b);
        host::trsm(Side::left, {a, Uplo::upper, Diag::non_unit}, b);
        return 0;
    }
    const BorrowedQueue queue(device);
    const DeviceMirror<T> device_a(*queue, a);
    const DeviceMirror<T> device_b(*queue, b);
    const Index info = gesv(device, device_a.finished_view(), ipiv, device_b.finished_view());
    device_a.write_back();
    device_b.write_back();
    return info;
}

#define INSTANTIATE(T)                                                             \
    template void getrs<T>(Device&, Op, DeviceMatrix<const T>, const magma_int_t*, \
                           DeviceMatrix<T>);                                       \
    template Index gesv(Device&, DeviceMatrix<T>, magma_int_t*, DeviceMatrix<T>);  \
    template Index gesv(Device&, HostMatrix<T>, magma_int_t*, HostMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
