// Gaussian elimination with partial pivoting, in the order of cyclic reduction (Wright, 1992).
//
// The unknowns go in pairs (2k - 1, 2k), and rows 2k and 2k + 1 link pair k to the next.
// Eliminating the pair between two links leaves one longer link. Those four rows are the only ones
// that have that pair, so the pivots are the largest in their columns, and none is zero unless A is
// singular.
#pragma once

#include "src/core/reciprocal.hpp"
#include "src/core/unroll.hpp"
#include "src/ops/band/band_jobs.hpp"
#include "src/ops/band/zero_sums.hpp"
#include "src/ops/entries/entry_ops.hpp"

namespace gemmlib {

template <Scalar T>
struct Link {
    using Column = std::make_unsigned_t<magma_int_t>;

    // The left pair's entries, the right pair's, and the right-hand side.
    std::array<std::array<T, 5>, 2> rows;
    ZeroSums zero_sums;
    Column failure = 0;  // the first that had no pivot, from 1

    constexpr void note_failure(Index column) {
        if (failure == 0) failure = static_cast<Column>(column);
    }
    [[nodiscard]] constexpr magma_int_t info(Index order) const {
        return static_cast<magma_int_t>(std::min(failure, static_cast<Column>(order)));
    }
};

template <Scalar T>
struct TridiagonalRow {
    T below;
    T diagonal;
    T above;
    T b;

    [[nodiscard]] constexpr ZeroSums zero_sums(TridiagonalRow before, TridiagonalRow after) const {
        return ZeroSums::of_place<T>({below, diagonal, above},
                                     {before.above, diagonal, after.below});
    }

    // The scratch of a team that reduces a system without pivoting has so many of each field.
    static constexpr Index pitch(Index order) { return round_up(order + 1, 32); }
    static constexpr Index bytes(Index order) { return pitch(order) * sizeof(TridiagonalRow); }
};

// Of one system.
template <Scalar T>
struct TridiagonalRows {
    const T* below;
    const T* diagonal;
    const T* above;
    const T* b;  // null for zeros
    Index order;

    // The rows beyond either end are the identity's.
    constexpr TridiagonalRow<T> operator[](Index i) const {
        const auto entry = [](bool exists, const T* vector, Index at, T otherwise = 0) {
            return exists ? *Strided<const T>::aligned(vector + at) : otherwise;
        };
        const bool exists = i >= 0 && i < order;
        return {entry(exists && i > 0, below, i - 1), entry(exists, diagonal, i, 1),
                entry(exists && i + 1 < order, above, i), entry(exists && b != nullptr, b, i)};
    }

    // Each entry is loaded once, and all the loads are in flight together.
    template <int kCount>
    [[nodiscard]] constexpr std::array<Link<T>, kCount> links_from(Index first) const {
        std::array<TridiagonalRow<T>, 2 * kCount + 2> rows;
        GEMMLIB_UNROLL
        for (int i = 0; i < 2 * kCount + 2; ++i) rows[i] = (*this)[2 * first + i - 1];
        std::array<Link<T>, kCount> links;
        GEMMLIB_UNROLL
        for (int k = 0; k < kCount; ++k) {
            const auto& [even, odd] = std::pair{rows[2 * k + 1], rows[2 * k + 2]};
            links[k] = {{{{even.below, even.diagonal, even.above, 0, even.b},
                          {0, odd.below, odd.diagonal, odd.above, odd.b}}},
                        even.zero_sums(rows[2 * k], odd)};
            links[k].zero_sums.append(odd.zero_sums(even, rows[2 * k + 3]));
        }
        return links;
    }
};

// Divides several numbers by one, in a fraction of the time of as many divisions. A quotient is
// still exact if it can be, so that a singular system meets an exact zero.
template <Scalar T>
class Divider {
public:
    GEMMLIB_HOST_DEVICE explicit Divider(T pivot)
        : pivot_(pivot),
          to_real_(imag(pivot) == 0 ? T(1) : conj(pivot) * quick_reciprocal(abs1(pivot))),
          divisor_(real(pivot * to_real_)),
          reciprocal_(quick_reciprocal(divisor_)) {}

    // So that its square is in range.
    GEMMLIB_HOST_DEVICE static bool is_ordinary(T pivot) {
        constexpr R kRange = static_cast<R>(sizeof(R) == 4 ? 0x1p60 : 0x1p500);
        return (abs1(pivot) > 1 / kRange) & (abs1(pivot) < kRange);
    }

    GEMMLIB_HOST_DEVICE T operator()(T x) const {
        const T quotient =
            refined_quotient(kIsComplex<T> ? x * to_real_ : x, divisor_, reciprocal_);
        const bool is_safe =
            is_ordinary(pivot_) & (abs1(quotient) <= std::numeric_limits<R>::max());
        return is_safe ? quotient : x == T(0) ? T(0) : x / pivot_;
    }

private:
    using R = Real<T>;

