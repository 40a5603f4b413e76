// Aggressive early deflation (Braman, Byers and Mathias, 2002), on the CPU.
#pragma once

#include <vector>

#include "src/ops/schur/bulge.hpp"

namespace gemmlib {

template <Scalar T>
struct Deflation {
    Index found;  // rows at the window's end, now in Schur form
    std::vector<ShiftPair<Real<T>>>
        shifts;  // the other eigenvalues, the most nearly converged first
};

// H is the last rows and columns of a Hessenberg matrix's active part. If `is_coupled`, its first
// row and column only border the window. It becomes V^H H V, which is Hessenberg again if anything
// was found.
template <Scalar T>
Deflation<T> deflate_early(HostMatrix<T> h, bool is_coupled, HostMatrix<T> v);

}  // namespace gemmlib
