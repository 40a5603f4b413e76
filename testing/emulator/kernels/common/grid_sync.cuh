// Stands in for the waits of a cooperative grid.
#pragma once

#include "testing/emulator/fibers.hpp"

namespace gemmlib {

inline void sync_grid() {
    emulator::wait_for_grid();
}

inline void let_other_blocks_run() {
    emulator::give_way();
}

}  // namespace gemmlib
