// The Hermitian eigenproblem of a member that fits a warp, or part of one, by LAPACK's steps:
// reduce to two real diagonals, form Q, and run the implicit QR iteration. A lane has one row of
// the matrix in shared memory, and its entries of the diagonals in registers.
#include "kernels/common/inverse_root.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/generic/batched/single_kernel.cuh"
#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 64;

template <class R>
struct alignas(2 * sizeof(R)) TridiagonalRow {
    R diagonal = 0;
    R off_diagonal = 0;  // between this row and the next
};

// A member's shared memory has the rows that a sweep reads, those that it writes, the matrix and
// one more column. An odd pitch lets lanes go along rows or columns.
template <Scalar T>
constexpr int bytes_for(int order) {
    return round_up<int>(
        2 * order * sizeof(TridiagonalRow<Real<T>>) + (order | 1) * (order + 1) * sizeof(T), 16);
}

// The members of a warp go through the same steps, since its lanes all take part in each shuffle.
template <Scalar T>
class SmallEigenproblem {
public:
    using R = Real<T>;

    __device__ SmallEigenproblem(int order, int lanes)
        : order_(order),
          lanes_(lanes),
          rank_(thread_index() & (lanes - 1)),
          rows_(in_shared<Row>(thread_index() / lanes * bytes_for<T>(order))),
          entries_(reinterpret_cast<T*>(rows_ + 2 * order)) {}

    // Brings the largest entry near 1. A matrix that is not finite gives false, and becomes zero.
    __device__ bool load_scaled(DeviceMatrix<const T> a, DiagonalBand stored) {
        const Range all = stored.transposed().rows_of({rank_, rank_ + 1}, order_);
        Largest largest;
        in_batches<8>(
            static_cast<int>(all.begin), has_row() ? static_cast<int>(all.end) : 0,
            [&](int j) { return a.empty() ? T(0) : load(&a(rank_, j)); },
            [&](int j, T entry) {
                if (j == rank_) entry = real(entry);
                largest.merge({abs1(entry * R(0.5))});
                set(j, rank_, conj(entry));
                set(rank_, j, entry);
            });
        __syncwarp();
        const auto size = static_cast<R>(merged_across_lanes(largest, lanes_).size);
        const bool is_finite = std::isfinite(size);
        if (is_finite) scale_ = scale_to_one(size);
        in_batches<8>(
            0, has_row() ? order_ : 0, [&](int j) { return get(rank_, j); },
            [&](int j, T entry) { set(rank_, j, is_finite ? entry * scale_ : T(0)); });
        return is_finite;
    }

    // Column k is left with its reflector's v.
    __device__ void tridiagonalize() {
        for (int k = 0; k + 1 < order_; ++k) {
            const bool is_below = rank_ > k && has_row();
            const int end = is_below ? order_ : 0;
            __syncwarp();
            // The product is with the column itself, so it need not wait for the reflector.
            R squares = 0;
            T product = 0;
#pragma unroll 4
            for (int j = k + 2; j < end; ++j) {
                const T x = get(j, k);
                squares += squared_modulus(x);
                product = multiply_add(get(rank_, j), x, product);
            }
            const Reflector h(get(k + 1, k), squares);
            const T v = !is_below ? T(0) : rank_ == k + 1 ? T(1) : get(rank_, k) * h.to_vector;

            // H^H A H = A - v w^H - w v^H
            const T p =
                is_below ? h.tau * multiply_add(product, h.to_vector, get(rank_, k + 1)) : T(0);
            const T w = p - v * (sum(real(conj(p) * v * h.tau)) / 2);
            if (rank_ == k + 1) {
                tau_ = h.tau;
                rows_[k].off_diagonal = h.beta;
            }
            __syncwarp();
            if (is_below) {
                set(rank_, k, v);
                set(rank_, order_, w);
            }
            __syncwarp();
            in_batches<4>(
                k + 1, end,
                [&](int j) {
                    return multiply_add(-v, conj(get(j, order_)),
                                        multiply_add(-w, conj(get(j, k)), get(rank_, j)));
                },
                [&](int j, T entry) { set(rank_, j, entry); });
        }
        __syncwarp();
        if (has_row())
            own_ = {real(get(rank_, rank_)), rank_ + 1 < order_ ? rows_[rank_].off_diagonal : 0};
    }

