#include "src/lapack/spectral/batches.hpp"

#include "src/batched/entries.hpp"
#include "src/core/log.hpp"
#include "src/lapack/spectral/solver.hpp"
#include "src/lapack/spectral/steps.hpp"
#include "src/runtime/lent_arena.hpp"

namespace gemmlib::batched {
namespace {

// Enough to fill any card, and few enough columns to number with an int.
constexpr Index kRoundBytes = Index{2} << 30;
constexpr Index kMostArenaBytes = 32 << 20;
constexpr Index kLongestForJacobi = 1024;  // which has only a block for each member
constexpr Index kTableBytes = 200;         // for each column

template <Scalar T>
BatchSpectrum<T> members_from(const BatchSpectrum<T>& p, Index first) {
    return {p.a.from(first), p.stored,         p.values.from(first),
            p.u.from(first), p.vt.from(first), p.info + first};
}

// The vectors of the longer side: one for each value, or a whole basis.
template <Scalar T>
Index basis_width(const BatchSpectrum<T>& p) {
    return std::max({p.shorter(), p.u.cols.most, p.vt.rows.most});
}

// Calls run(first, count) for as many members at a time as can have their workspace. It must write
// no result before it has all of that.
template <Scalar T, class Run>
void in_rounds(Queue& queue, const BatchSpectrum<T>& p, Index count, Run run) {
    const Index each = bytes_of<T>(
        2 * p.longer() + 4 * p.shorter() + kTableBytes / Index{sizeof(T)}, basis_width(p));
    // Where the kernels are short, the pool's calls would take as long as their launches.
    const LentArena arena(queue, each <= kMostArenaBytes / 2 / count ? 2 * each * count : 0);
    Index most = ceil_div(count, ceil_div(count, std::max<Index>(kRoundBytes / each, 1)));
    for (Index first = 0; first < count;) {
        const Index now = std::min(most, count - first);
        if (now == 1) {
            run(first++, 1);
        } else if (is_granted([&] { run(first, now); })) {
            first += now;
        } else {
            log_kernel("workspace_refused");
            most = now / 2;
        }
    }
}

// With both triangles if A is Hermitian, and as its adjoint if it is wide.
template <Scalar T>
OwnedBatch<T> working_copy(Queue& queue, const BatchSpectrum<T>& p, Index count) {
    auto copy = owned_batch<T>(queue, p.longer(), p.shorter(), count);
    const bool is_wide = p.a.rows.most < p.a.cols.most;
    apply(queue, BatchCopy<T>{copy->view(), {p.a, is_wide ? Op::adjoint : Op::none}, 1, p.stored},
          {count});
    if (!p.is_hermitian()) return copy;
    apply(queue, BatchCopy<T>{copy->view(), {p.a, Op::adjoint}, 1, p.stored.transposed()}, {count});
    if constexpr (kIsComplex<T>) apply(queue, BatchRealDiagonal<T>{copy->view()}, {count});
    return copy;
}

template <Scalar T>
void reduce_and_solve(Queue& queue, const BatchSpectrum<T>& p, Index count) {
    const bool wants_left = p.u.exists() && !p.is_hermitian();
    SpectralSolver<T> solver(queue, queue.device, working_copy(queue, p, count),
                             {p.is_hermitian(), wants_left, p.u.exists()});
    const Range all{0, p.shorter()};
    OwnedBatch<T> v = p.u.exists() ? solver.vectors(Side::right, all, all.end) : nullptr;
    OwnedBatch<T> u = wants_left ? solver.vectors(Side::left, all, basis_width(p)) : nullptr;
    if (p.is_hermitian() || p.a.rows.most < p.a.cols.most) std::swap(u, v);
    solver.deliver_values(p.values, p.info);
    if (u) apply(queue, BatchCopy<T>{p.u.unless_failed(p.info), u->view()}, {count});
    if (v)
        apply(queue, BatchCopy<T>{p.vt.unless_failed(p.info), {v->view(), Op::adjoint}}, {count});
}

template <Scalar T>
void solve_pencils(Queue& queue, Pencil pencil, Uplo uplo, const BatchSpectrum<T>& p, Batch<T> b,
                   Index count) {
    const Members members{count};
    const Index n = p.shorter();
    const WorkBatch<T> factor(queue, n, n, count);
    const WorkBatch<Real<T>> values(queue, n, 1, count);
    const Workspace infos(queue, bytes_of<magma_int_t>(count, 2));
    auto* const of_potrf = infos.as<magma_int_t>();
    magma_int_t* const info = of_potrf + count;
    apply(queue, BatchCopy<T>{factor.view(), b, 1, p.stored}, members);
    potrf<T>(queue, {uplo, factor.view(), of_potrf, members});

    // With B = L L^H, A becomes inv(L) A inv(L^H), or L^H A L.
    const OwnedBatch<T> a = working_copy(queue, p, count);
    const auto apply_l = [&](Side side, bool is_adjoint, bool solves) {
        const Op op = is_adjoint == (uplo == Uplo::lower) ? Op::adjoint : Op::none;
        triangular<T>(
            queue, {side, {factor.view(), op}, uplo, Diag::non_unit, a->view(), members, solves});
    };
    const bool divides = pencil == Pencil::a_with_b;
    apply_l(Side::left, !divides, divides);
    apply_l(Side::right, divides, divides);
    decompose<T>(queue,
                 {a->view().as_const(),
                  p.stored,
                  values.view(),
                  p.u.exists() ? a->view() : Batch<T>{},
                  {},
                  info},
                 count);
    if (p.u.exists()) apply_l(Side::left, pencil != Pencil::b_times_a, pencil != Pencil::b_times_a);

    apply_spectral<T>(queue,
                      DeliverPencilValues<Real<T>>{
                          {}, values.view().as_const(), of_potrf, info, count, p.values, p.info});
    apply(queue, BatchCopy<T>{b, factor.view(), 1, p.stored}, members);
    if (p.u.exists()) apply(queue, BatchCopy<T>{p.u.unless_failed(p.info), a->view()}, members);
}

}  // namespace

template <Scalar T>
void decompose(Queue& queue, const BatchSpectrum<T>& problem, Index count) {
    if (problem.a.empty() || count == 0) {
        for (const Batch<T>& basis : {problem.u, problem.vt})
            apply(queue, BatchFill<T>{basis, {}, 0, 1}, {count});
        return clear(queue, problem.info, count);
    }
    const bool is_small = is_solved_in_one_kernel(problem.shorter());
    if (is_small && problem.is_hermitian())
        return queue.kernels<T>().batched.heev(queue, problem, count);
    if (is_small && problem.longer() <= kLongestForJacobi &&
        basis_width(problem) == problem.shorter())
        return queue.kernels<T>().batched.run(
            queue, {problem, {count}, 4 * round_up(problem.shorter(), 2), problem.scratch_bytes()});
    in_rounds(queue, problem, count, [&](Index first, Index now) {
        reduce_and_solve(queue, members_from(problem, first), now);
    });
}

template <Scalar T>
void hegv(Queue& queue, Pencil pencil, Uplo uplo, const BatchSpectrum<T>& problem, Batch<T> b,
          Index count) {
    if (problem.a.empty() || count == 0) return clear(queue, problem.info, count);
    in_rounds(queue, problem, count, [&](Index first, Index now) {
        solve_pencils(queue, pencil, uplo, members_from(problem, first), b.from(first), now);
    });
}

#define INSTANTIATE(T)                                               \
    template void decompose(Queue&, const BatchSpectrum<T>&, Index); \
    template void hegv(Queue&, Pencil, Uplo, const BatchSpectrum<T>&, Batch<T>, Index);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::batched
