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

struct TridiagonalPlan {
    // Or else each level of the reduction is a kernel, for all systems together.
    bool gives_each_a_team;
    // A first kernel solves those that need no pivoting. Without it, a team tries that itself.
    bool starts_with_dominant;
};

// The bytes are of a team's scratch, with pivoting and without.
TridiagonalPlan plan_tridiagonals(const DeviceInfo& device, Index order, Index systems, Index bytes,
                                  Index dominant_bytes);

}  // namespace gemmlib
