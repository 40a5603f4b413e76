// The first step of emulation: a scale for each row of both operands, and from the rows' summaries
// a verdict for each tile of C. Both operands share each launch.
#include "kernels/common/each_entry.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/common/runs.cuh"
#include "kernels/generic/parts.hpp"
#include "src/ops/gemm/emulation.hpp"

namespace gemmlib::generic {
namespace {

template <class T>
constexpr Patches parts_of(const GemmOperand<T>& operand, Index k) {
    return {round_up(operand.rows, kGuardTile) / RunReader<T>::kRows, ceil_div(k, kMeasuredDepth),
            operand.k_major};
}

// A block measures kMeasuredDepth entries of each of 32 rows.
template <class T>
__global__ void __launch_bounds__(RunReader<T>::kThreads)
    measure_parts_kernel(const Measurement<T> p) {
    using Reader = RunReader<T>;
    const Index blocks_of_a = parts_of(p.a.operand, p.k).count();
    const MeasuredOperand<T> measured = blockIdx.x < blocks_of_a ? p.a : p.b;
    const Patches parts = parts_of(measured.operand, p.k);
    const unsigned mine = blockIdx.x < blocks_of_a ? blockIdx.x : blockIdx.x - blocks_of_a;
    const Index row = parts.row_of(mine) * Reader::kRows;
    const Index part = parts.k_of(mine);

    await_earlier_kernel();
    let_next_kernel_start();
    RowStats<T> stats;
    for (Index k = part * kMeasuredDepth; k < std::min(p.k, (part + 1) * kMeasuredDepth);
         k += Reader::kDepth) {
        const auto run = Reader::read(measured.operand, p.k, row, k);
#pragma unroll
        for (int e = 0; e < Reader::kRun; ++e) stats.add(run[e], k + Reader::my_k() + e);
        __syncthreads();
    }
    stats = merged_across_lanes(stats, Reader::kTeam);
    if (Reader::my_k() == 0)
        measured.parts[part * parts.down * Reader::kRows + row + Reader::my_row()] = stats;
}

// A thread for each row, and a block for each tile of rows.
template <class T>
__global__ void __launch_bounds__(kGuardTile) choose_scales_kernel(const Measurement<T> p) {
    const bool of_a = blockIdx.x < p.verdicts.ld;
    const MeasuredOperand<T> measured = of_a ? p.a : p.b;
    const Index tile = of_a ? blockIdx.x : blockIdx.x - p.verdicts.ld;
    const Index row = tile * kGuardTile + thread_index();
    const Index rows = round_up(measured.operand.rows, kGuardTile);

    await_earlier_kernel();
    let_next_kernel_start();
    RowStats<T> stats;
#pragma unroll 8
    for (Index part = 0; part < ceil_div(p.k, kMeasuredDepth); ++part)
        stats.merge(measured.parts[part * rows + row]);
    RowScale<T> scale;
    const RowSummary summary = merged_across_block(stats.choose(scale));
    measured.scales[row] = scale;
    if (thread_index() == 0) measured.summaries[tile] = summary;
}

struct JudgeTiles : WritesOnly {
    Extent tiles;
    const RowSummary* a;
    const RowSummary* b;
    Index k;
    Accuracy accuracy;
    Verdicts verdicts;

    [[nodiscard]] Extent shape() const { return tiles; }
    __device__ void write(Index i, Index j, Nothing) const {
        verdicts.at(i * kGuardTile, j * kGuardTile) = rows_allow(a[i], b[j], k, accuracy) ? 0 : 1;
    }
};

template <Scalar T>
void measure(Queue& queue, const Measurement<T>& p) {
    using Reader = RunReader<T>;
    const Index parts = parts_of(p.a.operand, p.k).count() + parts_of(p.b.operand, p.k).count();
    const Index across = ceil_div(p.b.operand.rows, kGuardTile);
    launch<measure_parts_kernel<T>>(
        queue, starting_early({parts, Reader::kThreads, Reader::kSharedBytes}), p);
    launch<choose_scales_kernel<T>>(
        queue,
        starting_early({p.verdicts.ld + across, kGuardTile, kGuardTile / 32 * sizeof(RowSummary)}),
        p);
    for_each_entry(queue, JudgeTiles{{},
                                     {p.verdicts.ld, across},
                                     p.a.summaries,
                                     p.b.summaries,
                                     p.k,
                                     p.accuracy,
                                     p.verdicts});
}

struct CountPaths : WritesOnly {
    Extent tiles;
    Verdicts verdicts;
    std::size_t* counters;

    [[nodiscard]] Extent shape() const { return tiles; }
    __device__ void write(Index i, Index j, Nothing) const {
        atomicAdd(reinterpret_cast<unsigned long long*>(counters) +
                      verdicts.at(i * kGuardTile, j * kGuardTile),
                  1);
    }
};

void count_paths(Queue& queue, Verdicts verdicts, Index across) {
    for_each_entry(queue, CountPaths{{}, {verdicts.ld, across}, verdicts, queue.path_counters});
}

}  // namespace

void install_measure_rows(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().emulation.measure = measure<T>; });
    set.tensor.count_paths = count_paths;
}

}  // namespace gemmlib::generic
