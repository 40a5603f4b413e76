#include "src/host/getrf.hpp"

#include "src/dispatch/batch_planner.hpp"
#include "src/lapack/factor/host_panels.hpp"
#include "src/lapack/factor/recursion.hpp"
#include "src/lapack/lu/lu.hpp"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {
namespace {

constexpr Index kTeamLeaf = 16;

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
        const Index in_registers = kernels.widest_in_registers(queue_.info, a.rows() - panel.begin);
        const auto factor_leaf = [&](Range cols) {
            const LuLeaf<T> leaf{a.block({cols.begin, a.rows()}, panel),
                                 cols.moved(-panel.begin),
                                 results.ipiv != nullptr,
                                 results.ipiv,
                                 {results.info, cols.begin}};
            if (in_registers > 0) return kernels.register_lu(queue_, leaf);
            kernels.run(queue_, {leaf, leaf.panel.rows});
        };
        recurse(panel, in_registers > 0 ? in_registers : kTeamLeaf, factor_leaf,
                [&](Range first, Range second) { apply(queue_, a, first, a, second); });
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
bool try_one_kernel(Queue& queue, const FactorShape& shape, DeviceMatrix<T> a,
                    const FactorResults<T>& results, DeviceMatrix<T> b) {
    constexpr Index kWidest = 64;
    if (a.cols > kWidest || std::max(a.rows, a.cols) > single_kernel_limit(SingleKernel::lu_or_qr))
        return false;
    queue.kernels<T>().batched.lu(
        queue, {batch_of_one(a),
                batch_of_one(column<Memory::device>(results.ipiv, shape.steps())),
                results.info,
                {1},
                batch_of_one(b)});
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
