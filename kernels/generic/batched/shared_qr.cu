// Least squares by Householder QR, for a member that fits one block's shared memory. A warp has
// every so many columns. The one with the next column makes its reflector while the others go on.
#include "kernels/common/batch_grid.cuh"
#include "kernels/common/quick_reflector.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"

namespace gemmlib::generic {
namespace {

template <class T>
constexpr int kMostWarps = sizeof(T) == 16 ? 16 : 32;
constexpr int kHeaderBytes = 32 * sizeof(Largest) + 16;

template <class T>
__device__ T warp_sum(T value) {
    return merged_across_lanes(Sums<T, 1>{{value}}).at[0];
}

// Shared memory has tau and then the columns of [A B], after the header.
template <class T>
class Member {
public:
    using R = Real<T>;

    __device__ Member(const BatchLeastSquares<T>& p, Index member)
        : a_(p.factors.a[member]),
          b_(p.b[member]),
          rows_(static_cast<int>(a_.rows)),
          cols_(static_cast<int>(a_.cols)),
          all_cols_(cols_ + static_cast<int>(b_.cols)) {}

    // Returns info.
    __device__ int solve() {
        const double largest = fetch(a_, 0);
        const R scale_a = scale_into_range<R>(largest);
        const R scale_b = scale_into_range<R>(fetch(b_, cols_));
        if (largest == 0) {
            for_my_entries(b_, [&](int i, int j) { store(&b_(i, j), T(0)); });
            return 0;
        }
        reflect();
        deliver(a_, 0);
        for (int j = 0; j < cols_; ++j) {
            if (load(column(j) + j) == T(0)) return j + 1;
        }
        __syncthreads();
        for (int j = cols_ + warp_index(); j < all_cols_; j += warps()) substitute(column(j));
        __syncthreads();
        // Under the solution is its residual.
        for_my_entries(b_, [&](int i, int j) {
            store(&b_(i, j), load(column(cols_ + j) + i) * ((i < cols_ ? scale_a : 1) / scale_b));
        });
        return 0;
    }

private:
    __device__ static int warps() { return static_cast<int>(blockDim.x / 32); }
    [[nodiscard]] __device__ T* column(int j) const { return tau_ + cols_ + j * rows_; }

    template <class Visit>
    __device__ void for_my_entries(DeviceMatrix<T> x, Visit visit) const {
        const int entries = rows_ * static_cast<int>(x.cols);
#pragma unroll 4
        for (int e = thread_index(); e < entries; e += static_cast<int>(blockDim.x))
            visit(e % rows_, e / rows_);
    }

    // Scales the matrix into range, and returns the largest size that it had.
    __device__ double fetch(DeviceMatrix<T> x, int first) const {
        Largest largest;
        for_my_entries(x, [&](int i, int j) {
            const T entry = load_global_pack<1>(&x(i, j)).at[0];
            store(column(first + j) + i, entry);
            largest.merge({std::abs(real(entry))});
            largest.merge({std::abs(imag(entry))});
        });
        Largest& of_block = *in_shared<Largest>(32 * sizeof(Largest));
        largest = merged_across_block(largest);
        if (threadIdx.x == 0) of_block = largest;
        __syncthreads();
        largest = of_block;
        if (const R factor = scale_into_range<R>(largest.size); factor != 1)
            for_my_entries(x, [&](int i, int j) { column(first + j)[i] *= T(factor); });
        __syncthreads();
        return largest.size;
    }

    __device__ void deliver(DeviceMatrix<T> x, int first) const {
        for_my_entries(x, [&](int i, int j) { store(&x(i, j), load(column(first + j) + i)); });
    }

    __device__ void reflect() {
        int mine = warp_index();
        for (int j = -1; j < cols_; ++j) {
            if (mine == j) mine += warps();
            for (int c = mine; c < all_cols_; c += warps()) {
                if (j >= 0) apply_reflector(j, column(c));
                if (c == j + 1 && c < cols_) make_reflector(c);
            }
            __syncthreads();
        }
    }

    __device__ void make_reflector(int j) {
        T* const x = column(j);
        __syncwarp();
        const T first = load(x + j);
        R squares = 0;
        do {
            R mine = 0;
#pragma unroll 4
            for (int i = j + 1 + lane_index(); i < rows_; i += 32)
                mine += squared_modulus(load(x + i) * scale_.factor);
            squares = warp_sum(mine);
        } while (scale_.adjust(squared_modulus(first * scale_.factor) + squares));
        const QuickReflector<T> h(first * scale_.factor, squares, scale_);
#pragma unroll 4
        for (int i = j + 1 + lane_index(); i < rows_; i += 32)
            store(x + i, load(x + i) * scale_.factor * h.to_vector);
        if (lane_index() != 0) return;
        store(x + j, T(h.beta));
        store(tau_ + j, h.tau);
    }

    // x -= v conj(tau) (v^H x)
    __device__ void apply_reflector(int j, T* x) const {
        const auto v = [&](int i) { return i == j ? T(1) : load(column(j) + i); };
        T dot = 0;
#pragma unroll 4
        for (int i = j + lane_index(); i < rows_; i += 32)
            dot = multiply_add(conj(v(i)), load(x + i), dot);
        const T factor = -conj(load(tau_ + j)) * warp_sum(dot);
#pragma unroll 4
        for (int i = j + lane_index(); i < rows_; i += 32)
            store(x + i, multiply_add(v(i), factor, load(x + i)));
    }

    // x = inv(R) x, for one warp.
    __device__ void substitute(T* x) const {
        for (int j = cols_ - 1; j >= 0; --j) {
            const T solved = load(x + j) / real(column(j)[j]);
            __syncwarp();
            for (int i = lane_index(); i <= j; i += 32)
                store(x + i,
                      i == j ? solved : multiply_add(-load(column(j) + i), solved, load(x + i)));
            __syncwarp();
        }
    }

    DeviceMatrix<T> a_;
    DeviceMatrix<T> b_;
    int rows_;
    int cols_;
    int all_cols_;
    T* tau_ = in_shared<T>(kHeaderBytes);
    ColumnScale<R> scale_;
};

template <class T>
__global__ void __launch_bounds__(32 * kMostWarps<T>)
    least_squares_kernel(const __grid_constant__ BatchLeastSquares<T> p) {
    const Members& members = p.factors.members;
    for (Index slot = blockIdx.x; slot < members.count(); slot += gridDim.x) {
        Member<T> member(p, members[slot]);
        const int info = member.solve();
        if (threadIdx.x == 0) p.info[members[slot]] = info;
        __syncthreads();
    }
}

template <Scalar T>
bool try_least_squares(Queue& queue, const BatchLeastSquares<T>& p) {
    const Index rows = p.factors.a.rows.most;
    const Index cols = p.factors.a.cols.most + p.b.cols.most;
    if (cols > (queue.info.shared_bytes - kHeaderBytes) / Index{sizeof(T)} / (rows + 1))
        return false;
    log_kernel("generic_shared_qr");
    const Index warps = std::min<Index>(std::max(cols, rows * cols / 128), kMostWarps<T>);
    const Members& members = p.factors.members;
    launch<least_squares_kernel<T>>(
        queue,
        {batch_blocks(queue, members, members.most), static_cast<int>(32 * warps),
         static_cast<int>(kHeaderBytes + (rows + 1) * cols * sizeof(T))},
        p);
    return true;
}

}  // namespace

void install_shared_qr(KernelSet& set) {
    for_each_scalar(
        [&]<class T>(T) { set.of<T>().batched.try_least_squares = try_least_squares<T>; });
}

}  // namespace gemmlib::generic
