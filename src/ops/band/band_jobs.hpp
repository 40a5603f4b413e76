// The jobs of the band factorizations and solves.
#pragma once

#include "src/ops/batched/batch.hpp"
#include "src/ops/entries/block_job.hpp"

namespace gemmlib {

// For LU, or a positive definite matrix with one triangle stored.
enum class BandKind { general, lower, upper };

// Band matrices of one size, in LAPACK's storage.
template <Scalar T>
struct BandBatch {
    BandKind kind;
    Batch<T> stored;
    Index rows;
    Index below;  // diagonals, of a triangle whichever is stored
    Index above;  // of U, with those that pivoting fills; 0 for a triangle
    Index count;
    Batch<magma_int_t> ipiv = {};

    [[nodiscard]] constexpr bool pivots() const { return kind == BandKind::general; }
    [[nodiscard]] constexpr Index cols() const { return stored.cols.most; }
    [[nodiscard]] constexpr Index steps() const { return std::min(rows, cols()); }
    // A step changes this many columns after its own.
    [[nodiscard]] constexpr Index reach() const { return pivots() ? above : below; }

    // As a whole matrix, of which only the band may be touched. An upper triangle is transposed.
    constexpr Strided<T> operator[](Index member) const {
        const DeviceMatrix<T> ab = stored[member];
        if (kind == BandKind::upper) return {ab.data + below, rows, ab.cols, ab.ld - 1, 1};
        return {ab.data + above, rows, ab.cols, 1, ab.ld - 1};
    }
};

// A team takes this many steps on what it holds in its scratch, and then moves on. A band that is
// too wide for that is used where it is.
struct BandStride {
    int steps;
    bool is_staged;

    // Of a staged column. Being even, it puts a row's entries in different banks.
    static constexpr Index pitch(Index diagonals) { return round_up(diagonals, 2); }
};

// A team for each member. If it does not `update`, each step changes only these steps' columns.
template <Scalar T>
struct FactorBand {
    BandBatch<T> a;
    magma_int_t* info;
    Range steps;
    bool updates;
    BandStride stride;
};

// A team for each member and each later column that those steps reach.
template <Scalar T>
struct UpdateBand {
    BandBatch<T> a;
    const magma_int_t* info;
    Range steps;
    Index columns;
};

// A team for each member and each column of B.
template <Scalar T>
struct SolveBand {
    BandBatch<T> a;
    Op op;
    Batch<T> b;
};

// As a job, it has a team for each member and each column of B.
template <Scalar T>
struct TridiagonalBatch {
    Batch<const T> below;
    Batch<const T> diagonal;
    Batch<const T> above;
    Batch<T> b;
    magma_int_t* info;
    Index count;
    bool* is_solved = nullptr;  // for each member, if DominantTridiagonals has gone before

    // The member, and the column of B.
    [[nodiscard]] constexpr std::pair<Index, Index> place_of(Index system) const {
        if (b.cols.most <= 1) return {system, 0};
        return {system / b.cols.most, system % b.cols.most};
    }
    [[nodiscard]] constexpr bool has_solved(Index member) const {
        return is_solved != nullptr && is_solved[member];
    }
};

// Solves only the members that need no pivoting, which takes far fewer registers and less scratch.
template <Scalar T>
struct DominantTridiagonals {
    TridiagonalBatch<T> all;
};

template <Scalar T>
struct BandJob : BlockJob<FactorBand<T>, UpdateBand<T>, SolveBand<T>, TridiagonalBatch<T>,
                          DominantTridiagonals<T>> {
    using BandJob::BlockJob::BlockJob;
};

}  // namespace gemmlib
