#include "kernels/common/team/schur.hpp"
#include "kernels/common/team_kernels.cuh"
#include "kernels/generic/parts.hpp"

namespace gemmlib::generic {

void install_schur(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { install_team_kernels(set.of<T>().schur); });
}

}  // namespace gemmlib::generic
