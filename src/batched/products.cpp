#include "src/batched/size_classes.hpp"
#include "src/blas/emulated_gemm.hpp"
#include "src/blas/gemm.hpp"
#include "src/dispatch/batch_planner.hpp"

namespace gemmlib::batched {
namespace {

// Of a class of sizes, whose bound is twice its least.
Index typical(Sizes sizes) {
    return sizes.each == nullptr ? sizes.most : ceil_div(5 * sizes.most, 8);
}

double members_each(const Queue& queue, const Members& members) {
    return static_cast<double>(members.most) / queue.info.multiprocessors;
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
    if (!multiplies_one_by_one(native_plan(queue, product(0)), p.members.most)) return false;
    for (Index member = 0; member < p.members.most; ++member)
        gemmlib::gemm(queue, product(member), Provider::own);
    return true;
}

}  // namespace

template <Scalar T>
void gemm(Queue& queue, const BatchGemm<T>& product) {
    if (product.c.empty() || product.members.most == 0 || try_emulated_gemm(queue, product) ||
        multiply_one_by_one(queue, product))
        return;
    const Range depth{0, product.a.cols().most};
    for_each_size_class(queue, product.c.rows, product.c.cols, product.members, 128,
                        [&](Members members, Range range) {
                            BatchGemm<T> p = product;
                            p.c = p.c.block(range, range);
                            p.members = members;
                            if (p.alpha == T(0) || depth.size() == 0) {
                                if (p.beta != T(1))
                                    apply(queue, BatchCopy<T>{p.c, p.c, p.beta, p.part}, members);
                            } else if (const auto tile = plan_batch_gemm(
                                           queue.kernels<T>().batched.gemm.tiles, typical(p.c.rows),
                                           typical(p.c.cols), members_each(queue, members))) {
                                queue.kernels<T>().batched.gemm.run(queue, p, *tile);
                            } else {
                                apply(queue, BatchSmallGemm<T>{p}, members);
                            }
                        });
}

void hgemm(Queue& queue, BatchGemm<Half> product) {
    if (product.c.empty() || product.members.most == 0) return;
    if (product.a.cols().most == 0) product.alpha = 0;
    const KernelSet& kernels = queue.device.kernels;
    if (kernels.batch_hgemm.run != nullptr && product.alpha != 0) {
        if (const auto tile =
                plan_batch_gemm(kernels.batch_hgemm.tiles, product.c.rows.most, product.c.cols.most,
                                members_each(queue, product.members)))
            return kernels.batch_hgemm.run(queue, product, *tile);
    }
    kernels.batch_support(queue, {BatchSmallGemm<Half>{product}, product.members});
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

#define INSTANTIATE(T)                                      \
    template void gemm(Queue&, const BatchGemm<T>&);        \
    template void gemv(Queue&, const BatchGemv<T>&, Index); \
    template void rank_k_update(Queue&, Uplo, Op, T, BatchOperand<T>, T, Batch<T>, Index);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::batched
