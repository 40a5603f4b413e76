#include "src/runtime/workspace.hpp"

#include <atomic>

#include "src/core/log.hpp"

namespace gemmlib {
namespace {

std::atomic<std::size_t> limit = std::numeric_limits<std::size_t>::max();
thread_local std::size_t held_by_this_call = 0;

}  // namespace

std::size_t set_workspace_limit(std::size_t bytes) {
    return limit.exchange(bytes);
}

Workspace::Workspace(Queue& queue, Index bytes, bool is_required)
    : queue_(queue), bytes_(std::max<Index>(bytes, 1)) {
    const bool within_limit = held_by_this_call + bytes_ <= limit;
    if (within_limit) data_ = queue.backend().allocate_workspace(bytes_, queue.stream());
    if (data_ != nullptr) {
        held_by_this_call += bytes_;
    } else if (is_required) {
        throw Error(MAGMA_ERR_DEVICE_ALLOC, "cannot get ", bytes_, " bytes of device workspace",
                    within_limit ? "" : " under the limit of gemmlib_set_workspace_limit");
    } else {
        log_kernel("workspace_refused");
    }
}

Workspace::~Workspace() {
    if (data_ == nullptr) return;
    queue_.backend().release_workspace(data_, queue_.stream());
    held_by_this_call -= bytes_;
}

}  // namespace gemmlib
