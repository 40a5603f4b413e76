// A leaf of QR from its Gram matrix, by Householder reconstruction (Ballard and others, 2015). R is
// the Gram matrix's Cholesky factor, with the signs that Householder steps would give it, and
// A - [R; 0] = V U. The first kernel finds R, U and the top of V; the second finds the rest of V.
//
// Rounding errors in the Gram matrix reach Q multiplied by the columns of D inv(R), where D has the
// norms of A's columns. If those columns are long, a second pass factors A inv(R), which has the
// same reflectors (Yamamoto and others, 2015). That quotient is never stored, so whatever is
// refused can still be left to Householder steps.
#include "kernels/common/inverse_root.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"
#include "src/ops/factor/panels.hpp"
#include "src/runtime/grid_scratch.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kWarps = 8;
constexpr int kThreads = 32 * kWarps;
constexpr int kChunk = 128;  // rows that are in shared memory together

// Of a squared column of D inv(R). Up to the second, the quotient's columns have norms near 1.
constexpr int kMostGrowth = 3;
template <class R>
constexpr R kMostFirstGrowth = 1 / (256 * std::numeric_limits<R>::epsilon());

// Columns that are kClasses apart form a class. A thread sums the products of one pair of classes,
// over every kShares-th row.
constexpr int kClasses = 8;
constexpr int kPairs = kClasses * (kClasses + 1) / 2;
constexpr int kShares = kThreads / kPairs;

__device__ std::pair<int, int> classes_of(int pair) {
    int second = 0;
    while (pair > second) pair -= ++second;
    return {pair, second};
}

template <class T, int kWidth>
struct Shared {
    static constexpr int kEach = kWidth / kClasses;
    static constexpr int kSums = kPairs * kEach * kEach;

    union {
        T rows[kChunk][kWidth + 1];
        T of_shares[kShares][kSums];
        T gram[kWidth][kWidth + 1];
    };
    struct {
        T of_gram[32];
        T of_a[32];
    } pivot_rows[2];
    alignas(16) T first_r[kWidth][kWidth];
    bool is_last;
    bool is_oblique;
    bool is_refused;
};

template <int kCopiers, int kWidth, class T>
__device__ void copy_square(const T* source, T* target) {
    T staged[kWidth * kWidth / kCopiers];
#pragma unroll
    for (int turn = 0; turn < kWidth * kWidth / kCopiers; ++turn)
        staged[turn] = load(source + turn * kCopiers + thread_index());
#pragma unroll
    for (int turn = 0; turn < kWidth * kWidth / kCopiers; ++turn)
        store(target + turn * kCopiers + thread_index(), staged[turn]);
}

// x = x inv(R). Its roundings must be those of vectors_kernel, since R may be ill-conditioned.
template <class T, int kWidth>
__device__ void divide_row(T* x, const T (&r)[kWidth][kWidth]) {
    constexpr int kGroup = 8;
#pragma unroll 1
    for (int first = 0; first < kWidth; first += kGroup) {
        T group[kGroup];
#pragma unroll
        for (int c = 0; c < kGroup; ++c) group[c] = load(x + first + c);
#pragma unroll 4
        for (int j = 0; j < first; ++j) {
            const auto of_r = load_pack<kGroup>(&r[j][first]);
#pragma unroll
            for (int c = 0; c < kGroup; ++c)
                group[c] = multiply_add(-load(x + j), of_r.at[c], group[c]);
        }
#pragma unroll
        for (int j = 0; j < kGroup; ++j) {
            const auto of_r = load_pack<kGroup>(&r[first + j][first]);
            group[j] *= of_r.at[j];
            store(x + first + j, group[j]);
#pragma unroll
            for (int c = j + 1; c < kGroup; ++c)
                group[c] = multiply_add(-group[j], of_r.at[c], group[c]);
        }
    }
}

