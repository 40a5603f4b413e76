#include "src/lapack/factor/drivers.hpp"

#include "src/dispatch/machine.hpp"
#include "src/lapack/factor/cyclic.hpp"
#include "src/lapack/factor/streamed.hpp"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
FactorPlan plan_for(const Device& device, const Factorization<T>& what, PanelSite site,
                    Memory memory, Index devices = 1) {
    FactorProblem problem = what.problem(site);
    if (memory == Memory::host)
        problem.room =
            std::max<Index>(workspace_room(device) - GridScratch::kBytes, 0) / Index{sizeof(T)};
    problem.devices = devices;
    return plan_factorization(device.target, problem);
}

bool is_all_on_gpu(const Queue& queue, const FactorPlan& plan) {
    return queue.info.capability > 0 && plan.kind == FactorPlan::Kind::native;
}

// The kernel writes its results straight to the host, so the call is one launch and one wait.
template <Scalar T>
std::optional<Index> factor_in_one_kernel(Queue& queue, const Factorization<T>& what,
                                          const FactorPlan& plan, HostOrDeviceMatrix<T> a,
                                          HostResults<T> host, DeviceMatrix<T> b = {}) {
    const Index steps = host.ipiv == nullptr && host.tau == nullptr ? 0 : what.shape.steps();
    if (!is_all_on_gpu(queue, plan) || a.memory == Memory::host ||
        steps > wavefront_rows(kPrecision<T>))
        return std::nullopt;
    const PinnedWorkMatrix<magma_int_t> integers(queue.device, steps + 1, 1);
    const PinnedWorkMatrix<T> tau(queue.device, steps + 1, 1);
    magma_int_t* const info = integers.view().data;
    *info = 0;
    if (!what.try_one_kernel(queue, what.shape, a.template in<Memory::device>(),
                             {info, host.ipiv == nullptr ? nullptr : info + 1, tau.view().data}, b))
        return std::nullopt;
    queue.synchronize();
    if (host.ipiv != nullptr) std::copy_n(info + 1, steps, host.ipiv);
    if (host.tau != nullptr) std::copy_n(tau.view().data, steps, host.tau);
    return *info;
}

// If it succeeds, then(factors, pivots) sees them while they are on the device.
template <Scalar T>
Index factor_alone(
    Queue& queue, const Factorization<T>& what, const FactorPlan& plan, HostOrDeviceMatrix<T> a,
    HostResults<T> host,
    const Same<std::function<void(DeviceMatrix<const T>, const magma_int_t*)>>& then = {}) {
    const MirroredResults<T> results(queue, what.shape.steps(), host);
    if (a.is_within_reach(queue.device) && !plan.is_out_of_core()) {
        const DeviceMatrix<T> in_place = a.template in<Memory::device>();
        Factorizer<T>(queue, what, plan).factor(in_place, results.on_device());
        const Index info = results.copy_results_to_host(queue);
        if (info == 0 && then) then(in_place, results.on_device().ipiv);
        return info;
    }
    StreamedFactorization<T> streamed(queue, what, plan, a.template in<Memory::host>(), results);
    const Index info = streamed.run();
    if (info == 0 && then) then(streamed.factors(), results.on_device().ipiv);
    return info;
}

}  // namespace

template <Scalar T>
Index factor(Queue& queue, const Factorization<T>& what, PanelSite site, HostOrDeviceMatrix<T> a,
             HostResults<T> results) {
    if (a.empty()) return 0;
    const FactorPlan plan = plan_for(queue.device, what, site, a.memory);
    if (const auto info = factor_in_one_kernel(queue, what, plan, a, results)) return *info;
    return factor_alone(queue, what, plan, a, results);
}

template <Scalar T>
Index factor(const DeviceGroup& group, const Factorization<T>& what, PanelSite site,
             HostOrDeviceMatrix<T> a, HostResults<T> results) {
    if (a.empty()) return 0;
    if (group.size() > 1) {
        const FactorPlan plan = plan_for(group.lead(), what, site, a.memory, group.size());
        if (plan.devices > 1) {
            if (const auto info = factor_cyclically(group, what, plan, a, results)) return *info;
            log_kernel("too_large_to_share");
        }
    }
    return factor(*BorrowedQueue(group.lead()), what, site, a, results);
}

template <Scalar T>
void start_factoring(Queue& queue, const Factorization<T>& what, DeviceMatrix<T> a,
                     FactorResults<T> results) {
    const FactorPlan plan = plan_for(queue.device, what, PanelSite::by_table, Memory::device);
    if (!is_all_on_gpu(queue, plan) || !what.try_one_kernel(queue, what.shape, a, results, {}))
        Factorizer<T>(queue, what, plan).factor(a, results);
}

template <Scalar T>
Index factor_and_solve(Device& device, const Factorization<T>& what, PanelSite site,
                       HostOrDeviceMatrix<T> a, HostResults<T> results, HostOrDeviceMatrix<T> b,
                       const Solve<T>& solve) {
    if (a.empty() || b.empty()) return factor<T>(device, what, site, a, results);
    const BorrowedQueue queue(device);
    const FactorPlan plan = plan_for(device, what, site, a.memory);
    if (plan.is_out_of_core()) {
        log_kernel("host_solve");
        const BorrowedQueue host(cpu_device());
        const Index info = factor_alone(*queue, what, plan, a, results);
        if (info == 0)
            solve(*host, a.template in<Memory::device>(), results.ipiv,
                  b.template in<Memory::device>());
        return info;
    }
    if (const auto info =
            factor_in_one_kernel(*queue, what, plan, a, results, b.template in<Memory::device>()))
        return *info;
    Staged<T> x(*queue, b);
    return factor_alone(*queue, what, plan, a, results,
                        [&](DeviceMatrix<const T> factors, const magma_int_t* ipiv) {
                            solve(*queue, factors, ipiv, x.fetch_all());
                            x.deliver_all();
                            x.finish();
                        });
}

#define INSTANTIATE(T)                                                                            \
    template Index factor(Queue&, const Factorization<T>&, PanelSite, HostOrDeviceMatrix<T>,      \
                          HostResults<T>);                                                        \
    template Index factor(const DeviceGroup&, const Factorization<T>&, PanelSite,                 \
                          HostOrDeviceMatrix<T>, HostResults<T>);                                 \
    template void start_factoring(Queue&, const Factorization<T>&, DeviceMatrix<T>,               \
                                  FactorResults<T>);                                              \
    template Index factor_and_solve(Device&, const Factorization<T>&, PanelSite,                  \
                                    HostOrDeviceMatrix<T>, HostResults<T>, HostOrDeviceMatrix<T>, \
                                    const Solve<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
