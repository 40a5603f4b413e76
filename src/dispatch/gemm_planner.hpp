// Picks the tile of a product, and whether to split it along k, from a model of its run time.
#pragma once

#include <span>

#include "src/core/device_info.hpp"
#include "src/ops/gemm/gemm.hpp"

namespace gemmlib {

inline constexpr double kFmasANanosecond = 220;  // of one multiprocessor, at speed 1
inline constexpr double kBytesANanosecond = 24;  // that one multiprocessor moves while all do

// What the model needs to know of a scalar type.
struct Arithmetic {
    int element_bytes;
    bool fp64;
    bool complex;
};

template <Scalar T>
inline constexpr Arithmetic kArithmetic{sizeof(T), sizeof(Real<T>) == 8, kIsComplex<T>};

// What matters of a product beside its shape.
struct GemmTraits {
    Index members = 1;
    bool may_split = true;
    Staircase stairs = {};
    bool has_verdicts = false;
    bool is_aligned = true;  // for the copy engine
};

template <Scalar T>
GemmTraits traits_of(const Gemm<T>& product) {
    return {product.batch.members,
            product.batch.members == 1 && product.batch.of_c.pointers == nullptr, product.stairs,
            product.done.tiles != nullptr, suits_copy_engine(product)};
}

// A target without tiles gets the default plan.
GemmPlan plan_gemm(std::span<const GemmTile> tiles, Arithmetic arithmetic, GemmShape shape,
                   const DeviceInfo& device, GemmTraits traits = {});

struct SymmPlan {
    bool suits_kernel;    // A is read so few times that expanding it would take longer
    bool tries_triangle;  // first, by tiles that read A as it is stored
};

SymmPlan plan_symm(const DeviceInfo& device, Index order, Index breadth);

}  // namespace gemmlib
