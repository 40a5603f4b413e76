// A leaf of Cholesky in one launch. Every block factors the diagonal square for itself, and
// eliminates some rows from below along with it, so no block ever waits for another.
#include "kernels/common/pack.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/core/panels.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kWarps = 8;
constexpr int kRowsBelow = 64;

// Columns are dealt out to the warps, and rows to the lanes: first the square's, then the block's.
template <class T>
struct Dealt {
    static constexpr int kWidth = CholeskyLeaf<T>::kWidth;
    static constexpr int kCols = kWidth / kWarps;
    static constexpr int kSquareRows = kWidth / 32;
    static constexpr int kRows = kSquareRows + kRowsBelow / 32;

    T x[kRows][kCols];

    // Calls visit(entry, i, j, is in the square) for those in the trapezoid.
    template <class Visit>
    __device__ void visit(Strided<T> a, Visit visit) {
#pragma unroll
        for (int r = 0; r < kRows; ++r) {
            const bool in_square = r < kSquareRows;
            const Index start = in_square ? 0 : a.cols + Index{blockIdx.x} * kRowsBelow - kWidth;
            const Index i = start + 32 * r + lane_index();
#pragma unroll
            for (int c = 0; c < kCols; ++c) {
                const int j = c * kWarps + warp_index();
                if (j < a.cols && j <= i && i < (in_square ? a.cols : a.rows))
                    visit(x[r][c], i, j, in_square);
            }
        }
    }
};

template <class T>
struct Shared {
    T columns[2][32 * Dealt<T>::kRows];  // they alternate, so one barrier a column is enough
    int failed;                          // the first column that is not positive
    bool is_last_reader;
};

template <class T>
__global__ void __launch_bounds__(32 * kWarps)
    cholesky_kernel(const CholeskyLeaf<T> leaf, int* readers) {
    using Mine = Dealt<T>;
    Shared<T>& shared = *in_shared<Shared<T>>(0);
    const int width = static_cast<int>(leaf.a.cols);
    Mine mine = {};
    mine.visit(leaf.a, [&](T& entry, Index i, Index j, bool) { entry = leaf.a.get(i, j); });
    if (threadIdx.x == 0) shared.failed = width;

#pragma unroll
    for (int group = 0; group < Mine::kCols; ++group) {
        const int top = group * kWarps / 32;  // the rows above these are finished
#pragma unroll 1
        for (int j = group * kWarps; j < std::min((group + 1) * kWarps, width); ++j) {
            T* const column = shared.columns[j % 2];
            if (warp_index() == j % kWarps) {
                const Real<T> pivot = shuffle(real(mine.x[top][group]), j % 32);
                const Real<T> inverse_root = rsqrt(pivot);
#pragma unroll
                for (int r = top; r < Mine::kRows; ++r) {
                    T& entry = mine.x[r][group];
                    entry = 32 * r + lane_index() == j ? T(pivot) : entry * inverse_root;
                    store(column + 32 * r + lane_index(), entry);
                }
                if (!(pivot > 0) && lane_index() == 0) shared.failed = std::min(shared.failed, j);
            }
            __syncthreads();
#pragma unroll
            for (int c = group; c < Mine::kCols; ++c) {
                if (c == group && warp_index() <= j % kWarps) continue;
                const T factor = -conj(load(column + c * kWarps + warp_index()));
#pragma unroll
                for (int r = c * kWarps / 32; r < Mine::kRows; ++r) {
                    mine.x[r][c] =
                        multiply_add(load(column + 32 * r + lane_index()), factor, mine.x[r][c]);
                }
            }
        }
    }

    // The square may be overwritten only when every block has read it.
    if (threadIdx.x == 0) {
        shared.is_last_reader = atomicAdd(readers, 1) == block_count() - 1;
        if (shared.is_last_reader) *readers = 0;
        if (shared.is_last_reader && shared.failed < width) leaf.failure.note(shared.failed);
    }
    __syncthreads();
    mine.visit(leaf.a, [&](T entry, Index i, Index j, bool in_square) {
        if (j >= shared.failed || (in_square && !shared.is_last_reader)) return;
        leaf.a.set(i, j, in_square && i == j ? T(std::sqrt(real(entry))) : entry);
    });
}

template <Scalar T>
void cholesky(Queue& queue, const CholeskyLeaf<T>& leaf) {
    log_kernel("generic_cholesky");
    const Index blocks = std::max<Index>(ceil_div(leaf.a.rows - leaf.a.cols, kRowsBelow), 1);
    launch<cholesky_kernel<T>>(queue, {blocks, 32 * kWarps, sizeof(Shared<T>)}, leaf,
                               reinterpret_cast<int*>(queue.meeting_place()));
}

}  // namespace

void install_cholesky(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().panels.cholesky = cholesky<T>; });
}

}  // namespace gemmlib::generic
