#include "src/runtime/cuda/pool.hpp"

#include <cuda.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <thread>
#include <utility>

#include "src/core/log.hpp"
#include "src/runtime/cuda/check.hpp"

namespace gemmlib {
namespace {

constexpr std::uint64_t kAlwaysKept = 64 << 20;
constexpr std::size_t kLeastFollowed = 1 << 20;
constexpr std::chrono::milliseconds kWatchInterval{500};

// Keeps the watching threads out of CUDA while a pool is replaced, and once the process ends.
std::mutex watch_mutex;
bool is_exiting = false;

// Handlers run in reverse, so this one comes before CUDA's own. A child has no watching thread.
void stop_watching_at_exit() {
    static const pid_t parent = getpid();
    [[maybe_unused]] static const int registered = std::atexit([] {
        if (getpid() != parent) return;
        const std::scoped_lock lock(watch_mutex);
        is_exiting = true;
    });
}

std::uint64_t bytes_of(cudaMemPool_t pool, cudaMemPoolAttr which) {
    std::uint64_t value = 0;
    check(cudaMemPoolGetAttribute(pool, which, &value), "query the workspace pool");
    return value;
}

void set(cudaMemPool_t pool, cudaMemPoolAttr which, std::uint64_t value) {
    check(cudaMemPoolSetAttribute(pool, which, &value), "size the workspace pool");
}

// Any call of the runtime would start the device again.
bool was_reset(int device) {
    auto* const get_state =
        driver_function<decltype(cuDevicePrimaryCtxGetState)>("cuDevicePrimaryCtxGetState", 12000);
    unsigned flags = 0;
    int is_active = 1;
    return get_state != nullptr && get_state(device, &flags, &is_active) == CUDA_SUCCESS &&
           is_active == 0;
}

}  // namespace

// A pool of our own, so that its threshold does not change the program's default pool. It survives
// a reset.
void WorkspacePool::start() {
    const std::scoped_lock lock(watch_mutex);
    if (const std::scoped_lock guard(releases_mutex_);
        std::exchange(context_, context_number()) != context_number())
        releases_.clear();
    int has_pools = 0;
    check(cudaDeviceGetAttribute(&has_pools, cudaDevAttrMemoryPoolsSupported, device_),
          "query the GPU");
    if (has_pools == 0 || pool_ != nullptr) return;
    cudaMemPoolProps properties{};
    properties.allocType = cudaMemAllocationTypePinned;
    properties.location = {cudaMemLocationTypeDevice, device_};
    const cudaError_t status = cudaMemPoolCreate(&pool_, &properties);
    if (status == cudaErrorNotSupported) return void(cudaGetLastError());
    check(status, "create the workspace pool");
    std::size_t free = 0;
    std::size_t total = 0;
    check(cudaMemGetInfo(&free, &total), "query the GPU's memory");
    set(pool_, cudaMemPoolAttrReleaseThreshold, total / 8);
}

void WorkspacePool::stop() {
    const std::scoped_lock lock(watch_mutex);
    if (pool_ == nullptr) return;
    notice_releases();
    trim();
    check(cudaMemPoolDestroy(std::exchange(pool_, nullptr)), "destroy the workspace pool");
}

void* WorkspacePool::allocate(std::size_t bytes, Stream stream) {
    void* pointer = nullptr;
    if (pool_ == nullptr) {
        log_kernel("no_memory_pool");
        // A graph could not own such memory.
        if (is_captured(stream)) return nullptr;
        const cudaError_t status = cudaMalloc(&pointer, bytes);
        return null_if_refused(status, pointer);
    }
    asked_unwatched_ += bytes;
    if (asked_unwatched_ > kAlwaysKept && !is_watched_.exchange(true)) {
        stop_watching_at_exit();
        ignoring_errors([this] { std::thread(&WorkspacePool::watch, this).detach(); });
    }
    const cudaError_t status = cudaMallocFromPoolAsync(&pointer, bytes, pool_, stream);
    return null_if_refused(status, pointer);
}

void WorkspacePool::release(void* pointer, std::size_t bytes, Stream stream) {
    if (pool_ == nullptr) {
        cudaStreamSynchronize(stream);
        return void(cudaFree(pointer));
    }
    cudaFreeAsync(pointer, stream);
    if (bytes < kLeastFollowed || is_captured(stream)) return;
    const std::scoped_lock lock(releases_mutex_);
    if (!releases_.contains(stream)) {
        cudaEvent_t event = nullptr;
        check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "create an event");
        releases_[stream] = event;
    }
    check(cudaEventRecord(releases_[stream], stream), "record an event");
}

void WorkspacePool::trim() const {
    if (pool_ != nullptr) check(cudaMemPoolTrimTo(pool_, 0), "release workspace");
}

std::size_t WorkspacePool::idle_bytes() const {
    if (pool_ == nullptr) return 0;
    const std::uint64_t used = bytes_of(pool_, cudaMemPoolAttrUsedMemCurrent);
    return std::max(bytes_of(pool_, cudaMemPoolAttrReservedMemCurrent), used) - used;
}

void WorkspacePool::notice_releases() {
    const std::scoped_lock lock(releases_mutex_);
    if (context_ != context_number()) return;
    std::erase_if(releases_, [](const auto& release) {
        if (cudaEventQuery(release.second) != cudaSuccess) return false;
        cudaEventSynchronize(release.second);
        cudaEventDestroy(release.second);
        return true;
    });
}

void WorkspacePool::watch() {
    std::uint64_t last_peak = 0;
    for (;;) {
        asked_unwatched_ = 0;
        std::this_thread::sleep_for(kWatchInterval);
        const std::scoped_lock lock(watch_mutex);
        bool holds_much = false;
        if (!is_exiting && pool_ != nullptr && !was_reset(device_))
            ignoring_errors([&] { holds_much = trim_unused(last_peak); });
        if (holds_much) continue;
        // An allocation that came too late to be counted found the pool still watched.
        is_watched_ = false;
        if (is_exiting || asked_unwatched_ <= kAlwaysKept || is_watched_.exchange(true)) return;
    }
}

// Keeps what the last two intervals needed. Returns whether there is more to give back later.
bool WorkspacePool::trim_unused(std::uint64_t& last_peak) {
    const OutsideCapture outside;
    check(cudaSetDevice(device_), "select the GPU");
    const std::uint64_t peak = bytes_of(pool_, cudaMemPoolAttrUsedMemHigh);
    set(pool_, cudaMemPoolAttrUsedMemHigh, 0);
    const std::uint64_t needed = std::max({peak, std::exchange(last_peak, peak), kAlwaysKept / 2});
    if (bytes_of(pool_, cudaMemPoolAttrReservedMemCurrent) > 2 * needed) {
        notice_releases();
        check(cudaMemPoolTrimTo(pool_, needed), "release workspace");
    }
    return bytes_of(pool_, cudaMemPoolAttrReservedMemCurrent) > kAlwaysKept;
}

}  // namespace gemmlib
