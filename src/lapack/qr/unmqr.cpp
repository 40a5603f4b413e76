// Applying Q, and forming it.
#include "src/blas/entries.hpp"
#include "src/lapack/qr/q_applier.hpp"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {
namespace {

// Short columns go through all the reflectors in one kernel.
template <Scalar T>
bool form_short_columns(Queue& queue, DeviceMatrix<T> a, Index count, const T* tau) {
    const auto try_apply_q = queue.kernels<T>().batched.try_apply_q;
    if (try_apply_q == nullptr || count == 0 || a.rows > BatchApplyQ<T>::kMostShortRows ||
        settings().block_size)
        return false;
    const DeviceWorkMatrix<T> work(queue, a.rows, count + 1);
    const DeviceMatrix<T> v = work.view().col_block({0, count});
    const DeviceMatrix<T> on_device = work.view().block({0, count}, {count, count + 1});
    copy(queue, column<Memory::host>(tau, count), on_device);
    apply(queue, Combine<T>{strided(v), {strided(a.col_block({0, count}))}});
    apply(queue, Fill<T>{{}, strided(a), {}, 0, 1});
    try_apply_q(queue, {BatchQr<T>{batch_of_one(v), batch_of_one(on_device), {1}}, Op::none,
                        batch_of_one(a)});
    queue.synchronize();
    return true;
}

}  // namespace

template <Scalar T>
void unmqr(Device& device, Side side, Op op, Packing packing, HostOrDeviceMatrix<const T> a,
           const T* tau, HostOrDeviceMatrix<T> c) {
    if (a.empty() || c.empty()) return;
    const bool in_rows = packing == Packing::rows;
    const bool is_left = side == Side::left;
    const Index order = is_left ? c.rows : c.cols;
    const Range breadth{0, is_left ? c.cols : c.rows};
    const BorrowedQueue queue(device);
    QApplier<T> q(*queue, side, order, in_rows ? a.rows : a.cols, breadth.end);
    Staged<const T> reflectors(*queue, a);
    Staged<T> product(*queue, c);
    q.set_tau(tau);

    // Going forward, each panel finishes its part of C; going backward, it is the first to need it.
    const bool goes_forward = q.goes_forward(op);
    Index arrived = order;
    for (const Range panel : q.panels(op)) {
        const Range rest{panel.begin, order};
        const Range needed{panel.begin, std::max(panel.begin, arrived)};
        arrived = std::min(arrived, panel.begin);
        reflectors.fetch(in_rows ? panel : rest, in_rows ? rest : panel);
        product.fetch(is_left ? needed : breadth, is_left ? breadth : needed);
        q.load({reflectors.view(), in_rows}, panel);
        q.apply_loaded(op, product.view());
        if (goes_forward) product.deliver(is_left ? panel : breadth, is_left ? breadth : panel);
    }
    const Range left_over{goes_forward ? q.panels(op).back().end : 0, order};
    product.deliver(is_left ? left_over : breadth, is_left ? breadth : left_over);
    product.finish();
}

// Applied from the last, each block meets only the columns from its own on.
template <Scalar T>
void ungqr(Device& device, HostOrDeviceMatrix<T> a, Index count, const T* tau) {
    if (a.empty()) return;
    const BorrowedQueue queue(device);
    if (a.memory == Memory::device &&
        form_short_columns(*queue, a.template in<Memory::device>(), count, tau))
        return;
    QApplier<T> q(*queue, Side::left, a.rows, count, a.cols);
    Staged<T> staged(*queue, a);
    const DeviceMatrix<T> formed = staged.view();
    const auto make_identity = [&](Range cols) {
        scale(*queue, 0, strided(formed.block({0, cols.begin}, cols)));
        apply(*queue, Fill<T>{{}, strided(formed.block({cols.begin, a.rows}, cols)), {}, 0, 1});
    };
    q.set_tau(tau);
    make_identity({count, a.cols});
    for (const Range panel : q.panels(Op::none)) {
        staged.fetch({panel.begin, a.rows}, panel);
        q.load({formed}, panel);
        make_identity(panel);
        q.apply_loaded(Op::none, formed.col_block({panel.begin, a.cols}));
    }
    staged.deliver_all();
    staged.finish();
}

#define INSTANTIATE(T)                                                                     \
    template void unmqr(Device&, Side, Op, Packing, HostOrDeviceMatrix<const T>, const T*, \
                        HostOrDeviceMatrix<T>);                                            \
    template void ungqr(Device&, HostOrDeviceMatrix<T>, Index, const T*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
