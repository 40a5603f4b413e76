// The eigenvalue problem of a host matrix that is not Hermitian. The drivers work on a copy, and
// return finished.
#pragma once

#include "src/host/spectral.hpp"
#include "src/lapack/schur/stages.hpp"

namespace gemmlib {

// Whether A is finite, and its largest entry far from both ends of the range. Only then is it given
// to LAPACK.
template <Scalar T>
bool needs_no_scaling(HostMatrix<T> a);

// As reduce_to_hessenberg, but tau has an entry for each column but the last. T may be empty.
template <Scalar T>
void gehrd(Device& device, HostMatrix<T> a, Range active, T* tau, HostMatrix<T> t);

// An empty matrix of vectors is not computed. Returns LAPACK's info; or 1, with NaN values, if A
// has NaN or Inf.
template <Scalar T>
Index geev(Device& device, HostMatrix<T> a, host::Eigenvalues<T> values, HostMatrix<T> left,
           HostMatrix<T> right);

// What hseqr knows. The entries below the diagonal count as zero, but for these rows' subdiagonal.
struct HessenbergPart {
    Range active;
    bool multiplies_z;  // by the Schur vectors, which otherwise replace it
};

// A = Z T Z^H, and A becomes T. Z may be empty. Returns info as geev does, and unless that is 0
// writes only the values.
template <Scalar T>
Index gees(Device& device, HostMatrix<T> a, host::Eigenvalues<T> values, HostMatrix<T> z,
           std::optional<HessenbergPart> hessenberg = {});

}  // namespace gemmlib
