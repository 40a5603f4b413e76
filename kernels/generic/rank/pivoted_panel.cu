// A panel of QR with column pivoting, on the whole card. A warp reads a column, and at once
// finishes its row of F and its norm, so a step waits only twice: for the pivot, and for the
// reflector.
#include "kernels/generic/rank/pivoted_panel.hpp"

#include "kernels/common/grid_panel.cuh"
#include "kernels/common/team/pivoted_qr.hpp"
#include "src/core/log.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
class PivotedPanel {
public:
    __device__ static void run(GridTeam& team, const PivotedQrPanel<T>& p) {
        PivotedPanel panel(team, p);
        const Pivots pivots(team, p);
        Best best = pivots.largest_column(p.first);
        for (Index k = p.first; k < p.first + p.width; ++k)
            best = team.all_merged(panel.step(k, pivots.choose(k, best)));
    }

private:
    using Pivots = team::PivotedQr<GridTeam, T>;

    __device__ PivotedPanel(GridTeam& team, const PivotedQrPanel<T>& p) : team_(team), p_(p) {}

    // Returns this thread's candidate for the next pivot.
    __device__ Best step(Index k, Index pivot) {
        const auto done = static_cast<int>(k - p_.first);
        const T weight = lane_ < done ? conj(f_.get(pivot, lane_)) : T(0);
        const auto exchange = [&](Index i) {
            const T entry = a_.get(i, pivot);
            a_.set(i, pivot, a_.get(i, k));
            return entry;
        };
        // The last threads have the fewest rows of the panel.
        const team::ThreadGroup last = team::from_the_end(team_.threads);
        for (Index i = last.rank; i < k; i += last.size) a_.set(i, k, exchange(i));
        if (last.rank == last.size / 2) std::swap(p_.jpvt[k], p_.jpvt[pivot]);
        const PanelReflector<T> made = grid_.reflect({&a_(0, p_.first), a_.rows, done, 1, p_.a.ld},
                                                     weight, {k, a_.rows}, k, exchange);
        // Read now, so that nobody waits for it later.
        const Index own = k + last.rank;
        const T x = own < a_.rows ? grid_.column(own) : T(0);
        Best best;
        grid_.template for_each_column<true>(
            {k + 1, a_.cols}, {k + 1, a_.rows}, p_.a.ld, 0, made, [&](Index j, auto product) {
                best.merge(update_column(k, j, j == pivot ? k : j, made, product));
            });
        for (Index i = own; i < a_.rows; i += last.size)
            a_.set(i, k, i == k ? T(made.h.beta) : made.of(i == own ? x : grid_.column(i)));
        if (last.leads()) p_.tau[k] = made.h.tau;
        return best;
    }

    // The column's row of F and its norms are still at the place where it `was`.
    template <class Product>
    __device__ Best update_column(Index k, Index j, Index was, const PanelReflector<T>& made,
                                  Product product) const {
        const auto done = static_cast<int>(k - p_.first);
        const T earlier = lane_ < done ? f_.get(was, lane_) : T(0);
        const T top = lane_ == 0 ? a_.get(k, j) : T(0);
        const Real<T> norm = lane_ == 0 ? p_.norms[was] : 0;
        const Real<T> exact_norm = lane_ == 0 ? p_.exact_norms[was] : 0;
        const T below = product(&a_(0, j));
        const Sums<T, 2> sums = merged_across_lanes(
            Sums<T, 2>{{conj(top) + below - earlier * made.overlap, made.beside * conj(earlier)}});
        const T newest = made.h.tau * sums.at[0];
        if (lane_ == done || (lane_ < done && was != j))
            f_.set(j, lane_, lane_ == done ? newest : earlier);
        if (lane_ != 0) return {};
        const T entry = top - sums.at[1] - conj(newest);
        a_.set(k, j, entry);
        if (!p_.pivots) return {};
        p_.exact_norms[j] = exact_norm;
        return Pivots::candidate(p_.norms[j] = Pivots::downdated(norm, exact_norm, entry), j);
    }

    GridTeam& team_;
    const PivotedQrPanel<T>& p_;
    GridPanel<T> grid_{team_, p_.scratch};
    Strided<T> a_ = strided(p_.a);
    Strided<T> f_ = strided(p_.f);
    int lane_ = lane_index();
};

}  // namespace

template <Scalar T>
void start_work(Queue& queue, const RankJob<T>& /*job*/, const PivotedQrPanel<T>& panel) {
    log_kernel("generic_pivoted_panel");
    const Index warps = std::max(panel.a.cols - panel.first, (panel.a.rows - panel.first) / 4);
    run_on_grid<PivotedPanel<T>>(queue, panel, 32 * warps, GridPanel<T>::kSharedBytes);
}

#define INSTANTIATE(T) \
    template void start_work(Queue&, const RankJob<T>&, const PivotedQrPanel<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
