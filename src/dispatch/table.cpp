#include "src/dispatch/table.hpp"

#include <algorithm>

#include "kernels/sets.hpp"
#include "src/core/error.hpp"

namespace gemmlib {
namespace {

constexpr Index kNoMatrix = Index{1} << 50;
constexpr int kAnyNewer = std::numeric_limits<int>::max();

// clang-format off
constinit const std::array kTable{
    //                       s                 d                 c                 z
    Target{.name = "cpu", .min_capability = 0, .max_capability = 0, .install = cpu::install,
        .hybrid_block      = {256,              256,              256,              256},
        .native_block      = {256,              256,              256,              256},
        .crossover         = {512,              512,              512,              512},
        .spectral_crossover = {kLargestCrossover, kLargestCrossover, kLargestCrossover, kLargestCrossover},
        .native_from       = kNoMatrix},
    Target{.name = "generic", .min_capability = 75, .max_capability = kAnyNewer, .install = generic::install,
        .gemm_vendor_below = {kAlways,          kAlways,          kAlways,          kAlways},
        .updates_take_vendor = true,
        .hybrid_block      = {256,              128,              128,              128},
        .native_block      = {256,              256,              256,              256},
        .crossover         = {384,              384,              256,              256}},
    Target{.name = "sm75", .min_capability = 75, .max_capability = kAnyNewer, .install = sm75::install,
        .tensor_speed      = 0.25,
        .gemm_vendor_below = {kAlways,          kAlways,          kAlways,          kAlways},
        .updates_take_vendor = true,
        .hybrid_block      = {256,              128,              128,              128},
        .native_block      = {256,              256,              256,              256},
        .crossover         = {384,              384,              256,              256}},
    Target{.name = "sm80", .min_capability = 80, .max_capability = kAnyNewer, .install = sm80::install,
        .tensor_speed      = 0.45,
        .gemm_vendor_below = {kAlways,          kAlways,          kAlways,          kAlways},
        .updates_take_vendor = true,
        .hybrid_block      = {256,              128,              128,              128},
        .native_block      = {256,              256,              256,              256},
        .crossover         = {384,              384,              256,              256}},
    Target{.name = "sm90", .min_capability = 90, .max_capability = 90, .install = sm90::install,
        .tensor_speed      = 0.75,
        .gemm_vendor_below = {0,                0,                kAlways,          0},
        .hybrid_block      = {128,              128,              64,               64},
        .native_block      = {2048,             2048,             2048,             2048},
        .crossover         = {144,              96,               64,               64},
        .panel_multiprocessors = 16,
        .has_dependent_launch = true,
        .reduction_waves   = 40,
        .matvec_width      = 256},
};
// clang-format on

std::string describe(const DeviceInfo& device) {
    return concat(device.name, " (sm_", device.capability, ")");
}

}  // namespace

std::span<const Target> capability_table() {
    return kTable;
}

void require_known_target(std::string_view wanted) {
    if (wanted.empty() || wanted == "gpu" || std::ranges::count(kTable, wanted, &Target::name) > 0)
        return;
    std::string valid = "auto, gpu";
    for (const Target& target : kTable) valid += concat(", ", target.name);
    throw Error(MAGMA_ERR_ILLEGAL_VALUE, "GEMMLIB_TARGET=", wanted, " is unknown; use one of ",
                valid);
}

const Target& choose_target(std::span<const Target> table, const DeviceInfo& device,
                            std::string_view wanted) {
    const auto forced = std::ranges::find(table, wanted, &Target::name);
    if (forced == table.end()) {
        for (auto target = table.rbegin(); target != table.rend(); ++target) {
            if (target->serves(device.capability)) return *target;
        }
        throw Error(MAGMA_ERR_NOT_SUPPORTED, "no kernels can run on ", describe(device),
                    "; GEMMLIB_TARGET=cpu runs without it");
    }
    if (forced->install == nullptr) {
        throw Error(MAGMA_ERR_NOT_SUPPORTED, "GEMMLIB_TARGET=", wanted,
                    ", but this build's GPU_TARGET leaves that target out");
    }
    if (!forced->serves(device.capability)) {
        throw Error(MAGMA_ERR_NOT_SUPPORTED, "GEMMLIB_TARGET=", wanted, " cannot run on ",
                    describe(device));
    }
    return *forced;
}

KernelSet kernels_of(const Target& target, const DeviceInfo& device) {
    KernelSet kernels;
    if (device.capability != 0 && vendor::install != nullptr) vendor::install(kernels);
    for (const Target& earlier : std::span(kTable.data(), &target + 1)) {
        if (earlier.serves(device.capability)) earlier.install(kernels);
    }
    return kernels;
}

}  // namespace gemmlib
