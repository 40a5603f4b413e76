// Reads an operand so that each thread gets a run of entries along k, whichever way the operand
// lies in memory. The kernels that repack and encode operands are built on it.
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

    // A thread's share of a patch, in which neighbouring lanes have neighbours in memory.
    struct Fetched {
        Run entries;
    };

    // What lies outside the `rows` x `depth` matrix reads as zero. entry(i, k) gives an address.
    template <class Entry>
    __device__ static Fetched fetch(Entry entry, bool k_major, Index rows, Index depth) {
        const int rows_here = static_cast<int>(std::min<Index>(rows, +kRows));
        const int depth_here = static_cast<int>(std::min<Index>(depth, +kDepth));
        Fetched share;
#pragma unroll
        for (int e = 0; e < kRun; ++e) {
            const auto [row, k] = place(e, k_major);
            share.entries[e] = row < rows_here && k < depth_here ? load(entry(row, k)) : T{};
        }
        return share;
    }

    // The patch whose corner is (row, k), as it is stored: never conjugated.
    __device__ static Fetched fetch(const GemmOperand<T>& operand, Index depth, Index row,
                                    Index k) {
        // A thread's entries are at one place in lines that are a fixed distance apart.
        const auto [i, p] = place(0, operand.k_major);
        const int apart = operand.k_major ? kThreads / kDepth : kThreads / kRows;
        const auto rows = static_cast<int>(std::min<Index>(operand.rows - row, +kRows)) - i;
        const auto along = static_cast<int>(std::clamp<Index>(depth - k, 0, +kDepth)) - p;
        const int lines = std::min(rows, along) <= 0 ? 0 : operand.k_major ? rows : along;
        const T* source = operand.at(row + i, k + p);
        Fetched share{};
#pragma unroll
        for (int e = 0; e < kRun; ++e, source += apart * operand.ld) {
            if (e * apart < lines) share.entries[e] = load_global_pack<1>(source).at[0];
        }
        return share;
    }

    // For the whole block, whose shared memory must be free.
    __device__ static Run regroup(const Fetched& share, bool k_major) {
        T* const first = slot(place(0, k_major).first, place(0, k_major).second);
#pragma unroll
        for (int e = 0; e < kRun; ++e) {
            const int onward =
                k_major ? offset(e * (kThreads / kDepth), 0) : offset(0, e * (kThreads / kRows));
            store(first + onward, share.entries[e]);
        }
        __syncthreads();
        Run run;
#pragma unroll
        for (int e = 0; e < kRun; ++e) run[e] = load(slot(my_row(), my_k()) + e);
        return run;
    }

private:
    // The row and the k of a thread's e-th fetched entry.
    __device__ static std::pair<int, int> place(int e, bool k_major) {
        if (k_major)
            return {thread_index() / kDepth + e * (kThreads / kDepth), thread_index() % kDepth};
        return {lane_index(), warp_index() + e * (kThreads / kRows)};
    }

    static constexpr int offset(unsigned row, unsigned k) {
        return static_cast<int>(row * kPitch + k + k / kRun * kWord);
    }
    __device__ static T* slot(int row, int k) { return in_shared<T>(0) + offset(row, k); }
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
