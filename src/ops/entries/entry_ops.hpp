// Operations that treat each entry of a matrix or vector alone, on the host or the device. Each has
// a shape(), and a read(i, j) apart from its write(i, j, what was read), so that a kernel can keep
// many reads in flight.
#pragma once

#include <array>
#include <utility>
#include <variant>

#include "gemmlib/types.h"
#include "src/core/matrix.hpp"

namespace gemmlib {

struct Extent {
    Index rows;
    Index cols;
};

// factor * matrix, perhaps conjugated. Without a matrix it is zero.
template <Scalar T>
struct Term {
    Strided<const T> matrix = {};
    T factor = 1;
    bool conjugated = false;

    [[nodiscard]] constexpr bool exists() const { return matrix.data != nullptr; }
    [[nodiscard]] constexpr T of(T entry) const {
        return times(factor, conj_if(conjugated, entry));
    }
};

// BLAS never reads an operand whose factor is zero.
template <Scalar T>
constexpr Term<T> unless_zero(Term<T> term) {
    return term.factor == T(0) ? Term<T>{} : term;
}

// target = first + second. It copies, scales, adds and transposes.
template <Scalar T>
struct Combine {
    Strided<T> target;
    Term<T> first;
    Term<T> second = {};
    DiagonalBand part = {};
    bool drops_imaginary = false;

    [[nodiscard]] constexpr Extent shape() const { return {target.rows, target.cols}; }

    [[nodiscard]] constexpr std::array<T, 2> read(Index i, Index j) const {
        const bool inside = part.contains(i, j);
        return {inside && first.exists() ? first.matrix.get(i, j) : T(0),
                inside && second.exists() ? second.matrix.get(i, j) : T(0)};
    }

    constexpr void write(Index i, Index j, std::array<T, 2> entries) const {
        const T sum =
            second.exists() ? first.of(entries[0]) + second.of(entries[1]) : first.of(entries[0]);
        if (part.contains(i, j)) target.set(i, j, drops_imaginary ? T(real(sum)) : sum);
    }
};

// Some whole columns of a matrix that is stored as a triangle.
template <Scalar T>
struct ExpandSymmetric {
    Strided<T> target;
    Strided<const T> columns;
    Strided<const T> mirrored;  // the rows of the same numbers, transposed
    DiagonalBand stored;        // of the columns
    bool is_hermitian;

    [[nodiscard]] constexpr Extent shape() const { return {target.rows, target.cols}; }
    [[nodiscard]] constexpr T read(Index i, Index j) const {
        return (stored.contains(i, j) ? columns : mirrored).get(i, j);
    }
    constexpr void write(Index i, Index j, T entry) const {
        const bool is_diagonal = i - j == stored.least || i - j == stored.most;
        target.set(i, j,
                   is_hermitian && is_diagonal
                       ? T(real(entry))
                       : conj_if(is_hermitian && !stored.contains(i, j), entry));
    }
};

struct Nothing {};

// The base of an operation that gains nothing by reading ahead.
struct WritesOnly {
    static constexpr Nothing read(Index /*i*/, Index /*j*/) { return {}; }
};

template <Scalar T>
struct Fill : WritesOnly {
    Strided<T> target;
    DiagonalBand part;
    T off_diagonal;
    T diagonal;

    [[nodiscard]] constexpr Extent shape() const { return {target.rows, target.cols}; }
    constexpr void write(Index i, Index j, Nothing) const {
        if (part.contains(i, j)) target.set(i, j, i == j ? diagonal : off_diagonal);
    }
};

// (x, y) = (h[0] x + h[1] y, h[2] x + h[3] y), or just (y, x).
template <Scalar T>
struct Rotate {
    Strided<T> x;
    Strided<T> y;
    std::array<T, 4> h;
    bool swaps = false;

    [[nodiscard]] constexpr Extent shape() const { return {x.rows, 1}; }
    [[nodiscard]] constexpr std::array<T, 2> read(Index i, Index /*j*/) const {
        return {x.get(i, 0), y.get(i, 0)};
    }
    constexpr void write(Index i, Index /*j*/, std::array<T, 2> old) const {
        x.set(i, 0, swaps ? old[1] : times(h[0], old[0]) + times(h[1], old[1]));
        y.set(i, 0, swaps ? old[0] : times(h[2], old[0]) + times(h[3], old[1]));
    }
};

// A += alpha x op(y), and for rank 2 also op(alpha x op(y)), where op is ^T or ^H.
template <Scalar T>
struct AddOuterProduct {
    Strided<T> a;
    DiagonalBand part;
    T alpha;
    Strided<const T> x;
    Strided<const T> y;
    bool conjugates;
    bool is_rank_2 = false;

