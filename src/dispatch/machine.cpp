#include "src/dispatch/machine.hpp"

#include "src/core/error.hpp"
#include "src/core/settings.hpp"
#include "src/dispatch/table.hpp"
#include "src/dispatch/tuning.hpp"

namespace gemmlib {
namespace {

Backend& choose_backend() {
    const std::string& target = settings().target;
    require_known_target(target);
    if (target == "cpu") return cpu_backend();
    if (Backend* cuda = cuda_backend()) return *cuda;
    if (target.empty()) return cpu_backend();
    const bool has_gpu_rows = capability_table()[1].install != nullptr;
    throw Error(MAGMA_ERR_NOT_SUPPORTED, "GEMMLIB_TARGET=", target, " needs a GPU, but ",
                has_gpu_rows ? "there is no GPU or no driver" : "the build has GPU_TARGET=none");
}

std::unique_ptr<Device> start_device(Backend& backend, int index) {
    const DeviceInfo info = backend.describe(index);
    const Row& row = choose_row(capability_table(), info, settings().target);
    auto device = std::make_unique<Device>(backend, index, info, row, kernels_of(row, info));
    const DeviceScope scope(*device);
    if (device->kernels.probe != nullptr) device->kernels.probe(info);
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

Device& Machine::device(int index) {
    std::atomic<Device*>& slot = slots_.at(index);
    if (slot == nullptr) {
        const std::scoped_lock lock(mutex_);
        if (slot == nullptr) slot = start_device(backend, index).release();
    }
    return *slot;
}

Device& cpu_device() {
    static Device* const device = [] {
        const DeviceInfo info = cpu_backend().describe(0);
        const Row& row = capability_table().front();
        return new Device(cpu_backend(), 0, info, row, kernels_of(row, info));
    }();
    return *device;
}

void Machine::trim_memory() {
    for (Device* device : slots_) {
        if (device != nullptr) device->trim_memory();
    }
}

void Machine::drop_idle_queues() {
    for (Device* device : slots_) {
        if (device != nullptr) device->drop_idle_queues();
    }
}

}  // namespace gemmlib
