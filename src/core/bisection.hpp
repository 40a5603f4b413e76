// Eigenvalues of a symmetric tridiagonal matrix, in the form of entry_ops.hpp. A thread finds one.
// It bisects the floating-point numbers themselves, not an interval's length, so it ends in as many
// rounds as they have bits, and a tiny eigenvalue is as accurate as the matrix makes it.
#pragma once

#include <bit>

#include "src/core/entry_ops.hpp"

namespace gemmlib {

template <std::floating_point R>
struct alignas(2 * sizeof(R)) SturmRow {
    R diagonal;
    R coupling;  // the square of the entry to its left
};

template <std::floating_point R>
struct Bisect : WritesOnly {
    const SturmRow<R>* rows;
    Index order;
    Range wanted;  // in rising order
    R* values;

    [[nodiscard]] constexpr Extent shape() const { return {wanted.size(), 1}; }

    GEMMLIB_HOST_DEVICE void write(Index i, Index /*j*/, Nothing) const {
        Rank low = kSign - std::bit_cast<Rank>(std::numeric_limits<R>::max());
        Rank high = kSign + std::bit_cast<Rank>(std::numeric_limits<R>::max());
        while (high - low > 1) {
            const Rank middle = low + (high - low) / 2;
            (count_below(number_at(middle)) <= wanted.begin + i ? low : high) = middle;
        }
        values[i] = number_at(low);
    }

private:
    // A number's place among all numbers, with zero in the middle.
    using Rank = std::conditional_t<sizeof(R) == 4, std::uint32_t, std::uint64_t>;
    static constexpr Rank kSign = Rank{1} << (8 * sizeof(R) - 1);

    static constexpr R number_at(Rank rank) {
        return rank < kSign ? -std::bit_cast<R>(kSign - rank) : std::bit_cast<R>(rank - kSign);
    }

    // The negative pivots of A - x I. A zero pivot makes the next one infinite, which counts right.
    [[nodiscard]] GEMMLIB_HOST_DEVICE Index count_below(R x) const {
        Index count = 0;
        R pivot = 1;
        for (Index i = 0; i < order; ++i) {
            const auto [diagonal, coupling] = rows[i];
            pivot = (diagonal - x) - (coupling == 0 ? 0 : coupling / pivot);
            count += std::signbit(pivot) ? 1 : 0;
        }
        return count;
    }
};

}  // namespace gemmlib
