// The device's part of a level of divide and conquer, in the form of entry_ops.hpp. One operation
// serves all the merges of a level: column j belongs to the merge of slot j, and rows count from
// that merge's first.
#pragma once

#include "src/ops/entries/entry_ops.hpp"
#include "src/ops/spectral/secular.hpp"

namespace gemmlib {

// A merge's first `kept` columns are mixed through the secular equation. The rest are deflated.
struct Slot {
    int begin;
    int size;
    int kept;
    int rotations;
    int source;  // the column that moves here
    int pole;    // of that column, from the merge's first
};

// Moves one column's weight into another's.
struct WeightRotation {
    int kept;
    int dropped;
    double cosine;
    double sine;
    bool spares_left;  // singular vectors
};

// Each array has an entry for each column. A merge fills its part of one from the front.
struct Level {
    Index order;
    Index largest;  // merge
    bool is_singular;
    const Slot* slots;
    const WeightRotation* rotations;
    const Pole* poles;
    Root* roots;
    double* exact_weights;
    double* inverse_norms;

    [[nodiscard]] constexpr Extent columns() const { return {order, 1}; }
    [[nodiscard]] constexpr Extent entries() const { return {largest, order}; }
    [[nodiscard]] constexpr bool is_kept(Index j) const { return rank_of(j) < slots[j].kept; }
    [[nodiscard]] constexpr int rank_of(Index j) const {
        return static_cast<int>(j) - slots[j].begin;
    }
    [[nodiscard]] constexpr Secular secular_of(Index j) const {
        return {poles + slots[j].begin, slots[j].kept, is_singular};
    }

    // An entry of column j's vector, before it is normalized.
    [[nodiscard]] constexpr double entry(Side side, int pole, Index j) const {
        const Secular secular = secular_of(j);
        const double right =
            exact_weights[slots[j].begin + pole] / secular.distance(pole, roots[j]);
        return side == Side::right ? right : pole == 0 ? -1 : right * secular.poles[pole].at;
    }
};

struct FindRoots : ByLanes<32> {
    Level level;

    [[nodiscard]] constexpr Extent shape() const { return level.columns(); }
    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index j, Lanes lanes) const {
        const Root root =
            level.is_kept(j) ? level.secular_of(j).root(level.rank_of(j), lanes) : Root{};
        if (lanes.rank() == 0) level.roots[j] = root;
    }
};

struct FindExactWeights : ByLanes<32> {
    Level level;

    [[nodiscard]] constexpr Extent shape() const { return level.columns(); }
    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index j, Lanes lanes) const {
        if (!level.is_kept(j)) return;
        const double weight = level.secular_of(j).exact_weight(
            level.rank_of(j), level.roots + level.slots[j].begin, lanes);
        if (lanes.rank() == 0) level.exact_weights[j] = weight;
    }
};

struct MeasureMergeVectors : ByLanes<32> {
    Level level;
    Side side;

    [[nodiscard]] constexpr Extent shape() const { return level.columns(); }
    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index j, Lanes lanes) const {
        if (!level.is_kept(j)) return;
        Sums<double, 1> squares;
        for (int pole = lanes.rank(); pole < level.slots[j].kept; pole += lanes.kSize) {
            const double entry = level.entry(side, pole, j);
            squares.at[0] += entry * entry;
        }
        squares = lanes.merged(squares);
        if (lanes.rank() == 0) level.inverse_norms[j] = 1 / std::sqrt(squares.at[0]);
    }
};

// With rows in the order of the slots.
template <std::floating_point R>
struct WriteMergeVectors : WritesOnly {
    Level level;
    Side side;
    DeviceMatrix<R> target;

    [[nodiscard]] constexpr Extent shape() const { return level.entries(); }
    constexpr void write(Index i, Index j, Nothing) const {
        if (!level.is_kept(j) || i >= level.slots[j].kept) return;
        const int pole = level.slots[level.slots[j].begin + i].pole;
        target(i, j) = static_cast<R>(level.entry(side, pole, j) * level.inverse_norms[j]);
    }
};

// A thread takes a row through all its merge's rotations.
template <std::floating_point R>
struct RotateWeights : WritesOnly {
    Level level;
    Side side;
    DeviceMatrix<R> vectors;

    [[nodiscard]] constexpr Extent shape() const { return level.columns(); }
    constexpr void write(Index i, Index /*unused*/, Nothing) const {
        const Slot slot = level.slots[i];
        for (int turn = 0; turn < slot.rotations; ++turn) {
            const auto [kept, dropped, cosine, sine, spares_left] =
                level.rotations[slot.begin + turn];
            if (spares_left && side == Side::left) continue;
            const double x = vectors(i, kept);
            const double y = vectors(i, dropped);
            vectors(i, kept) = static_cast<R>(cosine * x + sine * y);
            vectors(i, dropped) = static_cast<R>(cosine * y - sine * x);
        }
    }
};

// Copies each slot's column out of the vectors; or a deflated one back, to the slot's own place.
template <std::floating_point R>
struct MoveToSlots {
    Level level;
    DeviceMatrix<R> vectors;
    DeviceMatrix<R> slotted;
    bool goes_back;

    [[nodiscard]] constexpr Extent shape() const { return level.entries(); }
    [[nodiscard]] constexpr bool moves(Index i, Index j) const {
        return i < level.slots[j].size && !(goes_back && level.is_kept(j));
    }
    [[nodiscard]] constexpr R read(Index i, Index j) const {
        if (!moves(i, j)) return 0;
        return goes_back ? slotted(i, j) : vectors(level.slots[j].begin + i, level.slots[j].source);
    }
    constexpr void write(Index i, Index j, R entry) const {
        if (moves(i, j)) (goes_back ? vectors(level.slots[j].begin + i, j) : slotted(i, j)) = entry;
    }
};

// A vector's entries in its merge's first and last rows, which give the next level its weights.
struct Ends {
    double first;
    double last;
};

template <std::floating_point R>
struct ReadEnds : WritesOnly {
    Level level;
    DeviceMatrix<const R> vectors;
    Ends* ends;

    [[nodiscard]] constexpr Extent shape() const { return level.columns(); }
    constexpr void write(Index j, Index /*unused*/, Nothing) const {
        const Slot slot = level.slots[j];
        ends[j] = {vectors(slot.begin, j), vectors(slot.begin + slot.size - 1, j)};
    }
};

// Picks columns of the finished vectors, in the driver's type.
template <Scalar T>
struct PickColumns {
    Strided<const Real<T>> vectors;
    const int* columns;
    Strided<T> target;

    [[nodiscard]] constexpr Extent shape() const { return {target.rows, target.cols}; }
    [[nodiscard]] constexpr Real<T> read(Index i, Index j) const { return vectors(i, columns[j]); }
    constexpr void write(Index i, Index j, Real<T> entry) const { target.set(i, j, entry); }
};

}  // namespace gemmlib
