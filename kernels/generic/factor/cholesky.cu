// A leaf of Cholesky in one launch, for one matrix or a batch. Every block factors the diagonal
// square for itself, and eliminates some rows from below along with it, so no block ever waits for
// another.
//
// The columns go in groups. Some warps hold the block's entries and update them, while others
// factor the next group. Each of those threads factors the group's small triangle whole, so the
// chain from pivot to pivot has no exchange in it.
#include "kernels/common/batch_grid.cuh"
#include "kernels/generic/factor/inverse_root.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/factor/panels.hpp"
#include "src/runtime/grid_scratch.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kRowsBelow = 128;
constexpr int kGroups = 8;
constexpr int kFactoringThreads = 96;

template <class T>
struct Shape {
    static constexpr int kWidth = CholeskyLeaf<T>::kWidth;
    static constexpr int kGroup = kWidth / kGroups;
    static constexpr int kRows = kWidth + kRowsBelow;  // the square's, and then the block's own
    static constexpr int kUpdatingThreads = 32 * kGroup;
    static constexpr int kThreads = kUpdatingThreads + kFactoringThreads;
};

template <class T>
struct Shared {
    T updated[Shape<T>::kGroup][Shape<T>::kRows];
    T factored[2][Shape<T>::kGroup][Shape<T>::kRows];
    bool is_last_reader;
};

// Which of the rows below the square a block takes. Without a count of the square's readers, one
// block takes all the chunks in turn.
struct Chunk {
    int index;
    int count;
    int* readers;
};

constexpr int chunks_of(Index rows, Index cols) {
    return static_cast<int>(std::max<Index>(ceil_div(rows - cols, kRowsBelow), 1));
}

// A warp has one column of each group, and deals its rows out to the lanes. Finished columns drop
// out at the front, so the loop needs no unrolling. Places outside the trapezoid hold some other
// entry of it, which reaches only other such places.
template <class T>
class Updater : Shape<T> {
public:
    __device__ Updater(const CholeskyLeaf<T>& leaf, Chunk chunk, Shared<T>& shared)
        : leaf_(leaf), chunk_(chunk), shared_(shared), width_(static_cast<int>(leaf.a.cols)) {}

    __device__ void run() {
        T next[kMine];
#pragma unroll
        for (int c = 0; c < kGroups; ++c) {
#pragma unroll
            for (int r = 0; r < kMine; ++r) {
                const int j =
                    std::min(col(c), in_square(r) ? std::min(place(r), width_ - 1) : width_ - 1);
                const T entry = leaf_.a.get(std::min(row(r), leaf_.a.rows - 1), j);
                if (c == 0) next[r] = entry;
                if (c > 0) x_[c - 1][r] = entry;
            }
        }
        hand_over(next);
        if (threadIdx.x == 0) count_reader();
        __syncthreads();
        int group = 1;
#pragma unroll 1
        for (; group * kGroup < width_; ++group) {
            if ((group + 1) * kGroup >= width_) let_next_kernel_start();
            subtract<0, 1>(group, &next);
            hand_over(next);
            if (group < kGroups / 2) {
                subtract<1, kGroups - 1>(group, x_);
            } else {
                subtract<1, kGroups / 2>(group, x_);
            }
            write_out(group - 1);
            __syncthreads();
        }
        write_out(group - 1);
    }

private:
    using Shape<T>::kGroup;
    using Shape<T>::kWidth;
    static constexpr int kMine = Shape<T>::kRows / 32;

    __device__ static int place(int r) { return 32 * r + lane_index(); }
    __device__ static int col(int group) { return group * kGroup + warp_index(); }
    __device__ static bool in_square(int r) { return r < kWidth / 32; }
    [[nodiscard]] __device__ Index row(int r) const {
        return place(r) + (in_square(r) ? 0 : width_ + Index{chunk_.index} * kRowsBelow - kWidth);
    }

    __device__ void hand_over(const T (&column)[kMine]) const {
#pragma unroll
        for (int r = 0; r < kMine; ++r) store(&shared_.updated[warp_index()][place(r)], column[r]);
        __syncthreads();
    }

    // Applies the group before this one to some of the columns, and puts them in `target`.
    template <int kFirst, int kLast>
    __device__ void subtract(int group, T (*target)[kMine]) {
        const auto& l = shared_.factored[(group - 1) % 2];
#pragma unroll
        for (int p = 0; p < kGroup; ++p) {
#pragma unroll
            for (int c = kFirst; c < kLast; ++c) {
                const T factor = -conj(load(&l[p][col(group + c)]));
#pragma unroll
                for (int r = 0; r < kMine; ++r) {
                    T& sum = target[c - kFirst][r];
                    sum =
                        multiply_add(load(&l[p][place(r)]), factor, p == 0 ? T(x_[c][r]) : T(sum));
                }
            }
        }
    }

    // The square may be overwritten only when every block has read it.
    __device__ void count_reader() const {
        __threadfence();
        const int earlier = chunk_.readers == nullptr ? chunk_.index : atomicAdd(chunk_.readers, 1);
        shared_.is_last_reader = earlier == chunk_.count - 1;
        if (shared_.is_last_reader && chunk_.readers != nullptr) *chunk_.readers = 0;
    }

