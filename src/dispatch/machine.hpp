// The devices of this machine, each joined to its row of the capability table on first use.
#pragma once

#include <atomic>
#include <deque>

#include "src/runtime/device.hpp"

namespace gemmlib {

class Machine {
public:
    // Throws, on every call, if GEMMLIB_TARGET cannot be met or the GPU cannot be used.
    static Machine& get();

    Backend& backend;

    [[nodiscard]] int device_count() const { return static_cast<int>(slots_.size()); }
    [[nodiscard]] Device& device(int index);
    [[nodiscard]] Device& current_device() { return device(backend.current_device()); }

    // Gives the idle memory of every device in use back to the system.
    void trim_memory();
    void drop_idle_queues();

private:
    explicit Machine(Backend& backend) : backend(backend), slots_(backend.device_count()) {}

    std::mutex mutex_;
    std::deque<std::atomic<Device*>> slots_;
};

// The cpu row, whatever the machine has. It serves host matrices that are too small for a GPU.
Device& cpu_device();

}  // namespace gemmlib
