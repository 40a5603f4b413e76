// Apart from the other precisions, because it is assembled at -O1. At higher levels ptxas reorders
// the FP64 FMAs, which then miss the operand reuse cache and take three cycles instead of two.
#include "kernels/generic/gemm/gemm.cuh"
#include "kernels/generic/parts.hpp"

namespace gemmlib::generic {

void install_dgemm(KernelSet& set) {
    set.of<double>().gemm = {gemm<double>, kTiles<double>};
}

}  // namespace gemmlib::generic
