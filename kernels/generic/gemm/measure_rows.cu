// The first step of emulation: a scale for each row of both operands, and a first verdict for each
// tile of C. Both operands share each launch.
#include "kernels/common/arch/instructions.cuh"
#include "kernels/common/each_entry.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/common/runs.cuh"
#include "kernels/generic/parts.hpp"
#include "src/ops/gemm/judge.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kRows = 32;    // that a block measures
constexpr int kSharers = 8;  // of each row

template <class T>
constexpr Patches parts_of(const GemmOperand<T>& operand, Index k) {
    return {ceil_div(operand.rows, kRows), ceil_div(k, kMeasuredDepth), operand.k_major};
}

template <class T>
constexpr Index blocks_of_member(const Measurement<T>& p, Index of_a, Index of_b) {
    return p.shares_arrays() ? of_a : of_a + of_b;
}

// Each member has so many blocks for A and then so many for B. Returns this block's operand, and
// its place among that operand's blocks.
template <class T>
__device__ std::pair<MeasuredOperand<T>, unsigned> my_share(const Measurement<T>& p, Index of_a,
                                                            Index of_b) {
    const auto each = static_cast<unsigned>(blocks_of_member(p, of_a, of_b));
    const unsigned mine = blockIdx.x % each;
    return {(mine < of_a ? p.a : p.b).of(blockIdx.x / each, p.k), mine < of_a ? mine : mine - of_a};
}

// Of every kSharers-th entry of a row's range.
template <class T>
__device__ RowStats<T> measure_share(const GemmOperand<T>& operand, Index row, Range depth) {
    // Enough loads in flight to cover the memory's latency.
    constexpr int kAtOnce = std::min<int>(128 / sizeof(T), 16);
    const Index step = kSharers * operand.k_stride() * Index{sizeof(T)};
    const auto* source = reinterpret_cast<const std::byte*>(operand.at(row, depth.begin));
    const auto end = static_cast<int>(row < operand.rows ? depth.end : 0);
    RowStats<T> stats;
#pragma unroll 1
    for (auto k = static_cast<int>(depth.begin); k < end; k += kAtOnce * kSharers) {
        T entries[kAtOnce] = {};
#pragma unroll
        for (int e = 0; e < kAtOnce; ++e, source += step) {
            // Otherwise the compiler multiplies out each address.
            keep_as_one_value(source);
            if (e * kSharers < end - k)
                entries[e] = load_global_pack<1>(reinterpret_cast<const T*>(source)).at[0];
        }
#pragma unroll
        for (int e = 0; e < kAtOnce; ++e) stats.add(entries[e], k + e * kSharers);
    }
    return stats;
}

// A block measures kMeasuredDepth entries of each of its rows. Neighbouring lanes take neighbours
// in memory, but the order of the sums is the same for both layouts.
template <class T>
__global__ void __launch_bounds__(kRows* kSharers)
    measure_parts_kernel(const __grid_constant__ Measurement<T> p) {
    await_earlier_kernel();
    let_next_kernel_start();
    const auto [measured, mine] =
        my_share(p, parts_of(p.a.operand, p.k).count(), parts_of(p.b.operand, p.k).count());
    const Patches parts = parts_of(measured.operand, p.k);
    const Index first = parts.row_of(mine) * kRows;
    const Index part = parts.k_of(mine);
    const int row = parts.k_major ? thread_index() / kSharers : thread_index() % kRows;
    const int sharer = parts.k_major ? thread_index() % kSharers : thread_index() / kRows;
    RowStats<T>* const shares = in_shared<RowStats<T>>(0);
    shares[row * kSharers + sharer] =
        measure_share(measured.operand, first + row,
                      {part * kMeasuredDepth + sharer, std::min(p.k, (part + 1) * kMeasuredDepth)});
    __syncthreads();
    const RowStats<T> stats = merged_across_lanes(shares[thread_index()], kSharers);
    if (thread_index() % kSharers == 0)
        measured.parts[part * measured.padded_rows() + first + thread_index() / kSharers] = stats;
}

// A thread for each row, and a block for each tile of rows.
template <class T>
__global__ void __launch_bounds__(kGuardTile)
    choose_scales_kernel(const __grid_constant__ Measurement<T> p) {
    await_earlier_kernel();
    let_next_kernel_start();
    const auto [measured, tile] = my_share(p, p.verdicts.down, p.verdicts.across);
    const Index row = Index{tile} * kGuardTile + thread_index();
    const Index parts = row < measured.operand.rows ? ceil_div(p.k, kMeasuredDepth) : 0;

    RowStats<T> stats;
#pragma unroll 8
    for (Index part = 0; part < parts; ++part)
        stats.merge(measured.parts[part * measured.padded_rows() + row]);
    RowScale<T> scale;
    const RowSummary summary = merged_across_block(stats.choose(scale));
    measured.scales[row] = scale;
    if constexpr (!kUsesResidues<T>) measured.terms[row] = stats.terms(scale, p.k);
    if (thread_index() == 0) measured.summaries[tile] = summary;
    if (thread_index() == 0 && block_index() == 0) *p.doubted = 0;
}

