// The blocks of a driver's arena.
#include "src/runtime/arena.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace gemmlib::test {
namespace {

TEST(Arena, BlocksAreAlignedAndApartInAnyOrderOfRelease) {
    std::vector<std::byte> memory(8000);
    Arena arena(memory);
    std::map<std::byte*, std::size_t> held;
    std::mt19937 random(3);
    int granted = 0;
    for (int step = 0; step < 5000; ++step) {
        if (!held.empty() && random() % 2 == 0) {
            const auto block = std::next(held.begin(), static_cast<int>(random() % held.size()));
            ASSERT_TRUE(arena.release(block->first));
            held.erase(block);
            continue;
        }
        const std::size_t bytes = 1 + random() % 1500;
        auto* const start = static_cast<std::byte*>(arena.take(bytes));
        if (start == nullptr) continue;
        ++granted;
        ASSERT_EQ((start - memory.data()) % 256, 0);
        ASSERT_LE(start + bytes, memory.data() + memory.size());
        for (const auto& [other, size] : held)
            ASSERT_TRUE(start + bytes <= other || other + size <= start);
        held[start] = bytes;
    }
    EXPECT_GT(granted, 1000);
    for (const auto& [start, size] : held) arena.release(start);
    EXPECT_EQ(arena.take(memory.size()), memory.data());
}

TEST(Arena, AnEmptyOneGrantsNothingAndOwnsNothing) {
    Arena arena;
    const int foreign = 0;
    EXPECT_EQ(arena.take(1), nullptr);
    EXPECT_FALSE(arena.release(&foreign));
}

}  // namespace
}  // namespace gemmlib::test
