// The kernels of the products on tensor cores. Their arguments are defined in emulation.hpp and
// any_matrix.hpp.
#pragma once

#include <array>

#include "src/core/scalar.hpp"
#include "src/ops/gemm/tile.hpp"

struct magma_queue;

namespace gemmlib {

template <class T>
struct Gemm;
template <class T>
struct MirroredGemm;
struct GemmPlan;
struct ShallowTile;
template <Scalar T>
struct Measurement;
template <Scalar T>
struct EncodeJob;
template <Scalar T>
struct EncodedGemm;
struct AnyMatrix;
struct Conversion;
struct DirectGemm;
struct Lines;
struct TensorGemm;
struct Verdicts;

inline constexpr int kInputFormats = 4;  // the first ones of Format

template <Scalar T>
struct EmulationKernels {
    void (*measure)(magma_queue&, const Measurement<T>&) = nullptr;
    void (*encode)(magma_queue&, const EncodeJob<T>&) = nullptr;
    // Null on a target without tensor cores. The split's updates C; Ozaki's runs the guard, and
    // leaves remainders for reconstruct.
    void (*multiply)(magma_queue&, const EncodedGemm<T>&) = nullptr;
    void (*reconstruct)(magma_queue&, const EncodedGemm<T>&) = nullptr;
};

struct TensorKernels {
    // By input format; null where the hardware lacks it.
    std::array<void (*)(magma_queue&, const TensorGemm&), kInputFormats> gemm{};
    // Those kernels then take lines of any length, and 16-bit lines in either direction.
    bool has_copy_engine = false;
    void (*repack)(magma_queue&, AnyMatrix operand, Lines) = nullptr;
    void (*convert)(magma_queue&, const Conversion&) = nullptr;
    void (*direct_gemm)(magma_queue&, const DirectGemm&) = nullptr;
    // Adds to the queue's path counters.
    void (*count_paths)(magma_queue&, Verdicts, Index members) = nullptr;
};

}  // namespace gemmlib
