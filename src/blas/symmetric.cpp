#include "src/blas/symmetric.hpp"

#include "src/blas/entries.hpp"
#include "src/core/blocks.hpp"
#include "src/ops/entries/matvec.hpp"
#include "src/ops/entries/symmetric_product.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {
namespace {

// Wide enough for gemm to reach its full rate, emulation included.
constexpr Index kPanelWidth = 4096;

// Whether A is read so few times that expanding it would take longer than a slower product.
bool suits_one_kernel(const Queue& queue, Index order, Index breadth) {
    return queue.info.capability > 0 && !settings().block_size &&
           (breadth <= (order <= 1500 ? 16 : 8) ||
            (order <= 256 && order * order * breadth <= Index{1} << 24));
}

template <Scalar T>
void symm_in_one_kernel(Queue& queue, Side side, T alpha, Symmetric<const T> a,
                        DeviceMatrix<const T> b, T beta, DeviceMatrix<T> c) {
    // C^T = A^T B^T
    const auto seen = [&](auto x) { return side == Side::left ? x : x.transposed(); };
    queue.kernels<T>().symm(queue, {{},
                                    alpha,
                                    seen(strided(a.stored)),
                                    seen(DiagonalBand::triangle(a.uplo)),
                                    a.mirror == Op::adjoint,
                                    seen(strided(b)),
                                    beta,
                                    seen(strided(c))});
}

// symv reads a large real A once, where the kernel above reads it twice and with fewer blocks.
template <Scalar T>
void symm_by_vectors(Queue& queue, Side side, T alpha, Symmetric<const T> a,
                     DeviceMatrix<const T> b, T beta, DeviceMatrix<T> c) {
    const auto vector = [&](auto x, Index j) {
        return side == Side::left ? strided(x.col_block({j, j + 1}))
                                  : strided(x.row_block({j, j + 1})).transposed();
    };
    for (Index j = 0; j < (side == Side::left ? c.cols : c.rows); ++j) {
        queue.kernels<T>().matvec(queue, {alpha, a.stored, DiagonalBand::triangle(a.uplo),
                                          DiagonalBand::triangle(a.uplo, Diag::unit), false,
                                          vector(b, j), beta, vector(c, j)});
    }
}

// Without workspace A is halved, and each block off its diagonal serves twice.
template <Scalar T>
void symm_in_place(Queue& queue, Side side, T alpha, Symmetric<const T> a, DeviceMatrix<const T> b,
                   T beta, DeviceMatrix<T> c, Provider provider) {
    constexpr Index kLeaf = 128;
    const bool is_left = side == Side::left;
    const Index order = a.stored.rows;
    if (order <= kLeaf) return symm_in_one_kernel(queue, side, alpha, a, b, beta, c);
    const auto slice = [&](auto x, Range half) {
        return is_left ? x.row_block(half) : x.col_block(half);
    };
    const Range first{0, round_up(order / 2, kLeaf)};
    const Range second{first.end, order};
    for (const auto& [own, other] : {std::pair{first, second}, std::pair{second, first}}) {
        symm_in_place<T>(queue, side, alpha, {a.stored.block(own, own), a.uplo, a.mirror},
                         slice(b, own), beta, slice(c, own), provider);
        const auto [rows, cols] = is_left ? std::pair{own, other} : std::pair{other, own};
        const Operand<T> coupling = DiagonalBand::triangle(a.uplo).contains(rows.begin, cols.begin)
                                        ? Operand<T>{a.stored.block(rows, cols)}
                                        : Operand<T>{a.stored.block(cols, rows), a.mirror};
        const Operand<T> known = slice(b, other);
        gemm(queue, alpha, is_left ? coupling : known, is_left ? known : coupling, 1, slice(c, own),
             provider);
    }
}

}  // namespace

template <Scalar T>
void symm(Queue& queue, Side side, Same<T> alpha, Same<Symmetric<const T>> a,
          Same<DeviceMatrix<const T>> b, Same<T> beta, DeviceMatrix<T> c, Provider provider) {
    if (c.empty() || alpha == T(0)) return scale(queue, beta, strided(c));
    const Index order = a.stored.rows;
    const Index breadth = side == Side::left ? c.cols : c.rows;
    if (!kIsComplex<T> && breadth <= 2 && order >= 2048 * breadth)
        return symm_by_vectors(queue, side, alpha, a, b, beta, c);
    if (suits_one_kernel(queue, order, breadth))
        return symm_in_one_kernel(queue, side, alpha, a, b, beta, c);
    const Index width = std::min(order, settings().block_size.value_or(kPanelWidth));
    const Index ld = padded_ld<T>(order);
    const Workspace work = Workspace::if_granted(queue, bytes_of<T>(ld, width));
    if (!work) return symm_in_place(queue, side, alpha, a, b, beta, c, provider);
    for (const Range cols : blocks_of({0, order}, width)) {
        const DeviceMatrix<T> panel{work.as<T>(), order, cols.size(), ld};
        apply(queue, ExpandSymmetric<T>{strided(panel), strided(a.stored.col_block(cols)),
                                        strided(a.stored.row_block(cols)).transposed(),
                                        DiagonalBand::triangle(a.uplo).shifted(0, cols.begin),
                                        a.mirror == Op::adjoint});
        if (side == Side::left) {
            gemm(queue, alpha, {panel, a.mirror}, b, beta, c.row_block(cols), provider);
        } else {
            gemm(queue, alpha, b, panel, beta, c.col_block(cols), provider);
        }
    }
}

template <Scalar T>
void rank_k_update(Queue& queue, Same<T> alpha, Same<Operand<T>> a,
                   Same<std::optional<Operand<T>>> b, Same<T> beta, Symmetric<T> c,
                   Provider provider) {
    if ((alpha == T(0) || a.cols() == 0) && beta == T(1)) return;
    const bool is_hermitian = c.mirror == Op::adjoint;
    const auto add = [&](T factor, Operand<T> x, Operand<T> y, T kept) {
        gemm<T>(queue,
                {factor,
                 x,
                 {y.stored, y.transposed() ? Op::none : c.mirror},
                 kept,
                 c.stored,
                 DiagonalBand::triangle(c.uplo),
                 Accuracy::entrywise,
                 is_hermitian},
                provider);
    };
    add(alpha, a, b.value_or(a), beta);
    if (b) add(conj_if(is_hermitian, alpha), *b, a, 1);
}

#define INSTANTIATE(T)                                                                   \
    template void symm<T>(Queue&, Side, T, Symmetric<const T>, DeviceMatrix<const T>, T, \
                          DeviceMatrix<T>, Provider);                                    \
    template void rank_k_update<T>(Queue&, T, Operand<T>, std::optional<Operand<T>>, T,  \
                                   Symmetric<T>, Provider);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