    // A pivot that is not positive has left NaN on the diagonal, as have all after it.
    __device__ void write_out(int group) const {
        const auto& l = shared_.factored[group % 2];
        const int j = col(group);
        const auto has_failed = [&](int p) { return !(real(l[p][group * kGroup + p]) > 0); };
        if (j >= width_) return;
        if (has_failed(warp_index())) {
            const bool is_first = warp_index() == 0 || !has_failed(warp_index() - 1);
            if (is_first && shared_.is_last_reader && lane_index() == 0) leaf_.failure.note(j);
            return;
        }
        T* const column = &leaf_.a(0, j);
#pragma unroll
        for (int r = 0; r < kMine; ++r) {
            const T entry = load(&l[warp_index()][place(r)]);
            const bool is_mine =
                in_square(r) ? shared_.is_last_reader & (j <= place(r)) & (place(r) < width_)
                             : row(r) < leaf_.a.rows;
            if (is_mine) store(column + row(r) * leaf_.a.row_stride, entry);
        }
    }

    const CholeskyLeaf<T>& leaf_;
    Chunk chunk_;
    Shared<T>& shared_;
    int width_;
    T x_[kGroups - 1][kMine];
};

template <class T>
__device__ void factor_group(int group, Shared<T>& shared) {
    constexpr int kGroup = Shape<T>::kGroup;
    constexpr int kRows = Shape<T>::kRows;
    constexpr int kMine = ceil_div(kRows, kFactoringThreads);
    const auto place = [&](int r) {
        return r * kFactoringThreads + thread_index() - Shape<T>::kUpdatingThreads;
    };
    // The triangle's rows, and then this thread's.
    T x[kGroup + kMine][kGroup];
#pragma unroll
    for (int j = 0; j < kGroup; ++j) {
#pragma unroll
        for (int i = j; i < kGroup + kMine; ++i)
            x[i][j] = load(
                &shared.updated[j][i < kGroup ? group * kGroup + i : place(i - kGroup) % kRows]);
    }
#pragma unroll
    for (int j = 0; j < kGroup; ++j) {
        const auto root = PivotRoot<Real<T>>::of(real(x[j][j]));
#pragma unroll
        for (int i = j + 1; i < kGroup + kMine; ++i) {
            x[i][j] = root.divide(x[i][j]);
#pragma unroll
            for (int c = j + 1; c < kGroup; ++c) {
                if (c <= i) x[i][c] = multiply_add(-x[i][j], conj(x[c][j]), x[i][c]);
            }
        }
#pragma unroll
        for (int r = 0; r < kMine; ++r) {
            const T entry = place(r) == group * kGroup + j ? T(root.value()) : x[kGroup + r][j];
            if (place(r) < kRows) store(&shared.factored[group % 2][j][place(r)], entry);
        }
    }
}

template <class T>
__device__ void factor_chunk(const CholeskyLeaf<T>& leaf, Chunk chunk) {
    Shared<T>& shared = *in_shared<Shared<T>>(0);
    const int groups = static_cast<int>(ceil_div(leaf.a.cols, Shape<T>::kGroup));
    if (thread_index() < Shape<T>::kUpdatingThreads) return Updater<T>(leaf, chunk, shared).run();
#pragma unroll 1
    for (int group = 0; group < groups; ++group) {
        // Any sooner, and its waiting blocks would keep the update's off the card.
        if (group == groups - 1) let_next_kernel_start();
        __syncthreads();
        factor_group(group, shared);
        __syncthreads();
    }
}

template <class T>
__global__ void __launch_bounds__(Shape<T>::kThreads, 1)
    cholesky_kernel(const __grid_constant__ CholeskyLeaf<T> leaf, int* readers) {
    await_earlier_kernel();
    __builtin_assume(readers != nullptr);
    factor_chunk(leaf, {block_index(), block_count(), readers});
}

template <Scalar T>
void cholesky(Queue& queue, const CholeskyLeaf<T>& leaf) {
    log_kernel("generic_cholesky");
    const Grid grid{chunks_of(leaf.a.rows, leaf.a.cols), Shape<T>::kThreads, sizeof(Shared<T>)};
    launch<cholesky_kernel<T>>(queue, starting_early(grid), leaf,
                               reinterpret_cast<int*>(GridScratch(queue).data()));
}

template <class T>
constexpr int kBatchLeafOffset = round_up(sizeof(Shared<T>), 16);

// So many blocks share each member.
template <class T>
__global__ void __launch_bounds__(Shape<T>::kThreads, 1)
    batch_cholesky_kernel(const __grid_constant__ BatchCholeskyLeaf<T> p, int blocks) {
    await_earlier_kernel();
    auto& leaf = *in_shared<CholeskyLeaf<T>>(kBatchLeafOffset<T>);
    for (Index job = blockIdx.x; job < p.whole.members.count() * blocks; job += gridDim.x) {
        const Index member = p.whole.members[job / blocks];
        if (threadIdx.x == 0) leaf = p[member];
        __syncthreads();
        const int chunks = leaf.a.cols == 0 ? 0 : chunks_of(leaf.a.rows, leaf.a.cols);
        for (int chunk = static_cast<int>(job % blocks); chunk < chunks; chunk += blocks) {
            factor_chunk(leaf, {chunk, chunks, blocks == 1 ? nullptr : p.readers + member});
            __syncthreads();
        }
        __syncthreads();
    }
}

template <Scalar T>
void batch_cholesky(Queue& queue, const BatchCholeskyLeaf<T>& p) {
    log_kernel("generic_batch_cholesky_leaf");
    const Members& members = p.whole.members;
    const int blocks = p.readers == nullptr ? 1 : chunks_of(p.whole.a.rows.most, p.cols.end);
    const Grid grid{batch_blocks(queue, members, members.most * blocks), Shape<T>::kThreads,
                    kBatchLeafOffset<T> + sizeof(CholeskyLeaf<T>)};
    launch<batch_cholesky_kernel<T>>(queue, starting_early(grid), p, blocks);
}

}  // namespace

void install_cholesky(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>().panels.cholesky = cholesky<T>;
        set.of<T>().batched.cholesky_leaf = batch_cholesky<T>;
    });
}

}  // namespace gemmlib::generic
