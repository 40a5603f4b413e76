// Staggered, plain and improved. A thread has one site.
#include "kernels/lattice/field_access.cuh"
#include "kernels/lattice/stencils.hpp"
#include "src/core/log.hpp"
#include "src/ops/lattice/staggered.hpp"

namespace gemmlib::lattice {
namespace {

template <Storage kStorage, int kNumbers, int kLongNumbers>
__global__ void __launch_bounds__(kMostThreads, kStorage == Storage::fp64 ? 2 : 3)
    staggered_kernel(const __grid_constant__ Stencil p) {
    using LongReader = std::conditional_t<kLongNumbers == 0, void, Reader<kStorage, kLongNumbers>>;
    const int mine = block_index() * static_cast<int>(blockDim.x) + thread_index();
    write_spinor<kStorage>(
        p.target, mine, mine < p.threads(),
        staggered_site<Reader<kStorage, kNumbers>, LongReader>(p, std::min(mine, p.threads() - 1)));
}

template <Storage kStorage, int kNumbers, int kLongNumbers>
void start(Queue& queue, Grid grid, const Stencil& p) {
    launch<staggered_kernel<kStorage, kNumbers, kLongNumbers>>(queue, grid, p);
}

// clang-format off
template <Storage kStorage>
constexpr std::array kVariants{
    Variant{18,  0, start<kStorage, 18,  0>},
    Variant{12,  0, start<kStorage, 12,  0>},
    Variant{ 8,  0, start<kStorage,  8,  0>},
    Variant{18, 18, start<kStorage, 18, 18>},
    Variant{18, 13, start<kStorage, 18, 13>},
    Variant{18, 12, start<kStorage, 18, 12>},
    Variant{18,  9, start<kStorage, 18,  9>},
    Variant{18,  8, start<kStorage, 18,  8>},
};
// clang-format on

}  // namespace

void start_staggered(Queue& queue, const Stencil& p) {
    log_kernel("generic_staggered_", p.links.numbers, "_", p.long_links.numbers);
    with_storage(p.links.storage, [&](auto storage) {
        start_variant(kVariants<decltype(storage)::value>, queue, p);
    });
}

}  // namespace gemmlib::lattice
