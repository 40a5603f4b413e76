#include "kernels/generic/gemm/gemm.cuh"
#include "kernels/generic/parts.hpp"

namespace gemmlib::generic {

void install_gemm(KernelSet& set) {
    set.of<float>().gemm = {gemm<float>, kTiles<float>};
    set.of<ComplexFloat>().gemm = {gemm<ComplexFloat>, kTiles<ComplexFloat>};
    set.of<ComplexDouble>().gemm = {gemm<ComplexDouble>, kTiles<ComplexDouble>};
}

}  // namespace gemmlib::generic
