#include "src/host/getrf.hpp"

#include "src/host/blas.hpp"
#include "src/host/lu_panel.hpp"

namespace gemmlib::host {

template <Scalar T>
Index getrf(HostMatrix<T> a, magma_int_t* ipiv) {
    constexpr Index kPanelWidth = 256;
    const Index steps = std::min(a.rows, a.cols);
    if (steps == 0) return 0;
    if (a.cols == steps && steps <= kPanelWidth) return factor_lu_panel(a, ipiv);

    const Range first{0, steps <= kPanelWidth ? steps : steps / 2};
    const Range below{first.end, a.rows};
    const Range right{first.end, a.cols};
    const auto a11 = a.block(first, first);
    const auto a12 = a.block(first, right);
    const auto a21 = a.block(below, first);
    const auto a22 = a.block(below, right);

    // [A11; A21] = P [L11; L21] U11
    const Index info = getrf(a.col_block(first), ipiv);
    swap_rows({ipiv, first}, a.col_block(right));
    // U12 = inv(L11) A12, and A22 -= L21 U12
    trsm(Side::left, {a11, Uplo::lower, Diag::unit}, a12);
    gemm(-1, a21, a12, 1, a22);

    const Index later_info = getrf(a22, ipiv + first.end);
    for (Index i = first.end; i < steps; ++i) ipiv[i] += static_cast<magma_int_t>(first.end);
    swap_rows({ipiv, {first.end, steps}}, a.col_block(first));
    return info != 0 || later_info == 0 ? info : later_info + first.end;
}

#define INSTANTIATE(T) template Index getrf(HostMatrix<T>, magma_int_t*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::host
