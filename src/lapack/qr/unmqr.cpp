// Applying Q, and forming it.
#include "src/blas/entries.hpp"
#include "src/lapack/qr/q_applier.hpp"

namespace gemmlib {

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
