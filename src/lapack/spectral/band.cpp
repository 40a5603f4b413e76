// A band is narrow, so one panel's update would be bound by memory. Updates are saved up instead:
// the matrix is A - left right^H, and only the next panel is kept up to date. That panel is
// factored while a second queue applies a full store of updates to the rest.
#include "src/lapack/spectral/band.hpp"

#include "src/blas/entries.hpp"
#include "src/core/blocks.hpp"
#include "src/lapack/column_block.hpp"
#include "src/lapack/multi_gpu/column_cyclic_matrix.hpp"
#include "src/lapack/multi_gpu/split.hpp"
#include "src/lapack/qr/panel.hpp"
#include "src/runtime/grid_scratch.hpp"
#include "src/runtime/trace.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
class BandReduction {
public:
    BandReduction(Queue& queue, const SpectralPlan& plan, DeviceMatrix<T> a)
        : queue_(queue),
          band_(plan.band),
          room_(2 * std::min(plan.delayed, round_up(a.cols, band_))),
          a_(a),
          lefts_(queue, a.rows, 2 * room_),
          rights_(queue, a.cols, 2 * room_),
          y_(queue, a.rows, band_),
          small_(queue, room_, band_),
          leaves_(queue, a.rows) {}

    void reduce_hermitian(const DeviceGroup& group, T* tau) {
        if (const Index ranks = devices_for(group, a_.cols); ranks > 1)
            cyclic_ = std::make_unique<ColumnCyclicMatrix<T>>(queue_, group, ranks, a_, room_);
        Range rest{0, a_.rows};
        while (rest.size() > band_) {
            const Range rows{rest.begin + band_, rest.end};
            const Range panel = head(rest, std::min(band_, rows.size()));
            if (cyclic_) cyclic_->fetch(rest, panel);
            catch_up(queue_, rest, panel);
            rest.begin = panel.end;
            if (!has_room()) empty_store([&](Queue& queue) { catch_up_hermitian(queue, rest); });

            // Q^H A Q = A - V W^H - W V^H, where W = X - V (Y^H X) / 2 and X = A Y.
            const auto [v, y] = factor(Op::none, rows, panel, tau);
            const Range of_v{used_, used_ + panel.size()};
            const Range of_w = of_v.moved(panel.size());
            const DeviceMatrix<T> left = along(Op::none);
            const DeviceMatrix<T> half = small_.view().block({0, y.cols}, {0, y.cols});
            multiply(Op::none, rest, rows, y, left.block(rest, of_w));
            project(rows, 0.5, {y, Op::adjoint}, left.block(rows, of_w), half);
            normwise_gemm(queue_, -1, v, half, 1, left.block(rows, of_w));
            scale(queue_, 0, strided(left.block({rest.begin, rows.begin}, of_v)));
            copy_block(left.block(rest, of_w), along(Op::adjoint).block(rest, of_v));
            copy_block(left.block(rest, of_v), along(Op::adjoint).block(rest, of_w));
            used_ = of_w.end;
        }
        catch_up_hermitian(queue_, rest);
        if (cyclic_) cyclic_->fetch(rest, rest);
    }

    void reduce_general(T* tau_of_q, T* tau_of_p) {
        Range rows{0, a_.rows};
        for (const Range panel : blocks_of({0, a_.cols}, band_)) {
            const Range cols{panel.end, a_.cols};
            catch_up(queue_, rows, panel);
            if (!has_room()) empty_store([&](Queue& queue) { catch_up(queue, rows, cols); });
            eliminate(Op::none, {panel.begin, a_.rows}, panel, cols, tau_of_q);
            if (cols.size() == 0) break;

            const Range row_panel = head(panel, cols.size());
            catch_up(queue_, row_panel, cols);
            rows.begin = row_panel.end;
            eliminate(Op::adjoint, cols, row_panel, rows, tau_of_p);
        }
    }

private:
    // Q = I - Y V^H
    struct Reflectors {
        DeviceMatrix<T> v;
        DeviceMatrix<T> y;
    };

    static Op opposite(Op op) { return op == Op::none ? Op::adjoint : Op::none; }

    [[nodiscard]] bool has_room() const { return used_ + 2 * band_ <= room_; }

    // The saved columns that lie along the rows of op(A).
    [[nodiscard]] DeviceMatrix<T> along(Op op) const {
        return (op == Op::none ? lefts_ : rights_)
            .view()
            .col_block(Range{0, room_}.moved(store_ * room_));
    }

    // Starts the update, which multiply() will wait for. Later panels go to the other store.
    template <class Update>
    void empty_store(Update update) {
        // A complex panel is many short kernels, which lose more beside the update than they hide.
        if (!cyclic_ && !kIsComplex<T>) updating_.emplace(queue_, Role::member);
        update(updating_ ? **updating_ : queue_);
        store_ ^= 1;
        used_ = 0;
    }

