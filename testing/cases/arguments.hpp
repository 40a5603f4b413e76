// Operands and options in the form that the C routines take.
#pragma once

#include "testing/cases/case.hpp"

namespace gemmlib::test {

template <Scalar T>
struct Arguments {
    T alpha;
    T beta;
    magma_side_t side;
    magma_uplo_t uplo;
    magma_trans_t trans;
    magma_diag_t diag;

    explicit Arguments(const Stage& stage)
        : alpha(convert<T>(stage.alpha ? ComplexDouble(*stage.alpha) : ComplexDouble(0.75, -0.5))),
          beta(convert<T>(stage.beta ? ComplexDouble(*stage.beta) : ComplexDouble(-0.625, 0.25))),
          side(stage.variant.side == Side::left ? MagmaLeft : MagmaRight),
          uplo(stage.variant.uplo == Uplo::lower ? MagmaLower : MagmaUpper),
          trans(trans_of(stage.variant.op)),
          diag(stage.variant.diag == Diag::unit ? MagmaUnit : MagmaNonUnit) {}
};

// One of two routines; the second may be missing in this precision.
template <bool kSecond, class First, class Second>
auto either(First first, Second second) {
    if constexpr (kSecond) {
        return second;
    } else {
        return first;
    }
}

// Closures share the host's matrices, which may be large.
template <class T>
using Shared = std::shared_ptr<const Dense<T>>;

template <class T>
Shared<T> shared(Dense<T> matrix) {
    return std::make_shared<const Dense<T>>(std::move(matrix));
}

// A vector is placed as one row of a matrix, so a layout's padding gives it an increment.
template <Scalar T>
struct PlacedVector {
    Shared<T> values;
    DeviceMatrix<T> row;
    T* data;
    Index inc;

    PlacedVector(Stage& stage, Index n, bool is_output) : values(shared(stage.random<T>(n, 1))) {
        const bool backwards = stage.variant.backwards;
        row = stage.place(
            Dense<T>(1, n, [&](Index, Index j) { return (*values)(backwards ? n - 1 - j : j, 0); }),
            is_output);
        data = row.data;
        inc = backwards ? -row.ld : row.ld;
    }

    T operator[](Index i) const { return (*values)(i, 0); }

    [[nodiscard]] Dense<T> result() const {
        const Dense<T> stored = download(row);
        return {row.cols, 1,
                [&](Index i, Index) { return stored(0, inc < 0 ? row.cols - 1 - i : i); }};
    }
};

template <Scalar T>
double flops_of(Index a, Index b = 1, Index c = 1) {
    return static_cast<double>(a) * static_cast<double>(b) * static_cast<double>(c) *
           (kIsComplex<T> ? 8 : 2);
}

template <Scalar T>
double bytes_of(Index entries) {
    return static_cast<double>(entries * sizeof(T));
}

// The matrix with NaN where the routine must not read.
template <Scalar T>
Dense<T> with_nan_outside(DiagonalBand part, const Dense<T>& a, bool has_real_diagonal = false) {
    return {a.rows, a.cols, [&](Index i, Index j) {
                return !part.contains(i, j)          ? kNaN<T>
                       : i == j && has_real_diagonal ? make_scalar<T>(real(a(i, j)), real(kNaN<T>))
                                                     : a(i, j);
            }};
}

template <Scalar T>
Dense<T> random_symmetric(Stage& stage, Index n, bool is_hermitian) {
    Dense<T> a = stage.random<T>(n, n);
    for_each_index(n, n, [&](Index i, Index j) {
        if (i < j) a(i, j) = conj_if(is_hermitian, a(j, i));
        if (i == j && is_hermitian) a(i, i) = real(a(i, i));
    });
    return a;
}

}  // namespace gemmlib::test
