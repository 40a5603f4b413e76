// A leaf of LU with partial pivoting, in the registers of a few blocks. A row stays in its thread,
// which only keeps track of where the interchanges have put it. Each step shifts the rows left, so
// the pivot column is always the first and the loop needs no unrolling.
#include "kernels/common/pivot_key.cuh"
#include "kernels/sm90/parts.hpp"
#include "kernels/sm90/register_leaf.cuh"
#include "src/core/log.hpp"
#include "src/ops/factor/panels.hpp"

namespace gemmlib::sm90 {
namespace {

// Taller than kGridBlocks can hold, QR has the Gram matrix, but LU only far slower steps.
constexpr int kMostLuBlocks = 64;

template <class T, int kWidth>
struct PivotCandidate {
    PivotKey<T> key;
    Pack<T, kWidest<T>> reciprocal;  // of the row's first entry; 0 if that needs a true division
    Pack<T, kWidest<T>> row[kWidth / kWidest<T>];

    [[nodiscard]] __device__ T entry(int c) const { return row[c / kWidest<T>].at[c % kWidest<T>]; }
};

template <class T, class Shape>
struct Shared {
    using Message = PivotCandidate<T, Shape::kWidth>;

    Inbox<Message, Shape::kMostBlocks> inbox;
    PivotKey<T> of_warps[kLeafWarps];
    Message candidate;
    T multipliers[Shape::kWidth][Shape::kRows][32 * kLeafWarps];
};

// Exchanges rows in one of the panel's other columns. Its stores wait for the next step, so that
// nothing ever waits for its loads.
template <class T>
class OtherColumn {
public:
    __device__ explicit OtherColumn(const LuLeaf<T>& leaf) {
        const Index turn = Index{blockDim.x - 1 - threadIdx.x} * gridDim.x + blockIdx.x;
        const Index col = turn < leaf.cols.begin ? turn : turn + leaf.cols.size();
        if (col < leaf.panel.cols) column_ = &leaf.panel(0, col);
    }

    __device__ void exchange(int first, int second) {
        finish();
        first_ = first;
        second_ = second;
        if (column_ == nullptr || first == second) return;
        at_first_ = load(column_ + first);
        at_second_ = load(column_ + second);
    }

    __device__ void finish() const {
        if (column_ == nullptr || first_ == second_) return;
        store(column_ + first_, at_second_);
        store(column_ + second_, at_first_);
    }

private:
    T* column_ = nullptr;
    int first_ = 0;
    int second_ = 0;
    T at_first_ = 0;
    T at_second_ = 0;
};

template <class T, class Shape>
__global__ void __launch_bounds__(32 * kLeafWarps, 1)
    lu_kernel(const __grid_constant__ LuLeaf<T> leaf, std::byte* grid_scratch) {
    constexpr int kRows = Shape::kRows;
    constexpr int kWidth = Shape::kWidth;
    constexpr int kPack = kWidest<T>;
    using Message = PivotCandidate<T, kWidth>;
    auto& shared = shared_as<Shared<T, Shape>>();
    const DeviceMatrix<T> a = leaf.panel.col_block(leaf.cols);
    const int width = static_cast<int>(a.cols);

    await_earlier_kernel();
    T x[kRows][kWidth];
    int positions[kRows];  // -1 beyond the last row
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
        const int i = static_cast<int>((blockIdx.x * kRows + r) * blockDim.x + threadIdx.x);
        positions[r] = i < a.rows ? i : -1;
#pragma unroll
        for (int c = 0; c < kWidth; ++c) x[r][c] = i < a.rows && c < width ? load(&a(i, c)) : T(0);
    }
    AllGather<Shape, Message> gather(shared.inbox, grid_scratch);
    OtherColumn<T> other(leaf);

    PivotKey<T> key;
    T reciprocal;
    const auto choose_my_row = [&](int j) {
        key = PivotKey<T>::of(x[0][0], positions[0], j, leaf.pivots);
        T entry = x[0][0];
#pragma unroll
        for (int r = 1; r < kRows; ++r) {
            const PivotKey<T> next = PivotKey<T>::of(x[r][0], positions[r], j, leaf.pivots);
            entry = next.beats(key) ? T(x[r][0]) : entry;
            key = next.beats(key) ? next : key;
        }
        reciprocal = reciprocal_if_safe(entry);
        return key.wins();
    };
    // What a step leaves to write goes out while the next step's messages travel.
    int pivot_row = -1;
    T of_u = 0;
    const auto write_out = [&](int j) {
        other.exchange(j, pivot_row);
        if (j < 0 || block_index() > 0 || thread_index() >= width - j) return;
        store(&a(j, j + thread_index()), of_u);
        if (threadIdx.x == 0) leaf.record(j, pivot_row, of_u == T(0));
    };

