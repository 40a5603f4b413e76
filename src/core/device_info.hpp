// What planners know of a device.
#pragma once

#include <cstddef>
#include <string>

namespace gemmlib {

struct DeviceInfo {
    std::string name;
    int capability = 0;  // 90 for compute capability 9.0; 0 for the CPU
    int multiprocessors = 1;
    int shared_bytes = 0;    // the most that one block can have
    double fp64_rate = 0.5;  // of the FP32 rate, without tensor cores
    std::size_t memory_bytes = 0;
    int cluster_blocks = 0;  // the most in a cluster, if each takes a whole multiprocessor
};

}  // namespace gemmlib
