// A factorization whose block columns are dealt out in turn to a crew.
#pragma once

#include "src/lapack/factorization.hpp"

namespace gemmlib {

template <Scalar T>
using MakeFactorization = std::function<std::unique_ptr<Factorization<T>>(const Seat&)>;

// Returns LAPACK's info. A matrix that is too small to share, or too large for the crew's memory,
// goes to the lead alone. A device matrix is on the lead.
template <Scalar T>
Index factor_with(const Crew& crew, const MakeFactorization<T>& make);

}  // namespace gemmlib
