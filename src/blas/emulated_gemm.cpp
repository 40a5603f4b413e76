#include "src/blas/emulated_gemm.hpp"

#include "src/blas/gemm.hpp"
#include "src/core/blocks.hpp"
#include "src/core/log.hpp"
#include "src/dispatch/batch_planner.hpp"
#include "src/dispatch/emulation_planner.hpp"
#include "src/ops/batched/batch_work.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {
namespace {

// Products of one shape, whose k the schemes take in one piece. Several go as one block each.
template <Scalar T>
struct Products {
    Gemm<T> first;
    GemmShape block;
    Index members = 1;
    Places<const T> of_a = {};
    Places<const T> of_b = {};
    Places<T> of_c = {};
};

// Where everything lies in the workspace.
template <Scalar T>
struct Scratch {
    Measurement<T> measured;
    std::byte* encoded_a;
    std::byte* encoded_b;
    std::byte* remainders;
};

template <Scalar T>
Scratch<T> lay_out(WorkspaceLayout& memory, const Products<T>& all) {
    const Gemm<T>& p = all.first;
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
            memory.take<std::byte>(kEncoding<T>.bytes_of_a(all.block.m, k) * all.members),
            memory.take<std::byte>(kEncoding<T>.bytes_of_b(all.block.n, k) * all.members),
            memory.take<std::byte>(kEncoding<T>.bytes_of_result(all.block.m, all.block.n))};
}

template <Scalar T>
Index scratch_bytes(const Products<T>& all) {
    WorkspaceLayout sizer;
    lay_out(sizer, all);
    return sizer.used();
}

Lines planes_at(std::byte* data, Index lines, Index line_bytes) {
    return {data, lines, line_bytes, line_bytes, lines * line_bytes};
}

template <Scalar T>
void multiply_accepted_tiles(Queue& queue, const Products<T>& all, const Scratch<T>& scratch) {
    const EmulationKernels<T>& kernels = queue.kernels<T>().emulation;
    const Gemm<T>& p = all.first;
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

    for (const Range rows : blocks_of({0, p.c.rows}, all.block.m)) {
        const Lines lines_a = planes_at(scratch.encoded_a, rows.size() * kEncoding<T>.lines_of_a,
                                        kEncoding<T>.line_bytes(measured.k));
        encode(true, rows, lines_a);
        for (const Range cols : blocks_of({0, p.c.cols}, all.block.n)) {
            const Lines lines_b = planes_at(scratch.encoded_b, cols.size(), lines_a.bytes);
            if (rows.begin == 0 || all.block.n < p.c.cols) encode(false, cols, lines_b);
            const DiagonalBand wanted = p.part.shifted(rows.begin, cols.begin);
            if (wanted.rows_of({0, cols.size()}, rows.size()).size() <= 0) continue;
            const EncodedGemm<T> piece{
                p.alpha,
                lines_a,
                lines_b,
                measured.a.scales + rows.begin,
                measured.b.scales + cols.begin,
                p.beta,
                p.c.block(rows, cols),
                wanted,
                verdicts_from(rows.begin, cols.begin),
                planes_at(scratch.remainders, cols.size(), round_up(rows.size(), kGuardTile)),
                all.members,
                all.of_c,
                p.accuracy};
            kernels.multiply(queue, piece);
            if (kUsesResidues<T>) kernels.reconstruct(queue, piece);
        }
    }
}

// Ends with natively(the tiles that are done), which has them all to do if memory is refused.
template <Scalar T, class Natively>
void emulate(Queue& queue, const Products<T>& all, Natively natively) {
    const Workspace workspace = Workspace::if_granted(queue, scratch_bytes(all));
    if (!workspace) return natively(Verdicts{});
    log_kernel(kUsesResidues<T> ? "ozaki_int8" : "split_fp16");
    WorkspaceLayout memory(workspace);
    const Scratch<T> scratch = lay_out(memory, all);
    queue.kernels<T>().emulation.measure(queue, scratch.measured);
    multiply_accepted_tiles(queue, all, scratch);
    if (queue.path_counters != nullptr)
        queue.device.kernels.tensor.count_paths(queue, scratch.measured.verdicts, all.members);
    natively(scratch.measured.verdicts);
}

