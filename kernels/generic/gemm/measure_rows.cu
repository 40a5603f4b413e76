// The first step of emulation: a scale for each row of both operands, and a first verdict for each
// tile of C. Both operands share each launch.
#include "kernels/common/each_entry.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/common/runs.cuh"
#include "kernels/generic/parts.hpp"
#include "src/ops/gemm/judge.hpp"

namespace gemmlib::generic {
namespace {

template <class T>
constexpr Patches parts_of(const GemmOperand<T>& operand, Index k) {
    return {ceil_div(operand.rows, RunReader<T>::kRows), ceil_div(k, kMeasuredDepth),
            operand.k_major};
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

// A block measures kMeasuredDepth entries of each of 32 rows.
template <class T>
__global__ void __launch_bounds__(RunReader<T>::kThreads)
    measure_parts_kernel(const __grid_constant__ Measurement<T> p) {
    using Reader = RunReader<T>;
    await_earlier_kernel();
    let_next_kernel_start();
    const auto [measured, mine] =
        my_share(p, parts_of(p.a.operand, p.k).count(), parts_of(p.b.operand, p.k).count());
    const Patches parts = parts_of(measured.operand, p.k);
    const Index row = parts.row_of(mine) * Reader::kRows;
    const Index part = parts.k_of(mine);

    // Enough loads in flight to cover the memory's latency.
    constexpr int kAtOnce = 128 / sizeof(typename Reader::Run);
    const Index end = std::min(p.k, (part + 1) * kMeasuredDepth);
    RowStats<T> stats;
#pragma unroll 1
    for (Index first = part * kMeasuredDepth; first < end; first += kAtOnce * Reader::kDepth) {
        typename Reader::Fetched shares[kAtOnce];
#pragma unroll
        for (int turn = 0; turn < kAtOnce; ++turn)
            shares[turn] = Reader::fetch(measured.operand, end, row, first + turn * Reader::kDepth);
#pragma unroll
        for (int turn = 0; turn < kAtOnce; ++turn) {
            const Index k = first + turn * Reader::kDepth;
            if (k >= end) break;
            const auto run = Reader::regroup(shares[turn], parts.k_major);
#pragma unroll
            for (int e = 0; e < Reader::kRun; ++e) stats.add(run[e], k + Reader::my_k() + e);
            __syncthreads();
        }
    }
    stats = merged_across_lanes(stats, Reader::kTeam);
    if (Reader::my_k() == 0)
        measured.parts[part * measured.padded_rows() + row + Reader::my_row()] = stats;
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
    using Reader = RunReader<T>;
    const Index parts =
        blocks_of_member(p, parts_of(p.a.operand, p.k).count(), parts_of(p.b.operand, p.k).count());
    launch<measure_parts_kernel<T>>(
        queue, starting_early({parts * p.members, Reader::kThreads, Reader::kSharedBytes}), p);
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
