// NVIDIA's published figures for one card of each architecture.
#pragma once

#include <algorithm>
#include <vector>

#include "src/core/device_info.hpp"

namespace gemmlib::test {

inline const std::vector<DeviceInfo>& cards() {
    static const std::vector<DeviceInfo> all{
        {"T4", 75, 40, 64 << 10, 1.0 / 32},         {"A100", 80, 108, 163 << 10, 0.5},
        {"RTX 3090", 86, 82, 99 << 10, 1.0 / 64},   {"RTX 4090", 89, 128, 99 << 10, 1.0 / 64},
        {"H100", 90, 132, 227 << 10, 0.5},          {"B200", 100, 148, 227 << 10, 0.5},
        {"RTX 5090", 120, 170, 99 << 10, 1.0 / 64},
    };
    return all;
}

inline const DeviceInfo& card(int capability) {
    return *std::ranges::find(cards(), capability, &DeviceInfo::capability);
}

}  // namespace gemmlib::test
