// Each thread keeps a slab of rows in its own cache for the whole panel. The threads meet once a
// column, to agree on the pivot, and twice more for each strip of columns.
#include "src/host/lu_panel.hpp"

#include <omp.h>

#include <algorithm>
#include <array>

#include "src/host/blas.hpp"
#include "src/host/threads.hpp"
#include "src/host/vectorized.hpp"

namespace gemmlib::host {
namespace {

constexpr int kStrip = 8;  // columns eliminated before the rest of the panel is updated
constexpr int kMostThreads = 32;
constexpr Index kLeastSlab = 256;  // rows; with fewer, meeting costs more than sharing saves

// C -= L U, for L of kDepth columns. A chunk of L stays in the L1 cache while C streams past.
template <int kDepth, Scalar T>
GEMMLIB_VECTORIZED void subtract_product(HostMatrix<T> l, HostMatrix<T> u, HostMatrix<T> c) {
    constexpr Index kChunk = 2048 / sizeof(T);
    for (Index begin = 0; begin < c.rows; begin += kChunk) {
        const Index end = std::min(begin + kChunk, c.rows);
        for (Index j = 0; j < c.cols; ++j) {
            std::array<T, kDepth> factors;
            for (int p = 0; p < kDepth; ++p) factors[p] = -u(p, j);
#pragma GCC ivdep
            for (Index i = begin; i < end; ++i) {
                T sum = c(i, j);
#pragma GCC unroll 8
                for (int p = 0; p < kDepth; ++p) sum = multiply_add(l(i, p), factors[p], sum);
                c(i, j) = sum;
            }
        }
    }
}

// LAPACK's rule: multiply by the reciprocal unless it would overflow.
template <Scalar T>
GEMMLIB_VECTORIZED void divide(T* x, Index n, T pivot) {
    if (modulus(pivot) >= std::numeric_limits<Real<T>>::min()) {
        const T reciprocal = T(1) / pivot;
        for (Index i = 0; i < n; ++i) x[i] *= reciprocal;
    } else {
        for (Index i = 0; i < n; ++i) x[i] = x[i] / pivot;
    }
}

// The first of the largest entries, passing over NaN; n if there is none.
template <Scalar T>
GEMMLIB_VECTORIZED Index find_largest(const T* x, Index n) {
    constexpr int kLanes = 16;
    std::array<Real<T>, kLanes> lanes{};
    const auto keep_larger = [](Real<T>& largest, T entry) {
        largest = abs1(entry) > largest ? abs1(entry) : largest;
    };
    const Index whole = n / kLanes * kLanes;
    for (Index i = 0; i < whole; i += kLanes) {
#pragma GCC unroll 1
        for (int lane = 0; lane < kLanes; ++lane) keep_larger(lanes[lane], x[i + lane]);
    }
    for (Index i = whole; i < n; ++i) keep_larger(lanes[0], x[i]);
    const Real<T> largest = std::ranges::max(lanes);
    return std::find_if(x, x + n, [&](T entry) { return abs1(entry) == largest; }) - x;
}

// A row that a thread puts forward, with its entries in the current strip.
template <Scalar T>
struct alignas(128) PivotCandidate {
    Index row;
    Real<T> size;
    std::array<T, kStrip> entries;
};

// The candidates for one column. Two ballots alternate, so one barrier a column is enough.
template <Scalar T>
struct Ballot {
    PivotCandidate<T> diagonal;
    std::array<PivotCandidate<T>, kMostThreads> largest;
};

// One thread's share of the work.
template <Scalar T>
class Worker {
public:
    Worker(HostMatrix<T> a, magma_int_t* ipiv, std::array<Ballot<T>, 2>& ballots)
        : a_(a), ipiv_(ipiv), ballots_(ballots), slab_(my_share(a.rows, 16)) {}

