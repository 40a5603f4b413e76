// A factorization whose block columns are dealt out in turn to a group of devices.
#pragma once

#include "src/lapack/factor/device_copies.hpp"
#include "src/runtime/device_group.hpp"
#include "src/runtime/staged.hpp"

namespace gemmlib {

// Returns LAPACK's info when all is finished, or nothing, with A as it was, if the group lacks the
// memory. A device matrix is on the lead.
template <Scalar T>
std::optional<Index> factor_cyclically(const DeviceGroup& group, const Factorization<T>& what,
                                       const FactorPlan& plan, HostOrDeviceMatrix<T> a,
                                       HostResults<T> results);

}  // namespace gemmlib
