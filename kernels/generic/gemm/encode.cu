// Writes a scaled operand as the lines that tensor cores multiply: FP16 pairs, or INT8 residues.
#include "kernels/common/runs.cuh"
#include "kernels/generic/parts.hpp"
#include "src/ops/gemm/emulation.hpp"

namespace gemmlib::generic {
namespace {

template <class T>
struct SplitEncoder {
    using Run = typename RunReader<T>::Run;

    __device__ void operator()(const Lines& lines, bool is_a, split::RowScale scale, Run run,
                               Index row, Index k) const {
        const float factor = 1 / scale.unit;
        for (T& entry : run) entry = entry * factor;
        if constexpr (kIsComplex<T>) {
            if (is_a) {
                // Against B's (re, im), the line (re, -im) gives Re C, and (im, re) gives Im C.
                for (T& entry : run) entry = conj(entry);
                write(lines, 2 * row, k, run);
                for (T& entry : run) entry = {-entry.im, entry.re};
                return write(lines, 2 * row + 1, k, run);
            }
        }
        write(lines, row, k, run);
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

    __device__ void operator()(const Lines& lines, bool /*is_a*/, ozaki::RowScale scale,
                               const typename Reader::Run& run, Index row, Index k) const {
        std::array<ozaki::Rounded<T>, Reader::kRun> entries;
        std::array<std::int8_t, Reader::kRun> bytes;
#pragma unroll
        for (int e = 0; e < Reader::kRun; ++e) {
            entries[e] = ozaki::rounded(run[e], scale);
            bytes[e] = static_cast<std::int8_t>(entries[e].magnitude);
        }
        store_bytes(lines.at(row, k, ozaki::kPlanes<T>), bytes);
#pragma unroll 3
        for (int plane = 0; plane < ozaki::kPlanes<T>; ++plane) {
#pragma unroll
            for (int e = 0; e < Reader::kRun; ++e)
                bytes[e] = static_cast<std::int8_t>(reducers[plane](entries[e].biased));
            store_bytes(lines.at(row, k, plane), bytes);
        }
    }
};

template <class T, class Encoder>
__global__ void __launch_bounds__(RunReader<T>::kThreads)
    encode_kernel(const EncodeJob<T> job, Patches patches,
                  const __grid_constant__ Encoder encoder) {
    using Reader = RunReader<T>;
    const auto each = static_cast<unsigned>(patches.count());
    const auto member = static_cast<int>(blockIdx.x / each);
    const Index row = patches.row_of(blockIdx.x % each) * Reader::kRows;
    const Index k = patches.k_of(blockIdx.x % each) * Reader::kDepth;
    await_earlier_kernel();
    let_next_kernel_start();
    bool is_wanted = false;
    for (Index first = 0; first < job.tiles && !is_wanted; first += 32) {
        const Index other = std::min(first + lane_index(), job.tiles - 1) * kGuardTile;
        is_wanted = __ballot_sync(~0U, job.verdicts.accept(job.is_a ? row : other,
                                                           job.is_a ? other : row, member)) != 0;
    }
    if (!is_wanted) return;

    const MeasuredOperand<T> measured = job.measured.of(member, job.k);
    const RowScale<T> scale = measured.scales[row + Reader::my_row()];
    auto run = Reader::regroup(Reader::fetch(measured.operand, job.k, row, k), patches.k_major);
    for (T& entry : run) entry = conj_if(measured.operand.conjugated, entry);
    Lines lines = job.lines;
    lines.data = lines.at(0, 0, member);
    if (row + Reader::my_row() < measured.operand.rows)
        encoder(lines, job.is_a, scale, run, row + Reader::my_row(), k + Reader::my_k());
}

template <Scalar T>
void encode(Queue& queue, const EncodeJob<T>& job) {
    using Reader = RunReader<T>;
    static_assert(Encoding::kGranule == Reader::kDepth);
    const Patches patches{ceil_div(job.measured.operand.rows, Reader::kRows),
                          job.lines.pitch / kEncoding<T>.entry_bytes / Reader::kDepth,
                          job.measured.operand.k_major};
    const Grid grid =
        starting_early({patches.count() * job.members, Reader::kThreads, Reader::kSharedBytes});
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
