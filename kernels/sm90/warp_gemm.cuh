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

// This lane's entries in kGroups groups of 8 rows, and 8 columns, of a panel.
template <class T, int kGroups>
struct Fragments {
    T entries[kGroups][2];
    bool conjugated;

    // Part 0 is the real one.
    [[nodiscard]] __device__ double operator()(int i, int p, int part) const {
        return part == 0 ? real(entries[i][p]) : negate_if(conjugated, imag(entries[i][p]));
    }
};

// Rows past the panel's edge repeat the last, and columns past it are zero.
template <class T, int kGroups>
class FragmentReader {
public:
    __device__ FragmentReader(const Panel<T>& panel, Index first_row, int depth)
        : step_(4 * panel.k_stride()),
          left_(depth - lane_index() % 4),
          conjugated_(panel.conjugated) {
#pragma unroll
        for (int i = 0; i < kGroups; ++i)
            rows_[i] = panel.at(std::min(first_row + 8 * i + lane_index() / 4, panel.rows - 1),
                                lane_index() % 4);
    }

    __device__ Fragments<T, kGroups> next() {
        Fragments<T, kGroups> read{.conjugated = conjugated_};
#pragma unroll
        for (int p = 0; p < 2; ++p, left_ -= 4) {
#pragma unroll
            for (int i = 0; i < kGroups; ++i) {
                if (left_ > 0) read.entries[i][p] = load_global_pack<1>(rows_[i]).at[0];
                rows_[i] += step_;
            }
        }
        return read;
    }

private:
    const T* rows_[kGroups];
    Index step_;
    int left_;
    bool conjugated_;
};

template <class T, int kParts, int kDown, int kAcross>
__device__ void add_product(double (&sums)[kParts][kDown][kAcross][4],
                            const Fragments<T, 2 * kDown>& a, const Fragments<T, kAcross>& b) {
#pragma unroll
    for (int term = 0; term < kParts * kParts; ++term) {
        const int of_a = term / 2;
        const int of_b = term % 2;
#pragma unroll
        for (int i = 0; i < kDown; ++i) {
            const double left[4] = {a(2 * i, 0, of_a), a(2 * i + 1, 0, of_a), a(2 * i, 1, of_a),
                                    a(2 * i + 1, 1, of_a)};
#pragma unroll
            for (int j = 0; j < kAcross; ++j) {
                const double right[2] = {negate_if(term == 3, b(j, 0, of_b)),
                                         negate_if(term == 3, b(j, 1, of_b))};
                MmaF64Whole::run(sums[of_a ^ of_b][i][j], left, right);
            }
        }
    }
}

template <class T, int kM, int kN>
__device__ void multiply_tile(const BatchGemm<T>& p, Index member, Index row, Index col) {
    constexpr int kParts = kIsComplex<T> ? 2 : 1;
    const auto depth = static_cast<int>(p.a.cols()[member]);
    FragmentReader<T, kM / 8> a(left_panel(p.a[member]), row, depth);
    FragmentReader<T, kN / 8> b(right_panel(p.b[member]), col, depth);
    double sums[kParts][kM / 16][kN / 8][4] = {};
    // A large tile leaves room for few warps, so each keeps two steps' loads under way.
    if constexpr (kM == 16) {
#pragma unroll 1
        for (int k = 0; k < depth; k += 8) {
            const auto left = a.next();
            add_product(sums, left, b.next());
        }
    } else {
        auto even = std::pair{a.next(), b.next()};
#pragma unroll 1
        for (int k = 0; k < depth; k += 16) {
            const auto odd = std::pair{a.next(), b.next()};
            add_product(sums, even.first, even.second);
            even = {a.next(), b.next()};
            if (k + 8 < depth) add_product(sums, odd.first, odd.second);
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
                store(column + 8 * i, multiply_add(p.alpha, make_scalar<T>(sum(0), sum(kParts - 1)),
                                                   times(p.beta, old[i])));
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
