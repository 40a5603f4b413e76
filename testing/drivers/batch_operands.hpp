// The matrices of the batched factorizations and solvers.
#pragma once

#include "testing/drivers/batch.hpp"

namespace gemmlib::test {

enum class Shaped { general, dominant, hermitian, definite };

// A of the bench's kind and scale. The middle member gets the bench's zero column.
template <Scalar T>
typename HeldBatch<T>::Change shaped(const Bench& bench, Shaped shape) {
    return [&bench, shape](Index member, HostMatrix<T> a) {
        const bool is_hermitian = shape >= Shaped::hermitian;
        const bool is_shifted = shape == Shaped::dominant || shape == Shaped::definite;
        const Dense<T> kind =
            bench.formula ? Dense<T>(a.rows, a.cols,
                                     [&](Index i, Index j) {
                                         return T(static_cast<Real<T>>(bench.formula(i, j)));
                                     })
            : bench.kind == Kind::uniform
                ? Dense<T>(a.as_const())
                : generate<T>(bench.kind, a.rows, a.cols, bench.seed + member, bench.condition);
        const Real<T> scale = std::ldexp(Real<T>(1), bench.exponent);
        Real<T> largest = 1;
        for (const T entry : std::span(kind.data, a.rows * a.cols))
            largest = std::max({largest, std::abs(real(entry)), std::abs(imag(entry))});
        const Real<T> shift = is_shifted ? largest * static_cast<Real<T>>(a.rows + a.cols) : 0;
        const DiagonalBand stored =
            is_hermitian ? DiagonalBand::triangle(bench.variant.uplo) : DiagonalBand{};
        for_each_index(a.rows, a.cols, [&](Index i, Index j) {
            const bool is_zero =
                member == bench.batch / 2 &&
                (j == bench.zero_column || (is_hermitian && i == bench.zero_column));
            const T entry = kind(i, j) + T(i == j ? shift : 0);
            a(i, j) = is_zero ? T(0) : (i == j && is_hermitian ? T(real(entry)) : entry) * scale;
        });
        fill_with_nan(a, member == bench.nan_member ? DiagonalBand::none() : stored);
    };
}

template <Scalar T>
HeldBatch<T> right_hand_sides(Bench& bench, const SharedSizes& sizes, Index rows, Index columns) {
    return {bench, true, sizes, [=](GemmShape) { return std::array{rows, columns}; },
            [scale = std::ldexp(Real<T>(1), bench.exponent)](Index, HostMatrix<T> b) {
                for_each_index(b.rows, b.cols,
                               [&](Index i, Index j) { b(i, j) = b(i, j) * scale; });
            }};
}

inline Held<magma_int_t> infos(Bench& bench) {
    return bench.output(Memory::device, Dense<magma_int_t>(bench.batch, 1, 99));
}

}  // namespace gemmlib::test
