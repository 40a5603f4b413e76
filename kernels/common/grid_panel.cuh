// What the panels share whose every reflector meets the whole matrix. The card stays in one kernel,
// where a warp has a row of the panel, and a lane one of its columns.
#pragma once

#include "kernels/common/arch/instructions.cuh"
#include "kernels/common/arch/streaming.cuh"
#include "kernels/common/grid_team.cuh"
#include "src/ops/factor/reflector.hpp"

namespace gemmlib {

// The next reflector of a panel whose earlier ones are V.
template <Scalar T>
struct PanelReflector {
    Reflector<T> h;
    Real<T> factor;
    T overlap;  // this lane's entry of V^H v
    T beside;   // and of V's row in which v starts

    // v's entry below its first, from that of the column.
    [[nodiscard]] __device__ T of(T x) const { return x * factor * h.to_vector; }
};

template <Scalar T>
class GridPanel {
public:
    using WarpSums = std::array<std::array<Pack<T, 1>, kGridPanelWidth>, GridTeam::kWarps>;
    static constexpr int kSharedBytes = GridTeam::kSharedBytes + 2 * sizeof(WarpSums);

    // The scratch has kGridSumEntries, and then room for a column.
    __device__ GridPanel(GridTeam& team, T* scratch)
        : team_(team), of_blocks_(scratch), column_(scratch + kGridSumEntries) {}

    // As reflect() has left it.
    [[nodiscard]] __device__ T column(Index i) const { return load(column_ + i); }

    // Over all the warps, for each of the first lanes. It syncs the team.
    __device__ T summed(T value, int lanes) {
        post(value);
        return collect(lanes);
    }

    // The column is x - V w, in these rows; a lane has its entry of w, and take(i) gives x's, once.
    // Its reflector starts in row k. It syncs the team.
    template <class Take>
    __device__ PanelReflector<T> reflect(Strided<T> v, T weight, Range rows, Index k, Take take) {
        const auto count = static_cast<int>(v.cols);
        for (bool is_repeated = false;; is_repeated = true) {
            // Lane `count` sums the column's own squares.
            T sum = 0;
            for (const Index batch : team_.warps.share({0, ceil_div(rows.size(), kRows)})) {
                const Index top = rows.begin + batch * kRows;
                const bool has_row = lane_ < kRows && top + lane_ < rows.end;
                std::array<T, kRows> earlier;
#pragma unroll
                for (int r = 0; r < kRows; ++r)
                    earlier[r] = lane_ < count && top + r < rows.end ? v.get(top + r, lane_) : T(0);
                const T given = !has_row      ? T(0)
                                : is_repeated ? column(top + lane_)
                                              : take(top + lane_);
                Sums<T, kRows> changes;
#pragma unroll
                for (int r = 0; r < kRows; ++r)
                    changes.at[r] = is_repeated ? T(0) : earlier[r] * weight;
                changes = merged_across_lanes(changes);
#pragma unroll
                for (int r = 0; r < kRows; ++r) {
                    const T x = shuffle(given, r) - changes.at[r];
                    if (has_row && lane_ == r && !is_repeated) store(column_ + top + r, x);
                    const T scaled = x * scale_.factor;
                    if (top + r > k && top + r < rows.end)
                        sum = multiply_add(conj(lane_ == count ? scaled : earlier[r]), scaled, sum);
                }
            }
            post(sum);
            const T first = column(k) * scale_.factor;
            const T beside = lane_ < count ? v.get(k, lane_) : T(0);
            sum = collect(count + 1);
            const Real<T> squares = shuffle(real(sum), count);
            if (scale_.adjust(squared_modulus(first) + squares)) continue;
            const Reflector<T> h(first, squares, scale_);
            return {h, scale_.factor, lane_ < count ? conj(beside) + sum * h.to_vector : T(0),
                    beside};
        }
    }

    // visit(index, product) for each of this warp's indices, where product(a) is this lane's share
    // of the sum of a[i] v[i], or of conj(a[i]) v[i], over these rows. Column `index` lies `ld`
    // after the one before, and its cache lines start `skew` rows before `a`.
    template <bool kConjugates, class Visit>
    __device__ void for_each_column(Range all, Range rows, Index ld, int skew,
                                    const PanelReflector<T>& made, Visit visit) {
        // Each pass goes the other way, and so starts with what the cache still has.
        direction_ = -direction_;
        const team::Share own = team_.warps.share(all);
        if (own.at >= all.end) return;
        const int last = static_cast<int>(all.end - 1 - own.at) / static_cast<int>(own.step);
        Index index = direction_ > 0 ? own.at : own.at + own.step * last;
        GEMMLIB_ROLLED
        for (int turn = 0; turn <= last; ++turn, index += direction_ * own.step) {
            visit(index, [&](const T* a) {
                return product<kConjugates>(a, turn < last ? direction_ * own.step * ld : 0, rows,
                                            skew, made);
            });
        }
    }

private:
    static constexpr int kRows = 4;  // of a warp at a time, which share a sector of each column

