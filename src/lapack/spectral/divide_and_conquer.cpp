// Cuppen's method for eigenvalues, and Gu and Eisenstat's for singular values. The tree is
// balanced, and a whole level is merged at once, so the host waits for the device once a level.
#include <bit>
#include <numeric>

#include "src/host/blas.hpp"
#include "src/host/spectral.hpp"
#include "src/host/threads.hpp"
#include "src/lapack/spectral/deflation.hpp"
#include "src/lapack/spectral/leaves.hpp"
#include "src/lapack/spectral/steps.hpp"

namespace gemmlib {
namespace {

// Blocks that start on a multiple of this are aligned for the fastest products.
constexpr Index kAligned = 4;

template <std::floating_point R>
class DivideAndConquer {
public:
    DivideAndConquer(Queue& queue, const DeviceGroup& group, Condensed matrix, bool wants_left,
                     Index leaf)
        : queue_(queue),
          group_(group),
          n_(matrix.order()),
          matrix_(std::move(matrix)),
          leaves_(static_cast<Index>(std::bit_ceil<std::uint64_t>(ceil_div(n_, leaf)))),
          right_(owned_matrix<R>(queue, n_, n_)),
          left_(wants_left ? owned_matrix<R>(queue, n_, n_) : nullptr) {}

    Decomposition<R> run() {
        solve_leaves();
        for (Index merges = leaves_ / 2; merges > 0; merges /= 2) merge_level(merges);

        Decomposition<R> all{{}, std::vector<int>(n_), std::move(right_), std::move(left_)};
        std::iota(all.columns.begin(), all.columns.end(), 0);
        std::ranges::sort(all.columns, {}, [&](int j) {
            return std::pair{matrix_.is_bidiagonal ? -values_[j] : values_[j], j};
        });
        for (const int j : all.columns) all.values.push_back(static_cast<R>(values_[j]));
        return all;
    }

private:
    // One of `count` nearly equal parts.
    [[nodiscard]] Range part(Index which, Index count) const {
        const Index grain = n_ / leaves_ >= 2 * kAligned ? kAligned : 1;
        const auto start = [&](Index i) {
            return i == count ? n_ : i * n_ / count / grain * grain;
        };
        return {start(which), start(which + 1)};
    }

    [[nodiscard]] Index largest_of(Index count) const {
        return std::min(n_, ceil_div(n_, count) + kAligned);
    }

    void solve_leaves() {
        const TraceScope stage("leaves");
        const Index largest = largest_of(leaves_);
        host::WorkMatrix<double> left(largest, n_);
        host::WorkMatrix<double> right(largest, n_);
        Index failures = 0;
#pragma omp parallel for reduction(+ : failures) if (host::in_parallel_if(n_ >= 256)) \
    num_threads(host::blas_threads())
        for (Index which = 0; which < leaves_; ++which) {
            const Range leaf = part(which, leaves_);
            const Range rows{0, leaf.size()};
            const HostMatrix<double> vectors = right.view().block(rows, leaf);
            failures += solve_leaf(matrix_, leaf, &values_[leaf.begin],
                                   left.view().block(rows, leaf), vectors);
            for (Index j = 0; j < leaf.size(); ++j)
                ends_.on_host[leaf.begin + j] = {vectors(0, j), vectors(rows.end - 1, j)};
        }
        require_solved(failures);
        place_leaves(right.view(), right_->view());
        if (left_) place_leaves(left.view(), left_->view());
    }

    void place_leaves(HostMatrix<double> leaves, DeviceMatrix<R> vectors) const {
        const PinnedWorkMatrix<R> rounded(queue_.device, leaves.rows, n_);
        for (Index j = 0; j < n_; ++j) {
            std::transform(&leaves(0, j), &leaves(0, j) + leaves.rows, &rounded.view()(0, j),
                           convert<R, double>);
        }
        scale(queue_, 0, strided(vectors));
        for (Index which = 0; which < leaves_; ++which) {
            const Range leaf = part(which, leaves_);
            copy(queue_, rounded.view().block({0, leaf.size()}, leaf), vectors.block(leaf, leaf));
        }
        queue_.synchronize();
    }

    // What the cut at the seam gave up, in the basis of the halves' right vectors.
    void weigh(const Merge& merge) {
        const double off_diagonal = matrix_.off_diagonal[merge.seam - 1];
        const double root = std::sqrt(std::abs(off_diagonal));
        const double above = matrix_.is_bidiagonal ? matrix_.diagonal[merge.seam - 1] : root;
        const double below =
            matrix_.is_bidiagonal ? off_diagonal : std::copysign(root, off_diagonal);
        for (Index j = merge.whole.begin; j < merge.whole.end; ++j)
            weights_[j] =
                j < merge.seam ? above * ends_.on_host[j].last : below * ends_.on_host[j].first;
    }