// Leaves this block's sums in the scratch.
template <class T, int kWidth>
__device__ void sum_products(const GramLeaf<T>& leaf, Shared<T, kWidth>& shared, bool is_second,
                             T* of_block) {
    constexpr int kEach = kWidth / kClasses;
    constexpr int kLoads = kChunk * kWidth / kThreads;
    const auto [first, second] = classes_of(thread_index() % kPairs);
    const int share = thread_index() / kPairs;
    const int my_row = thread_index() % kChunk;
    const auto my_col = [](int turn) { return (turn * kThreads + thread_index()) / kChunk; };
    T next[kLoads];
    const auto fetch = [&](Index row) {
#pragma unroll
        for (int turn = 0; turn < kLoads; ++turn)
            next[turn] = row + my_row < leaf.a.rows && my_col(turn) < leaf.a.cols
                             ? load(&leaf.a(row + my_row, my_col(turn)))
                             : T(0);
    };

    T sums[kEach][kEach] = {};
    const Index step = Index{block_count()} * kChunk;
    fetch(Index{block_index()} * kChunk);
    if (is_second) copy_square<kThreads, kWidth>(leaf.square(leaf.kFirstR), shared.first_r[0]);
#pragma unroll 1
    for (Index row = Index{block_index()} * kChunk; row < leaf.a.rows; row += step) {
#pragma unroll
        for (int turn = 0; turn < kLoads; ++turn)
            store(&shared.rows[my_row][my_col(turn)], next[turn]);
        __syncthreads();
        fetch(row + step);
        if (is_second) {
            if (thread_index() < kChunk) divide_row(shared.rows[my_row], shared.first_r);
            __syncthreads();
            for (int place = thread_index(); row == 0 && place < kWidth * kWidth; place += kThreads)
                store(leaf.square(leaf.kTopOfQuotient) + place,
                      load(&shared.rows[place / kWidth][place % kWidth]));
        }
        // In short sums, since the roundings of equal terms would add up in step.
        T latest[kEach][kEach] = {};
#pragma unroll 2
        for (int i = share; i < kChunk && share < kShares; i += kShares) {
#pragma unroll
            for (int e = 0; e < kEach * kEach; ++e) {
                T& sum = latest[e / kEach][e % kEach];
                sum = multiply_add(conj(load(&shared.rows[i][first + e / kEach * kClasses])),
                                   load(&shared.rows[i][second + e % kEach * kClasses]), sum);
            }
        }
#pragma unroll
        for (int e = 0; e < kEach * kEach; ++e)
            sums[e / kEach][e % kEach] += latest[e / kEach][e % kEach];
        __syncthreads();
    }
#pragma unroll
    for (int e = 0; e < kEach * kEach && share < kShares; ++e)
        store(&shared.of_shares[share][e * kPairs + thread_index() % kPairs],
              sums[e / kEach][e % kEach]);
    __syncthreads();
    for (int place = thread_index(); place < shared.kSums; place += kThreads) {
        T sum = 0;
#pragma unroll
        for (int s = 0; s < kShares; ++s) sum += load(&shared.of_shares[s][place]);
        store(of_block + place, sum);
    }
}

// Adds all blocks' sums in a fixed order.
template <class T, int kWidth>
__device__ void gather_gram(Shared<T, kWidth>& shared, const T* of_blocks) {
    constexpr int kEach = kWidth / kClasses;
    constexpr int kSums = Shared<T, kWidth>::kSums;
    constexpr int kMine = ceil_div(kSums, kThreads);
    constexpr int kTogether = 16;
    T sums[kMine] = {};
#pragma unroll 1
    for (int first = 0; first < block_count(); first += kTogether) {
        T latest[kMine] = {};
#pragma unroll
        for (int e = 0; e < kTogether * kMine; ++e) {
            const int place = e % kMine * kThreads + thread_index();
            const int block = first + e / kMine;
            latest[e % kMine] += place < kSums && block < block_count()
                                     ? load(of_blocks + block * kSums + place)
                                     : T(0);
        }
#pragma unroll
        for (int turn = 0; turn < kMine; ++turn) sums[turn] += latest[turn];
    }
#pragma unroll
    for (int turn = 0; turn < kMine; ++turn) {
        const int place = turn * kThreads + thread_index();
        const auto [first, second] = classes_of(place % kPairs);
        const int i = first + place / kPairs / kEach * kClasses;
        const int j = second + place / kPairs % kEach * kClasses;
        if (place >= kSums || (first == second && i > j)) continue;
        store(&shared.gram[j][i], conj(sums[turn]));
        store(&shared.gram[i][j], sums[turn]);
    }
    __syncthreads();
}

