// The operations of entry_ops.hpp. Those that transpose go through tiles in shared memory, so that
// both their reads and their writes run along memory.
#include "kernels/common/each_entry.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/gemm/any_matrix.hpp"

namespace gemmlib::generic {
namespace {

// A square tile, of which a thread has one row and every kStep-th column. An interior one needs no
// checks.
template <class T, bool kInterior = false>
struct Tile {
    static constexpr int kSide = sizeof(T) <= 4 ? 64 : 32;
    static constexpr int kStep = kEntryThreads / kSide;
    static constexpr int kMine = kSide / kStep;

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
            if (kInterior || (i < rows && j < cols)) visit(e, i, j);
        }
    }

    [[nodiscard]] __device__ std::array<T, kMine> read(Strided<const T> x,
                                                       DiagonalBand part) const {
        std::array<T, kMine> mine{};
        if (x.data == nullptr) return mine;
        if (x.row_stride == 1) {
            visit(x.rows, x.cols, [&](int e, Index i, Index j) {
                mine[e] = part.contains(i, j) ? x.get(i, j) : T(0);
            });
            return mine;
        }
        Tile{col, row}.visit(x.cols, x.rows, [&](int e, Index j, Index i) {
            mine[e] = part.contains(i, j) ? x.get(i, j) : T(0);
        });
        const DeviceMatrix<T> shared{in_shared<T>(0), kSide, kSide, kSide + 1};
        __syncthreads();
#pragma unroll
        for (int e = 0; e < kMine; ++e)
            store(&shared(thread_index() % kSide, thread_index() / kSide + e * kStep), mine[e]);
        __syncthreads();
#pragma unroll
        for (int e = 0; e < kMine; ++e)
            mine[e] = load(&shared(thread_index() / kSide + e * kStep, thread_index() % kSide));
        return mine;
    }
};

template <class T, bool kInterior>
__device__ void combine_tile(Combine<T> op, Tile<T, kInterior> tile) {
    if (kInterior) op.part = {};
    const auto first = tile.read(op.first.matrix, op.part);
    const auto second = tile.read(op.second.matrix, op.part);
    tile.visit(op.target.rows, op.target.cols,
               [&](int e, Index i, Index j) { op.write(i, j, {first[e], second[e]}); });
}

template <class T>
__global__ void __launch_bounds__(kEntryThreads) transposing_combine_kernel(const Combine<T> op) {
    await_earlier_kernel();
    let_next_kernel_start();
    const auto tile = Tile<T>::of_this_block(op.target.rows);
    const DiagonalBand part = op.part.shifted(tile.row, tile.col);
    if (part.least >= tile.kSide || part.most <= -tile.kSide) return;
    const bool is_interior = part.least <= -tile.kSide && part.most >= tile.kSide &&
                             tile.row + tile.kSide <= op.target.rows &&
                             tile.col + tile.kSide <= op.target.cols;
    is_interior ? combine_tile(op, Tile<T, true>{tile.row, tile.col}) : combine_tile(op, tile);
}

template <class T>
__global__ void __launch_bounds__(kEntryThreads) expand_kernel(const ExpandSymmetric<T> op) {
    const auto tile = Tile<T>::of_this_block(op.target.rows);
    const DiagonalBand others = op.stored.most > DiagonalBand::kFar / 2
                                    ? DiagonalBand{.most = op.stored.least - 1}
                                    : DiagonalBand{.least = op.stored.most + 1};
    await_earlier_kernel();
    let_next_kernel_start();
    const auto own = tile.read(op.columns, op.stored);
    const auto mirrored = tile.read(op.mirrored, others);
    tile.visit(op.target.rows, op.target.cols, [&](int e, Index i, Index j) {
        op.write(i, j, op.stored.contains(i, j) ? T(own[e]) : T(mirrored[e]));
    });
}

