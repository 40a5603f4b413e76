// A triangular solve for a few vectors, in one kernel. A block owns a strip of one's rows. It takes
// off each earlier strip's share as that is published, with the tile already in its registers, and
// then solves with its own diagonal block. The solution itself is the signal, which saves a flag's
// round trip.
#include "kernels/generic/blas/forward_solve.cuh"
#include "kernels/generic/blas/matvec.hpp"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 256;
constexpr int kUnpublished = 0xFF;  // in every byte: a NaN that is never published

template <class T>
constexpr int kStrip = sizeof(T) < 16 ? 64 : 32;
template <class T>
constexpr int kDiagonalBlockBytes = kStrip<T> * kStrip<T> * sizeof(T);

template <class T>
using Words = std::array<BitsOf<Real<T>>, sizeof(T) / sizeof(Real<T>)>;

template <class T>
__device__ void publish(Words<T>* slot, T value) {
    const auto words = std::bit_cast<Words<T>>(value);
    volatile auto* target = slot->data();
    for (const auto word : words) *target++ = word + 1 == 0 ? word >> 1 : word;
}

template <class T>
__device__ T await(const Words<T>* slot) {
    Words<T> words;
    const volatile auto* source = slot->data();
    for (auto& word : words) {
        do {
            word = *source;
        } while (word + 1 == 0);
        ++source;
    }
    return std::bit_cast<T>(words);
}

// Copies the diagonal block from `first` on to the start of shared memory, with zeros around it.
template <class T>
__device__ DeviceMatrix<T> stage_diagonal_block(const LowerLeft<T>& p, Index first) {
    constexpr int kOrder = kStrip<T>;
    const DeviceMatrix<T> block{in_shared<T>(0), kOrder, kOrder, kOrder};
#pragma unroll
    for (int turn = 0; turn < kOrder * kOrder / kThreads; ++turn) {
        const int i = thread_index() % kOrder;
        const int j = (turn * kThreads + thread_index()) / kOrder;
        const bool stored = first + i < p.l.rows && (j < i || (j == i && !p.unit));
        store(&block(i, j), stored ? conj_if(p.conjugated, p.l.get(first + i, first + j)) : T(0));
    }
    __syncthreads();
    return block;
}

// For one warp.
template <class T>
__device__ void solve_block(const LowerLeft<T>& p, DeviceMatrix<T> l, int order,
                            T (&x)[kStrip<T> / 32]) {
    constexpr int kMine = kStrip<T> / 32;
#pragma unroll
    for (int half = 0; half < kMine; ++half) {
        const int mine = 32 * half + lane_index();
        const T diagonal = p.unit || mine >= order ? T(1) : load(&l(mine, mine));
        const T reciprocal = reciprocal_or_zero(diagonal);
        const auto sweep = [&](auto solve) {
#pragma unroll 8
            for (int owner = 0; owner < 32; ++owner) {
                const T solved = shuffle(solve(x[half]), owner);
#pragma unroll
                for (int i = half; i < kMine; ++i) {
                    const T updated = multiply_add(
                        load(&l(32 * i + lane_index(), 32 * half + owner)), -solved, x[i]);
                    x[i] = i > half || lane_index() > owner ? updated
                           : lane_index() == owner          ? solved
                                                            : x[i];
                }
            }
        };
        if (__all_sync(~0U, reciprocal != T(0)) != 0) {
            sweep([&](T entry) { return entry * reciprocal; });
        } else {
            sweep([&](T entry) { return entry / diagonal; });
        }
    }
}

template <class T>
__global__ void __launch_bounds__(kThreads)
    trsv_kernel(LowerLeft<T> p, Words<T>* published, int* tickets) {
    constexpr int kOrder = kStrip<T>;
    constexpr int kShares = kThreads / kOrder;
    T* const exchange =
        in_shared<T>(kDiagonalBlockBytes<T>);  // two strips of x, then each thread's sum
    int* const ticket = reinterpret_cast<int*>(exchange + 2 * kOrder + kThreads);

    // Strips go to blocks in the order that they start, so none waits for one that cannot.
    if (threadIdx.x == 0) *ticket = atomicAdd(tickets, 1) + 1;
    __syncthreads();
    const Index first = Index{*ticket / static_cast<int>(p.b.cols)} * kOrder;
    const int vector = *ticket % static_cast<int>(p.b.cols);
    p.b.data += vector * p.b.col_stride;
    published += vector * p.l.rows;
    const int order = static_cast<int>(std::min<Index>(p.l.rows - first, +kOrder));
    const DeviceMatrix<T> diagonal_block = stage_diagonal_block(p, first);

    const bool runs_down = std::abs(p.l.row_stride) == 1;
    const int row = runs_down ? thread_index() % kOrder : thread_index() / kShares;
    const int share = runs_down ? thread_index() / kOrder : thread_index() % kShares;
    T sum = share == 0 && row < order ? p.b.get(first + row, 0) : T(0);
    for (Index col = 0; col < first; col += kOrder) {
        T entries[kOrder / kShares];
#pragma unroll
        for (int e = 0; e < kOrder / kShares; ++e)
            entries[e] = row < order ? p.l.get(first + row, col + share + e * kShares) : T(0);
        T* const x = exchange + col / kOrder % 2 * kOrder;
        if (thread_index() < kOrder)
            store(x + thread_index(), await<T>(published + col + thread_index()));
        __syncthreads();
#pragma unroll
        for (int e = 0; e < kOrder / kShares; ++e)
            sum = multiply_add(conj_if(p.conjugated, entries[e]), -load(x + share + e * kShares),
                               sum);
    }
    T* const sums = exchange + 2 * kOrder;
    store(sums + share * kOrder + row, sum);
    __syncthreads();
    if (warp_index() != 0) return;

    T x[kOrder / 32] = {};
#pragma unroll
    for (int e = 0; e < kOrder / 32 * kShares; ++e)
        x[e / kShares] += load(sums + e % kShares * kOrder + e / kShares * 32 + lane_index());
    solve_block(p, diagonal_block, order, x);
#pragma unroll
    for (int i = 0; i < kOrder / 32; ++i) {
        if (32 * i + lane_index() >= order) break;
        publish(published + first + 32 * i + lane_index(), x[i]);
        p.b.set(first + 32 * i + lane_index(), 0, x[i]);
    }
}

template <Scalar T>
void trsv(Queue& queue, Triangle<T> a, Strided<T> x) {
    const Index bytes = bytes_of<T>(x.rows * x.cols + 1);
    const Workspace published = Workspace::if_granted(queue, bytes);
    for (Index j = 0; !published && j < x.cols; ++j)
        direct_trsv<T>(queue, a, {&x(0, j), x.rows, 1, x.row_stride, 0});
    if (!published) return;
    log_kernel("generic_trsv");
    queue.backend().fill(published.as<void>(), kUnpublished, bytes, queue.stream());
    constexpr int kBytes = kDiagonalBlockBytes<T> + (2 * kStrip<T> + kThreads + 1) * sizeof(T);
    launch<trsv_kernel<T>>(queue, {ceil_div(x.rows, kStrip<T>) * x.cols, kThreads, kBytes},
                           LowerLeft<T>(Side::left, a, x), published.as<Words<T>>() + 1,
                           published.as<int>());
}

}  // namespace

void install_trsv(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().trsv = trsv<T>; });
}

}  // namespace gemmlib::generic
