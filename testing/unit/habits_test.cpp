// What programs written for MAGMA and LAPACK rely on without saying so.
#include <thread>

#include "testing/unit/driver_scenario.hpp"

namespace gemmlib::test {
namespace {

// The order of MAGMA's definition, which its header names otherwise.
TEST(Habits, TheCountOfAVariableBatchComesBeforeItsLargestSizes) {
    for (const auto [count, n] : {std::array<magma_int_t, 2>{100, 4}, {3, 40}}) {
        const DeviceDense<double> ones(Dense<double>(n, n, 1.0));
        const DeviceDense<double> c(Dense<double>(Index{n} * n, count));
        const DeviceDense<magma_int_t> sizes(Dense<magma_int_t>(count + 1, 1, n));
        const DeviceDense<double*> factors(Dense<double*>(count, 1, ones.data));
        const DeviceDense<double*> products(
            Dense<double*>(count, 1, [&](Index i, Index) { return c.data + i * c.ld; }));
        magmablas_dgemm_vbatched_max_nocheck(MagmaNoTrans, MagmaNoTrans, sizes.data, sizes.data,
                                             sizes.data, 1, factors.data, sizes.data, factors.data,
                                             sizes.data, 0, products.data, sizes.data, count, n, n,
                                             n, nullptr);
        EXPECT_EQ(difference(download(c.view()), Dense<double>(c.rows, count, n)), 0);
    }
}

// A write of the old value back would lose some of the other thread's counts.
TEST(Habits, TheOtherTriangleMayBelongToAnotherThread) {
    const Index n = on_gpu() ? 1500 : 150;
    for (const Uplo uplo : {Uplo::lower, Uplo::upper}) {
        const auto expect_untouched = [&](auto routine) {
            WatchedBench bench(n, n);
            bench.variant.uplo = uplo;
            const Shared<double> a = bench.definite<double>();
            const auto other = [&](Index i) {
                return std::atomic_ref(uplo == Uplo::lower ? (*a)(i, i + 1) : (*a)(i + 1, i));
            };
            for (Index i = 0; i + 1 < n; ++i) other(i) = 0;
            double rounds = 0;
            {
                const std::jthread counter([&](const std::stop_token& stop) {
                    for (; !stop.stop_requested(); ++rounds) {
                        for (Index i = 0; i + 1 < n; ++i) other(i) += 1;
                    }
                });
                EXPECT_EQ(routine(bench.uplo(), a->data), 0);
            }
            Index wrong = 0;
            for (Index i = 0; i + 1 < n; ++i) wrong += other(i) == rounds ? 0 : 1;
            EXPECT_EQ(wrong, 0);
        };
        std::vector<magma_int_t> pivots(n);
        with_each_strategy([&] {
            for (const auto routine : {magma_dpotrf, magma_dpotri, magma_dlauum})
                expect_untouched(
                    [&](auto half, double* a) { return info_of(routine, half, n, a, n); });
            expect_untouched([&](auto half, double* a) {
                return info_of(magma_dsytrf, half, n, a, n, pivots.data());
            });
        });
    }
}

TEST(Habits, ADriverStartsAfterTheWorkThatItsThreadHasQueued) {
    const magma_int_t n = on_gpu() ? 300 : 40;
    const magma_int_t busy = on_gpu() ? 4096 : 8;
    const DeviceDense<double> delay(Dense<double>(busy, 2 * Index{busy}));
    const OwnedQueue queue;
    with_each_strategy([&] {
        const DeviceDense<double> a(Dense<double>(n, n));
        const DeviceDense<double> x(Dense<double>(n, 1));
        std::vector<magma_int_t> pivots(n);
        for (int i = 0; i < 5; ++i) {
            magma_dgemm(MagmaNoTrans, MagmaNoTrans, busy, busy, busy, 1, delay.data, busy,
                        delay.data, busy, 0, delay.data + Index{busy} * busy, busy, queue);
        }
        magmablas_dlaset(MagmaFull, n, n, 0, 4, a.data, n, queue);
        magmablas_dlaset(MagmaFull, n, 1, 8, 8, x.data, n, queue);
        EXPECT_EQ(info_of(magma_dgesv_gpu, n, 1, a.data, n, pivots.data(), x.data, n), 0);
        EXPECT_EQ(difference(download(x.view()), Dense<double>(n, 1, 2.0)), 0);
    });
}

}  // namespace
}  // namespace gemmlib::test
