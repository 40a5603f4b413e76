// LAPACK's lahr2 on the whole card. A warp multiplies a row of A by the reflector, and at once
// finishes that row of Y and of the next column, so a step waits only twice.
#include "kernels/common/grid_panel.cuh"
#include "kernels/generic/schur/own_kernels.hpp"
#include "src/core/log.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
class HessenbergProgram {
public:
    // Each block has its own T. The odd length lets a warp read along rows and columns.
    static constexpr int kLd = kGridPanelWidth + 1;
    static constexpr int kSharedBytes =
        GridPanel<T>::kSharedBytes + kLd * kGridPanelWidth * sizeof(T);

    __device__ static void run(GridTeam& team, const HessenbergPanel<T>& p) {
        HessenbergProgram panel(team, p);
        T projection = 0;
        for (int j = 0; j < p.v.rows; ++j) projection = panel.step(j, projection);
    }

private:
    __device__ HessenbergProgram(GridTeam& team, const HessenbergPanel<T>& p)
        : grid_(team, p.scratch), p_(p) {}

    [[nodiscard]] __device__ static T* t(int i, int j) {
        return in_shared<T>(GridPanel<T>::kSharedBytes) + i + j * kLd;
    }

    // A lane has its entry of V^H x for column j, which lacks only Q^H, and returns the next one's.
    __device__ T step(int j, T projection) {
        T weight = 0;
        for (int q = 0; q < j; ++q) {
            const T entry = shuffle(projection, q);
            if (lane_ < j) weight = multiply_add(conj(load(t(q, lane_))), entry, weight);
        }
        const Range rows{0, a_.rows};
        const PanelReflector<T> made =
            grid_.reflect({v_.data, v_.rows, j, v_.row_stride, 1}, weight, rows, j,
                          [&](Index i) { return a_.get(i, j); });
        T next = 0;
        grid_.template for_each_column<false>(
            rows, {j + 1, a_.rows}, p_.a.ld, 1, made,
            [&](Index i, auto product) { next += finish_row(i, j, made, product); });
        if (warp_index() == 0) extend_t(j, made);
        return j + 1 < v_.cols ? grid_.summed(next, j + 1) : T(0);
    }

    template <class Product>
    __device__ T finish_row(Index i, int j, const PanelReflector<T>& made, Product product) const {
        const T x = grid_.column(i);
        const T old_v = lane_ < j ? v_.get(i, lane_) : T(0);
        const T old_y = lane_ < j ? y_.get(i, lane_) : T(0);
        const T first = lane_ == 0 ? a_.get(i, j + 1) : T(0);
        const T rest = product(&a_(i, 1));
        const Sums<T, 2> sums = merged_across_lanes(
            Sums<T, 2>{{first + rest - old_y * made.overlap, first - old_y * conj(made.beside)}});
        const T new_v = i > j ? made.of(x) : T(i == j ? 1 : 0);
        const T new_y = made.h.tau * sums.at[0];
        const T next = sums.at[1] - new_y;
        if (lane_ == 0) {
            v_.set(i, j, new_v);
            y_.set(i, j, new_y);
            a_.set(i, j, i > j ? new_v : i == j ? T(made.h.beta) : x);
            if (j + 1 < v_.cols) a_.set(i, j + 1, next);
        }
        return conj(lane_ == j ? new_v : old_v) * next;
    }

    __device__ void extend_t(int j, const PanelReflector<T>& made) const {
        T sum = 0;
        for (int q = 0; q < j; ++q)
            sum = multiply_add(load(t(lane_, q)), shuffle(made.overlap, q), sum);
        const T entry = lane_ == j ? made.h.tau : lane_ < j ? -made.h.tau * sum : T(0);
        store(t(lane_, j), entry);
        if (block_index() != 0) return;
        if (lane_ < p_.t.rows) p_.t(lane_, j) = entry;
        if (lane_ == 0) p_.tau[j] = made.h.tau;
    }

    GridPanel<T> grid_;
    const HessenbergPanel<T>& p_;
    Strided<T> a_ = strided(p_.a).transposed();
    Strided<T> v_ = strided(p_.v).transposed();
    Strided<T> y_ = strided(p_.y).transposed();
    int lane_ = lane_index();
};

}  // namespace

template <Scalar T>
void start_work(Queue& queue, const SchurJob<T>& /*job*/, const HessenbergPanel<T>& work) {
    log_kernel("generic_hessenberg_panel");
    run_on_grid<HessenbergProgram<T>>(queue, work, 32 * work.a.cols,
                                      HessenbergProgram<T>::kSharedBytes);
}

#define INSTANTIATE(T) \
    template void start_work(Queue&, const SchurJob<T>&, const HessenbergPanel<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
