// The arguments of the kernel that takes dense members straight to two diagonals.
#pragma once

#include "src/ops/batched/batch.hpp"
#include "src/ops/spectral/condensed.hpp"

namespace gemmlib {

// A team of blocks shares a member's columns in turn. A bidiagonal reduction has two sides: it
// keeps A^H as well as A, so that the products of both stay within a block.
struct TeamLayout {
    static constexpr int kMostThreads = 512;
    static constexpr int kPackBytes = 16;
    static constexpr int kScalars = 2 * kMostThreads / 32 + 8;

    int entry_bytes;
    int order;
    int sides;
    int blocks;
    int threads;
    int spilt_rows = 0;  // the first ones, which are finished soonest, lie in global memory

    [[nodiscard]] constexpr int packs() const {
        return ceil_div(ceil_div(order, blocks) * entry_bytes, kPackBytes);
    }
    [[nodiscard]] constexpr int row_bytes() const { return sides * packs() * kPackBytes; }
    [[nodiscard]] constexpr int vectors() const { return 2 * sides + 1; }
    // Each column needs a thread, and each pack one outside the last warp.
    [[nodiscard]] constexpr int least_threads() const {
        return round_up(std::max(packs() * kPackBytes / entry_bytes, packs() + 32), 32);
    }

    // Shared memory has the scalars, a pack of sums for each thread, the vectors and the rows.
    [[nodiscard]] constexpr int bytes_before_sums() const { return kScalars * entry_bytes; }
    [[nodiscard]] constexpr int bytes_before_vectors() const {
        return bytes_before_sums() + threads * kPackBytes;
    }
    [[nodiscard]] constexpr int bytes_before_rows() const {
        return bytes_before_vectors() + round_up(vectors() * order * entry_bytes, kPackBytes);
    }
    [[nodiscard]] constexpr int shared_bytes() const {
        return bytes_before_rows() + (order - spilt_rows) * row_bytes();
    }
};

struct OneStagePlan {
    TeamLayout layout;
    Index teams;
};

// A = Q T Q^H or A = Q B P^H, for square members in workspace. Each set of reflectors is left in
// the format of a QR. A tridiagonal's Q, and P, start in the second row.
template <Scalar T>
struct OneStage {
    OneStagePlan plan;
    std::array<Batch<T>, 2> reflectors;  // of Q, which replace A with both its triangles, and of P
    std::array<Batch<T>, 2> tau;
    Condensed condensed;
};

}  // namespace gemmlib
