// The tensor-core engine of sm75 and sm80: a block for each tile of each plane.
#pragma once

#include "kernels/common/tensor/install.cuh"
#include "kernels/common/tensor/mma_core.cuh"
#include "src/core/log.hpp"

namespace gemmlib {

template <class Core, template <class, class, int> class Mover, class Output>
__global__ void __launch_bounds__(Core::Shape::kThreads, 1)
    mma_kernel(const Lines a, const Lines b, const TileOrder tiles,
               const __grid_constant__ Output output) {
    using Shape = typename Core::Shape;
    const int plane = block_index() / tiles.count();
    const TilePosition position = tiles[block_index() % tiles.count()];
    const Index row = Index{position.row} * Shape::kM;
    const Index col = Index{position.col} * Shape::kN;
    if (output.skips(row, col, plane)) return;

    const auto pieces = [=](const Lines& lines) {
        return GemmOperand<Piece>{reinterpret_cast<const Piece*>(lines.at(0, 0, plane)),
                                  lines.pitch / 16, lines.rows, true, false};
    };
    Core core;
    multiply_operands<Mover>(core, pieces(a), row, pieces(b), col, {0, ceil_div(a.bytes, 16)},
                             [](int) {});
    output(core, row, col, plane);
}

// An Architecture has a kName, kStages, a Mover and an Mma<kFormat>.
template <class Architecture>
struct MmaEngine {
    // Both have stages of 24 KiB, with k counted in pieces. The split's sums and fragments come in
    // pairs, which leaves registers for a quarter of the tile.
    using PlainShape = TileShape<256, 128, 4, 4, 2, Architecture::kStages, 1>;
    using SplitShape = TileShape<128, 64, 8, 4, 2, Architecture::kStages, 1>;

    template <Format kFormat, class Output>
    static void multiply(Queue& queue, const Lines& a, const Lines& b, Coverage coverage,
                         const Output& output) {
        run<MmaCore<PlainShape, SumOf<kFormat>, typename Architecture::template Mma<kFormat>>>(
            queue, a, b, coverage, output);
    }

    template <class Output>
    static void multiply_split(Queue& queue, const Lines& a, const Lines& b, Coverage coverage,
                               const Output& output) {
        run<SplitMmaCore<SplitShape, typename Architecture::template Mma<Format::fp16>>>(
            queue, a, b, coverage, output);
    }

    template <class Core, class Output>
    static void run(Queue& queue, const Lines& a, const Lines& b, Coverage coverage,
                    const Output& output) {
        using Shape = typename Core::Shape;
        log_kernel(+Architecture::kName);
        const TileOrder tiles = coverage.tiles(a, b, Shape::kM, Shape::kN);
        launch<mma_kernel<Core, Architecture::template Mover, Output>>(
            queue, {Index{tiles.count()} * coverage.planes, Shape::kThreads, kPipelineBytes<Core>},
            a, b, tiles, output);
    }
};

}  // namespace gemmlib
