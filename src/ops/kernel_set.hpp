// The operations that a target supplies. All are asynchronous on the queue, and none is called with
// an empty matrix. Their arguments are only declared, so that a change to one family's recompiles
// no other family.
#pragma once

#include <array>
#include <tuple>

#include "src/core/device_info.hpp"
#include "src/core/matrix.hpp"
#include "src/ops/batched/batch_kernels.hpp"
#include "src/ops/factor/panel_kernels.hpp"
#include "src/ops/gemm/gemm_kernels.hpp"
#include "src/ops/spectral/spectral_kernels.hpp"

namespace gemmlib {

using Queue = ::magma_queue;

struct Half;
template <Scalar T>
struct EntryOp;
template <Scalar T>
struct Reduction;
struct Reduced;
template <Scalar T>
struct MatVec;
template <Scalar T>
struct SymmetricProduct;
template <Scalar T>
struct SchurJob;
template <Scalar T>
struct SchurOp;
template <Scalar T>
struct InPlaceProducts;
template <Scalar T>
struct BandJob;
template <Scalar T>
struct BandOp;
template <Scalar T>
struct RankJob;
template <Scalar T>
struct RankOp;

namespace fused {
struct Call;
struct MultiOp;
}  // namespace fused

// The largest triangle that Kernels::trsm and trmm take; the recursion above it does the rest by
// gemm.
inline constexpr int kTriangleLeaf = 64;

// Of a family whose kernels are jobs for teams, and operations on entries.
template <class Job, class Op>
struct TeamKernels {
    void (*run)(Queue&, const Job&) = nullptr;
    void (*apply)(Queue&, const Op&) = nullptr;
};

template <Scalar T>
struct Kernels {
    // Needs k > 0.
    TiledKernel<void(Queue&, const Gemm<T>&, const GemmPlan&)> gemm;
    // The same for single precision, on FP64 units. Only the sm90 target has it.
    TiledKernel<void(Queue&, const Gemm<T>&, const GemmPlan&)> widened_gemm = {};
    // Only the sm90 target has it, and widens single precision. False if its workspace is refused.
    TiledKernel<bool(Queue&, const MirroredGemm<T>&, const GemmPlan&)> try_mirrored_gemm = {};
    // For a whole C. The cpu target lacks it.
    void (*shallow_gemm)(Queue&, const Gemm<T>&, const ShallowTile&) = nullptr;
    // For a whole C. False if cuBLAS cannot run it, as on a full card.
    bool (*vendor_gemm)(Queue&, const Gemm<T>&) = nullptr;
    void (*apply)(Queue&, const EntryOp<T>&) = nullptr;
    // Waits for the result.
    Reduced (*reduce)(Queue&, const Reduction<T>&) = nullptr;
    void (*matvec)(Queue&, const MatVec<T>&) = nullptr;
    void (*swap_rows)(Queue&, RowSwaps, DeviceMatrix<T> a) = nullptr;
    void (*symm)(Queue&, const SymmetricProduct<T>&) = nullptr;
    // B = alpha inv(A) B or alpha B inv(A), by substitution.
    void (*trsm)(Queue&, Side, Triangle<T> a, DeviceMatrix<T> b, T alpha) = nullptr;
    void (*trmm)(Queue&, Side, Triangle<T> a, DeviceMatrix<T> b, T alpha) = nullptr;
    // trmm with each leaf on the diagonal of an A of any order, which first copies B to `saved`.
    // The cpu target lacks it.
    void (*trmm_leaves)(Queue&, Side, Triangle<T> a, DeviceMatrix<T> b, T alpha,
                        DeviceMatrix<T> saved) = nullptr;
    // trsm for an A of any order, unless its workspace is refused. The cpu target lacks it.
    bool (*try_trsm_by_strips)(Queue&, Side, Triangle<T> a, DeviceMatrix<T> b, T alpha) = nullptr;
    // x = inv(A) x, for an A of any order.
    void (*trsv)(Queue&, Triangle<T> a, Strided<T> x) = nullptr;
    // Null on a target that does them by gemm and a copy.
    void (*multiply_in_place)(Queue&, const InPlaceProducts<T>&) = nullptr;
    EmulationKernels<T> emulation = {};
    PanelKernels<T> panels = {};
    BatchKernels<T> batched = {};
    SpectralKernels<T> spectral = {};
    TeamKernels<SchurJob<T>, SchurOp<T>> schur = {};
    TeamKernels<BandJob<T>, BandOp<T>> band = {};
    TeamKernels<RankJob<T>, RankOp<T>> rank = {};
};

struct KernelSet {
    TensorKernels tensor;
    void (*fused)(Queue&, const fused::Call&) = nullptr;
    void (*multi_vector)(Queue&, const fused::MultiOp&) = nullptr;
    void (*batch_support)(Queue&, const BatchSupport&) = nullptr;
    // Null on a target without tensor cores.
    TiledKernel<void(Queue&, const BatchGemm<Half>&, int tile)> batch_hgemm;
    // Throws if the current device cannot run this build's code, and adds what only a kernel can
    // ask.
    void (*probe)(DeviceInfo&) = nullptr;
    std::tuple<Kernels<float>, Kernels<double>, Kernels<ComplexFloat>, Kernels<ComplexDouble>>
        typed;

    template <Scalar T>
    [[nodiscard]] Kernels<T>& of() {
        return std::get<Kernels<T>>(typed);
    }
    template <Scalar T>
    [[nodiscard]] const Kernels<T>& of() const {
        return std::get<Kernels<T>>(typed);
    }
};

}  // namespace gemmlib
