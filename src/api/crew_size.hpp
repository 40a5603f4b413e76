// How many devices the calling thread's current call may use.
#pragma once

#include "src/api/arguments.hpp"
#include "src/runtime/device_group.hpp"

namespace gemmlib::api {

// One, except while this lives.
class CrewSize {
public:
    explicit CrewSize(Int gpus);
    CrewSize(const CrewSize&) = delete;
    CrewSize& operator=(const CrewSize&) = delete;
    ~CrewSize();
};

// That many, counting round the machine's devices. What was left to the CPU stays there.
DeviceGroup group_led_by(Device& lead);

}  // namespace gemmlib::api
