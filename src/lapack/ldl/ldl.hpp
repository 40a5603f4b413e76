// Symmetric and Hermitian indefinite systems. Pivots are on the host, in LAPACK's format. The
// factorizations return finished, with 0 or the 1-based place of the first pivot that is zero or
// NaN.
#pragma once

#include "src/runtime/staged.hpp"

namespace gemmlib {

// Bunch-Kaufman: A = L D L^H or U D U^H
template <Scalar T>
Index hetrf(Device& device, Uplo uplo, HostOrDeviceMatrix<T> a, magma_int_t* ipiv);

// B = inv(A) B, from those factors. It waits.
template <Scalar T>
void hetrs(Queue& queue, Uplo uplo, DeviceMatrix<const T> factors, const magma_int_t* ipiv,
           DeviceMatrix<T> b);

// Both. B is left alone if A is singular.
template <Scalar T>
Index hesv(Device& device, Uplo uplo, HostOrDeviceMatrix<T> a, magma_int_t* ipiv,
           HostOrDeviceMatrix<T> b);

// A = L D mirror(L) or mirror(U) D U, with a diagonal D
template <Scalar T>
Index hetrf_nopiv(Device& device, Uplo uplo, Op mirror, DeviceMatrix<T> a);

// It does not wait.
template <Scalar T>
void hetrs_nopiv(Queue& queue, Uplo uplo, Op mirror, DeviceMatrix<const T> factors,
                 DeviceMatrix<T> b);

// Counts D's positive, negative and zero eigenvalues. Here the pivots, if any, and the counts are
// on the device. It does not wait.
template <Scalar T>
void inertia(Queue& queue, Uplo uplo, DeviceMatrix<const T> factors, const magma_int_t* ipiv,
             int* counts);

// The lower triangle that an upper one is when it is read backwards.
template <class T>
Strided<T> reversed_if(bool is_reversed, Strided<T> a) {
    return is_reversed ? a.rows_reversed().cols_reversed() : a;
}

// hetrs, with its memory taken on construction.
template <Scalar T>
class LdlSolver {
public:
    LdlSolver(Queue& queue, Index order, Index columns);

    void solve(Uplo uplo, DeviceMatrix<const T> factors, const magma_int_t* ipiv,
               DeviceMatrix<T> b);

private:
    std::vector<Range> read_pivots(bool is_reversed, const magma_int_t* ipiv);

    Queue& queue_;
    DeviceWorkMatrix<T> panel_;
    DeviceWorkMatrix<T> x_;
    DeviceWorkMatrix<magma_int_t> pivots_;  // a column of swaps, and one of kinds
    std::vector<magma_int_t> host_pivots_;
};

}  // namespace gemmlib
