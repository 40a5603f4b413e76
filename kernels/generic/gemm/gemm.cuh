// GEMM for any GPU: register-blocked FMA tiles, double-buffered through registers.
#pragma once

#include "kernels/common/gemm/fma_core.cuh"
#include "kernels/common/gemm/tiled_gemm.cuh"
#include "kernels/generic/gemm/tiles.hpp"

namespace gemmlib::generic {

template <Scalar T>
constexpr auto kTiles = for_type<T>(kTilesS, kTilesD, kTilesC, kTilesZ);

template <Scalar T>
void gemm(Queue& queue, const Gemm<T>& product, const GemmPlan& plan) {
    with_planned_tile<kTiles<T>>("generic_fma", plan, [&]<class Shape>(Shape) {
        run_tiled_gemm<FmaCore<T, Shape>, RegisterMover>(queue, product, plan);
    });
}

}  // namespace gemmlib::generic
