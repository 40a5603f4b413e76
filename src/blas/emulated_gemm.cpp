#include "src/blas/emulated_gemm.hpp"

#include "src/blas/gemm.hpp"
#include "src/core/blocks.hpp"
#include "src/core/log.hpp"
#include "src/dispatch/emulation_planner.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {
namespace {

// Where everything lies in the workspace.
template <Scalar T>
struct Scratch {
    Measurement<T> measured;
    std::byte* encoded_a;
    std::byte* encoded_b;
    std::byte* remainders;
};

template <Scalar T>
Scratch<T> lay_out(WorkspaceLayout& memory, const Gemm<T>& p, GemmShape block) {
    const auto [m, n, k, part] = shape_of(p);
    const auto measured = [&](GemmOperand<T> operand) {
        const Index rows = round_up(operand.rows, kGuardTile);
        return MeasuredOperand<T>{
            operand, memory.take<RowStats<T>>(rows * ceil_div(k, kMeasuredDepth)),
            memory.take<RowScale<T>>(rows), memory.take<RowSummary>(rows / kGuardTile)};
    };
    const Index tiles_down = ceil_div(m, kGuardTile);
    return {{measured(left_operand(p.a)),
             measured(right_operand(p.b)),
             k,
             p.accuracy,
             {memory.take<unsigned char>(tiles_down * ceil_div(n, kGuardTile)), tiles_down}},
            memory.take<std::byte>(kEncoding<T>.bytes_of_a(block.m, k)),
            memory.take<std::byte>(kEncoding<T>.bytes_of_b(block.n, k)),
            memory.take<std::byte>(kEncoding<T>.bytes_of_result(block.m, block.n))};
}

Lines planes_at(std::byte* data, Index lines, Index line_bytes) {
    return {data, lines, line_bytes, line_bytes, lines * line_bytes};
}

template <Scalar T>
void multiply_accepted_tiles(Queue& queue, const Gemm<T>& p, const Scratch<T>& scratch,
                             GemmShape block) {
    const EmulationKernels<T>& kernels = queue.kernels<T>().emulation;
    const auto [m, n, k, part] = shape_of(p);
    const auto& [a, b, depth, accuracy, verdicts] = scratch.measured;
    const Strided<unsigned char> rejected{verdicts.rejected, verdicts.ld, ceil_div(n, kGuardTile),
                                          1, verdicts.ld};
    const auto encode = [&](const MeasuredOperand<T>& measured, Range rows, Lines lines) {
        const bool is_a = lines.data == scratch.encoded_a;
        Strided<unsigned char> tiles = is_a ? rejected : rejected.transposed();
        tiles.data = &tiles(rows.begin / kGuardTile, 0);
        kernels.encode(queue, {measured.operand.row_block(rows), p.a.cols(),
                               measured.scales + rows.begin, is_a, tiles, lines});
    };

    for (const Range rows : blocks_of({0, m}, block.m)) {
        const Lines lines_a = planes_at(scratch.encoded_a, rows.size() * kEncoding<T>.lines_of_a,
                                        kEncoding<T>.line_bytes(k));
        encode(a, rows, lines_a);
        for (const Range cols : blocks_of({0, n}, block.n)) {
            const Lines lines_b = planes_at(scratch.encoded_b, cols.size(), lines_a.bytes);
            if (rows.begin == 0 || block.n < n) encode(b, cols, lines_b);
            const DiagonalBand wanted = p.part.shifted(rows.begin, cols.begin);
            if (wanted.rows_of({0, cols.size()}, rows.size()).size() <= 0) continue;
            const EncodedGemm<T> piece{
                p.alpha,
                lines_a,
                lines_b,
                a.scales + rows.begin,
                b.scales + cols.begin,
                p.beta,
                p.c.block(rows, cols),
                wanted,
                {&verdicts.at(rows.begin, cols.begin), verdicts.ld},
                planes_at(scratch.remainders, cols.size(), round_up(rows.size(), kGuardTile))};
            kernels.multiply(queue, piece);
            if (kUsesResidues<T>) kernels.reconstruct(queue, piece);
        }
    }
}

// For a k that the schemes take in one piece.
template <Scalar T>
void emulate_slab(Queue& queue, Gemm<T> p, GemmShape block) {
    WorkspaceLayout sizer;
    lay_out(sizer, p, block);
    const Workspace workspace = Workspace::if_granted(queue, sizer.used());
    if (workspace) {
        log_kernel(kUsesResidues<T> ? "ozaki_int8" : "split_fp16");
        WorkspaceLayout memory(workspace);
        const Scratch<T> scratch = lay_out(memory, p, block);
        queue.kernels<T>().emulation.measure(queue, scratch.measured);
        multiply_accepted_tiles(queue, p, scratch, block);
        p.done = scratch.measured.verdicts;
        if (queue.path_counters != nullptr)
            queue.device.kernels.tensor.count_paths(queue, p.done, ceil_div(p.c.cols, kGuardTile));
    }
    queue.kernels<T>().gemm.run(queue, p, native_plan(queue, p));
}

}  // namespace

template <Scalar T>
void emulated_gemm(Queue& queue, const Gemm<T>& product) {
    const auto [m, n, k, part] = shape_of(product);
    const GemmShape block = emulation_block(kEncoding<T>, {m, n, k}, queue.info);
    for (const Range depth : blocks_of({0, k}, block.k)) {
        emulate_slab<T>(
            queue,
            {product.alpha, product.a.block({0, m}, depth), product.b.block(depth, {0, n}),
             depth.begin == 0 ? product.beta : T(1), product.c, product.part, product.accuracy},
            block);
    }
}

#define INSTANTIATE(T) template void emulated_gemm(Queue&, const Gemm<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
