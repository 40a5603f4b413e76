// Batched GEMM with a tile for each warp, whose fragments come straight from memory to the FP64
// tensor cores. With no stage to fill and no barrier, it suits products too short for a pipeline.
// Single precision is widened on the way, since these cores are as fast as the FP32 ones.
#pragma once

#include "kernels/common/batch_grid.cuh"
#include "kernels/common/gemm/tiling.cuh"
#include "kernels/common/instructions.cuh"
#include "src/core/log.hpp"

namespace gemmlib::sm90 {

inline constexpr int kWarpGemmThreads = 128;

// This lane's entries in kGroups groups of 8 rows of a panel. Rows past its edge repeat the last.
template <class T, int kGroups>
class LaneFragments {
public:
    __device__ LaneFragments(const Panel<T>& panel, Index first_row)
        : step_(panel.k_stride()), conjugated_(panel.conjugated) {
#pragma unroll
        for (int i = 0; i < kGroups; ++i)
            rows_[i] = panel.at(std::min(first_row + 8 * i + lane_index() / 4, panel.rows - 1),
                                lane_index() % 4);
    }

    // The 8 columns from k on, of which those from `depth` on are zero.
    __device__ void load(int k, int depth) {
#pragma unroll
        for (int p = 0; p < 2; ++p) {
            const bool exists = k + 4 * p + lane_index() % 4 < depth;
#pragma unroll
            for (int i = 0; i < kGroups; ++i)
                entries_[i][p] =
                    exists ? load_global_pack<1>(rows_[i] + (k + 4 * p) * step_).at[0] : T(0);
        }
    }

    // Part 0 is the real one.
    [[nodiscard]] __device__ double operator()(int i, int p, int part) const {
        return part == 0 ? real(entries_[i][p]) : negate_if(conjugated_, imag(entries_[i][p]));
    }

private:
    const T* rows_[kGroups];
    T entries_[kGroups][2];
    Index step_;
    bool conjugated_;
};

template <class T, int kM, int kN>
__device__ void multiply_tile(const BatchGemm<T>& p, Index member, Index row, Index col) {
    constexpr int kParts = kIsComplex<T> ? 2 : 1;
    LaneFragments<T, kM / 8> a(left_panel(p.a[member]), row);
    LaneFragments<T, kN / 8> b(right_panel(p.b[member]), col);
    double sums[kParts][kM / 16][kN / 8][4] = {};
    const auto depth = static_cast<int>(p.a.cols()[member]);
#pragma unroll 1
    for (int k = 0; k < depth; k += 8) {
        a.load(k, depth);
        b.load(k, depth);
#pragma unroll
        for (int term = 0; term < kParts * kParts; ++term) {
            const int of_a = term / 2;
            const int of_b = term % 2;
#pragma unroll
            for (int i = 0; i < kM / 16; ++i) {
                const double left[4] = {a(2 * i, 0, of_a), a(2 * i + 1, 0, of_a), a(2 * i, 1, of_a),
                                        a(2 * i + 1, 1, of_a)};
#pragma unroll
                for (int j = 0; j < kN / 8; ++j) {
                    const double right[2] = {negate_if(term == 3, b(j, 0, of_b)),
                                             negate_if(term == 3, b(j, 1, of_b))};
                    MmaF64Whole::run(sums[of_a ^ of_b][i][j], left, right);
                }
            }
        }
    }

    const DeviceMatrix<T> c = p.c[member];
    const int first_row = lane_index() / 4;
    const int first_col = lane_index() % 4 * 2;
    const auto rows = static_cast<int>(std::min<Index>(c.rows - row, kM));
    const auto cols = static_cast<int>(std::min<Index>(c.cols - col, kN));
    const TilePart part(p.part, row, col);
#pragma unroll
    for (int turn = 0; turn < kN / 4; ++turn) {
        const int j = turn / 2 * 8 + first_col + turn % 2;
        T* const column = &c(row + first_row, col + j);
        const auto is_inside = [&](int i) {
            return (j < cols) & (first_row + 8 * i < rows) & part.contains(first_row + 8 * i, j);
        };
        T old[kM / 8];
#pragma unroll
        for (int i = 0; i < kM / 8; ++i)
            old[i] = (is_inside(i) & (p.beta != T(0))) ? load(column + 8 * i) : T(0);
#pragma unroll
        for (int i = 0; i < kM / 8; ++i) {
            const auto sum = [&](int of) {
                return static_cast<Real<T>>(sums[of][i / 2][turn / 2][i % 2 * 2 + turn % 2]);
            };
            if (is_inside(i))
                store(column + 8 * i,
                      multiply_add(p.beta, old[i],
                                   p.alpha * make_scalar<T>(sum(0), sum(kParts - 1))));
        }
    }
}

template <class T, int kM, int kN, int kResident>
__global__ void __launch_bounds__(kWarpGemmThreads, kResident)
    warp_gemm_kernel(const __grid_constant__ BatchGemm<T> p, unsigned down, unsigned tiles) {
    constexpr int kWarps = kWarpGemmThreads / 32;
    for (Index job = Index{blockIdx.x} * kWarps + warp_index(); job < p.members.count() * tiles;
         job += Index{gridDim.x} * kWarps) {
        const Index slot = job / tiles;
        const auto tile = static_cast<unsigned>(job - slot * tiles);
        const Index member = p.members[slot];
        const Index row = Index{tile % down} * kM;
        const Index col = Index{tile / down} * kN;
        if (row < p.c.rows[member] && col < p.c.cols[member] &&
            !TilePart(p.part, row, col).misses(kM, kN))
            multiply_tile<T, kM, kN>(p, member, row, col);
    }
}

template <class T, int kM, int kN, int kResident>
void warp_gemm(Queue& queue, const BatchGemm<T>& p) {
    log_kernel("sm90_warp_gemm_", kM, "x", kN);
    const Index down = ceil_div(p.c.rows.most, kM);
    const Index tiles = down * ceil_div(p.c.cols.most, kN);
    const Index blocks = ceil_div(p.members.most * tiles, kWarpGemmThreads / 32);
    launch<warp_gemm_kernel<T, kM, kN, kResident>>(
        queue, {batch_blocks(queue, p.members, blocks), kWarpGemmThreads}, p,
        static_cast<unsigned>(down), static_cast<unsigned>(tiles));
}

}  // namespace gemmlib::sm90
