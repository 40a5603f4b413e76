// A factorization whose block columns are dealt out in turn to a group.
#pragma once

#include "src/lapack/factorization.hpp"

namespace gemmlib {

template <Scalar T>
using MakeFactorization = std::function<std::unique_ptr<Factorization<T>>(const DeviceSlot&)>;

// Returns LAPACK's info. A matrix that is too small to share, or too large for the group's memory,
// goes to the lead alone. A device matrix is on the lead.
template <Scalar T>
Index factor_with(const DeviceGroup& group, const MakeFactorization<T>& make);

}  // namespace gemmlib
