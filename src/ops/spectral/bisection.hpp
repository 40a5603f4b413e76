// Eigenvalues of a symmetric tridiagonal matrix, in the form of lanes.hpp. A few lanes find
// one. They divide the floating-point numbers themselves, not an interval's length, so the rounds
// are known beforehand, and a tiny eigenvalue is as accurate as the matrix makes it.
#pragma once

#include <bit>

#include "src/ops/entries/lanes.hpp"

namespace gemmlib {

template <std::floating_point R>
struct alignas(2 * sizeof(R)) SturmRow {
    R diagonal;
    R coupling;  // the square of the entry to its left
};

template <std::floating_point R>
struct Bisect : ByLanes<8> {
    const SturmRow<R>* rows;
    Index order;
    Range wanted;  // in rising order
    R* values;

    [[nodiscard]] constexpr Extent shape() const { return {wanted.size(), 1}; }

    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index i, Lanes lanes) const {
        constexpr Rank kMost = std::bit_cast<Rank>(std::numeric_limits<R>::max());
        Rank low = kSign - kMost;
        for (Rank step = 2 * kMost; step > 1;) {
            step = (step - 1) / (lanes.kSize + 1) + 1;
            const Rank mine = low + std::min(step * (lanes.rank() + 1), kSign + kMost - low);
            const bool is_under = count_below(number_at(mine)) <= wanted.begin + i;
            low = lanes.merged(Highest{is_under ? mine : low}).rank;
        }
        if (lanes.rank() == 0) values[i] = number_at(low);
    }

private:
    // A number's place among all numbers, with zero in the middle.
    using Rank = std::conditional_t<sizeof(R) == 4, std::uint32_t, std::uint64_t>;
    static constexpr Rank kSign = Rank{1} << (8 * sizeof(R) - 1);

    struct Highest {
        Rank rank;
        constexpr void merge(Highest other) { rank = std::max(rank, other.rank); }
    };

    static constexpr R number_at(Rank rank) {
        return rank < kSign ? -std::bit_cast<R>(kSign - rank) : std::bit_cast<R>(rank - kSign);
    }

    // The negative pivots of A - x I. A zero pivot makes the next one infinite, which counts right.
    [[nodiscard]] GEMMLIB_HOST_DEVICE Index count_below(R x) const {
        Index count = 0;
        R pivot = 1;
        SturmRow<R> next = rows[0];
        for (Index i = 0; i < order; ++i) {
            const auto [diagonal, coupling] = next;
            next = rows[std::min(i + 1, order - 1)];
            pivot = (diagonal - x) - (coupling == 0 ? 0 : coupling / pivot);
            count += std::signbit(pivot) ? 1 : 0;
        }
        return count;
    }
};

}  // namespace gemmlib
