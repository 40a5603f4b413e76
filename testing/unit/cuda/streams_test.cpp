// Large factorizations on a caller's stream, and in a graph.
#include <latch>
#include <thread>

#include "src/runtime/cuda/check.hpp"
#include "testing/support/graph.hpp"
#include "testing/support/residuals.hpp"
#include "testing/unit/contract.hpp"

namespace gemmlib::test {
namespace {

constexpr magma_int_t kOrder = 700;

enum class Solver { lu, cholesky, qr };

// Some systems with one right-hand side each.
class Systems {
public:
    Systems(Solver solver, magma_int_t count) : solver_(solver), count_(count) { load(1); }

    void load(std::uint64_t seed) {
        given_a_.clear();
        for (Index member = 0; member < count_; ++member) {
            given_a_.push_back(
                solver_ == Solver::cholesky
                    ? generate_definite<double>(kOrder, 10 * seed + member, 100)
                    : generate<double>(Kind::uniform, kOrder, kOrder, 10 * seed + member));
            transfer(given_a_.back().view(), a_.col_block(Range{0, kOrder}.moved(member * kOrder)));
        }
        given_b_ = generate<double>(Kind::uniform, kOrder, count_, seed);
        transfer(given_b_.view(), b_.view());
    }

    void solve(magma_queue_t queue) const {
        constexpr magma_int_t kArea = kOrder * kOrder;
        const magma_int_t status =
            solver_ == Solver::lu ? gemmlib_dgesv_batched_strided(
                                        kOrder, 1, a_.data, kOrder, kArea, ipiv_.data, kOrder,
                                        b_.data, kOrder, kOrder, info_.data, count_, queue)
            : solver_ == Solver::cholesky
                ? gemmlib_dposv_batched_strided(MagmaUpper, kOrder, 1, a_.data, kOrder, kArea,
                                                b_.data, kOrder, kOrder, info_.data, count_, queue)
                : gemmlib_dgels_batched_strided(MagmaNoTrans, kOrder, kOrder, 1, a_.data, kOrder,
                                                kArea, b_.data, kOrder, kOrder, info_.data, count_,
                                                queue);
        EXPECT_EQ(status, MAGMA_SUCCESS) << gemmlib_last_error_message();
    }

    void expect_solved(magma_queue_t queue) const {
        magma_queue_sync(queue);
        const Dense<magma_int_t> failures = download(info_.view());
        for (Index member = 0; member < count_; ++member) {
            const Range own{member, member + 1};
            EXPECT_EQ(failures(member, 0), 0);
            EXPECT_LT(solve_residual<double>(given_a_[member].view(), download(b_.col_block(own)),
                                             Dense<double>(given_b_.col_block(own).as_const())),
                      kThreshold);
        }
    }

private:
    Solver solver_;
    magma_int_t count_;
    std::vector<Dense<double>> given_a_;
    Dense<double> given_b_{0, 0};
    DeviceDense<double> a_{kOrder, Index{kOrder} * count_};
    DeviceDense<double> b_{kOrder, count_};
    DeviceDense<magma_int_t> ipiv_{kOrder, count_};
    DeviceDense<magma_int_t> info_{count_, 1};
};

class Streams : public testing::TestWithParam<std::tuple<Solver, int>> {
protected:
    void SetUp() override {
        if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
        check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "create a stream");
        magma_queue_create_from_cuda(0, stream, nullptr, nullptr, &queue);
    }
    void TearDown() override {
        magma_queue_destroy(queue);
        if (stream != nullptr) cudaStreamDestroy(stream);
    }

    static Systems systems() { return {std::get<Solver>(GetParam()), std::get<int>(GetParam())}; }

    cudaStream_t stream = nullptr;
    magma_queue_t queue = nullptr;
};

INSTANTIATE_TEST_SUITE_P(Solvers, Streams,
                         testing::Combine(testing::Values(Solver::lu, Solver::cholesky, Solver::qr),
                                          testing::Values(1, 2)));

// If the call waited for its stream, the test would hang.
TEST_P(Streams, ACallReturnsWhileItsStreamIsHeldUp) {
    Systems held = systems();
    // A first call starts cuBLAS on some targets, which waits for the device.
    held.solve(queue);
    magma_queue_sync(queue);
    held.load(2);
    std::latch released(1);
    check(cudaLaunchHostFunc(
              stream, [](void* latch) { static_cast<std::latch*>(latch)->wait(); }, &released),
          "hold up the stream");
    held.solve(queue);
    EXPECT_EQ(cudaStreamQuery(stream), cudaErrorNotReady);
    released.count_down();
    held.expect_solved(queue);
}

TEST_P(Streams, AGraphIsReplayedOnNewDataBesideOrdinaryCalls) {
    Systems captured = systems();
    Systems other = systems();
    const OwnedQueue other_queue;
    const auto replay = capture(queue, [&] { captured.solve(queue); });
    for (const std::uint64_t seed : {2, 3}) {
        captured.load(seed);
        other.load(seed + 2);
        replay();
        other.solve(other_queue);
        captured.expect_solved(queue);
        other.expect_solved(other_queue);
    }
}

// The queues that a captured call forked stay in its capture until that ends.
TEST_P(Streams, AnotherThreadsCallStaysOutOfACapture) {
    const Systems captured = systems();
    const Systems other = systems();
    const OwnedQueue other_queue;
    const auto replay = capture(queue, [&] {
        captured.solve(queue);
        std::thread([&] {
            const OutsideCapture outside;
            other.solve(other_queue);
            other.expect_solved(other_queue);
        }).join();
    });
    replay();
    captured.expect_solved(queue);
}

}  // namespace
}  // namespace gemmlib::test
