// Matrix-vector products. A block reads a tile of A once, and leaves the tile's sums along its
// rows, its columns or both. A second kernel adds each entry's partial sums in a fixed order.
#include "kernels/common/gemm/tiling.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/generic/blas/matvec.hpp"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kWarps = 8;
constexpr int kThreads = 32 * kWarps;
constexpr int kBatch = 8;  // columns that a warp reads at a time

// A warp's reads of a column are 1 KiB together.
template <class T>
constexpr int kRowsALane = 32 / sizeof(T);
template <class T>
constexpr int kHeight = 32 * kRowsALane<T>;

template <class T>
struct TiledMatVec {
    MatVec<T> p;
    int width;
    Index down;
    DeviceMatrix<T> partials;  // a column for each tile across, and then for each tile down
    Index first_of_columns;
};

template <class T>
class TileReader {
public:
    __device__ explicit TileReader(const TiledMatVec<T>& job)
        : job_(job),
          row_(blockIdx.x % job.down * kHeight<T>),
          col_(blockIdx.x / job.down * job.width),
          rows_(static_cast<int>(std::min<Index>(job.p.a.rows - row_, +kHeight<T>))),
          cols_(static_cast<int>(std::min<Index>(job.p.a.cols - col_, job.width))),
          plain_(job.p.plain, row_, col_),
          transposed_(job.p.transposed, row_, col_) {}

    __device__ void run() {
        const MatVec<T>& p = job_.p;
        if (plain_.misses(rows_, cols_) && transposed_.misses(rows_, cols_)) return;
        if (!p.transposed.is_none()) {
#pragma unroll
            for (int r = 0; r < kRowsALane<T>; ++r)
                x_of_rows_[r] = p.x.get(row_ + std::min(lane_index() + 32 * r, rows_ - 1), 0);
        }
        const auto is_simple = [&](DiagonalBand whole, TilePart here) {
            return whole.is_none() || here.covers(rows_, cols_);
        };
        const bool is_interior = rows_ == kHeight<T> && cols_ % kBatch == 0 &&
                                 is_simple(p.plain, plain_) && is_simple(p.transposed, transposed_);
        is_interior ? read_batches<true>() : read_batches<false>();
        if (!p.plain.is_none()) leave_row_sums();
    }

private:
    // A bit for each of a lane's entries in a batch, row after row.
    using Mask = std::conditional_t<(kRowsALane<T> * kBatch > 32), std::uint64_t, std::uint32_t>;

    [[nodiscard]] __device__ Mask entries_in(TilePart part, int first) const {
        const auto before = [&](int col) {
            return (1U << std::clamp(col - first, 0, +kBatch)) - 1;
        };
        Mask mask = 0;
#pragma unroll
        for (int r = 0; r < kRowsALane<T>; ++r) {
            const int i = lane_index() + 32 * r;
            const int end = i < rows_ ? std::min(i - part.least + 1, cols_) : 0;
            mask |= Mask{before(end) & ~before(i - part.most)} << r * kBatch;
        }
        return mask;
    }

    template <bool kInterior>
    __device__ void read_batches() {
#pragma unroll 1
        for (int first = warp_index() * kBatch; first < cols_; first += kWarps * kBatch)
            read_batch<kInterior>(first);
    }

    template <bool kInterior>
    __device__ void read_batch(int first) {
        const MatVec<T>& p = job_.p;
        const Mask plain = kInterior ? ~Mask{} : entries_in(plain_, first);
        const Mask transposed = kInterior ? ~Mask{} : entries_in(transposed_, first);
        const auto has = [](Mask mask, int r, int c) {
            return (mask >> (r * kBatch + c) & 1) != 0;
        };
        const T x_of_lane =
            p.plain.is_none() ? T(0) : p.x.get(col_ + std::min(first + lane_index(), cols_ - 1), 0);
        T entries[kBatch][kRowsALane<T>] = {};
        const T* column = &p.a(row_ + lane_index(), col_ + first);
#pragma unroll
        for (int c = 0; c < kBatch; ++c, column += p.a.ld) {
#pragma unroll
            for (int r = 0; r < kRowsALane<T>; ++r) {
                if (has(plain | transposed, r, c))
                    entries[c][r] = load_global_pack<1>(column + 32 * r).at[0];
            }
        }
        if (!p.plain.is_none()) {
#pragma unroll
            for (int c = 0; c < kBatch; ++c) {
                const T x = shuffle(x_of_lane, c);
#pragma unroll
                for (int r = 0; r < kRowsALane<T>; ++r) {
                    // The diagonal is what only one of the parts has.
                    const bool is_real = p.has_real_diagonal() && !has(transposed, r, c);
                    const T entry = is_real ? T(real(entries[c][r])) : entries[c][r];
                    if (has(plain, r, c)) row_sums_[r] = multiply_add(entry, x, row_sums_[r]);
                }
            }
        }
        if (p.transposed.is_none()) return;
        std::array<T, kBatch> sums{};
#pragma unroll
        for (int e = 0; e < kBatch * kRowsALane<T>; ++e) {
            const int c = e % kBatch;
            const int r = e / kBatch;
            if (has(transposed, r, c))
                sums[c] =
                    multiply_add(conj_if(p.conjugates, entries[c][r]), x_of_rows_[r], sums[c]);
        }
        const T total = totals_across_lanes<32>(sums);
        const int mine = first + lane_index() / 4;
        if (lane_index() % 4 == 0 && mine < cols_)
            store(&job_.partials(col_ + mine, job_.first_of_columns + row_ / kHeight<T>), total);
    }

