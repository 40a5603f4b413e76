// A device: its target in the capability table, and what calls on it reuse.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "src/ops/target.hpp"
#include "src/runtime/arena.hpp"
#include "src/runtime/backlog.hpp"

namespace gemmlib {

// All but ordinary queues are forked from another. A factorization's panel queue has priority, and
// its update queue leaves the target's panel_multiprocessors free. A member queue works on one
// member of a batch after another.
enum class Role { ordinary, panel, update, member };

class Device {
public:
    Device(Backend& backend, int index, DeviceInfo info, const Target& target, KernelSet kernels);
    ~Device();

    Backend& backend;
    const int index;
    DeviceInfo info;
    // Its own copies, which tuning may change.
    Target target;
    KernelSet kernels;
    Backlog backlog{backend};

    // Makes it ready for work, if it is not known to be. Throws if it cannot run the kernels.
    void start();
    // The program may have reset the device, so the next start() looks.
    void doubt() { is_ready_ = false; }
    // Waits for its work, and frees all but the queues that callers hold.
    void stop();
    // Unique to a device and a start, for what must be set again after each.
    [[nodiscard]] std::uint64_t start_number() const { return start_number_; }

    [[nodiscard]] Index reduction_blocks() const {
        return target.reduction_waves * info.multiprocessors;
    }

    // Streams and cuBLAS handles are slow to make, so queues are recycled.
    [[nodiscard]] std::unique_ptr<Queue> take_queue();
    // One whose unfinished work, if it has any, the parent waits for anyway.
    [[nodiscard]] std::unique_ptr<Queue> take_fork(const Queue& parent, Role role);
    void return_queue(std::unique_ptr<Queue> queue);

    // The queue that a null magma_queue_t stands for: CUDA's default stream.
    [[nodiscard]] Queue& default_queue();

    // So is pinned memory. Sizes are rounded up, which bounds the number of idle blocks.
    [[nodiscard]] void* take_pinned(std::size_t bytes);
    void return_pinned(void* block, std::size_t bytes);

    // An empty one if other drivers have them all.
    [[nodiscard]] Arena take_arena();
    void return_arena(const Arena& arena);

    // Gives idle memory back to the system.
    void trim_memory();

private:
    // Lets go of what a reset has destroyed, and returns whether there was one.
    bool forget_if_reset();
    void release_idle_pinned();
    void make_arenas();
    std::unique_ptr<Queue> take_if(Role role, const std::function<bool(const Queue&)>& suits);

    std::mutex mutex_;
    std::atomic<bool> is_ready_ = false;
    std::uint64_t context_ = 0;       // in which the idle queues and memory were made
    std::uint64_t start_number_ = 0;  // 0 while it is stopped
    std::vector<std::unique_ptr<Queue>> idle_queues_;
    std::unique_ptr<Queue> default_queue_;
    std::multimap<std::size_t, void*> idle_pinned_;
    std::byte* arenas_ = nullptr;
    std::vector<Arena> idle_arenas_;
};

// Makes a device current, and restores the caller's at the end of the scope.
class DeviceScope {
public:
    explicit DeviceScope(const Device& device);
    DeviceScope(const DeviceScope&) = delete;
    DeviceScope& operator=(const DeviceScope&) = delete;
    ~DeviceScope();

private:
    const Device& device_;
    int previous_;
};

}  // namespace gemmlib
