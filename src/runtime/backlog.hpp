// The work that each thread has put on a device's queues. A driver has no queue, and so waits for
// all of its own thread's, but for no other thread's.
#pragma once

#include <mutex>
#include <thread>
#include <vector>

#include "src/runtime/backend.hpp"

namespace gemmlib {

class Backlog {
public:
    explicit Backlog(Backend& backend) : backend_(backend) {}

    // For a stream of the library's. All that it gets until close() counts as this thread's, since
    // the caller may put kernels of its own there.
    void open(Stream stream);
    void close(Stream stream);
    // For a caller's stream, which may be gone at any time: only its work so far counts.
    void mark(Stream stream);

    // Waits for this thread's.
    void finish();
    // Forgets every mark. After a reset their events are gone already.
    void clear(bool was_reset);

private:
    struct Entry {
        std::thread::id thread;
        Stream stream;
        bool is_open = false;
        magma_event_t end = nullptr;  // of the work, unless it is open
    };

    Entry& entry_for(Stream stream);
    void record_end(Entry& entry);

    Backend& backend_;
    std::mutex mutex_;
    std::vector<Entry> entries_;
};

}  // namespace gemmlib
