#include "kernels/common/gemm/batch_gemm.cuh"

#include "kernels/sm80/parts.hpp"
#include "kernels/sm80/tiles.hpp"

namespace gemmlib::sm80 {

void install_batch_gemm(KernelSet& set) {
    set.of<float>().batched.gemm = {batch_gemm<float, kBatchS, AsyncMover>, kBatchS};
    set.of<double>().batched.gemm = {batch_gemm<double, kBatchD, AsyncMover, MmaF64Quartered>,
                                     kBatchD};
    set.of<ComplexFloat>().batched.gemm = {batch_gemm<ComplexFloat, kBatchC, AsyncMover>, kBatchC};
    set.of<ComplexDouble>().batched.gemm = {
        batch_gemm<ComplexDouble, kBatchZ, AsyncMover, MmaF64Quartered>, kBatchZ};
}

}  // namespace gemmlib::sm80
