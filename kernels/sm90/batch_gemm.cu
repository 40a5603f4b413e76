#include "kernels/common/gemm/batch_gemm.cuh"

#include "kernels/sm90/parts.hpp"
#include "kernels/sm90/tiles.hpp"
#include "kernels/sm90/warp_gemm.cuh"

namespace gemmlib::sm90 {
namespace {

template <Scalar T, const auto& kTiles, std::size_t kIndex = 0>
void gemm(Queue& queue, const BatchGemm<T>& p, int tile) {
    if constexpr (kIndex < kTiles.size()) {
        constexpr GemmTile kTile = kTiles[kIndex];
        if (tile != kIndex) return gemm<T, kTiles, kIndex + 1>(queue, p, tile);
        if constexpr (kTile.stages == 0) {
            warp_gemm<T, kTile.m, kTile.n, kTile.resident>(queue, p);
        } else {
            run_batch_tile<T, kTiles, kIndex, AsyncMover, MmaF64Whole>(queue, p);
        }
    } else {
        throw Error(MAGMA_ERR_UNEXPECTED, "the batched gemm has no tile ", tile);
    }
}

}  // namespace

void install_batch_gemm(KernelSet& set) {
    set.of<float>().batched.gemm = {gemm<float, kBatchS>, kBatchS};
    set.of<double>().batched.gemm = {gemm<double, kBatchD>, kBatchD};
    set.of<ComplexFloat>().batched.gemm = {gemm<ComplexFloat, kBatchC>, kBatchC};
    set.of<ComplexDouble>().batched.gemm = {gemm<ComplexDouble, kBatchZ>, kBatchZ};
}

}  // namespace gemmlib::sm90
