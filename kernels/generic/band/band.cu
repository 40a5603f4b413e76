#include "kernels/common/team/band.hpp"
#include "kernels/common/team_kernels.cuh"
#include "kernels/generic/band/own_kernels.hpp"
#include "kernels/generic/parts.hpp"
#include "src/ops/band/tridiagonal.hpp"

namespace gemmlib::generic {

void install_band(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { install_team_kernels(set.of<T>().band); });
}

}  // namespace gemmlib::generic
