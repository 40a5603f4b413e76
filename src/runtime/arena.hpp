// Device memory that a driver has to itself until it returns. Its small workspace comes from here,
// since each call to CUDA's pool costs about as much as a launch.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "src/core/matrix.hpp"

namespace gemmlib {

// It serves one queue, whose order keeps the users of a reused block apart.
class Arena {
public:
    Arena() = default;
    explicit Arena(std::span<std::byte> memory) : memory_(memory) {}

    [[nodiscard]] std::span<std::byte> memory() const { return memory_; }

    // Null if there is no room above the last block.
    [[nodiscard]] void* take(std::size_t bytes) {
        constexpr std::size_t kAlignment = 256;
        const std::size_t used = blocks_.empty() ? 0 : round_up(blocks_.back().end, kAlignment);
        if (used >= memory_.size() || bytes > memory_.size() - used) return nullptr;
        return blocks_.emplace_back(Block{&memory_[used], used + bytes}).start;
    }

    // False if the block is not from here.
    bool release(const void* start) {
        const auto block = std::ranges::find(blocks_, start, &Block::start);
        if (block == blocks_.end()) return false;
        blocks_.erase(block);
        return true;
    }

private:
    struct Block {
        void* start;
        std::size_t end;
    };

    std::span<std::byte> memory_;
    std::vector<Block> blocks_;
};

}  // namespace gemmlib
