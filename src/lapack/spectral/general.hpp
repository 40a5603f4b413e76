// The eigenvalue problem of a matrix that is not Hermitian. The drivers work on a copy, and return
// finished.
#pragma once

#include "src/host/spectral.hpp"
#include "src/runtime/staged.hpp"

namespace gemmlib {

// Callers size gehrd's T by it.
inline constexpr Index kHessenbergBlock = 32;

// A = Q H Q^H, in LAPACK's format, for an A that is triangular outside the active rows and columns.
// tau has an entry for each of those but the last. T starts as zero, and gets the triangles of the
// blocks I - V T V^H, side by side.
template <Scalar T>
void reduce_to_hessenberg(Queue& queue, DeviceMatrix<T> a, Range active, T* tau, HostMatrix<T> t);

// Here tau has an entry for each column but the last.
template <Scalar T>
void gehrd(Device& device, HostMatrix<T> a, Range active, T* tau, HostMatrix<T> t);

// An empty matrix of vectors is not computed. Returns LAPACK's info; or 1, with NaN values, if A
// has NaN or Inf.
template <Scalar T>
Index geev(Device& device, HostMatrix<T> a, host::Eigenvalues<T> values, HostMatrix<T> left,
           HostMatrix<T> right);

}  // namespace gemmlib
