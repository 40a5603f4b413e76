// The operations of entry_ops.hpp. Those that transpose go through tiles in shared memory, so that
// both their reads and their writes run along memory.
#include "kernels/common/each_entry.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

// A square tile, of which a thread has one row and every kStep-th column.
template <class T>
struct Tile {
    static constexpr int kSide = sizeof(T) <= 4 ? 64 : 32;
    static constexpr int kStep = kEntryThreads / kSide;
    static constexpr int kMine = kSide / kStep;
    static constexpr int kSharedBytes = kSide * (kSide + 1) * sizeof(T);

    Index row;
    Index col;

    __device__ static Tile of_this_block(Index rows) {
        const auto down = static_cast<unsigned>(ceil_div(rows, +kSide));
        return {Index{blockIdx.x % down} * kSide, Index{blockIdx.x / down} * kSide};
    }

    template <class Visit>
    __device__ void visit(Index rows, Index cols, Visit visit) const {
        const Index i = row + thread_index() % kSide;
#pragma unroll
        for (int e = 0; e < kMine; ++e) {
            const Index j = col + thread_index() / kSide + e * kStep;
            if (i < rows && j < cols) visit(e, i, j);
        }
    }

    [[nodiscard]] __device__ std::array<T, kMine> read(Strided<const T> x, Part part) const {
        std::array<T, kMine> mine{};
        if (x.data == nullptr) return mine;
        if (x.row_stride == 1) {
            visit(x.rows, x.cols, [&](int e, Index i, Index j) { mine[e] = part.contains(i, j) ? x.get(i, j) : T(0); });
            return mine;
        }
        Tile{col, row}.visit(x.cols, x.rows, [&](int e, Index j, Index i) { mine[e] = part.contains(i, j) ? x.get(i, j) : T(0); });
        const DeviceMatrix<T> shared{in_shared<T>(0), kSide, kSide, kSide + 1};
        __syncthreads();
#pragma unroll
        for (int e = 0; e < kMine; ++e) store(&shared(thread_index() % kSide, thread_index() / kSide + e * kStep), mine[e]);
        __syncthreads();
#pragma unroll
        for (int e = 0; e < kMine; ++e) mine[e] = load(&shared(thread_index() / kSide + e * kStep, thread_index() % kSide));
        return mine;
    }
};

template <class T>
__global__ void __launch_bounds__(kEntryThreads) transposing_combine_kernel(const Combine<T> op) {
    const auto tile = Tile<T>::of_this_block(op.target.rows);
    const auto first = tile.read(op.first.matrix, op.part);
    const auto second = tile.read(op.second.matrix, op.part);
    tile.visit(op.target.rows, op.target.cols, [&](int e, Index i, Index j) { op.write(i, j, {first[e], second[e]}); });
}

// A block below the diagonal exchanges its tile with the one opposite.
template <class T>
__global__ void __launch_bounds__(kEntryThreads) transpose_in_place_kernel(const TransposeInPlace<T> op) {
    const auto below = Tile<T>::of_this_block(op.a.rows);
    const Tile<T> above{below.col, below.row};
    if (below.row < below.col) return;
    const auto for_below = below.read(op.a.transposed(), {});
    const auto for_above = above.read(op.a.transposed(), {});
    below.visit(op.a.rows, op.a.rows, [&](int e, Index i, Index j) { op.a.set(i, j, conj_if(op.conjugates, for_below[e])); });
    above.visit(op.a.rows, op.a.rows, [&](int e, Index i, Index j) { op.a.set(i, j, conj_if(op.conjugates, for_above[e])); });
}

template <auto kKernel, template <class> class Op, class T>
void launch_tiles(Queue& queue, const Op<T>& op) {
    const auto [rows, cols] = op.shape();
    launch<kKernel>(queue, {ceil_div(rows, Tile<T>::kSide) * ceil_div(cols, Tile<T>::kSide), kEntryThreads, Tile<T>::kSharedBytes}, op);
}

template <class Op>
void run(Queue& queue, const Op& op) {
    for_each_entry(queue, op);
}

template <Scalar T>
void run(Queue& queue, const Combine<T>& op) {
    const auto is_transposed = [](const Term<T>& term) { return term.matrix.cols > 1 && term.matrix.row_stride != 1; };
    if (!is_transposed(op.first) && !is_transposed(op.second)) return for_each_entry(queue, op);
    launch_tiles<transposing_combine_kernel<T>>(queue, op);
}

template <Scalar T>
void run(Queue& queue, const TransposeInPlace<T>& op) {
    if (op.a.rows == 1) return for_each_entry(queue, Combine<T>{op.a, {op.a, 1, op.conjugates}});
    launch_tiles<transpose_in_place_kernel<T>>(queue, op);
}

template <Scalar T>
void apply(Queue& queue, const EntryOp<T>& op) {
    log_kernel("generic_entries");
    std::visit([&](const auto& chosen) { run(queue, chosen); }, op);
}

void convert(Queue& queue, const Conversion& conversion) {
    log_kernel("generic_convert");
    for_each_entry(queue, conversion);
}

}  // namespace

void install_elementwise(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().apply = apply<T>; });
    set.tensor.convert = convert;
}

}  // namespace gemmlib::generic
