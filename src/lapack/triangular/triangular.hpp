// Inverses and products of triangles, in place. The drivers return finished, with 0 or the 1-based
// place of the first zero on the diagonal, in which case they have changed nothing.
#pragma once

#include "src/runtime/staged.hpp"

namespace gemmlib {

// A = inv(A)
template <Scalar T>
Index trtri(Device& device, Uplo uplo, Diag diag, HostOrDeviceMatrix<T> a);

// A = U U^H or L^H L
template <Scalar T>
void lauum(Device& device, Uplo uplo, HostOrDeviceMatrix<T> a);

// A = inv(A), from potrf's factor.
template <Scalar T>
Index potri(Device& device, Uplo uplo, HostOrDeviceMatrix<T> a);

template <Scalar T>
Index first_zero_on_diagonal(Queue& queue, HostOrDeviceMatrix<T> a);

enum class Delivery { none, as_finished };

// trtri's work, in blocks as wide as `work`, which is at least as high. It fetches the triangle.
template <Scalar T>
void invert_triangle(Queue& queue, Staged<T>& a, Uplo uplo, Diag diag, DeviceMatrix<T> work,
                     Delivery delivery);

}  // namespace gemmlib
