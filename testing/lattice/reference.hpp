// The lattice operators, straight from their definitions, with whole gamma matrices. It shares no
// code with the library. Sites are in lexicographic order.
#pragma once

#include <array>
#include <complex>
#include <cstdint>
#include <vector>

#include "gemmlib_lattice.h"

namespace gemmlib::test::lattice {

using Z = std::complex<double>;
using Values = std::vector<Z>;
using Point = std::array<int, 4>;

inline constexpr std::array kActions{
    GemmlibWilson,        GemmlibClover,        GemmlibTwisted,          GemmlibDoublet,
    GemmlibStaggeredMilc, GemmlibStaggeredTifr, GemmlibImprovedStaggered};

constexpr bool is_staggered(gemmlib_action_t action) {
    return action == GemmlibStaggeredMilc || action == GemmlibStaggeredTifr ||
           action == GemmlibImprovedStaggered;
}

constexpr int entries_of(gemmlib_action_t action) {
    return is_staggered(action) ? 3 : action == GemmlibDoublet ? 24 : 12;
}

struct Grid {
    gemmlib_lattice_t lattice;

    [[nodiscard]] std::size_t sites() const;
    [[nodiscard]] Point point(std::size_t site) const;
    [[nodiscard]] std::size_t moved(std::size_t site, int mu, int steps) const;
    [[nodiscard]] bool has(gemmlib_parity_t parity, std::size_t site) const;
};

struct Reference {
    Grid grid;
    gemmlib_dirac_t dirac;  // its fields are not used
    const Values& links;
    const Values& long_links;
    const std::vector<double>& clover;

    // These give one site's entries. M = A + hop() H.
    [[nodiscard]] double hop() const { return is_staggered(dirac.action) ? -1 : -dirac.kappa; }
    [[nodiscard]] Values times_a(const Values& field, std::size_t site, bool dagger) const;
    [[nodiscard]] Values times_h(const Values& field, std::size_t site, bool dagger,
                                 bool inverts_first = false) const;
    [[nodiscard]] Values times_d(const Values& field, std::size_t site, bool dagger) const;
};

}  // namespace gemmlib::test::lattice
