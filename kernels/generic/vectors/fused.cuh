// The skeletons of the fused vector operations: one that streams and, for an operation with sums,
// one that also reduces. Each reads and writes every vector once.
#pragma once

#include "kernels/common/vector_chunk.cuh"
#include "src/runtime/workspace.hpp"

namespace gemmlib::generic {

// Its chunks then span HeavyQuarkNorm::kSpan pairs.
inline constexpr int kFusedThreads = 192;

template <class Op, class R, bool kOnlyFixed>
class FusedPass {
public:
    using Access = ChunkAccess<R, kOnlyFixed>;
    // Chunks that a thread takes at a time, for about this many bytes of loads in flight. 16-bit
    // chunks take long to work on, so a block that loops needs more of them.
    static constexpr int kInFlight = !kOnlyFixed ? 96 : Op::kSums == 0 ? 120 : 180;
    static constexpr int kChunks = std::clamp<int>(
        kInFlight / (sizeof(typename Access::Raw) * std::popcount(Op::kReads)), 1, 4);
    static constexpr bool kHasSites = std::is_same_v<Op, fused::HeavyQuarkNorm>;
    static constexpr int kSharedBytes =
        kHasSites ? fused::HeavyQuarkNorm::kSpan * sizeof(Complex<R>) + 1024
                  : kFusedThreads / 32 * sizeof(Sums<ComplexDouble, 3>);

    Sums<ComplexDouble, std::max(Op::kSums, 1)> sums;

    __device__ explicit FusedPass(const fused::Call& call) : call_(call) {
#pragma unroll
        for (int i = 0; i < Op::kCoefficients; ++i)
            factors_[i] = {factor_of<R>(call.coefficients[i], call.space.is_complex).value};
    }

    __device__ void run(Index pass) {
        const auto access = [&](int turn) {
            return Access(call_.space.reals,
                          (pass * kChunks + turn) * kFusedThreads + thread_index());
        };
        typename Access::Raw raw[kChunks][Op::kVectors] = {};
#pragma unroll
        for (int e = 0; e < kChunks * Op::kVectors; ++e) {
            const int v = e % Op::kVectors;
            if ((Op::kReads >> v & 1) != 0)
                raw[e / Op::kVectors][v] = access(e / Op::kVectors).load(call_.vectors[v]);
        }
#pragma unroll
        for (int turn = 0; turn < kChunks; ++turn) {
            Chunk<R> chunks[Op::kVectors] = {};
#pragma unroll
            for (int v = 0; v < Op::kVectors; ++v) {
                if ((Op::kReads >> v & 1) != 0)
                    chunks[v] = Access::decode(call_.vectors[v], raw[turn][v]);
            }
            compute(chunks);
            if constexpr (kHasSites) add_sites(chunks, pass * kChunks + turn);
#pragma unroll
            for (int v = 0; v < Op::kVectors; ++v) {
                if ((Op::kWrites >> v & 1) != 0) access(turn).store(call_.vectors[v], chunks[v]);
            }
        }
    }

private:
    __device__ void compute(Chunk<R> (&chunks)[Op::kVectors]) {
#pragma unroll
        for (int i = 0; i < kPairsALane; ++i) {
            Complex<R> pairs[Op::kVectors];
            for (int v = 0; v < Op::kVectors; ++v) pairs[v] = chunks[v][i];
            Op::update(factors_, pairs);
            Op::add(pairs, sums.at.data());
            for (int v = 0; v < Op::kVectors; ++v) chunks[v][i] = pairs[v];
        }
    }

    // The squares go through shared memory, where a thread finds a whole site's together.
    __device__ void add_sites(const Chunk<R> (&chunks)[Op::kVectors], Index span) {
        const auto slot = [](unsigned pair) { return in_shared<Complex<R>>(0) + pair + pair / 12; };
#pragma unroll
        for (int i = 0; i < kPairsALane; ++i) {
            const auto square = [&](int v) {
                return chunks[v][i].re * chunks[v][i].re + chunks[v][i].im * chunks[v][i].im;
            };
            store(slot(thread_index() / kBlockLanes * (kFixedBlock / 2) +
                       thread_index() % kBlockLanes + i * kBlockLanes),
                  {square(0), square(1)});
        }
        __syncthreads();
        const int size = call_.site_pairs;
        const int pairs = static_cast<int>(
            std::clamp<Index>(call_.space.reals / 2 - span * Op::kSpan, 0, +Op::kSpan));
        const int step = call_.interleave;
        for (int which = thread_index(); which * size < pairs; which += kFusedThreads) {
            const int first = which / step * step * size + which % step;
            Complex<R> site = 0;
#pragma unroll 4
            for (int entry = 0; entry < size; ++entry) site += load(slot(first + entry * step));
            Op::add_site(site.re, site.im, call_.site_share, sums.at.data());
        }
        __syncthreads();
    }

    const fused::Call& call_;
    fused::Factor<R, kOnlyFixed> factors_[std::max(Op::kCoefficients, 1)] = {};
};

template <class Pass>
__global__ void __launch_bounds__(kFusedThreads)
    stream_kernel(const __grid_constant__ fused::Call call) {
    Pass(call).run(blockIdx.x);
}

// The grid is fixed by the card and the length, and so is the order of the sums. Without room for
// partial sums it is one block.
template <class Pass>
__global__ void __launch_bounds__(kFusedThreads)
    stream_and_reduce_kernel(const __grid_constant__ fused::Call call, Index passes,
                             ComplexDouble* partials) {
    Pass mine(call);
    for (Index pass = blockIdx.x; pass < passes; pass += gridDim.x) mine.run(pass);
    const auto sums = merged_across_block(mine.sums);
    if (threadIdx.x != 0) return;
    for (Index i = 0; i < std::ssize(sums.at); ++i) {
        if (partials == nullptr) {
            fused::deliver(sums.at[i], call.sums, i, call.space.is_complex);
        } else {
            partials[i * gridDim.x + blockIdx.x] = sums.at[i];
        }
    }
}

template <class R, bool kOnlyFixed>
void run_fused(Queue& queue, const fused::Call& call) {
    std::visit(
        [&]<class Op>(Op) {
            using Pass = FusedPass<Op, R, kOnlyFixed>;
            const Index passes =
                ceil_div(chunk_count(call.space.reals), Pass::kChunks * kFusedThreads);
            if constexpr (Op::kSums == 0) {
                launch<stream_kernel<Pass>>(queue, {passes, kFusedThreads}, call);
            } else {
                const Index blocks = std::min(passes, queue.device.reduction_blocks());
                const Workspace partials =
                    Workspace::if_granted(queue, bytes_of<ComplexDouble>(blocks, Op::kSums));
                launch<stream_and_reduce_kernel<Pass>>(
                    queue, {partials ? blocks : 1, kFusedThreads, Pass::kSharedBytes}, call, passes,
                    partials.as<ComplexDouble>());
                if (!partials) return;
                add_partial_sums(queue, partials.as<ComplexDouble>(), blocks,
                                 {call.sums, Op::kSums, 1, 1, 0}, call.space.is_complex);
            }
        },
        call.op);
}

}  // namespace gemmlib::generic
