// Wilson, clover and twisted mass. A thread has one flavour of one site.
#include "kernels/lattice/field_access.cuh"
#include "kernels/lattice/stencils.hpp"
#include "src/core/log.hpp"

namespace gemmlib::lattice {
namespace {

// Fewer threads have the registers to load further ahead. These were the fastest.
template <Storage kStorage>
constexpr int kThreadsThatFit = kStorage == Storage::fp64   ? 256
                                : kStorage == Storage::fp32 ? 384
                                                            : 512;

template <Storage kStorage, int kNumbers>
__global__ void __launch_bounds__(kThreadsThatFit<kStorage>, 1)
    wilson_kernel(const __grid_constant__ Stencil p) {
    const int mine = block_index() * static_cast<int>(blockDim.x) + thread_index();
    const WilsonSite<Reader<kStorage, kNumbers>> site(p, std::min(mine, p.threads() - 1));
    if constexpr (kStorage == Storage::fixed16)
        Reader<kStorage, kNumbers>::prefetch_links(p, site.index());
    write_spinor<kStorage>(p.target, mine, mine < p.threads(), site.result([](int /*i*/, auto own) {
        return shuffle(own, lane_index() ^ kGroup);
    }));
}

template <Storage kStorage, int kNumbers>
void start(Queue& queue, Grid grid, const Stencil& p) {
    launch<wilson_kernel<kStorage, kNumbers>>(queue, grid, p);
}

// clang-format off
template <Storage kStorage>
constexpr std::array kVariants{
    Variant{18, 0, start<kStorage, 18>},
    Variant{12, 0, start<kStorage, 12>},
    Variant{ 8, 0, start<kStorage,  8>},
};
// clang-format on

}  // namespace

void start_wilson(Queue& queue, const Stencil& p) {
    log_kernel("generic_wilson_", p.links.numbers);
    with_storage(p.links.storage, [&](auto storage) {
        start_variant(kVariants<decltype(storage)::value>, queue, p);
    });
}

}  // namespace gemmlib::lattice
