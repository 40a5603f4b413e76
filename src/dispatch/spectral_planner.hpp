// How the eigenvalue and singular value drivers divide a matrix.
#pragma once

#include <optional>

#include "src/core/device_info.hpp"
#include "src/ops/spectral/one_stage.hpp"
#include "src/ops/target.hpp"

namespace gemmlib {

struct SpectralPlan {
    Index band;
    Index delayed;  // columns that are reduced before the rest is updated; a multiple of the band
    Index tile;     // sweeps of the chase whose reflectors are applied together; likewise
    Index formed;   // groups of that many sweeps whose tiles one kernel multiplies out
};

// Whether LAPACK takes the whole problem, if its matrix is in the host's memory.
bool is_below_spectral_crossover(const Target& target, int precision, Index order);
// The same for geev and gehrd.
bool is_below_geev_crossover(const Target& target, int precision, Index order);

SpectralPlan plan_spectral(Index order);

struct ReductionProblem {
    int precision;
    bool is_hermitian;
    Index order;
    Index count;
};

// Nothing, if two stages are faster.
std::optional<OneStagePlan> plan_one_stage(const DeviceInfo& device,
                                           const ReductionProblem& problem);

// Whether emulated products with whole tiles of a chase's reflectors beat the kernel that applies
// them on the FP64 tensor cores.
bool emulates_chase_tiles(int precision, Index order);

// Whether a member is small enough for a block's Jacobi method, or a warp's QR iteration.
bool is_solved_in_one_kernel(Index order);

// Whether so many sums of this length fill the card without being shared among lanes.
bool gives_each_sum_a_thread(const DeviceInfo& device, Index sums, Index length);

}  // namespace gemmlib