    __device__ void leave_row_sums() const {
        const DeviceMatrix<T> of_warps{in_shared<T>(0), kHeight<T>, kWarps, kHeight<T>};
#pragma unroll
        for (int r = 0; r < kRowsALane<T>; ++r)
            store(&of_warps(lane_index() + 32 * r, warp_index()), row_sums_[r]);
        __syncthreads();
        if (thread_index() >= rows_) return;
        T sum = 0;
#pragma unroll
        for (int warp = 0; warp < kWarps; ++warp) sum += load(&of_warps(thread_index(), warp));
        store(&job_.partials(row_ + thread_index(), blockIdx.x / job_.down), sum);
    }

    const TiledMatVec<T>& job_;
    Index row_;
    Index col_;
    int rows_;
    int cols_;
    TilePart plain_;
    TilePart transposed_;
    T x_of_rows_[kRowsALane<T>] = {};
    T row_sums_[kRowsALane<T>] = {};
};

template <class T>
__global__ void __launch_bounds__(kThreads, 2)
    tile_sums_kernel(const __grid_constant__ TiledMatVec<T> job) {
    await_earlier_kernel();
    let_next_kernel_start();
    TileReader<T>(job).run();
}

constexpr int kAddingWarps = 32;

// A lane for each entry of y. The warps share the tiles that have something for it.
template <class T>
__global__ void __launch_bounds__(32 * kAddingWarps) add_partials_kernel(const TiledMatVec<T> job) {
    const MatVec<T>& p = job.p;
    const Index i = Index{blockIdx.x} * 32 + lane_index();
    await_earlier_kernel();
    let_next_kernel_start();
    T sum = 0;
    const auto add = [&](Range entries, int tile_size, Index first_partial) {
        if (i >= p.y.rows || entries.size() <= 0) return;
#pragma unroll 4
        for (Index tile = entries.begin / tile_size + warp_index(); tile * tile_size < entries.end;
             tile += kAddingWarps) {
            sum += load(&job.partials(i, first_partial + tile));
        }
    };
    add(p.plain.transposed().rows_of({i, i + 1}, p.a.cols), job.width, 0);
    add(p.transposed.rows_of({i, i + 1}, p.a.rows), kHeight<T>, job.first_of_columns);
    store(in_shared<T>(0) + thread_index(), sum);
    __syncthreads();
    if (warp_index() != 0 || i >= p.y.rows) return;
    for (int warp = 1; warp < kAddingWarps; ++warp)
        sum += load(in_shared<T>(0) + 32 * warp + lane_index());
    p.finish(i, sum);
}

// Tiles read a symmetric matrix once, and share out a large triangle more evenly than strips do.
template <Scalar T>
bool suits_tiles(const MatVec<T>& p) {
    return !p.plain.is_whole() && !p.transposed.is_whole() &&
           bytes_of<T>(p.a.rows, p.a.cols) > 35'000'000;
}

template <Scalar T>
void matvec(Queue& queue, const MatVec<T>& p) {
    if (!suits_tiles(p) && try_strip_matvec(queue, p)) return;
    const Index down = ceil_div(p.a.rows, kHeight<T>);
    // Narrower tiles, if the target's would leave the card idle.
    const Index to_fill =
        round_up(ceil_div(p.a.cols * down, 4 * Index{queue.info.multiprocessors}), kWarps * kBatch);
    const int width = static_cast<int>(std::min(queue.device.target.matvec_width, to_fill));
    const Index across = ceil_div(p.a.cols, width);
    const Index of_rows = p.plain.is_none() ? 0 : across;
    const Index sums = of_rows + (p.transposed.is_none() ? 0 : down);
    const Index ld = padded_ld<T>(p.y.rows);
    const Workspace partials = Workspace::if_granted(queue, bytes_of<T>(ld, sums));
    if (!partials) return direct_matvec(queue, p);
    log_kernel("generic_matvec");
    const TiledMatVec<T> job{p, width, down, {partials.as<T>(), p.y.rows, sums, ld}, of_rows};
    launch<tile_sums_kernel<T>>(
        queue, starting_early({down * across, kThreads, kWarps * kHeight<T> * sizeof(T)}), job);
    launch<add_partials_kernel<T>>(
        queue,
        starting_early({ceil_div(p.y.rows, 32), 32 * kAddingWarps, 32 * kAddingWarps * sizeof(T)}),
        job);
}

}  // namespace

void install_matvec(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().matvec = matvec<T>; });
}

}  // namespace gemmlib::generic
