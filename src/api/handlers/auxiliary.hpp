// Handlers for LAPACK's auxiliary routines and MAGMA's additions to them.
#pragma once

#include "src/api/call.hpp"
#include "src/blas/norms.hpp"
#include "src/core/short_floats.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib::api {

template <class T>
Strided<T> entries(Index rows, Index cols, Arg<T*> data, Int ld, Use use = Use::touched) {
    return strided(matrix<Memory::device>(rows, cols, data, ld, use));
}

template <Scalar T>
Term<T> term(T factor, Op operation, Index rows, Index cols, Arg<const T*> data, Int ld) {
    return unless_zero<T>(
        {strided(operand(operation, rows, cols, data, ld, use_unless(factor == T(0)))), factor,
         operation == Op::adjoint});
}

inline DiagonalBand part(Arg<magma_uplo_t> which) {
    which.require(which.value >= MagmaUpper && which.value <= MagmaFull,
                  "be MagmaUpper, MagmaLower or MagmaFull");
    return which.value == MagmaFull ? DiagonalBand{} : DiagonalBand::triangle(uplo(which));
}

template <Scalar T>
void geadd2(Int m, Int n, T alpha, Arg<const T*> a, Int lda, T beta, Arg<T*> b, Int ldb,
            Queue& queue) {
    const auto [rows, cols] = std::array{size(m), size(n)};
    const Term<T> added = term(alpha, Op::none, rows, cols, a, lda);
    const Strided<T> target = entries(rows, cols, b, ldb);
    apply(queue, Combine<T>{target, added, unless_zero<T>({target, beta})});
}

template <Scalar T>
void geadd(Int m, Int n, T alpha, Arg<const T*> a, Int lda, Arg<T*> b, Int ldb, Queue& queue) {
    geadd2<T>(m, n, alpha, a, lda, 1, b, ldb, queue);
}

template <Scalar T>
void geam(Arg<magma_trans_t> trans_a, Arg<magma_trans_t> trans_b, Int m, Int n, T alpha,
          Arg<const T*> a, Int lda, T beta, Arg<const T*> b, Int ldb, Arg<T*> c, Int ldc,
          Queue& queue) {
    const auto [op_a, op_b, rows, cols] = std::tuple{op(trans_a), op(trans_b), size(m), size(n)};
    const std::array terms{term(alpha, op_a, rows, cols, a, lda),
                           term(beta, op_b, rows, cols, b, ldb)};
    const Strided<T> target = entries(rows, cols, c, ldc);
    for (const auto& [source, factor, conjugated] : terms) {
        const bool in_step =
            source.row_stride == target.row_stride && source.col_stride == target.col_stride;
        c.require(source.data != c.value || rows * cols <= 1 || in_step,
                  "not be an input that is transposed or has another leading dimension");
    }
    apply(queue, Combine<T>{target, terms[0], terms[1]});
}

template <Scalar T>
void lacpy(Arg<magma_uplo_t> which, Int m, Int n, Arg<const T*> a, Int lda, Arg<T*> b, Int ldb,
           Queue& queue) {
    const auto [copied, rows, cols] = std::tuple{part(which), size(m), size(n)};
    const Term<T> source{entries(rows, cols, a, lda)};
    apply(queue, Combine<T>{entries(rows, cols, b, ldb), source, {}, copied});
}

template <Scalar T>
void laset(Arg<magma_uplo_t> which, Int m, Int n, T off_diagonal, T diagonal, Arg<T*> a, Int lda,
           Queue& queue) {
    const auto [filled, rows, cols] = std::tuple{part(which), size(m), size(n)};
    apply(queue, Fill<T>{{}, entries(rows, cols, a, lda), filled, off_diagonal, diagonal});
}

template <Scalar T>
void lascl(Arg<magma_uplo_t> type, magma_int_t /*kl*/, magma_int_t /*ku*/, Arg<Real<T>> from,
           Arg<Real<T>> to, Int m, Int n, Arg<T*> a, Int lda, Queue& queue, magma_int_t& /*info*/) {
    const DiagonalBand scaled =
        type.value == MagmaHessenberg ? DiagonalBand{.most = 1} : part(type);
    from.require(from.value != 0 && !std::isnan(from.value), "be neither zero nor NaN");
    to.require(!std::isnan(to.value), "not be NaN");
    const auto [rows, cols] = std::array{size(m), size(n)};
    const Strided<T> target = entries(rows, cols, a, lda);
    // A ratio outside the range is applied in steps that are inside it.
    constexpr long double kLeast = std::numeric_limits<Real<T>>::min();
    for (long double left = static_cast<long double>(to.value) / from.value; left != 1;) {
        const long double size = std::abs(left);
        const long double step = size == 0 || !std::isfinite(size) ? left
                                 : size < kLeast                   ? kLeast
                                 : size > 1 / kLeast               ? 1 / kLeast
                                                                   : left;
        apply(queue, Combine<T>{target, {target, T(static_cast<Real<T>>(step))}, {}, scaled});
        left = step == left || std::isnan(left) ? 1 : left / step;
    }
}

