// Picks the tile of a product, and whether to split it along k, from a model of its run time.
#pragma once

#include <optional>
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

// A long, thin and shallow product is done sooner by a batch's smallest tile for one warp, if the
// target has one.
std::optional<int> plan_thin_gemm(std::span<const GemmTile> batch_tiles, GemmShape shape);

// Whether a somewhat wider one is long enough for the kernel that gives each lane a row.
bool is_long_product(GemmShape shape, const DeviceInfo& device);

}  // namespace gemmlib
