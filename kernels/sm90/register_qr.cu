// A leaf of Householder QR, in the registers of a few blocks. The pivot column's norm and its
// products with all the other columns are summed together, so a step needs one exchange.
#include "kernels/common/quick_reflector.cuh"
#include "kernels/sm90/parts.hpp"
#include "kernels/sm90/register_leaf.cuh"
#include "src/core/log.hpp"
#include "src/ops/factor/panels.hpp"

namespace gemmlib::sm90 {
namespace {

// A thread has four columns and many rows, so that most of each sum stays in the thread.
constexpr int kSlots = 4;

template <class T, int kWidth>
struct alignas(16) Message {
    T sums[kWidth];
    T diagonal_row[kWidth];  // only the first block has it
};

template <class T, class Shape>
struct Shared {
    static constexpr int kWidth = Shape::kWidth;

    Inbox<Message<T, kWidth>, Shape::kMostBlocks> inbox;
    Message<T, kWidth> of_block;
    Message<T, kWidth> of_all;
    T of_warps[kLeafWarps][kWidth];
};

// Slot s of a lane holds column first + s * kAcross + across. When slot 0 is finished the others
// move down, so the pivot column is always there.
template <class T, class Shape>
class Leaf {
public:
    __device__ Leaf(const QrLeaf<T>& leaf, std::byte* grid_scratch)
        : a_(leaf.a), carried_(leaf.carried), tau_(leaf.tau), gather_(shared_.inbox, grid_scratch) {
#pragma unroll
        for (int s = 0; s < kSlots; ++s) {
#pragma unroll
            for (int r = 0; r < kRows; ++r)
                x_[s][r] =
                    row(r) < a_.rows && col(s) < all_cols() ? load(column(s) + row(r)) : T(0);
        }
    }

    __device__ void factor() {
        const int width = static_cast<int>(a_.cols);
#pragma unroll 1
        for (; first_ < all_cols(); first_ += kAcross) {
            if (first_ + kAcross >= width) let_next_kernel_start();
#pragma unroll 1
            for (int j = first_; j < std::min(first_ + kAcross, width); ++j) reflect(j);
#pragma unroll
            for (int r = 0; r < kRows; ++r) {
                if (row(r) < a_.rows && col(0) < all_cols()) store(column(0) + row(r), x_[0][r]);
#pragma unroll
                for (int s = 1; s < kSlots; ++s) x_[s - 1][r] = x_[s][r];
            }
        }
    }

private:
    static constexpr int kWidth = Shape::kWidth;
    static constexpr int kAcross = kWidth / kSlots;
    static constexpr int kDown = 32 / kAcross;
    static constexpr int kRows = Shape::kRows * kAcross;

    [[nodiscard]] __device__ int row(int r) const { return first_row_ + r * kDown; }
    [[nodiscard]] __device__ int col(int s) const { return first_ + s * kAcross + across_; }
    [[nodiscard]] __device__ int all_cols() const {
        return static_cast<int>(a_.cols + carried_.cols);
    }
    [[nodiscard]] __device__ T* column(int s) const {
        return col(s) < a_.cols ? &a_(0, col(s)) : &carried_(0, col(s) - a_.cols);
    }
    // Only in complex arithmetic does a finished slot cost more than a branch.
    [[nodiscard]] __device__ bool is_live(int s) const {
        return !kIsComplex<T> || s == 0 || first_ + s * kAcross < kWidth;
    }

    // Leaves in of_all row j, and each column's product with p; for column j that is |p|^2.
    __device__ void measure(int j, T (&p)[kRows]) {
        Real<T> squares = 0;
#pragma unroll
        for (int r = 0; r < kRows; ++r) {
            const T entry = shuffle(x_[0][r], j - first_, kAcross);
            p[r] = row(r) > j ? entry * scale_.factor : T(0);
            squares += squared_modulus(p[r]);
        }
        T sums[kSlots] = {};
#pragma unroll
        for (int s = 0; s < kSlots; ++s) {
            if (!is_live(s)) break;
            T halves[2] = {};
#pragma unroll
            for (int r = 0; r < kRows; ++r)
                halves[r % 2] = multiply_add(conj(p[r]), x_[s][r], halves[r % 2]);
            sums[s] = col(s) == j ? T(squares) : halves[0] + halves[1];
        }
#pragma unroll
        for (int distance = kAcross; distance < 32; distance *= 2) {
#pragma unroll
            for (T& sum : sums) sum += shuffle(sum, lane_index() ^ distance);
        }
        if (lane_index() < kAcross) {
#pragma unroll
            for (int s = 0; s < kSlots; ++s)
                store(&shared_.of_warps[warp_index()][s * kAcross + across_], sums[s]);
        }
        if (first_row_ <= j) share_diagonal_row(j);
        __syncthreads();

        const int mine = thread_index();
        if (mine < kWidth) {
            T sum = 0;
#pragma unroll
            for (int warp = 0; warp < kLeafWarps; ++warp) {
                if (warp < blockDim.x / 32) sum += load(&shared_.of_warps[warp][mine]);
            }
            store(&shared_.of_block.sums[mine], sum);
        }
        __syncthreads();
        constexpr int kSumsBytes = kWidth * sizeof(T);
        gather_.template send<kSumsBytes, 2 * kSumsBytes>(shared_.of_block);
        const auto* const messages = gather_.template receive<kSumsBytes, 2 * kSumsBytes>();
        if (mine < kWidth) {
            T quarters[4] = {};
#pragma unroll
            for (int block = 0; block < Shape::kMostBlocks; ++block) {
                if (block < block_count()) quarters[block % 4] += load(&messages[block].sums[mine]);
            }
            store(&shared_.of_all.sums[mine],
                  (quarters[0] + quarters[1]) + (quarters[2] + quarters[3]));
            store(&shared_.of_all.diagonal_row[mine], load(&messages[0].diagonal_row[mine]));
        }
        __syncthreads();
    }

