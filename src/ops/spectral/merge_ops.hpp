// The rest of a merge, after deflation: its roots, and the mixer that takes the halves' vectors to
// its own. A column of the vectors has only the rows of its own part.
#pragma once

#include "gemmlib/types.h"
#include "src/ops/spectral/deflation.hpp"

namespace gemmlib {

template <int kCount>
struct FindRoots : ByLanes<kCount> {
    Level level;

    [[nodiscard]] constexpr Extent shape() const { return level.each_column(); }
    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index j, Lanes lanes) const {
        const auto [begin, size, pole] = level.columns[j];
        if (pole == MergedColumn::kDeflated) return;
        const Secular secular = level.secular_at(begin);
        const Root root = secular.root(pole, lanes);
        if (lanes.rank() != 0) return;
        level.roots[begin + pole] = root;
        level.values[j] = std::ldexp(secular.value(root), level.summaries[begin].exponent);
    }
};

template <int kCount>
struct FindExactWeights : ByLanes<kCount> {
    Level level;

    [[nodiscard]] constexpr Extent shape() const { return level.each_column(); }
    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index j, Lanes lanes) const {
        const auto [begin, size, pole] = level.columns[j];
        if (pole == MergedColumn::kDeflated) return;
        const double weight =
            level.secular_at(begin).exact_weight(pole, level.roots + begin, lanes);
        if (lanes.rank() == 0) level.exact_weights[begin + pole] = weight;
    }
};

template <int kCount>
struct MeasureMixer : ByLanes<kCount> {
    Level level;
    Side side;

    [[nodiscard]] constexpr Extent shape() const { return level.each_column(); }
    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index j, Lanes lanes) const {
        const auto [begin, size, root] = level.columns[j];
        if (root == MergedColumn::kDeflated) return;
        Sums<double, 1> squares;
        for (int pole = lanes.rank(); pole < level.summaries[begin].poles; pole += lanes.kSize) {
            const double entry = level.entry(side, begin, pole, root);
            squares.at[0] += entry * entry;
        }
        squares = lanes.merged(squares);
        if (lanes.rank() == 0) level.inverse_norms[begin + root] = 1 / std::sqrt(squares.at[0]);
    }
};

// The mixer is stored transposed: entry (i, j) is the share of old column j in the merge's new
// column i. The host never learns what was deflated, so those columns get a 1 like any other share.
template <std::floating_point R>
struct WriteMixer : WritesOnly {
    Level level;
    Side side;
    DeviceMatrix<R> mixer;

    [[nodiscard]] constexpr Extent shape() const { return {mixer.rows, mixer.cols}; }
    GEMMLIB_HOST_DEVICE void write(Index i, Index j, Nothing) const {
        const auto [begin, size, pole] = level.columns[j];
        if (i >= size) return;
        const int root = level.columns[begin + i].pole;
        if (pole == MergedColumn::kDeflated || root == MergedColumn::kDeflated) {
            mixer(i, j) = begin + i == j ? 1 : 0;
        } else {
            mixer(i, j) = static_cast<R>(level.entry(side, begin, pole, root) *
                                         level.inverse_norms[begin + root]);
        }
    }
};

// A thread takes one new column back through all its merge's rotations.
template <std::floating_point R>
struct RotateMixer : WritesOnly {
    Level level;
    Side side;
    DeviceMatrix<R> mixer;

    [[nodiscard]] constexpr Extent shape() const { return level.each_column(); }
    constexpr void write(Index j, Index /*unused*/, Nothing) const {
        const int begin = level.columns[j].begin;
        for (int turn = level.summaries[begin].rotations - 1; turn >= 0; --turn) {
            const auto [kept, dropped, cosine, sine, spares_left] = level.rotations[begin + turn];
            if (spares_left && side == Side::left) continue;
            const double x = mixer(j - begin, kept);
            const double y = mixer(j - begin, dropped);
            mixer(j - begin, kept) = static_cast<R>(cosine * x - sine * y);
            mixer(j - begin, dropped) = static_cast<R>(cosine * y + sine * x);
        }
    }
};

// merged = vectors mixer^T, for the rows of one half.
template <std::floating_point R>
struct MergeProduct {
    DeviceMatrix<R> vectors;
    DeviceMatrix<R> mixer;
    DeviceMatrix<R> merged;

    [[nodiscard]] constexpr MergeProduct of_half(Partition halves, int which) const {
        const Range half = halves[which];
        const Range whole = halves.merged()[which / 2];
        return {vectors.block({0, half.size()}, half), mixer.block({0, whole.size()}, half),
                merged.block(half.moved(-whole.begin), whole)};
    }
};

// Makes a batch of the products of all halves.
template <std::floating_point R>
struct ListMergeProducts : WritesOnly {
    MergeProduct<R> all;
    Partition halves;
    Index count;
    R** pointers;        // three lists
    magma_int_t* sizes;  // of the halves, and then of their merges

    [[nodiscard]] constexpr Extent shape() const { return {count, 1}; }
    constexpr void write(Index which, Index /*unused*/, Nothing) const {
        const MergeProduct<R> product = all.of_half(halves, static_cast<int>(which));
        pointers[which] = product.vectors.data;
        pointers[count + which] = product.mixer.data;
        pointers[2 * count + which] = product.merged.data;
        sizes[which] = static_cast<magma_int_t>(product.merged.rows);
        sizes[count + which] = static_cast<magma_int_t>(product.merged.cols);
    }
};

// Eigenvalues rise, and singular values fall.
template <std::floating_point R, int kCount>
struct SortValues : ByLanes<kCount> {
    Condensed matrix;
    const double* values;
    R* sorted;
    int* columns;  // where each one's vectors are

    [[nodiscard]] constexpr Extent shape() const { return {matrix.columns(), 1}; }
    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index j, Lanes lanes) const {
        const int first = matrix.start_of(j);
        const int place = place_among(
            {first, first + matrix.order}, j,
            [&](Index i) { return matrix.is_bidiagonal ? -values[i] : values[i]; }, lanes);
        if (lanes.rank() != 0) return;
        sorted[first + place] = static_cast<R>(values[j]);
        columns[first + place] = static_cast<int>(j);
    }
};

// Picks each member's wanted vectors, in the driver's type, and fills up with the identity.
template <Scalar T>
struct PickColumns {
    Strided<const Real<T>> vectors;
    const int* columns;
    Range wanted;
    Strided<T> target;  // the members side by side
    int width;          // of each

    [[nodiscard]] constexpr Extent shape() const { return {target.rows, target.cols}; }
    [[nodiscard]] constexpr Real<T> read(Index i, Index j) const {
        const int member = static_cast<int>(j) / width;
        const int k = static_cast<int>(j) % width;
        if (i >= vectors.rows || k >= wanted.size()) return i == k && k >= wanted.size() ? 1 : 0;
        return vectors(i, columns[member * vectors.rows + wanted.begin + k]);
    }
    constexpr void write(Index i, Index j, Real<T> entry) const { target.set(i, j, entry); }
};

}  // namespace gemmlib
