// Substitution and multiplication with a small triangle in shared memory. Substitution inverts no
// block, so it is backward stable at any condition number.
#pragma once

#include "kernels/generic/blas/forward_solve.cuh"
#include "src/core/reciprocal.hpp"

namespace gemmlib::generic {

// The rows go in groups of so many, and as many lanes share a column of B.
inline constexpr int kRowGroup = 8;

// The lower triangle, as a square for each pair of groups. Zeros surround it.
template <class T>
class StagedTriangle {
public:
    static constexpr int bytes(Index order) {
        const int groups = static_cast<int>(ceil_div(order, kRowGroup));
        return (squares_above(groups) * kArea + groups * kRowGroup) * int{sizeof(T)};
    }

    // For the whole block, which has at least two warps. It takes the start of shared memory.
    __device__ StagedTriangle(const LowerLeft<T>& p, bool solves)
        : order(static_cast<int>(p.l.rows)), is_unit(p.unit) {
        constexpr int kTogether = 5;  // squares whose loads a warp has in flight
        const int warps = static_cast<int>(blockDim.x / 32);
        const int squares = squares_above(ceil_div(order, kRowGroup));
        // Neighbouring lanes take neighbours in memory.
        const bool runs_down = std::abs(p.l.row_stride) == 1;
        const auto place = [&](int half) {
            const int along = lane_index() % kRowGroup;
            const int across = lane_index() / kRowGroup + half * kRowGroup / 2;
            return runs_down ? std::pair{along, across} : std::pair{across, along};
        };
#pragma unroll 1
        for (int first = warp_index(); first < squares; first += kTogether * warps) {
            T entries[kTogether][2];
#pragma unroll
            for (int turn = 0; turn < kTogether; ++turn) {
                const int square = first + turn * warps;
                if (square >= squares) break;
                const int down =
                    static_cast<int>(std::sqrt(static_cast<float>(2 * square + 1)) - 0.48F);
#pragma unroll
                for (int half = 0; half < 2; ++half) {
                    const int i = down * kRowGroup + place(half).first;
                    const int j = (square - squares_above(down)) * kRowGroup + place(half).second;
                    const bool is_stored = i < order && (j < i || (j == i && !is_unit));
                    entries[turn][half] = is_stored ? p.l.get(i, j) : T(0);
                }
            }
#pragma unroll
            for (int turn = 0; turn < kTogether; ++turn) {
                const int square = first + turn * warps;
                if (square >= squares) break;
#pragma unroll
                for (int half = 0; half < 2; ++half)
                    store(in_shared<T>(0) + square * kArea + place(half).first +
                              place(half).second * kRowGroup,
                          conj_if(p.conjugated, entries[turn][half]));
            }
        }
        __syncthreads();
        if (!solves || is_unit) return;
        if (const int j = thread_index(); j < order)
            store(reciprocals() + j, reciprocal_or_zero(diagonal(j)));
        __syncthreads();
    }

    const int order;
    const bool is_unit;

    // This lane's row of one square, with an entry at every kRowGroup-th place.
    [[nodiscard]] __device__ static const T* my_row(int down, int across) {
        return in_shared<T>(0) + (squares_above(down) + across) * kArea + lane_index() % kRowGroup;
    }
    [[nodiscard]] __device__ T diagonal(int j) const {
        const int group = j / kRowGroup;
        return j >= order || is_unit
                   ? T(1)
                   : load(in_shared<T>(0) + (squares_above(group) + group) * kArea +
                          j % kRowGroup * (kRowGroup + 1));
    }
    [[nodiscard]] __device__ T reciprocal(int j) const {
        return j >= order || is_unit ? T(1) : load(reciprocals() + j);
    }

private:
    static constexpr int kArea = kRowGroup * kRowGroup;

    static constexpr int squares_above(int group) { return group * (group + 1) / 2; }

    [[nodiscard]] __device__ T* reciprocals() const {
        return in_shared<T>(0) + squares_above(ceil_div(order, kRowGroup)) * kArea;
    }
};

// Some neighbouring columns of alpha B, of which this lane holds one row in each group.
template <class T, int kCount>
class LaneColumns {
public:
    // Of a block of this many threads.
    static constexpr int columns(int threads) { return threads / kRowGroup * kCount; }

    // The block's columns start at `first`.
    __device__ LaneColumns(Strided<T> b, Index first, T alpha)
        : b_(b), first_(first + thread_index() / kRowGroup * kCount), alpha_(alpha) {
#pragma unroll
        for (int group = 0; group < kGroups; ++group) {
            if (group * kRowGroup >= b.rows) break;
#pragma unroll
            for (int c = 0; c < kCount; ++c)
                x_[group][c] = has(group, c) ? b.get(row(group), first_ + c) : T(0);
        }
    }

