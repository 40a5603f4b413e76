#include "src/blas/gemm.hpp"

#include "src/blas/emulated_gemm.hpp"
#include "src/blas/entries.hpp"
#include "src/core/blocks.hpp"
#include "src/dispatch/shallow_planner.hpp"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {
namespace {

// Nanoseconds. To plan the tiles would take the host longer than they could save.
constexpr double kNotWorthPlanning = 2000;
constexpr double kTimeOfVendor = 0.7;  // of our tiles' time, where it is the faster

template <Scalar T>
bool takes_vendor(const Queue& queue, GemmShape shape, Provider provider) {
    const Target& target = queue.device.target;
    return queue.kernels<T>().vendor_gemm != nullptr &&
           (provider == Provider::fastest ||
            (provider == Provider::fastest_update && target.updates_take_vendor)) &&
           std::min(shape.m, shape.n) < target.gemm_vendor_below[kPrecision<T>];
}

// cuBLAS's gemm writes whole rectangles, so the blocks on a triangle's diagonal stay with us.
template <Scalar T>
void vendor_gemm(Queue& queue, const Gemm<T>& p) {
    constexpr Index kDiagonalBlock = 512;
    const Kernels<T>& kernels = queue.kernels<T>();
    const Range depth{0, p.a.cols()};
    const auto multiply = [&](Range rows, Range cols, bool is_cut) {
        const Gemm<T> piece{p.alpha,
                            p.a.block(rows, depth),
                            p.b.block(depth, cols),
                            p.beta,
                            p.c.block(rows, cols),
                            is_cut ? p.part.shifted(rows.begin, cols.begin) : DiagonalBand{}};
        // It would also mix a Hermitian diagonal's imaginary parts, which may be NaN, into the real
        // ones.
        const bool has_diagonal =
            !p.part.is_whole() && rows.begin < cols.end && cols.begin < rows.end;
        if (is_cut || has_diagonal || !kernels.vendor_gemm(queue, piece))
            native_gemm(queue, piece, native_plan(queue, piece));
    };
    for_each_rectangle(p.part, {0, p.c.rows}, {0, p.c.cols}, kDiagonalBlock, multiply);
}

template <Scalar T>
BatchGemm<T> as_batch(const Gemm<T>& p) {
    return {p.alpha,
            {batch_of_one(p.a.stored), p.a.op},
            {batch_of_one(p.b.stored), p.b.op},
            p.beta,
            batch_of_one(p.c),
            {1},
            p.part};
}

template <Scalar T>
bool adds_nothing(const Gemm<T>& product) {
    return product.c.empty() || product.alpha == T(0) || product.a.cols() == 0;
}

// Of the two kernels without a pipeline. One that may not take the product has an infinite time.
struct UnpipelinedPlan {
    ShallowPlan shallow;
    GemmPlan by_warps{.nanoseconds = std::numeric_limits<double>::infinity()};

    [[nodiscard]] double nanoseconds() const {
        return std::min(shallow.nanoseconds, by_warps.nanoseconds);
    }
};

template <Scalar T>
UnpipelinedPlan unpipelined_plan(const Queue& queue, const Gemm<T>& product) {
    UnpipelinedPlan plan;
    if (kIsComplex<T> && product.has_real_diagonal) return plan;
    const GemmShape shape = shape_of(product);
    const bool reads_c = product.beta != T(0);
    plan.shallow = plan_shallow_gemm(kArithmetic<T>, shape, queue.info, reads_c);
    // The warps widen single precision.
    if (kArithmetic<T>.fp64 || queue.math != Math::native) {
        plan.by_warps = plan_warp_gemm(queue.kernels<T>().batched.gemm.tiles, kArithmetic<T>, shape,
                                       queue.info, reads_c);
    }
    return plan;
}

template <Scalar T>
void unpipelined_gemm(Queue& queue, const Gemm<T>& product, const UnpipelinedPlan& plan) {
    const Kernels<T>& kernels = queue.kernels<T>();
    if (plan.by_warps.nanoseconds < plan.shallow.nanoseconds)
        return kernels.batched.gemm.run(queue, as_batch(product), plan.by_warps.tile);
    kernels.shallow_gemm(queue, product, plan.shallow.tile);
}

}  // namespace