template <class T>
bool has_one_shape(const Batch<T>& x) {
    return x.is_of_one_size() && x.cols.zero_if == nullptr && x.ld.each == nullptr;
}

// Behind pointers, the host knows only its shape.
template <class T>
DeviceMatrix<T> first_of(const Batch<T>& x) {
    return x.pointers == nullptr ? x[0]
                                 : DeviceMatrix<T>{nullptr, x.rows.most, x.cols.most, x.ld.all};
}

template <class T>
Places<T> places_of(const Batch<T>& x) {
    return {x.pointers,
            x.pointers == nullptr ? x.stride : x.rows.skipped + x.cols.skipped * x.ld.all};
}

template <Scalar T>
Products<T> products_of(const BatchGemm<T>& p) {
    const Gemm<T> first{p.alpha,
                        {first_of(p.a.stored), p.a.op},
                        {first_of(p.b.stored), p.b.op},
                        p.beta,
                        first_of(p.c),
                        p.part};
    return {first,
            shape_of(first),
            p.members.most,
            places_of(p.a.stored),
            places_of(p.b.stored),
            places_of(p.c)};
}

template <Scalar T>
BatchGemm<T> some_members(BatchGemm<T> p, Range members) {
    p.a.stored = p.a.stored.from(members.begin);
    p.b.stored = p.b.stored.from(members.begin);
    p.c = p.c.from(members.begin);
    p.members = {members.size()};
    return p;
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
        Gemm<T> slab{product.alpha,
                     product.a.block({0, m}, depth),
                     product.b.block(depth, {0, n}),
                     depth.begin == 0 ? product.beta : T(1),
                     product.c,
                     product.part,
                     product.accuracy};
        emulate<T>(queue, {slab, block}, [&](Verdicts done) {
            slab.done = done;
            queue.kernels<T>().gemm.run(queue, slab, native_plan(queue, slab));
        });
    }
}

template <Scalar T>
bool try_emulated_gemm(Queue& queue, const BatchGemm<T>& product) {
    constexpr Index kRoundBytes = Index{1} << 30;  // which hides the launches
    const Index count = product.members.most;
    const GemmShape shape{product.c.rows.most, product.c.cols.most, product.a.cols().most,
                          product.part};
    if (kUsesResidues<T> || shape.k < kLeastEmulatedDepth || product.alpha == T(0) ||
        product.members.list != nullptr || !has_one_shape(product.a.stored) ||
        !has_one_shape(product.b.stored) || !has_one_shape(product.c))
        return false;
    const Kernels<T>& kernels = queue.kernels<T>();
    const GemmShape block = emulation_block(kEncoding<T>, shape, queue.info);
    if (block.m < shape.m || block.n < shape.n || block.k < shape.k ||
        !takes_emulation<T>(queue, shape,
                            plan_gemm(kernels.gemm.tiles, kArithmetic<T>, shape, queue.info, count),
                            Start::queued, count))
        return false;

    // The tile for a whole guard tile does not straddle two.
    const int tile =
        plan_batch_gemm(kernels.batched.gemm.tiles, kGuardTile, kGuardTile).value_or(0);
    const Index each = scratch_bytes(products_of(some_members(product, {0, 1})));
    const Index rounds = ceil_div(count, std::max<Index>(kRoundBytes / each, 1));
    for (const Range members : blocks_of({0, count}, ceil_div(count, rounds))) {
        BatchGemm<T> some = some_members(product, members);
        emulate(queue, products_of(some), [&](Verdicts done) {
            some.done = done;
            kernels.batched.gemm.run(queue, some, tile);
        });
    }
    return true;
}

#define INSTANTIATE(T)                                                                        \
    template bool takes_emulation<T>(const Queue&, GemmShape, const GemmPlan&, Start, Index); \
    template void emulated_gemm(Queue&, const Gemm<T>&);                                      \
    template bool try_emulated_gemm(Queue&, const BatchGemm<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
