// Divides work among a group of devices. Its data, and the home queue, are on the lead. With one
// device, or with too little work, these are the plain calls.
#pragma once

#include <deque>

#include "src/blas/gemm.hpp"
#include "src/blas/symmetric.hpp"
#include "src/runtime/device_group.hpp"

namespace gemmlib {

// How one device sees the home queue's matrices: the lead in place, and the others as copies.
class PeerCopies {
public:
    PeerCopies(Queue& home, Queue& own) : queue(own), home_(home) {}

    Queue& queue;

    template <class T>
    DeviceMatrix<T> read(DeviceMatrix<T> a) {
        if (&queue == &home_ || a.empty()) return a;
        using Entry = std::remove_const_t<T>;
        const Index ld = padded_ld<Entry>(a.rows);
        const Workspace& memory = copies_.emplace_back(queue, bytes_of<Entry>(ld, a.cols));
        const DeviceMatrix<Entry> own{memory.as<Entry>(), a.rows, a.cols, ld};
        copy_across(queue, home_.device, a, queue.device, own);
        return own;
    }
    template <class T>
    Operand<T> read(const Operand<T>& a) {
        return {read(a.stored), a.op};
    }

    // The same for a matrix that goes back at the end.
    template <class T>
    DeviceMatrix<T> change(DeviceMatrix<T> a) {
        const DeviceMatrix<T> own = read(a);
        if (own.data != a.data) results_.push_back(copy_between(own, a));
        return own;
    }

    void send_results() const;

private:
    Queue& home_;
    std::deque<Workspace> copies_;
    std::vector<Copy2D> results_;
};

// How many devices are worth giving a part of so many columns.
Index devices_for(const DeviceGroup& group, Index total);

// Calls work for parts of 0, ..., total - 1, which must change disjoint matrices. The home queue's
// later work sees all the results.
void split_across_devices(Queue& home, const DeviceGroup& group, Index total,
                          const std::function<void(PeerCopies&, Range)>& work);

// With a matrix on the left, the columns of B are independent; on the right, its rows.
template <class T, Memory kMemory>
Index breadth_of(Side side, Matrix<T, kMemory> b) {
    return side == Side::left ? b.cols : b.rows;
}
template <class T, Memory kMemory>
Matrix<T, kMemory> slice_of(Side side, Matrix<T, kMemory> b, Range part) {
    return side == Side::left ? b.col_block(part) : b.row_block(part);
}

// For trsm or trmm.
template <Scalar T>
void split_triangular(
    Same<void (*)(Queue&, Side, Triangle<T>, DeviceMatrix<T>, T, Provider)> routine, Queue& home,
    const DeviceGroup& group, Side side, Same<Triangle<T>> a, DeviceMatrix<T> b) {
    split_across_devices(home, group, breadth_of(side, b), [&](PeerCopies& copies, Range part) {
        routine(copies.queue, side, {copies.read(a.matrix), a.stored_uplo, a.diag},
                copies.change(slice_of(side, b, part)), 1, Provider::fastest_update);
    });
}

// C += alpha A B or alpha B A, for a Hermitian A in its lower triangle.
template <Scalar T>
void split_hemm(Queue& home, const DeviceGroup& group, Side side, Same<T> alpha,
                Same<DeviceMatrix<const T>> a, Same<DeviceMatrix<const T>> b, DeviceMatrix<T> c) {
    split_across_devices(home, group, breadth_of(side, c), [&](PeerCopies& copies, Range part) {
        symm<T>(copies.queue, side, alpha, {copies.read(a), Uplo::lower, Op::adjoint},
                copies.read(slice_of(side, b, part)), 1, copies.change(slice_of(side, c, part)));
    });
}

// C += alpha (A B^H + B A^H), in its lower triangle.
template <Scalar T>
void split_her2k(Queue& home, const DeviceGroup& group, Real<T> alpha, Same<Operand<T>> a,
                 Same<Operand<T>> b, DeviceMatrix<T> c) {
    split_across_devices(home, group, c.cols, [&](PeerCopies& copies, Range cols) {
        const Range rows{cols.begin, c.rows};
        const Range depth{0, a.cols()};
        const Range top{0, cols.size()};
        const Range below{top.end, rows.size()};
        const Operand<T> x = copies.read(a.block(rows, depth));
        const Operand<T> y = copies.read(b.block(rows, depth));
        const DeviceMatrix<T> own = copies.change(c.block(rows, cols));
        rank_k_update<T>(copies.queue, alpha, x.block(top, depth), y.block(top, depth), 1,
                         {own.row_block(top), Uplo::lower, Op::adjoint});
        for (const auto& [left, right] : {std::pair{x, y}, std::pair{y, x}}) {
            gemm<T>(copies.queue, alpha, left.block(below, depth), adjoint(right.block(top, depth)),
                    1, own.row_block(below));
        }
    });
}

}  // namespace gemmlib
