// BLAS on host matrices, with the reference BLAS's answers on hard numbers.
#pragma once

#include <string>

#include "src/core/matrix.hpp"

namespace gemmlib::host {

template <class T>
using HostOperand = Operand<T, Memory::host>;
template <class T>
using HostTriangle = Triangle<T, Memory::host>;

// The CPU BLAS's name, version and thread count.
std::string blas_description();
int blas_threads();

// C = alpha A B + beta C.
template <Scalar T>
void gemm(Same<T> alpha, Same<HostOperand<T>> a, Same<HostOperand<T>> b, Same<T> beta,
          HostMatrix<T> c);

// The same for one column, if A is not empty. OpenBLAS may read the entry after x.
template <Scalar T>
void gemv(Same<T> alpha, Same<HostOperand<T>> a, Same<HostMatrix<const T>> x, Same<T> beta,
          HostMatrix<T> y);

// C -= A A^H, in its lower triangle.
template <Scalar T>
void subtract_square(Same<HostMatrix<const T>> a, HostMatrix<T> c);

// B = inv(A) B or B inv(A).
template <Scalar T>
void trsm(Side side, Same<HostTriangle<T>> a, HostMatrix<T> b);

// B = A B or B A.
template <Scalar T>
void trmm(Side side, Same<HostTriangle<T>> a, HostMatrix<T> b);

template <Scalar T>
void swap_rows(RowSwaps swaps, HostMatrix<T> a);

}  // namespace gemmlib::host
