// One target in the capability table.
#pragma once

#include <array>
#include <string_view>

#include "src/ops/kernel_set.hpp"

namespace gemmlib {

template <class Value>
using PerPrecision = std::array<Value, 4>;  // s, d, c, z

inline constexpr Index kAlways = std::numeric_limits<Index>::max();
inline constexpr Index kLargestCrossover = 1'000'000;

struct Target {
    std::string_view name;
    int min_capability;
    int max_capability;
    // Overrides the kernels of the GPU targets above it. Null where the build leaves the target
    // out.
    void (*install)(KernelSet&);
    // What its tensor-core kernels reach of the peak, on the scale of GemmTile::speed.
    double tensor_speed = 0;
    // magma_Xgemm takes cuBLAS where m or n is below this.
    PerPrecision<Index> gemm_vendor_below{};
    // So do the products inside the drivers and the other magma_ routines of level 3.
    bool updates_take_vendor = false;
    // The width of a panel that the CPU factors, and of the widest that the GPU does.
    PerPrecision<Index> hybrid_block;
    PerPrecision<Index> native_block;
    // Drivers hand host matrices of a smaller order to the CPU.
    PerPrecision<Index> crossover;
    // The same for eigenvalues and singular values. That of geev is twice this.
    PerPrecision<Index> spectral_crossover = {64, 64, 48, 48};
    // Matrices with at least this many rows have their panels factored on the GPU.
    Index native_from = 0;
    // The multiprocessors that a factorization's updates leave to its next panel.
    int panel_multiprocessors = 0;
    // Kernels may start before the one before them ends. Code for an older card lacks the wait.
    bool has_dependent_launch = false;
    // Blocks of a reduction for each multiprocessor, and columns in a tile of a matrix-vector
    // product.
    Index reduction_waves = 16;
    Index matvec_width = 256;
    // Warps in a block of a lattice operator.
    Index dslash_warps = 4;

    [[nodiscard]] bool serves(int capability) const {
        return install != nullptr && min_capability <= capability && capability <= max_capability;
    }
};

}  // namespace gemmlib
