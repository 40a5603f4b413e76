// Eigenvalues of a symmetric tridiagonal matrix, in the form of lanes.hpp. A few lanes find
// one. They divide the floating-point numbers themselves, not an interval's length, so the rounds
// are known beforehand, and a tiny eigenvalue is as accurate as the matrix makes it.
#pragma once

#include <bit>

#include "src/core/reciprocal.hpp"
#include "src/ops/entries/lanes.hpp"
#include "src/ops/spectral/condensed.hpp"

namespace gemmlib {

template <std::floating_point R>
struct alignas(2 * sizeof(R)) SturmRow {
    R diagonal;
    R coupling;  // the square of the entry to its left
};

// Singular values are the upper half of the eigenvalues of the tridiagonal matrix that has a zero
// diagonal, and beside it both of the bidiagonal's, interleaved (Golub and Kahan).
template <std::floating_point R>
struct WriteSturmRows : WritesOnly {
    Condensed matrix;
    SturmRow<R>* rows;

    [[nodiscard]] constexpr Extent shape() const { return {matrix.columns(), 1}; }
    constexpr void write(Index j, Index /*unused*/, Nothing) const {
        const auto square = [](double x) { return static_cast<R>(x * x); };
        const R coupling = j == 0 ? 0 : square(matrix.off_diagonal[j - 1]);
        if (matrix.is_bidiagonal) {
            rows[2 * j] = {0, coupling};
            rows[2 * j + 1] = {0, square(matrix.diagonal[j])};
        } else {
            // The sum makes a zero positive, which a count would otherwise take as below zero.
            rows[j] = {static_cast<R>(matrix.diagonal[j]) + 0, coupling};
        }
    }
};

// Eigenvalues rise, and singular values fall.
template <std::floating_point R, int kCount>
struct Bisect : ByLanes<kCount> {
    Condensed matrix;
    const SturmRow<R>* all_rows;
    R* values;

    [[nodiscard]] constexpr Extent shape() const { return {matrix.columns(), 1}; }

    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index j, Lanes lanes) const {
        constexpr Rank kMost = std::bit_cast<Rank>(std::numeric_limits<R>::max());
        const Index first = matrix.start_of(j);
        const Index rows_each = matrix.is_bidiagonal ? 2 : 1;
        const Index order = rows_each * matrix.order;
        const Index place = matrix.is_bidiagonal ? order - 1 - (j - first) : j - first;
        Rank low = kSign - kMost;
        for (Rank step = 2 * kMost; step > 1;) {
            step = (step - 1) / (lanes.kSize + 1) + 1;
            const Rank mine = low + std::min(step * (lanes.rank() + 1), kSign + kMost - low);
            const bool is_under =
                count_below(all_rows + rows_each * first, order, number_at(mine)) <= place;
            low = lanes.merged(Highest{is_under ? mine : low}).rank;
        }
        if (lanes.rank() == 0) values[j] = number_at(low);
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

    // The negative pivots of A - x I. A divisor is kept inside the range, which moves a diagonal
    // entry by about the least normal number.
    GEMMLIB_HOST_DEVICE static Index count_below(const SturmRow<R>* rows, Index order, R x) {
        constexpr R kLeast = std::numeric_limits<R>::min();
        int count = 0;
        R pivot = 1;
#ifdef __CUDA_ARCH__
#pragma unroll 8
#endif
        for (int i = 0; i < order; ++i) {
            const auto [diagonal, coupling] = rows[i];
            const R size = std::abs(pivot);
            const R divisor = std::copysign(size < kLeast       ? kLeast
                                            : size > 1 / kLeast ? 1 / kLeast
                                                                : size,
                                            pivot);
            pivot = multiply_add(-coupling, quick_reciprocal(divisor), diagonal - x);
            count += std::signbit(pivot) ? 1 : 0;
        }
        return count;
    }
};

}  // namespace gemmlib
