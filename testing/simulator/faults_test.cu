// The simulator catches the faults that it is there for.
#include <gtest/gtest.h>

#include <numeric>

#include "kernels/common/pack.cuh"

namespace gemmlib::test {
namespace {

constexpr int kThreads = 64;

__global__ void reverse_kernel(const float* in, float* out, int overrun, bool has_barrier) {
    in_shared<float>(0)[thread_index()] = in[thread_index() + overrun];
    if (has_barrier) __syncthreads();
    out[thread_index()] = in_shared<float>(0)[kThreads - 1 - thread_index()];
}

bool reverses(int overrun, bool has_barrier, int shared_floats = kThreads) {
    std::vector<float> in(kThreads);
    std::vector<float> out(kThreads);
    std::iota(in.begin(), in.end(), 0.0F);
    simulator::run_grid({1, kThreads, 4 * shared_floats},
                        [&] { reverse_kernel(in.data(), out.data(), overrun, has_barrier); });
    return std::equal(in.rbegin(), in.rend(), out.begin());
}

TEST(Simulator, AMissingBarrierGivesAWrongResult) {
    EXPECT_TRUE(reverses(0, true));
    EXPECT_FALSE(reverses(0, false));
}

TEST(SimulatorDeathTest, AnAccessOutOfBoundsStopsTheProgram) {
    EXPECT_DEATH(reverses(1, true), "READ of size 4");
    EXPECT_DEATH(reverses(0, true, kThreads - 1), "WRITE of size 4");
}

TEST(SimulatorDeathTest, SoDoesAShuffleThatPartOfAWarpMisses) {
    EXPECT_DEATH(
        simulator::run_grid({1, 32}, [] { std::ignore = lane_index() < 16 ? shuffle(1, 0) : 0; }),
        "only part of a warp");
}

}  // namespace
}  // namespace gemmlib::test
