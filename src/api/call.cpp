#include "src/api/call.hpp"

#include <cstdio>
#include <utility>

#include "src/api/errors.hpp"
#include "src/api/options.hpp"
#include "src/core/log.hpp"
#include "src/dispatch/machine.hpp"
#include "src/runtime/trace.hpp"

namespace gemmlib::api {
namespace {

std::string word_at(const char* words, Index index) {
    std::istringstream stream(words);
    std::string word;
    for (Index i = 0; i <= index; ++i) stream >> word;
    return word;
}

Device& noted(Device& device) {
    if (is_logging()) CallLog::of_this_thread().target = device.target.name;
    return device;
}

}  // namespace

Device& current_device() {
    return noted(Machine::get().current_device());
}

Device& driver_device(Memory memory) {
    if (memory == Memory::host && Machine::is_lost_to_fork()) {
        log_kernel("gpu_lost_to_fork");
        return noted(cpu_device());
    }
    Device& current = current_device();
    for (Device* device : Machine::get().devices_in_use()) device->backlog.finish();
    return current;
}

Call::Call(const Routine& routine, std::span<const Logged> arguments) noexcept
    : routine_(routine), arguments_(arguments) {
    push_profiler_range(routine.name);
}

Call::~Call() {
    if (queue_ != nullptr) ignoring_errors([&] { queue_->add_to_backlog(); });
    if (is_logging()) ignoring_errors([&] { log(); });
    pop_profiler_range();
}

Queue& Call::select(magma_queue_t queue) {
    if (queue != nullptr) {
        device_.emplace(noted(queue->device));
        queue->device.start();
    }
    queue_ = queue != nullptr ? queue : &current_device().default_queue();
    return *queue_;
}

magma_int_t Call::succeed() {
    deliver_trace();
    return info_ == nullptr ? MAGMA_SUCCESS : *info_;
}

magma_int_t Call::fail() noexcept {
    magma_int_t code = MAGMA_ERR_UNEXPECTED;
    std::string cause;
    try {
        throw;
    } catch (const BadArgument& error) {
        code = error.code();
        cause = concat("argument ", -code, " (", word_at(routine_.argument_names, -code - 1), ") ",
                       error.what());
    } catch (const Error& error) {
        code = error.code();
        cause = error.what();
    } catch (const std::bad_alloc&) {
        code = MAGMA_ERR_HOST_ALLOC;
        cause = status_text(code);
    } catch (const std::exception& error) {
        cause = error.what();
    }
    if (routine_.function != nullptr && routine_.file != nullptr) {
        cause += concat(" (called from ", routine_.function, " at ", routine_.file, ":",
                        routine_.line, ")");
    }
    if (info_ != nullptr) *info_ = code;
    ignoring_errors(deliver_trace);
    report(code, concat(routine_.name, ": ", cause));
    return code;
}

void Call::log() const {
    const auto [target, kernels] = std::exchange(CallLog::of_this_thread(), {});
    if (is_withdrawn_) return;
    std::string line = concat("gemmlib: ", routine_.name);
    for (Index i = 0; const auto& [kind, value] : arguments_) {
        const std::string name = word_at(routine_.argument_names, i++);
        if (kind == Logged::Kind::number) line += concat(" ", name, "=", value);
        if (kind == Logged::Kind::option) line += concat(" ", name, "=", option_text(value));
    }
    line += concat(" row=", target, " kernel=", kernels.empty() ? "none" : "");
    for (const std::string& kernel : kernels)
        line += (&kernel == kernels.data() ? "" : "+") + kernel;
    std::fprintf(stderr, "%s\n", line.c_str());
}

}  // namespace gemmlib::api
