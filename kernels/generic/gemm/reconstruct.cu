// The last step of Ozaki's scheme: each entry of C from its remainders.
#include "kernels/common/gemm/epilogue.cuh"
#include "kernels/generic/parts.hpp"
#include "src/ops/gemm/emulation.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kEntries = 4;  // of a thread: one word of each plane
constexpr int kColumns = 8;  // of a block, which is one guard tile high
constexpr int kThreads = kGuardTile / kEntries * kColumns;

template <class T>
__global__ void __launch_bounds__(kThreads)
    reconstruct_kernel(const EncodedGemm<T> p, const __grid_constant__ ozaki::Joiners<T> joiners) {
    const auto tiles_down = static_cast<unsigned>(p.remainders.bytes / kGuardTile);
    const Index byte =
        Index{blockIdx.x % tiles_down} * kGuardTile + thread_index() * kEntries % kGuardTile;
    const Index col =
        Index{blockIdx.x / tiles_down} * kColumns + thread_index() * kEntries / kGuardTile;
    await_earlier_kernel();
    let_next_kernel_start();
    // These bytes stand for rows among the same 64.
    const Range rows = p.part.rows_of({col, col + 1}, p.c.rows);
    if (col >= p.c.cols || (byte | 63) < rows.begin || byte / 64 * 64 >= rows.end ||
        !p.verdicts.accept(byte, col))
        return;

    const TileUpdate<T> update{p.c, p.alpha, p.beta};
    std::array<std::uint32_t, ozaki::kPlanes<T>> words;
#pragma unroll
    for (int plane = 0; plane < ozaki::kPlanes<T>; ++plane) {
        words[plane] = *reinterpret_cast<const std::uint32_t*>(p.remainders.at(col, byte, plane));
    }
    const auto is_wanted = [&](Index row) { return row < p.c.rows && p.part.contains(row, col); };
    std::array<T, kEntries> entries;
#pragma unroll
    for (int e = 0; e < kEntries; ++e) {
        const Index row = remainder_row(byte) + remainder_row(e);
        const T old = update.reads_tile() && is_wanted(row) ? load(&p.c(row, col)) : T(0);
        std::array<std::uint32_t, ozaki::kPlanes<T>> remainders;
#pragma unroll
        for (int plane = 0; plane < ozaki::kPlanes<T>; ++plane)
            remainders[plane] = words[plane] >> 8 * e & 255;
        entries[e] = update(ozaki::unscaled(ozaki::joined<T>(joiners, remainders), p.scales_a[row],
                                            p.scales_b[col]),
                            old);
    }
#pragma unroll
    for (int e = 0; e < kEntries; ++e) {
        const Index row = remainder_row(byte) + remainder_row(e);
        if (is_wanted(row)) store(&p.c(row, col), entries[e]);
    }
}

template <Scalar T>
void reconstruct(Queue& queue, const EncodedGemm<T>& p) {
    launch<reconstruct_kernel<T>>(
        queue,
        starting_early({ceil_div(p.c.rows, kGuardTile) * ceil_div(p.c.cols, kColumns), kThreads}),
        p, ozaki::tables<T>().joiners);
}

}  // namespace

void install_reconstruct(KernelSet& set) {
    set.of<double>().emulation.reconstruct = reconstruct<double>;
    set.of<ComplexDouble>().emulation.reconstruct = reconstruct<ComplexDouble>;
}

}  // namespace gemmlib::generic