// A block below the diagonal exchanges its tile with the one opposite.
template <class T>
__global__ void __launch_bounds__(kEntryThreads)
    transpose_in_place_kernel(const TransposeInPlace<T> op) {
    const auto below = Tile<T>::of_this_block(op.a.rows);
    const Tile<T> above{below.col, below.row};
    await_earlier_kernel();
    if (below.row < below.col) return;
    const auto for_below = below.read(op.a.transposed(), {});
    const auto for_above = above.read(op.a.transposed(), {});
    below.visit(op.a.rows, op.a.rows, [&](int e, Index i, Index j) {
        op.a.set(i, j, conj_if(op.conjugates, for_below[e]));
    });
    above.visit(op.a.rows, op.a.rows, [&](int e, Index i, Index j) {
        op.a.set(i, j, conj_if(op.conjugates, for_above[e]));
    });
}

template <auto kKernel, template <class> class Op, class T>
void launch_tiles(Queue& queue, const Op<T>& op) {
    const auto [rows, cols] = op.shape();
    launch<kKernel>(
        queue,
        starting_early({ceil_div(rows, Tile<T>::kSide) * ceil_div(cols, Tile<T>::kSide),
                        kEntryThreads, Tile<T>::kSide * (Tile<T>::kSide + 1) * sizeof(T)}),
        op);
}

template <class Op>
void run(Queue& queue, const Op& op) {
    for_each_entry(queue, op);
}

// Floats one at a time leave the card short of instructions, so where the layout allows it they go
// as complex numbers with real factors.
std::optional<Combine<ComplexFloat>> in_pairs(const Combine<float>& op) {
    bool fits = op.part.is_whole() && !op.drops_imaginary;
    const auto paired = [&]<class Float>(Strided<Float> x) {
        using Pair = std::conditional_t<std::is_const_v<Float>, const ComplexFloat, ComplexFloat>;
        if (x.data == nullptr) return Strided<Pair>{};
        fits = fits && x.row_stride == 1 && (x.rows | x.col_stride) % 2 == 0 &&
               reinterpret_cast<std::uintptr_t>(x.data) % sizeof(Pair) == 0;
        return Strided<Pair>{reinterpret_cast<Pair*>(x.data), x.rows / 2, x.cols, 1,
                             x.col_stride / 2};
    };
    const auto term = [&](const Term<float>& given) {
        return Term<ComplexFloat>{paired(given.matrix), given.factor};
    };
    const Combine<ComplexFloat> pairs{paired(op.target), term(op.first), term(op.second)};
    return fits ? std::optional(pairs) : std::nullopt;
}

Combine<float> some_rows(Combine<float> op, Range rows) {
    const auto cut = [&](auto& x) {
        if (x.data != nullptr)
            x = {&x(rows.begin, 0), rows.size(), x.cols, x.row_stride, x.col_stride};
    };
    cut(op.target);
    cut(op.first.matrix);
    cut(op.second.matrix);
    return op;
}

template <Scalar T>
void run(Queue& queue, const Combine<T>& op) {
    if constexpr (std::is_same_v<T, float>) {
        // The odd entry at the end of a long vector is worth a launch of its own.
        const auto [rows, cols] = op.shape();
        const Index odd = cols == 1 && rows > 1'500'000 ? rows % 2 : 0;
        if (const auto pairs = in_pairs(some_rows(op, {0, rows - odd}))) {
            for_each_entry(queue, *pairs);
            if (odd != 0) for_each_entry(queue, some_rows(op, {rows - 1, rows}));
            return;
        }
    }
    const auto is_transposed = [](const Term<T>& term) {
        return term.matrix.cols > 1 && term.matrix.row_stride != 1;
    };
    if (!is_transposed(op.first) && !is_transposed(op.second)) return for_each_entry(queue, op);
    launch_tiles<transposing_combine_kernel<T>>(queue, op);
}

template <Scalar T>
void run(Queue& queue, const ExpandSymmetric<T>& op) {
    launch_tiles<expand_kernel<T>>(queue, op);
}

template <Scalar T>
void run(Queue& queue, const TransposeInPlace<T>& op) {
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

void direct_gemm(Queue& queue, const DirectGemm& product) {
    log_kernel("generic_direct_gemm");
    for_each_entry(queue, product);
}

}  // namespace

void install_elementwise(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().apply = apply<T>; });
    set.tensor.convert = convert;
    set.tensor.direct_gemm = direct_gemm;
}

}  // namespace gemmlib::generic
