#include "testing/simulator/fibers.hpp"

#include <boost/context/fiber.hpp>
#include <boost/context/pooled_fixedsize_stack.hpp>
#include <cstdio>
#include <list>
#include <span>
#include <vector>

namespace gemmlib::simulator {
namespace {

namespace context = boost::context;

enum class State { ready, at_shuffle, giving_way, at_barrier, at_grid_barrier, finished };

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
    std::fprintf(stderr, "simulator: %s\n", fault);
    std::abort();
}

// Until each lane has finished or reached a barrier.
void run_warp(std::span<Thread> lanes, unsigned first, bool backwards) {
    for (;;) {
        for (unsigned step = 0; step < 32; ++step) {
            const unsigned lane = backwards ? 31 - step : step;
            if (lanes[lane].state > State::at_shuffle) continue;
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

class Block {
public:
    Block(Grid grid, unsigned index, const std::function<void()>& kernel)
        : index_(index), shared_(grid.shared_bytes, std::byte{0xFF}), threads_(grid.threads) {
        thread_local context::pooled_fixedsize_stack stacks(std::size_t{48} << 10);
        for (Thread& thread : threads_) {
            thread.other_side =
                context::fiber(std::allocator_arg, stacks, [&](context::fiber&& scheduler) {
                    thread.other_side = std::move(scheduler);
                    kernel();
                    thread.state = State::finished;
                    return std::move(thread.other_side);
                });
        }
    }

    // Until its threads have finished, wait for the grid or give way. Returns which.
    State run() {
        thread_local unsigned turns = 0;
        const bool backwards = turns++ % 2 == 1;
        blockIdx.x = index_;
        shared_bytes = shared_.data();
        release(State::giving_way);
        release(State::at_grid_barrier);
        for (;; release(State::at_barrier)) {
            for (unsigned step = 0; step < blockDim.x; step += 32) {
                const unsigned first = backwards ? blockDim.x - 32 - step : step;
                run_warp(std::span(threads_).subspan(first, 32), first, backwards);
            }
            if (least_state() != State::at_barrier) return least_state();
        }
    }

private:
    void release(State waiting) {
        for (Thread& thread : threads_) {
            if (thread.state == waiting) thread.state = State::ready;
        }
    }

    [[nodiscard]] State least_state() const {
        return std::ranges::min_element(threads_, {}, &Thread::state)->state;
    }

    unsigned index_;
    std::vector<std::byte> shared_;
    std::vector<Thread> threads_;
};

}  // namespace

void run_grid(Grid grid, const std::function<void()>& kernel) {
    require(grid.blocks > 0 && grid.threads % 32 == 0 && grid.threads <= 1024 &&
                grid.shared_bytes <= 64 << 10,
            "a launch that not every GPU can run");
    blockDim.x = grid.threads;
    gridDim.x = grid.blocks;
    std::list<Block> unfinished;
    Index at_barrier = 0;
    const auto finishes = [&](Block& block) {
        const State state = block.run();
        at_barrier += state == State::at_grid_barrier ? 1 : 0;
        return state == State::finished;
    };
    for (unsigned index = 0; index < gridDim.x; ++index) {
        if (finishes(unfinished.emplace_back(grid, index, kernel))) unfinished.pop_back();
    }
    while (!unfinished.empty()) {
        require(at_barrier == 0 || grid.run == Blocks::cooperative,
                "a barrier for a grid that is not cooperative");
        require(at_barrier == 0 || at_barrier == grid.blocks, "only some blocks reached a barrier");
        at_barrier = 0;
        unfinished.remove_if(finishes);
    }
}

void wait_for_block() {
    pause(State::at_barrier);
}

void wait_for_grid() {
    pause(State::at_grid_barrier);
}

void give_way() {
    pause(State::giving_way);
}

const std::array<int, 32>& gather_warp(int offer) {
    running->offer = offer;
    pause(State::at_shuffle);
    return gathered;
}

}  // namespace gemmlib::simulator
