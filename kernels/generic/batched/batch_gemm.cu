#include "kernels/common/gemm/batch_gemm.cuh"

#include "kernels/generic/gemm/tiles.hpp"
#include "kernels/generic/parts.hpp"

namespace gemmlib::generic {

void install_batch_gemm(KernelSet& set) {
    set.of<float>().batched.gemm = {batch_gemm<float, kBatchS, RegisterMover>, kBatchS};
    set.of<double>().batched.gemm = {batch_gemm<double, kBatchD, RegisterMover>, kBatchD};
    set.of<ComplexFloat>().batched.gemm = {batch_gemm<ComplexFloat, kBatchC, RegisterMover>,
                                           kBatchC};
    set.of<ComplexDouble>().batched.gemm = {batch_gemm<ComplexDouble, kBatchZ, RegisterMover>,
                                            kBatchZ};
}

}  // namespace gemmlib::generic
