// These kinds of BandJob have a kernel that keeps them in registers, unless the band is too wide.
#pragma once

#include "src/ops/band/band_jobs.hpp"
#include "src/ops/kernel_set.hpp"

namespace gemmlib {

template <Scalar T>
void start_work(Queue& queue, const BandJob<T>& job, const FactorBand<T>& work);
template <Scalar T>
void start_work(Queue& queue, const BandJob<T>& job, const UpdateBand<T>& work);
template <Scalar T>
void start_work(Queue& queue, const BandJob<T>& job, const SolveBand<T>& work);

}  // namespace gemmlib
