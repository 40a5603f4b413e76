// LAPACK's one-stage reductions and QL, and their unitary factors, all in LAPACK's formats. d, e
// and tau are on the host. Each function returns finished, and changes nothing if it fails.
#pragma once

#include "src/lapack/qr/qr.hpp"

namespace gemmlib {

// The real matrix that a reduction leaves.
template <Scalar T>
struct Diagonals {
    Real<T>* d;
    Real<T>* e;
};

// A = Q T Q^H. `also` gets the same triangle as A, unless it is empty.
template <Scalar T>
void hetrd(Device& device, Uplo stored, HostOrDeviceMatrix<T> a, Diagonals<T> result, T* tau,
           HostMatrix<T> also = {});

// A = Q B P^H
template <Scalar T>
void gebrd(Device& device, HostMatrix<T> a, Diagonals<T> result, T* tau_q, T* tau_p);

template <Scalar T>
void geqlf(Device& device, HostMatrix<T> a, T* tau);

// C = op(Q) C or C op(Q), where A has just the columns with reflectors.
template <Scalar T>
void unmql(Device& device, Side side, Op op, HostOrDeviceMatrix<const T> a, const T* tau,
           HostOrDeviceMatrix<T> c);

// Replaces the first `count` reflectors of an LQ, and the rows after them, by Q's first rows.
template <Scalar T>
void unglq(Device& device, HostMatrix<T> a, Index count, const T* tau);

// Replaces a square A by the Q of reflectors that start one entry past its diagonal, or by Q^H if
// they are in its rows. Q is the identity outside the active range, whose first place has tau[0].
template <Scalar T>
void form_shifted_q(Device& device, Packing packing, HostMatrix<T> a, Range active, const T* tau);

}  // namespace gemmlib
