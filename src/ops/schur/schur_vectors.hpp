// Eigenvectors of a Schur form: an upper triangle, in which a real matrix has a 2 x 2 block for
// each complex pair.
#pragma once

#include "src/ops/entries/entry_ops.hpp"
#include "src/ops/schur/pair_block.hpp"

namespace gemmlib {

// As LAPACK stores one: for a pair, the real part and then the imaginary part of the vector whose
// eigenvalue has a positive imaginary part.
template <Scalar T>
struct Eigenvector {
    using Entry = Complex<Real<T>>;

    Strided<T> columns;
    Index col;
    bool is_pair;

    [[nodiscard]] constexpr Entry get(Index i) const {
        const T first = columns(i, col);
        return {real(first), is_pair ? real(columns(i, col + 1)) : imag(first)};
    }
    constexpr void set(Index i, Entry entry) const {
        columns(i, col) = make_scalar<T>(entry.re, entry.im);
        if (is_pair) columns(i, col + 1) = entry.im;
    }
    constexpr void scale(Range rows, Real<T> factor) const {
        for (Index i = rows.begin; i < rows.end; ++i) set(i, get(i) * factor);
    }
};

// Solves (T - lambda I) x = 0 in some rows, for one vector whose later rows are finished and have
// been taken off these. A vector that would grow towards overflow is scaled down.
template <Scalar T>
class ShiftedSolve {
public:
    GEMMLIB_HOST_DEVICE ShiftedSolve(Strided<const T> t, Eigenvector<T> x, Range rows)
        : t_(t),
          x_(x),
          rows_{rows.begin, std::min(rows.end, past_diagonal())},
          lambda_(real(t(x.col, x.col)), imag(t(x.col, x.col))) {
        if (x.is_pair) lambda_.im = geometric_mean(above(), below());
        least_pivot_ = std::max(kEpsilon * abs1(lambda_), std::numeric_limits<R>::min() / kEpsilon);
    }

    GEMMLIB_HOST_DEVICE void run() {
        if (x_.col < rows_.end) start();
        for (Index solved = std::min(rows_.end, x_.col); solved > rows_.begin;) {
            const Index first = solved - (starts_pair(t_, solved - 2) ? 2 : 1);
            for (Index i = first; i < solved; ++i) {
                C sum = x_.get(i);
                for (Index p = solved; p < rows_.end; ++p) sum -= shifted(i, p) * x_.get(p);
                x_.set(i, sum);
            }
            solved - first == 1 ? divide(first, shifted(first, first)) : solve_pair(first);
            solved = first;
        }
        if (scale_ != 1) x_.scale({rows_.end, past_diagonal()}, scale_);
    }

private:
    using R = Real<T>;
    using C = Complex<R>;
    static constexpr R kEpsilon = std::numeric_limits<R>::epsilon();

    [[nodiscard]] constexpr Index past_diagonal() const { return x_.col + (x_.is_pair ? 2 : 1); }
    [[nodiscard]] constexpr R above() const { return real(t_(x_.col, x_.col + 1)); }
    [[nodiscard]] constexpr R below() const { return real(t_(x_.col + 1, x_.col)); }
    [[nodiscard]] constexpr C shifted(Index i, Index j) const {
        return C(real(t_(i, j)), imag(t_(i, j))) - (i == j ? lambda_ : C(0));
    }
    [[nodiscard]] GEMMLIB_HOST_DEVICE C usable(C pivot) const {
        return abs1(pivot) < least_pivot_ ? C(least_pivot_) : pivot;
    }

    // The eigenvector of the diagonal block.
    GEMMLIB_HOST_DEVICE void start() const {
        if (!x_.is_pair) return x_.set(x_.col, 1);
        const bool leads = abs1(above()) >= abs1(below());
        x_.set(x_.col, leads ? C(1) : C(0, lambda_.im / below()));
        x_.set(x_.col + 1, leads ? C(0, lambda_.im / above()) : C(1));
    }

    GEMMLIB_HOST_DEVICE void divide(Index i, C pivot) {
        C entry = x_.get(i);
        pivot = usable(pivot);
        if (abs1(entry) * kEpsilon > abs1(pivot)) {
            const R factor = abs1(pivot) / abs1(entry);
            x_.scale(rows_, factor);
            scale_ *= factor;
            entry = entry / abs1(entry);
            pivot = pivot / abs1(pivot);
        }
        x_.set(i, entry / pivot);
    }

    // With complete pivoting.
    GEMMLIB_HOST_DEVICE void solve_pair(Index first) {
        Index row = first;
        Index col = first;
        for (int corner = 1; corner < 4; ++corner) {
            if (abs1(shifted(first + corner % 2, first + corner / 2)) <= abs1(shifted(row, col)))
                continue;
            row = first + corner % 2;
            col = first + corner / 2;
        }
        const Index other_row = 2 * first + 1 - row;
        const Index other_col = 2 * first + 1 - col;
        const C multiplier = shifted(other_row, col) / usable(shifted(row, col));
        const C leading = x_.get(row);
        x_.set(other_col, x_.get(other_row) - multiplier * leading);
        x_.set(col, leading);
        divide(other_col, shifted(other_row, other_col) - multiplier * shifted(row, other_col));
        x_.set(col, x_.get(col) - shifted(row, other_col) * x_.get(other_col));
        divide(col, shifted(row, col));
    }

    Strided<const T> t_;
    Eigenvector<T> x_;
    Range rows_;
    C lambda_;
    R least_pivot_;
    R scale_ = 1;  // that the finished rows are owed
};

// That solve for every vector that has entries in the rows, which split no pair.
template <Scalar T>
struct SolveShiftedRows : WritesOnly {
    Strided<const T> t;
    Strided<T> vectors;
    Range rows;

    [[nodiscard]] constexpr Extent shape() const { return {t.cols - rows.begin, 1}; }
    GEMMLIB_HOST_DEVICE void write(Index i, Index /*j*/, Nothing) const {
        const Index col = rows.begin + i;
        if (!starts_pair(t, col - 1))
            ShiftedSolve<T>(t, {vectors, col, starts_pair(t, col)}, rows).run();
    }
};

}  // namespace gemmlib
