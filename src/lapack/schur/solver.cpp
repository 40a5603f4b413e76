#include "src/lapack/schur/solver.hpp"

#include "src/dispatch/schur_planner.hpp"
#include "src/lapack/qr/q_applier.hpp"
#include "src/lapack/schur/stages.hpp"
#include "src/ops/schur/schur_ops.hpp"
#include "src/runtime/infos.hpp"
#include "src/runtime/trace.hpp"

namespace gemmlib {
namespace {

constexpr Index kSolvedRows = 64;  // by a thread for each vector, between products

template <Scalar T>
class LargeSchur {
public:
    LargeSchur(Queue& queue, const SchurProblem<T>& problem) : queue_(queue), problem_(problem) {}

    // It writes no result before it has all its memory. False if scaling has spoilt the vectors.
    bool solve(Index member, bool may_scale) const {
        const Balanced balanced = balance(member, may_scale);
        const Index unknown = balanced.is_finite ? find_form(balanced.active) : order_;
        deliver_schur_form(problem_, member, balanced, unknown, h_.view(), z_.view(),
                           balancing_.origins, [this](const auto& op) { run(op); });
        if (unknown != 0 || !problem_.has_vectors()) return true;
        find_eigenvectors(member);
        if (!balanced.is_scaled) return true;
        queue_.kernels<T>().schur.run(
            queue_, {CheckVectors<T>{problem_, member, balanced.exponent, h_.view().data,
                                     verdict_.from_device().data}});
        queue_.synchronize();
        return verdict_.view()(0, 0);
    }

private:
    template <class Op>
    void run(const Op& op) const {
        queue_.kernels<T>().schur.apply(queue_, {op});
    }

    [[nodiscard]] Balanced balance(Index member, bool may_scale) const {
        const TraceScope stage("balancing", queue_);
        queue_.kernels<T>().schur.run(
            queue_, {BalanceMember<T>{problem_, member, h_.view(), balancing_, may_scale,
                                      balanced_.from_device().data}});
        queue_.synchronize();
        return balanced_.view()(0, 0);
    }

    [[nodiscard]] Index find_form(Range active) const {
        apply(queue_, Fill<T>{{}, strided(z_.view()), {}, 0, 1});
        if (!problem_.is_hessenberg && active.size() > 2) reduce(active);
        return iterate_to_schur_form(queue_, h_.view(), active, z_.view());
    }

    void reduce(Range active) const {
        const Index count = active.size() - 1;
        const DeviceWorkMatrix<T> tau(queue_, count, 1);
        const DeviceWorkMatrix<T> t(queue_, kHessenbergBlock, count);
        reduce_to_hessenberg(queue_, h_.view(), active, tau.view().data, t.view());
        if (problem_.needs_z()) {
            const TraceScope stage("forming q", queue_);
            const Range mixed{active.begin + 1, active.end};
            QApplier<T> q(queue_, Side::left, count, count, count);
            q.template set_tau<Memory::device>(tau.view().data);
            q.apply_to_identity({h_.view().block(mixed, mixed.moved(-1))},
                                z_.view().block(mixed, mixed));
        }
        apply(queue_, Fill<T>{{}, strided(h_.view()), {.least = 2}, 0, 0});
    }

    // The targets serve as workspace first.
    void find_eigenvectors(Index member) const {
        const TraceScope stage("vectors", queue_);
        const HostMatrix<T> below = subdiagonal_.view();
        copy(queue_, DeviceMatrix<T>{h_.view().data + 1, 1, order_ - 1, h_.view().ld + 1},
             below.col_block({0, order_ - 1}));
        queue_.synchronize();
        const auto deliver = [&](Side side, DeviceMatrix<T> vectors, DeviceMatrix<T> target) {
            run(DeliverEigenvectors<T>{
                {}, vectors, side, problem_.imaginary_parts_of(member), balancing_, target});
        };
        const auto reversed = [](DeviceMatrix<T> a) {
            return strided(a).rows_reversed().cols_reversed();
        };
        if (problem_.left.exists()) {
            // T's adjoint, reversed, is a Schur form too. Its right vectors are the left ones,
            // reversed.
            const DeviceMatrix<T> x = problem_.left[member];
            const DeviceMatrix<T> spare =
                problem_.right.exists() ? problem_.right[member] : spare_.view();
            apply(queue_, Combine<T>{strided(spare), {reversed(h_.view()).transposed(), 1, true}});
            substitute(spare, strided(below.col_block({0, order_ - 1})).cols_reversed(), x);
            apply(queue_, Combine<T>{strided(spare), {reversed(x)}});
            gemm(queue_, 1, z_.view(), spare, 0, x);
            copy(queue_, x, spare);
            deliver(Side::left, spare, x);
        }
        if (problem_.right.exists()) {
            const DeviceMatrix<T> x = problem_.right[member];
            substitute(h_.view(), strided(below), x);
            gemm(queue_, 1, z_.view(), x, 0, h_.view());
            deliver(Side::right, h_.view(), x);
        }
    }

