#include "kernels/common/cholesky_leaf.cuh"
#include "kernels/common/gemm/fma_core.cuh"
#include "kernels/common/gemm/fp64_mma_core.cuh"
#include "kernels/sm80/parts.hpp"

namespace gemmlib::sm80 {

void install_cholesky(KernelSet& set) {
    using Alone = TileShape<64, 64, 16, 2, 4, 4, 1>;
    using Paired = TileShape<64, 64, 16, 2, 4, 4, 2>;
    using Small = TileShape<32, 32, 8, 2, 2, 4, 2>;
    set.of<float>().batched.cholesky_leaf =
        cholesky_leaf<FmaCore<float, Alone>, FmaCore<float, Paired>, AsyncMover>;
    set.of<double>().batched.cholesky_leaf =
        start_cholesky<Fp64MmaCore<double, Alone, MmaF64Quartered>, AsyncMover>;
    set.of<ComplexDouble>().batched.cholesky_leaf =
        start_cholesky<Fp64MmaCore<ComplexDouble, Small, MmaF64Quartered>, AsyncMover>;
}

}  // namespace gemmlib::sm80
