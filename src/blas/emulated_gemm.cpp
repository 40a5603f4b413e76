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
    const UniformBatch<T>& all = p.batch;
    const Index k = p.a.cols();
    const auto measured = [&](GemmOperand<T> operand, Places<const T> places) {
        const Index rows = round_up(operand.rows, kGuardTile) * all.members;
        return MeasuredOperand<T>{operand,
                                  places,
                                  memory.take<RowStats<T>>(rows * ceil_div(k, kMeasuredDepth)),
                                  memory.take<RowScale<T>>(rows),
                                  memory.take<split::RowTerms>(kUsesResidues<T> ? 0 : rows),
                                  memory.take<RowSummary>(rows / kGuardTile)};
    };
    const Index down = ceil_div(p.c.rows, kGuardTile);
    const Index across = ceil_div(p.c.cols, kGuardTile);
    const Index tiles = down * across * all.members;
    const MeasuredOperand<T> a = measured(left_operand(p.a), all.of_a);
    MeasuredOperand<T> b = a;
    b.operand = right_operand(p.b);
    const auto key = [](GemmOperand<T> x, Places<const T> places) {
        return std::tuple{x.data, x.ld, x.rows, x.k_major, places.pointers, places.step};
    };
    if (key(b.operand, all.of_b) != key(a.operand, all.of_a)) b = measured(b.operand, all.of_b);
    return {{a,
             b,
             k,
             all.members,
             p.accuracy,
             {memory.take<Verdict>(tiles), down, across},
             memory.take<int>(1 + tiles)},
            memory.take<std::byte>(kEncoding<T>.bytes_of_a(block.m, k) * all.members),
            memory.take<std::byte>(kEncoding<T>.bytes_of_b(block.n, k) * all.members),
            memory.take<std::byte>(kEncoding<T>.bytes_of_result(block.m, block.n))};
}

template <Scalar T>
Index scratch_bytes(const Gemm<T>& p, GemmShape block) {
    WorkspaceLayout sizer;
    lay_out(sizer, p, block);
    return sizer.used();
}

Lines planes_at(std::byte* data, Index lines, Index bytes, Index pitch) {
    return {data, lines, bytes, pitch, lines * pitch};
}

template <Scalar T>
void multiply_accepted_tiles(Queue& queue, const Gemm<T>& p, GemmShape block,
                             const Scratch<T>& scratch) {
    const EmulationKernels<T>& kernels = queue.kernels<T>().emulation;
    const UniformBatch<T>& all = p.batch;
    const Measurement<T>& measured = scratch.measured;
    const auto verdicts_from = [&](Index row, Index col) {
        return Verdicts{&measured.verdicts.at(row, col), measured.verdicts.down,
                        measured.verdicts.across};
    };
    const auto encode = [&](bool is_a, Range rows, Lines lines) {
        MeasuredOperand<T> some = is_a ? measured.a : measured.b;
        some.operand = some.operand.row_block(rows);
        some.scales += rows.begin;
        kernels.encode(queue, {some, measured.k, all.members, is_a,
                               is_a ? verdicts_from(rows.begin, 0) : verdicts_from(0, rows.begin),
                               is_a ? measured.verdicts.across : measured.verdicts.down, lines});
    };

    for (const Range rows : blocks_of({0, p.c.rows}, block.m)) {
        const Lines lines_a =
            planes_at(scratch.encoded_a, rows.size() * kEncoding<T>.lines_of_a,
                      kEncoding<T>.line_bytes(measured.k), kEncoding<T>.line_pitch(measured.k));
        encode(true, rows, lines_a);
        for (const Range cols : blocks_of({0, p.c.cols}, block.n)) {
            const Lines lines_b =
                planes_at(scratch.encoded_b, cols.size(), lines_a.bytes, lines_a.pitch);
            if (rows.begin == 0 || block.n < p.c.cols) encode(false, cols, lines_b);
            const DiagonalBand wanted = p.part.shifted(rows.begin, cols.begin);
            if (wanted.rows_of({0, cols.size()}, rows.size()).size() <= 0) continue;
            const Index height = round_up(rows.size(), kGuardTile);
            const EncodedGemm<T> piece{p.alpha,
                                       lines_a,
                                       lines_b,
                                       measured.a.scales + rows.begin,
                                       measured.b.scales + cols.begin,
                                       p.beta,
                                       p.c.block(rows, cols),
                                       wanted,
                                       verdicts_from(rows.begin, cols.begin),
                                       planes_at(scratch.remainders, cols.size(), height, height),
                                       all.members,
                                       all.of_c,
                                       p.accuracy};
            kernels.multiply(queue, piece);
            if (kUsesResidues<T>) kernels.reconstruct(queue, piece);
        }
    }
}

