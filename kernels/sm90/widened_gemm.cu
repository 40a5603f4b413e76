// sgemm and cgemm on the FP64 tensor cores. Those have the FP32 units' peak rate, but come much
// nearer to it, since one instruction does the work of 32.
#include "kernels/sm90/fp64_gemm.cuh"
#include "kernels/sm90/parts.hpp"
#include "kernels/sm90/tiles.hpp"

namespace gemmlib::sm90 {

void install_widened_gemm(KernelSet& set) {
    set.of<float>().widened_gemm = {fp64_gemm<float, kWidenedS>, kWidenedS};
    set.of<ComplexFloat>().widened_gemm = {fp64_gemm<ComplexFloat, kWidenedC>, kWidenedC};
}

}  // namespace gemmlib::sm90