inline Norm norm_of(Arg<magma_norm_t> which) {
    constexpr std::array kNorms{MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm, MagmaMaxNorm};
    const auto* found = std::ranges::find(kNorms, which.value);
    which.require(found != kNorms.end(),
                  "be MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm or MagmaMaxNorm");
    return static_cast<Norm>(found - kNorms.begin());
}

template <Scalar T>
Real<T> lange(Arg<magma_norm_t> which, Int m, Int n, Arg<const T*> a, Int lda, Real<T>* /*work*/,
              magma_int_t /*lwork*/, Queue& queue) {
    const auto [kind, rows, cols] = std::tuple{norm_of(which), size(m), size(n)};
    return static_cast<Real<T>>(norm<T>(queue, kind, {entries(rows, cols, a, lda)}));
}

template <Scalar T>
Real<T> lanhe(Arg<magma_norm_t> which, Arg<magma_uplo_t> triangle, Int n, Arg<const T*> a, Int lda,
              Real<T>* /*work*/, magma_int_t /*lwork*/, Queue& queue) {
    const auto [kind, stored, order] = std::tuple{norm_of(which), uplo(triangle), size(n)};
    return static_cast<Real<T>>(
        norm<T>(queue, kind, {entries(order, order, a, lda), DiagonalBand::triangle(stored)}));
}

// The rows of a row-major matrix are the columns of ours.
template <Scalar T>
void laswp(Int n, Arg<T*> a, Int lda, Int k1, magma_int_t k2, Arg<const magma_int_t*> ipiv, Int inc,
           Queue& queue) {
    const Index length = size(n);
    const Index count = std::max<Index>(Index{k2} - k1.value + 1, 0);
    const Strided<T> swapped = entries(length, count, a, lda);
    k1.require(k1.value >= 1, "be at least 1");
    array(ipiv, count);
    inc.require(inc.value != 0, "not be zero");
    const auto pivot = [&](Index row) { return ipiv.value[row * std::abs(inc.value)]; };
    for (Index row = k1.value - 1; row < k2; ++row)
        ipiv.require(pivot(row) >= 1, "hold rows from 1 on, but that of row ", row + 1, " is ",
                     pivot(row));
    swap_columns(queue, swapped, count, [&](Index step) {
        const Index row = inc.value > 0 ? k1.value - 1 + step : k2 - 1 - step;
        return std::array<Index, 2>{row, pivot(row) - 1};
    });
}

template <Scalar T>
void symmetrize(Arg<magma_uplo_t> which, Int m, Arg<T*> a, Int lda, Queue& queue) {
    const auto [stored, order] = std::tuple{uplo(which), size(m)};
    const auto square = matrix<Memory::device>(order, order, a, lda);
    apply(queue, Combine<T>{strided(square),
                            {strided(square).transposed(), 1, true},
                            {},
                            DiagonalBand::triangle(stored, Diag::unit).transposed()});
    make_diagonal_real(queue, square);
}

template <Op kOp, Scalar T>
void transpose(Int m, Int n, Arg<const T*> a, Int lda, Arg<T*> at, Int ldat, Queue& queue) {
    const auto [cols, rows] = std::array{size(m), size(n)};
    const Term<T> source = term<T>(1, kOp, rows, cols, a, lda);
    at.require(at.value != a.value || rows * cols == 0,
               "not be the source; see the _inplace routines");
    apply(queue, Combine<T>{entries(rows, cols, at, ldat), source});
}

template <Op kOp, Scalar T>
void transpose_in_place(Int n, Arg<T*> a, Int lda, Queue& queue) {
    const Index order = size(n);
    apply(queue, TransposeInPlace<T>{{}, entries(order, order, a, lda), kOp == Op::adjoint});
}

// T is the target's type. Only narrowing can overflow, so only narrowing waits.
template <Scalar T>
void change_precision(Int m, Int n, Arg<const typename ChangePrecision<T>::Source*> a, Int lda,
                      Arg<T*> b, Int ldb, Queue& queue, magma_int_t& info) {
    const auto [rows, cols] = std::array{size(m), size(n)};
    const auto source = entries(rows, cols, a, lda);
    const Strided<T> target = entries(rows, cols, b, ldb);
    if (sizeof(Real<T>) == 8) return apply(queue, ChangePrecision<T>{target, source, nullptr});
    const PinnedWorkMatrix<magma_int_t> overflowed(queue.device, 1, 1);
    overflowed.view()(0, 0) = 0;
    apply(queue, ChangePrecision<T>{target, source, overflowed.from_device().data});
    queue.synchronize();
    info = overflowed.view()(0, 0);
}

void round_to_half(Int m, Int n, Arg<const float*> a, Int lda, Arg<Half*> b, Int ldb,
                   magma_int_t& info, Queue& queue);
void widen_half(Int m, Int n, Arg<const Half*> a, Int lda, Arg<float*> b, Int ldb, Queue& queue);

}  // namespace gemmlib::api
