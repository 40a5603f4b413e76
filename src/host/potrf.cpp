#include "src/host/potrf.hpp"

#include <vector>

#include "src/host/blas.hpp"
#include "src/host/vectorized.hpp"

namespace gemmlib::host {
namespace {

constexpr Index kLeafWidth = 16;

template <Scalar T>
GEMMLIB_VECTORIZED Index factor_leaf(HostMatrix<T> a) {
    for (Index j = 0; j < a.cols; ++j) {
        if (!(real(a(j, j)) > 0)) return j + 1;
        const Real<T> root = std::sqrt(real(a(j, j)));
        a(j, j) = root;
        for (Index i = j + 1; i < a.rows; ++i) a(i, j) = a(i, j) / root;
        for (Index col = j + 1; col < a.cols; ++col) {
            const T factor = -conj(a(col, j));
#pragma GCC ivdep
            for (Index i = col; i < a.rows; ++i)
                a(i, col) = multiply_add(a(i, j), factor, a(i, col));
        }
    }
    return 0;
}

template <Scalar T>
Index factor_lower(HostMatrix<T> a) {
    if (a.cols <= kLeafWidth) return factor_leaf(a);
    const Range first{0, round_up(a.cols / 2, kLeafWidth)};
    const Range second{first.end, a.cols};
    const Range below{second.end, a.rows};
    if (const Index info = factor_lower(a.col_block(first))) return info;
    // [A22; A32] -= [L21; L31] L21^H
    const HostMatrix<T> l21 = a.block(second, first);
    for (Index j = second.begin; j < second.end; ++j) a(j, j) = real(a(j, j));
    subtract_square<T>(l21, a.block(second, second));
    gemm(-1, a.block(below, first), {l21, Op::adjoint}, 1, a.block(below, second));
    const Index info = factor_lower(a.block({second.begin, a.rows}, second));
    return info == 0 ? 0 : first.end + info;
}

}  // namespace

// An upper triangle, transposed, is the lower triangle of conj(A), whose factor is U^T.
template <Scalar T>
Index potrf(Uplo uplo, HostMatrix<T> a) {
    if (uplo == Uplo::lower) return factor_lower(a);
    std::vector<T> storage(padded_ld<T>(a.cols) * a.rows);
    const HostMatrix<T> turned{storage.data(), a.cols, a.rows, padded_ld<T>(a.cols)};
    const auto for_upper = [&](auto visit) {
        for (Index j = 0; j < a.cols; ++j) {
            for (Index i = 0; i < std::min(j + 1, a.rows); ++i) visit(a(i, j), turned(j, i));
        }
    };
    for_upper([](const T& given, T& copy) { copy = given; });
    const Index info = factor_lower(turned);
    for_upper([](T& given, const T& copy) { given = copy; });
    return info;
}

#define INSTANTIATE(T) template Index potrf(Uplo, HostMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::host
