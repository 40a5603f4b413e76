#include "src/runtime/trace.hpp"

#include <utility>

#include "src/core/error.hpp"

namespace gemmlib {
namespace {

// A moment on the host's clock, or the point where an event was recorded.
struct Mark {
    double time = 0;
    magma_event_t event = nullptr;
};

struct Span {
    const char* name;
    Mark start;
    Mark end;
};

struct Trace {
    std::vector<Span> spans;
    const Device* device = nullptr;  // the first one met; the clocks of two cannot be compared
    Mark origin;  // has both a time and an event, and so ties the device's clock to the host's
};

thread_local gemmlib_trace_handler_t handler = nullptr;
thread_local void* handler_context = nullptr;
thread_local Trace trace;

Mark mark(const Queue* queue) {
    if (queue == nullptr) return {.time = wall_time()};
    magma_event_t event = queue->backend().create_event(true);
    queue->backend().record(event, queue->stream());
    return {.event = event};
}

}  // namespace

void set_trace_handler(gemmlib_trace_handler_t new_handler, void* context) {
    handler = new_handler;
    handler_context = context;
}

void deliver_trace() {
    if (handler == nullptr) return;
    const Trace finished = std::exchange(trace, {});
    const auto resolve = [&](const Mark& moment) {
        if (moment.event == nullptr) return moment.time;
        finished.device->backend.synchronize(moment.event);
        const double since =
            finished.device->backend.seconds_between(finished.origin.event, moment.event);
        finished.device->backend.destroy_event(moment.event);
        return finished.origin.time + since;
    };
    for (const auto& [name, start, end] : finished.spans) {
        handler(name, start.event != nullptr ? MagmaTrue : MagmaFalse, resolve(start), resolve(end),
                handler_context);
    }
    if (finished.device != nullptr) finished.device->backend.destroy_event(finished.origin.event);
}

TraceScope::TraceScope(const char* name) {
    if (handler == nullptr) return;
    span_ = trace.spans.size();
    trace.spans.push_back({name, mark(nullptr), {}});
}

TraceScope::TraceScope(const char* name, Queue& queue) : queue_(&queue) {
    if (handler == nullptr) return;
    if (trace.device == nullptr) {
        trace.origin = mark(&queue);
        trace.device = &queue.device;
        queue.backend().synchronize(trace.origin.event);
        trace.origin.time = wall_time();
    }
    if (trace.device != &queue.device) return;
    span_ = trace.spans.size();
    trace.spans.push_back({name, mark(&queue), {}});
}

TraceScope::~TraceScope() {
    if (span_) ignoring_errors([&] { trace.spans[*span_].end = mark(queue_); });
}

}  // namespace gemmlib
