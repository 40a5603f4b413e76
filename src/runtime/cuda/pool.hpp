// A device's workspace. It is kept between calls, and goes back to the system after a second
// without use. Except for the constructor, the device must be current.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "src/runtime/backend.hpp"

struct CUmemPoolHandle_st;

namespace gemmlib {

// Its thread may outlive any owner, so it is never destroyed.
class WorkspacePool {
public:
    explicit WorkspacePool(int device) : device_(device) {}

    // A device without memory pools, such as some virtual ones, gets plain allocations instead.
    void start();
    void stop();

    // Null if there is no room.
    [[nodiscard]] void* allocate(std::size_t bytes, Stream stream);
    void release(void* pointer, std::size_t bytes, Stream stream);

    void trim() const;
    [[nodiscard]] std::size_t idle_bytes() const;

private:
    void watch();
    bool trim_unused(std::uint64_t& last_peak);
    void notice_releases();

    const int device_;
    CUmemPoolHandle_st* pool_ = nullptr;
    std::atomic<std::size_t> asked_unwatched_ = 0;
    std::atomic<bool> is_watched_ = false;

    // The pool learns that a release has happened only when the host waits for it. So an event
    // follows each stream's last large one.
    std::mutex releases_mutex_;
    std::map<Stream, magma_event_t> releases_;
    std::uint64_t context_ = 0;  // that those events belong to
};

}  // namespace gemmlib
