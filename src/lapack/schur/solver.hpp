// The eigenvalues, eigenvectors and Schur forms of general matrices on the device.
#pragma once

#include "src/ops/schur/schur_jobs.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

// For evenly spaced members. It waits only if they are large.
template <Scalar T>
void solve_schur_batch(Queue& queue, const SchurProblem<T>& problem, Index count);

// Gives the whole card to each member in turn, and waits for the host on the way.
template <Scalar T>
void solve_large_schur(Queue& queue, const SchurProblem<T>& problem, Index count);

}  // namespace gemmlib
