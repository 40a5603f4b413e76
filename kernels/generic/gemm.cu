// GEMM for any GPU: register-blocked FMA tiles, double-buffered through registers.
#include "kernels/common/gemm/fma_core.cuh"
#include "kernels/common/gemm/tiled_gemm.cuh"
#include "kernels/generic/parts.hpp"
#include "kernels/generic/tiles.hpp"

namespace gemmlib::generic {
namespace {

template <Scalar T>
constexpr auto kTiles = for_type<T>(kTilesS, kTilesD, kTilesC, kTilesZ);

template <Scalar T>
void gemm(Queue& queue, const Gemm<T>& product, const GemmPlan& plan) {
    with_planned_tile<kTiles<T>>("generic_fma", plan, [&]<class Shape>(Shape) {
        run_tiled_gemm<FmaCore<T, Shape>, RegisterMover>(queue, product, plan);
    });
}

}  // namespace

void install_gemm(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().gemm = gemm<T>; });
}

}  // namespace gemmlib::generic
