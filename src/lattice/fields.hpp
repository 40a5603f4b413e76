// The fields behind the API's handles, and how they are filled from host arrays and read back.
#pragma once

#include <memory>

#include "src/ops/lattice/stencil.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib::lattice {

struct Field {
    Device& device;
    Geometry geometry;
    std::shared_ptr<void> memory;
    bool is_loaded = false;
};

}  // namespace gemmlib::lattice

// Global, since they are the types behind the public handles.
struct gemmlib_gauge : gemmlib::lattice::Field {
    gemmlib::lattice::Records links;
    double scale;
};

struct gemmlib_clover : gemmlib::lattice::Field {
    gemmlib::lattice::Records blocks;
    gemmlib::lattice::Records inverses;
    bool is_invertible = false;
};

struct gemmlib_spinor : gemmlib::lattice::Field {
    gemmlib::lattice::Spinors spinors;
};

namespace gemmlib::lattice {

// A caller's array, with `each` values for each site.
template <class Value>
struct HostField {
    Value* data;
    bool is_lexicographic;

    // For a site's number in a field of both parities.
    [[nodiscard]] Value* of_site(const Geometry& geometry, int number, int each) const {
        return data +
               Index{is_lexicographic ? geometry.site(Parity::both, number).place : number} * each;
    }
};

// These wait. A load that throws has changed nothing.
void load(Queue& queue, gemmlib_gauge& gauge, HostField<const ComplexDouble> given);
void read(Queue& queue, const gemmlib_gauge& gauge, HostField<ComplexDouble> wanted);
void load(Queue& queue, gemmlib_clover& clover, HostField<const double> given);
void read(Queue& queue, const gemmlib_clover& clover, HostField<double> wanted);
void load(Queue& queue, const gemmlib_spinor& spinor, HostField<const ComplexDouble> given);
void read(Queue& queue, const gemmlib_spinor& spinor, HostField<ComplexDouble> wanted);

}  // namespace gemmlib::lattice
