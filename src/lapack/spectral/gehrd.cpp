// A hybrid reduction (Tomov and Dongarra, 2009). The CPU has the panel. The device has the rest of
// the matrix, which it multiplies by each reflector, and updates after each panel.
#include "src/host/blas.hpp"
#include "src/lapack/spectral/general.hpp"
#include "src/lapack/spectral/steps.hpp"
#include "src/ops/entries/matvec.hpp"

namespace gemmlib {
namespace {

// A panel and its Q = I - V T V^H, with Y = A V T, in the active rows below its first diagonal
// entry.
template <class T, Memory kMemory>
struct PanelParts {
    Matrix<T, kMemory> all;

    [[nodiscard]] Matrix<T, kMemory> part(Index which) const {
        const Index width = all.cols / 3;
        return all.col_block({which * width, (which + 1) * width});
    }
    [[nodiscard]] Matrix<T, kMemory> a() const { return part(0); }
    [[nodiscard]] Matrix<T, kMemory> v() const { return part(1); }
    [[nodiscard]] Matrix<T, kMemory> y() const { return part(2); }
};

template <Scalar T>
class Hessenberg {
public:
    Hessenberg(Queue& queue, DeviceMatrix<T> a, Range active)
        : queue_(queue), a_(a), end_(active.end) {}

    void reduce(Range panel, T* tau, HostMatrix<T> t) {
        const Range rows{panel.begin + 1, end_};
        const Range local{0, rows.size()};
        on_host_ = {host_memory_.view().block(local, {0, 3 * panel.size()})};
        on_device_ = {device_memory_.view().block(local, {0, 3 * panel.size()})};
        copy(queue_, a_.block(rows, panel), on_host_.a());
        queue_.synchronize();
        for (Index j = 0; j < panel.size(); ++j) {
            catch_up(j, t);
            tau[j] = reflect(j, a_.block(rows, {rows.begin + j, end_}), t);
        }
        const DeviceMatrix<T> device_t = t_.view().block({0, t.rows}, {0, t.cols});
        copy(queue_, on_host_.all, on_device_.all);
        copy(queue_, t, device_t);
        copy(queue_, on_device_.a(), a_.block(rows, panel));
        update(rows, panel, device_t);
    }

private:
    // Column j = Q^H (A - Y V^H) e_j, for the reflectors before it.
    void catch_up(Index j, HostMatrix<T> t) {
        if (j == 0) return;
        const Range before{0, j};
        const HostMatrix<T> column = on_host_.a().col_block({j, j + 1});
        const HostMatrix<T> v = on_host_.v().col_block(before);
        const HostMatrix<T> w = small_.view().row_block(before);
        for (Index p = 0; p < j; ++p) w(p, 0) = conj(v(j - 1, p));
        host::gemv(-1, on_host_.y().col_block(before), w, 1, column);
        host::gemv(1, {v, Op::adjoint}, column, 0, w);
        host::trmm(Side::left,
                   {{t.block(before, before), Op::adjoint}, Uplo::upper, Diag::non_unit}, w);
        host::gemv(-1, v, w, 1, column);
    }

    // Makes reflector j, and extends T and Y by it. `rest` is the columns of A that it mixes.
    T reflect(Index j, DeviceMatrix<T> rest, HostMatrix<T> t) {
        const Range before{0, j};
        const Range own{j, j + 1};
        const Range below{j, on_host_.all.rows};
        const HostMatrix<T> v = on_host_.v().col_block(own);
        const HostMatrix<T> y = on_host_.y().col_block(own);
        const T tau = host::larfg(on_host_.a().block(below, own));
        for (Index i = 0; i < v.rows; ++i) v(i, 0) = i > j ? on_host_.a()(i, j) : T(i == j ? 1 : 0);

        const DeviceMatrix<T> device_v = on_device_.v().block(below, own);
        const DeviceMatrix<T> device_y = on_device_.y().col_block(own);
        copy(queue_, v.row_block(below), device_v);
        queue_.kernels<T>().matvec(
            queue_,
            {1, rest, {}, DiagonalBand::none(), false, strided(device_v), 0, strided(device_y)});
        copy(queue_, device_y, y);

        const HostMatrix<T> w = t.block(before, own);
        host::gemv(-tau, {on_host_.v().col_block(before), Op::adjoint}, v, 0, w);
        queue_.synchronize();
        for (Index i = 0; i < y.rows; ++i) y(i, 0) *= tau;
        t(j, j) = tau;
        if (j == 0) return tau;
        host::gemv(1, on_host_.y().col_block(before), w, 1, y);
        host::trmm(Side::left, {t.block(before, before), Uplo::upper, Diag::non_unit}, w);
        return tau;
    }

