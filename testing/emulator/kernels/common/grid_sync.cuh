// Stands in for the barrier of a cooperative grid.
#pragma once

#include "testing/emulator/fibers.hpp"

namespace gemmlib {

inline void sync_grid() {
    emulator::wait_for_grid();
}

}  // namespace gemmlib
