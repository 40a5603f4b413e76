#include "kernels/common/gemm/batch_gemm.cuh"

#include "kernels/sm80/parts.hpp"
#include "kernels/sm80/tiles.hpp"

namespace gemmlib::sm80 {

void install_batch_gemm(KernelSet& set) {
    set.of<float>().batched.gemm = batch_gemm<float, kBatchS, AsyncMover>;
    set.of<double>().batched.gemm = batch_gemm<double, kBatchD, AsyncMover, MmaF64Quartered>;
    set.of<ComplexFloat>().batched.gemm = batch_gemm<ComplexFloat, kBatchC, AsyncMover>;
    set.of<ComplexDouble>().batched.gemm =
        batch_gemm<ComplexDouble, kBatchZ, AsyncMover, MmaF64Quartered>;
}

}  // namespace gemmlib::sm80
