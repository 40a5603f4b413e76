#include "src/lapack/spectral/solver.hpp"

#include "src/batched/batched.hpp"
#include "src/batched/entries.hpp"
#include "src/core/log.hpp"
#include "src/lapack/spectral/steps.hpp"

namespace gemmlib {
namespace {

// The columns of tau.
constexpr Index kOfQ = 0;
constexpr Index kOfP = 1;
constexpr Index kOfTall = 2;

}  // namespace

template <Scalar T>
SpectralSolver<T>::SpectralSolver(Queue& queue, DeviceGroup group, batched::OwnedBatch<T> a,
                                  SpectralProblem problem)
    : queue_(queue),
      group_(std::move(group)),
      problem_(problem),
      rows_(a->view().rows.most),
      order_(a->view().cols.most),
      members_(a->members()),
      a_(std::move(a)) {
    std::optional<OneStagePlan> plan;
    if (queue.kernels<T>().spectral.one_stage != nullptr)
        plan = plan_one_stage(queue.info,
                              {kPrecision<T>, problem.is_hermitian, order_, members_.most});
    normalize();
    // One stage takes only square members. From 5/3 on a QR saves flops, and its own are gemm's.
    if (plan ? rows_ > order_ : 3 * rows_ >= 5 * order_) take_triangle();
    reduce(plan);
    if (problem.wants_left || problem.wants_right) {
        vectors_ = divide_and_conquer(queue, group_, condensed(), problem.wants_left,
                                      values_.as<Real<T>>(), info_.as<magma_int_t>());
    } else {
        values_by_bisection(queue, condensed(), values_.as<Real<T>>());
    }
}

template <Scalar T>
Condensed SpectralSolver<T>::condensed() const {
    auto* const diagonal = diagonals_.as<double>();
    return {!problem_.is_hermitian, order_, members_.most, diagonal,
            diagonal + order_ * members_.most};
}

template <Scalar T>
void SpectralSolver<T>::normalize() const {
    const MemberScales scales{exponents_.as<int>(), info_.as<magma_int_t>()};
    MeasureStretches<T> measure{{}, a_->side_by_side(), nullptr};
    const Workspace sizes(queue_, bytes_of<Largest>(measure.shape().rows));
    measure.sizes = sizes.as<Largest>();
    apply_spectral<T>(queue_, measure);
    apply_spectral<T>(
        queue_, ChooseScales{{}, measure.sizes, measure.down() * order_, members_.most, scales});
    apply_spectral<T>(queue_,
                      Normalize<T>{strided(a_->side_by_side()), static_cast<int>(order_), scales});
}

// A = Q R, and U = Q diag(R's U, I).
template <Scalar T>
void SpectralSolver<T>::take_triangle() {
    log_kernel("qr_first");
    tall_ = std::exchange(a_, batched::owned_batch<T>(queue_, order_, order_, members_.most));
    batched::geqrf<T>(queue_, {tall_->view(), tau(kOfTall), members_});
    scale(queue_, 0, strided(a_->side_by_side()));
    batched::apply(queue_,
                   BatchCopy<T>{a_->view(), tall_->view(), 1, DiagonalBand::triangle(Uplo::upper)},
                   members_);
    if (!problem_.wants_left) tall_.reset();
}

template <Scalar T>
void SpectralSolver<T>::reduce(const std::optional<OneStagePlan>& plan) {
    if (!plan) {
        for (Index member = 0; member < members_.most; ++member)
            two_stages_.emplace_back(queue_, group_, a_->view()[member], problem_,
                                     condensed().member(member));
        if (!two_stages_.front().needs_a()) a_.reset();
        return;
    }
    const TraceScope stage("one stage", queue_);
    if (!problem_.is_hermitian) p_ = batched::owned_batch<T>(queue_, order_, order_, members_.most);
    queue_.kernels<T>().spectral.one_stage(
        queue_,
        {*plan, {a_->view(), p_ ? p_->view() : Batch<T>{}}, {tau(kOfQ), tau(kOfP)}, condensed()});
}

template <Scalar T>
void SpectralSolver<T>::undo_reduction(Side side, Batch<T> vectors) {
    for (Index member = 0; TwoStage<T>& reduction : two_stages_)
        reduction.undo(side, vectors[member++]);
    if (!two_stages_.empty()) return;
    const TraceScope stage("vectors: reflectors", queue_);
    const bool is_p = side == Side::right && !problem_.is_hermitian;
    const Range rows{side == Side::left ? 0 : 1, order_};
    const Range cols{0, rows.size()};
    const BatchQr<T> reflectors{(is_p ? p_ : a_)->view().block(rows, cols),
                                tau(is_p ? kOfP : kOfQ).row_block(cols), members_};
    batched::unmqr<T>(queue_, Side::left, {reflectors, Op::none, vectors.row_block(rows)});
    (is_p ? p_ : a_).reset();
}

template <Scalar T>
void SpectralSolver<T>::deliver_values(Batch<Real<T>> values, magma_int_t* info) const {
    apply_spectral<T>(queue_,
                      DeliverValues<Real<T>>{{},
                                             values_.as<Real<T>>(),
                                             {exponents_.as<int>(), info_.as<magma_int_t>()},
                                             members_.most,
                                             values,
                                             info});
}

template <Scalar T>
batched::OwnedBatch<T> SpectralSolver<T>::vectors(Side side, Range places, Index width) {
    const bool is_left = side == Side::left;
    auto result = batched::owned_batch<T>(queue_, is_left ? rows_ : order_, width, members_.most);
    if (width == 0) return result;
    batched::OwnedBatch<Real<T>>& condensed = is_left ? vectors_.left : vectors_.right;
    apply_spectral<T>(
        queue_, PickColumns<T>{strided(condensed->side_by_side()), vectors_.columns->view().first,
                               places, strided(result->side_by_side()), static_cast<int>(width)});
    condensed.reset();

    const Range square{0, order_};
    const bool has_qr = is_left && tall_;
    undo_reduction(side, has_qr ? result->view().block(square, square) : result->view());
    if (has_qr)
        batched::unmqr<T>(
            queue_, Side::left,
            {BatchQr<T>{tall_->view(), tau(kOfTall), members_}, Op::none, result->view()});
    return result;
}

#define INSTANTIATE(T) template class SpectralSolver<T>;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
