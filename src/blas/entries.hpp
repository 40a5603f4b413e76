// Operations on each entry, and reductions over the entries, for matrices that may be empty.
#pragma once

#include "src/ops/entries/reductions.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

template <template <class> class Op, Scalar T>
void apply(Queue& queue, const Op<T>& op) {
    if (op.shape().rows > 0 && op.shape().cols > 0) queue.kernels<T>().apply(queue, op);
}

// Waits for the result.
template <Scalar T, class Op>
typename Op::Value reduce(Queue& queue, const Op& op) {
    if (op.shape().rows == 0 || op.shape().cols == 0) return {};
    return std::get<typename Op::Value>(queue.kernels<T>().reduce(queue, op));
}

// A = beta A; zero never reads A.
template <Scalar T>
void scale(Queue& queue, Same<T> beta, Strided<T> a, DiagonalBand part = {}) {
    if (beta != T(1)) apply(queue, Combine<T>{a, unless_zero<T>({a, beta}), {}, part});
}

// Exchanges the two columns that pair_at(step) names, for each step in order.
template <Scalar T, class PairAt>
void swap_columns(Queue& queue, Strided<T> a, Index steps, PairAt pair_at) {
    SwapColumns<T> swaps{{}, a};
    for (Index step = 0; step < steps; ++step) {
        const auto [first, second] = pair_at(step);
        swaps.pairs[swaps.count++] = {static_cast<magma_int_t>(first),
                                      static_cast<magma_int_t>(second)};
        if (swaps.count < std::ssize(swaps.pairs) && step < steps - 1) continue;
        apply(queue, swaps);
        swaps.count = 0;
    }
}

template <Scalar T>
void make_diagonal_real(Queue& queue, DeviceMatrix<T> a) {
    const Strided<T> diagonal{a.data, std::min(a.rows, a.cols), 1, a.ld + 1, 0};
    if (kIsComplex<T>)
        apply(queue, Combine<T>{.target = diagonal, .first = {diagonal}, .drops_imaginary = true});
}

// Makes a Hermitian matrix whole, from one triangle.
template <Scalar T>
void mirror(Queue& queue, Uplo stored, DeviceMatrix<T> a) {
    const DiagonalBand other = DiagonalBand::triangle(stored, Diag::unit).transposed();
    apply(queue, Combine<T>{strided(a), {strided(a).transposed(), 1, true}, {}, other});
    make_diagonal_real(queue, a);
}

}  // namespace gemmlib
