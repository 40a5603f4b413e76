#include "src/host/getrf.hpp"

#include "src/lapack/lu/lu.hpp"
#include "src/lapack/multi_gpu/cyclic_factorization.hpp"

namespace gemmlib {
namespace {

constexpr Index kTeamLeaf = 16;

template <Scalar T>
class Lu final : public Factorization<T> {
public:
    // The CPU's panel always pivots.
    Lu(const DeviceSlot& rank, HostOrDeviceMatrix<T> a, magma_int_t* ipiv, PanelSite panels)
        : Factorization<T>(rank, "getrf", a, false, ipiv == nullptr ? PanelSite::native : panels),
          ipiv_(ipiv),
          pivots_(*this->panel_queue_, bytes_of<magma_int_t>(this->steps_)) {}

private:
    void factor_panel(ColumnBlock<T> a, Range panel) override {
        if (this->is_native()) return factor_on_device(a, panel);
        magma_int_t* const ipiv = ipiv_ + panel.begin;
        this->factor_on_host(a.block({panel.begin, a.rows()}, panel), panel.begin,
                             [&](HostMatrix<T> block) { return host::getrf(block, ipiv); });
        for (Index j = 0; j < panel.size(); ++j) ipiv[j] += static_cast<magma_int_t>(panel.begin);
        copy(*this->panel_queue_, column<Memory::host>(ipiv, panel.size()),
             column<Memory::device>(pivots_.as<magma_int_t>() + panel.begin, panel.size()));
    }

    void factor_on_device(ColumnBlock<T> a, Range panel) {
        Queue& queue = *this->panel_queue_;
        const PanelKernels<T>& kernels = queue.kernels<T>().panels;
        const Index in_registers = kernels.widest_in_registers(queue.info, a.rows() - panel.begin);
        const auto factor_leaf = [&](Range cols) {
            const LuLeaf<T> leaf{a.block({cols.begin, a.rows()}, panel), cols.moved(-panel.begin),
                                 ipiv_ != nullptr, pivots_.as<magma_int_t>(),
                                 this->failure_from(cols.begin)};
            if (in_registers > 0) return kernels.register_lu(queue, leaf);
            kernels.run(queue, {leaf, leaf.panel.rows});
        };
        recurse(panel, in_registers > 0 ? in_registers : kTeamLeaf, factor_leaf,
                [&](Range first, Range second) { apply(queue, a, first, a, second); });
    }

    void apply(Queue& queue, ColumnBlock<T> lu, Range panel, ColumnBlock<T> a,
               Range cols) override {
        const Range below{panel.end, a.rows()};
        const auto a12 = a.block(panel, cols);
        // U12 = inv(L11) A12, and A22 -= L21 U12
        trsm(queue, Side::left, {lu.block(panel, panel), Uplo::lower, Diag::unit}, a12);
        gemm(queue, -1, lu.block(below, panel), a12, 1, a.block(below, cols));
    }

    [[nodiscard]] DeviceMatrix<std::byte> panel_metadata(Range steps) const override {
        return bytes_in<magma_int_t>(pivots_, steps);
    }

    void interchange(Queue& queue, Range steps, ColumnBlock<T> a, Range cols) override {
        if (ipiv_ == nullptr || steps.size() <= 0 || cols.size() == 0) return;
        queue.kernels<T>().swap_rows(queue, {pivots_for(queue), steps},
                                     a.block({0, a.rows()}, cols));
    }

    void copy_results_to_host() override {
        if (ipiv_ == nullptr || !this->is_native()) return;
        copy(*this->panel_queue_, column<Memory::device>(pivots_.as<magma_int_t>(), this->steps_),
             column<Memory::host>(ipiv_, this->steps_));
    }

    void solve(Queue& queue, DeviceMatrix<const T> lu, DeviceMatrix<T> b) override {
        solve_with_lu(queue, Op::none, lu, ipiv_ == nullptr ? nullptr : pivots_for(queue), b);
    }

    [[nodiscard]] const magma_int_t* pivots_for(const Queue& queue) const {
        return &queue.device == &this->device_ ? pivots_.as<magma_int_t>() : ipiv_;
    }

    magma_int_t* ipiv_;
    const Workspace pivots_;
};

}  // namespace

template <Scalar T>
Index getrf(const DeviceGroup& group, HostOrDeviceMatrix<T> a, magma_int_t* ipiv,
            PanelSite panels) {
    if (a.empty()) return 0;
    return factor_with<T>(group, [&](const DeviceSlot& rank) {
        return std::make_unique<Lu<T>>(rank, a, ipiv, panels);
    });
}

template <Scalar T>
Index gesv(Device& device, HostOrDeviceMatrix<T> a, magma_int_t* ipiv, HostOrDeviceMatrix<T> b) {
    return a.empty() ? 0 : Lu<T>({device, 0}, a, ipiv, PanelSite::by_table).run_and_solve(b);
}

#define INSTANTIATE(T)                                                                        \
    template Index getrf(const DeviceGroup&, HostOrDeviceMatrix<T>, magma_int_t*, PanelSite); \
    template Index gesv(Device&, HostOrDeviceMatrix<T>, magma_int_t*, HostOrDeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
