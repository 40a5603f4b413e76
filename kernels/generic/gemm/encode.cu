// Writes a scaled operand as the lines that tensor cores multiply: FP16 pairs, or INT8 residues.
#include "kernels/common/runs.cuh"
#include "kernels/generic/parts.hpp"
#include "src/ops/gemm/emulation.hpp"

namespace gemmlib::generic {
namespace {

template <class T>
struct SplitEncoder {
    using Run = typename RunReader<T>::Run;

    __device__ void operator()(const EncodeJob<T>& job, Run run, Index row, Index k) const {
        if (row >= job.operand.rows) return;
        const float factor = 1 / job.scales[row].unit;
        for (T& entry : run) entry = entry * factor;
        if constexpr (kIsComplex<T>) {
            if (job.is_a) {
                // Against B's (re, im), the line (re, -im) gives Re C, and (im, re) gives Im C.
                for (T& entry : run) entry = conj(entry);
                write(job.lines, 2 * row, k, run);
                for (T& entry : run) entry = {-entry.im, entry.re};
                return write(job.lines, 2 * row + 1, k, run);
            }
        }
        write(job.lines, row, k, run);
    }

    __device__ static void write(const Lines& lines, Index line, Index k, const Run& run) {
        constexpr int kCount = sizeof(Run) / sizeof(float);
        const auto reals = std::bit_cast<std::array<float, kCount>>(run);
        std::array<Half, kCount> hi;
        std::array<Half, kCount> lo;
#pragma unroll
        for (int e = 0; e < kCount; ++e) {
            const split::Parts parts = split::parts_of(reals[e]);
            hi[e] = parts.hi;
            lo[e] = parts.lo;
        }
        const Index first = k * (kIsComplex<T> ? 2 : 1);
        std::byte* const target =
            lines.at(line, (2 * first - first % split::kGroup) * sizeof(Half));
        store_bytes(target, hi);
        store_bytes(target + split::kGroup * sizeof(Half), lo);
    }
};

template <class T>
struct ResidueEncoder {
    using Reader = RunReader<T>;

    ozaki::Reducers<T> reducers;

    __device__ void operator()(const EncodeJob<T>& job, const typename Reader::Run& run, Index row,
                               Index k) const {
        if (row >= job.operand.rows) return;
        const ozaki::RowScale scale = job.scales[row];
        std::array<ozaki::Rounded<T>, Reader::kRun> entries;
        std::array<std::int8_t, Reader::kRun> bytes;
#pragma unroll
        for (int e = 0; e < Reader::kRun; ++e) {
            entries[e] = ozaki::rounded(run[e], scale);
            bytes[e] = static_cast<std::int8_t>(entries[e].magnitude);
        }
        store_bytes(job.lines.at(row, k, ozaki::kPlanes<T>), bytes);
#pragma unroll 3
        for (int plane = 0; plane < ozaki::kPlanes<T>; ++plane) {
#pragma unroll
            for (int e = 0; e < Reader::kRun; ++e)
                bytes[e] = static_cast<std::int8_t>(reducers[plane](entries[e].biased));
            store_bytes(job.lines.at(row, k, plane), bytes);
        }
    }
};

template <class T, class Encoder>
__global__ void __launch_bounds__(RunReader<T>::kThreads)
    encode_kernel(const EncodeJob<T> job, Patches patches,
                  const __grid_constant__ Encoder encoder) {
    using Reader = RunReader<T>;
    const Index row = patches.row_of(blockIdx.x) * Reader::kRows;
    const Index k = patches.k_of(blockIdx.x) * Reader::kDepth;
    await_earlier_kernel();
    let_next_kernel_start();
    Index tile = 0;
    while (tile < job.rejected.cols && job.rejected(row / kGuardTile, tile) != 0) ++tile;
    if (tile == job.rejected.cols) return;
    encoder(job, Reader::read(job.operand, job.k, row, k), row + Reader::my_row(),
            k + Reader::my_k());
}

template <Scalar T>
void encode(Queue& queue, const EncodeJob<T>& job) {
    using Reader = RunReader<T>;
    const Patches patches{ceil_div(job.operand.rows, Reader::kRows),
                          round_up(job.k, kLineGranule) / Reader::kDepth, job.operand.k_major};
    const Grid grid = starting_early({patches.count(), Reader::kThreads, Reader::kSharedBytes});
    if constexpr (kUsesResidues<T>) {
        const ozaki::Tables<T>& tables = ozaki::tables<T>();
        launch<encode_kernel<T, ResidueEncoder<T>>>(
            queue, grid, job, patches, ResidueEncoder<T>{job.is_a ? tables.for_a : tables.for_b});
    } else {
        launch<encode_kernel<T, SplitEncoder<T>>>(queue, grid, job, patches, SplitEncoder<T>{});
    }
}

}  // namespace

void install_encode(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().emulation.encode = encode<T>; });
}

}  // namespace gemmlib::generic
