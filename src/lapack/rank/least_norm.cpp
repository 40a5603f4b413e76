// The host never learns a rank, so each step is as large as a full rank would make it.
#include "src/lapack/rank/steps.hpp"
#include "src/lapack/spectral/batches.hpp"
#include "src/ops/spectral/spectral_ops.hpp"

namespace gemmlib {
namespace {

using batched::WorkBatch;

// Scaled copies of the members, of which the tall ones are reduced to their R.
template <Scalar T>
class LeastNorm {
public:
    LeastNorm(Queue& queue, const LeastNormBatch<T>& problem) : queue_(queue), problem_(problem) {
        copy_members(queue, a_.view(), problem.a, count_);
        copy_members(queue, b_.view(), problem.b.row_block({0, rows_}), count_);
        measure(a_, count_, {of_a_.as<int>(), failures_.as<magma_int_t>()});
        step(Rescale<T>{a_.view(), of_a_.as<int>(), failures_.as<magma_int_t>()});
        if (columns_ > 0) {
            const Workspace unused(queue, bytes_of<magma_int_t>(columns_, count_));
            measure(b_, columns_ * count_, {of_b_.as<int>(), unused.as<magma_int_t>()});
            step(Rescale<T>{b_.view(), of_b_.as<int>(), nullptr});
        }
        if (rows_ <= cols_) return;
        batched::geqrf<T>(queue, {a_.view(), tau_.view(), {count_}});
        apply_q(Op::adjoint, a_.view(), b_.view());
        cut_to_triangle(queue, a_.view(), count_);
    }

    // With A P = Q [R1; 0] and R1^H = Z^H [T^H; 0], X = P Z^H [inv(T) Q1^H B; 0].
    void by_pivoted_qr(Real<T> rcond) {
        const WorkBatch<magma_int_t> jpvt(queue_, cols_, 1, count_);
        const WorkBatch<T> turned(queue_, cols_, std::max<Index>(steps_, 2), count_);
        factor_with_pivots<T>(queue_, Pivoting::classical, {r_, jpvt.view(), tau_.view(), count_});
        apply_q(Op::adjoint, r_, c_);
        queue_.kernels<T>().rank.run(
            queue_, {EstimateRank<T>{r_.as_const(), rcond, turned.view().block({0, steps_}, {0, 2}),
                                     rank()},
                     0, count_, steps_ / 4});

        const Batch<T> z = turned.view().col_block({0, steps_});
        const Batch<T> t = z.row_block({0, steps_});
        step(TurnTrapezoid<T>{z, r_, rank()});
        batched::geqrf<T>(queue_, {z, tau_.view(), {count_}});
        step(TruncateRows<T>{x_.view(), c_, rank(), true});
        batched::triangular<T>(queue_, {Side::left,
                                        {t, Op::adjoint},
                                        Uplo::upper,
                                        Diag::non_unit,
                                        x_.view().row_block({0, steps_}),
                                        {count_}});
        step(TruncateRows<T>{x_.view(), x_.view(), rank()});
        apply_q(Op::none, z, x_.view());

        deliver({}, jpvt.view());
        step(SetPivots{problem_.jpvt, jpvt.view()});
        step(TurnTrapezoid<T>{problem_.factor.col_block({0, steps_}), t, rank(), of_a_.as<int>()});
    }

    // X = V inv(S) U^H B, over the values that count.
    void by_svd(Real<T> rcond) {
        const WorkBatch<Real<T>> values(queue_, steps_, 1, count_);
        const WorkBatch<T> u(queue_, steps_, steps_, count_);
        const WorkBatch<T> v_adjoint(queue_, steps_, cols_, count_);
        const WorkBatch<T> y(queue_, steps_, columns_, count_);
        const Workspace info(queue_, bytes_of<magma_int_t>(count_));
        batched::decompose<T>(
            queue_,
            {r_.as_const(), {}, values.view(), u.view(), v_adjoint.view(), info.as<magma_int_t>()},
            count_);
        step(CountRank<Real<T>>{
            values.view(), {rcond}, info.as<magma_int_t>(), failures_.as<magma_int_t>(), rank()});
        batched::gemm<T>(queue_, {1, {u.view(), Op::adjoint}, c_, 0, y.view(), {count_}});
        step(TruncateRows<T>{y.view(), y.view(), rank(), false, values.view()});
        batched::gemm<T>(queue_,
                         {1, {v_adjoint.view(), Op::adjoint}, y.view(), 0, x_.view(), {count_}});

        deliver(values.view(), {});
        copy_members(queue_, problem_.factor, v_adjoint.view(), count_);
    }

private:
    [[nodiscard]] magma_int_t* rank() const { return rank_.as<magma_int_t>(); }

