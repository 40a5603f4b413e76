// Batched GEMM with a tile for each warp, whose fragments come straight from memory to the FP64
// tensor cores. With no stage to fill and no barrier, it suits products too short for a pipeline.
// Single precision is widened on the way, since these cores are as fast as the FP32 ones.
#pragma once

#include "kernels/common/arch/instructions.cuh"
#include "kernels/common/gemm/batch_job.cuh"
#include "src/core/log.hpp"

namespace gemmlib::sm90 {

inline constexpr int kWarpGemmThreads = 128;

// This lane's entries in kGroups groups of 8 rows, and 8 columns, of an operand.
template <class T, int kGroups>
struct Fragments {
    T entries[kGroups][2];

    // Part 0 is the real one.
    [[nodiscard]] __device__ double operator()(int i, int p, int part) const {
        return part == 0 ? real(entries[i][p]) : imag(entries[i][p]);
    }
};

// Rows past the operand's edge repeat the last, and columns past it are zero.
template <class T, int kGroups>
class FragmentReader {
public:
    __device__ FragmentReader(const GemmOperand<T>& operand, Index first_row, int depth)
        : step_(4 * operand.k_stride()), left_(depth - lane_index() % 4) {
#pragma unroll
        for (int i = 0; i < kGroups; ++i)
            rows_[i] = operand.at(std::min(first_row + 8 * i + lane_index() / 4, operand.rows - 1),
                                  lane_index() % 4);
    }

    __device__ Fragments<T, kGroups> next() {
        Fragments<T, kGroups> read{};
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
};

template <class T, int kParts, int kDown, int kAcross>
__device__ void add_product(double (&sums)[kParts][kDown][kAcross][4],
                            const Fragments<T, 2 * kDown>& a, const Fragments<T, kAcross>& b,
                            bool conjugates_b) {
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
                const bool negates = of_b == 1 && conjugates_b != (of_a == 1);
                const double right[2] = {negate_if(negates, b(j, 0, of_b)),
                                         negate_if(negates, b(j, 1, of_b))};
                MmaF64Whole::run(sums[of_a ^ of_b][i][j], left, right);
            }
        }
    }
}

// This lane's entries of C, counted from its first.
template <class T, int kM, int kN>
class LaneOutput {
public:
    __device__ LaneOutput(const BatchGemm<T>& p, const MemberTile<T>& tile)
        : p_(p),
          first_(&tile.c(tile.row + first_row(), tile.col + first_col())),
          ld_(tile.c.ld),
          rows_(static_cast<int>(std::min<Index>(tile.c.rows - tile.row, kM)) - first_row()),
          cols_(static_cast<int>(std::min<Index>(tile.c.cols - tile.col, kN)) - first_col()),
          part_(p.part, tile.row + first_row(), tile.col + first_col()),
          conjugates_(tile.a.conjugated) {}

    template <int kParts, bool kReadsC>
    __device__ void write(const double (&sums)[kParts][kM / 16][kN / 8][4],
                          std::bool_constant<kReadsC> /*reads_c*/) const {
#pragma unroll
        for (int turn = 0; turn < kN / 4; ++turn) {
            const int j = turn / 2 * 8 + turn % 2;
            T* const column = first_ + j * ld_;
            T old[kM / 8] = {};
#pragma unroll
            for (int i = 0; i < kM / 8; ++i) {
                if (kReadsC && has(8 * i, j)) old[i] = load(column + 8 * i);
            }
#pragma unroll
            for (int i = 0; i < kM / 8; ++i) {
                const auto part = [&](int of) {
                    return static_cast<Real<T>>(sums[of][i / 2][turn / 2][i % 2 * 2 + turn % 2]);
                };
                const T sum = conj_if(conjugates_, make_scalar<T>(part(0), part(kParts - 1)));
                const T result =
                    multiply_add(p_.alpha, sum, kReadsC ? times(p_.beta, old[i]) : T(0));
                if (has(8 * i, j)) store(column + 8 * i, result);
            }
        }
    }

private:
    __device__ static int first_row() { return lane_index() / 4; }
    __device__ static int first_col() { return lane_index() % 4 * 2; }
    [[nodiscard]] __device__ bool has(int i, int j) const {
        return (j < cols_) & (i < rows_) & part_.contains(i, j);
    }

