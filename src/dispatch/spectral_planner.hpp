// How the eigenvalue and singular value drivers divide a matrix.
#pragma once

#include "src/ops/target.hpp"

namespace gemmlib {

struct SpectralPlan {
    Index band;
    Index delayed;  // columns that are reduced before the rest is updated; a multiple of the band
    Index tile;     // sweeps of the chase whose reflectors are applied together; likewise
    Index formed;   // groups of that many sweeps whose tiles one kernel multiplies out
    Index leaf;     // the largest problem that divide and conquer does not divide
};

// Whether LAPACK takes the whole problem.
bool is_below_spectral_crossover(const Target& target, int precision, Index order);

SpectralPlan plan_spectral(Index order);

}  // namespace gemmlib
