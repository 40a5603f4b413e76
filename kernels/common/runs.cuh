// Reads an operand so that each thread gets a run of entries along k, whichever way the operand
// lies in memory. The kernels that measure, repack and encode operands are built on it.
#pragma once

#include <array>

#include "kernels/common/pack.cuh"
#include "src/ops/gemm/gemm.hpp"

namespace gemmlib {

// A block reads a patch of 32 rows; a team of eight lanes shares each row.
template <class T>
struct RunReader {
    static constexpr int kThreads = 256;
    static constexpr int kRows = 32;
    static constexpr int kTeam = kThreads / kRows;
    static constexpr int kRun = std::max(8, kWidest<T>);
    static constexpr int kDepth = kTeam * kRun;
    // Runs and rows are each an odd number of words apart in shared memory, against bank conflicts.
    static constexpr int kWord = std::max<int>(1, 4 / sizeof(T));
    static constexpr int kPitch = kTeam * (kRun + kWord) + kWord;
    static constexpr int kSharedBytes = kRows * kPitch * sizeof(T);

    using Run = std::array<T, kRun>;

    __device__ static int my_row() { return thread_index() / kTeam; }
    __device__ static int my_k() { return thread_index() % kTeam * kRun; }

    // What lies outside the `rows` x `depth` matrix reads as zero. entry(i, k) gives an address.
    template <class Entry>
    __device__ static Run read(Entry entry, bool k_major, Index rows, Index depth) {
        // Neighbouring lanes take neighbours in memory.
        const int first_row = k_major ? thread_index() / kDepth : lane_index();
        const int first_k = k_major ? thread_index() % kDepth : warp_index();
        const int row_step = k_major ? kThreads / kDepth : 0;
        const int k_step = k_major ? 0 : kThreads / kRows;
        const int rows_here = static_cast<int>(std::min<Index>(rows, +kRows));
        const int depth_here = static_cast<int>(std::min<Index>(depth, +kDepth));
        Run run;
#pragma unroll
        for (int e = 0; e < kRun; ++e) {
            const int row = first_row + e * row_step;
            const int k = first_k + e * k_step;
            run[e] = row < rows_here && k < depth_here ? load(entry(row, k)) : T{};
        }
#pragma unroll
        for (int e = 0; e < kRun; ++e)
            store(slot(first_row + e * row_step, first_k + e * k_step), run[e]);
        __syncthreads();
#pragma unroll
        for (int e = 0; e < kRun; ++e) run[e] = load(slot(my_row(), my_k()) + e);
        return run;
    }

    // The patch whose corner is (row, k), conjugated if the operand is.
    __device__ static Run read(const GemmOperand<T>& operand, Index depth, Index row, Index k) {
        const T* const corner = operand.at(row, k);
        if constexpr (sizeof(T) >= 4) {
            if (operand.rows - row >= kRows && depth - k >= kDepth)
                return read_whole(operand, corner);
        }
        Run run =
            read([&](int i,
                     int p) { return corner + i * operand.row_stride() + p * operand.k_stride(); },
                 operand.k_major, operand.rows - row, depth - k);
        for (T& entry : run) entry = conj_if(operand.conjugated, entry);
        return run;
    }

private:
    // With no edge to check, each access is at a fixed distance from the one before.
    __device__ static Run read_whole(const GemmOperand<T>& operand, const T* corner) {
        static_assert(kRun == kThreads / kRows);
        const int row = operand.k_major ? thread_index() / kDepth : lane_index();
        const int k = operand.k_major ? thread_index() % kDepth : warp_index();
        const T* source = corner + (operand.k_major ? row * operand.ld + k : k * operand.ld + row);
        const Index step = operand.ld * (operand.k_major ? kThreads / kDepth : kRun);
        Run run;
#pragma unroll
        for (int e = 0; e < kRun; ++e, source += step) run[e] = load_global_pack<1>(source).at[0];
        T* target = slot(row, k);
        const int onward = operand.k_major ? kThreads / kDepth * kPitch : kRun + kWord;
#pragma unroll
        for (int e = 0; e < kRun; ++e, target += onward) store(target, run[e]);
        __syncthreads();
#pragma unroll
        for (int e = 0; e < kRun; ++e)
            run[e] = conj_if(operand.conjugated, load(slot(my_row(), my_k()) + e));
        return run;
    }

    __device__ static T* slot(unsigned row, unsigned k) {
        return in_shared<T>(0) + row * kPitch + k + k / kRun * kWord;
    }
};

// Numbers the patches of an operand so that blocks that run together read memory that lies
// together.
struct Patches {
    Index down;
    Index along;
    bool k_major;

    [[nodiscard]] constexpr Index count() const { return down * along; }
    [[nodiscard]] constexpr Index row_of(unsigned patch) const {
        return k_major ? patch / unsigned(along) : patch % unsigned(down);
    }
    [[nodiscard]] constexpr Index k_of(unsigned patch) const {
        return k_major ? patch % unsigned(along) : patch / unsigned(down);
    }
};

}  // namespace gemmlib
