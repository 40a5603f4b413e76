#include "src/runtime/backlog.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace gemmlib {

Backlog::Entry& Backlog::entry_for(Stream stream) {
    const std::thread::id thread = std::this_thread::get_id();
    for (Entry& entry : entries_) {
        if (entry.thread == thread && entry.stream == stream) return entry;
    }
    // Threads and streams come and go, and may never meet a driver.
    std::erase_if(entries_, [&](const Entry& entry) {
        const bool is_over =
            !entry.is_open && (entry.end == nullptr || backend_.has_happened(entry.end));
        if (is_over && entry.end != nullptr) backend_.destroy_event(entry.end);
        return is_over;
    });
    return entries_.emplace_back(Entry{thread, stream});
}

// Captured work is not yet queued.
void Backlog::record_end(Entry& entry) {
    if (backend_.is_capturing(entry.stream)) return;
    if (entry.end == nullptr) entry.end = backend_.create_event(false);
    backend_.record(entry.end, entry.stream);
}

void Backlog::open(Stream stream) {
    const std::scoped_lock lock(mutex_);
    entry_for(stream).is_open = true;
}

void Backlog::close(Stream stream) {
    const std::scoped_lock lock(mutex_);
    for (Entry& entry : entries_) {
        if (entry.stream == stream && std::exchange(entry.is_open, false)) record_end(entry);
    }
}

void Backlog::mark(Stream stream) {
    const std::scoped_lock lock(mutex_);
    record_end(entry_for(stream));
}

void Backlog::finish() {
    std::vector<Stream> streams;
    std::vector<std::shared_ptr<CUevent_st>> ends;
    {
        const std::scoped_lock lock(mutex_);
        for (Entry& entry : entries_) {
            if (entry.thread != std::this_thread::get_id()) continue;
            if (entry.is_open && !backend_.is_capturing(entry.stream))
                streams.push_back(entry.stream);
            if (entry.end == nullptr) continue;
            ends.emplace_back(std::exchange(entry.end, nullptr),
                              [this](magma_event_t end) { backend_.destroy_event(end); });
        }
    }
    for (Stream stream : streams) backend_.synchronize(stream);
    for (const auto& end : ends) backend_.synchronize(end.get());
}

void Backlog::clear(bool was_reset) {
    const std::scoped_lock lock(mutex_);
    if (was_reset) entries_.clear();
    for (Entry& entry : entries_) {
        if (entry.end != nullptr) backend_.destroy_event(std::exchange(entry.end, nullptr));
    }
}

}  // namespace gemmlib