    // As they were given, to a matrix of B's shape.
    __device__ void save(Strided<T> target) const {
#pragma unroll
        for (int group = 0; group < kGroups; ++group) {
#pragma unroll
            for (int c = 0; c < kCount; ++c) {
                if (has(group, c)) target.set(row(group), first_ + c, x_[group][c]);
            }
        }
    }

    // Each step finishes a group and passes it to those below, which then move up.
    template <bool kSolves>
    __device__ void apply(const StagedTriangle<T>& l) {
        T sums[kGroups][kCount] = {};
#pragma unroll
        for (int group = 0; group < kGroups && alpha_ != T(1); ++group) {
#pragma unroll
            for (T& entry : x_[group]) entry = times(alpha_, entry);
        }
#pragma unroll 1
        for (int group = 0; group * kRowGroup < l.order; ++group) {
            T known[kRowGroup][kCount];
            if constexpr (kSolves) {
                solve_group(l, group, known);
            } else {
                multiply_group(l, group, sums[0], known);
            }
#pragma unroll
            for (int c = 0; c < kCount; ++c) {
                if (has(group, c)) b_.set(row(group), first_ + c, kSolves ? x_[0][c] : sums[0][c]);
            }
#pragma unroll
            for (int later = 1; later < kGroups; ++later) {
                if ((group + later) * kRowGroup >= l.order) break;
                const T* const entries = l.my_row(group + later, group);
                T(&sum)[kCount] = kSolves ? x_[later] : sums[later];
#pragma unroll
                for (int j = 0; j < kRowGroup; ++j) {
                    const T entry = load(entries + j * kRowGroup);
#pragma unroll
                    for (int c = 0; c < kCount; ++c)
                        sum[c] = multiply_add(entry, known[j][c], sum[c]);
                }
#pragma unroll
                for (int c = 0; c < kCount; ++c) {
                    x_[later - 1][c] = x_[later][c];
                    sums[later - 1][c] = sums[later][c];
                }
            }
        }
    }

private:
    static constexpr int kGroups = kTriangleLeaf / kRowGroup;

    __device__ static int rank() { return lane_index() % kRowGroup; }
    __device__ static int row(int group) { return group * kRowGroup + rank(); }
    [[nodiscard]] __device__ bool has(int group, int c) const {
        return row(group) < b_.rows && first_ + c < b_.cols;
    }

    // `known` gets what the rows below must add multiples of.
    __device__ void solve_group(const StagedTriangle<T>& l, int group,
                                T (&known)[kRowGroup][kCount]) {
        const T* const entries = l.my_row(group, group);
        const auto sweep = [&](auto divided) {
#pragma unroll
            for (int owner = 0; owner < kRowGroup; ++owner) {
                const T entry = load(entries + owner * kRowGroup);
#pragma unroll
                for (int c = 0; c < kCount; ++c) {
                    known[owner][c] = -shuffle(divided(x_[0][c]), owner, kRowGroup);
                    if (rank() > owner) x_[0][c] = multiply_add(entry, known[owner][c], x_[0][c]);
                }
            }
#pragma unroll
            for (T& entry : x_[0]) entry = divided(entry);
        };
        const T reciprocal = l.reciprocal(row(group));
        if (__all_sync(~0U, reciprocal != T(0)) != 0)
            return sweep([&](T entry) { return times(reciprocal, entry); });
        const T diagonal = l.diagonal(row(group));
        if (__all_sync(~0U, imag(diagonal) == 0 && is_far_from_range_ends(diagonal)) == 0)
            return sweep([&](T entry) { return quotient(entry, diagonal); });
        sweep([&, rough = quick_reciprocal(real(diagonal))](T entry) {
            return std::isfinite(abs1(entry * rough))
                       ? refined_quotient(entry, real(diagonal), rough)
                       : entry * rough;
        });
    }

    __device__ void multiply_group(const StagedTriangle<T>& l, int group, T (&sum)[kCount],
                                   T (&known)[kRowGroup][kCount]) const {
        const T* const entries = l.my_row(group, group);
#pragma unroll
        for (int owner = 0; owner < kRowGroup; ++owner) {
            const T entry = load(entries + owner * kRowGroup);
#pragma unroll
            for (int c = 0; c < kCount; ++c) {
                known[owner][c] = shuffle(x_[0][c], owner, kRowGroup);
                if (rank() >= owner)
                    sum[c] = rank() == owner && l.is_unit
                                 ? sum[c] + x_[0][c]
                                 : multiply_add(entry, known[owner][c], sum[c]);
            }
        }
    }

    Strided<T> b_;
    Index first_;
    T alpha_;
    T x_[kGroups][kCount] = {};
};

}  // namespace gemmlib::generic
