// What one kernel does: target = A x + a H source, or x + a A H source. H hops between sites, and A
// acts within each.
#pragma once

#include "src/ops/lattice/geometry.hpp"
#include "src/ops/lattice/records.hpp"

namespace gemmlib::lattice {

// A spinor field is one vector, in which the entries of each kGroup sites alternate. Then a warp's
// loads are whole sectors, and four entries of a site share 16 bytes of a fixed-point block.
inline constexpr int kGroup = kBlockLanes;

constexpr Index entry_place(Index site, int entries, int entry) {
    return (site / kGroup * entries + entry) * kGroup + site % kGroup;
}

struct Spinors {
    StoredVector vector = {};
    Parity parity = Parity::both;
    Index sites = 0;
    int entries = 0;  // of a site

    [[nodiscard]] constexpr bool exists() const { return vector.data != nullptr; }
    [[nodiscard]] constexpr Index reals() const { return 2 * sites * entries; }
};

// These two add the addresses that a kernel would otherwise work out again for each hop.
struct SpinorArrays : Spinors {
    float* scales;

    constexpr SpinorArrays(const Spinors& field = {})
        : Spinors(field),
          scales(exists() && vector.storage == Storage::fixed16 ? vector.scales(reals())
                                                                : nullptr) {}
};

struct RecordArrays : Records {
    std::array<const std::byte*, 18> pieces{};  // enough for a clover block in FP64

    constexpr RecordArrays(const Records& records = {}) : Records(records) {
        int i = 0;
        for_each_piece(records, 0, [&](const std::byte* start, int /*first*/, int /*size*/) {
            pieces[i++] = start;
        });
    }
};

// Two chiral blocks, or else scalar + i twist gamma5 tau3 + mixing tau1.
struct SiteTerm {
    double scalar = 1;
    double twist = 0;
    double mixing = 0;
    RecordArrays clover = {};
};

enum class Hopping { wilson, milc, tifr };

enum class TermOn { nothing, x, hops };

struct Stencil {
    Geometry geometry;
    Hopping hopping;
    RecordArrays links;
    RecordArrays long_links;  // may be absent
    bool dagger;              // of H
    SpinorArrays x;           // may be absent
    double a;
    SpinorArrays source;  // may be absent
    SpinorArrays target;
    SiteTerm term = {};
    TermOn term_on = TermOn::nothing;

    [[nodiscard]] constexpr int flavours() const { return target.entries == 24 ? 2 : 1; }
    // A thread has one flavour of one site. To it, a field has that many more sites of one flavour.
    [[nodiscard]] constexpr int threads() const {
        return static_cast<int>(target.sites) * flavours();
    }

    [[nodiscard]] constexpr unsigned link_record(int parity, int mu, int index) const {
        return (4 * parity + mu) * geometry.half_volume + index;
    }
    [[nodiscard]] constexpr int source_site(const Site& site, Neighbour from) const {
        const bool is_second = source.parity == Parity::both && site.parity == 0;
        return from.index + (is_second ? geometry.half_volume : 0);
    }
};

}  // namespace gemmlib::lattice
