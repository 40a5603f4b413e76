// An arena for a queue that has none, cut from workspace.
#pragma once

#include <optional>

#include "src/runtime/workspace.hpp"

namespace gemmlib {

// While it lives, this thread's workspace on the queue comes from it if there is room. That must
// all be returned before it ends. It does nothing under a workspace limit, where every byte counts.
class LentArena {
public:
    LentArena(Queue& queue, Index bytes);
    LentArena(const LentArena&) = delete;
    LentArena& operator=(const LentArena&) = delete;
    ~LentArena();

    // This thread's lent one, or else the queue's own.
    static Arena& of(Queue& queue);

private:
    Queue& queue_;
    std::optional<Workspace> memory_;
    Arena arena_;
    LentArena* earlier_ = nullptr;  // of this thread's
};

}  // namespace gemmlib
