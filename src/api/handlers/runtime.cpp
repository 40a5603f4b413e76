#include "src/api/handlers/runtime.hpp"

#include <cstdio>
#include <numeric>

#include "src/core/settings.hpp"
#include "src/dispatch/machine.hpp"
#include "src/dispatch/table.hpp"
#include "src/dispatch/tuning.hpp"
#include "src/host/blas.hpp"

namespace gemmlib::api {
namespace {

std::mutex users_mutex;
int users = 0;

}  // namespace

void initialize() {
    for (Device* device : Machine::get().devices_in_use()) device->doubt();
    if (!Machine::is_lost_to_fork()) current_device();
    const std::scoped_lock lock(users_mutex);
    ++users;
}

void finalize() {
    const std::scoped_lock lock(users_mutex);
    if (users == 0) throw Error(MAGMA_ERR_NOT_INITIALIZED, "called more often than magma_init");
    if (--users > 0) return;
    for (Device* device : Machine::get().devices_in_use()) device->stop();
}

void version(magma_int_t* major, magma_int_t* minor, magma_int_t* micro) {
    if (major != nullptr) *major = MAGMA_VERSION_MAJOR;
    if (minor != nullptr) *minor = MAGMA_VERSION_MINOR;
    if (micro != nullptr) *micro = MAGMA_VERSION_MICRO;
}

void print_environment() {
    const Machine& machine = Machine::get();
    std::string text =
        concat("% gemmlib " GEMMLIB_VERSION ", MAGMA API ", MAGMA_VERSION_MAJOR, ".",
               MAGMA_VERSION_MINOR, ", ", 8 * sizeof(magma_int_t), "-bit integers; ",
               machine.backend.description(), "\n% CPU BLAS: ", host::blas_description(), "\n");
    for (int index = 0; index < machine.device_count(); ++index) {
        const DeviceInfo info = machine.backend.describe(index);
        text +=
            concat("% device ", index, ": ", info.name, ", ", info.memory_bytes >> 20, " MiB, ");
        if (info.capability != 0) {
            text +=
                concat("sm_", info.capability, ", ", info.multiprocessors, " multiprocessors, ");
        }
        text +=
            concat("row ", choose_target(capability_table(), info, settings().target).name, "\n");
    }
    std::fputs(text.c_str(), stdout);
    std::fflush(stdout);
}

magma_int_t num_gpus() {
    return static_cast<magma_int_t>(
        std::min<Index>(settings().gpus.value_or(1), Machine::get().device_count()));
}

void get_devices(Arg<magma_device_t*> devices, Int room, Arg<magma_int_t*> count) {
    const Index found = std::min<Index>(size(room), Machine::get().device_count());
    array(devices, found);
    *array(count) = static_cast<magma_int_t>(found);
    std::iota(devices.value, devices.value + found, 0);
}

void get_device(Arg<magma_device_t*> device) {
    *array(device) = Machine::get().backend.current_device();
}

Device& device_at(Int index) {
    Machine& machine = Machine::get();
    index.require(index.value >= 0 && index.value < machine.device_count(), "be from 0 to ",
                  machine.device_count() - 1);
    return machine.device(index.value);
}

void set_device(Int device) {
    device_at(device).backend.set_device(device.value);
}

magma_int_t device_arch() {
    return 10 * current_device().info.capability;
}

magma_int_t multiprocessor_count() {
    return current_device().info.multiprocessors;
}

// Target names are string literals, so they end in a null.
const char* row_name() {
    return &current_device().target.name.front();
}

const char* runnable_row(Int index) {
    Index skip = size(index);
    const int capability = current_device().info.capability;
    for (const Target& target : capability_table()) {
        if ((target.serves(0) || target.serves(capability)) && skip-- == 0)
            return &target.name.front();
    }
    return nullptr;
}

const char* device_name() {
    return current_device().info.name.c_str();
}

const char* tunable_name(Int index) {
    thread_local std::string name;
    const std::vector<Tunable> all = tunables_of(current_device());
    return size(index) < std::ssize(all) ? name.assign(all[index.value].name).c_str() : nullptr;
}

double get_tunable(Arg<const char*> name) {
    return find_tunable(current_device(), array(name)).value();
}

void set_tunable(Arg<const char*> name, double value) {
    find_tunable(current_device(), array(name)).set(value);
}

double sync_wall_time(Queue& queue) {
    queue.synchronize();
    return wall_time();
}

}  // namespace gemmlib::api