template <Scalar T>
GemmPlan native_plan(const Queue& queue, const Gemm<T>& product) {
    const auto plan_among = [&](std::span<const GemmTile> tiles) {
        return plan_gemm(tiles, kArithmetic<T>, shape_of(product), queue.info, traits_of(product));
    };
    const GemmPlan plain = plan_among(queue.kernels<T>().gemm.tiles);
    if (queue.math == Math::native) return plain;
    GemmPlan widened = plan_among(queue.kernels<T>().widened_gemm.tiles);
    widened.is_widened = true;
    return widened.nanoseconds < plain.nanoseconds ? widened : plain;
}

template <Scalar T>
void native_gemm(Queue& queue, const Gemm<T>& product, const GemmPlan& plan) {
    const Kernels<T>& kernels = queue.kernels<T>();
    (plan.is_widened ? kernels.widened_gemm : kernels.gemm).run(queue, product, plan);
}

template <Scalar T>
void gemm(Queue& queue, const Gemm<T>& product, Provider provider, Start start) {
    const GemmShape shape = shape_of(product);
    // Only the GPU's native kernels keep a diagonal real. The CPU's BLAS would even mix its
    // imaginary parts into the real ones, by taking beta as complex.
    const auto make_real = [&] {
        if (product.has_real_diagonal) make_diagonal_real(queue, product.c);
    };
    const bool is_on_cpu = queue.info.capability == 0;
    if (is_on_cpu && product.beta != T(0)) make_real();
    if (adds_nothing(product)) {
        scale(queue, product.beta, strided(product.c), product.part);
        return make_real();
    }
    const UnpipelinedPlan unpipelined = unpipelined_plan(queue, product);
    if (unpipelined.nanoseconds() < kNotWorthPlanning)
        return unpipelined_gemm(queue, product, unpipelined);
    const GemmPlan plan = native_plan(queue, product);
    const bool suits_vendor = !plan.is_widened && takes_vendor<T>(queue, shape, provider);
    if (unpipelined.nanoseconds() < plan.nanoseconds * (suits_vendor ? kTimeOfVendor : 1))
        return unpipelined_gemm(queue, product, unpipelined);
    if (takes_emulation<T>(queue, shape, plan, start)) {
        emulated_gemm(queue, product);
    } else if (suits_vendor) {
        vendor_gemm(queue, product);
    } else {
        native_gemm(queue, product, plan);
        if (!is_on_cpu) return;
    }
    make_real();
}

template <Scalar T>
void sliced_gemm(Queue& queue, const Gemm<T>& product) {
    constexpr Index kSlices = 16;
    constexpr Index kLeastSliceOnCpu = 8;
    constexpr Index kMostEntries = 1 << 24;  // of all slices, beyond which adding them would show
    const GemmShape shape = shape_of(product);
    const auto& tiles = queue.kernels<T>().gemm.tiles;
    GemmPlan plan = native_plan(queue, product);
    if (tiles.empty() && shape.k > 0) {
        plan.slices = static_cast<int>(std::clamp<Index>(shape.k / kLeastSliceOnCpu, 1, kSlices));
        return native_gemm(queue, product, plan);
    }
    // FP64 sums need no slices.
    if (tiles.empty() || product.c.empty() || plan.is_widened ||
        takes_emulation<T>(queue, shape, plan, Start::queued))
        return gemm(queue, product);
    const GemmTile& tile = tiles[plan.tile];
    const Index slices =
        std::min({kSlices / tile.warps_k, shape.k / tile.k, kMostEntries / (shape.m * shape.n)});
    if (slices < 2) return gemm(queue, product);
    if (plan.split_tiles < tile_count(tile, shape) || plan.slices < slices) {
        plan.slices = static_cast<int>(slices);
        plan.split_tiles = static_cast<int>(tile_count(tile, shape));
    }
    queue.kernels<T>().gemm.run(queue, product, plan);
}

template <Scalar T>
void repeatable_gemm(Queue& queue, const Gemm<T>& product) {
    if (adds_nothing(product)) return gemm(queue, product);
    native_gemm(queue, product, {});
}

#define INSTANTIATE(T)                                                  \
    template GemmPlan native_plan(const Queue&, const Gemm<T>&);        \
    template void native_gemm(Queue&, const Gemm<T>&, const GemmPlan&); \
    template void sliced_gemm(Queue&, const Gemm<T>&);                  \
    template void repeatable_gemm(Queue&, const Gemm<T>&);              \
    template void gemm(Queue&, const Gemm<T>&, Provider, Start);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
