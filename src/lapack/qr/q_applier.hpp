// Multiplies by the Q of a QR or an LQ, a block of reflectors at a time.
#pragma once

#include "src/blas/entries.hpp"
#include "src/core/blocks.hpp"
#include "src/lapack/column_block.hpp"
#include "src/lapack/qr/qr.hpp"
#include "src/lapack/qr/reflectors.hpp"

namespace gemmlib {

// It takes its memory on construction. Q has this order and `count` reflectors, and C's other
// dimension is at most `breadth`.
template <Scalar T>
class QApplier {
public:
    QApplier(Queue& queue, Side side, Index order, Index count, Index breadth)
        : queue_(queue),
          side_(side),
          order_(order),
          space_(queue, order,
                 std::min({count, kWidest, update_width(queue.device.target, kPrecision<T>)})),
          work_(queue, side == Side::left ? space_.width() : breadth,
                side == Side::left ? breadth : space_.width()),
          tau_(queue, count, 1) {}

    template <Memory kMemory = Memory::host>
    void set_tau(const T* tau) const {
        copy(queue_, column<kMemory>(tau, tau_.view().rows), tau_.view());
    }

    [[nodiscard]] DeviceMatrix<T> tau() const { return tau_.view(); }

    // In the order in which op(Q) applies them.
    [[nodiscard]] std::vector<Range> panels(Op op) const {
        return blocks_of({0, tau_.view().rows}, space_.width(),
                         goes_forward(op) ? Direction::forward : Direction::backward);
    }
    [[nodiscard]] bool goes_forward(Op op) const {
        return (side_ == Side::left) != (op == Op::none);
    }

    void load(ColumnBlock<const T> a, Range panel) {
        first_ = panel.begin;
        block_ = space_.block(order_ - first_, panel.size());
        block_.load(queue_, a.entries({first_, order_}, panel), a.is_transposed,
                    tau_.view().data + first_);
    }

    void apply_loaded(Op op, DeviceMatrix<T> c) const {
        const Range touched{first_, order_};
        block_.apply(queue_, side_, op,
                     side_ == Side::left ? c.row_block(touched) : c.col_block(touched),
                     work_.view(), true);
    }

    void apply(Op op, ColumnBlock<const T> a, DeviceMatrix<T> c) {
        for (const Range panel : panels(op)) {
            load(a, panel);
            apply_loaded(op, c);
        }
    }

    // C = Q, from the left. Applied from the last, each block meets only the columns from its own
    // on.
    void apply_to_identity(ColumnBlock<const T> a, DeviceMatrix<T> c) {
        for (const Range panel : panels(Op::none)) {
            load(a, panel);
            apply_loaded(Op::none, c.col_block({panel.begin, c.cols}));
        }
    }

    // Solves op(A) X = B for the least residual or the least norm, where A = Q R or, if it is
    // stored transposed, R^H Q^H. For a Q on the left.
    void solve(Op op, ColumnBlock<const T> a, DeviceMatrix<T> b) {
        const Range top{0, tau_.view().rows};
        const Triangle<T> r{{a.block(top, top), op}, a.uplo(Uplo::upper), Diag::non_unit};
        if (a.is_transposed != (op == Op::none)) {
            // X = inv(R) Q^H B
            apply(Op::adjoint, a, b);
            trsm(queue_, Side::left, r, b.row_block(top));
        } else {
            // X = Q [inv(R^H) B; 0]
            trsm(queue_, Side::left, r, b.row_block(top));
            scale(queue_, 0, strided(b.row_block({top.end, b.rows})));
            apply(Op::none, a, b);
        }
    }

private:
    static constexpr Index kWidest = 256;  // forming L costs as much as this many columns of C

    Queue& queue_;
    Side side_;
    Index order_;
    ReflectorSpace<T> space_;
    DeviceWorkMatrix<T> work_;
    DeviceWorkMatrix<T> tau_;
    BlockReflector<T> block_;
    Index first_ = 0;
};

}  // namespace gemmlib
