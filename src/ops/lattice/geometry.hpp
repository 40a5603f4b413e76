// A four-dimensional lattice. A site's place counts x fastest, and its index among the sites of its
// parity is half that.
#pragma once

#include <array>
#include <bit>

#include "src/core/scalar.hpp"

namespace gemmlib::lattice {

enum class Parity { even, odd, both };

constexpr Parity opposite(Parity parity) {
    return parity == Parity::even ? Parity::odd : parity == Parity::odd ? Parity::even : parity;
}

inline constexpr int kTime = 3;

struct Site {
    int x, y, z, t;
    int parity;
    int place;

    [[nodiscard]] constexpr int along(int mu) const {
        return mu == 0 ? x : mu == 1 ? y : mu == 2 ? z : t;
    }
    [[nodiscard]] constexpr int index() const { return place >> 1; }
};

struct Neighbour {
    int index;
    bool changes_sign;
};

// Of at least 2, for numbers below 2^31. It divides by multiplying (Granlund and Montgomery).
class Divisor {
public:
    constexpr Divisor(int value)
        : shift_(std::bit_width(value - 1U) - 1),
          factor_(ceil_div(std::uint64_t{1} << (32 + shift_), value)) {}

    bool operator==(const Divisor&) const = default;

    friend constexpr int operator/(int x, Divisor d) {
        return static_cast<int>(
            static_cast<unsigned>(std::uint64_t{d.factor_} * static_cast<unsigned>(x) >> 32) >>
            d.shift_);
    }

private:
    int shift_;
    unsigned factor_;
};

struct Geometry {
    std::array<int, 4> extents;
    std::array<int, 4> strides;
    std::array<Divisor, 3> divisors;  // the extents in space
    int half_volume;
    bool is_antiperiodic;

    constexpr Geometry(std::array<int, 4> l, bool antiperiodic)
        : extents(l),
          strides{1, l[0], l[0] * l[1], l[0] * l[1] * l[2]},
          divisors{l[0], l[1], l[2]},
          half_volume(strides[kTime] * l[kTime] / 2),
          is_antiperiodic(antiperiodic) {}

    bool operator==(const Geometry&) const = default;

    [[nodiscard]] constexpr int sites_of(Parity parity) const {
        return parity == Parity::both ? 2 * half_volume : half_volume;
    }

    // A field of both parities has the even sites first.
    [[nodiscard]] constexpr Site site(Parity of_field, int number) const {
        const bool is_second = number >= half_volume;
        const int parity = of_field == Parity::odd || is_second ? 1 : 0;
        const int pair = 2 * (is_second ? number - half_volume : number);
        const int line = pair / divisors[0];
        const int plane = line / divisors[1];
        const int t = plane / divisors[2];
        const int z = plane - t * extents[2];
        const int y = line - plane * extents[1];
        const int shift = (y + z + t + parity) & 1;
        return {pair - line * extents[0] + shift, y, z, t, parity, pair + shift};
    }

    template <int kSteps>
    [[nodiscard]] constexpr Neighbour neighbour(const Site& site, int mu) const {
        const int reached = site.along(mu) + kSteps;
        const int beyond = kSteps > 0 ? reached - extents[mu] : -1 - reached;
        // Three steps may go round an extent of 2 twice.
        const int laps =
            (beyond >= 0 ? 1 : 0) + (kSteps * kSteps > 1 && beyond >= extents[mu] ? 1 : 0);
        const int moved = kSteps + (kSteps > 0 ? -laps : laps) * extents[mu];
        return {(site.place + moved * strides[mu]) >> 1,
                is_antiperiodic && mu == kTime && laps == 1};
    }
};

}  // namespace gemmlib::lattice
