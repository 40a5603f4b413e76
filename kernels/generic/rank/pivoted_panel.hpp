#pragma once

#include "src/ops/kernel_set.hpp"
#include "src/ops/rank/rank_jobs.hpp"

namespace gemmlib {

template <Scalar T>
void start_work(Queue& queue, const RankJob<T>& job, const PivotedQrPanel<T>& panel);

}  // namespace gemmlib
