// The small problems at the bottom of divide and conquer, by the implicit QR iteration in FP64
// (Golub and Van Loan, 8.3 and 8.6).
#pragma once

#include "gemmlib/types.h"
#include "src/ops/spectral/partition.hpp"

// nvcc 13.0 misplaces a store when it unrolls a sweep.
#ifdef __CUDA_ARCH__
#define GEMMLIB_NO_UNROLL _Pragma("unroll 1")
#else
#define GEMMLIB_NO_UNROLL
#endif

namespace gemmlib {

// One row of a leaf's vectors. Each row has a thread, which repeats the whole iteration for itself
// and so never waits for another.
class LeafRow {
public:
    using Entries = std::array<double, Partition::kLargestLeaf>;

    Entries values;
    Entries left;
    Entries right;

    // A tridiagonal matrix gives up a rank-one term at each cut. A bidiagonal one gives up the row
    // before it, and the last column of a leaf that is so cut gets the value zero and that row's
    // unit vector on the left.
    GEMMLIB_HOST_DEVICE LeafRow(const Condensed& matrix, Range leaf, Index row)
        : is_bidiagonal_(matrix.is_bidiagonal), size_(static_cast<int>(leaf.size())) {
        for (int i = 0; i < size_; ++i) {
            values[i] = matrix.diagonal[leaf.begin + i];
            above_[i] = matrix.off_diagonal[leaf.begin + i];
            left[i] = right[i] = i == row ? 1 : 0;
        }
        if (!is_bidiagonal_) {
            if (leaf.begin > 0) values[0] -= std::abs(matrix.off_diagonal[leaf.begin - 1]);
            values[size_ - 1] -= std::abs(above_[size_ - 1]);
        } else if (matrix.start_of(leaf.end) != leaf.end) {
            values[size_ - 1] = 0;
        }
        above_[size_ - 1] = 0;
    }

    // Returns whether it has converged.
    GEMMLIB_HOST_DEVICE bool solve(double epsilon) {
        double largest = std::numeric_limits<double>::min();
        for (int i = 0; i < size_; ++i)
            largest = std::max({largest, std::abs(values[i]), std::abs(above_[i])});
        const double unit = std::ldexp(1.0, std::ilogb(largest));
        scale(1 / unit);
        tolerance_ = epsilon;
        int last = size_ - 1;
        for (int sweeps = 0; last > 0 && sweeps < 30 * size_; ++sweeps) {
            int first = last;
            while (first > 0 && std::abs(above_[first - 1]) > tolerance_) --first;
            if (first < last && !is_bidiagonal_) sweep_tridiagonal(first, last);
            if (first < last && is_bidiagonal_ && !split_at_zero(first, last))
                sweep_bidiagonal(first, last);
            while (last > 0 && std::abs(above_[last - 1]) <= tolerance_) --last;
        }
        scale(unit);
        for (int i = 0; is_bidiagonal_ && i < size_; ++i) {
            if (values[i] < 0) right[i] = -right[i];
            values[i] = std::abs(values[i]);
        }
        return last == 0;
    }

private:
    // Takes (x, y) to (length, 0).
    struct Givens {
        double cosine = 1;
        double sine = 0;
        double length;

        GEMMLIB_HOST_DEVICE Givens(double x, double y) : length(x) {
            const double square = x * x + y * y;
            if (square < 0x1p-900) return;
#ifdef __CUDA_ARCH__
            const double inverse = rsqrt(square);
#else
            const double inverse = 1 / std::sqrt(square);
#endif
            cosine = x * inverse;
            sine = y * inverse;
            length = square * inverse;
        }
        constexpr void apply(double& x, double& y) const {
            const double turned = cosine * x + sine * y;
            y = cosine * y - sine * x;
            x = turned;
        }
        // To (0, y). Returns what the zero becomes.
        constexpr double fill_in(double& y) const {
            double x = 0;
            apply(x, y);
            return x;
        }
    };

    constexpr void scale(double factor) {
        for (int i = 0; i < size_; ++i) {
            values[i] *= factor;
            above_[i] *= factor;
        }
    }

    // The eigenvalue of [a b; b 0] that is nearer to 0. Shifts are counted from the last diagonal
    // entry, since they would otherwise round away what tells a tight cluster apart.
    GEMMLIB_HOST_DEVICE static double wilkinson_shift(double a, double b) {
        return -b * b / (a / 2 + std::copysign(std::sqrt(a * a / 4 + b * b), a));
    }

