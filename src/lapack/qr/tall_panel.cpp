// Shifted Cholesky QR (Fukaya, Kannan, Nakatsukasa, Yamamoto and Yanagisawa, 2020), then
// Householder reconstruction (Ballard and others, 2015).
//
// Each pass divides the panel by the Cholesky factor of its Gram matrix. The shift keeps the
// quotient's norm near 1, so panel times R stays A, to rounding, whatever A's condition. Passes go
// on until the Gram matrix itself shows that the columns are nearly orthogonal. A panel that never
// gets there is finished with Householder steps.
#include "src/lapack/qr/tall_panel.hpp"

#include "src/blas/gemm.hpp"
#include "src/blas/trsm.hpp"
#include "src/core/log.hpp"
#include "src/host/blas.hpp"
#include "src/host/potrf.hpp"
#include "src/ops/factor/panels.hpp"
#include "src/ops/factor/reflector.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib {
namespace {

// Each divides the condition number by the fourth root of 1 / eps, or ends the work.
constexpr int kMostPasses = 7;

template <class T, class Entry>
void assign(HostMatrix<T> a, Entry entry) {
    for (Index j = 0; j < a.cols; ++j) {
        for (Index i = 0; i < a.rows; ++i) a(i, j) = entry(i, j);
    }
}

template <Scalar T>
host::HostTriangle<T> upper(HostMatrix<T> a) {
    return {a, Uplo::upper, Diag::non_unit};
}

// The Frobenius norm of the cosines between the columns. Not finite if a square was out of range.
template <Scalar T>
double obliqueness(HostMatrix<T> gram) {
    using Limits = std::numeric_limits<Real<T>>;
    double sum = 0;
    for (Index j = 0; j < gram.cols; ++j) {
        const double square = real(gram(j, j));
        if (!(square > Limits::min() / Limits::epsilon() / Limits::epsilon() &&
              square < Limits::max() / 4))
            return HUGE_VAL;
        for (Index i = 0; i < j; ++i)
            sum += 2 * std::pow(modulus(gram(i, j)) / std::sqrt(square), 2) / real(gram(i, i));
    }
    return std::sqrt(sum);
}

}  // namespace

template <Scalar T>
void TallPanel<T>::factor(DeviceMatrix<T> a, T* tau) const {
    log_kernel("cholesky_qr");
    const Index n = a.cols;
    const DeviceMatrix<T> gram = square_.view().block({0, n}, {0, n});
    const HostMatrix<T> last = host_square(0, n);
    const HostMatrix<T> r = host_square(1, n);
    assign(r, [](Index i, Index j) { return T(i == j ? 1 : 0); });
    for (int pass = 0; pass < kMostPasses; ++pass) {
        gemm(queue_, 1, {a, Op::adjoint}, a, 0, gram);
        fetch(gram, last);
        const double oblique = obliqueness(last);
        if (!std::isfinite(oblique)) break;
        // Then the condition number is under sqrt(3).
        const bool is_last = oblique <= 0.5;
        const Real<T> shift = is_last ? 0 : std::sqrt(std::numeric_limits<Real<T>>::epsilon());
        assign(last, [&](Index i, Index j) {
            return i > j ? T(0) : last(i, j) * (1 + (i == j ? shift : 0));
        });
        if (host::potrf(Uplo::upper, last) != 0) break;
        host::trmm(Side::left, upper(last), r);
        if (is_last) return reconstruct(a, last, r, tau);
        divide(a, last);
    }
    finish_column_by_column(a, r, tau);
}

// With Q = A inv(last), Q - [S; 0] = V U, where the signs S keep every pivot at least 1 in size.
template <Scalar T>
void TallPanel<T>::reconstruct(DeviceMatrix<T> a, HostMatrix<T> last, HostMatrix<T> r,
                               T* tau) const {
    const Index n = a.cols;
    const HostMatrix<T> top = host_square(2, n);
    const HostMatrix<T> host_tau = host_square(3, n).col_block({0, 1});
    fetch(a.row_block({0, n}), top);
    host::trsm(Side::right, upper(last), top);
    for (Index j = 0; j < n; ++j) {
        const Real<T> sign = -std::copysign(Real<T>(1), real(top(j, j)));
        top(j, j) -= T(sign);
        host_tau(j, 0) = -top(j, j) * sign;
        for (Index p = j; p < n; ++p) r(j, p) = r(j, p) * sign;
        for (Index i = j + 1; i < n; ++i) top(i, j) = top(i, j) / top(j, j);
        for (Index p = j + 1; p < n; ++p) {
            for (Index i = j + 1; i < n; ++i) top(i, p) -= top(i, j) * top(j, p);
        }
    }
    host::trmm(Side::left, upper(top), last);
    divide(a.row_block({n, a.rows}), last);
    assign(top, [&](Index i, Index j) {
        return i > j ? top(i, j) : i == j ? T(real(r(i, i))) : r(i, j);
    });
    copy(queue_, top, a.row_block({0, n}));
    copy(queue_, host_tau, column<Memory::device>(tau, n));
    queue_.synchronize();
}

template <Scalar T>
void TallPanel<T>::finish_column_by_column(DeviceMatrix<T> a, HostMatrix<T> r, T* tau) const {
    log_kernel("column_by_column");
    const HostMatrix<T> top = host_square(2, a.cols);
    queue_.kernels<T>().panels.run(queue_, {QrLeaf<T>{a, tau}, a.rows});
    fetch(a.row_block({0, a.cols}), top);
    host::trmm(Side::left, upper(top), r);
    assign(top, [&](Index i, Index j) { return i > j ? top(i, j) : r(i, j); });
    copy(queue_, top, a.row_block({0, a.cols}));
    queue_.synchronize();
}

template <Scalar T>
HostMatrix<T> TallPanel<T>::host_square(int which, Index order) const {
    return on_host_.view().block({0, order}, Range{0, order}.moved(which * order));
}

template <Scalar T>
void TallPanel<T>::fetch(DeviceMatrix<T> source, HostMatrix<T> target) const {
    copy(queue_, source, target);
    queue_.synchronize();
}

template <Scalar T>
void TallPanel<T>::divide(DeviceMatrix<T> a, HostMatrix<T> triangle) const {
    const DeviceMatrix<T> divisor = square_.view().block({0, a.cols}, {0, a.cols});
    copy(queue_, triangle, divisor);
    trsm(queue_, Side::right, {divisor, Uplo::upper, Diag::non_unit}, a);
}

#define INSTANTIATE(T) template class TallPanel<T>;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
