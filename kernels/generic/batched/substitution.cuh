// Substitution and multiplication with a triangle, for a few vectors and a thread for each row.
#pragma once

#include "kernels/generic/batched/row_team.cuh"
#include "kernels/generic/blas/forward_solve.cuh"

namespace gemmlib::generic {

inline constexpr int kSolvedTogether = 4;
// Columns of a triangle that are applied between two syncs, while as many more are on their way.
template <class T>
inline constexpr int kSolvedStretch = sizeof(T) == 16 ? 4 : 8;
// Two sets alternate.
template <class T>
using SolvedRows = T[2][kSolvedTogether][kSolvedStretch<T>];

// A thread's row of kColumns columns, on its way through a triangle. The warp that has a
// stretch's own rows finishes them by shuffles, and hands them to the later warps.
template <class Team, bool kSolves, class T, int kColumns = kSolvedTogether>
class Substitution {
public:
    // Only `live` columns exist in any team of the warp. An empty B does nothing.
    __device__ Substitution(const LowerLeft<T>& p, Index first, int live, T alpha)
        : p_(p), first_(first), live_(live), has_row_(Team::rank() < p.b.rows && first < p.b.cols) {
        fetch(0);
#pragma unroll
        for (int c = 0; c < kColumns; ++c)
            given_[c] = has_row_ && first + c < p.b.cols ? p.b.get(Team::rank(), first + c) : T(0);
        diagonal_ = has_row_ && !p.unit ? l(Team::rank()) : T(1);
        reciprocal_ = kSolves && !p.unit ? reciprocal_or_zero(diagonal_) : T(1);
#pragma unroll
        for (int c = 0; c < kColumns; ++c) {
            given_[c] = times(alpha, given_[c]);
            x_[c] = kSolves ? given_[c] : times(diagonal_, given_[c]);
        }
    }

    __device__ void run(int order, SolvedRows<T>& shared) {
        const bool divides = __all_sync(~0U, reciprocal_ != T(0)) == 0;
#pragma unroll 1
        for (int from = 0; from < order; from += kStretch) {
            T factors[kStretch];
#pragma unroll
            for (int q = 0; q < kStretch; ++q)
                factors[q] = conj_if(p_.conjugated, kSolves ? -next_[q] : next_[q]);
            fetch(from + kStretch);
            auto& rows = shared[from / kStretch % 2];
            const bool has_later_warps = from / 32 + 1 < Team::warps();
            if (Team::warp() == from / 32) {
                divides ? finish_by_division(from, order) : finish(from, factors);
                const int q = Team::rank() - from;
#pragma unroll
                for (int c = 0; c < kColumns; ++c) {
                    if (has_later_warps && q >= 0 && q < kStretch)
                        store(&rows[c][q], kSolves ? x_[c] : given_[c]);
                }
            }
            if (!has_later_warps) continue;
            Team::sync();
#pragma unroll
            for (int c = 0; c < kColumns; ++c) {
                if (c >= live_ || Team::warp() <= from / 32) break;
#pragma unroll
                for (int q = 0; q < kStretch; ++q)
                    x_[c] = multiply_add(factors[q], load(&rows[c][q]), x_[c]);
            }
        }
#pragma unroll
        for (int c = 0; c < kColumns; ++c) {
            if (has_row_ && first_ + c < p_.b.cols) p_.b.set(Team::rank(), first_ + c, x_[c]);
        }
        Team::sync();
    }

private:
    static constexpr int kStretch = kSolvedStretch<T>;

    [[nodiscard]] __device__ T l(int j) const {
        return conj_if(p_.conjugated, p_.l.get(Team::rank(), j));
    }

    // The stretches are fetched in order. Any arithmetic here would wait for each load in turn.
    __device__ void fetch(int from) {
        const int count = has_row_ ? Team::rank() - from : 0;
#pragma unroll
        for (int q = 0; q < kStretch; ++q, entry_ += p_.l.col_stride)
            next_[q] = q < count ? load_global_pack<1>(entry_).at[0] : T(0);
    }

    // Row j gives `mine` to the rows below it.
    __device__ void step(int j, T factor, T mine, T& x) const {
        const T known = shuffle(mine, j % Team::kLanes, Team::kLanes);
        x = Team::rank() > j               ? multiply_add(factor, known, x)
            : kSolves && Team::rank() == j ? mine
                                           : x;
    }

    __device__ void finish(int from, const T (&factors)[kStretch]) {
        const auto sweep = [&]<int kCount>(std::integral_constant<int, kCount>) {
#pragma unroll
            for (int q = 0; q < kStretch; ++q) {
#pragma unroll
                for (int c = 0; c < kCount; ++c)
                    step(from + q, factors[q], kSolves ? times(reciprocal_, x_[c]) : given_[c],
                         x_[c]);
            }
        };
        if (kColumns > 1 && live_ == 1) return sweep(std::integral_constant<int, 1>{});
        sweep(std::integral_constant<int, kColumns>{});
    }

    __device__ void finish_by_division(int from, int order) {
#pragma unroll 1
        for (int j = from; kSolves && j < std::min(from + kStretch, order); ++j) {
            const T factor = has_row_ && j < Team::rank() ? -l(j) : T(0);
#pragma unroll
            for (int c = 0; c < kColumns; ++c) {
                if (c >= live_) break;
                const bool is_divided = Team::rank() == j && reciprocal_ == T(0);
                step(j, factor, is_divided ? quotient(x_[c], diagonal_) : times(reciprocal_, x_[c]),
                     x_[c]);
            }
        }
    }

    const LowerLeft<T>& p_;
    Index first_;
    int live_;
    bool has_row_;
    const T* entry_ = &p_.l(Team::rank(), 0);
    T diagonal_;
    T reciprocal_;
    T given_[kColumns];
    T x_[kColumns];
    T next_[kStretch];
};

constexpr int live_columns(Index first, Index columns) {
    return static_cast<int>(std::min<Index>(columns - first, +kSolvedTogether));
}

// B = inv(second) inv(first) B, after the team has written the factors. `columns` is the most that
// any team's B has.
template <class Team, class T, int kColumns = kSolvedTogether>
__device__ void solve_with_factors(Triangle<T> first, Triangle<T> second, DeviceMatrix<T> b,
                                   int order, Index columns, SolvedRows<T>& shared) {
    Team::sync();
#pragma unroll 1
    for (int turn = 0; turn < 2; ++turn) {
        const LowerLeft<T> p(Side::left, turn == 0 ? first : second, strided(b));
#pragma unroll 1
        for (Index col = 0; col < columns; col += kColumns)
            Substitution<Team, true, T, kColumns>(p, col, live_columns(col, columns), 1)
                .run(order, shared);
    }
}

}  // namespace gemmlib::generic
