// Right-looking hybrid LU. The CPU factors each panel while the GPU is still applying the previous
// one to the columns further right.
#include "src/host/getrf.hpp"
#include "src/blas/gemm.hpp"
#include "src/blas/trsm.hpp"
#include "src/core/log.hpp"
#include "src/lapack/lu/lu.hpp"
#include "src/runtime/trace.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib {
namespace {

// Applies the factored columns `panel` to the columns `right`.
template <Scalar T>
void apply_panel(Queue& queue, DeviceMatrix<T> a, const magma_int_t* ipiv, Range panel,
                 Range right) {
    if (right.size() == 0) return;
    const Stage stage("update", queue);
    const Range below{panel.end, a.rows};
    const auto a12 = a.block(panel, right);
    queue.kernels<T>().swap_rows(queue, {ipiv, panel}, a.col_block(right));
    // U12 = inv(L11) A12, and A22 -= L21 U12
    trsm(queue, Side::left, {a.block(panel, panel), Uplo::lower, Diag::unit}, a12);
    gemm(queue, -1, a.block(below, panel), a12, 1, a.block(below, right));
}

// Factors a panel whose first row is row `offset` of the matrix.
template <Scalar T>
Index factor_on_host(HostMatrix<T> panel, Index offset, magma_int_t* ipiv) {
    const Stage stage("panel");
    const Index info = host::getrf(panel, ipiv + offset);
    for (Index j = offset; j < offset + panel.cols; ++j)
        ipiv[j] += static_cast<magma_int_t>(offset);
    return info == 0 ? 0 : offset + info;
}

template <Scalar T>
Index hybrid_getrf(Device& device, DeviceMatrix<T> a, magma_int_t* ipiv) {
    log_kernel("hybrid_getrf");
    const Index steps = std::min(a.rows, a.cols);
    const Index width =
        std::min(steps, settings().block_size.value_or(device.row.getrf_block[kPrecision<T>]));
    const PinnedWorkMatrix<T> staging(device, a.rows, width);
    const PinnedWorkMatrix<magma_int_t> host_pivots(device, steps, 1);
    const BorrowedQueue queue(device);
    const DeviceWorkMatrix<magma_int_t> pivots(*queue, steps, 1);
    const Event arrived(*queue);

    const auto panel_from = [&](Index first) {
        return Range{first, std::min(first + width, steps)};
    };
    const auto on_device = [&](Range panel) { return a.block({panel.begin, a.rows}, panel); };
    const auto on_host = [&](Range panel) {
        return staging.view().block({0, a.rows - panel.begin}, {0, panel.size()});
    };

    Index info = 0;
    copy(*queue, on_device(panel_from(0)), on_host(panel_from(0)));
    arrived.record();
    for (Range panel = panel_from(0); panel.size() > 0; panel = panel_from(panel.end)) {
        arrived.synchronize();
        const Index panel_info =
            factor_on_host(on_host(panel), panel.begin, host_pivots.view().data);
        if (info == 0) info = panel_info;
        copy(*queue, on_host(panel), on_device(panel));
        copy(*queue, host_pivots.view().row_block(panel), pivots.view().row_block(panel));

        // Look ahead: the next panel goes first, so the CPU has it during the rest of the update.
        const Range next = panel_from(panel.end);
        apply_panel(*queue, a, pivots.view().data, panel, next);
        copy(*queue, on_device(next), on_host(next));
        arrived.record();
        apply_panel(*queue, a, pivots.view().data, panel, {next.end, a.cols});
        if (panel.begin == 0) continue;
        const Stage stage("update", *queue);
        queue->kernels<T>().swap_rows(*queue, {pivots.view().data, panel},
                                      a.col_block({0, panel.begin}));
    }
    queue->synchronize();
    std::copy_n(host_pivots.view().data, steps, ipiv);
    return info;
}

}  // namespace

template <Scalar T>
Index getrf(Device& device, DeviceMatrix<T> a, magma_int_t* ipiv) {
    if (!is_below_lu_crossover<T>(device, a.rows, a.cols)) return hybrid_getrf(device, a, ipiv);
    const BorrowedQueue queue(device);
    const HostMirror<T> mirror(*queue, a);
    const Index info = getrf(device, mirror.view(), ipiv);
    mirror.write_back();
    return info;
}

template <Scalar T>
Index getrf(Device& device, HostMatrix<T> a, magma_int_t* ipiv) {
    if (is_below_lu_crossover<T>(device, a.rows, a.cols)) {
        log_kernel("host_getrf");
        return host::getrf(a, ipiv);
    }
    const BorrowedQueue queue(device);
    const DeviceMirror<T> mirror(*queue, a);
    const Index info = hybrid_getrf(device, mirror.finished_view(), ipiv);
    mirror.write_back();
    return info;
}

#define INSTANTIATE(T)                                            \
    template Index getrf(Device&, DeviceMatrix<T>, magma_int_t*); \
    template Index getrf(Device&, HostMatrix<T>, magma_int_t*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