    T pivot_;
    T to_real_;
    R divisor_;
    R reciprocal_;
};

// Keeps the pivot rows, to find the pair later.
template <Scalar T>
class EliminatedPair {
public:
    using Pair = std::array<T, 2>;

    // The left link becomes the whole. The pair is number `place`.
    GEMMLIB_HOST_DEVICE void join(Link<T>& left, const Link<T>& right, Index place) {
        std::array<Row, 4> rows;
        GEMMLIB_UNROLL
        for (int i = 0; i < 2; ++i) {
            const auto& [l, r] = std::pair{left.rows[i], right.rows[i]};
            rows[i] = {l[2], l[3], l[0], l[1], 0, 0, l[4]};
            rows[i + 2] = {r[0], r[1], 0, 0, r[2], r[3], r[4]};
        }
        left.note_failure(right.failure);
        left.zero_sums.append(right.zero_sums);
        GEMMLIB_UNROLL
        for (int col = 0; col < 2; ++col) {
            if (!eliminate(rows, col)) left.note_failure(2 * place + col);
            pivots_[col] = rows[col];
        }
        GEMMLIB_UNROLL
        for (int i = 0; i < 2; ++i) {
            const Row& row = rows[i + 2];
            left.rows[i] = {row[2], row[3], row[4], row[5], row[6]};
        }
    }

    // For the link of a whole system, whose outer unknowns do not exist. Its inner ones are the
    // pair.
    GEMMLIB_HOST_DEVICE void close(Link<T>& whole, Index order) {
        GEMMLIB_UNROLL
        for (int i = 0; i < 2; ++i)
            pivots_[i] = {whole.rows[i][1], whole.rows[i][2], 0, 0, 0, 0, whole.rows[i][4]};
        if (!eliminate(pivots_, 0)) whole.note_failure(1);
        if (pivots_[1][1] == T(0) || whole.zero_sums.is_singular != 0) whole.note_failure(order);
    }

    [[nodiscard]] GEMMLIB_HOST_DEVICE Pair between(Pair left, Pair right) const {
        const auto rest = [&](const Row& row) {
            return row[6] - row[2] * left[0] - row[3] * left[1] - row[4] * right[0] -
                   row[5] * right[1];
        };
        const Divider<T> by_first(pivots_[0][0]);
        const T second = Divider<T>(pivots_[1][1])(rest(pivots_[1]));
        return {by_first(rest(pivots_[0]) - pivots_[0][1] * second), second};
    }

private:
    using Row = std::array<T, 7>;  // as in a link, after this pair's

    // Every index is a constant, so the rows stay in registers.
    template <std::size_t kRows>
    GEMMLIB_HOST_DEVICE static bool eliminate(std::array<Row, kRows>& rows, int col) {
        GEMMLIB_UNROLL
        for (int i = col + 1; i < int{kRows}; ++i) {
            const bool leads = abs1(rows[i][col]) > abs1(rows[col][col]);
            GEMMLIB_UNROLL
            for (int j = col; j < 7; ++j) {
                const T other = leads ? rows[col][j] : rows[i][j];
                rows[col][j] = leads ? rows[i][j] : rows[col][j];
                rows[i][j] = other;
            }
        }
        const T pivot = rows[col][col];
        const Divider<T> divided(pivot);
        GEMMLIB_UNROLL
        for (int i = col + 1; i < int{kRows}; ++i) {
            const T multiplier = divided(rows[i][col]);
            GEMMLIB_UNROLL
            for (int j = col + 1; j < 7; ++j)
                rows[i][j] = multiply_add(-multiplier, rows[col][j], rows[i][j]);
        }
        return pivot != T(0);
    }

    std::array<Row, 2> pivots_ = {};
};

// The scratch of a team that solves a whole system of so many links.
template <Scalar T>
struct LinkTree {
    Link<T>* links;  // one for each two of the system's
    EliminatedPair<T>* eliminated;
    std::array<T, 2>* pairs;

    GEMMLIB_HOST_DEVICE LinkTree(std::byte* scratch, Index length)
        : links(reinterpret_cast<Link<T>*>(scratch)),
          eliminated(reinterpret_cast<EliminatedPair<T>*>(links + ceil_div(length, 2))),
          pairs(reinterpret_cast<std::array<T, 2>*>(eliminated + length)) {}

    static constexpr Index bytes(Index length) {
        return ceil_div(length, 2) * sizeof(Link<T>) + length * sizeof(EliminatedPair<T>) +
               (length + 1) * 2 * sizeof(T);
    }
};

// Each column of B is a system of its own. A level has a column of links for each system, and the
// first level's are the rows of A.
template <Scalar T>
struct LinkLevel {
    static constexpr int kJoined = 4;  // of these make one link of the next level
    using Pair = std::array<T, 2>;

