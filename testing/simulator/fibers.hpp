// Runs a kernel on the host: one block at a time, with each thread a fiber.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "src/core/scalar.hpp"

namespace gemmlib::simulator {

enum class Blocks { independent, cooperative };

struct Grid {
    Index blocks;
    int threads;
    int shared_bytes = 0;
    Blocks run = Blocks::independent;
};

struct Coordinate {
    unsigned x;
};

inline thread_local constinit Coordinate threadIdx{};
inline thread_local constinit Coordinate blockIdx{};
inline thread_local constinit Coordinate blockDim{};
inline thread_local constinit Coordinate gridDim{};
inline thread_local constinit std::byte* shared_bytes = nullptr;

inline std::byte* shared_memory() {
    return shared_bytes;
}

// Each warp runs as far as it can before the next starts, in an order that turns round from block
// to block, so a missing barrier gives a wrong result. Shared memory starts as NaN, in an
// allocation of just the size asked for.
void run_grid(Grid grid, const std::function<void()>& kernel);

void wait_for_block();
void wait_for_grid();
// For a whole warp. Lets the other blocks that have started run.
void give_way();

// What each lane of the warp offers.
const std::array<int, 32>& gather_warp(int offer);

}  // namespace gemmlib::simulator
