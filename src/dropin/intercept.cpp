// Decides which of the offered calls the library takes, and on which device.
#include "src/dropin/intercept.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <numeric>

#include "src/api/errors.hpp"
#include "src/dropin/handler.hpp"
#include "src/host/blas.hpp"
#include "src/host/system_call.hpp"
#include "src/runtime/host_transfer.hpp"

namespace gemmlib::dropin {
namespace {

// The CPU's flops grow with its threads, and the link's bytes do not.
constexpr Index kCrossoverForEachThread = 64;
constexpr Index kMostCrossover = 4096;

// Rough figures, which need only tell a long call from a short one.
constexpr double kFlopsOfAThread = 4e10;
constexpr double kSecondsToStart = 0.5;

double cpu_seconds(const InterceptedCall& intercepted) {
    const Index least = std::ranges::min(intercepted.sizes);
    double flops = intercepted.cost;
    for (std::size_t i = 0; i < 3; ++i)
        flops *= static_cast<double>(i < intercepted.sizes.size() ? intercepted.sizes[i] : least);
    return flops / (kFlopsOfAThread * host::blas_threads());
}

// The GPU starts for one call that outlasts the start, or once the start is a tenth of what the
// program has spent on large calls.
bool is_worth_starting(const InterceptedCall& intercepted) {
    static std::atomic<double> spent = 0;
    const double seconds = cpu_seconds(intercepted);
    return (spent += seconds < kSecondsToStart ? seconds : HUGE_VAL) >= 10 * kSecondsToStart;
}

std::optional<int> local_rank() {
    for (const char* name : {"OMPI_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_RANK",
                             "MPI_LOCALRANKID", "SLURM_LOCALID"}) {
        if (const char* value = std::getenv(name))
            return static_cast<int>(std::strtoul(value, nullptr, 10) % 65536);
    }
    return std::nullopt;
}

// The ranks on one machine take its devices in turn. Null, after one report, if it is unusable.
// One that is only full is tried again.
Device* device_of_process() {
    static Device* const device = []() -> Device* {
        try {
            Machine& machine = Machine::get();
            const std::optional<int> rank = local_rank();
            return rank ? &machine.device(*rank % machine.device_count())
                        : &machine.current_device();
        } catch (const Error& error) {
            if (error.code() == MAGMA_ERR_DEVICE_ALLOC) throw;
            api::report(error.code(), error.what());
            return nullptr;
        }
    }();
    return device;
}

Device& device_that_takes(const InterceptedCall& intercepted) {
    const bool is_forced = settings().crossover.has_value();
    decline_if(!is_forced && !is_worth_starting(intercepted),
               "too little work so far to start the GPU");
    static const pid_t starter = getpid();
    decline_if(getpid() != starter, "the GPU does not survive a fork");
    Device* const device = device_of_process();
    decline_if(device == nullptr, "the GPU cannot be used");
    decline_if(!is_forced && device->info.capability == 0, "there is no GPU");
    return *device;
}

bool left(const InterceptedCall& intercepted, api::Call& call, const std::string& reason) {
    call.withdraw();
    if (is_logging())
        std::fprintf(stderr, "gemmlib left %s to the system: %s\n", intercepted.name,
                     reason.c_str());
    return false;
}

// BLAS has no status, so a result that is half written must not look like a whole one.
void fill_with_nan(const HostBytes& matrix) {
    matrix.for_each_run([&](Index col, Range bytes) {
        std::memset(matrix.data + col * matrix.pitch + bytes.begin, 0xFF, bytes.size());
    });
}

// The system's own checks judge a bad argument, so that xerbla hears of it. It also takes over
// after any failure that has left the caller's arrays as they were.
bool is_taken(const InterceptedCall& intercepted) {
    std::array<api::Logged, 3> shown{};
    std::ranges::transform(intercepted.sizes, shown.begin(), api::logged<Index>);
    const api::Routine routine{intercepted.name, intercepted.size_names};
    api::Call call(routine, std::span(shown).first(intercepted.sizes.size()));
    Arguments arguments(intercepted, call);
    Overwrites overwritten;
    try {
        const DeviceScope scope(device_that_takes(intercepted));
        handler_of(intercepted.standard_name)(arguments);
        call.succeed();
    } catch (const Declined& reason) {
        return left(intercepted, call, reason.what());
    } catch (const api::BadArgument& error) {
        return left(intercepted, call, concat("argument ", -error.code(), " ", error.what()));
    } catch (const std::exception& error) {
        std::erase_if(overwritten.matrices, [&](const HostBytes& matrix) {
            return std::ranges::count(intercepted.arguments, matrix.data) == 0;
        });
        if (overwritten.matrices.empty()) return left(intercepted, call, error.what());
        std::ranges::for_each(overwritten.matrices, fill_with_nan);
        call.fail();
    }
    arguments.deliver_info();
    return true;
}

}  // namespace
}  // namespace gemmlib::dropin

using namespace gemmlib;
using namespace gemmlib::dropin;

std::int64_t gemmlib_private_crossover() noexcept {
    static const Index crossover = settings().crossover.value_or(std::clamp(
        kCrossoverForEachThread * host::blas_threads(), kLeastCrossover, kMostCrossover));
    return crossover;
}

bool gemmlib_private_offer(const InterceptedCall& intercepted) noexcept {
    if (host::is_in_system_call) return false;
    const bool is_ours = is_taken(intercepted);
    was_last_call_left = !is_ours;
    return is_ours;
}