    [[nodiscard]] constexpr Extent shape() const { return {a.rows, a.cols}; }

    [[nodiscard]] constexpr T read(Index i, Index j) const {
        if (!part.contains(i, j)) return 0;
        const auto outer = [&](Index p, Index q) {
            return x.get(p, 0) * times(alpha, conj_if(conjugates, y.get(q, 0)));
        };
        return a.get(i, j) +
               (is_rank_2 ? outer(i, j) + conj_if(conjugates, outer(j, i)) : outer(i, j));
    }

    constexpr void write(Index i, Index j, T sum) const {
        const bool is_hermitian = conjugates && !part.is_whole();
        if (part.contains(i, j)) a.set(i, j, is_hermitian && i == j ? T(real(sum)) : sum);
    }
};

template <Scalar T>
struct TransposeInPlace : WritesOnly {
    Strided<T> a;
    bool conjugates;

    [[nodiscard]] constexpr Extent shape() const { return {a.rows, a.cols}; }
    constexpr void write(Index i, Index j, Nothing) const {
        if (i < j) return;
        const T below = a(i, j);
        a(i, j) = conj_if(conjugates, a(j, i));
        a(j, i) = conj_if(conjugates, below);
    }
};

// Exchanges pairs of columns, in order. The pairs travel with the launch, so the caller's pivots
// may change as soon as it returns.
template <Scalar T>
struct SwapColumns : WritesOnly {
    Strided<T> a;
    int count = 0;
    std::array<std::array<magma_int_t, 2>, 64> pairs = {};

    [[nodiscard]] constexpr Extent shape() const { return {a.rows, 1}; }
    constexpr void write(Index i, Index /*j*/, Nothing) const {
        for (int swap = 0; swap < count; ++swap)
            std::swap(a(i, pairs[swap][0]), a(i, pairs[swap][1]));
    }
};

// From the other precision: double for s and c, and single for d and z.
template <Scalar T>
struct ChangePrecision {
    using Source = WithReal<T, std::conditional_t<sizeof(Real<T>) == 4, double, float>>;

    Strided<T> target;
    Strided<const Source> source;
    magma_int_t* overflowed;  // set to 1 if an entry is beyond the target's range; may be null
    DiagonalBand part = {};   // the rest of the target becomes zero

    [[nodiscard]] constexpr Extent shape() const { return {target.rows, target.cols}; }
    [[nodiscard]] constexpr Source read(Index i, Index j) const {
        return part.contains(i, j) ? source.get(i, j) : Source(0);
    }
    constexpr void write(Index i, Index j, Source entry) const {
        const auto is_beyond = [](double x) {
            return x > std::numeric_limits<Real<T>>::max() ||
                   x < std::numeric_limits<Real<T>>::lowest();
        };
        if (overflowed != nullptr && (is_beyond(real(entry)) || is_beyond(imag(entry))))
            *overflowed = 1;
        target.set(i, j, convert<T>(entry));
    }
};

// The entries of a matrix, as its norms see them. A Hermitian one stores only a part.
template <Scalar T>
struct NormedMatrix {
    Strided<const T> a;
    DiagonalBand stored = {};

    [[nodiscard]] constexpr WithReal<T, double> operator()(Index i, Index j) const {
        const T entry = stored.contains(i, j) ? a.get(i, j) : a.get(j, i);
        return convert<WithReal<T, double>>(i == j && !stored.is_whole() ? T(real(entry)) : entry);
    }
};

// The sums of the moduli along each row, in interleaved slices.
template <Scalar T>
struct SumRowSlices : WritesOnly {
    static constexpr int kSlices = 128;

    NormedMatrix<T> matrix;
    double* sums;  // row by row

    // Neighbouring threads read neighbours in memory.
    [[nodiscard]] constexpr bool runs_down() const { return matrix.a.row_stride == 1; }
    [[nodiscard]] constexpr Extent shape() const {
        return runs_down() ? Extent{matrix.a.rows, kSlices} : Extent{kSlices, matrix.a.rows};
    }

    GEMMLIB_HOST_DEVICE void write(Index i, Index j, Nothing) const {
        const Index row = runs_down() ? i : j;
        const Index slice = runs_down() ? j : i;
        double sum = 0;
        for (Index col = slice; col < matrix.a.cols; col += kSlices)
            sum += modulus(matrix(row, col));
        sums[row * kSlices + slice] = sum;
    }
};

template <Scalar T>
struct EntryOp
    : std::variant<Combine<T>, ExpandSymmetric<T>, Fill<T>, Rotate<T>, AddOuterProduct<T>,
                   TransposeInPlace<T>, SwapColumns<T>, ChangePrecision<T>, SumRowSlices<T>> {
    using EntryOp::variant::variant;
};

}  // namespace gemmlib
