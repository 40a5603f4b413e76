// The sm90 set: the wider FP64 tensor instructions, fed by the copy engine.
#include "kernels/sets.hpp"
#include "kernels/sm90/all_gather.cuh"
#include "kernels/sm90/fp64_gemm.cuh"
#include "kernels/sm90/parts.hpp"
#include "kernels/sm90/tiles.hpp"

namespace gemmlib::sm90 {
namespace {

// A slice of a card may have too few multiprocessors side by side for a whole cluster.
void probe(DeviceInfo& device) {
    require_code_of<90>(device);
    reserve_shared_memory(probe_kernel<90>, device);
    cudaLaunchConfig_t config{};
    config.gridDim = dim3(kClusterBlocks);
    config.blockDim = dim3(32 * kLeafWarps);
    config.dynamicSmemBytes = device.shared_bytes;
    check(cudaOccupancyMaxPotentialClusterSize(&device.cluster_blocks, probe_kernel<90>, &config),
          "query the size of a cluster");
}

}  // namespace

void install(KernelSet& set) {
    set.probe = probe;
    install_tensor(set);
    install_widened_gemm(set);
    install_mirrored_gemm(set);
    install_batch_gemm(set);
    install_cholesky(set);
    install_register_lu(set);
    install_register_qr(set);
    install_chase_product(set);
    install_in_place_products(set);
    set.of<double>().gemm = {fp64_gemm<double, kTilesD>, kTilesD};
    set.of<ComplexDouble>().gemm = {fp64_gemm<ComplexDouble, kTilesZ>, kTilesZ};
}

}  // namespace gemmlib::sm90
