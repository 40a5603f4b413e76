#include "testing/harness/trace.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <string>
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
    static std::map<std::string, double> seconds;
    spans = {};
    seconds = {};
    gemmlib_set_trace_handler(
        [](const char* stage, magma_bool_t on_device, double start, double end, void*) {
            spans[on_device].push_back({start, end});
            seconds[std::string(on_device == MagmaTrue ? "GPU " : "CPU ") + stage] += end - start;
        },
        nullptr);
    const auto [emulated, rejected] = count_paths(queue, call);
    gemmlib_set_trace_handler(nullptr, nullptr);

    const auto& [host, device] = spans;
    if (emulated + rejected > 0)
        std::printf("%% trace: %zu tiles emulated, %zu rejected\n", emulated, rejected);
    for (const auto& [stage, sum] : seconds)
        std::printf("%% trace: %s %.2f ms\n", stage.c_str(), sum * 1e3);
    if (host.empty() || device.empty()) return;
    double both = 0;
    for (const Span span : host) both += total(device, span);
    std::printf("%% trace: %.1f%% of the GPU's time overlaps the CPU's\n",
                100 * both / total(device));
}

}  // namespace gemmlib::test
