#include "kernels/common/cholesky_leaf.cuh"
#include "kernels/common/gemm/fp64_mma_core.cuh"
#include "kernels/sm90/parts.hpp"

namespace gemmlib::sm90 {
namespace {

template <Scalar T, class ChainShape, class WorkShape>
void install_with(KernelSet& set) {
    set.of<T>().batched.cholesky_leaf =
        cholesky_leaf<Fp64MmaCore<T, ChainShape, MmaF64Whole>,
                      Fp64MmaCore<T, WorkShape, MmaF64Whole>, AsyncMover>;
}

}  // namespace

void install_cholesky(KernelSet& set) {
    using Alone = TileShape<64, 64, 16, 2, 4, 4, 1>;
    install_with<double, Alone, TileShape<64, 64, 16, 2, 4, 4, 2>>(set);
    install_with<ComplexFloat, Alone, Alone>(set);
    install_with<ComplexDouble, TileShape<32, 32, 8, 2, 2, 4, 2>, TileShape<64, 64, 8, 2, 2, 4, 2>>(
        set);
}

}  // namespace gemmlib::sm90
