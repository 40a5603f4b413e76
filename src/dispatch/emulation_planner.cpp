// Times are on the scale of the GEMM planner: nanoseconds on a card whose multiprocessors have an
// H100's FP32 rate.
#include "src/dispatch/emulation_planner.hpp"

#include "src/dispatch/tensor_rates.hpp"

namespace gemmlib {
namespace {

constexpr double kTileLatency = 2500;  // between one tile's last product and the next one's first
constexpr double kStreamingShare = 0.83;  // of the memory's rate, for the kernels that transpose
constexpr double kLeastGain = 1.03;       // over the model's error, so that no shape loses

constexpr double kInt8Clock = 1.14;  // over that of FP16 products, which draw more power

struct Stakes {
    double launches;     // the fixed cost of a block's small kernels
    double most_wasted;  // of the native time, when the guard rejects every tile
};
constexpr Stakes kStakes{14'000, 0.12};
// Queued launches are not waited for, and an update is only a part of its routine's time. FP64
// gains too little for more to be staked on it.
constexpr Stakes kQueuedStakes{8000, 0.34};
// A refused product is still about as fast as one on the FP32 units, which do better on complex
// ones.
constexpr double stake_of_widening(Arithmetic arithmetic) {
    return arithmetic.complex ? 0.04 : 0.08;
}
constexpr double kRefusing = 1.6;  // over the time to read the operands

}  // namespace

GemmShape emulation_block(Encoding encoding, GemmShape shape, const DeviceInfo& device) {
    const Index cap = std::min(kEmulationWorkspaceCap, static_cast<Index>(device.memory_bytes / 8));
    const auto part = [](Index size, Index parts, Index granule) {
        return std::min(size, round_up(ceil_div(size, parts), granule));
    };
    const Index k = part(shape.k, ceil_div(shape.k, ozaki::kMostDepth), kLineGranule);
    GemmShape block{shape.m, shape.n, k};
    // B is encoded again for each block of A's rows, so A's blocks are kept the larger.
    for (Index down = 1, across = 1; std::max(block.m, block.n) > kGuardTile;) {
        if (encoding.bytes_of_a(block.m, k) + encoding.bytes_of_b(block.n, k) +
                encoding.bytes_of_result(block.m, block.n) <=
            cap)
            break;
        Index& parts = block.m > 2 * block.n || block.n <= kGuardTile ? down : across;
        parts += 1 + parts / 8;
        block = {part(shape.m, down, kGuardTile), part(shape.n, across, kGuardTile), k};
    }
    return block;
}

bool emulation_wins(const Target& target, Arithmetic arithmetic, Encoding encoding, GemmShape shape,
                    const GemmPlan& native, const DeviceInfo& device, Start start, Index members) {
    const auto [launches, stake] =
        start == Start::queued && !arithmetic.fp64 ? kQueuedStakes : kStakes;
    const double most_wasted = stake + (native.is_widened ? stake_of_widening(arithmetic) : 0);
    if (native.nanoseconds * most_wasted < launches) return false;
    const auto real = [](Index count) { return static_cast<double>(count); };
    const GemmShape block = emulation_block(encoding, shape, device);
    const double row_blocks = real(ceil_div(shape.m, block.m));
    const double blocks =
        row_blocks * real(ceil_div(shape.n, block.n) * ceil_div(shape.k, block.k));
    const double bandwidth =
        kStreamingShare * kBytesANanosecond * device.multiprocessors / real(members);
    const double element = arithmetic.element_bytes;

    const double measuring = real(shape.m + shape.n) * real(shape.k) * element / bandwidth;
    const double encodings_of_b = block.n < shape.n ? row_blocks : 1;
    const double encoding_time =
        measuring + (real(encoding.bytes_of_a(1, shape.k)) * real(shape.m) +
                     real(encoding.bytes_of_b(1, shape.k)) * real(shape.n) * encodings_of_b) /
                        bandwidth;

    // Products run in waves of tiles: 256 x 128 of INT8, or 128 x 128 of three FP16 products.
    const TensorRates rates = tensor_rates(device.capability);
    const Index tile_m = arithmetic.fp64 ? 256 : 128;
    const Index tiles =
        ceil_div(block.m * encoding.lines_of_a, tile_m) * round_up(ceil_div(block.n, 128), 2);
    const double fmas = real(tile_m * 128 * round_up(block.k, 32) * encoding.lines_of_a *
                             (arithmetic.fp64 ? 1 : 3));
    const double tile_time =
        kTileLatency + fmas / (kFmasANanosecond * target.tensor_speed *
                               (arithmetic.fp64 ? kInt8Clock * rates.int8 : rates.fp16));
    const double share = shape.part.is_whole() ? 1 : 0.55;  // a triangle, with its diagonal tiles
    const auto products = [&](Index planes) {
        return share * blocks * real(ceil_div(tiles * planes * members, device.multiprocessors)) *
               tile_time;
    };
    const double output = share * blocks * real(block.m * block.n) *
                          (2 * element + 2 * encoding.result_planes) / bandwidth;

    // Ozaki's scheme has one more product, for its guard.
    const double total = blocks * launches + measuring + encoding_time + output + products(1) +
                         (arithmetic.fp64 ? products(encoding.result_planes) : 0);
    const double wasted =
        blocks * launches + kRefusing * measuring + (arithmetic.fp64 ? products(1) : 0);
    return total * kLeastGain < native.nanoseconds && wasted < most_wasted * native.nanoseconds;
}

}  // namespace gemmlib
