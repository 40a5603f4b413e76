#include "src/runtime/workspace.hpp"

#include <atomic>
#include <utility>

#include "src/core/log.hpp"
#include "src/runtime/lent_arena.hpp"

namespace gemmlib {
namespace {

thread_local std::size_t held_by_this_call = 0;
thread_local LentArena* latest_lent = nullptr;

std::atomic<std::size_t>& limit() {
    const auto megabytes = settings().workspace_megabytes;
    static std::atomic<std::size_t> bytes =
        megabytes && *megabytes < Index{1} << 40 ? *megabytes * 1'000'000 : SIZE_MAX;
    return bytes;
}

}  // namespace

std::size_t set_workspace_limit(std::size_t bytes) {
    return limit().exchange(bytes);
}

Index workspace_room(const Device& device) {
    const std::size_t allowed =
        std::max<std::size_t>(limit(), held_by_this_call) - held_by_this_call;
    return static_cast<Index>(std::min(allowed, device.backend.workspace_room()));
}

Workspace::Workspace(Queue& queue, Index bytes, bool is_required)
    : queue_(queue), bytes_(std::max<Index>(bytes, 1)) {
    const bool within_limit = held_by_this_call + bytes_ <= limit();
    if (within_limit) data_ = LentArena::of(queue).take(bytes_);
    if (within_limit && data_ == nullptr)
        data_ = queue.backend().allocate_workspace(bytes_, queue.stream());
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
    if (!LentArena::of(queue_).release(data_))
        queue_.backend().release_workspace(data_, bytes_, queue_.stream());
    held_by_this_call -= bytes_;
}

LentArena::LentArena(Queue& queue, Index bytes) : queue_(queue) {
    if (bytes == 0 || !queue.backend().wants_arenas() || limit() != SIZE_MAX ||
        !of(queue).memory().empty())
        return;
    const auto cut = [&] {
        arena_ =
            Arena({memory_.emplace(queue, bytes).as<std::byte>(), static_cast<std::size_t>(bytes)});
    };
    if (is_granted(cut)) earlier_ = std::exchange(latest_lent, this);
}

LentArena::~LentArena() {
    for (LentArena** link = &latest_lent; *link != nullptr; link = &(*link)->earlier_) {
        if (*link != this) continue;
        *link = earlier_;
        break;
    }
}

Arena& LentArena::of(Queue& queue) {
    for (LentArena* lent = latest_lent; lent != nullptr; lent = lent->earlier_) {
        if (&lent->queue_ == &queue) return lent->arena_;
    }
    return queue.arena;
}

}  // namespace gemmlib