    GEMMLIB_HOST_DEVICE void sweep_tridiagonal(int first, int last) {
        const double shift = wilkinson_shift(values[last - 1] - values[last], above_[last - 1]);
        Givens turn(values[first] - values[last] - shift, above_[first]);
        GEMMLIB_NO_UNROLL
        for (int k = first;; ++k) {
            const double mixed =
                turn.sine * (values[k + 1] - values[k]) + 2 * turn.cosine * above_[k];
            values[k] += turn.sine * mixed;
            values[k + 1] -= turn.sine * mixed;
            above_[k] = turn.cosine * mixed - above_[k];
            turn.apply(right[k], right[k + 1]);
            if (k + 1 == last) return;
            turn = Givens(above_[k], turn.fill_in(above_[k + 1]));
            above_[k] = turn.length;
        }
    }

    GEMMLIB_HOST_DEVICE void sweep_bidiagonal(int first, int last) {
        const auto diagonal_of_square = [&](int j) {
            const double above = j > first ? above_[j - 1] : 0;
            return (values[j] - values[last]) * (values[j] + values[last]) +
                   (above - above_[last - 1]) * (above + above_[last - 1]);
        };
        const double shift =
            wilkinson_shift(diagonal_of_square(last - 1), values[last - 1] * above_[last - 1]);
        Givens of_columns(diagonal_of_square(first) - shift, values[first] * above_[first]);
        GEMMLIB_NO_UNROLL
        for (int k = first;; ++k) {
            of_columns.apply(values[k], above_[k]);
            of_columns.apply(right[k], right[k + 1]);
            const Givens of_rows(values[k], of_columns.fill_in(values[k + 1]));
            values[k] = of_rows.length;
            of_rows.apply(above_[k], values[k + 1]);
            of_rows.apply(left[k], left[k + 1]);
            if (k + 1 == last) return;
            of_columns = Givens(above_[k], of_rows.fill_in(above_[k + 1]));
            above_[k] = of_columns.length;
        }
    }

    // A zero on the diagonal would stop the bulge, but lets rotations clear its column or its row.
    GEMMLIB_HOST_DEVICE bool split_at_zero(int first, int last) {
        int zero = last;
        while (zero >= first && std::abs(values[zero]) > tolerance_) --zero;
        if (zero < first) return false;
        const bool clears_column = zero == last;
        const int step = clears_column ? -1 : 1;
        const auto before = [&](int j) -> double& { return above_[clears_column ? j : j - 1]; };
        Entries& vectors = clears_column ? right : left;
        double bulge = before(zero + step);
        values[zero] = before(zero + step) = 0;
        GEMMLIB_NO_UNROLL
        for (int j = zero + step;; j += step) {
            const Givens turn(values[j], bulge);
            values[j] = turn.length;
            turn.apply(vectors[j], vectors[zero]);
            if (j == (clears_column ? first : last)) return true;
            bulge = -turn.fill_in(before(j + step));
        }
    }

    Entries above_;
    bool is_bidiagonal_;
    int size_;
    double tolerance_ = 0;
};

// A column of the vectors has only the rows of its own leaf.
template <std::floating_point R>
struct SolveLeaves : WritesOnly {
    Condensed matrix;
    Partition leaves;
    double* values;
    DeviceMatrix<R> right;
    DeviceMatrix<R> left;  // may be empty
    magma_int_t* info;

    [[nodiscard]] constexpr Extent shape() const { return {matrix.columns(), 1}; }
    GEMMLIB_HOST_DEVICE void write(Index j, Index /*unused*/, Nothing) const {
        const Range leaf = leaves[leaves.part_of(j)];
        const Index i = j - leaf.begin;
        LeafRow row(matrix, leaf, i);
        if (!row.solve(std::numeric_limits<R>::epsilon())) info[j / matrix.order] = 1;
        values[j] = row.values[i];
        for (Index k = 0; k < leaf.size(); ++k) {
            right(i, leaf.begin + k) = static_cast<R>(row.right[k]);
            if (!left.empty()) left(i, leaf.begin + k) = static_cast<R>(row.left[k]);
        }
    }
};

}  // namespace gemmlib