// Of the top square, a lane has a column and a warp every kWarps-th row.
__device__ int row_of(int r) {
    return r * kWarps + warp_index();
}

// The Gram matrix is eliminated with D beside it, in the places that it has finished with. Returns
// this column's tau.
template <class T, int kWidth>
__device__ T factor_top(const GramLeaf<T>& leaf, Shared<T, kWidth>& shared,
                        T (&a)[kWidth / kWarps]) {
    using R = Real<T>;
    using Limits = std::numeric_limits<R>;
    constexpr int kMine = kWidth / kWarps;
    constexpr R kMargin = 1 / (Limits::epsilon() * Limits::epsilon());
    const int width = static_cast<int>(leaf.a.cols);
    const int col = lane_index();

    T g[kMine];
#pragma unroll
    for (int r = 0; r < kMine; ++r) g[r] = col < width ? load(&shared.gram[row_of(r)][col]) : T(0);
    const R squared_norm = col < width ? real(shared.gram[col][col]) : 1;
    const R norm = std::sqrt(squared_norm);
    bool is_good = squared_norm > Limits::min() * kMargin && squared_norm < Limits::max() / kMargin;
    bool reflects = true;
    T my_tau = 0;

#pragma unroll
    for (int own = 0; own < kMine; ++own) {
#pragma unroll 1
        for (int j = own * kWarps; j < std::min(width, (own + 1) * kWarps); ++j) {
            auto& pivot_row = shared.pivot_rows[j % 2];
            if (row_of(own) == j) {
                store(&pivot_row.of_gram[col], g[own]);
                store(&pivot_row.of_a[col], a[own]);
            }
            __syncthreads();
            const R squares = real(pivot_row.of_gram[j]);
            const T alpha = load(&pivot_row.of_a[j]);
            const R inverse_beta = -std::copysign(quick_inverse_root(squares), real(alpha));
            const T carried = col == j ? T(norm) : load(&pivot_row.of_gram[col]);
            const R beta = squares * inverse_beta;
            const T to_vector = quick_reciprocal(alpha - T(beta));
            const T of_r = col == j ? T(beta) : carried * inverse_beta;
            const T of_u = load(&pivot_row.of_a[col]) - of_r;
            const T of_x = carried * inverse_beta;
            // Rows that are finished subtract zeros.
#pragma unroll
            for (int r = own; r < kMine; ++r) {
                const bool is_below = r > own || row_of(r) > j;
                const T factor =
                    conj(load(&pivot_row.of_gram[row_of(r)])) * (is_below ? -inverse_beta : 0);
                const bool is_in_column = is_below & (col == j);
                g[r] = multiply_add(factor, of_x, is_in_column ? T(0) : g[r]);
                const T v = shuffle(a[r], j) * to_vector;
                a[r] =
                    is_in_column ? v : multiply_add(-v, (is_below & (col > j)) ? of_u : T(0), a[r]);
            }
            if (col == j) my_tau = -of_u * inverse_beta;
            if (row_of(own) != j) continue;
            // LAPACK does not reflect a column that is already finished.
            reflects &= squares - squared_modulus(alpha) > 64 * Limits::epsilon() * squares;
            g[own] = col <= j ? of_x : T(0);
            if (col >= j) a[own] = of_r;
            if (col < kWidth)
                store(leaf.square(leaf.kU) + j * kWidth + col, col == j ? to_vector : of_u);
        }
    }

#pragma unroll
    for (int r = 0; r < kMine; ++r) {
        const R growth = merged_across_lanes(Sums<R, 1>{{squared_modulus(g[r])}}).at[0];
        is_good &= row_of(r) >= width || growth <= kMostFirstGrowth<R>;
        if (row_of(r) < width && growth > kMostGrowth) shared.is_oblique = true;
    }
    __syncthreads();
    // An oblique leaf's pivots are too rough to show which columns are finished.
    if (!is_good || !(reflects || shared.is_oblique)) shared.is_refused = true;
    __syncthreads();
    return my_tau;
}

