// Cyclic reduction without pivoting, for a tridiagonal system in a team's scratch. It is stable if
// each pivot outweighs the rest of its row, as all do in a diagonally dominant system.
#pragma once

#include "kernels/common/team/team.hpp"
#include "src/ops/band/tridiagonal.hpp"

namespace gemmlib::team {

// Places are counted from 1. A row is eliminated at the span that is its place's lowest bit.
template <class Team, Scalar T>
class CyclicReduction {
public:
    GEMMLIB_TEAM CyclicReduction(Team& team, Index order, std::byte* scratch)
        : team_(team),
          order_(static_cast<int>(order)),
          pitch_(static_cast<int>(Row::pitch(order))),
          entries_(reinterpret_cast<T*>(scratch)) {}

    // False if the system needs pivoting, which also finds out whether it is singular.
    GEMMLIB_TEAM bool eliminate(const TridiagonalRows<T>& given) {
        // Two rows at a time, so that their loads are in flight together.
        in_turns(team_.threads, 0, ceil_div(order_, 2), [&](int pair) {
            const Row first = given[2 * pair];
            const Row second = given[2 * pair + 1];
            put(2 * pair + 1, first, 1);
            if (2 * pair + 2 <= order_) put(2 * pair + 2, second, 1);
            if (first.below == T(0) || first.above == T(0) || second.below == T(0) ||
                second.above == T(0))
                look_for_zero_sums(given, {2 * pair - (first.below == T(0) ? 1 : 0),
                                           2 * pair + (second.above == T(0) ? 3 : 2)});
        });
        if (needs_pivoting()) return false;
        for (; 2 * last_span_ <= order_; last_span_ *= 2) {
            const int span = last_span_;
            for_places(2 * span, 2 * span, [&](int place) {
                const Row own = row_at(place);
                const Row left = row_at(place - span);
                const Row right = place + span <= order_ ? row_at(place + span) : Row{};
                const auto reduced = [&](T entry, T of_left, T of_right) {
                    return multiply_add(-own.above, of_right,
                                        multiply_add(-own.below, of_left, entry));
                };
                put(place,
                    {-own.below * left.below, reduced(own.diagonal, left.above, right.below),
                     -own.above * right.above, reduced(own.b, left.b, right.b)},
                    2 * span);
            });
        }
        return !needs_pivoting();
    }

    GEMMLIB_TEAM void substitute(Strided<T> x) {
        const auto unknown = [&](int place, int span) {
            const Row own = row_at(place);
            const T left = place > span ? at(place - span, kB) : T(0);
            const T right = place + span <= order_ ? at(place + span, kB) : T(0);
            return multiply_add(-own.above, right, multiply_add(-own.below, left, own.b));
        };
        for (int span = last_span_ / 2; span > 1; span /= 2)
            for_places(span, 2 * span, [&](int place) { at(place, kB) = unknown(place, span); });
        in_turns(team_.threads, 0, order_,
                 [&](int i) { x.set(i, 0, i % 2 == 0 ? unknown(i + 1, 1) : at(i + 1, kB)); });
    }

private:
    using Row = TridiagonalRow<T>;
    enum Field { kBelow, kDiagonal, kAbove, kB };
    enum Finding { kWeakPivots, kOpenings, kClosings, kKinds };

    // Each field has an array of its own, whose swizzle spreads any span over the banks.
    [[nodiscard]] GEMMLIB_TEAM T& at(int place, Field field) const {
        constexpr int kBits = sizeof(T) == 4 ? 5 : sizeof(T) == 8 ? 4 : 3;
        const int slot = place ^ ((place >> kBits ^ place >> 2 * kBits) & ((1 << kBits) - 1));
        return *Strided<T>::aligned(entries_ + field * pitch_ + slot);
    }

    [[nodiscard]] GEMMLIB_TEAM Row row_at(int place) const {
        return {at(place, kBelow), at(place, kDiagonal), at(place, kAbove), at(place, kB)};
    }

    template <class Visit>
    GEMMLIB_TEAM void for_places(int first, int step, Visit visit) {
        const auto threads = static_cast<int>(team_.threads.size);
        for (int place = first + static_cast<int>(team_.threads.rank) * step; place <= order_;
             place += threads * step)
            visit(place);
        team_.sync();
    }

    // A row that this span eliminates is divided by its pivot.
    GEMMLIB_TEAM void put(int place, Row row, int span) {
        // Weak dominance gives at most 1, but for rounding.
        constexpr Real<T> kMostSquares = 1.25;
        if ((place & span) != 0) {
            const bool is_ordinary = Divider<T>::is_ordinary(row.diagonal);
            const T factor = quick_reciprocal(row.diagonal);
            row = {row.below * factor, 1, row.above * factor, row.b * factor};
            if (!(is_ordinary &&
                  squared_modulus(row.below) + squared_modulus(row.above) <= kMostSquares))
                found_.at[kWeakPivots] = 1;
        } else {
            at(place, kDiagonal) = row.diagonal;
        }
        at(place, kBelow) = row.below;
        at(place, kAbove) = row.above;
        at(place, kB) = row.b;
    }

    // A singular block opens and closes at the ends of the matrix, or beside a zero.
    GEMMLIB_TEAM void look_for_zero_sums(const TridiagonalRows<T>& given, Range places) {
        GEMMLIB_ROLLED
        for (Index i = std::max<Index>(places.begin, 0); i < std::min(places.end, given.order);
             ++i) {
            const ZeroSums sums = given[i].zero_sums(given[i - 1], given[i + 1]);
            found_.at[kOpenings] |= sums.opens;
            found_.at[kClosings] |= sums.closes;
        }
    }

    GEMMLIB_TEAM bool needs_pivoting() {
        const auto all = team_.all_merged(found_).at;
        return all[kWeakPivots] != 0 || (all[kOpenings] != 0 && all[kClosings] != 0);
    }

    Team& team_;
    int order_;
    int pitch_;
    T* entries_;
    int last_span_ = 1;
    Sums<int, kKinds> found_;
};

}  // namespace gemmlib::team
