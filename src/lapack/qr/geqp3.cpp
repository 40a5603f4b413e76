#include <numeric>

#include "src/blas/entries.hpp"
#include "src/blas/gemm.hpp"
#include "src/core/blocks.hpp"
#include "src/lapack/qr/qr.hpp"
#include "src/ops/factor/panels.hpp"
#include "src/runtime/grid_scratch.hpp"

namespace gemmlib {
namespace {

constexpr Index kPanelWidth = 32;

// Numbers the columns, with the fixed ones first. Returns the exchanges that put them there.
std::vector<std::array<Index, 2>> move_fixed_columns(std::vector<magma_int_t>& order) {
    std::vector<std::array<Index, 2>> exchanges;
    for (Index j = 0; j < std::ssize(order); ++j) {
        if (std::exchange(order[j], static_cast<magma_int_t>(j + 1)) == 0) continue;
        std::swap(order[j], order[exchanges.size()]);
        exchanges.push_back({j, std::ssize(exchanges)});
    }
    return exchanges;
}

}  // namespace

template <Scalar T>
void geqp3(Queue& queue, HostOrDeviceMatrix<T> given, magma_int_t* jpvt,
           HostOrDeviceMatrix<T> tau) {
    using Panel = PivotedQrPanel<T>;
    const Index n = given.cols;
    const Index steps = std::min(given.rows, n);
    const Index width = std::min(steps, settings().block_size.value_or(kPanelWidth));
    std::vector<magma_int_t> order(jpvt, jpvt + n);
    const auto exchanges = move_fixed_columns(order);
    if (given.empty()) return void(std::ranges::copy(order, jpvt));

    const KeptGridScratch scratch(queue);
    const DeviceWorkMatrix<T> f(queue, n, width + 1);
    const DeviceWorkMatrix<Real<T>> norms(queue, n, 2);
    const DeviceWorkMatrix<magma_int_t> integers(queue, n + 1, 1);
    const DeviceMatrix<magma_int_t> columns = integers.view().row_block({0, n});
    const DeviceMatrix<magma_int_t> factored = integers.view().row_block({n, n + 1});
    Staged<T> staged_tau(queue, tau);
    Staged<T> staged(queue, given);
    const DeviceMatrix<T> a = staged.fetch_all();
    swap_columns(queue, strided(a), std::ssize(exchanges), [&](Index i) { return exchanges[i]; });
    copy(queue, column<Memory::host>(order.data(), n), columns);
    apply(queue, Fill<Real<T>>{{}, strided(norms.view()), {}, Panel::kStale, Panel::kStale});

    const Index fixed = std::min(std::ssize(exchanges), steps);
    for (Range done{0, 0}; done.end < steps;) {
        const Index k = done.end;
        const Panel panel{a,
                          k,
                          head({k, k < fixed ? fixed : steps}, width).size(),
                          k >= fixed,
                          staged_tau.view().data,
                          columns.data,
                          &norms.view()(0, 0),
                          &norms.view()(0, 1),
                          f.view(),
                          &f.view()(0, width),
                          factored.data};
        queue.kernels<T>().panels.run(queue, {panel, std::max(a.rows, 32 * (n - k))});
        staged.deliver({0, a.rows}, done);
        done = {k, k + HostMirror<magma_int_t>(queue, factored).view()(0, 0)};
        // A22 -= V F^H. cuBLAS leaves more of a constant block behind.
        const Range below{done.end, a.rows};
        const Range right{done.end, n};
        gemm(queue, -1, a.block(below, done),
             {f.view().block(right, {0, done.size()}), Op::adjoint}, 1, a.block(below, right),
             Provider::own);
        if (done.end == steps) staged.deliver({0, a.rows}, {k, n});
    }
    staged_tau.deliver_all();
    copy(queue, columns, column<Memory::host>(jpvt, n));
    staged_tau.finish();
    staged.finish();
}

#define INSTANTIATE(T) \
    template void geqp3(Queue&, HostOrDeviceMatrix<T>, magma_int_t*, HostOrDeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