template <class T>
struct NumberedTile {
    __device__ NumberedTile(const Measurement<T>& p, unsigned number)
        : member(number / static_cast<unsigned>(p.verdicts.down * p.verdicts.across)),
          row(number % static_cast<unsigned>(p.verdicts.down) * Index{kGuardTile}),
          col((number / static_cast<unsigned>(p.verdicts.down) - member * p.verdicts.across) *
              kGuardTile),
          a(p.a.of(member, p.k)),
          b(p.b.of(member, p.k)) {}

    Index member;
    Index row;
    Index col;
    MeasuredOperand<T> a;
    MeasuredOperand<T> b;
};

template <class T>
struct JudgeTiles : ByLanes<32> {
    Measurement<T> p;

    [[nodiscard]] constexpr Extent shape() const {
        return {p.verdicts.down * p.verdicts.across * p.members, 1};
    }

    template <class Lanes>
    __device__ void write(Index number, Lanes lanes) const {
        const NumberedTile<T> tile(p, number);
        const Ruling ruling =
            judge_tile(tile.a, tile.b, tile.row, tile.col, p.k, p.accuracy, lanes);
        if (lanes.rank() != 0) return;
        p.verdicts.tiles[number] =
            ruling == Ruling::refuse ? Verdict::refused_early : Verdict::accepted;
        if (ruling == Ruling::doubt)
            p.doubted[1 + atomicAdd(p.doubted, 1)] = static_cast<int>(number);
    }
};

// A job is a strip of a doubted tile. Every tile's first strip comes before any second one, since
// one entry is enough to refuse a tile.
template <class T>
__global__ void __launch_bounds__(kGuardTile)
    witness_kernel(const __grid_constant__ Measurement<T> p) {
    constexpr int kStrip = 16;
    await_earlier_kernel();
    let_next_kernel_start();
    const int tiles = *p.doubted;
    for (Index job = blockIdx.x; job < Index{tiles} * (kGuardTile / kStrip); job += gridDim.x) {
        const int number = p.doubted[1 + job % tiles];
        const NumberedTile<T> tile(p, number);
        volatile Verdict& verdict = p.verdicts.tiles[number];
        const Index i = tile.row + thread_index();
        const Index first = tile.col + job / tiles * kStrip;
        const split::RowTerms row = tile.a.terms[i];
        unsigned unsettled = 0;
#pragma unroll
        for (int j = 0; j < kStrip; ++j)
            unsettled |= needs_witness(row, tile.b.terms[first + j]) ? 1U << j : 0;
        if (verdict != Verdict::accepted) continue;
        for (; unsettled != 0; unsettled &= unsettled - 1) {
            if (has_witness(tile.a, tile.b, i, first + 31 - __clz(unsettled & -unsettled), p.k))
                continue;
            verdict = Verdict::refused_early;
            break;
        }
    }
}

template <Scalar T>
void measure(Queue& queue, const Measurement<T>& p) {
    constexpr int kThreads = kRows * kSharers;
    const Index parts =
        blocks_of_member(p, parts_of(p.a.operand, p.k).count(), parts_of(p.b.operand, p.k).count());
    launch<measure_parts_kernel<T>>(
        queue, starting_early({parts * p.members, kThreads, kThreads * sizeof(RowStats<T>)}), p);
    launch<choose_scales_kernel<T>>(
        queue,
        starting_early({blocks_of_member(p, p.verdicts.down, p.verdicts.across) * p.members,
                        kGuardTile, kGuardTile / 32 * sizeof(RowSummary)}),
        p);
    for_each_entry(queue, JudgeTiles<T>{{}, p});
    if constexpr (!kUsesResidues<T>) {
        if (p.k >= kLeastDoubtedDepth)
            launch<witness_kernel<T>>(
                queue, starting_early({4 * queue.info.multiprocessors, kGuardTile}), p);
    }
}

struct CountPaths : WritesOnly {
    Verdicts verdicts;
    Index members;
    std::size_t* counters;

    [[nodiscard]] Extent shape() const { return {verdicts.down, verdicts.across * members}; }
    __device__ void write(Index i, Index j, Nothing) const {
        atomicAdd(reinterpret_cast<unsigned long long*>(counters) +
                      (verdicts.accept(i * kGuardTile, j * kGuardTile) ? 0 : 1),
                  1);
    }
};

void count_paths(Queue& queue, Verdicts verdicts, Index members) {
    for_each_entry(queue, CountPaths{{}, verdicts, members, queue.path_counters});
}

}  // namespace

void install_measure_rows(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().emulation.measure = measure<T>; });
    set.tensor.count_paths = count_paths;
}

}  // namespace gemmlib::generic
