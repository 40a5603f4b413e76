#include "src/blas/symmetric.hpp"

#include "src/blas/emulated_gemm.hpp"
#include "src/blas/entries.hpp"
#include "src/core/blocks.hpp"
#include "src/dispatch/gemm_planner.hpp"
#include "src/ops/entries/symmetric_product.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {
namespace {

// Wide enough for gemm to reach its full rate, emulation included.
constexpr Index kPanelWidth = 4096;

template <Scalar T>
void symm_in_one_kernel(Queue& queue, Side side, T alpha, Symmetric<const T> a,
                        DeviceMatrix<const T> b, T beta, DeviceMatrix<T> c) {
    // C^T = A^T B^T
    const auto seen = [&](auto x) { return side == Side::left ? x : x.transposed(); };
    queue.kernels<T>().symm(queue, {{},
                                    alpha,
                                    {seen(strided(a.stored)), seen(DiagonalBand::triangle(a.uplo)),
                                     a.mirror == Op::adjoint},
                                    seen(strided(b)),
                                    beta,
                                    seen(strided(c))});
}

// False, with nothing done, if it is better to expand A for gemm's faster kernels.
template <Scalar T>
bool try_symm_from_triangle(Queue& queue, Side side, T alpha, Symmetric<const T> a,
                            DeviceMatrix<const T> b, T beta, DeviceMatrix<T> c) {
    const auto& kernel = queue.kernels<T>().try_mirrored_gemm;
    if (kernel.run == nullptr || (queue.math == Math::native && !kArithmetic<T>.fp64)) return false;
    const Gemm<T> product = side == Side::left ? Gemm<T>{alpha, a.stored, b, beta, c}
                                               : Gemm<T>{alpha, b, a.stored, beta, c};
    const GemmPlan of_expanded = native_plan(queue, product);
    const GemmPlan plan =
        plan_gemm(kernel.tiles, kArithmetic<T>, shape_of(product), queue.info, traits_of(product));
    const double expanding = 1.5 * static_cast<double>(bytes_of<T>(a.stored.rows, a.stored.rows)) /
                             (kBytesANanosecond * queue.info.multiprocessors);
    return !takes_emulation<T>(queue, shape_of(product), of_expanded, Start::queued) &&
           plan.nanoseconds < of_expanded.nanoseconds + expanding &&
           kernel.run(queue, {product, side, a.uplo, a.mirror == Op::adjoint}, plan);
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
    const auto [suits_kernel, tries_triangle] = plan_symm(queue.info, order, breadth);
    if (tries_triangle && try_symm_from_triangle(queue, side, alpha, a, b, beta, c)) return;
    if (suits_kernel) return symm_in_one_kernel(queue, side, alpha, a, b, beta, c);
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
