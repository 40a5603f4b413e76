// A QL is the QR of the reversed matrix, and an LQ that of the adjoint.
#include "src/lapack/reductions/reductions.hpp"
#include "src/lapack/reductions/turned.hpp"

namespace gemmlib {
namespace {

// Runs change() on a turned copy, which then replaces the matrix.
template <Scalar T, class Change>
void change_turned(Queue& queue, Turn turn, HostOrDeviceMatrix<T> a, Change change) {
    OwnedMatrix<T> work = turned_copy(queue, turn, a);
    change(work->view());
    store<T>(queue, turned(queue, turn, std::move(work))->view(), a);
}

}  // namespace

template <Scalar T>
void geqlf(Device& device, HostMatrix<T> a, T* tau) {
    if (a.empty()) return;
    std::vector<T> of_qr(std::min(a.rows, a.cols));
    change_turned<T>(*BorrowedQueue(device), Turn::reversed, a, [&](DeviceMatrix<T> work) {
        geqrf<T>(device, Packing::columns, work, of_qr.data());
    });
    std::ranges::reverse_copy(of_qr, tau);
}

template <Scalar T>
void unmql(Device& device, Side side, Op op, HostOrDeviceMatrix<const T> a, const T* tau,
           HostOrDeviceMatrix<T> c) {
    if (a.empty() || c.empty()) return;
    const BorrowedQueue queue(device);
    const std::vector<T> of_qr(std::reverse_iterator(tau + a.cols), std::reverse_iterator(tau));
    const OwnedMatrix<T> reflectors = turned_copy(*queue, Turn::reversed, a);
    change_turned(*queue, Turn::reversed, c, [&](DeviceMatrix<T> work) {
        unmqr<T>(device, side, op, Packing::columns, reflectors->view().as_const(), of_qr.data(),
                 work);
    });
}

template <Scalar T>
void unglq(Device& device, HostMatrix<T> a, Index count, const T* tau) {
    if (a.empty()) return;
    change_turned<T>(*BorrowedQueue(device), Turn::adjoint, a,
                     [&](DeviceMatrix<T> work) { ungqr<T>(device, work, count, tau); });
}

template <Scalar T>
void form_shifted_q(Device& device, Packing packing, HostMatrix<T> a, Range active, const T* tau) {
    if (a.empty()) return;
    const BorrowedQueue queue(device);
    const Range moved{active.begin + 1, active.end};
    const DeviceWorkMatrix<T> q(*queue, moved.size(), moved.size());
    const Turn turn = packing == Packing::rows ? Turn::adjoint : Turn::none;
    change_turned<T>(*queue, turn, a, [&](DeviceMatrix<T> work) {
        copy(*queue, work.block(moved, moved.moved(-1)), q.view());
        queue->synchronize();
        ungqr<T>(device, q.view(), moved.size(), tau);
        apply(*queue, Fill<T>{{}, strided(work), {}, 0, 1});
        copy(*queue, q.view(), work.block(moved, moved));
    });
}

#define INSTANTIATE(T)                                                            \
    template void geqlf(Device&, HostMatrix<T>, T*);                              \
    template void unmql(Device&, Side, Op, HostOrDeviceMatrix<const T>, const T*, \
                        HostOrDeviceMatrix<T>);                                   \
    template void unglq(Device&, HostMatrix<T>, Index, const T*);                 \
    template void form_shifted_q(Device&, Packing, HostMatrix<T>, Range, const T*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
