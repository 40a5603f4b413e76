// The vectors of the fused operations. Kernels see every vector as pairs of reals: a real vector is
// treated as a complex one of half the length, whose coefficients happen to be real.
#pragma once

#include <algorithm>
#include <array>

#include "src/core/float_bits.hpp"

namespace gemmlib {

enum class Storage { fp64, fp32, fixed16 };

// A block of 16-bit numbers shares one float scale. The scales follow all the blocks.
inline constexpr int kFixedBlock = 64;
inline constexpr float kFixedMost = 32767;

// Eight lanes share a block, and lane t has pairs t, t + 8, t + 16 and t + 24. That suits the other
// storages' loads; 16-bit numbers are stored in this order, so that a lane's lie together.
inline constexpr int kBlockLanes = 8;
inline constexpr int kPairsALane = kFixedBlock / 2 / kBlockLanes;

constexpr Index fixed_place(Index i) {
    return i / kFixedBlock * kFixedBlock + i % 16 / 2 * 8 + i % kFixedBlock / 16 * 2 + i % 2;
}

constexpr Index storage_bytes(Storage storage, Index reals) {
    if (storage == Storage::fixed16) return ceil_div(reals, kFixedBlock) * (kFixedBlock * 2 + 4);
    return reals * (storage == Storage::fp64 ? 8 : 4);
}

// The scale of a block whose largest magnitude has these bits, and the factor that turns its
// numbers into integers. Inf or NaN makes the whole block NaN, and numbers under 2^-111 become
// zero.
struct FixedScale {
    float step;
    float factor;

    explicit constexpr FixedScale(std::uint32_t largest_bits)
        : step(largest_bits >= 0x7F800000 ? std::numeric_limits<float>::quiet_NaN()
                                          : std::bit_cast<float>(largest_bits) * (1 / kFixedMost)),
          factor(step >= std::numeric_limits<float>::min() ? 1 / step : 0) {}

    // Adding 1.5 * 2^23 leaves the nearest integer in the low bits.
    [[nodiscard]] constexpr std::uint16_t encode(float x) const {
        return std::bit_cast<std::uint32_t>(x * factor + 0x1.8p23F);
    }
};

struct StoredVector {
    void* data;
    Storage storage;

    [[nodiscard]] constexpr float* scales(Index reals) const {
        return static_cast<float*>(data) + round_up(reals, kFixedBlock) / 2;
    }
};

// A number known on the host, times and over numbers that earlier work leaves on the device.
struct Coefficient {
    ComplexDouble value = 0;
    const double* numerator = nullptr;
    const double* denominator = nullptr;

    // 0 / 0 is 0, so that a solver that has converged exactly stays there.
    [[nodiscard]] GEMMLIB_HOST_DEVICE ComplexDouble resolved(bool is_complex) const {
        const auto at = [=](const double* x) { return ComplexDouble(x[0], is_complex ? x[1] : 0); };
        const ComplexDouble above = numerator == nullptr ? value : times(value, at(numerator));
        return denominator == nullptr || above == ComplexDouble(0) ? above
               : is_complex                                        ? above / at(denominator)
                                                                   : above / denominator[0];
    }
};

}  // namespace gemmlib