    template <bool kConjugates>
    __device__ T product(const T* a, Index to_next, Range rows, int skew,
                         const PanelReflector<T>& made) const {
        constexpr int kLoads = std::min<int>(32, 192 / sizeof(T));
        constexpr int kStretch = 32 * kLoads;
        constexpr int kLine = 128 / sizeof(T);
        const Index aligned = (rows.begin + skew) / 32 * 32 - skew;
        const Index stretches = ceil_div(rows.end - aligned, kStretch);
        const Index start = aligned + (direction_ > 0 ? 0 : (stretches - 1) * kStretch);
        T total = 0;
        for (Index done = 0; done < stretches; ++done) {
            const Index top = start + done * direction_ * kStretch;
            const Index first = top + lane_;
            const auto left = static_cast<int>(std::min<Index>(rows.end - first, kStretch));
            const auto exists = [&](int turn) {
                return 32 * turn < left && (turn > 0 || first >= rows.begin);
            };
            std::array<T, kLoads> entries;
#pragma unroll
            for (int turn = 0; turn < kLoads; ++turn) {
                const auto* const entry =
                    reinterpret_cast<const std::byte*>(a + first + Index{32} * turn);
                entries[turn] = exists(turn) ? load_once<T>(entry) : T(0);
            }
            // So that memory is busy while this warp adds.
            const bool is_last = done + 1 == stretches;
#pragma unroll
            for (int line = 0; line < kStretch; line += 32 * kLine) {
                const Index i =
                    (is_last ? start : top + direction_ * kStretch) + (line + lane_ * kLine);
                if (i < rows.end && line + lane_ * kLine < kStretch && (!is_last || to_next != 0))
                    prefetch_to_l2(a + (is_last ? to_next : 0) + std::max(i, rows.begin));
            }
            __syncwarp();  // keeps those loads ahead of v's, and so all in flight together
            // In short sums, since the roundings of equal terms add up in step.
            std::array<T, 2> sums = {};
#pragma unroll
            for (int turn = 0; turn < kLoads; ++turn) {
                const T x = exists(turn) ? column(first + Index{32} * turn) : T(0);
                sums[turn % 2] =
                    multiply_add(conj_if(kConjugates, entries[turn]), made.of(x), sums[turn % 2]);
            }
            total += sums[0] + sums[1];
        }
        return total;
    }

    [[nodiscard]] __device__ T across_warps(T value, int which) const {
        WarpSums& sums = in_shared<WarpSums>(GridTeam::kSharedBytes)[which];
        sums[warp_index()][lane_] = {{value}};
        __syncthreads();
        T sum = 0;
#pragma unroll
        for (int warp = 0; warp < GridTeam::kWarps; ++warp) sum += load(sums[warp][lane_].at);
        return sum;
    }

    // Two halves alternate, so one barrier a sum is enough.
    [[nodiscard]] __device__ T* of_block(int block) const {
        return of_blocks_ + (half_ * kMostGridBlocks + block) * kGridPanelWidth + lane_;
    }

    __device__ void post(T value) {
        half_ ^= 1;
        const T sum = across_warps(value, 0);
        if (warp_index() == 0) store(of_block(block_index()), sum);
        GridTeam::sync();
    }

    [[nodiscard]] __device__ T collect(int lanes) const {
        constexpr int kLoads = 17;
        T sum = 0;
        for (int first = warp_index(); first < block_count(); first += kLoads * GridTeam::kWarps) {
            std::array<T, kLoads> parts;
#pragma unroll
            for (int turn = 0; turn < kLoads; ++turn) {
                const int block = first + turn * GridTeam::kWarps;
                parts[turn] = lane_ < lanes && block < block_count() ? load(of_block(block)) : T(0);
            }
#pragma unroll
            for (const T part : parts) sum += part;
        }
        return across_warps(sum, 1);
    }

    GridTeam& team_;
    T* of_blocks_;
    T* column_;
    ColumnScale<Real<T>> scale_;
    int half_ = 0;
    int direction_ = -1;
    int lane_ = lane_index();
};

}  // namespace gemmlib
