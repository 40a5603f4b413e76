// A product with a symmetric matrix, straight from its triangle. A tile's sum has three stretches:
// one on each side of the diagonal, which lie in opposite ways, and the square between them. Only
// those squares are expanded first.
#include "kernels/common/each_entry.cuh"
#include "kernels/sm90/fp64_gemm.cuh"
#include "kernels/sm90/parts.hpp"
#include "kernels/sm90/tiles.hpp"
#include "src/ops/entries/symmetric_product.hpp"

namespace gemmlib::sm90 {
namespace {

constexpr int kSquare = 128;  // a multiple of every tile's sides

// Puts the squares one under another. The copy engine reads the last one whole.
template <Scalar T>
struct ExpandSquares : WritesOnly {
    DeviceMatrix<T> squares;
    MirroredTriangle<T> a;

    [[nodiscard]] constexpr Extent shape() const { return {squares.rows, squares.cols}; }
    __device__ void write(Index i, Index place, Nothing) const {
        const Index j = i / kSquare * kSquare + place;
        store(&squares(i, place), j < squares.rows ? a(i, j) : T(0));
    }
};

template <class T>
struct Stretches {
    std::array<GemmOperand<T>, 3> operands;
    bool is_a;
    // Whether the rows from i on start at k = -i and wrap around. Two tiles that need the same
    // entries then ask at the same time, and one finds them in the L2 cache.
    bool rotates;

    template <class Shape>
    [[nodiscard]] __device__ int square_of(const TileJob<Shape>& job) const {
        return static_cast<int>(is_a ? job.row : job.col) / kSquare * kSquare;
    }