    // From the last reflector to the first, each in the place of the one after it. Here a lane has
    // a column.
    __device__ void form_q() const {
        for (int k = order_ - 1; k >= 0; --k) {
            const bool is_inside = rank_ >= k && has_row();
            __syncwarp();
            if (is_inside) {
                set(rank_, k, T(rank_ == k ? 1 : 0));
                set(k, rank_, T(rank_ == k ? 1 : 0));
            }
            __syncwarp();
            if (k == 0) return;
            const int end = is_inside ? order_ : 0;
            T dot = 0;
#pragma unroll 4
            for (int i = k; i < end; ++i)
                dot = multiply_add(conj(get(i, k - 1)), get(i, rank_), dot);
            const T step = -of_rank(tau_, k) * dot;
            in_batches<4>(
                k, end, [&](int i) { return multiply_add(get(i, k - 1), step, get(i, rank_)); },
                [&](int i, T entry) { set(i, rank_, entry); });
        }
    }

    // Returns whether it has converged.
    __device__ bool iterate(bool has_vectors) {
        constexpr R kRoundoff = Limits::epsilon() / 2;
        for (int sweeps = 0;; ++sweeps) {
            const R beside = std::abs(own_.diagonal) + std::abs(of_rank(own_.diagonal, rank_ + 1));
            if (std::abs(own_.off_diagonal) <= kRoundoff * (beside + kRoundoff))
                own_.off_diagonal = 0;
            if (has_row()) rows_[rank_] = own_;
            __syncwarp();
            const unsigned of_warp = __ballot_sync(~0U, own_.off_diagonal != 0);
            const unsigned coupled = of_warp >> (lane_index() - rank_) & ~0U >> (32 - lanes_);
            if (of_warp == 0 || sweeps == 30 * order_) return coupled == 0;
            const int last = std::bit_width(coupled);
            const int first = std::bit_width(~coupled & ((1U << last) - 1));
            const bool sweeps_mine = first < last && has_row();
            if (sweeps_mine) has_vectors ? sweep<true>(first, last) : sweep<false>(first, last);
            __syncwarp();
            if (sweeps_mine && rank_ >= first && rank_ <= last)
                own_ = {swept()[rank_].diagonal,
                        rank_ < last ? swept()[rank_ + 1].off_diagonal : 0};
        }
    }

    // In rising order. An empty matrix is not wanted.
    __device__ void deliver(DeviceMatrix<R> values, DeviceMatrix<T> vectors, bool is_solved) const {
        int place = 0;
#pragma unroll 4
        for (int j = 0; j < order_; ++j) {
            const R other = of_rank(own_.diagonal, j);
            place += other < own_.diagonal || (other == own_.diagonal && j < rank_) ? 1 : 0;
        }
        if (has_row() && !values.empty())
            values(is_solved ? place : rank_, 0) =
                is_solved ? own_.diagonal / scale_ : Limits::quiet_NaN();
#pragma unroll 4
        for (int j = 0; j < order_; ++j) {
            const int its_place = of_rank(place, j);
            if (has_row() && is_solved && !vectors.empty())
                store(&vectors(rank_, its_place), get(rank_, j));
        }
    }

private:
    using Limits = std::numeric_limits<R>;
    using Row = TridiagonalRow<R>;

    // As larfg's, but the scaling lets it do without divisions.
    struct Reflector {
        T tau;
        R beta;
        T to_vector;

        __device__ Reflector(T first, R squares) {
            const R squared_norm = squares + squared_modulus(first);
            // What is left of a negligible column is far below its rounding errors.
            const bool reflects = squared_norm > Limits::min() / Limits::epsilon() &&
                                  (squares != 0 || imag(first) != 0);
            const R inverse = std::copysign(quick_inverse_root(squared_norm), real(first));
            beta = reflects ? -squared_norm * inverse : real(first);
            tau = reflects ? T(1) + first * inverse : T(0);
            to_vector = reflects ? quick_reciprocal(first - T(beta)) : T(0);
        }
    };

    [[nodiscard]] __device__ bool has_row() const { return rank_ < order_; }
    [[nodiscard]] __device__ T get(int i, int j) const {
        return load(entries_ + i + j * (order_ | 1));
    }
    __device__ void set(int i, int j, T entry) const {
        store(entries_ + i + j * (order_ | 1), entry);
    }

    template <class Value>
    [[nodiscard]] __device__ Value of_rank(Value value, int rank) const {
        return shuffle(value, (lane_index() - rank_) | (rank & (lanes_ - 1)));
    }
    [[nodiscard]] __device__ R sum(R term) const {
        return merged_across_lanes(Sums<R, 1>{{term}}, lanes_).at[0];
    }