    // Finds all of T's right vectors at once. The host has T's subdiagonal, as a row.
    void substitute(DeviceMatrix<T> t, Strided<T> below, DeviceMatrix<T> x) const {
        const Index height = settings().block_size.value_or(kSolvedRows);
        scale(queue_, 0, strided(x));
        for (Range solved{order_, order_}; solved.begin > 0;) {
            Range rows{solved.begin - std::min(solved.begin, height), solved.begin};
            if (rows.begin > 0 && below(0, rows.begin - 1) != T(0)) --rows.begin;
            gemm(queue_, -1, t.block(rows, solved), x.block(solved, solved), 0,
                 x.block(rows, solved));
            run(SolveShiftedRows<T>{{}, strided(t), strided(x), rows});
            solved.begin = rows.begin;
        }
    }

    Queue& queue_;
    const SchurProblem<T>& problem_;
    Index order_ = problem_.order();
    DeviceWorkMatrix<T> h_{queue_, order_, order_};
    DeviceWorkMatrix<T> z_{queue_, problem_.needs_z() ? order_ : 0,
                           problem_.needs_z() ? order_ : 0};
    DeviceWorkMatrix<T> spare_{queue_, order_,
                               problem_.left.exists() && !problem_.right.exists() ? order_ : 0};
    Workspace arrays_{queue_, bytes_of<int>(order_, Balancing::kArrays)};
    Balancing balancing_{arrays_.as<int>(), order_};
    PinnedWorkMatrix<Balanced> balanced_{queue_.device, 1, 1};
    PinnedWorkMatrix<bool> verdict_{queue_.device, 1, 1};
    PinnedWorkMatrix<T> subdiagonal_{queue_.device, 1, order_};
};

}  // namespace

template <Scalar T>
void solve_large_schur(Queue& queue, const SchurProblem<T>& problem, Index count) {
    const LargeSchur<T> solver(queue, problem);
    for (Index member = 0; member < count; ++member) {
        for (bool may_scale = true; !solver.solve(member, may_scale);) may_scale = false;
    }
}

template <Scalar T>
void solve_schur_batch(Queue& queue, const SchurProblem<T>& problem, Index count) {
    if (count == 0) return;
    if (problem.order() == 0) return clear(queue, problem.info, count);
    if (!gives_each_member_a_block(problem.order(), count))
        return solve_large_schur(queue, problem, count);
    SolveMembers<T> job{problem, count, 0, 0, nullptr};
    const MembersPlan plan =
        plan_schur_members(queue.info, problem.order(), count, problem.needs_z() ? 2 : 1,
                           bytes_of<T>(job.entries()), job.scratch_bytes());
    job.teams = plan.teams;
    job.on_chip = plan.on_chip;
    job.by_threads = plan.threads == 1;
    const Workspace spilt(queue, bytes_of<T>(job.spilt_entries(), job.teams));
    job.spilt = spilt.as<T>();
    queue.kernels<T>().schur.run(queue, {job, job.scratch_bytes(), job.teams, plan.threads});
}

#define INSTANTIATE(T)                                                      \
    template void solve_large_schur(Queue&, const SchurProblem<T>&, Index); \
    template void solve_schur_batch(Queue&, const SchurProblem<T>&, Index);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
