#include "src/batched/size_classes.hpp"
#include "src/blas/gemm.hpp"
#include "src/dispatch/batch_planner.hpp"

namespace gemmlib::batched {
namespace {

// Of a class of sizes, whose bound is twice its least.
Index typical(Sizes sizes) {
    return sizes.each == nullptr ? sizes.most : ceil_div(5 * sizes.most, 8);
}

template <Scalar T>
bool multiply_one_by_one(Queue& queue, const BatchGemm<T>& p) {
    constexpr Index kLeastArea = 256 * 256;  // which spares small members the planner's time
    if (p.c.rows.most * p.c.cols.most < kLeastArea || !p.a.stored.is_known_to_host() ||
        !p.b.stored.is_known_to_host() || !p.c.is_known_to_host())
        return false;
    const auto product = [&](Index i) {
        return Gemm<T>{p.alpha, p.a[i], p.b[i], p.beta, p.c[i], p.part};
    };
    if (!multiplies_one_by_one(native_plan(queue, product(0)))) return false;
    // The members follow each other as updates do, but stay on our own kernels.
    const Provider provider =
        queue.device.target.updates_take_vendor ? Provider::own : Provider::fastest_update;
    for (Index member = 0; member < p.members.most; ++member)
        gemmlib::gemm(queue, product(member), provider);
    return true;
}

// Halves the triangle until a kernel can take it, as the unbatched routines do.
template <Scalar T>
void apply_triangle(Queue& queue, const BatchTriangle<T>& p) {
    if (p.b.empty()) return;
    const Index order = p.most_order();
    const Index limit = single_kernel_limit(SingleKernel::triangle, p.most_breadth());
    if (order <= limit) return queue.kernels<T>().batched.triangle(queue, p);

    const bool is_left = p.side == Side::left;
    const bool is_lower = (p.stored_uplo == Uplo::lower) == (p.a.op == Op::none);
    Range first{0, round_up(order / 2, limit)};
    Range second{first.end, order};
    if (is_lower != is_left) std::swap(first, second);
    const auto half = [&](Range rows) {
        BatchTriangle<T> part = p;
        part.a = p.a.block(rows, rows);
        part.b = is_left ? p.b.row_block(rows) : p.b.col_block(rows);
        return part;
    };
    // B2 -= A21 X1, or B2 += A21 B1; on the right the factors change places.
    const BatchOperand<T> known = half(first).b;
    apply_triangle(queue, half(p.solves ? first : second));
    gemm<T>(queue, {p.solves ? T(-1) : T(1), is_left ? p.a.block(second, first) : known,
                    is_left ? known : p.a.block(first, second), 1, half(second).b, p.members});
    apply_triangle(queue, half(p.solves ? second : first));
}

}  // namespace

template <Scalar T>
void gemm(Queue& queue, const BatchGemm<T>& product) {
    if (product.c.empty() || product.members.most == 0 || multiply_one_by_one(queue, product))
        return;
    const Range depth{0, product.a.cols().most};
    for_each_size_class(
        queue, product.c.rows, product.c.cols, product.members, 128,
        [&](Members members, Range range) {
            BatchGemm<T> p = product;
            p.c = p.c.block(range, range);
            p.members = members;
            if (p.alpha == T(0) || depth.size() == 0) {
                if (p.beta != T(1)) apply(queue, BatchCopy<T>{p.c, p.c, p.beta, p.part}, members);
            } else if (const auto tile = plan_batch_gemm(queue.kernels<T>().batched.gemm.tiles,
                                                         typical(p.c.rows), typical(p.c.cols))) {
                queue.kernels<T>().batched.gemm.run(queue, p, *tile);
            } else {
                apply(queue, BatchSmallGemm<T>{p}, members);
            }
        });
}

template <Scalar T>
void gemv(Queue& queue, const BatchGemv<T>& product, Index count) {
    if (count == 0) return;
    for_each_size_class(queue, product.y.cols, product.y.cols, {count}, 32,
                        [&](Members members, Range range) {
                            BatchGemv<T> p = product;
                            p.y = p.y.col_block(range);
                            apply(queue, p, members);
                        });
}

template <Scalar T>
void rank_k_update(Queue& queue, Uplo uplo, Op mirror, T alpha, BatchOperand<T> a, T beta,
                   Batch<T> c, Index count) {
    if ((alpha == T(0) || a.cols().most == 0) && beta == T(1)) return;
    const bool is_hermitian = kIsComplex<T> && mirror == Op::adjoint;
    if (is_hermitian && beta != T(0)) apply(queue, BatchRealDiagonal<T>{c}, {count});
    gemm<T>(queue, {alpha,
                    a,
                    {a.stored, a.op == Op::none ? mirror : Op::none},
                    beta,
                    c,
                    {count},
                    DiagonalBand::triangle(uplo)});
    if (is_hermitian) apply(queue, BatchRealDiagonal<T>{c}, {count});
}

template <Scalar T>
void triangular(Queue& queue, const BatchTriangle<T>& problem, Same<T> alpha) {
    if (problem.b.empty() || problem.members.most == 0) return;
    for_each_size_class(queue, problem.b.rows, problem.b.cols, problem.members, 32,
                        [&](Members members, Range range) {
                            BatchTriangle<T> p = problem;
                            p.b = p.b.block(range, range);
                            p.members = members;
                            if (alpha != T(1)) apply(queue, BatchCopy<T>{p.b, p.b, alpha}, members);
                            if (alpha != T(0)) apply_triangle(queue, p);
                        });
}

#define INSTANTIATE(T)                                                                     \
    template void gemm(Queue&, const BatchGemm<T>&);                                       \
    template void gemv(Queue&, const BatchGemv<T>&, Index);                                \
    template void rank_k_update(Queue&, Uplo, Op, T, BatchOperand<T>, T, Batch<T>, Index); \
    template void triangular<T>(Queue&, const BatchTriangle<T>&, T);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::batched
