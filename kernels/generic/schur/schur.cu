#include "kernels/common/team/francis.hpp"
#include "kernels/common/team/reorder.hpp"
#include "kernels/common/team_kernels.cuh"
#include "kernels/generic/parts.hpp"
#include "kernels/generic/schur/own_kernels.hpp"
#include "src/ops/schur/schur_ops.hpp"

namespace gemmlib::generic {

void install_schur(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { install_team_kernels(set.of<T>().schur); });
}

}  // namespace gemmlib::generic
