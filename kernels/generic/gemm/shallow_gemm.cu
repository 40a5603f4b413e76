// A product whose k is so small that moving C, or a long operand, takes all the time. A block asks
// for everything that it needs at once, and has no pipeline to fill. Neighbouring threads have
// neighbouring rows, so they move whole lines however C is aligned.
#include "kernels/common/gemm/epilogue.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/gemm/shallow_tile.hpp"

namespace gemmlib::generic {
namespace {

template <class T>
struct ShallowGemm {
    GemmOperand<T> a;
    GemmOperand<T> b;
    T alpha;
    T beta;
    DeviceMatrix<T> c;
    int k;
    ShallowTile tile;
    unsigned tiles_down;
};

// Starts to copy some rows of an operand to `target`, where each k has a line.
template <class T>
__device__ void fetch(T* target, int pitch, const GemmOperand<T>& operand, int depth) {
    const auto rows = static_cast<unsigned>(operand.rows);
    const unsigned length = operand.k_major ? depth : rows;  // of what lies together in memory
    const unsigned lines = operand.k_major ? rows : depth;
    const auto [place_step, line_step] =
        operand.k_major ? std::pair{pitch, 1} : std::pair{1, pitch};
    const unsigned more_lines = blockDim.x / length;
    const unsigned more_places = blockDim.x % length;
#pragma unroll 2
    for (unsigned line = threadIdx.x / length, place = threadIdx.x % length; line < lines;) {
        copy_to_shared(target + (place * place_step + line * line_step),
                       operand.data + line * operand.ld + place);
        place += more_places;
        line += more_lines + (place >= length ? 1 : 0);
        place -= place >= length ? length : 0;
    }
}

template <class T, bool kReadsC>
__global__ void __launch_bounds__(ShallowTile::kMostThreads,
                                  ShallowTile::resident(sizeof(Real<T>) == 8, kReadsC))
    shallow_gemm_kernel(const __grid_constant__ ShallowGemm<T> p) {
    constexpr int kRows = ShallowTile::kThreadRows;
    constexpr int kCols = ShallowTile::cols_of_thread(kIsComplex<T>);
    const ShallowTile& tile = p.tile;
    const Index row = Index{blockIdx.x % p.tiles_down} * tile.rows();
    const Index col = Index{blockIdx.x / p.tiles_down} * tile.cols();
    const DeviceMatrix<T> c = tile_of(p.c, row, col, tile.rows(), tile.cols());
    const int my_row = static_cast<int>(threadIdx.x % tile.threads_down);
    const int my_col = static_cast<int>(threadIdx.x / tile.threads_down) * kCols;
    const int rows = static_cast<int>(c.rows) - my_row;
    const int cols = rows > 0 ? static_cast<int>(c.cols) - my_col : 0;
    const auto for_my_entries = [&](auto visit) {
#pragma unroll
        for (int i = 0; i < kRows; ++i) {
            const int inside = i * tile.threads_down < rows ? cols : 0;
            T* entry = &c(my_row + i * tile.threads_down, my_col);
#pragma unroll
            for (int j = 0; j < kCols; ++j, entry += c.ld) {
                if (j < inside) visit(i, j, entry);
            }
        }
    };
    const auto [pitch_a, pitch_b] = std::pair{tile.pitch_of_a(), tile.pitch_of_b(sizeof(T))};
    T* const b = in_shared<T>(0);
    T* const a = b + p.k * pitch_b;
    await_earlier_kernel();
    let_next_kernel_start();

    T old[kRows][kCols] = {};
    if constexpr (kReadsC) for_my_entries([&](int i, int j, T* entry) { old[i][j] = load(entry); });
    fetch(a, pitch_a, p.a.row_block({row, row + c.rows}), p.k);
    fetch(b, pitch_b, p.b.row_block({col, col + c.cols}), p.k);
    await_copies();
    __syncthreads();
    if (cols <= 0) return;

    // A conj(B) is conj(conj(A) B).
    T sums[kRows][kCols] = {};
#pragma unroll 2
    for (int k = 0; k < p.k; ++k) {
        const auto right = load_pack<kCols>(b + k * pitch_b + my_col);
#pragma unroll
        for (int i = 0; i < kRows; ++i) {
            const T left = conj_if(p.a.conjugated != p.b.conjugated,
                                   load(a + k * pitch_a + my_row + i * tile.threads_down));
#pragma unroll
            for (int j = 0; j < kCols; ++j)
                sums[i][j] = multiply_add(left, right.at[j], sums[i][j]);
        }
    }
    const TileUpdate<T> update{c, p.alpha, p.beta};
    for_my_entries([&](int i, int j, T* entry) {
        store(entry, update(conj_if(p.b.conjugated, sums[i][j]), old[i][j]));
    });
}

template <Scalar T>
void shallow_gemm(Queue& queue, const Gemm<T>& p, const ShallowTile& tile) {
    log_kernel("generic_shallow_gemm");
    const auto k = static_cast<int>(p.a.cols());
    const Index down = ceil_div(p.c.rows, tile.rows());
    const Grid grid = starting_early(
        {down * ceil_div(p.c.cols, tile.cols()), tile.threads(), tile.shared_bytes(k, sizeof(T))});
    const ShallowGemm<T> job{
        left_operand(p.a),          right_operand(p.b), p.alpha, p.beta, p.c, k, tile,
        static_cast<unsigned>(down)};
    p.beta == T(0) ? launch<shallow_gemm_kernel<T, false>>(queue, grid, job)
                   : launch<shallow_gemm_kernel<T, true>>(queue, grid, job);
}

}  // namespace

void install_shallow_gemm(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().shallow_gemm = shallow_gemm<T>; });
}

}  // namespace gemmlib::generic