    // A = Q^H A Q, outside the panel.
    void update(Range rows, Range panel, DeviceMatrix<T> t) const {
        const DeviceMatrix<T> v = on_device_.v();
        const DeviceMatrix<T> vt = on_device_.a();
        const Range width{0, panel.size()};
        gemm(queue_, 1, v, t, 0, vt);

        const DeviceMatrix<T> above = a_.block({0, rows.begin}, rows);
        const DeviceMatrix<T> y_above = work_.view().block({0, above.rows}, width);
        gemm(queue_, 1, above, vt, 0, y_above);
        gemm(queue_, -1, y_above, {v, Op::adjoint}, 1, above);
        gemm(queue_, -1, on_device_.y(), {v.row_block({width.end - 1, v.rows}), Op::adjoint}, 1,
             a_.block(rows, {panel.end, end_}));

        const DeviceMatrix<T> right = a_.block(rows, {panel.end, a_.cols});
        const DeviceMatrix<T> w = work_.view().block({0, right.cols}, width);
        gemm(queue_, 1, {right, Op::adjoint}, vt, 0, w);
        gemm(queue_, -1, v, {w, Op::adjoint}, 1, right);
    }

    Queue& queue_;
    DeviceMatrix<T> a_;
    Index end_;
    // The spare column is for OpenBLAS, as in host::WorkMatrix.
    PinnedWorkMatrix<T> host_memory_{queue_.device, end_, 3 * kHessenbergBlock + 1};
    DeviceWorkMatrix<T> device_memory_{queue_, end_, 3 * kHessenbergBlock};
    DeviceWorkMatrix<T> t_{queue_, kHessenbergBlock, kHessenbergBlock};
    DeviceWorkMatrix<T> work_{queue_, a_.rows, kHessenbergBlock};
    host::WorkMatrix<T> small_{kHessenbergBlock, 1};
    PanelParts<T, Memory::host> on_host_;
    PanelParts<T, Memory::device> on_device_;
};

}  // namespace

template <Scalar T>
void reduce_to_hessenberg(Queue& queue, DeviceMatrix<T> a, Range active, T* tau, HostMatrix<T> t) {
    const TraceScope stage("hessenberg", queue);
    Hessenberg<T> reduction(queue, a, active);
    for (const Range cols : blocks_of({0, active.size() - 1}, kHessenbergBlock))
        reduction.reduce(cols.moved(active.begin), tau + cols.begin,
                         t.block({0, cols.size()}, cols));
    queue.synchronize();
}

template <Scalar T>
void gehrd(Device& device, HostMatrix<T> a, Range active, T* tau, HostMatrix<T> t) {
    if (a.empty()) return;
    const BorrowedQueue queue(device);
    const OwnedMatrix<T> work = uploaded(*queue, a);
    std::vector<T> all_tau(a.rows);
    reduce_to_hessenberg(*queue, work->view(), active, &all_tau[active.begin], t);
    store<T>(*queue, work->view(), a);
    std::copy_n(all_tau.data(), a.rows - 1, tau);
}

#define INSTANTIATE(T)                                                                     \
    template void reduce_to_hessenberg(Queue&, DeviceMatrix<T>, Range, T*, HostMatrix<T>); \
    template void gehrd(Device&, HostMatrix<T>, Range, T*, HostMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
