#include "kernels/common/team/rank.hpp"
#include "kernels/common/team_kernels.cuh"
#include "kernels/generic/parts.hpp"
#include "kernels/generic/rank/pivoted_panel.hpp"
#include "src/ops/rank/rank_ops.hpp"

namespace gemmlib::generic {

void install_rank(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { install_team_kernels(set.of<T>().rank); });
}

}  // namespace gemmlib::generic
