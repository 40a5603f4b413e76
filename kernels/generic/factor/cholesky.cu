#include "kernels/common/cholesky_leaf.cuh"
#include "kernels/common/gemm/fma_core.cuh"
#include "kernels/generic/parts.hpp"

namespace gemmlib::generic {

void install_cholesky(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        using Shape = TileShape<64, 64, 8, 2, 4, 2, 1>;
        set.of<T>().batched.cholesky_leaf = start_cholesky<FmaCore<T, Shape>, RegisterMover>;
    });
}

}  // namespace gemmlib::generic
