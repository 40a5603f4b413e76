// A Dirac matrix M = A + hop H, where A acts within each site and H joins opposite parities.
#pragma once

#include "src/ops/lattice/stencil.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib::lattice {

struct Dirac {
    Geometry geometry;
    Hopping hopping;
    Records links;
    Records long_links;
    double hop;
    SiteTerm term;
    SiteTerm inverse;

    [[nodiscard]] Storage storage() const { return links.storage; }
};

// Which A an application has, and where.
enum class UseOfA { none, on_x, inverse_on_x, inverse_on_hops };

// target = x + a H source, with that term, and with the adjoints of A and H for a dagger. Either
// of x and the source may be absent.
struct Application {
    UseOfA term;
    bool dagger;
    Spinors x;
    double a;
    Spinors source;
    Spinors target;
};

void apply(Queue& queue, const Dirac& dirac, const Application& application);

// target = x + a D source, where D = inv(A) H.
void apply_twisted(Queue& queue, const Dirac& dirac, Application application);

struct Progress {
    Index iterations = 0;
    double residual = 0;  // relative
};

// The fields have both parities and FP64 storage, as `dirac` has.
Progress solve(Queue& queue, const Dirac& dirac, const Dirac& sloppy, Spinors b, Spinors x,
               Progress limits);

}  // namespace gemmlib::lattice
