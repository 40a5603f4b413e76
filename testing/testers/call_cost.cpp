// benchmark_call_cost: the host's time to start a call, without waiting for it.
#include <cstdio>

#include "testing/harness/sweep.hpp"
#include "testing/support/graph.hpp"
#include "testing/support/peers.hpp"

namespace gemmlib::test {
namespace {

// Few enough calls at a time that the stream never fills and makes the host wait.
double microseconds_a_call(const Action& call, magma_queue_t queue, int calls = 200) {
    std::array<double, 51> timings{};
    for (double& timing : timings) {
        const double start = magma_sync_wtime(queue);
        for (int i = 0; i < calls; ++i) call();
        timing = (magma_wtime() - start) / calls * 1e6;
    }
    std::ranges::sort(timings);
    return timings[timings.size() / 2];
}

// One matrix, directly and as a graph. Its data does not matter to the host.
void benchmark_factorizations(magma_queue_t queue) {
    constexpr magma_int_t kOrder = 2048;
    const DeviceDense<double> a(generate<double>(Kind::uniform, kOrder, kOrder, 1));
    const DeviceDense<double> tau(kOrder, 1);
    const DeviceDense<magma_int_t> ipiv(kOrder, 1);
    const DeviceDense<magma_int_t> info(1, 1);
    const auto report = [&](const char* name, const Action& call) {
        std::printf("%s_batched_strided, n = 2048: %.0f us a call, %.1f us as a graph\n", name,
                    microseconds_a_call(call, queue, 1),
                    microseconds_a_call(capture(queue, call), queue, 1));
    };
    report("dgetrf", [&] {
        gemmlib_dgetrf_batched_strided(kOrder, kOrder, a.data, kOrder, 0, ipiv.data, 0, info.data,
                                       1, queue);
    });
    report("dpotrf", [&] {
        gemmlib_dpotrf_batched_strided(MagmaLower, kOrder, a.data, kOrder, 0, info.data, 1, queue);
    });
    report("dgeqrf", [&] {
        gemmlib_dgeqrf_batched_strided(kOrder, kOrder, a.data, kOrder, 0, tau.data, 0, info.data, 1,
                                       queue);
    });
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
    benchmark_factorizations(queue);
    throw_if_failed();
}

const bool added = testers().emplace("benchmark_call_cost", benchmark).second;

}  // namespace
}  // namespace gemmlib::test
