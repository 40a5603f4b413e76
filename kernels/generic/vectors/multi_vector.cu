// Operations on tiles of vectors. A block takes a stretch of 32 chunks, and each of its warps one
// vector of each set. The inputs that all the warps need pass through shared memory.
#include "kernels/common/vector_chunk.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

using namespace fused;

constexpr int kMostThreads = 32 * kTileOutputs;

constexpr Index stretches(Vectors space) {
    return ceil_div(chunk_count(space.reals), 32);
}

template <class R>
struct SharedChunks {
    static constexpr int bytes(int vectors) { return vectors * 32 * sizeof(Chunk<R>); }

    __device__ static Complex<R>* pair(int vector, int e) {
        return in_shared<Complex<R>>(0) + (vector * kPairsALane + e) * 32 + lane_index();
    }

    __device__ static void put(int vector, const Chunk<R>& chunk) {
#pragma unroll
        for (int e = 0; e < kPairsALane; ++e) store(pair(vector, e), chunk[e]);
    }
};

template <class R>
__global__ void __launch_bounds__(kMostThreads, 4)
    multi_axpy_kernel(const __grid_constant__ MultiAxpy op) {
    const ChunkAccess<R> access(op.space.reals, Index{blockIdx.x} * 32 + lane_index());
    const bool has_output = warp_index() < op.output_count;
    const Accumulation& output = op.outputs[has_output ? warp_index() : 0];
    const auto source = access.load(output.source);
    // Lane i keeps coefficient i.
    const int mine = std::min(lane_index(), op.input_count - 1);
    const Complex<R> coefficient =
        mine < 0 ? R(0)
                 : factor_of<R>(output.coefficient(mine, op.space.is_complex), op.space.is_complex)
                       .value;
    for (int i = warp_index(); i < op.input_count; i += static_cast<int>(blockDim.x / 32)) {
        SharedChunks<R>::put(i, access.decode(op.inputs[i], access.load(op.inputs[i])));
    }
    __syncthreads();
    if (!has_output) return;
    Chunk<R> sum = access.decode(output.source, source);
#pragma unroll 2
    for (int i = 0; i < op.input_count; ++i) {
        const Factor<R> factor{shuffle(coefficient, i)};
#pragma unroll
        for (int e = 0; e < kPairsALane; ++e) sum[e] += factor * load(SharedChunks<R>::pair(i, e));
    }
    access.store(output.target, sum);
}

// Its one shared input comes from the cache.
template <class R>
__global__ void __launch_bounds__(32 * kTileInputs)
    multi_shift_kernel(const __grid_constant__ MultiShift op) {
    const MultiShift::Shift& shift = op.shifts[warp_index()];
    const ChunkAccess<R> access(op.space.reals, Index{blockIdx.x} * 32 + lane_index());
    const std::array raw{access.load(shift.x), access.load(shift.y), access.load(op.z)};
    Factor<R> factors[3];
#pragma unroll
    for (int i = 0; i < 3; ++i)
        factors[i] = factor_of<R>(shift.coefficients[i], op.space.is_complex);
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

// A warp sums 4 x 2 of the dot products, which needs the fewest loads and conversions for eight.
constexpr int kDotRows = 4;
constexpr int kDotCols = 2;

template <class R>
__global__ void __launch_bounds__(kMostThreads, 2)
    multi_dot_kernel(const __grid_constant__ MultiDot op) {
    using Access = ChunkAccess<R>;
    using Shared = SharedChunks<R>;
    // Whatever is past the end of a set repeats its last vector.
    const auto x_at = [&](int i) { return std::min(i, op.rows - 1); };
    const auto y_at = [&](int j) { return std::min(j, op.cols - 1); };
    const StoredVector x = op.x[x_at(warp_index())];
    const StoredVector y = op.y[y_at(warp_index())];
    const auto fetch = [&](Index stretch) {
        const Access access(op.space.reals, 32 * stretch + lane_index());
        return std::array{access.load(x), access.load(y)};
    };
    const int first_row = warp_index() % ceil_div(op.rows, kDotRows) * kDotRows;
    const int first_col = warp_index() / ceil_div(op.rows, kDotRows) * kDotCols;
    Sums<ComplexDouble, kDotRows * kDotCols> sums;
    auto raw = fetch(blockIdx.x);
    for (Index stretch = blockIdx.x; stretch < stretches(op.space); stretch += gridDim.x) {
        Shared::put(2 * warp_index(), Access::decode(x, raw[0]));
        Shared::put(2 * warp_index() + 1, Access::decode(y, raw[1]));
        raw = fetch(stretch + gridDim.x);
        __syncthreads();
#pragma unroll
        for (int step = 0; step < kPairsALane * kDotRows * kDotCols; ++step) {
            const int e = step / (kDotRows * kDotCols);
            const int s = step % (kDotRows * kDotCols);
            add_dot(sums.at[s], load(Shared::pair(2 * x_at(first_row + s % kDotRows), e)),
                    load(Shared::pair(2 * y_at(first_col + s / kDotRows) + 1, e)));
        }
        __syncthreads();
    }
    sums = merged_across_lanes(sums);
#pragma unroll
    for (int s = 0; s < kDotRows * kDotCols; ++s) {
        const int i = first_row + s % kDotRows;
        const int j = first_col + s / kDotRows;
        if (lane_index() != 0 || i >= op.rows || j >= op.cols) continue;
        if (op.partials == nullptr) {
            deliver(sums.at[s], op.sums, i + j * op.ld, op.space.is_complex);
        } else {
            op.partials[Index{i + j * op.rows} * gridDim.x + blockIdx.x] = sums.at[s];
        }
    }
}

template <class R>
void run(Queue& queue, const MultiAxpy& op) {
    const int warps = std::clamp(op.input_count, op.output_count, kTileOutputs);
    launch<multi_axpy_kernel<R>>(
        queue, {stretches(op.space), 32 * warps, SharedChunks<R>::bytes(op.input_count)}, op);
}

template <class R>
void run(Queue& queue, const MultiShift& op) {
    launch<multi_shift_kernel<R>>(queue, {stretches(op.space), 32 * op.count}, op);
}

template <class R>
void run(Queue& queue, const MultiDot& op) {
    const int warps =
        std::max({op.rows, op.cols, ceil_div(op.rows, kDotRows) * ceil_div(op.cols, kDotCols)});
    // Few blocks, since each ends with many sums to merge; just one without room for those.
    const Index resident =
        op.partials == nullptr ? 1 : Index{16} / warps * queue.info.multiprocessors;
    const Index blocks = std::min({stretches(op.space), queue.device.reduction_blocks(), resident});
    launch<multi_dot_kernel<R>>(queue, {blocks, 32 * warps, SharedChunks<R>::bytes(2 * warps)}, op);
    if (op.partials == nullptr) return;
    add_partial_sums(queue, op.partials, blocks, {op.sums, op.rows, op.cols, 1, op.ld},
                     op.space.is_complex);
}

void run_multi(Queue& queue, const MultiOp& op) {
    log_kernel("generic_multi_vector");
    std::visit(
        [&](const auto& chosen) {
            chosen.space.in_fp64 ? run<double>(queue, chosen) : run<float>(queue, chosen);
        },
        op);
}

}  // namespace

void install_multi_vector(KernelSet& set) {
    set.multi_vector = run_multi;
}

}  // namespace gemmlib::generic
