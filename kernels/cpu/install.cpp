// The cpu target: level 3 is the host BLAS, and the rest are plain loops over the library's own
// operations.
#include "kernels/common/team/band.hpp"
#include "kernels/common/team/jobs.hpp"
#include "kernels/common/team/rank.hpp"
#include "kernels/common/team/reorder.hpp"
#include "kernels/common/team/schur.hpp"
#include "kernels/cpu/batched.hpp"
#include "kernels/cpu/chase.hpp"
#include "kernels/cpu/fused.hpp"
#include "kernels/cpu/gemm.hpp"
#include "kernels/cpu/hessenberg.hpp"
#include "kernels/cpu/on_host.hpp"
#include "kernels/sets.hpp"
#include "src/core/blocks.hpp"
#include "src/core/log.hpp"
#include "src/ops/band/tridiagonal.hpp"
#include "src/ops/entries/matvec.hpp"
#include "src/ops/entries/symmetric_product.hpp"
#include "src/ops/factor/factor_ops.hpp"
#include "src/ops/gemm/any_matrix.hpp"
#include "src/ops/gemm/gemm.hpp"
#include "src/ops/rank/rank_ops.hpp"
#include "src/ops/spectral/spectral_ops.hpp"

namespace gemmlib::cpu {
namespace {

template <class Visit>
void for_each_index(Extent shape, Visit visit) {
    for (Index j = 0; j < shape.cols; ++j) {
        for (Index i = 0; i < shape.rows; ++i) visit(i, j);
    }
}

template <class Op>
void for_each_entry(Queue& /*queue*/, const Op& op) {
    log_kernel("host_entries");
    for_each_index(op.shape(), [&](Index i, [[maybe_unused]] Index j) {
        if constexpr (requires { Op::kLanes; }) {
            op.write(i, OneLane{});
        } else {
            op.write(i, j, op.read(i, j));
        }
    });
}

template <Scalar T>
void apply(Queue& queue, const EntryOp<T>& op) {
    std::visit([&](const auto& chosen) { for_each_entry(queue, chosen); }, op);
}

template <Scalar T>
Reduced reduce(Queue& /*queue*/, const Reduction<T>& reduction) {
    log_kernel("host_reduce");
    return std::visit(
        [](const auto& op) {
            return Reduced(merged_in_tree({0, op.shape().cols}, [&](Index j) {
                return merged_in_tree({0, op.shape().rows}, [&](Index i) { return op(i, j); });
            }));
        },
        reduction);
}

// The sums along the rows go in stretches of about the root of their length, and those down the
// columns in a tree, which keeps long ones as accurate as the GPU's.
template <Scalar T>
void matvec(Queue& /*queue*/, const MatVec<T>& p) {
    log_kernel("host_matvec");
    std::vector<T> sums(p.y.rows, T(0));
    std::vector<T> partials(p.y.rows, T(0));
    for (const Range stretch : blocks_of({0, p.a.cols}, 16 + std::lround(std::sqrt(p.a.cols)))) {
        for (Index j = stretch.begin; j < stretch.end; ++j) {
            const Range plain = p.plain.rows_of({j, j + 1}, p.a.rows);
            for (Index i = plain.begin; i < plain.end; ++i)
                partials[i] +=
                    (i == j && p.has_real_diagonal() ? T(real(p.a(i, j))) : p.a(i, j)) * p.x(j, 0);
            if (p.transposed.is_none()) continue;
            sums[j] += merged_in_tree(p.transposed.rows_of({j, j + 1}, p.a.rows), [&](Index i) {
                           return Sums<T, 1>{{conj_if(p.conjugates, p.a(i, j)) * p.x(i, 0)}};
                       }).at[0];
        }
        const Range touched = p.plain.rows_of(stretch, p.a.rows);
        for (Index i = touched.begin; i < touched.end; ++i)
            sums[i] += std::exchange(partials[i], T(0));
    }
    for (Index i = 0; i < p.y.rows; ++i) p.finish(i, sums[i]);
}

template <Scalar T>
void swap_rows(Queue& /*queue*/, RowSwaps swaps, DeviceMatrix<T> a) {
    log_kernel("host_swap_rows");
    host::swap_rows(swaps, on_host(a));
}

template <Scalar T>
void scale(Queue& queue, T alpha, DeviceMatrix<T> b) {
    if (alpha != T(1)) for_each_entry(queue, Combine<T>{strided(b), {strided(b), alpha}});
}

template <Scalar T>
void trsm(Queue& queue, Side side, Triangle<T> a, DeviceMatrix<T> b, T alpha) {
    scale(queue, alpha, b);
    log_kernel("openblas_trsm");
    host::trsm(side, on_host(a), on_host(b));
}

template <Scalar T>
void trmm(Queue& queue, Side side, Triangle<T> a, DeviceMatrix<T> b, T alpha) {
    scale(queue, alpha, b);
    log_kernel("openblas_trmm");
    host::trmm(side, on_host(a), on_host(b));
}

template <Scalar T>
void trsv(Queue& queue, Triangle<T> a, Strided<T> x) {
    std::vector<T> entries(x.rows * x.cols);
    const DeviceMatrix<T> b{entries.data(), x.rows, x.cols, x.rows};
    for_each_index({x.rows, x.cols}, [&](Index i, Index j) { b(i, j) = x(i, j); });
    trsm<T>(queue, Side::left, a, b, 1);
    for_each_index({x.rows, x.cols}, [&](Index i, Index j) { x(i, j) = b(i, j); });
}

template <Scalar T>
void run_team_job(Queue& /*queue*/, const TeamJob<T>& job) {
    log_kernel("host_team");
    team::Solo solo;
    std::visit([&](const auto& work) { team::run(solo, work); }, job.work);
}

template <class Job>
void run_block_job(Queue& /*queue*/, const Job& job) {
    log_kernel("host_block_teams");
    team::Solo solo;
    std::vector<std::byte> scratch(job.scratch_bytes);
    for (Index which = 0; which < job.teams; ++which)
        std::visit([&](const auto& work) { team::run(solo, work, which, scratch.data()); },
                   job.work);
}

template <class AnyOp>
void apply_any(Queue& queue, const AnyOp& any) {
    std::visit([&](const auto& op) { for_each_entry(queue, op); }, any.op);
}

}  // namespace

void install(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>() = {.gemm = gemm<T>,
                       .apply = apply<T>,
                       .reduce = reduce<T>,
                       .matvec = matvec<T>,
                       .swap_rows = swap_rows<T>,
                       .symm = for_each_entry<SymmetricProduct<T>>,
                       .trsm = trsm<T>,
                       .trmm = trmm<T>,
                       .trsv = trsv<T>,
                       .panels = {run_team_job<T>, apply_any<FactorOp<T>>},
                       .spectral = {.apply = apply_any<SpectralOp<T>>},
                       .schur = {run_block_job, apply_any},
                       .band = {run_block_job, apply_any},
                       .rank = {run_block_job, apply_any}};
    });
    install_batched(set);
    install_chase(set);
    set.tensor.convert = for_each_entry<Conversion>;
    set.tensor.direct_gemm = for_each_entry<DirectGemm>;
    set.fused = run_fused;
    set.multi_vector = run_multi_vector;
}

}  // namespace gemmlib::cpu