template <class T, int kWidth>
__device__ void keep_first_r(const GramLeaf<T>& leaf, const T (&top)[kWidth / kWarps]) {
    const int col = lane_index();
#pragma unroll
    for (int r = 0; r < kWidth / kWarps && col < kWidth; ++r) {
        const T entry = col == row_of(r) ? T(quick_reciprocal(real(top[r]))) : top[r];
        store(leaf.square(leaf.kFirstR) + row_of(r) * kWidth + col,
              row_of(r) <= col && col < leaf.a.cols ? entry : T(0));
    }
}

// The second pass's R times the first's.
template <class T, int kWidth>
__device__ void multiply_triangles(const Shared<T, kWidth>& shared, T (&top)[kWidth / kWarps],
                                   int width) {
    const int col = std::min(lane_index(), width - 1);
    const T diagonal = T(1 / real(load(&shared.first_r[col][col])));
    T sums[kWidth / kWarps] = {};
#pragma unroll 4
    for (int j = 0; j < width; ++j) {
        const T factor = j == col ? diagonal : load(&shared.first_r[j][col]);
#pragma unroll
        for (int r = 0; r < kWidth / kWarps; ++r) {
            const T entry = shuffle(top[r], j);
            if (j >= row_of(r)) sums[r] = multiply_add(entry, factor, sums[r]);
        }
    }
#pragma unroll
    for (int r = 0; r < kWidth / kWarps; ++r) {
        if (row_of(r) <= col) top[r] = sums[r];
    }
}

// The block that finishes last goes on alone.
template <class T, int kWidth>
__global__ void __launch_bounds__(kThreads, 2)
    gram_kernel(const __grid_constant__ GramLeaf<T> leaf, bool is_second, int* finished) {
    auto& shared = *in_shared<Shared<T, kWidth>>(0);
    T* const of_blocks = leaf.square(leaf.kSquares);
    // A second pass seldom has work, so the next launch must not wait for it.
    if (is_second) let_next_kernel_start();
    await_earlier_kernel();
    if (is_second && *leaf.verdict != GramVerdict::oblique) return;
    sum_products(leaf, shared, is_second, of_blocks + block_index() * shared.kSums);
    __syncthreads();
    if (threadIdx.x == 0) {
        __threadfence();
        shared.is_last = atomicAdd(finished, 1) == block_count() - 1;
        shared.is_oblique = shared.is_refused = false;
        __threadfence();
    }
    __syncthreads();
    let_next_kernel_start();
    if (!shared.is_last) return;
    if (threadIdx.x == 0) *finished = 0;

    const auto width = static_cast<int>(leaf.a.cols);
    const int col = lane_index();
    T top[kWidth / kWarps];
#pragma unroll
    for (int r = 0; r < kWidth / kWarps; ++r) {
        const T* const entry = is_second
                                   ? leaf.square(leaf.kTopOfQuotient) + row_of(r) * kWidth + col
                                   : &leaf.a(row_of(r), col);
        top[r] = std::max(row_of(r), col) < width ? load(entry) : T(0);
    }
    gather_gram(shared, of_blocks);
    const T tau = factor_top(leaf, shared, top);

    using enum GramVerdict;
    const bool may_pass_again = leaf.may_pass_twice && !is_second;
    const GramVerdict verdict = shared.is_refused   ? refused
                                : shared.is_oblique ? (may_pass_again ? oblique : refused)
                                : is_second         ? after_two_passes
                                                    : after_one_pass;
    if (threadIdx.x == 0) *leaf.verdict = verdict;
    if (verdict == refused) return;
    if (verdict == oblique) return keep_first_r<T, kWidth>(leaf, top);
    if (is_second) multiply_triangles(shared, top, width);
    if (col >= width) return;
    if (warp_index() == 0) store(leaf.tau + col, tau);
#pragma unroll
    for (int r = 0; r < kWidth / kWarps; ++r) {
        if (row_of(r) < width) store(&leaf.a(row_of(r), col), top[r]);
    }
}