    __device__ void share_diagonal_row(int j) const {
#pragma unroll
        for (int r = 0; r < std::min(kRows, kWidth / kDown + 1); ++r) {
            if (row(r) != j) continue;
#pragma unroll
            for (int s = 0; s < kSlots; ++s)
                store(&shared_.of_block.diagonal_row[s * kAcross + across_], x_[s][r]);
        }
    }

    __device__ void reflect(int j) {
        const Message<T, kWidth>& all = shared_.of_all;
        T v[kRows];
        T lead;
        Real<T> squares = 0;
        bool is_tight = false;
        do {
            measure(j, v);
            lead = load(&all.diagonal_row[j - first_]) * scale_.factor;
            squares = real(load(&all.sums[j - first_]));
            bool is_safe = true;
#pragma unroll
            for (int place = lane_index(); place < kWidth; place += 32)
                is_safe &= !is_near_range_end(load(&all.sums[place]));
            is_tight = __all_sync(~0U, is_safe) == 0;
        } while (scale_.adjust(squared_modulus(lead) + squares, is_tight));

        const QuickReflector<T> h(lead, squares, scale_);
        if (first_row_ == 0 && across_ == 0) tau_[j] = h.tau;
#pragma unroll
        for (int r = 0; r < kRows; ++r) v[r] = row(r) == j ? T(1) : v[r] * h.to_vector;
        // A -= v conj(tau) (v^H A)
#pragma unroll
        for (int s = 0; s < kSlots; ++s) {
            if (!is_live(s)) break;
            const int place = s * kAcross + across_;
            const T factor = -conj(h.tau) * multiply_add(conj(h.to_vector), load(&all.sums[place]),
                                                         load(&all.diagonal_row[place]));
#pragma unroll
            for (int r = 0; r < kRows; ++r)
                x_[s][r] = multiply_add(v[r], col(s) > j ? factor : T(0), x_[s][r]);
        }
#pragma unroll
        for (int r = 0; r < kRows; ++r) {
            if (col(0) == j && row(r) >= j) x_[0][r] = row(r) == j ? T(h.beta) : v[r];
        }
    }

    Shared<T, Shape>& shared_ = shared_as<Shared<T, Shape>>();
    DeviceMatrix<T> a_;
    DeviceMatrix<T> carried_;
    T* tau_;
    AllGather<Shape, Message<T, kWidth>> gather_;
    const int across_ = lane_index() % kAcross;
    const int first_row_ =
        static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x) / 32 * kDown * kRows +
        lane_index() / kAcross;
    int first_ = 0;
    ColumnScale<Real<T>> scale_;
    T x_[kSlots][kRows];
};

template <class T, class Shape>
__global__ void __launch_bounds__(32 * kLeafWarps, 1)
    qr_kernel(const QrLeaf<T> leaf, std::byte* grid_scratch) {
    await_earlier_kernel();
    if (leaf.is_needed()) Leaf<T, Shape>(leaf, grid_scratch).factor();
}

template <class Shape, Scalar T>
void start(Queue& queue, const QrLeaf<T>& leaf) {
    // Asking for over half of the shared memory gives each block a multiprocessor to itself.
    constexpr int kSharedBytes = 120 << 10;
    static_assert(sizeof(Shared<T, Shape>) <= kSharedBytes);
    launch<qr_kernel<T, Shape>>(queue, Shape::grid(leaf.a.rows, kSharedBytes), leaf,
                                Shape::kIsCluster ? nullptr : GridScratch(queue).data());
}

template <Scalar T>
void qr(Queue& queue, const QrLeaf<T>& leaf) {
    log_kernel("sm90_register_qr");
    with_leaf_shape<T, kGridBlocks>(leaf.a.rows, [&]<class Shape>(Shape) {
        // A second row of so many columns takes longer than a grid's exchange.
        if constexpr (Shape::kRows == 2 && Shape::kWidth == 64) {
            using Spread = LeafShape<T, 1, kGridBlocks>;
            if (Spread::fits(queue.info, leaf.a.rows)) return start<Spread>(queue, leaf);
        }
        start<Shape>(queue, leaf);
    });
}

template <class T>
using SpreadShape = std::conditional_t<sizeof(T) == 4, LeafShape<T, 4, 32>, LeafShape<T, 2, 64>>;

template <Scalar T>
void spread_qr(Queue& queue, const QrLeaf<T>& leaf) {
    log_kernel("sm90_spread_qr");
    start<SpreadShape<T>>(queue, leaf);
}

template <Scalar T>
Index spread_width(const DeviceInfo& device, Index rows) {
    using Shape = SpreadShape<T>;
    static_assert(Shape::kWidth == GramLeaf<T>::kWidth);
    return rows <= Shape::kMostRows && Shape::fits(device, rows) ? Shape::kWidth : 0;
}

}  // namespace

void install_register_qr(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>().panels.register_qr = {qr<T>, leaf_width<T, kGridBlocks>};
        set.of<T>().panels.spread_qr = {spread_qr<T>, spread_width<T>};
    });
}

}  // namespace gemmlib::sm90
