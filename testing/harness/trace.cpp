#include "testing/harness/trace.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

#include "testing/support/path_counters.hpp"

namespace gemmlib::test {
namespace {

struct Span {
    double start;
    double end;
};

using Spans = std::array<std::vector<Span>, 2>;  // on the host, and on the device

double total(const std::vector<Span>& spans, Span within = {-HUGE_VAL, HUGE_VAL}) {
    double seconds = 0;
    for (const auto [start, end] : spans)
        seconds += std::max(0.0, std::min(end, within.end) - std::max(start, within.start));
    return seconds;
}

}  // namespace

void print_trace(magma_queue_t queue, const std::function<void()>& call) {
    static Spans spans;
    spans = {};
    gemmlib_set_trace_handler([](const char*, magma_bool_t on_device, double start, double end,
                                 void*) { spans[on_device].push_back({start, end}); },
                              nullptr);
    const auto [emulated, rejected] = count_paths(queue, call);
    gemmlib_set_trace_handler(nullptr, nullptr);

    const auto& [host, device] = spans;
    if (emulated + rejected > 0)
        std::printf("%% trace: %zu tiles emulated, %zu rejected\n", emulated, rejected);
    if (device.empty()) return;
    double both = 0;
    for (const Span span : host) both += total(device, span);
    std::printf(
        "%% trace: CPU panels %.1f ms, GPU updates %.1f ms, of which %.1f%% overlap a panel\n",
        total(host) * 1e3, total(device) * 1e3, 100 * both / total(device));
}

}  // namespace gemmlib::test
