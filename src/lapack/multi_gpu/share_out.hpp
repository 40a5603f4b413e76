// Divides work whose data lives on one device among the crew that its queue leads. Without a crew,
// or with too little work, these are the plain calls.
#pragma once

#include <deque>

#include "src/blas/gemm.hpp"
#include "src/blas/symmetric.hpp"
#include "src/runtime/crew.hpp"

namespace gemmlib {

// How one device sees the home queue's matrices: the lead in place, and the others as copies.
class Visit {
public:
    Visit(Queue& home, Queue& own) : queue(own), home_(home) {}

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
        if (own.data != a.data) results_.push_back(runs_between(own, a));
        return own;
    }

    void send_results() const;

private:
    Queue& home_;
    std::deque<Workspace> copies_;
    std::vector<Runs> results_;
};

// How many devices are worth giving a part of so many columns.
Index seats_for(const Queue& home, Index total);

// Calls work for parts of 0, ..., total - 1, which must change disjoint matrices. The home queue's
// later work sees all the results.
void share_out(Queue& home, Index total, const std::function<void(Visit&, Range)>& work);

// With a matrix on the left, the columns of B are independent; on the right, its rows.
template <class T, Memory kMemory>
Index breadth_of(Side side, Matrix<T, kMemory> b) {
    return side == Side::left ? b.cols : b.rows;
}
template <class T, Memory kMemory>
Matrix<T, kMemory> slice_of(Side side, Matrix<T, kMemory> b, Range part) {
    return side == Side::left ? b.col_block(part) : b.row_block(part);
}

// C = A B
template <Scalar T>
void spread_product(Queue& home, Same<DeviceMatrix<const T>> a, Same<DeviceMatrix<const T>> b,
                    DeviceMatrix<T> c) {
    share_out(home, c.cols, [&](Visit& visit, Range cols) {
        gemm<T>(visit.queue, 1, visit.read(a), visit.read(b.col_block(cols)), 0,
                visit.change(c.col_block(cols)));
    });
}

// For trsm or trmm.
template <Scalar T>
void spread(Same<void (*)(Queue&, Side, Triangle<T>, DeviceMatrix<T>, Provider)> routine,
            Queue& home, Side side, Same<Triangle<T>> a, DeviceMatrix<T> b) {
    share_out(home, breadth_of(side, b), [&](Visit& visit, Range part) {
        routine(visit.queue, side, {visit.read(a.matrix), a.stored_uplo, a.diag},
                visit.change(slice_of(side, b, part)), Provider::fastest_update);
    });
}

// C += alpha A B or alpha B A, for a Hermitian A in its lower triangle.
template <Scalar T>
void spread_hemm(Queue& home, Side side, Same<T> alpha, Same<DeviceMatrix<const T>> a,
                 Same<DeviceMatrix<const T>> b, DeviceMatrix<T> c) {
    share_out(home, breadth_of(side, c), [&](Visit& visit, Range part) {
        symm<T>(visit.queue, side, alpha, {visit.read(a), Uplo::lower, Op::adjoint},
                visit.read(slice_of(side, b, part)), 1, visit.change(slice_of(side, c, part)));
    });
}

// C += alpha (A B^H + B A^H), in its lower triangle.
template <Scalar T>
void spread_her2k(Queue& home, Real<T> alpha, Same<Operand<T>> a, Same<Operand<T>> b,
                  DeviceMatrix<T> c) {
    share_out(home, c.cols, [&](Visit& visit, Range cols) {
        const Range rows{cols.begin, c.rows};
        const Range depth{0, a.cols()};
        const Range top{0, cols.size()};
        const Range below{top.end, rows.size()};
        const Operand<T> x = visit.read(a.block(rows, depth));
        const Operand<T> y = visit.read(b.block(rows, depth));
        const DeviceMatrix<T> own = visit.change(c.block(rows, cols));
        rank_k_update<T>(visit.queue, alpha, x.block(top, depth), y.block(top, depth), 1,
                         {own.row_block(top), Uplo::lower, Op::adjoint});
        for (const auto& [left, right] : {std::pair{x, y}, std::pair{y, x}}) {
            gemm<T>(visit.queue, alpha, left.block(below, depth), adjoint(right.block(top, depth)),
                    1, own.row_block(below));
        }
    });
}

}  // namespace gemmlib
