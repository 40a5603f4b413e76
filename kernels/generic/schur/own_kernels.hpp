// The kinds of SchurJob that are not, or not always, for teams of one block.
#pragma once

#include "src/ops/kernel_set.hpp"
#include "src/ops/schur/schur_jobs.hpp"

namespace gemmlib {

template <Scalar T>
void start_work(Queue& queue, const SchurJob<T>& job, const HessenbergPanel<T>& work);
template <Scalar T>
void start_work(Queue& queue, const SchurJob<T>& job, const BalanceMember<T>& work);
template <Scalar T>
void start_work(Queue& queue, const SchurJob<T>& job, const CheckVectors<T>& work);
template <Scalar T>
void start_work(Queue& queue, const SchurJob<T>& job, const SolveMembers<T>& work);

}  // namespace gemmlib