// Below the top, V = A inv(U), or A inv(first R) inv(U). A thread has a row.
template <class T, int kWidth>
__global__ void __launch_bounds__(kChunk) vectors_kernel(const __grid_constant__ GramLeaf<T> leaf) {
    const int width = static_cast<int>(leaf.a.cols);
    const Index row = width + Index{block_index()} * kChunk + thread_index();
    const int mine = row < leaf.a.rows ? width : 0;
    await_earlier_kernel();
    let_next_kernel_start();
    const GramVerdict verdict = *leaf.verdict;
    T x[kWidth];
#pragma unroll
    for (int j = 0; j < kWidth; ++j) x[j] = j < mine ? load(&leaf.a(row, j)) : T(0);
    const auto staged = [](int which) { return in_shared<T>(0) + which * kWidth * kWidth; };
    copy_square<kChunk, kWidth>(leaf.square(leaf.kU), staged(leaf.kU));
    if (verdict == GramVerdict::after_two_passes)
        copy_square<kChunk, kWidth>(leaf.square(leaf.kFirstR), staged(leaf.kFirstR));
    __syncthreads();
    const auto divide = [&](const T* triangle, auto finish) {
#pragma unroll
        for (int j = 0; j < kWidth; ++j) {
            if (j >= mine) break;
            x[j] *= load(triangle + j * kWidth + j);
            finish(j);
#pragma unroll
            for (int c = j + 1; c < kWidth; ++c)
                x[c] = multiply_add(-x[j], load(triangle + j * kWidth + c), x[c]);
        }
    };
    if (verdict == GramVerdict::refused) return;
    if (verdict == GramVerdict::after_two_passes) divide(staged(leaf.kFirstR), [](int) {});
    divide(staged(leaf.kU), [&](int j) { store(&leaf.a(row, j), x[j]); });
}

template <Scalar T, int kWidth>
void start(Queue& queue, const GramLeaf<T>& leaf) {
    static_assert(Shared<T, kWidth>::kSums <= GramLeaf<T>::kSums);
    for (int pass = 0; pass < (leaf.may_pass_twice ? 2 : 1); ++pass) {
        launch<gram_kernel<T, kWidth>>(
            queue,
            starting_early({leaf.blocks_for(leaf.a.rows), kThreads, sizeof(Shared<T, kWidth>)}),
            leaf, pass > 0, reinterpret_cast<int*>(GridScratch(queue).data()));
    }
    launch<vectors_kernel<T, kWidth>>(queue,
                                      starting_early({ceil_div(leaf.a.rows - leaf.a.cols, kChunk),
                                                      kChunk, 2 * kWidth * kWidth * sizeof(T)}),
                                      leaf);
}

template <Scalar T>
void gram_qr(Queue& queue, const GramLeaf<T>& leaf) {
    log_kernel("generic_gram_qr");
    (leaf.a.cols <= 16 ? start<T, 16> : start<T, GramLeaf<T>::kWidth>)(queue, leaf);
}

}  // namespace

void install_gram_qr(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().panels.gram_qr = gram_qr<T>; });
}

}  // namespace gemmlib::generic
