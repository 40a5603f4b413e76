// A card that is full, shared or reset. These tests need the GPU to themselves, and each a process
// of its own, so that its calls are the first. run_tests sees to both.
#include <cuda.h>

#include <deque>
#include <thread>

#include "src/runtime/cuda/check.hpp"
#include "testing/unit/driver_scenario.hpp"

namespace gemmlib::test {
namespace {

constexpr std::size_t kMegabyte = 1 << 20;

class WholeCard : public testing::Test {
protected:
    void SetUp() override {
        if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    }
};

std::size_t free_bytes() {
    std::size_t free = 0;
    std::size_t total = 0;
    check(cudaMemGetInfo(&free, &total), "query the memory");
    return free;
}

// Holds all but so many bytes of the card's memory while it lives.
class Ballast {
public:
    explicit Ballast(std::size_t spared) {
        for (std::size_t bytes = std::size_t{1} << 36; bytes >= kMegabyte; bytes /= 2) {
            void* block = nullptr;
            while (free_bytes() >= spared + bytes && cudaMalloc(&block, bytes) == cudaSuccess)
                blocks_.emplace_back(block, cudaFree);
        }
        cudaGetLastError();
    }

private:
    std::vector<std::shared_ptr<void>> blocks_;
};

TEST_F(WholeCard, WithoutMemoryACallGivesItsResultOrLeavesItsInput) {
    std::deque<Prepared> calls;
    for (const Contract& contract : contracts()) calls.emplace_back(contract.scenario);
    for (const std::size_t spared : {std::size_t{0}, 8 * kMegabyte, 24 * kMegabyte, SIZE_MAX / 2}) {
        const Ballast ballast(spared);
        for (std::size_t i = 0; i < calls.size(); ++i) {
            SCOPED_TRACE(testing::Message() << contracts()[i].name << ", " << spared << " bytes");
            const CaughtErrors errors;
            calls[i].operands.restore();
            with_strategy(true, [&] { calls[i].run(); });
            if (errors.messages.empty() || spared == SIZE_MAX / 2 ||
                contracts()[i].workspace == WorkspaceIs::optional) {
                calls[i].expect_right_result();
            } else {
                EXPECT_EQ(gemmlib_last_error(), MAGMA_ERR_DEVICE_ALLOC) << errors.messages[0];
                EXPECT_TRUE(calls[i].operands.nothing_changed());
            }
        }
    }
}

// Runs until the host raises a flag, as a kernel that waits for a message does, or for 5 seconds.
constexpr const char* kWaitingKernel = R"(
    .version 7.0
    .target sm_75
    .address_size 64
    .entry wait_for(.param .u64 flag) {
        .reg .u64 address, now, end;
        .reg .u32 value;
        .reg .pred waits;
        ld.param.u64 address, [flag];
        mov.u64 end, %globaltimer;
        add.u64 end, end, 5000000000;
    again:
        nanosleep.u32 20000;
        ld.volatile.global.u32 value, [address];
        mov.u64 now, %globaltimer;
        setp.eq.u32 waits, value, 0;
        setp.lt.and.u64 waits, now, end, waits;
        @waits bra again;
    })";

#define DRIVER(name) driver_function<decltype(name)>(#name, 12000)

TEST_F(WholeCard, DriversFinishWhileAForeignKernelWaitsForThem) {
    CUmodule module = nullptr;
    CUfunction kernel = nullptr;
    cudaStream_t stream = nullptr;
    magma_index_t* flag = nullptr;
    check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "create a stream");
    ASSERT_EQ(magma_malloc_pinned(reinterpret_cast<void**>(&flag), sizeof(*flag)), MAGMA_SUCCESS);
    ASSERT_EQ(DRIVER(cuModuleLoadData)(&module, kWaitingKernel), CUDA_SUCCESS);
    ASSERT_EQ(DRIVER(cuModuleGetFunction)(&kernel, module, "wait_for"), CUDA_SUCCESS);
    for (const auto& [name, n] : {std::pair{"dgetrf_gpu", 1000},
                                  {"dgetrf_gpu", 5000},
                                  {"dgeqrf_gpu", 1000},
                                  {"cgeqrf_gpu", 5000},
                                  {"dpotrf_gpu", 4096},
                                  {"dsyevd_gpu", 2500},
                                  {"sgesdd", 1500},
                                  {"dgeqp3_gpu", 1000},
                                  {"dsytrf", 2000},
                                  {"dgeev", 600}}) {
        WatchedBench bench(n, n);
        bench.coverage = Coverage::sampled;
        const Prepared call(scenario_of(name, bench));
        *flag = 0;
        std::array<void*, 1> arguments{static_cast<void*>(&flag)};
        ASSERT_EQ(DRIVER(cuLaunchKernel)(kernel, 32, 1, 1, 32, 1, 1, 0, stream, arguments.data(),
                                         nullptr),
                  CUDA_SUCCESS);
        call.run();
        EXPECT_EQ(cudaStreamQuery(stream), cudaErrorNotReady) << name << " waited for the kernel";
        *flag = 1;
        check(cudaStreamSynchronize(stream), "finish the kernel");
        call.expect_right_result();
    }
    magma_free_pinned(flag);
    check(cudaStreamDestroy(stream), "destroy the stream");
}

