// The sm80 set: cp.async pipelines, and FP64 on the tensor cores.
#include "kernels/common/gemm/fma_core.cuh"
#include "kernels/common/gemm/fp64_mma_core.cuh"
#include "kernels/common/gemm/tiled_gemm.cuh"
#include "kernels/sets.hpp"
#include "kernels/sm80/parts.hpp"
#include "kernels/sm80/tiles.hpp"

namespace gemmlib::sm80 {
namespace {

template <Scalar T>
constexpr auto kTiles = for_type<T>(kTilesS, kTilesD, kTilesC, kTilesZ);

template <Scalar T>
void gemm(Queue& queue, const Gemm<T>& product, const GemmPlan& plan) {
    constexpr bool kOnMma = kTiles<T>[0].unit == Unit::mma;
    with_planned_tile<kTiles<T>>(kOnMma ? "sm80_mma" : "sm80_fma", plan, [&]<class Shape>(Shape) {
        using Core =
            std::conditional_t<kOnMma, Fp64MmaCore<T, Shape, MmaF64Quartered>, FmaCore<T, Shape>>;
        run_tiled_gemm<Core, AsyncMover>(queue, product, plan);
    });
}

}  // namespace

void install(KernelSet& set) {
    set.probe = require_code_of<80>;
    install_tensor(set);
    install_batch_gemm(set);
    install_cholesky(set);
    for_each_scalar([&]<class T>(T) { set.of<T>().gemm = {gemm<T>, kTiles<T>}; });
}

}  // namespace gemmlib::sm80
