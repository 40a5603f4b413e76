// Times the stages of a driver for gemmlib_set_trace_handler. Free when no handler is set.
#pragma once

#include "src/runtime/queue.hpp"

namespace gemmlib {

// For the calling thread; a null handler ends tracing.
void set_trace_handler(gemmlib_trace_handler_t handler, void* context);

// Hands the finished stages to the handler. The API layer does this as each call ends.
void deliver_trace();

// A stage lasts as long as the scope: on the host, or in a queue's work.
class TraceScope {
public:
    explicit TraceScope(const char* name);
    TraceScope(const char* name, Queue& queue);
    TraceScope(const TraceScope&) = delete;
    TraceScope& operator=(const TraceScope&) = delete;
    ~TraceScope();

private:
    Queue* queue_ = nullptr;
    std::optional<std::size_t> span_;
};

}  // namespace gemmlib
