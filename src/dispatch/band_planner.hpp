// How teams factor a band.
#pragma once

#include "src/ops/band/band_jobs.hpp"

namespace gemmlib {

struct BandShape {
    Index entry_bytes;
    Index below;
    Index above;
    Index reach;
    Index count;
};

struct BandPlan {
    BandStride stride;
    Index scratch_bytes;
    Index threads;
    // A member's one team also updates the later columns. Otherwise it factors a panel
    // of the stride's steps, and other teams update.
    bool updates = false;
};

BandPlan plan_band_factor(const DeviceInfo& device, const BandShape& shape);

// Or else all systems go through each level of their reduction together, in a kernel of its own.
bool gives_each_tridiagonal_a_team(const DeviceInfo& device, Index order, Index systems,
                                   Index scratch_bytes);

}  // namespace gemmlib
