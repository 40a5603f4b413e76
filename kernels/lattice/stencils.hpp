// The lattice kernels of the cpu target, and of every other. The latter are weak, as in sets.hpp.
#pragma once

#include "src/ops/lattice/stencil.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib::lattice {

// To an FP64 array in the target's order.
void run_on_host(const Stencil& stencil, ComplexDouble* target);

[[gnu::weak]] void start_wilson(Queue& queue, const Stencil& stencil);
[[gnu::weak]] void start_staggered(Queue& queue, const Stencil& stencil);

}  // namespace gemmlib::lattice
