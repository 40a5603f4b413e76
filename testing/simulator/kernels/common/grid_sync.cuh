// Stands in for the waits of a cooperative grid.
#pragma once

#include "testing/simulator/fibers.hpp"

namespace gemmlib {

inline void sync_grid() {
    simulator::wait_for_grid();
}

inline void let_other_blocks_run() {
    simulator::give_way();
}

}  // namespace gemmlib
