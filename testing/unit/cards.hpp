// NVIDIA's published figures for one card of each architecture.
#pragma once

#include <algorithm>
#include <vector>

#include "src/core/device_info.hpp"

namespace gemmlib::test {

inline const std::vector<DeviceInfo>& cards() {
    constexpr std::size_t kGiB = 1 << 30;
    static const std::vector<DeviceInfo> all{
        {"T4", 75, 40, 64 << 10, 1.0 / 32, 16 * kGiB},
        {"A100", 80, 108, 163 << 10, 0.5, 40 * kGiB},
        {"RTX 3090", 86, 82, 99 << 10, 1.0 / 64, 24 * kGiB},
        {"RTX 4090", 89, 128, 99 << 10, 1.0 / 64, 24 * kGiB},
        {"H100", 90, 132, 227 << 10, 0.5, 80 * kGiB},
        {"B200", 100, 148, 227 << 10, 0.5, 180 * kGiB},
        {"RTX 5090", 120, 170, 99 << 10, 1.0 / 64, 32 * kGiB},
    };
    return all;
}

inline const DeviceInfo& card(int capability) {
    return *std::ranges::find(cards(), capability, &DeviceInfo::capability);
}

}  // namespace gemmlib::test
