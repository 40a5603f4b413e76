#include "testing/emulator/fibers.hpp"

#include <boost/context/fiber.hpp>
#include <boost/context/pooled_fixedsize_stack.hpp>
#include <cstdio>
#include <span>
#include <vector>

namespace gemmlib::emulator {
namespace {

namespace context = boost::context;

enum class State { ready, at_shuffle, at_barrier, finished };

struct Thread {
    context::fiber other_side;  // the thread while it is paused, and the scheduler while it runs
    State state = State::ready;
    int offer = 0;
};

thread_local Thread* running = nullptr;
thread_local std::array<int, 32> gathered;

void pause(State state) {
    Thread& me = *running;
    me.state = state;
    me.other_side = std::move(me.other_side).resume();
}

// On a GPU these would hang or fail to launch.
void require(bool holds, const char* fault) {
    if (holds) return;
    std::fprintf(stderr, "emulator: %s\n", fault);
    std::abort();
}

// Until each lane has finished or reached a barrier.
void run_warp(std::span<Thread> lanes, unsigned first, bool backwards) {
    for (;;) {
        for (unsigned step = 0; step < 32; ++step) {
            const unsigned lane = backwards ? 31 - step : step;
            if (lanes[lane].state == State::finished) continue;
            threadIdx.x = first + lane;
            running = &lanes[lane];
            context::fiber paused = std::move(lanes[lane].other_side).resume();
            lanes[lane].other_side = std::move(paused);
        }
        const auto shuffling = std::ranges::count(lanes, State::at_shuffle, &Thread::state);
        if (shuffling == 0) return;
        require(shuffling == 32, "only part of a warp reached a shuffle");
        std::ranges::transform(lanes, gathered.begin(), &Thread::offer);
    }
}

void run_block(const std::function<void()>& kernel, bool backwards) {
    thread_local context::pooled_fixedsize_stack stacks(std::size_t{48} << 10);
    std::vector<Thread> threads(blockDim.x);
    for (Thread& thread : threads) {
        thread.other_side =
            context::fiber(std::allocator_arg, stacks, [&](context::fiber&& scheduler) {
                thread.other_side = std::move(scheduler);
                kernel();
                thread.state = State::finished;
                return std::move(thread.other_side);
            });
    }
    while (std::ranges::count(threads, State::finished, &Thread::state) < blockDim.x) {
        for (unsigned step = 0; step < blockDim.x; step += 32) {
            const unsigned first = backwards ? blockDim.x - 32 - step : step;
            run_warp(std::span(threads).subspan(first, 32), first, backwards);
        }
    }
}

}  // namespace

void run_grid(Grid grid, const std::function<void()>& kernel) {
    require(grid.blocks > 0 && grid.threads % 32 == 0 && grid.threads <= 1024 &&
                grid.shared_bytes <= 64 << 10,
            "a launch that not every GPU can run");
    thread_local unsigned blocks_run = 0;
    blockDim.x = grid.threads;
    gridDim.x = grid.blocks;
    std::vector<std::byte> shared(grid.shared_bytes);
    shared_bytes = shared.data();
    for (blockIdx.x = 0; blockIdx.x < gridDim.x; ++blockIdx.x) {
        std::ranges::fill(shared, std::byte{0xFF});
        run_block(kernel, blocks_run++ % 2 == 1);
    }
}

void wait_for_block() {
    pause(State::at_barrier);
}

const std::array<int, 32>& gather_warp(int offer) {
    running->offer = offer;
    pause(State::at_shuffle);
    return gathered;
}

}  // namespace gemmlib::emulator
