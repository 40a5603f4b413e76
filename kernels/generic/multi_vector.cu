// Operations on tiles of vectors. Neighbouring warps take the same stretch of different outputs, so
// the inputs that they share come from memory once and then from the cache.
#include "kernels/common/vector_chunk.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::generic {
namespace {

using namespace fused;

constexpr int kWarps = 8;
constexpr int kThreads = 32 * kWarps;

// Which of `tasks` this warp does, and on which stretch of 32 chunks.
struct WarpTask {
    int task;
    Index stretch;

    __device__ explicit WarpTask(int tasks)
        : task(static_cast<int>((blockIdx.x * kWarps + warp_index()) % tasks)), stretch((blockIdx.x * kWarps + warp_index()) / tasks) {}

    [[nodiscard]] __device__ Index chunk() const { return 32 * stretch + lane_index(); }
};

constexpr Index stretches(Vectors space) {
    return ceil_div(chunk_count(space.reals), 32);
}

template <class R>
__global__ void __launch_bounds__(kThreads, 2) multi_axpy_kernel(const __grid_constant__ MultiAxpy op) {
    constexpr int kBatch = 4;
    const WarpTask mine(op.output_count);
    const Accumulation& output = op.outputs[mine.task];
    const ChunkAccess<R> access(op.space.reals, mine.chunk());
    const auto source = access.load(output.source);
    Chunk<R> sum{};
    for (int first = 0; first < op.input_count; first += kBatch) {
        typename ChunkAccess<R>::Raw raw[kBatch] = {};
#pragma unroll
        for (int i = 0; i < kBatch; ++i) {
            if (first + i < op.input_count) raw[i] = access.load(op.inputs[first + i]);
        }
#pragma unroll
        for (int i = 0; i < kBatch; ++i) {
            if (first + i >= op.input_count) break;
            const Factor<R> factor = factor_of<R>(output.coefficient(first + i, op.space.is_complex), op.space.is_complex);
            const Chunk<R> x = access.decode(op.inputs[first + i], raw[i]);
            for (int e = 0; e < kPairsALane; ++e) sum[e] += factor * x[e];
        }
    }
    const Chunk<R> old = access.decode(output.source, source);
    for (int e = 0; e < kPairsALane; ++e) sum[e] += old[e];
    access.store(output.target, sum);
}

template <class R>
__global__ void __launch_bounds__(kThreads) multi_shift_kernel(const __grid_constant__ MultiShift op) {
    const WarpTask mine(op.count);
    const MultiShift::Shift& shift = op.shifts[mine.task];
    const ChunkAccess<R> access(op.space.reals, mine.chunk());
    const std::array raw{access.load(shift.x), access.load(shift.y), access.load(op.z)};
    Factor<R> factors[3];
#pragma unroll
    for (int i = 0; i < 3; ++i) factors[i] = factor_of<R>(shift.coefficients[i], op.space.is_complex);
    Chunk<R> x = access.decode(shift.x, raw[0]);
    Chunk<R> y = access.decode(shift.y, raw[1]);
    const Chunk<R> z = access.decode(op.z, raw[2]);
#pragma unroll
    for (int e = 0; e < kPairsALane; ++e) {
        Complex<R> pairs[3] = {x[e], y[e], z[e]};
        AxpyBzpcx::update(factors, pairs);
        x[e] = pairs[0];
        y[e] = pairs[1];
    }
    access.store(shift.x, x);
    access.store(shift.y, y);
}

// A warp's task is 4 x 2 of the dot products.
constexpr int kDotRows = 4;
constexpr int kDotCols = 2;

constexpr int dot_tasks(const MultiDot& op) {
    return ceil_div(op.rows, kDotRows) * ceil_div(op.cols, kDotCols);
}

template <class R>
__global__ void __launch_bounds__(kThreads) multi_dot_kernel(const __grid_constant__ MultiDot op, Index teams, ComplexDouble* partials) {
    WarpTask mine(dot_tasks(op));
    const Index team = mine.stretch;
    if (team >= teams) return;
    const int first_row = mine.task % ceil_div(op.rows, kDotRows) * kDotRows;
    const int first_col = mine.task / ceil_div(op.rows, kDotRows) * kDotCols;
    // Past the tile's edge it repeats the last vector, which is in the cache.
    const auto vector = [&](int v) {
        return v < kDotRows ? op.x[std::min(first_row + v, op.rows - 1)] : op.y[std::min(first_col + v - kDotRows, op.cols - 1)];
    };
    Sums<kDotRows * kDotCols> sums;
    for (; mine.stretch < stretches(op.space); mine.stretch += teams) {
        const ChunkAccess<R> access(op.space.reals, mine.chunk());
        typename ChunkAccess<R>::Raw raw[kDotRows + kDotCols];
        Chunk<R> chunks[kDotRows + kDotCols];
#pragma unroll
        for (int v = 0; v < kDotRows + kDotCols; ++v) raw[v] = access.load(vector(v));
#pragma unroll
        for (int v = 0; v < kDotRows + kDotCols; ++v) chunks[v] = access.decode(vector(v), raw[v]);
#pragma unroll
        for (int s = 0; s < kDotRows * kDotCols; ++s) {
            for (int e = 0; e < kPairsALane; ++e) add_dot(sums.at[s], chunks[s % kDotRows][e], chunks[kDotRows + s / kDotRows][e]);
        }
    }
    sums = merged_across_lanes(sums);
#pragma unroll
    for (int s = 0; s < kDotRows * kDotCols; ++s) {
        const int i = first_row + s % kDotRows;
        const int j = first_col + s / kDotRows;
        if (lane_index() == 0 && i < op.rows && j < op.cols) partials[(i + j * op.rows) * teams + team] = sums.at[s];
    }
}

template <class R>
void run(Queue& queue, const MultiAxpy& op) {
    launch<multi_axpy_kernel<R>>(queue, {ceil_div(stretches(op.space) * op.output_count, kWarps), kThreads}, op);
}

template <class R>
void run(Queue& queue, const MultiShift& op) {
    launch<multi_shift_kernel<R>>(queue, {ceil_div(stretches(op.space) * op.count, kWarps), kThreads}, op);
}

template <class R>
void run(Queue& queue, const MultiDot& op) {
    const Index teams = std::min(stretches(op.space), op.partial_count / (dot_tasks(op) * kDotRows * kDotCols));
    launch<multi_dot_kernel<R>>(queue, {ceil_div(teams * dot_tasks(op), kWarps), kThreads}, op, teams, op.partials);
    add_partial_sums(queue, op.partials, teams, {op.sums, op.rows, op.cols, 1, op.ld}, op.space.is_complex);
}

void run_multi(Queue& queue, const MultiOp& op) {
    log_kernel("generic_multi_vector");
    std::visit([&](const auto& chosen) { chosen.space.in_fp64 ? run<double>(queue, chosen) : run<float>(queue, chosen); }, op);
}

}  // namespace

void install_multi_vector(KernelSet& set) {
    set.multi_vector = run_multi;
}

}  // namespace gemmlib::generic
