#include "src/host/getrf.hpp"

#include "src/dispatch/batch_planner.hpp"
#include "src/lapack/factor/host_panels.hpp"
#include "src/lapack/factor/recursion.hpp"
#include "src/lapack/lu/lu.hpp"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {
namespace {

constexpr Index kTeamLeaf = 16;

// The columns from `first` on, from their diagonal down.
template <Scalar T>
BatchLu<T> as_batch(DeviceMatrix<T> a, const FactorResults<T>& results, Index first = 0) {
    const auto ipiv = column<Memory::device>(results.ipiv + first, std::min(a.rows, a.cols));
    return {batch_of_one(a), batch_of_one(ipiv), results.info, {1}};
}

template <Scalar T>
class Lu final : public PanelMethod<T> {
public:
    explicit Lu(const PanelContext<T>& context)
        : queue_(context.queue),
          host_(context.host),
          host_ipiv_(host_ == nullptr ? 0 : context.plan.widest) {}

    void factor_panel(ColumnBlock<T> a, Range panel, const FactorResults<T>& results) override {
        if (host_ != nullptr) return factor_on_host(a, panel, results);
        const PanelKernels<T>& kernels = queue_.kernels<T>().panels;
        const Index in_registers = kernels.register_lu.widest(queue_.info, a.rows() - panel.begin);
        const auto factor_leaf = [&](Range cols) {
            const LuLeaf<T> leaf{a.block({cols.begin, a.rows()}, panel),
                                 cols.moved(-panel.begin),
                                 results.ipiv != nullptr,
                                 results.ipiv,
                                 {results.info, cols.begin}};
            if (in_registers > 0) return kernels.register_lu.run(queue_, leaf);
            kernels.run(queue_, {leaf, leaf.panel.rows});
        };
        recurse(panel, in_registers > 0 ? in_registers : kTeamLeaf, factor_leaf,
                [&](Range first, Range second) { apply(queue_, a, first, a, second); });
    }

    bool try_finish(ColumnBlock<T> a, Range cols, const FactorResults<T>& results) override {
        return queue_.kernels<T>().batched.try_wavefront_lu(
            queue_, as_batch(a.block({cols.begin, a.rows()}, cols), results, cols.begin),
            cols.begin);
    }

    void apply(Queue& queue, ColumnBlock<T> lu, Range panel, ColumnBlock<T> a,
               Range cols) override {
        const Range below{panel.end, a.rows()};
        const auto a12 = a.block(panel, cols);
        // U12 = inv(L11) A12, and A22 -= L21 U12
        trsm(queue, Side::left, {lu.block(panel, panel), Uplo::lower, Diag::unit}, a12);
        gemm(queue, -1, lu.block(below, panel), a12, 1, a.block(below, cols));
    }

private:
    void factor_on_host(ColumnBlock<T> a, Range panel, const FactorResults<T>& results) {
        host_->factor(a.block({panel.begin, a.rows()}, panel), {results.info, panel.begin},
                      [&](HostMatrix<T> block) { return host::getrf(block, host_ipiv_.data()); });
        for (Index j = 0; j < panel.size(); ++j)
            host_ipiv_[j] += static_cast<magma_int_t>(panel.begin);
        copy(queue_, column<Memory::host>(host_ipiv_.data(), panel.size()),
             column<Memory::device>(results.ipiv + panel.begin, panel.size()));
    }

    Queue& queue_;
    HostPanels<T>* host_;
    std::vector<magma_int_t> host_ipiv_;
};

template <Scalar T>
bool try_one_kernel(Queue& queue, const FactorShape& /*shape*/, DeviceMatrix<T> a,
                    const FactorResults<T>& results, DeviceMatrix<T> b) {
    constexpr Index kWidest = 64;
    const BatchKernels<T>& kernels = queue.kernels<T>().batched;
    if (!b.empty() && !solves_without_waiting(kPrecision<T>, b.rows, b.cols)) return false;
    BatchLu<T> p = as_batch(a, results);
    if (results.ipiv == nullptr ||
        !factors_by_wavefront(queue.info, {MemberWork::lu, kPrecision<T>, a.rows, a.cols, 1}) ||
        !kernels.try_wavefront_lu(queue, p, 0)) {
        if (a.cols > kWidest ||
            std::max(a.rows, a.cols) > single_kernel_limit(SingleKernel::lu_or_qr))
            return false;
        if (fuses_solve(SingleKernel::lu_or_qr, b.rows, b.cols, 1)) p.b = batch_of_one(b);
        kernels.lu(queue, p);
    }
    if (!b.empty() && p.b.empty())
        kernels.solve(queue, BatchSolve<T>::with_lu(Op::none, p.a.as_const(), p.ipiv.as_const(),
                                                    batch_of_one(b).unless_failed(p.info), {1}));
    return true;
}

// The CPU's panel always pivots.
PanelSite site_for(const magma_int_t* ipiv, PanelSite wanted = PanelSite::by_table) {
    return ipiv == nullptr ? PanelSite::native : wanted;
}

}  // namespace

template <Scalar T>
Factorization<T> lu_factorization(Index rows, Index cols) {
    return {"getrf", {rows, cols}, make_method<Lu<T>>, try_one_kernel<T>};
}

template <Scalar T>
Index getrf(const DeviceGroup& group, HostOrDeviceMatrix<T> a, magma_int_t* ipiv, PanelSite site) {
    return factor<T>(group, lu_factorization<T>(a.rows, a.cols), site_for(ipiv, site), a,
                     {.ipiv = ipiv});
}

template <Scalar T>
Index gesv(Device& device, HostOrDeviceMatrix<T> a, magma_int_t* ipiv, HostOrDeviceMatrix<T> b) {
    return factor_and_solve<T>(
        device, lu_factorization<T>(a.rows, a.cols), site_for(ipiv), a, {.ipiv = ipiv}, b,
        [](Queue& queue, DeviceMatrix<const T> lu, const magma_int_t* pivots, DeviceMatrix<T> x) {
            solve_with_lu(queue, Op::none, lu, pivots, x);
        });
}

#define INSTANTIATE(T)                                                                        \
    template Factorization<T> lu_factorization(Index, Index);                                 \
    template Index getrf(const DeviceGroup&, HostOrDeviceMatrix<T>, magma_int_t*, PanelSite); \
    template Index gesv(Device&, HostOrDeviceMatrix<T>, magma_int_t*, HostOrDeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
