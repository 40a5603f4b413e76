#include "testing/lattice/reference.hpp"

#include <numeric>

namespace gemmlib::test::lattice {
namespace {

constexpr Z kI{0, 1};
constexpr Z kMinusI{0, -1};

// clang-format off
constexpr Z kGamma[4][4][4] = {
    {{0, 0, 0, kI},  {0, 0, kI, 0},      {0, kMinusI, 0, 0}, {kMinusI, 0, 0, 0}},
    {{0, 0, 0, -1},  {0, 0, 1, 0},       {0, 1, 0, 0},       {-1, 0, 0, 0}},
    {{0, 0, kI, 0},  {0, 0, 0, kMinusI}, {kMinusI, 0, 0, 0}, {0, kI, 0, 0}},
    {{0, 0, 1, 0},   {0, 0, 0, 1},       {1, 0, 0, 0},       {0, 1, 0, 0}},
};
// clang-format on

Values at_site(const Values& field, std::size_t site, int entries) {
    return {&field[site * entries], &field[site * entries] + entries};
}

// A is 2 x 2 in flavour, or its first entry alone. Cramer's rule inverts it.
Values twisted(const gemmlib_dirac_t& dirac, const Values& v, bool dagger, bool inverts) {
    Values result(v.size());
    for (int e = 0; e < 12; ++e) {
        const Z twist = 2.0 * kI * dirac.kappa * dirac.mu * ((e < 6) != dagger ? 1.0 : -1.0);
        const Z up = 1.0 + twist;
        const Z down = 1.0 - twist;
        const double across = -2 * dirac.kappa * dirac.epsilon;
        if (dirac.action == GemmlibTwisted) {
            result[e] = inverts ? v[e] / up : v[e] * up;
        } else if (inverts) {
            result[e] = (down * v[e] - across * v[12 + e]) / (up * down - across * across);
            result[12 + e] = (up * v[12 + e] - across * v[e]) / (up * down - across * across);
        } else {
            result[e] = up * v[e] + across * v[12 + e];
            result[12 + e] = down * v[12 + e] + across * v[e];
        }
    }
    return result;
}

double staggered_phase(gemmlib_action_t action, Point point, int mu) {
    const auto [x, y, z, t] = point;
    const Point milc{t, t + x, t + x + y, 0};
    const Point tifr{3 + t + z + y, 2 + t + z, 1 + t, 0};
    return (action == GemmlibStaggeredTifr ? tifr : milc)[mu] % 2 == 0 ? 1 : -1;
}

double boundary_sign(const Grid& grid, std::size_t site, int mu, int steps) {
    if (mu != 3 || grid.lattice.time_boundary == GemmlibPeriodic) return 1;
    const double reached = grid.point(site)[3] + steps;
    return std::pow(-1, std::floor(reached / grid.lattice.extents[3]));
}

// U v for each colour vector of v, or U^H v.
Values times_link(const Z* u, bool is_adjoint, const Values& v) {
    Values result(v.size());
    for (std::size_t e = 0; e < v.size(); ++e) {
        for (std::size_t j = 0; j < 3; ++j)
            result[e] +=
                (is_adjoint ? std::conj(u[3 * j + e % 3]) : u[e % 3 * 3 + j]) * v[e / 3 * 3 + j];
    }
    return result;
}

// (1 + sign gamma) v for each flavour.
Values projected(int mu, double sign, const Values& v) {
    Values result = v;
    for (std::size_t e = 0; e < v.size(); ++e) {
        for (std::size_t spin = 0; spin < 4; ++spin)
            result[e] += sign * kGamma[mu][e % 12 / 3][spin] * v[e / 12 * 12 + 3 * spin + e % 3];
    }
    return result;
}

}  // namespace

std::size_t Grid::sites() const {
    return std::reduce(lattice.extents, lattice.extents + 4, std::size_t{1}, std::multiplies());
}

Point Grid::point(std::size_t site) const {
    Point point;
    for (int mu = 0; mu < 4; site /= lattice.extents[mu++])
        point[mu] = static_cast<int>(site % lattice.extents[mu]);
    return point;
}

std::size_t Grid::moved(std::size_t site, int mu, int steps) const {
    Point there = point(site);
    there[mu] = (there[mu] + steps + 2 * lattice.extents[mu]) % lattice.extents[mu];
    std::size_t result = 0;
    for (int nu = 3; nu >= 0; --nu) result = result * lattice.extents[nu] + there[nu];
    return result;
}

bool Grid::has(gemmlib_parity_t parity, std::size_t site) const {
    const auto [x, y, z, t] = point(site);
    return parity != ((x + y + z + t) % 2 == 0 ? GemmlibOdd : GemmlibEven);
}

Values Reference::times_a(const Values& field, std::size_t site, bool dagger) const {
    Values v = at_site(field, site, entries_of(dirac.action));
    if (dirac.action == GemmlibTwisted || dirac.action == GemmlibDoublet)
        return twisted(dirac, v, dagger, false);
    if (dirac.action != GemmlibClover) {
        for (Z& entry : v) entry *= is_staggered(dirac.action) ? 2 * dirac.mass : 1;
        return v;
    }
    Values result(12);
    const double* next = &clover[72 * site];
    for (const int first : {0, 6}) {
        for (int i = first; i < first + 6; ++i) result[i] += *next++ * v[i];
        for (int col = first; col < first + 6; ++col) {
            for (int row = col + 1; row < first + 6; ++row, next += 2) {
                result[row] += Z(next[0], next[1]) * v[col];
                result[col] += Z(next[0], -next[1]) * v[row];
            }
        }
    }
    return result;
}

Values Reference::times_h(const Values& field, std::size_t site, bool dagger,
                          bool inverts_first) const {
    const int entries = entries_of(dirac.action);
    Values sum(entries);
    for (int mu = 0; mu < 4; ++mu) {
        for (const int steps : {1, -1, 3, -3}) {
            if (std::abs(steps) == 3 && dirac.action != GemmlibImprovedStaggered) continue;
            const std::size_t there = grid.moved(site, mu, steps);
            Values v = at_site(field, there, entries);
            if (inverts_first) v = twisted(dirac, v, dagger, true);
            const Values& used = std::abs(steps) == 3 ? long_links : links;
            v = times_link(&used[9 * (4 * (steps > 0 ? site : there) + mu)], steps < 0, v);
            const double way = (steps > 0) != dagger ? 1 : -1;
            double factor = boundary_sign(grid, site, mu, steps);
            if (is_staggered(dirac.action)) {
                factor *= way * staggered_phase(dirac.action, grid.point(site), mu);
            } else {
                v = projected(mu, -way, v);
            }
            for (int e = 0; e < entries; ++e) sum[e] += factor * v[e];
        }
    }
    return sum;
}

Values Reference::times_d(const Values& field, std::size_t site, bool dagger) const {
    if (dirac.action != GemmlibTwisted && dirac.action != GemmlibDoublet)
        return times_h(field, site, dagger);
    return dagger ? times_h(field, site, true, true)
                  : twisted(dirac, times_h(field, site, false), false, true);
}

}  // namespace gemmlib::test::lattice