    void step(const auto& what) const { in_each_member<T>(queue_, what, count_); }

    // Finds a scale for each of so many equal groups of columns.
    void measure(const WorkBatch<T>& batch, Index groups, MemberScales scales) const {
        MeasureStretches<T> stretches{{}, batch.side_by_side(), nullptr};
        const Workspace sizes(queue_, bytes_of<Largest>(stretches.shape().rows));
        stretches.sizes = sizes.as<Largest>();
        const auto apply = queue_.kernels<T>().spectral.apply;
        apply(queue_, {stretches});
        apply(queue_,
              {ChooseScales{{}, stretches.sizes, stretches.shape().rows / groups, groups, scales}});
    }

    void apply_q(Op op, Batch<T> qr, Batch<T> c) const {
        batched::unmqr<T>(queue_, Side::left,
                          {BatchQr<T>{qr.col_block({0, steps_}), tau_.view(), {count_}}, op, c});
    }

    void deliver(Batch<Real<T>> values, Batch<magma_int_t> jpvt) const {
        step(DeliverSolution<T>{problem_,
                                {x_.view(), b_.view(), rank(), failures_.as<magma_int_t>(),
                                 of_a_.as<int>(), of_b_.as<int>(), values, jpvt}});
    }

    Queue& queue_;
    const LeastNormBatch<T>& problem_;
    Index count_ = problem_.count;
    Index rows_ = problem_.a.rows.most;
    Index cols_ = problem_.a.cols.most;
    Index steps_ = std::min(rows_, cols_);
    Index columns_ = problem_.b.cols.most;
    WorkBatch<T> a_{queue_, rows_, cols_, count_};
    WorkBatch<T> b_{queue_, rows_, columns_, count_};
    WorkBatch<T> x_{queue_, cols_, columns_, count_};
    WorkBatch<T> tau_{queue_, steps_, 1, count_};
    Workspace of_a_{queue_, bytes_of<int>(count_)};
    Workspace of_b_{queue_, bytes_of<int>(columns_, count_)};
    Workspace failures_{queue_, bytes_of<magma_int_t>(count_)};
    Workspace rank_{queue_, bytes_of<magma_int_t>(count_)};
    // What is left to solve.
    Batch<T> r_ = a_.view().row_block({0, steps_});
    Batch<T> c_ = b_.view().row_block({0, steps_});
};

template <Scalar T>
void solve_empty(Queue& queue, const LeastNormBatch<T>& p) {
    batched::apply(queue, BatchFill<T>{p.b.row_block({0, p.a.cols.most}), {}, 0, 0}, {p.count});
    clear(queue, p.rank, p.count);
    clear(queue, p.info, p.count);
}

template <Scalar T>
constexpr Real<T> kUnitRoundoff = std::numeric_limits<Real<T>>::epsilon() / 2;

}  // namespace

template <Scalar T>
void gelsy(Queue& queue, const LeastNormBatch<T>& problem) {
    if (problem.a.empty() || problem.count == 0) return solve_empty(queue, problem);
    LeastNorm<T>(queue, problem)
        .by_pivoted_qr(problem.rcond >= 0 ? problem.rcond : kUnitRoundoff<T>);
}

template <Scalar T>
void gelsd(Queue& queue, const LeastNormBatch<T>& problem) {
    if (problem.a.empty() || problem.count == 0) return solve_empty(queue, problem);
    const bool is_given = problem.rcond > 0 && problem.rcond < 1;
    LeastNorm<T>(queue, problem).by_svd(is_given ? problem.rcond : kUnitRoundoff<T>);
}

#define INSTANTIATE(T)                                     \
    template void gelsy(Queue&, const LeastNormBatch<T>&); \
    template void gelsd(Queue&, const LeastNormBatch<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
