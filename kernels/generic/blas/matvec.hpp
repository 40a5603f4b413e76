// The kernels that matvec and trsv choose among.
#pragma once

#include "src/ops/entries/matvec.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib::generic {

// False, with nothing done, if it needs workspace and gets none.
template <Scalar T>
bool try_strip_matvec(Queue& queue, const MatVec<T>& p);

// These need no workspace.
template <Scalar T>
void direct_matvec(Queue& queue, const MatVec<T>& p);
template <Scalar T>
void direct_trsv(Queue& queue, Triangle<T> a, Strided<T> x);

}  // namespace gemmlib::generic