    void merge_level(Index count) {
        const TraceScope stage("merges", queue_);
        std::vector<Merge> merges;
        for (Index which = 0; which < count; ++which) {
            merges.push_back({part(which, count), part(2 * which, 2 * count).end});
            weigh(merges.back());
            deflate(merges.back(),
                    {values_, weights_, slots_.on_host, poles_.on_host, rotations_.on_host},
                    matrix_.is_bidiagonal, std::numeric_limits<R>::epsilon());
        }
        slots_.upload();
        poles_.upload();
        rotations_.upload();
        const Level level{n_,
                          largest_of(count),
                          matrix_.is_bidiagonal,
                          slots_.on_device(),
                          rotations_.on_device(),
                          poles_.on_device(),
                          roots_.on_device(),
                          exact_weights_.as<double>(),
                          inverse_norms_.as<double>()};
        run(FindRoots{{}, level});
        run(FindExactWeights{{}, level});
        merge_vectors(level, merges, Side::right, right_->view());
        if (left_) merge_vectors(level, merges, Side::left, left_->view());
        run(ReadEnds<R>{{}, level, right_->view(), ends_.on_device()});
        ends_.download();
        roots_.download();

        for (const Merge& merge : merges) {
            const Index first = merge.whole.begin;
            const Secular secular{&poles_.on_host[first], slots_.on_host[first].kept,
                                  matrix_.is_bidiagonal};
            for (Index j = first; j < first + secular.count; ++j)
                values_[j] = std::ldexp(secular.value(roots_.on_host[j]), merge.exponent);
        }
    }

    // The kept columns become their products with the vectors of the secular equation.
    void merge_vectors(const Level& level, const std::vector<Merge>& merges, Side side,
                       DeviceMatrix<R> vectors) const {
        run(RotateWeights<R>{{}, level, side, vectors});
        run(MoveToSlots<R>{level, vectors, slotted_.view(), false});
        run(MoveToSlots<R>{level, vectors, slotted_.view(), true});
        run(MeasureMergeVectors{{}, level, side});
        run(WriteMergeVectors<R>{{}, level, side, mixer_.view()});
        for (const auto& [whole, seam, above, below, exponent] : merges) {
            const Index first = whole.begin;
            const Range kept{first, first + below.end};
            const auto multiply = [&](Range rows, Range inner) {
                split_product(queue_, group_,
                              slotted_.view().block(rows.moved(-first), inner.moved(first)),
                              mixer_.view().block(inner, kept), vectors.block(rows, kept));
            };
            multiply({first, seam}, above);
            multiply({seam, whole.end}, {below.begin / kAligned * kAligned, below.end});
        }
    }

    template <class Op>
    void run(const Op& op) const {
        apply_spectral<R>(queue_, op);
    }

    Queue& queue_;
    const DeviceGroup& group_;
    Index n_;
    Condensed matrix_;
    Index leaves_;
    OwnedMatrix<R> right_;  // block diagonal, with a block for each problem that is solved
    OwnedMatrix<R> left_;
    DeviceWorkMatrix<R> slotted_{queue_, n_, n_};
    DeviceWorkMatrix<R> mixer_{queue_, n_, n_};
    std::vector<double> values_ = std::vector<double>(n_);
    std::vector<double> weights_ = std::vector<double>(n_);
    MirroredArray<Slot> slots_{queue_, n_};
    MirroredArray<Pole> poles_{queue_, n_};
    MirroredArray<WeightRotation> rotations_{queue_, n_};
    MirroredArray<Root> roots_{queue_, n_};
    MirroredArray<Ends> ends_{queue_, n_};
    Workspace exact_weights_{queue_, bytes_of<double>(n_)};
    Workspace inverse_norms_{queue_, bytes_of<double>(n_)};
};

}  // namespace

template <std::floating_point R>
Decomposition<R> divide_and_conquer(Queue& queue, const DeviceGroup& group, Condensed matrix,
                                    bool wants_left, Index leaf) {
    return DivideAndConquer<R>(queue, group, std::move(matrix), wants_left, leaf).run();
}

template Decomposition<float> divide_and_conquer(Queue&, const DeviceGroup&, Condensed, bool,
                                                 Index);
template Decomposition<double> divide_and_conquer(Queue&, const DeviceGroup&, Condensed, bool,
                                                  Index);

}  // namespace gemmlib
