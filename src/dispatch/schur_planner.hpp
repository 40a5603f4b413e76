// How the general eigenvalue problem is divided.
#pragma once

#include "src/core/device_info.hpp"
#include "src/ops/schur/schur_jobs.hpp"

namespace gemmlib {

// Up to this order a batch never waits for the host.
inline constexpr Index kLargestAsynchronousSchur = 128;

// Whether a block solves each member whole. Otherwise they take the whole card in turn.
bool gives_each_member_a_block(Index order, Index count);

struct MembersPlan {
    int on_chip;    // of a member's matrices
    Index threads;  // of a team: one, or whole warps
    Index teams;
};

// Each member has this many matrices, of these bytes each, and `other_bytes` that stay on chip.
MembersPlan plan_schur_members(const DeviceInfo& device, Index order, Index count, int matrices,
                               Index matrix_bytes, Index other_bytes);

struct IterationPlan {
    Index window;  // of early deflation
    Chain chain;
    int chains;  // in a sweep
    // A deflation of this many rows is followed by another, and not by a sweep.
    Index enough;
};

// For an unreduced block of this order.
IterationPlan plan_qr_iteration(const DeviceInfo& device, int precision, Index order);

}  // namespace gemmlib
