#include "src/host/geqrf.hpp"
#include "src/lapack/multi_gpu/cyclic_factorization.hpp"
#include "src/lapack/qr/panel.hpp"
#include "src/lapack/qr/qr.hpp"
#include "src/lapack/qr/tall_panel.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
class Qr final : public Factorization<T> {
public:
    Qr(const DeviceSlot& rank, Packing packing, HostOrDeviceMatrix<T> a, T* tau, PanelSite panels)
        : Factorization<T>(rank, "geqrf", a, packing == Packing::rows, panels),
          host_tau_(tau),
          tau_(queue(), bytes_of<T>(this->steps_)),
          host_work_(this->is_native() ? 0 : host::kQrWork * width_) {
        if (this->is_native() && this->rows_ >= TallPanel<T>::kLeastRows)
            tall_ =
                std::make_unique<TallPanel<T>>(queue(), std::min(width_, TallPanel<T>::kWidest));
        if (is_one_tall_panel()) return;
        for (auto& space : spaces_)
            space = std::make_unique<ReflectorSpace<T>>(queue(), this->rows_, width_);
        const Index cols = this->plan_.is_out_of_core() ? this->plan_.slab : this->cols_;
        work_ = std::make_unique<DeviceWorkMatrix<T>>(queue(), this->is_transposed_ ? cols : width_,
                                                      this->is_transposed_ ? width_ : cols);
    }

private:
    [[nodiscard]] Queue& queue() const { return *this->panel_queue_; }
    [[nodiscard]] T* tau(Index j) const { return tau_.as<T>() + j; }

    // It needs no V, which would be as large as the matrix.
    [[nodiscard]] bool is_one_tall_panel() const {
        return tall_ && !this->is_transposed_ &&
               this->cols_ <= std::min(width_, TallPanel<T>::kWidest);
    }

    // The update queue may still be using the block before.
    void start_block(Range panel) {
        turn_ = 1 - turn_;
        block_ = spaces_[turn_]->block(this->rows_ - panel.begin, panel.size());
    }

    void factor_panel(ColumnBlock<T> a, Range panel) override {
        const Range rows{panel.begin, a.rows()};
        if (is_one_tall_panel()) return tall_->factor(a.block(rows, panel), tau(0));
        start_block(panel);
        factor_qr_panel(queue(), a.entries(rows, panel), a.is_transposed, tau(panel.begin), block_,
                        leaves_of(panel));
        if (panel.end < this->cols_) block_.form_l(queue());
    }

    [[nodiscard]] QrLeaves<T> leaves_of(Range panel) {
        if (!this->is_native())
            return {panel.size(),
                    [this, panel](const QrLeaf<T>& leaf) { factor_on_cpu(leaf.a, panel); }};
        if (tall_ && block_.v.rows >= TallPanel<T>::kLeastRows)
            return {TallPanel<T>::kWidest,
                    [this](const QrLeaf<T>& leaf) { tall_->factor(leaf.a, leaf.tau); }};
        return QrLeaves<T>::on_device(queue(), block_.v.rows);
    }

    void factor_on_cpu(DeviceMatrix<T> block, Range panel) {
        T* const host_tau = host_tau_ + panel.begin;
        this->factor_on_host(block, panel.begin, [&](HostMatrix<T> on_host) {
            host::geqrf(on_host, host_tau, host_work_.data());
            return 0;
        });
        copy(queue(), column<Memory::host>(host_tau, panel.size()),
             column<Memory::device>(tau(panel.begin), panel.size()));
    }

    // A2 = Q^H A2. Each column has its own part of the workspace, since both queues are at work.
    void apply(Queue& queue, ColumnBlock<T> /*factored*/, Range panel, ColumnBlock<T> a,
               Range cols) override {
        const ColumnBlock<T> work{work_->view(), a.is_transposed, a.first_col};
        block_.apply(queue, a.side(Side::left), a.is_transposed ? Op::none : Op::adjoint,
                     a.block({panel.begin, a.rows()}, cols), work.block({0, panel.size()}, cols),
                     false);
    }

    [[nodiscard]] DeviceMatrix<std::byte> panel_metadata(Range steps) const override {
        return bytes_in<T>(tau_, steps);
    }

    void load_panel(ColumnBlock<T> factored, Range panel) override {
        start_block(panel);
        block_.load(queue(), factored.entries({panel.begin, this->rows_}, panel),
                    factored.is_transposed, tau(panel.begin));
    }

    void apply_earlier(ColumnBlock<T> factored, Range earlier, ColumnBlock<T> a,
                       Range cols) override {
        for (const Range panel : blocks_of(earlier, width_)) {
            load_panel(factored, panel);
            apply(queue(), factored, panel, a, cols);
        }
    }

    void copy_results_to_host() override {
        if (!this->is_native()) return;
        copy(queue(), column<Memory::device>(tau(0), this->steps_),
             column<Memory::host>(host_tau_, this->steps_));
    }

    const Index width_ = this->plan_.widest;
    T* host_tau_;
    const Workspace tau_;
    std::vector<T> host_work_;
    std::unique_ptr<TallPanel<T>> tall_;
    std::array<std::unique_ptr<ReflectorSpace<T>>, 2> spaces_;
    std::unique_ptr<DeviceWorkMatrix<T>> work_;
    BlockReflector<T> block_;
    int turn_ = 0;
};

}  // namespace

template <Scalar T>
void geqrf(const DeviceGroup& group, Packing packing, HostOrDeviceMatrix<T> a, T* tau,
           PanelSite panels) {
    if (a.empty()) return;
    factor_with<T>(group, [&](const DeviceSlot& rank) {
        return std::make_unique<Qr<T>>(rank, packing, a, tau, panels);
    });
}

#define INSTANTIATE(T) \
    template void geqrf(const DeviceGroup&, Packing, HostOrDeviceMatrix<T>, T*, PanelSite);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
