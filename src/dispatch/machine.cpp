#include "src/dispatch/machine.hpp"

#include <pthread.h>

#include "src/core/log.hpp"
#include "src/core/settings.hpp"
#include "src/dispatch/table.hpp"
#include "src/dispatch/tuning.hpp"

namespace gemmlib {
namespace {

Backend& choose_backend() {
    const std::string& wanted = settings().target;
    require_known_target(wanted);
    if (wanted == "cpu") return cpu_backend();
    if (Backend* cuda = cuda_backend()) return *cuda;
    if (wanted.empty()) return cpu_backend();
    const bool has_gpu_targets = capability_table()[1].install != nullptr;
    throw Error(MAGMA_ERR_NOT_SUPPORTED, "GEMMLIB_TARGET=", wanted, " needs a GPU, but ",
                has_gpu_targets ? "there is no GPU or no driver" : "the build has GPU_TARGET=none");
}

std::atomic<bool> is_child = false;

std::unique_ptr<Device> make_device(Backend& backend, int index) {
    const DeviceInfo info = backend.describe(index);
    const Target& target = choose_target(capability_table(), info, settings().target);
    auto device = std::make_unique<Device>(backend, index, info, target, kernels_of(target, info));
    apply_tuning_file(*device);
    return device;
}

}  // namespace

// Neither it nor its devices are ever destroyed: CUDA may be gone by the time static destructors
// run.
Machine& Machine::get() {
    static auto* const machine = new Machine(choose_backend());
    return *machine;
}

Machine::Machine(Backend& backend) : backend(backend), slots_(backend.device_count()) {
    if (!backend.device_memory_is_host_memory())
        pthread_atfork(nullptr, nullptr, [] { is_child = true; });
}

bool Machine::is_lost_to_fork() {
    return is_child;
}

Device& Machine::current_device() {
    return device(is_child ? 0 : backend.current_device());
}

Device& Machine::device(int index) {
    if (is_child)
        throw Error(
            MAGMA_ERR_NOT_SUPPORTED,
            "this process was forked after the GPU started, and CUDA does not survive that");
    std::atomic<Device*>& slot = slots_.at(index);
    if (slot == nullptr) {
        const std::scoped_lock lock(mutex_);
        if (slot == nullptr) slot = make_device(backend, index).release();
    }
    slot.load()->start();
    return *slot;
}

Device& cpu_device() {
    static Device* const device = [] {
        const DeviceInfo info = cpu_backend().describe(0);
        const Target& target = capability_table().front();
        return new Device(cpu_backend(), 0, info, target, kernels_of(target, info));
    }();
    return *device;
}

DeviceGroup group_led_by(Device& lead, Index size) {
    Machine& machine = Machine::get();
    if (size == 1 || &lead.backend != &machine.backend || &lead != &machine.current_device())
        return lead;
    if (size > machine.device_count()) log_kernel("devices_reused");
    std::vector<Device*> devices(size);
    for (int rank = 0; rank < size; ++rank)
        devices[rank] = &machine.device((lead.index + rank) % machine.device_count());
    return DeviceGroup(std::move(devices));
}

std::vector<Device*> Machine::devices_in_use() const {
    std::vector<Device*> used;
    for (Device* device : slots_) {
        if (device != nullptr && !is_child) used.push_back(device);
    }
    return used;
}

}  // namespace gemmlib