// For a k that the schemes take in one piece. The members of a batch are one block each.
template <Scalar T>
void emulate(Queue& queue, Gemm<T> p, GemmShape block) {
    const Workspace workspace = Workspace::if_granted(queue, scratch_bytes(p, block));
    if (workspace) {
        log_kernel(kUsesResidues<T> ? "ozaki_int8" : "split_fp16");
        WorkspaceLayout memory(workspace);
        const Scratch<T> scratch = lay_out(memory, p, block);
        queue.kernels<T>().emulation.measure(queue, scratch.measured);
        multiply_accepted_tiles(queue, p, block, scratch);
        p.done = scratch.measured.verdicts;
        if (queue.path_counters != nullptr)
            queue.device.kernels.tensor.count_paths(queue, p.done, p.batch.members);
    }
    native_gemm(queue, p, native_plan(queue, p));
}

}  // namespace

template <Scalar T>
bool takes_emulation(const Queue& queue, GemmShape shape, const GemmPlan& native, Start start,
                     Index members) {
    if (queue.math == Math::native || queue.kernels<T>().emulation.multiply == nullptr ||
        shape.k < kLeastEmulatedDepth) {
        return false;
    }
    return queue.math == Math::emulated ||
           emulation_wins(queue.device.target, kArithmetic<T>, kEncoding<T>, shape, native,
                          queue.info, start, members);
}

template <Scalar T>
void emulated_gemm(Queue& queue, const Gemm<T>& product) {
    const auto [m, n, k, part] = shape_of(product);
    const GemmShape block = emulation_block(kEncoding<T>, {m, n, k}, queue.info);
    for (const Range depth : blocks_of({0, k}, block.k)) {
        const Gemm<T> slab{product.alpha,
                           product.a.block({0, m}, depth),
                           product.b.block(depth, {0, n}),
                           depth.begin == 0 ? product.beta : T(1),
                           product.c,
                           product.part,
                           product.accuracy};
        emulate(queue, slab, block);
    }
}

template <Scalar T>
bool try_emulated_batch(Queue& queue, const Gemm<T>& all, const GemmPlan& native) {
    constexpr Index kRoundBytes = Index{1} << 30;  // which hides the launches
    const Index count = all.batch.members;
    const GemmShape shape = shape_of(all);
    if (kUsesResidues<T> || !takes_emulation<T>(queue, shape, native, Start::queued, count))
        return false;
    const GemmShape block = emulation_block(kEncoding<T>, shape, queue.info);
    if (block.m < shape.m || block.n < shape.n || block.k < shape.k) return false;

    const Index each = scratch_bytes(all.some_members({0, 1}), shape);
    const Index rounds = ceil_div(count, std::max<Index>(kRoundBytes / each, 1));
    for (const Range members : blocks_of({0, count}, ceil_div(count, rounds)))
        emulate(queue, all.some_members(members), shape);
    return true;
}

#define INSTANTIATE(T)                                                                        \
    template bool takes_emulation<T>(const Queue&, GemmShape, const GemmPlan&, Start, Index); \
    template void emulated_gemm(Queue&, const Gemm<T>&);                                      \
    template bool try_emulated_batch(Queue&, const Gemm<T>&, const GemmPlan&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
