#include "src/host/geqrf.hpp"
#include "src/dispatch/batch_planner.hpp"
#include "src/lapack/factor/host_panels.hpp"
#include "src/lapack/qr/panel.hpp"
#include "src/lapack/qr/qr.hpp"
#include "src/lapack/qr/tall_panel.hpp"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
BatchQr<T> as_batch(DeviceMatrix<T> a, T* tau) {
    return {
        batch_of_one(a), batch_of_one(column<Memory::device>(tau, std::min(a.rows, a.cols))), {1}};
}

template <Scalar T>
class Qr final : public PanelMethod<T> {
public:
    explicit Qr(const PanelContext<T>& context)
        : queue_(context.queue),
          host_(context.host),
          shape_(context.shape),
          width_(context.plan.widest),
          host_tau_(host_ == nullptr ? 0 : width_),
          host_work_(host_ == nullptr ? 0 : host::kQrWork * width_),
          leaves_(queue_, shape_.rows) {
        if (host_ == nullptr && context.plan.may_wait && shape_.rows >= TallPanel<T>::kLeastRows &&
            shape_.cols >= TallPanel<T>::kLeastCols)
            tall_ = std::make_unique<TallPanel<T>>(queue_, std::min(width_, TallPanel<T>::kWidest));
        if (is_one_leaf()) return;
        spaces_[0] = std::make_unique<ReflectorSpace<T>>(queue_, shape_.rows, width_);
        if (shape_.cols == width_) return;
        spaces_[1] = std::make_unique<ReflectorSpace<T>>(queue_, shape_.rows, width_);
        const Index cols = context.plan.is_out_of_core() ? context.plan.slab : shape_.cols;
        work_ = std::make_unique<DeviceWorkMatrix<T>>(queue_, shape_.is_transposed ? cols : width_,
                                                      shape_.is_transposed ? width_ : cols);
    }

    void factor_panel(ColumnBlock<T> a, Range panel, const FactorResults<T>& results) override {
        const Range rows{panel.begin, a.rows()};
        if (is_one_leaf()) return leaves_of(panel).factor({a.block(rows, panel), results.tau});
        start_block(panel);
        factor_qr_panel(queue_, a.entries(rows, panel), a.is_transposed, results.tau + panel.begin,
                        block_, leaves_of(panel));
        if (panel.end < shape_.cols) block_.form_l(queue_);
    }

    bool try_finish(ColumnBlock<T> a, Range cols, const FactorResults<T>& results) override {
        return queue_.kernels<T>().batched.try_wavefront_qr(
            queue_, {as_batch(a.block({cols.begin, a.rows()}, cols), results.tau + cols.begin)});
    }

    void load_panel(ColumnBlock<T> factored, Range panel,
                    const FactorResults<T>& results) override {
        start_block(panel);
        block_.load(queue_, factored.entries({panel.begin, shape_.rows}, panel),
                    factored.is_transposed, results.tau + panel.begin);
    }

    // A2 = Q^H A2. Each column has its own part of the workspace, since both queues are at work.
    void apply(Queue& queue, ColumnBlock<T> /*factored*/, Range panel, ColumnBlock<T> a,
               Range cols) override {
        const ColumnBlock<T> work{work_->view(), a.is_transposed, a.first_col};
        block_.apply(queue, a.side(Side::left), a.is_transposed ? Op::none : Op::adjoint,
                     a.block({panel.begin, a.rows()}, cols), work.block({0, panel.size()}, cols),
                     false);
    }

    [[nodiscard]] Index widest_panel() const override { return width_; }

private:
    // It needs no V, which would be as large as the matrix.
    [[nodiscard]] bool is_one_leaf() {
        return !shape_.is_transposed && shape_.cols == width_ &&
               width_ <= leaves_of({0, width_}).width;
    }

    // The update queue may still be using the block before.
    void start_block(Range panel) {
        turn_ = spaces_[1] ? 1 - turn_ : 0;
        block_ = spaces_[turn_]->block(shape_.rows - panel.begin, panel.size());
    }