    const BatchGemm<T>& p_;
    T* first_;
    Index ld_;
    int rows_;
    int cols_;
    TilePart part_;
    bool conjugates_;
};

template <class T, int kM, int kN>
__device__ void multiply_tile(const BatchGemm<T>& p, const MemberTile<T>& tile) {
    constexpr int kParts = kIsComplex<T> ? 2 : 1;
    const auto depth = static_cast<int>(tile.depth);
    FragmentReader<T, kM / 8> a(tile.a, tile.row, depth);
    FragmentReader<T, kN / 8> b(tile.b, tile.col, depth);
    const LaneOutput<T, kM, kN> output(p, tile);
    // C is read a column at a time, which would wait for memory that often.
    if (p.beta != T(0) && lane_index() < std::min<Index>(tile.c.cols - tile.col, kN)) {
        constexpr int kLine = 128 / sizeof(T);
#pragma unroll
        for (int i = 0; i < kM + kLine - 1; i += kLine)
            prefetch_to_l2(&tile.c(std::min(tile.row + std::min(i, kM - 1), tile.c.rows - 1),
                                   tile.col + lane_index()));
    }
    // conj(A) B is conj(A conj(B)).
    const bool conjugates_b = tile.a.conjugated != tile.b.conjugated;
    double sums[kParts][kM / 16][kN / 8][4] = {};
    // A large tile leaves room for few warps, so each keeps two steps' loads under way.
    if constexpr (kM == 16) {
#pragma unroll 1
        for (int k = 0; k < depth; k += 8) {
            const auto left = a.next();
            add_product(sums, left, b.next(), conjugates_b);
        }
    } else {
        auto even = std::pair{a.next(), b.next()};
#pragma unroll 1
        for (int k = 0; k < depth; k += 16) {
            const auto odd = std::pair{a.next(), b.next()};
            add_product(sums, even.first, even.second, conjugates_b);
            even = {a.next(), b.next()};
            if (k + 8 < depth) add_product(sums, odd.first, odd.second, conjugates_b);
        }
    }

    p.beta == T(0) ? output.write(sums, std::false_type{}) : output.write(sums, std::true_type{});
}

template <class T, int kM, int kN, int kResident>
__global__ void __launch_bounds__(kWarpGemmThreads, kResident)
    warp_gemm_kernel(const __grid_constant__ BatchJobs<T, kM, kN> jobs) {
    const unsigned warps = blockDim.x / 32;
    // The shuffle shows the compiler that the warp shares a job's values, which frees registers.
    const int warp = shuffle(warp_index(), 0);
    await_earlier_kernel();
    let_next_kernel_start();
    for (Index job = Index{blockIdx.x} * warps + warp; job < jobs.count();
         job += Index{gridDim.x} * warps) {
        jobs.run(job, [&](const MemberTile<T>& mine) { multiply_tile<T, kM, kN>(jobs, mine); });
    }
}

template <class T, int kM, int kN, int kResident>
void warp_gemm(Queue& queue, const BatchGemm<T>& p) {
    log_kernel("sm90_warp_gemm_", kM, "x", kN);
    const BatchJobs<T, kM, kN> jobs(p);
    // A warp whose tile lies outside its member would idle until the rest of its block is done.
    const int threads = p.c.rows.each == nullptr ? kWarpGemmThreads : 32;
    launch<warp_gemm_kernel<T, kM, kN, kResident>>(
        queue, starting_early({jobs.blocks(queue, threads / 32), threads}), jobs);
}

}  // namespace gemmlib::sm90