    Index factor() {
        for (Index begin = 0; begin < a_.cols; begin += kStrip) {
            const Range strip{begin, std::min(begin + kStrip, a_.cols)};
            for (Index j = strip.begin; j < strip.end; ++j) eliminate(j, strip);
#pragma omp barrier
            swap_and_solve_outside(strip);
#pragma omp barrier
            // A22 -= L21 U12
            const Range rows = my_rows_from(strip.end);
            const Range right{strip.end, a_.cols};
            subtract_product<kStrip>(a_.block(rows, strip), a_.block(strip, right),
                                     a_.block(rows, right));
        }
        return info_;
    }

private:
    [[nodiscard]] Range my_share(Index count, Index granule) const {
        const Index each = round_up(ceil_div(count, threads_), granule);
        return {std::min(thread_ * each, count), std::min((thread_ + 1) * each, count)};
    }

    [[nodiscard]] Range my_rows_from(Index first) const {
        return {std::clamp(first, slab_.begin, slab_.end), slab_.end};
    }

    void put_forward(PivotCandidate<T>& candidate, Index row, Index j, Range strip) const {
        candidate.row = row;
        candidate.size = abs1(a_(row, j));
        for (Index p = 0; p < strip.size(); ++p) candidate.entries[p] = a_(row, strip.begin + p);
    }

    void place(const PivotCandidate<T>& candidate, Index row, Range strip) const {
        if (!slab_.contains(row)) return;
        for (Index p = 0; p < strip.size(); ++p) a_(row, strip.begin + p) = candidate.entries[p];
    }

    // Finds column j's pivot, swaps it up, and updates the strip's later columns.
    void eliminate(Index j, Range strip) {
        Ballot<T>& ballot = ballots_[j % 2];
        const Range below = my_rows_from(j + 1);
        const HostMatrix<T> multipliers = a_.block(below, {j, j + 1});
        const Index largest = below.begin + find_largest(multipliers.data, below.size());
        ballot.largest[thread_].size = -1;
        if (largest < below.end) put_forward(ballot.largest[thread_], largest, j, strip);
        if (slab_.contains(j)) put_forward(ballot.diagonal, j, j, strip);
#pragma omp barrier
        PivotCandidate<T>* winner = &ballot.diagonal;
        for (int t = 0; t < threads_; ++t) {
            if (ballot.largest[t].size > winner->size) winner = &ballot.largest[t];
        }
        if (thread_ == 0) ipiv_[j] = static_cast<magma_int_t>(winner->row + 1);
        place(ballot.diagonal, winner->row, strip);
        place(*winner, j, strip);

        T* pivot = &winner->entries[j - strip.begin];
        if (*pivot != T(0)) {
            divide(multipliers.data, below.size(), *pivot);
        } else if (info_ == 0) {
            info_ = j + 1;
        }
        const Range right{j + 1, strip.end};
        subtract_product<1>(multipliers, HostMatrix<T>{pivot + 1, 1, right.size(), 1},
                            a_.block(below, right));
    }

    // Applies the strip's swaps to the other columns, and forms U12 = inv(L11) A12.
    void swap_and_solve_outside(Range strip) const {
        const Range columns = my_share(a_.cols, 1);
        for (Index j = columns.begin; j < columns.end; ++j) {
            if (strip.contains(j)) continue;
            for (Index p = strip.begin; p < strip.end; ++p)
                std::swap(a_(p, j), a_(ipiv_[p] - 1, j));
            if (j < strip.begin) continue;
            for (Index p = strip.begin; p < strip.end; ++p) {
                for (Index i = p + 1; i < strip.end; ++i) a_(i, j) -= a_(i, p) * a_(p, j);
            }
        }
    }

    const int thread_ = omp_get_thread_num();
    const int threads_ = omp_get_num_threads();
    HostMatrix<T> a_;
    magma_int_t* ipiv_;
    std::array<Ballot<T>, 2>& ballots_;
    Range slab_;
    Index info_ = 0;
};

}  // namespace

template <Scalar T>
Index factor_lu_panel(HostMatrix<T> a, magma_int_t* ipiv) {
    const Index threads =
        std::clamp<Index>(a.rows / kLeastSlab, 1, std::min(blas_threads(), kMostThreads));
    std::array<Ballot<T>, 2> ballots;
    Index info = 0;
#pragma omp parallel if (host::in_parallel_if(threads > 1)) num_threads(threads) \
    reduction(max : info)
    info = Worker<T>(a, ipiv, ballots).factor();
    return info;
}

#define INSTANTIATE(T) template Index factor_lu_panel(HostMatrix<T>, magma_int_t*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::host