    bool has_candidate = choose_my_row(0);
    // Only so many entries of a row are still in use.
    const auto eliminate = [&]<int kLive>(int j, std::integral_constant<int, kLive> /*live*/) {
        constexpr int kBytes = offsetof(Message, row) + kLive * sizeof(T);
        if (has_candidate) shared.of_warps[warp_index()] = key;
        __syncthreads();
        const int warps = static_cast<int>(blockDim.x / 32);
        has_candidate &= PivotKey<T>::best_of(warps, [&](int warp) {
                             return shared.of_warps[warp];
                         }) == warp_index();
#pragma unroll
        for (int r = 0; r < kRows; ++r) {
            if (!(has_candidate & (positions[r] == key.position))) continue;
            shared.candidate.key = key;
            shared.candidate.reciprocal.at[0] = reciprocal;
#pragma unroll
            for (int c = 0; c < kLive; ++c) shared.candidate.row[c / kPack].at[c % kPack] = x[r][c];
        }
        __syncthreads();
        gather.template send<kBytes>(shared.candidate);
        write_out(j - 1);
        const Message* const messages = gather.template receive<kBytes>();
        const Message& pivot = messages[PivotKey<T>::template best_of<Shape::kMostBlocks>(
            block_count(), [&](int block) { return messages[block].key; })];

        pivot_row = pivot.key.position;
        of_u = pivot.entry(thread_index() % kLive);
        T factors[kRows];
#pragma unroll
        for (int r = 0; r < kRows; ++r) factors[r] = x[r][0] * pivot.reciprocal.at[0];
        if (__builtin_expect(pivot.reciprocal.at[0] == T(0), false)) {
            const PivotDivider<T> divided{pivot.entry(0)};
#pragma unroll
            for (int r = 0; r < kRows; ++r) factors[r] = divided(x[r][0]);
        }
#pragma unroll
        for (int r = 0; r < kRows; ++r) {
            positions[r] = positions[r] == pivot_row ? j
                           : positions[r] == j       ? pivot_row
                                                     : positions[r];
#pragma unroll
            for (int c = 1; c < kLive; ++c)
                x[r][c - 1] = multiply_add(-factors[r], pivot.entry(c), x[r][c]);
        }
#pragma unroll
        for (int r = 0; r < kRows; ++r) store(&shared.multipliers[j][r][threadIdx.x], factors[r]);
        has_candidate = choose_my_row(j + 1);
    };
    int step = 0;
#pragma unroll 1
    for (; width - step > kWidth / 2; ++step)
        eliminate(step, std::integral_constant<int, kWidth>{});
#pragma unroll 1
    for (; step < width; ++step) eliminate(step, std::integral_constant<int, kWidth / 2>{});

    let_next_kernel_start();
    write_out(width - 1);
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
#pragma unroll 4
        for (int j = 0; j < std::min(positions[r], width); ++j)
            store(&a(positions[r], j), load(&shared.multipliers[j][r][threadIdx.x]));
    }
    other.finish();
}

template <Scalar T>
void lu(Queue& queue, const LuLeaf<T>& leaf) {
    log_kernel("sm90_register_lu");
    with_leaf_shape<T, kMostLuBlocks>(leaf.panel.rows, [&]<class Shape>(Shape) {
        // The panel has no more other columns than a cluster has threads.
        const Index threads = leaf.panel.cols - leaf.cols.size();
        const Index rows = std::max(leaf.panel.rows, threads * Shape::kRows);
        launch<lu_kernel<T, Shape>>(queue, Shape::grid(rows, sizeof(Shared<T, Shape>)), leaf,
                                    Shape::kIsCluster ? nullptr : GridScratch(queue).data());
    });
}

}  // namespace

void install_register_lu(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>().panels.register_lu = {lu<T>, leaf_width<T, kMostLuBlocks>};
    });
}

}  // namespace gemmlib::sm90
