#include "src/batched/large_members.hpp"

#include <deque>

#include "src/batched/member_matrix.hpp"
#include "src/lapack/factor/factorizer.hpp"

namespace gemmlib::batched {
namespace {

// A worker has a queue and memory of its own, and takes one member after another.
template <Scalar T>
class FactorWorker {
public:
    FactorWorker(Queue& parent, const Factorization<T>& what, const FactorPlan& plan,
                 const Factors<T>& factors, magma_int_t* info)
        : factorizer_(parent, what, plan),
          a_(factorizer_.queue(), factors.a, what.shape.stored_part()),
          ipiv_(factorizer_.queue(), factors.ipiv),
          tau_(factorizer_.queue(), factors.tau),
          info_(info) {}

    void run(Index member) const {
        factorizer_.factor(a_.fetch(member), {info_ == nullptr ? nullptr : info_ + member,
                                              ipiv_.place(member).data, tau_.place(member).data});
        a_.deliver(member);
        ipiv_.deliver(member);
        tau_.deliver(member);
    }

private:
    Factorizer<T> factorizer_;
    MemberMatrix<T> a_;
    MemberMatrix<magma_int_t> ipiv_;
    MemberMatrix<T> tau_;
    magma_int_t* info_;
};

template <Scalar T>
class SolveWorker {
public:
    SolveWorker(Queue& parent, bool is_alone, const Factors<const T, const magma_int_t>& factors,
                DiagonalBand stored, Batch<T> b,
                const std::function<MemberSolver<T>(Queue&)>& make_solver)
        : fork_(is_alone ? nullptr : std::make_unique<ForkedQueue>(parent, Role::member)),
          queue_(is_alone ? parent : **fork_),
          a_(queue_, factors.a, stored),
          ipiv_(queue_, factors.ipiv),
          tau_(queue_, factors.tau),
          b_(queue_, b),
          solve_(make_solver(queue_)) {}

    void run(Index member) const {
        solve_(a_.fetch(member), ipiv_.fetch(member).data, tau_.fetch(member).data,
               b_.fetch(member));
        b_.deliver(member);
    }

private:
    std::unique_ptr<ForkedQueue> fork_;
    Queue& queue_;
    MemberMatrix<const T> a_;
    MemberMatrix<const magma_int_t> ipiv_;
    MemberMatrix<const T> tau_;
    MemberMatrix<T> b_;
    MemberSolver<T> solve_;
};

// All workers have their memory before any starts, and those that get none are done without.
template <class Worker, class... Arguments>
bool deal_out(Index count, Index in_flight, Arguments&&... arguments) {
    std::deque<Worker> workers;
    const bool has_all = is_granted([&] {
        while (std::ssize(workers) < in_flight) workers.emplace_back(arguments...);
    });
    if (!has_all) log_kernel("workspace_refused");
    if (workers.empty()) return false;
    log_kernel("large_members_", workers.size(), "_in_flight");
    for (Index member = 0; member < count; ++member) workers[member % workers.size()].run(member);
    return true;
}

}  // namespace

template <Scalar T>
bool factor_large_members(Queue& queue, MemberWork work, const Factorization<T>& what,
                          const Factors<T>& factors, magma_int_t* info, Members members) {
    if (!factors.a.is_of_one_size()) return false;
    const Index in_flight = members_in_flight(
        queue.info, {work, kPrecision<T>, what.shape.rows, what.shape.cols, members.most});
    if (in_flight == 0) return false;
    FactorPlan plan = plan_factorization(queue.device.target, what.problem(PanelSite::native));
    plan.may_wait = false;
    plan.looks_ahead &= in_flight == 1;
    return deal_out<FactorWorker<T>>(members.most, in_flight, queue, what, plan, factors, info);
}

template <Scalar T>
bool solve_large_members(Queue& queue, MemberWork work,
                         const Factors<const T, const magma_int_t>& factors, DiagonalBand stored,
                         Batch<T> b, Members members,
                         const std::function<MemberSolver<T>(Queue&)>& make_solver) {
    if (!b.is_of_one_size() || b.empty()) return false;
    const Index in_flight = members_in_flight(
        queue.info, {work, kPrecision<T>, b.rows.most, b.cols.most, members.most});
    return in_flight > 0 && deal_out<SolveWorker<T>>(members.most, in_flight, queue, in_flight == 1,
                                                     factors, stored, b, make_solver);
}

#define INSTANTIATE(T)                                                                          \
    template bool factor_large_members(Queue&, MemberWork, const Factorization<T>&,             \
                                       const Factors<T>&, magma_int_t*, Members);               \
    template bool solve_large_members(                                                          \
        Queue&, MemberWork, const Factors<const T, const magma_int_t>&, DiagonalBand, Batch<T>, \
        Members, const std::function<MemberSolver<T>(Queue&)>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::batched
