// The factorizations that return finished, with LAPACK's info, and with pivots or tau on the host.
#pragma once

#include <functional>

#include "src/lapack/factor/device_copies.hpp"
#include "src/runtime/device_group.hpp"
#include "src/runtime/staged.hpp"

namespace gemmlib {

// It starts after the queue's work so far, and waits for no other queue. No other thread may use
// this one.
template <Scalar T>
Index factor(Queue& queue, const Factorization<T>& what, PanelSite site, HostOrDeviceMatrix<T> a,
             HostResults<T> results);

// A matrix that is too small to share, or too large for the group's memory, goes to the lead alone.
template <Scalar T>
Index factor(const DeviceGroup& group, const Factorization<T>& what, PanelSite site,
             HostOrDeviceMatrix<T> a, HostResults<T> results);

// This one only starts it, and leaves its results on the device.
template <Scalar T>
void start_factoring(Queue& queue, const Factorization<T>& what, DeviceMatrix<T> a,
                     FactorResults<T> results);

// Overwrites B, given the factors and any pivots in the queue's memory.
template <Scalar T>
using Solve = std::function<void(Queue&, DeviceMatrix<const T> factors, const magma_int_t* ipiv,
                                 DeviceMatrix<T> b)>;

// B is left alone unless info is 0.
template <Scalar T>
Index factor_and_solve(Device& device, const Factorization<T>& what, PanelSite site,
                       HostOrDeviceMatrix<T> a, HostResults<T> results, HostOrDeviceMatrix<T> b,
                       const Solve<T>& solve);

}  // namespace gemmlib
