// The stages of one large matrix's Schur form.
#pragma once

#include "src/runtime/queue.hpp"

namespace gemmlib {

// Callers size gehrd's T by it.
inline constexpr Index kHessenbergBlock = 32;

// A = Q H Q^H, in LAPACK's format, for an A that is triangular outside the active rows and columns.
// tau has an entry for each of those but the last. T gets the triangles of the blocks I - V T V^H,
// side by side. It does not wait.
template <Scalar T>
void reduce_to_hessenberg(Queue& queue, DeviceMatrix<T> a, Range active, T* tau, DeviceMatrix<T> t);

// H = Q^H H Q in Schur form, and Z = Z Q. Z may have no rows, which changes nothing in H. Returns
// 0, or the number of leading rows that did not converge.
template <Scalar T>
Index iterate_to_schur_form(Queue& queue, DeviceMatrix<T> h, Range active, DeviceMatrix<T> z);

}  // namespace gemmlib
