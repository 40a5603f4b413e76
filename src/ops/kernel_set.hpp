// The operations that a target in the capability table supplies. All are asynchronous on the queue,
// and none is called with an empty matrix.
#pragma once

#include <tuple>

#include "gemmlib/types.h"
#include "src/core/device_info.hpp"
#include "src/ops/batched/batch_kernels.hpp"
#include "src/ops/entries/matvec.hpp"
#include "src/ops/entries/reductions.hpp"
#include "src/ops/factor/panel_kernels.hpp"
#include "src/ops/gemm/emulation.hpp"
#include "src/ops/spectral/spectral_kernels.hpp"
#include "src/ops/vectors/fused_ops.hpp"

struct magma_queue;

namespace gemmlib {

using Queue = ::magma_queue;

// The largest triangle that Kernels::trsm and trmm take; the recursion above it does the rest by
// gemm.
template <Scalar T>
inline constexpr int kTriangleLeaf = sizeof(T) < 16 ? 64 : 32;

template <Scalar T>
struct EmulationKernels {
    void (*measure)(Queue&, const Measurement<T>&) = nullptr;
    void (*encode)(Queue&, const EncodeJob<T>&) = nullptr;
    // Null on a target without tensor cores. The split's updates C; Ozaki's runs the guard, and
    // leaves remainders for reconstruct.
    void (*multiply)(Queue&, const EncodedGemm<T>&) = nullptr;
    void (*reconstruct)(Queue&, const EncodedGemm<T>&) = nullptr;
};

template <Scalar T>
struct Kernels {
    // Needs k > 0.
    void (*gemm)(Queue&, const Gemm<T>&, const GemmPlan&) = nullptr;
    // For a whole C. False if cuBLAS cannot run it, as on a full card.
    bool (*vendor_gemm)(Queue&, const Gemm<T>&) = nullptr;
    void (*apply)(Queue&, const EntryOp<T>&) = nullptr;
    // Waits for the result.
    Reduced (*reduce)(Queue&, const Reduction<T>&) = nullptr;
    void (*matvec)(Queue&, const MatVec<T>&) = nullptr;
    void (*swap_rows)(Queue&, RowSwaps, DeviceMatrix<T> a) = nullptr;
    // B = inv(A) B or B inv(A), by substitution.
    void (*trsm)(Queue&, Side, Triangle<T> a, DeviceMatrix<T> b) = nullptr;
    void (*trmm)(Queue&, Side, Triangle<T> a, DeviceMatrix<T> b) = nullptr;
    // x = inv(A) x, for an A of any order.
    void (*trsv)(Queue&, Triangle<T> a, Strided<T> x) = nullptr;
    EmulationKernels<T> emulation = {};
    PanelKernels<T> panels = {};
    BatchKernels<T> batched = {};
    SpectralKernels<T> spectral = {};
};

struct TensorKernels {
    // By input format; null where the hardware lacks it.
    std::array<void (*)(Queue&, const TensorGemm&), kInputFormats> gemm{};
    // Those kernels then take lines of any length, and 16-bit lines in either direction.
    bool has_copy_engine = false;
    void (*repack)(Queue&, AnyMatrix operand, Lines) = nullptr;
    void (*convert)(Queue&, const Conversion&) = nullptr;
    void (*direct_gemm)(Queue&, const DirectGemm&) = nullptr;
    // Adds to the queue's path counters.
    void (*count_paths)(Queue&, Verdicts, Index tiles_across) = nullptr;
};

struct KernelSet {
    TensorKernels tensor;
    void (*fused)(Queue&, const fused::Call&) = nullptr;
    void (*multi_vector)(Queue&, const fused::MultiOp&) = nullptr;
    void (*batch_support)(Queue&, const BatchSupport&) = nullptr;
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
