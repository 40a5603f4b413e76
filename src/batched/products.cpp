#include "src/batched/entries.hpp"
#include "src/batched/size_classes.hpp"
#include "src/blas/emulated_gemm.hpp"
#include "src/blas/gemm.hpp"
#include "src/core/blocks.hpp"
#include "src/dispatch/batch_planner.hpp"
#include "src/ops/gemm/emulation.hpp"

namespace gemmlib::batched {
namespace {

// Of a class of sizes, whose bound is twice its least.
Index typical(Sizes sizes) {
    return sizes.each == nullptr ? sizes.most : ceil_div(5 * sizes.most, 8);
}

double members_each(const Queue& queue, const Members& members) {
    return static_cast<double>(members.most) / queue.info.multiprocessors;
}

template <class T>
bool has_one_shape(const Batch<T>& x) {
    return x.is_of_one_size() && x.cols.zero_if == nullptr && x.ld.each == nullptr;
}

// Behind pointers, the host knows only its shape.
template <class T>
DeviceMatrix<T> first_of(const Batch<T>& x) {
    return x.pointers == nullptr ? x[0]
                                 : DeviceMatrix<T>{nullptr, x.rows.most, x.cols.most, x.ld.all};
}

template <class T>
Places<T> places_of(const Batch<T>& x) {
    return {x.pointers,
            x.pointers == nullptr ? x.stride : x.rows.skipped + x.cols.skipped * x.ld.all};
}

// Only then can a member be cut along k, or be emulated in double precision.
template <Scalar T>
bool multiply_one_by_one(Queue& queue, const BatchGemm<T>& p, const GemmPlan& of_all) {
    if (!p.a.stored.is_known_to_host() || !p.b.stored.is_known_to_host() || !p.c.is_known_to_host())
        return false;
    const auto product = [&](Index i) {
        return Gemm<T>{p.alpha, p.a[i], p.b[i], p.beta, p.c[i], p.part};
    };
    const Index count = p.members.most;
    if (count > 1) {
        const GemmPlan of_one = native_plan(queue, product(0));
        if (!multiplies_one_by_one(of_one, of_all, count) &&
            !(kUsesResidues<T> &&
              takes_emulation<T>(queue, shape_of(product(0)), of_one, Start::queued)))
            return false;
    }
    for (Index member = 0; member < count; ++member)
        gemmlib::gemm(queue, product(member), Provider::own);
    return true;
}

// Members of one shape take the kernels and the planner of a lone product, unless they are tiny.
template <Scalar T>
bool try_uniform_gemm(Queue& queue, const BatchGemm<T>& p) {
    const Kernels<T>& kernels = queue.kernels<T>();
    const Index count = p.members.most;
    if (kernels.gemm.tiles.empty() || p.alpha == T(0) || p.a.cols().most == 0 ||
        p.members.list != nullptr || !has_one_shape(p.a.stored) || !has_one_shape(p.b.stored) ||
        !has_one_shape(p.c) ||
        are_tiny_products(kernels.batched.gemm.tiles, p.c.rows.most, p.c.cols.most))
        return false;
    Gemm<T> all{p.alpha,
                {first_of(p.a.stored), p.a.op},
                {first_of(p.b.stored), p.b.op},
                p.beta,
                first_of(p.c),
                p.part};
    all.batch = {count, places_of(p.a.stored), places_of(p.b.stored), places_of(p.c)};
    const GemmPlan plan = native_plan(queue, all);
    if (try_emulated_batch(queue, all, plan) || multiply_one_by_one(queue, p, plan)) return true;
    // A launch counts its tiles in 32 bits.
    const Index most = (Index{1} << 30) / (ceil_div(all.c.rows, 16) * ceil_div(all.c.cols, 16));
    for (const Range members : blocks_of({0, count}, std::max<Index>(most, 1)))
        native_gemm(queue, all.some_members(members), plan);
    return true;
}

constexpr Index kDiagonalBlock = 32;

// Adds the products with all of A's blocks that lie off the diagonal, within a range.
template <Scalar T>
void add_off_diagonal(Queue& queue, const BatchHermitianProduct<T>& p, Range range,
                      Members members) {
    if (range.size() <= kDiagonalBlock) return;
    const Range first{range.begin, range.begin + round_up(range.size() / 2, kDiagonalBlock)};
    const Range second{first.end, range.end};
    for (const auto& [i, j] : {std::pair{first, second}, std::pair{second, first}}) {
        const bool is_stored = (p.uplo == Uplo::lower) == (i.begin > j.begin);
        const auto block = BatchOperand<T>(p.a, is_stored ? Op::none : Op::adjoint).block(i, j);
        if (p.side == Side::left) {
            gemm<T>(queue, {p.alpha, block, p.b.row_block(j), 1, p.c.row_block(i), members});
        } else {
            gemm<T>(queue, {p.alpha, p.b.col_block(i), block, 1, p.c.col_block(j), members});
        }
        add_off_diagonal(queue, p, i, members);
    }
}

}  // namespace

template <Scalar T>
void gemm(Queue& queue, const BatchGemm<T>& product) {
    if (product.c.empty() || product.members.most == 0 || try_uniform_gemm(queue, product)) return;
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

template <Scalar T>
void hemm(Queue& queue, const BatchHermitianProduct<T>& product, Index count) {
    if (product.c.empty() || count == 0 || (product.alpha == T(0) && product.beta == T(1))) return;
    for_each_size_class(queue, product.c.rows, product.c.cols, {count}, kDiagonalBlock,
                        [&](Members members, Range range) {
                            BatchHermitianProduct<T> p = product;
                            p.c = p.c.block(range, range);
                            if (!p.has_vectors) p.block = kDiagonalBlock;
                            apply(queue, p, members);
                            if (p.has_vectors || p.alpha == T(0)) return;
                            const Sizes order = p.side == Side::left ? p.c.rows : p.c.cols;
                            add_off_diagonal(queue, p, {0, order.most}, members);
                        });
}

template <Scalar T>
void her2k(Queue& queue, Uplo uplo, T alpha, BatchOperand<T> a, BatchOperand<T> b, Real<T> beta,
           Batch<T> c, Index count) {
    if ((alpha == T(0) || a.cols().most == 0) && beta == 1) return;
    const auto adjoint = [](BatchOperand<T> x) {
        return BatchOperand<T>(x.stored, x.op == Op::none ? Op::adjoint : Op::none);
    };
    const DiagonalBand part = DiagonalBand::triangle(uplo);
    if (kIsComplex<T> && beta != 0) apply(queue, BatchRealDiagonal<T>{c}, {count});
    gemm<T>(queue, {alpha, a, adjoint(b), beta, c, {count}, part});
    gemm<T>(queue, {conj(alpha), b, adjoint(a), 1, c, {count}, part});
    if (kIsComplex<T>) apply(queue, BatchRealDiagonal<T>{c}, {count});
}

#define INSTANTIATE(T)                                                                        \
    template void gemm(Queue&, const BatchGemm<T>&);                                          \
    template void gemv(Queue&, const BatchGemv<T>&, Index);                                   \
    template void hemm(Queue&, const BatchHermitianProduct<T>&, Index);                       \
    template void her2k(Queue&, Uplo, T, BatchOperand<T>, BatchOperand<T>, Real<T>, Batch<T>, \
                        Index);                                                               \
    template void rank_k_update(Queue&, Uplo, Op, T, BatchOperand<T>, T, Batch<T>, Index);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::batched
