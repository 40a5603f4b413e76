// benchmark_call_cost: the host's time to start one gemm, ours and cuBLAS's, without waiting for
// it.
#include <cstdio>

#include "testing/harness/sweep.hpp"
#include "testing/support/peers.hpp"

namespace gemmlib::test {
namespace {

// Few enough calls at a time that the stream never fills and makes the host wait.
double microseconds_a_call(const Action& call, magma_queue_t queue) {
    constexpr int kCalls = 200;
    std::array<double, 51> timings{};
    for (double& timing : timings) {
        const double start = magma_sync_wtime(queue);
        for (int i = 0; i < kCalls; ++i) call();
        timing = (magma_wtime() - start) / kCalls * 1e6;
    }
    std::ranges::sort(timings);
    return timings[timings.size() / 2];
}

void benchmark(Sweep& sweep) {
    if (!on_gpu()) throw std::runtime_error("needs a GPU");
    const magma_queue_t queue = sweep.queue;
    for_each_scalar([&]<class T>(T) {
        constexpr Index kOrder = 16;
        const DeviceDense<T> a(generate<T>(Kind::uniform, kOrder, kOrder, 1));
        const DeviceDense<T> c(kOrder, kOrder);
        const Action ours = [&] {
            magmablas_Xgemm<T>(MagmaNoTrans, MagmaNoTrans, kOrder, kOrder, kOrder, 1, a.data, a.ld,
                               a.data, a.ld, 0, c.data, c.ld, queue);
        };
        std::printf(
            "%cgemm, n = 16: %.2f us a call, cuBLAS %.2f us\n", kLetter<T>,
            microseconds_a_call(ours, queue),
            microseconds_a_call(cublas_gemm<T>(queue, {1, a.view(), a.view(), 0, c}), queue));
    });
    throw_if_failed();
}

const bool added = testers().emplace("benchmark_call_cost", benchmark).second;

}  // namespace
}  // namespace gemmlib::test
