#include "kernels/common/gemm/batch_gemm.cuh"

#include "kernels/batch_tiles.hpp"
#include "kernels/sm90/parts.hpp"

namespace gemmlib::sm90 {

void install_batch_gemm(KernelSet& set) {
    set.of<double>().batched.gemm = batch_gemm<double, kBatchD, AsyncMover, MmaF64Whole>;
    set.of<ComplexDouble>().batched.gemm =
        batch_gemm<ComplexDouble, kBatchZ, AsyncMover, MmaF64Whole>;
}

}  // namespace gemmlib::sm90
