// MAGMA's forms of QR, which keep triangular factors T beside the reflectors.
#pragma once

#include "src/runtime/queue.hpp"

namespace gemmlib {

// The width of dT's blocks, for every precision, card and tuning.
inline constexpr Index kMagmaQrBlock = 64;

// dT has three parts, each with a square for each diagonal block. The first holds T, the second one
// of these, and the third R's block, for geqrs.
enum class SecondPart { inverse_of_r, r };

// geqrf; then it fills dT, and writes V's ones and zeros over all of R's diagonal blocks but the
// last.
template <Scalar T>
void geqrf_with_t(Device& device, DeviceMatrix<T> a, T* tau, T* dt, SecondPart second);

// The top of B = inv(R) Q^H B, from that.
template <Scalar T>
void geqrs(Device& device, DeviceMatrix<const T> a, const T* tau, const T* dt, DeviceMatrix<T> b);

// C = op(H) C or C op(H), for H = I - V T V^H. It reads all of V, and does not wait. `work` has as
// many columns as V, and a row for each column of C on the left, or each row on the right.
template <Scalar T>
void larfb(Queue& queue, Side side, Op op, Operand<T> v, Triangle<T> t, DeviceMatrix<T> c,
           DeviceMatrix<T> work);

}  // namespace gemmlib
