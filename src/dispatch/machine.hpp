// The devices of this machine, each joined to its target in the capability table on first use.
#pragma once

#include <atomic>
#include <deque>

#include "src/runtime/device_group.hpp"

namespace gemmlib {

class Machine {
public:
    // Throws, on every call, if GEMMLIB_TARGET cannot be met or the GPU cannot be used.
    static Machine& get();

    Backend& backend;

    [[nodiscard]] int device_count() const { return static_cast<int>(slots_.size()); }
    // These start the device, and throw if it cannot be used.
    [[nodiscard]] Device& device(int index);
    [[nodiscard]] Device& current_device();

    [[nodiscard]] std::vector<Device*> devices_in_use() const;

    // Whether this process is the child of one that had started CUDA.
    [[nodiscard]] static bool is_lost_to_fork();

private:
    explicit Machine(Backend& backend);

    std::mutex mutex_;
    std::deque<std::atomic<Device*>> slots_;
};

// The cpu target, whatever the machine has. It serves host matrices that are too small for a GPU.
Device& cpu_device();

// That many devices, counting round the machine's. What was left to the CPU stays there.
DeviceGroup group_led_by(Device& lead, Index size);

}  // namespace gemmlib