    void copy_block(DeviceMatrix<T> source, DeviceMatrix<T> target) const {
        apply(queue_, Combine<T>{strided(target), {strided(source)}});
    }

    void catch_up(Queue& queue, Range rows, Range cols, DiagonalBand part = {}) const {
        gemm<T>(queue, {-1,
                        along(Op::none).block(rows, {0, used_}),
                        {along(Op::adjoint).block(cols, {0, used_}), Op::adjoint},
                        1,
                        a_.block(rows, cols),
                        part,
                        Accuracy::normwise});
    }

    void catch_up_hermitian(Queue& queue, Range rest) const {
        const Range saved{0, used_};
        if (cyclic_)
            return cyclic_->subtract(rest, along(Op::none).block(rest, saved),
                                     along(Op::adjoint).block(rest, saved));
        catch_up(queue, rest, rest, DiagonalBand::triangle(Uplo::lower));
        mirror(queue, Uplo::lower, a_.block(rest, rest));
    }

    // QR of a panel of op(A). V joins the saved columns.
    [[nodiscard]] Reflectors factor(Op op, Range rows, Range panel, T* tau) const {
        const Range width{0, panel.size()};
        const BlockReflector<T> block{along(op).block(rows, width.moved(used_)),
                                      y_.view().block(rows, width),
                                      small_.view().block(width, width)};
        const ColumnBlock<T> a{a_, op != Op::none};
        factor_qr_panel(queue_, a.entries(rows, panel), a.is_transposed, tau + panel.begin, block,
                        leaves_.for_height(rows.size()));
        block.form_l(queue_);
        trsm(queue_, Side::right, {{block.l, Op::adjoint}, Uplo::lower, Diag::unit}, block.y);
        return {block.v, block.y};
    }

    // C = alpha A B. Only the first panel's sums meet the caller's own entries, which may be equal.
    void project(Range summed, T alpha, Operand<T> a, Operand<T> b, DeviceMatrix<T> c) const {
        const Gemm<T> product{alpha, a, b, 0, c, {}, Accuracy::normwise};
        summed.begin <= band_ ? sliced_gemm(queue_, product) : gemm(queue_, product);
    }

    // X = op(A) Y, for a block of op(A) as the saved updates would leave it.
    void multiply(Op op, Range rows, Range cols, DeviceMatrix<T> y, DeviceMatrix<T> x) {
        const Range saved{0, used_};
        const DeviceMatrix<T> inner = small_.view().block(saved, {0, y.cols});
        updating_.reset();
        if (cyclic_) {
            cyclic_->multiply(rows, cols, y, x);
        } else {
            project(cols, 1, Operand<T>{a_, op}.block(rows, cols), y, x);
        }
        normwise_gemm(queue_, 1, {along(opposite(op)).block(cols, saved), Op::adjoint}, y, 0,
                      inner);
        normwise_gemm(queue_, -1, along(op).block(rows, saved), inner, 1, x);
    }

    // With B = op(A), Q^H B = B - V (B^H Y)^H.
    void eliminate(Op op, Range rows, Range panel, Range rest, T* tau) {
        const DeviceMatrix<T> y = factor(op, rows, panel, tau).y;
        if (rest.size() == 0) return;
        const Op other = opposite(op);
        multiply(other, rest, rows, y, along(other).block(rest, {used_, used_ + y.cols}));
        used_ += y.cols;
    }

    Queue& queue_;
    const KeptGridScratch scratch_{queue_};
    Index band_;
    Index room_;
    Index store_ = 0;
    Index used_ = 0;
    DeviceMatrix<T> a_;
    DeviceWorkMatrix<T> lefts_;  // two stores, side by side
    DeviceWorkMatrix<T> rights_;
    DeviceWorkMatrix<T> y_;
    DeviceWorkMatrix<T> small_;
    DeviceLeaves<T> leaves_;
    std::unique_ptr<ColumnCyclicMatrix<T>> cyclic_;
    std::optional<ForkedQueue> updating_;  // last, so that it has joined when memory is freed
};

}  // namespace

template <Scalar T>
void reduce_to_hermitian_band(Queue& queue, const DeviceGroup& group, const SpectralPlan& plan,
                              DeviceMatrix<T> a, T* tau) {
    const TraceScope stage("band", queue);
    BandReduction<T>(queue, plan, a).reduce_hermitian(group, tau);
}

template <Scalar T>
void reduce_to_upper_band(Queue& queue, const SpectralPlan& plan, DeviceMatrix<T> a, T* tau_of_q,
                          T* tau_of_p) {
    const TraceScope stage("band", queue);
    BandReduction<T>(queue, plan, a).reduce_general(tau_of_q, tau_of_p);
}

#define INSTANTIATE(T)                                                                      \
    template void reduce_to_hermitian_band(Queue&, const DeviceGroup&, const SpectralPlan&, \
                                           DeviceMatrix<T>, T*);                            \
    template void reduce_to_upper_band(Queue&, const SpectralPlan&, DeviceMatrix<T>, T*, T*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
