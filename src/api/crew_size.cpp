#include "src/api/crew_size.hpp"

#include "src/core/log.hpp"
#include "src/dispatch/machine.hpp"

namespace gemmlib::api {
namespace {

thread_local int crew_size = 1;

}  // namespace

CrewSize::CrewSize(Int gpus) {
    gpus.require(gpus.value >= 1 && gpus.value <= MagmaMaxGPUs, "be from 1 to ", MagmaMaxGPUs);
    crew_size = static_cast<int>(gpus.value);
}

CrewSize::~CrewSize() {
    crew_size = 1;
}

DeviceGroup group_led_by(Device& lead) {
    Machine& machine = Machine::get();
    if (crew_size == 1 || &lead.backend != &machine.backend || &lead != &machine.current_device())
        return lead;
    if (crew_size > machine.device_count()) log_kernel("devices_reused");
    std::vector<Device*> devices(crew_size);
    for (int rank = 0; rank < crew_size; ++rank)
        devices[rank] = &machine.device((lead.index + rank) % machine.device_count());
    return DeviceGroup(std::move(devices));
}

}  // namespace gemmlib::api