    // Calls visit(which operand, A, B, their depth) for each stretch of a job.
    template <class Shape, class Visit>
    __device__ void for_each(const TiledGemm<T>& p, const TileJob<Shape>& job, Visit visit) const {
        const auto order = static_cast<int>(p.k);
        const int first = square_of(job);
        const int period = round_up(order, kSquare);
        // A slice's bounds count from the start, and the last slice has the padding too.
        int k = (static_cast<int>(job.depth.begin) + (rotates ? period - first : 0)) % period;
        auto left =
            static_cast<int>((job.depth.end == order ? period : job.depth.end) - job.depth.begin);
#pragma unroll 1
        while (left > 0) {
            const int which = k < first ? 0 : k < first + kSquare ? 1 : 2;
            const int end = std::min(which == 2 ? period : first + which * kSquare, k + left);
            GemmOperand<T> symmetric = operands[which];
            if (which == 1) symmetric.data -= first * symmetric.ld;
            if (k < order)
                visit(which, is_a ? symmetric : p.a, is_a ? p.b : symmetric,
                      Range{k, std::min(end, order)});
            left -= end - k;
            k = end == period ? 0 : end;
        }
    }
};

template <class Core, class T = typename Core::Element>
__global__ void __launch_bounds__(Core::Shape::kThreads, Core::Shape::kResident)
    mirrored_gemm_kernel(const __grid_constant__ TiledGemm<T> p,
                         const __grid_constant__ Stretches<T> stretches) {
    const TileJob<typename Core::Shape> job(p, block_index());
    await_earlier_kernel();
    Core core(p.a, p.b);
    stretches.for_each(p, job, [&](int, GemmOperand<T> a, GemmOperand<T> b, Range depth) {
        core.change_operands(a, b);
        multiply_operands<AsyncMover>(core, a, job.row, b, job.col, depth, [](int) {});
        AsyncMover<T, typename Core::LayoutA, Core::Shape::kStages>::drain();
        __syncthreads();
    });
    let_next_kernel_start();
    finish_tile<AsyncMover>(core, job.update(p));
}

struct Maps {
    CUtensorMap of_stretches[3];
    CUtensorMap of_other;
};

template <class Core, class T = typename Core::Element>
__global__ void __launch_bounds__(kPersistentThreads, 1)
    persistent_mirrored_kernel(const __grid_constant__ TiledGemm<T> p,
                               const __grid_constant__ Stretches<T> stretches,
                               const __grid_constant__ Maps maps) {
    using Shape = typename Core::Shape;
    const auto copy = [&](Fp64Ring<Core>& ring, const TileJob<Shape>& job, int copier) {
        stretches.for_each(p, job, [&](int which, GemmOperand<T> a, GemmOperand<T> b, Range depth) {
            const auto rows = [&](bool is_symmetric, bool k_major, Index row) {
                return MappedRows{is_symmetric ? maps.of_stretches[which] : maps.of_other, k_major,
                                  static_cast<int>(row), 0,
                                  is_symmetric && which == 1 ? stretches.square_of(job) : 0};
            };
            fill_stages<Core>(ring, rows(stretches.is_a, a.k_major, job.row),
                              rows(!stretches.is_a, b.k_major, job.col), depth, copier);
        });
    };
    run_jobs<Core>(p, copy, [&](Fp64Ring<Core>& ring, const TileJob<Shape>& job) {
        Core core(p.a, p.b);
        stretches.for_each(p, job, [&](int, GemmOperand<T> a, GemmOperand<T> b, Range depth) {
            core.change_operands(a, b);
            multiply_stages(core, ring, ceil_div<int>(static_cast<int>(depth.size()), +Shape::kK),
                            [](int) {});
        });
        update_tile(core, job.update(p));
    });
}

template <class Core, class T>
void start(Queue& queue, const TiledGemm<T>& p, const Stretches<T>& stretches, bool is_aligned) {
    using Shape = typename Core::Shape;
    if constexpr (Shape::kTakesCopyEngine) {
        const auto map = [&](bool is_a, const GemmOperand<T>& operand, Index depth) {
            return is_a ? operand_map<typename Core::LayoutA>(operand, depth)
                        : operand_map<typename Core::LayoutB>(operand, depth);
        };
        const auto& [operands, is_a, rotates] = stretches;
        if (is_aligned)
            return launch<persistent_mirrored_kernel<Core>>(
                queue, persistent_grid<Core>(queue, p), p, stretches,
                Maps{{map(is_a, operands[0], p.k), map(is_a, operands[1], kSquare),
                      map(is_a, operands[2], p.k)},
                     map(!is_a, is_a ? p.b : p.a, p.k)});
    }
    launch<mirrored_gemm_kernel<Core>>(
        queue, grid_of_tiles<Shape>(queue, p.jobs(), p.slice_depth, kPipelineBytes<Core>), p,
        stretches);
}

template <Scalar T, const auto& kTiles>
bool try_mirrored_gemm(Queue& queue, const MirroredGemm<T>& p, const GemmPlan& plan) {
    constexpr Index kMostRotated = 64;  // vectors; more of them would crowd the cache themselves
    const Gemm<T>& product = p.product;
    const bool is_a = p.side == Side::left;
    const DeviceMatrix<const T> stored = (is_a ? product.a : product.b).stored;
    const Index ld = padded_ld<T>(stored.rows);
    const Workspace memory = Workspace::if_granted(queue, bytes_of<T>(ld, kSquare));
    if (!memory) return false;
    const DeviceMatrix<T> squares{memory.as<T>(), stored.rows, kSquare, ld};
    for_each_entry(
        queue, ExpandSquares<T>{
                   {}, squares, {strided(stored), DiagonalBand::triangle(p.uplo), p.is_hermitian}});

    const GemmOperand<T> plain = is_a ? left_operand(product.a) : right_operand(product.b);
    const GemmOperand<T> mirrored{plain.data, plain.ld, plain.rows, !plain.k_major, p.is_hermitian};
    const bool starts_plain = is_a == (p.uplo == Uplo::lower);
    const Stretches<T> stretches{{starts_plain ? plain : mirrored,
                                  {squares.data, ld, plain.rows, false, p.is_hermitian && !is_a},
                                  starts_plain ? mirrored : plain},
                                 is_a,
                                 (is_a ? product.c.cols : product.c.rows) <= kMostRotated};
    with_planned_tile<kTiles>("sm90_mirrored", plan, [&]<class Shape>(Shape) {
        run_plan<Shape>(queue, product, plan, [&](const TiledGemm<T>& jobs) {
            start<Fp64MmaCore<T, Shape, MmaF64Whole>>(queue, jobs, stretches,
                                                      suits_copy_engine(product));
        });
    });
    return true;
}

template <Scalar T, const auto& kTiles>
void install_with(KernelSet& set) {
    set.of<T>().try_mirrored_gemm = {try_mirrored_gemm<T, kTiles>, kTiles};
}

}  // namespace

void install_mirrored_gemm(KernelSet& set) {
    install_with<float, kMirroredS>(set);
    install_with<double, kMirroredD>(set);
    install_with<ComplexFloat, kMirroredC>(set);
    install_with<ComplexDouble, kMirroredZ>(set);
}

}  // namespace gemmlib::sm90