// A product that takes gigabytes of workspace.
class LargeProduct {
public:
    void start() const {
        gemmlib_queue_set_math(queue_, GemmlibMathEmulated);
        magmablas_dlaset(MagmaFull, kOrder, kOrder, 1, 1, a_.data, kOrder, queue_);
        magma_dgemm(MagmaNoTrans, MagmaNoTrans, kOrder, kOrder, kOrder, 1, a_.data, kOrder, a_.data,
                    kOrder, 0, c_.data, kOrder, queue_);
        throw_if_failed();
    }
    void expect_right_result() const {
        EXPECT_EQ(download(c_.block({kOrder - 1, kOrder}, {0, 1}))(0, 0), kOrder);
    }

private:
    static constexpr magma_int_t kOrder = 8192;
    DeviceDense<double> a_{kOrder, kOrder};
    DeviceDense<double> c_{kOrder, kOrder};
    OwnedQueue queue_;
};

TEST_F(WholeCard, IdleWorkspaceGoesBackWithoutACall) {
    if (!has_tensor_cores()) GTEST_SKIP() << "needs tensor cores";
    const LargeProduct product;
    const std::size_t most_of_before = free_bytes() - 256 * kMegabyte;
    for (int round = 0; round < 2; ++round) {
        product.start();
        ASSERT_LT(free_bytes(), most_of_before);
        for (int tries = 0; tries < 50 && free_bytes() < most_of_before; ++tries)
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        EXPECT_GE(free_bytes(), most_of_before);
    }
    product.expect_right_result();
}

TEST_F(WholeCard, FinalizeFreesTheWorkspaceOfWorkInFlight) {
    const LargeProduct product;
    const std::size_t most_of_before = free_bytes() - 256 * kMegabyte;
    product.start();
    EXPECT_EQ(magma_finalize(), MAGMA_SUCCESS);
    EXPECT_GE(free_bytes(), most_of_before);
    EXPECT_EQ(magma_init(), MAGMA_SUCCESS);
    product.expect_right_result();
}

TEST_F(WholeCard, TheLibraryStartsAgainAfterAReset) {
    for (int round = 0; round < 3; ++round) {
        WatchedBench bench(3000, 3000);
        bench.coverage = Coverage::sampled;
        for (const char* name : {"dgesv", "dgeqrf_gpu"}) expect_correct(scenario_of(name, bench));
        {
            const LargeProduct product;
            product.start();
            product.expect_right_result();
        }
        ASSERT_EQ(magma_finalize(), MAGMA_SUCCESS);
        ASSERT_EQ(cudaDeviceReset(), cudaSuccess);
        ASSERT_EQ(magma_init(), MAGMA_SUCCESS);
    }
}

}  // namespace
}  // namespace gemmlib::test
