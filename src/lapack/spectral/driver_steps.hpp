// What the drivers, which have one matrix and wait for it, add to the solver.
#pragma once

#include "src/lapack/spectral/solver.hpp"
#include "src/lapack/spectral/steps.hpp"

namespace gemmlib {

template <Scalar T>
bool stays_with_lapack(const Device& device, HostOrDeviceMatrix<T> a) {
    return (a.memory == Memory::host || device.backend.device_memory_is_host_memory()) &&
           is_below_spectral_crossover(device.target, kPrecision<T>, std::max(a.rows, a.cols));
}

// Calls deliver(values, info), and waits. Throws Unsolvable if info is not 0.
template <std::floating_point R, class Deliver>
std::vector<R> values_on_host(Queue& queue, Index count, Deliver deliver) {
    const PinnedWorkMatrix<R> values(queue.device, count, 1);
    const PinnedWorkMatrix<magma_int_t> info(queue.device, 1, 1);
    deliver(batch_of_one(values.from_device()), info.from_device().data);
    queue.synchronize();
    require_solved(info.view()(0, 0));
    return {values.view().data, values.view().data + count};
}

template <Scalar T>
std::vector<Real<T>> values_on_host(Queue& queue, const SpectralSolver<T>& solver, Index count) {
    return values_on_host<Real<T>>(queue, count,
                                   std::bind_front(&SpectralSolver<T>::deliver_values, &solver));
}

// Copies at least the part.
template <Scalar T>
batched::OwnedBatch<T> member_from(Queue& queue, Same<HostOrDeviceMatrix<T>> a,
                                   DiagonalBand part = {}) {
    auto copy = batched::owned_batch<T>(queue, a.rows, a.cols, 1);
    load(queue, a, copy->side_by_side(), part);
    return copy;
}

template <Scalar T>
batched::OwnedBatch<T> adjoint_member(Queue& queue, const batched::WorkBatch<T>& member) {
    const DeviceMatrix<T> a = member.side_by_side();
    auto adjoint = batched::owned_batch<T>(queue, a.cols, a.rows, 1);
    apply(queue, Combine<T>{strided(adjoint->side_by_side()), {strided(a).transposed(), 1, true}});
    return adjoint;
}

}  // namespace gemmlib
