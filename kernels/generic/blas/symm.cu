// The product with a symmetric matrix that is small, or with few columns. A block takes a strip of
// A's rows from whichever triangle has them, and its warps share out the depth.
#include "kernels/common/pack.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/entries/symmetric_product.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kRows = 32;
constexpr int kCols = 8;
constexpr int kWarps = 8;
constexpr int kThreads = 32 * kWarps;

template <class T>
constexpr int kDepth = sizeof(T) == 16 ? 64 : 128;

template <class T>
struct alignas(16) Shared {
    T b[kDepth<T>][kCols];
    T a[kDepth<T>][kRows + 1];  // and at the end each warp's sums
};

// A thread's entries of one square of A. Neighbouring lanes take neighbours in memory, which
// depends on the triangle that has the square.
template <class T>
class Square {
public:
    __device__ void fetch(const SymmetricProduct<T>& p, Index row, Index first) {
        const bool is_stored = p.a.stored.contains(row, first);
        const Strided<const T> a = is_stored ? p.a.entries : p.a.entries.transposed();
        runs_down_ = a.row_stride == 1;
        conjugates_ = p.a.is_hermitian && !is_stored;
        const Index i = row + (runs_down_ ? lane_index() : warp_index());
        const Index k = first + (runs_down_ ? warp_index() : lane_index());
        const Index left = (runs_down_ ? i : k) < a.rows ? a.rows - (runs_down_ ? k : i) : 0;
        const T* entry = &a(i, k);
#pragma unroll
        for (int turn = 0; turn < kTurns;
             ++turn, entry += kWarps * (runs_down_ ? a.col_stride : a.row_stride)) {
            const Index my_row = i + (runs_down_ ? 0 : turn * kWarps);
            const Index my_k = k + (runs_down_ ? turn * kWarps : 0);
            entries_[turn] = turn * kWarps >= left ? T(0)
                             : row == first        ? p.a(my_row, my_k)
                                                   : load_global_pack<1>(entry).at[0];
        }
    }

    __device__ void deliver(T (*lines)[kRows + 1]) const {
        T* target =
            runs_down_ ? &lines[warp_index()][lane_index()] : &lines[lane_index()][warp_index()];
#pragma unroll
        for (int turn = 0; turn < kTurns; ++turn, target += kWarps * (runs_down_ ? kRows + 1 : 1))
            store(target, conj_if(conjugates_, entries_[turn]));
    }

private:
    static constexpr int kTurns = kRows / kWarps;

    T entries_[kTurns];
    bool runs_down_;
    bool conjugates_;
};

template <class T>
__global__ void __launch_bounds__(kThreads)
    symm_kernel(const __grid_constant__ SymmetricProduct<T> p) {
    constexpr int kSquares = kDepth<T> / kRows;
    constexpr int kOfB = kCols * kDepth<T> / kThreads;
    auto& shared = *in_shared<Shared<T>>(0);
    const Index order = p.b.rows;
    const auto strips = static_cast<unsigned>(ceil_div(order, kRows));
    const Index row = Index{blockIdx.x % strips} * kRows;
    const Index col = Index{blockIdx.x / strips} * kCols;

    const auto place_in_b = [&](int turn) {
        const int entry = turn * kThreads + thread_index();
        return p.b.row_stride == 1 ? std::pair{entry % kDepth<T>, entry / kDepth<T>}
                                   : std::pair{entry / kCols, entry % kCols};
    };
    Square<T> of_a[kSquares];
    T of_b[kOfB];
    const auto fetch = [&](Index first) {
#pragma unroll
        for (int s = 0; s < kSquares; ++s) {
            if (first + s * kRows < order) of_a[s].fetch(p, row, first + s * kRows);
        }
#pragma unroll
        for (int turn = 0; turn < kOfB; ++turn) {
            const auto [k, j] = place_in_b(turn);
            of_b[turn] =
                first + k < order && col + j < p.b.cols ? p.b.get(first + k, col + j) : T(0);
        }
    };

    await_earlier_kernel();
    let_next_kernel_start();
    T sums[kCols] = {};
    fetch(0);
#pragma unroll 1
    for (Index first = 0; first < order; first += kDepth<T>) {
#pragma unroll
        for (int s = 0; s < kSquares; ++s) {
            if (first + s * kRows < order) of_a[s].deliver(shared.a + s * kRows);
        }
#pragma unroll
        for (int turn = 0; turn < kOfB; ++turn)
            store(&shared.b[place_in_b(turn).first][place_in_b(turn).second], of_b[turn]);
        __syncthreads();
        if (first + kDepth<T> < order) fetch(first + kDepth<T>);
        const int depth = static_cast<int>(std::min<Index>(order - first, +kDepth<T>));
#pragma unroll 2
        for (int k = warp_index(); k < depth; k += kWarps) {
            const T entry = load(&shared.a[k][lane_index()]);
            const auto factors = load_pack<kCols>(shared.b[k]);
#pragma unroll
            for (int j = 0; j < kCols; ++j) sums[j] = multiply_add(entry, factors.at[j], sums[j]);
        }
        __syncthreads();
    }
#pragma unroll
    for (int j = 0; j < kCols; ++j)
        store(&shared.a[j * kWarps + warp_index()][lane_index()], sums[j]);
    __syncthreads();
    T sum = 0;
#pragma unroll
    for (int warp = 0; warp < kWarps; ++warp)
        sum += load(&shared.a[warp_index() * kWarps + warp][lane_index()]);
    if (row + lane_index() < order && col + warp_index() < p.c.cols)
        p.finish(row + lane_index(), col + warp_index(), sum);
}

template <Scalar T>
void symm(Queue& queue, const SymmetricProduct<T>& p) {
    log_kernel("generic_symm");
    const Index blocks = ceil_div(p.c.rows, kRows) * ceil_div(p.c.cols, kCols);
    launch<symm_kernel<T>>(queue, starting_early({blocks, kThreads, sizeof(Shared<T>)}), p);
}

}  // namespace

void install_symm(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().symm = symm<T>; });
}

}  // namespace gemmlib::generic