    TridiagonalBatch<T> problem;
    Index length = ceil_div(order(), 2);
    Index span = 1;  // of each link, in those of the first level
    Link<T>* links = nullptr;
    Pair* ends = nullptr;  // the first and the last unknown of each link's rows

    [[nodiscard]] constexpr Index order() const { return problem.diagonal.rows.most; }
    [[nodiscard]] constexpr Index columns() const {
        return std::max<Index>(problem.b.cols.most, 1);
    }
    [[nodiscard]] constexpr Index systems() const { return columns() * problem.count; }

    [[nodiscard]] constexpr TridiagonalRows<T> rows_of(Index member, Index col) const {
        return {problem.below[member].data, problem.diagonal[member].data,
                problem.above[member].data,
                problem.b.empty() ? nullptr : &problem.b[member](0, col), order()};
    }

    constexpr void set_ends(Index k, Index member, Index col, Pair values) const {
        if (links != nullptr) {
            ends[(member * columns() + col) * length + k] = values;
            return;
        }
        const Strided<T> x = strided(problem.b[member]);
        x.set(2 * k, col, values[0]);
        if (2 * k + 1 < order()) x.set(2 * k + 1, col, values[1]);
    }

    GEMMLIB_HOST_DEVICE Link<T> joined(Index group, Index member, Index col,
                                       std::array<EliminatedPair<T>, kJoined - 1>& pairs) const {
        const Index first = group * kJoined;
        // All are read first, so that their loads are in flight together.
        std::array<Link<T>, kJoined> all;
        if (links != nullptr) {
            const Link<T>* const own = links + (member * columns() + col) * length;
            GEMMLIB_UNROLL
            for (int k = 0; k < kJoined; ++k) all[k] = own[std::min(first + k, length - 1)];
        } else {
            all = rows_of(member, col).template links_from<kJoined>(first);
        }
        Link<T> whole = all[0];
        GEMMLIB_UNROLL
        for (int k = 1; k < kJoined; ++k) {
            if (first + k < length) pairs[k - 1].join(whole, all[k], (first + k) * span);
        }
        return whole;
    }
};

// Makes the next level. If that has one link, it also finds its ends, and info.
template <Scalar T>
struct JoinLinks : WritesOnly {
    LinkLevel<T> level;
    LinkLevel<T> next;

    [[nodiscard]] constexpr Extent shape() const { return {next.length, level.systems()}; }
    GEMMLIB_HOST_DEVICE void write(Index group, Index system, Nothing) const {
        const auto [member, col] = level.problem.place_of(system);
        if (level.problem.has_solved(member)) return;
        std::array<EliminatedPair<T>, LinkLevel<T>::kJoined - 1> pairs;
        Link<T> whole = level.joined(group, member, col, pairs);
        next.links[system * next.length + group] = whole;
        if (next.length > 1) return;
        pairs[0].close(whole, level.order());
        next.ends[system] = pairs[0].between({}, {});
        if (col == 0) level.problem.info[member] = whole.info(level.order());
    }
};

// Finds a level's ends from the next one's. Joining again is cheaper than storing the pivot rows.
template <Scalar T>
struct SplitLinks : WritesOnly {
    LinkLevel<T> level;
    LinkLevel<T> next;

    [[nodiscard]] constexpr Extent shape() const { return {next.length, level.systems()}; }
    GEMMLIB_HOST_DEVICE void write(Index group, Index system, Nothing) const {
        constexpr int kJoined = LinkLevel<T>::kJoined;
        using Pair = std::array<T, 2>;
        const auto [member, col] = level.problem.place_of(system);
        if (level.problem.has_solved(member) || level.problem.info[member] != 0) return;
        std::array<EliminatedPair<T>, kJoined - 1> pairs;
        level.joined(group, member, col, pairs);
        const Pair* const own = next.ends + system * next.length + group;
        const Pair left{group > 0 ? own[-1][1] : T(0), own[0][0]};
        Pair right{own[0][1], group + 1 < next.length ? own[1][0] : T(0)};
        GEMMLIB_UNROLL
        for (int k = kJoined - 1; k > 0; --k) {
            if (group * kJoined + k >= level.length) continue;
            const Pair middle = pairs[k - 1].between(left, right);
            level.set_ends(group * kJoined + k, member, col, {middle[1], right[0]});
            right = middle;
        }
        level.set_ends(group * kJoined, member, col, {left[1], right[0]});
    }
};

template <Scalar T>
struct BandOp {
    std::variant<JoinLinks<T>, SplitLinks<T>> op;
};

}  // namespace gemmlib