    [[nodiscard]] QrLeaves<T> leaves_of(Range panel) {
        if (host_ != nullptr)
            return {panel.size(), [this](const QrLeaf<T>& leaf) { factor_on_host(leaf); }};
        if (!tall_ || shape_.rows - panel.begin < TallPanel<T>::kLeastRows)
            return leaves_.for_height(shape_.rows - panel.begin, shape_.cols);
        // Narrow leaves from their Gram matrices are faster, until one fails. But they would give a
        // V to a matrix that is one tall leaf.
        const bool tries_gram = !has_dependent_columns_ && (shape_.cols <= GramLeaf<T>::kWidth ||
                                                            shape_.cols > TallPanel<T>::kWidest);
        return {tries_gram ? GramLeaf<T>::kWidth : TallPanel<T>::kWidest,
                [this, tries_gram](const QrLeaf<T>& leaf) {
                    if (tries_gram && leaves_.try_gram_matrix(leaf)) return;
                    has_dependent_columns_ = true;
                    tall_->factor(leaf.a, leaf.tau);
                }};
    }

    void factor_on_host(const QrLeaf<T>& leaf) {
        host_->factor(leaf.a, {}, [&](HostMatrix<T> block) {
            host::geqrf(block, host_tau_.data(), host_work_.data());
            return 0;
        });
        copy(queue_, column<Memory::host>(host_tau_.data(), leaf.a.cols),
             column<Memory::device>(leaf.tau, leaf.a.cols));
    }

    Queue& queue_;
    HostPanels<T>* host_;
    const FactorShape shape_;
    const Index width_;
    std::vector<T> host_tau_;
    std::vector<T> host_work_;
    DeviceLeaves<T> leaves_;
    std::unique_ptr<TallPanel<T>> tall_;
    std::array<std::unique_ptr<ReflectorSpace<T>>, 2> spaces_;
    std::unique_ptr<DeviceWorkMatrix<T>> work_;
    BlockReflector<T> block_;
    int turn_ = 1;
    bool has_dependent_columns_ = false;
};

template <Scalar T>
bool try_one_kernel(Queue& queue, const FactorShape& shape, DeviceMatrix<T> a,
                    const FactorResults<T>& results, DeviceMatrix<T> /*b*/) {
    if (shape.is_transposed) return false;
    const BatchKernels<T>& kernels = queue.kernels<T>().batched;
    const BatchQr<T> problem = as_batch(a, results.tau);
    if (factors_by_wavefront(queue.info, {MemberWork::qr, kPrecision<T>, a.rows, a.cols, 1}))
        return kernels.try_wavefront_qr(queue, {problem});
    const Index limit = single_kernel_limit(SingleKernel::lu_or_qr);
    if (a.rows <= limit && a.cols <= std::min<Index>(a.rows <= 64 ? 48 : 16, limit)) {
        kernels.qr(queue, problem);
        return true;
    }
    const PanelKernels<T>& panels = queue.kernels<T>().panels;
    if (a.cols >
        std::min({a.rows, limit, Index{12}, panels.register_qr.widest(queue.info, a.rows)}))
        return false;
    panels.register_qr.run(queue, {a, results.tau});
    return true;
}

}  // namespace

template <Scalar T>
Factorization<T> qr_factorization(Packing packing, Index rows, Index cols) {
    const FactorShape shape =
        packing == Packing::rows ? FactorShape{cols, rows, true} : FactorShape{rows, cols};
    return {"geqrf", shape, make_method<Qr<T>>, try_one_kernel<T>};
}

template <Scalar T>
void geqrf(const DeviceGroup& group, Packing packing, HostOrDeviceMatrix<T> a, T* tau) {
    factor<T>(group, qr_factorization<T>(packing, a.rows, a.cols), PanelSite::by_table, a,
              {.tau = tau});
}

#define INSTANTIATE(T)                                                 \
    template Factorization<T> qr_factorization(Packing, Index, Index); \
    template void geqrf(const DeviceGroup&, Packing, HostOrDeviceMatrix<T>, T*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
