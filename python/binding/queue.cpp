#include "python/binding/queue.hpp"

#include <algorithm>

namespace gemmlib::python {
namespace {

// Not at import, so that a process may still fork, or choose its devices.
void start_library() {
    [[maybe_unused]] static const bool is_started = [] {
        // Failures become exceptions, so they need not be printed.
        run(ROUTINE(gemmlib_set_error_handler), +[](magma_int_t, const char*, void*) {}, nullptr);
        run(ROUTINE(magma_init));
        return true;
    }();
}

}  // namespace

const char* target_name() {
    start_library();
    return ROUTINE(gemmlib_get_row)()();
}

// Queues are pooled. One that was kept for a stream would outlive it, and be shared by threads.
Queue::Queue(std::optional<int> device, std::uintptr_t stream) {
    start_library();
    magma_device_t current = 0;
    run(ROUTINE(magma_getdevice), &current);
    if (!device) {
        run(ROUTINE(magma_queue_create), current, &handle_);
        return;
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): frameworks give their streams as integers
    run(ROUTINE(magma_queue_create_from_cuda), *device, reinterpret_cast<CUstream_st*>(stream),
        nullptr, nullptr, &handle_);
    if (*device != current) run(ROUTINE(magma_setdevice), current);
}

Queue::~Queue() {
    for (const auto& [block, bytes] : blocks_) ROUTINE(gemmlib_free_async)()(block, bytes, handle_);
    ROUTINE(magma_queue_destroy)()(handle_);
    // A failure here follows one that is already being raised, and must not reach the next call.
    ROUTINE(gemmlib_last_error)()();
}

std::byte* Queue::allocate(Index bytes) {
    auto& [block, size] = blocks_.emplace_back(nullptr, bytes);
    run(ROUTINE(gemmlib_malloc_async), &block, size, handle_);
    return static_cast<std::byte*>(block);
}

void Queue::copy(const std::byte* source, std::byte* target, Index bytes) const {
    constexpr Index kPiece = Index{1} << 30;  // which a magma_int_t can count
    for (Index done = 0; done < bytes; done += kPiece)
        run(ROUTINE(magma_copyvector_async), std::min(kPiece, bytes - done), 1, source + done, 1,
            target + done, 1, handle_);
}

void Queue::synchronize() const {
    run(ROUTINE(magma_queue_sync), handle_);
}

}  // namespace gemmlib::python