    // Loads cannot pass stores, so several go first.
    template <int kBatch, class Read, class Write>
    __device__ static void in_batches(int begin, int end, Read read, Write write) {
        for (int first = begin; first < end; first += kBatch) {
            T entries[kBatch];
#pragma unroll
            for (int e = 0; e < kBatch; ++e) entries[e] = first + e < end ? read(first + e) : T(0);
#pragma unroll
            for (int e = 0; e < kBatch; ++e) {
                if (first + e < end) write(first + e, entries[e]);
            }
        }
    }

    // Here a row's off-diagonal entry is the one before it.
    [[nodiscard]] __device__ Row* swept() const { return rows_ + order_; }

    // One step with Wilkinson's shift, on the rows from `first` to `last`. Each lane works out
    // every rotation for itself.
    template <bool kHasVectors>
    __device__ void sweep(int first, int last) const {
        // A bulge stays large enough to be squared, which is still far below any rounding.
        constexpr R kLeastBulge = sizeof(R) == 4 ? R(0x1p-60) : R(0x1p-500);
        const R corner = rows_[last].diagonal;
        const R gap = (rows_[last - 1].diagonal - corner) / 2;
        const R coupling = rows_[last - 1].off_diagonal;
        const R squared_radius = gap * gap + coupling * coupling;
        const R radius = squared_radius * quick_inverse_root(squared_radius);
        const R shift = -coupling * coupling * quick_reciprocal(gap + std::copysign(radius, gap));

        Row row = rows_[first];
        // The next rotation takes (x, y) to (length, 0).
        R x = row.diagonal - corner - shift;
        R y = row.off_diagonal;
        T entry = kHasVectors ? get(rank_, first) : T(0);
        Row next = rows_[first + 1];
#pragma unroll 2
        for (int k = first; k < last; ++k) {
            const Row later = rows_[std::min(k + 2, last)];
            const T next_entry = kHasVectors ? get(rank_, k + 1) : T(0);
            const R square = x * x + y * y;
            const R inverse = quick_inverse_root(square);
            const R cosine = x * inverse;
            const R sine = y * inverse;
            const R mixed =
                (y * (next.diagonal - row.diagonal) + x * (2 * row.off_diagonal)) * inverse;
            if (rank_ == 0) swept()[k] = {row.diagonal + sine * mixed, square * inverse};
            x = cosine * mixed - row.off_diagonal;
            y = multiply_add(sine, next.off_diagonal,
                             std::copysign(kLeastBulge, y * next.off_diagonal));
            row = {next.diagonal - sine * mixed, cosine * next.off_diagonal};
            next = later;
            if (kHasVectors) set(rank_, k, entry * cosine + next_entry * sine);
            entry = next_entry * cosine - entry * sine;
        }
        if (kHasVectors) set(rank_, last, entry);
        if (rank_ == 0) swept()[last] = {row.diagonal, x};
    }

    int order_;
    int lanes_;
    int rank_;
    Row* rows_;
    T* entries_;
    R scale_ = 1;
    Row own_;
    T tau_ = 0;  // of the reflector that starts in this row
};

// Lanes that are left over solve a zero matrix.
template <Scalar T>
__global__ void __launch_bounds__(kThreads)
    heev_kernel(const __grid_constant__ BatchSpectrum<T> p, Index count, int lanes) {
    const Index member = Index{blockIdx.x} * (kThreads / lanes) + thread_index() / lanes;
    const auto mine = [&]<class Entry>(const Batch<Entry>& batch) {
        return member < count && batch.exists() ? batch[member] : DeviceMatrix<Entry>{};
    };
    SmallEigenproblem<T> problem(static_cast<int>(p.shorter()), lanes);
    await_earlier_kernel();
    const bool is_finite = problem.load_scaled(mine(p.a), p.stored);
    problem.tridiagonalize();
    if (p.u.exists()) problem.form_q();
    const bool is_solved = problem.iterate(p.u.exists()) && is_finite;
    problem.deliver(mine(p.values), mine(p.u), is_solved);
    if (member < count && thread_index() % lanes == 0) p.info[member] = is_solved ? 0 : 1;
}

}  // namespace

template <Scalar T>
void warp_heev(Queue& queue, const BatchSpectrum<T>& p, Index count) {
    log_kernel("generic_warp_heev");
    const auto order = static_cast<int>(p.shorter());
    const auto lanes = static_cast<int>(std::bit_ceil<unsigned>(order));
    const int members = kThreads / lanes;
    launch<heev_kernel<T>>(
        queue, starting_early({ceil_div(count, members), kThreads, members * bytes_for<T>(order)}),
        p, count, lanes);
}

#define INSTANTIATE(T) template void warp_heev(Queue&, const BatchSpectrum<T>&, Index);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::generic
